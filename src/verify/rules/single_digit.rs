//! Patterns of one digit in two houses. The covers are the houses that join the two.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::HouseKind::{Box, Column, Row};
use crate::sudoku::{Cell, Digit, House};
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    let pattern: &Pattern = claim.proof()?;
    let (digit, houses) = one_digit(pattern, claim)?;
    match (name == Technique::EmptyRectangle, &houses[..], &pattern.covers[..]) {
        (true, &[block, line], &[along, across]) => {
            ensure!(
                matches!(
                    [block, line, along, across].map(House::kind),
                    [Box, Row, Row, Column] | [Box, Column, Column, Row]
                ),
                "an {name} has a box and a line, and as covers a parallel and a crossing line"
            );
            let places = board.places(block, digit);
            let arms = distinct(places.iter().map(|&cell| [along, across].map(|arm| board.is_in(cell, arm))));
            ensure!(
                matches!(arms[..], [[false, true], [true, false], ..]),
                "{digit} in {block} does not form a cross on {along} and {across}"
            );
            let tip = free_end(board, line, digit, across)?;
            ensure!(
                claim
                    .remove
                    .iter()
                    .all(|removed| board.is_in(removed.cell, along) && board.sees(removed.cell, tip)),
                "an {name} removes only from the cell of {along} that sees {tip}"
            );
        }
        (false, &[first, second], &[joint]) => {
            let tips = [free_end(board, first, digit, joint)?, free_end(board, second, digit, joint)?];
            let fits = match [first, second, joint].map(House::kind) {
                [Row, Row, Column] | [Column, Column, Row] => name == Technique::Skyscraper,
                [Row, Column, Box] | [Column, Row, Box] => name == Technique::TwoStringKite,
                _ => name == Technique::TurbotFish,
            };
            ensure!(fits, "{first} and {second}, joined in {joint}, are not a {name}");
            let cells = distinct([first, second].into_iter().flat_map(|house| board.places(house, digit)));
            ensure!(cells.len() == 4, "a {name} has four cells");
            ensure!(
                claim.remove.iter().all(|removed| tips.iter().all(|&tip| board.sees(removed.cell, tip))),
                "a {name} removes only from cells that see both of its tips"
            );
        }
        _ => return Err(format!("the evidence has the wrong number of houses for {name}")),
    }
    forces(board, &pattern.truths, claim)
}

/// The digit that all the truths and removals share, with the truths' houses, which must differ.
pub(super) fn one_digit(pattern: &Pattern, claim: &Claim) -> Result<(Digit, Vec<House>), String> {
    let (houses, digits): (Vec<House>, Vec<Digit>) = pattern.houses().into_iter().unzip();
    let digits = distinct(digits.into_iter().chain(claim.remove.iter().map(|removed| removed.digit)));
    match digits[..] {
        [digit] if distinct(&houses).len() == pattern.truths.len() => Ok((digit, houses)),
        _ => Err(format!("{} concerns one digit, in different houses", claim.technique)),
    }
}

/// The digit's two places in the house.
pub(super) fn strong_link(board: &Plain, house: House, digit: Digit) -> Result<[Cell; 2], String> {
    board.places(house, digit).try_into().map_err(|_| format!("{house} does not have two places for {digit}"))
}

/// Of the digit's two places in the house, the one outside the joint.
fn free_end(board: &Plain, house: House, digit: Digit, joint: House) -> Result<Cell, String> {
    let [a, b] = strong_link(board, house, digit)?;
    ensure!(board.is_in(a, joint) != board.is_in(b, joint), "{joint} does not hold just one of {a} and {b}");
    Ok(if board.is_in(a, joint) { b } else { a })
}
