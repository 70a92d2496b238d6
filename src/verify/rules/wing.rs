//! Wings: a pivot and two pincers, or twin cells and the house that links them.

use super::single_digit::strong_link;
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::Truth::{Cell, House};
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    let pattern: &Pattern = claim.proof()?;
    ensure!(pattern.covers.is_empty(), "a wing has no covers");
    let (tips, shared) = match (name == Technique::WWing, &pattern.truths[..]) {
        (true, &[Cell { cell: first }, Cell { cell: second }, House { house, digit }]) => {
            let digits = board.digits(first);
            ensure!(
                first != second
                    && digits.len() == 2
                    && digits == board.digits(second)
                    && digits.contains(&digit),
                "{first} and {second} are not twins that hold {digit} and one other digit"
            );
            let [a, b] = strong_link(board, house, digit)?;
            ensure!(
                board.sees(a, first) && board.sees(b, second)
                    || board.sees(b, first) && board.sees(a, second),
                "{digit} in {house} does not link {first} and {second}"
            );
            ([first, second], digits.into_iter().filter(|&other| other != digit).collect::<Vec<_>>())
        }
        (false, &[Cell { cell: pivot }, Cell { cell: first }, Cell { cell: second }]) => {
            let digits = [pivot, first, second].map(|cell| board.digits(cell));
            let pivot_size = if name == Technique::XyWing { 2 } else { 3 };
            ensure!(
                digits.each_ref().map(Vec::len) == [pivot_size, 2, 2]
                    && distinct(&digits).len() == 3
                    && distinct(digits.concat()).len() == 3,
                "the candidates of {pivot}, {first} and {second} are not those of an {name}"
            );
            ensure!(
                board.sees(pivot, first) && board.sees(pivot, second),
                "{pivot} does not see both pincers"
            );
            ([first, second], digits[1].iter().copied().filter(|digit| digits[2].contains(digit)).collect())
        }
        _ => return Err(format!("the truths are not those of {name}")),
    };
    ensure!(
        claim.remove.iter().all(|c| shared == [c.digit] && tips.iter().all(|&tip| board.sees(c.cell, tip))),
        "a wing removes only the digit of its tips, from cells that see both"
    );
    forces(board, &pattern.truths, claim)
}
