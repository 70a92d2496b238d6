//! Direct techniques: a pattern, then as the last truth the hidden single that it exposes.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Candidate, Digit, House, HouseKind};
use crate::verify::classic::is_in;
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    let pattern: &Pattern = claim.proof()?;
    let truths = pattern.houses();
    ensure!(truths.len() == pattern.truths.len(), "the truths of a {name} are digits of houses");
    let Some((&(house, digit), premises)) = truths.split_last() else {
        return Err(format!("{name} needs truths"));
    };
    for &(house, digit) in &truths {
        ensure!(board.places(house, digit).len() > 1, "{house} has fewer than two places for {digit}");
    }
    let is_exposed = |placed: &Candidate| placed.digit == digit && is_in(placed.cell, house);
    ensure!(claim.place.iter().all(is_exposed), "the digit placed is not the {digit} of {house}");
    match name {
        Technique::DirectHiddenPair => hidden_set(board, pattern, premises, house, 2)?,
        Technique::DirectHiddenTriple => hidden_set(board, pattern, premises, house, 3)?,
        _ => {
            let (&[(base, base_digit)], &[cover]) = (premises, &pattern.covers[..]) else {
                return Err(format!("{name} needs two houses with a digit, and one cover"));
            };
            let from_box = name == Technique::DirectPointing;
            let is_box = [base, cover].map(|house| house.kind() == HouseKind::Box);
            ensure!(
                is_box == [from_box, !from_box] && base.kind() == house.kind() && base_digit == digit,
                "{name} does not lead from {base} through {cover} to {house}"
            );
            let is_confined = board.places(base, digit).into_iter().all(|cell| is_in(cell, cover));
            ensure!(is_confined, "{digit} in {base} is not confined to {cover}");
            let left = board.places(house, digit).into_iter().filter(|&cell| !is_in(cell, cover));
            ensure!(left.count() == 1, "{house} does not have one place for {digit} outside {cover}");
        }
    }
    forces(board, &pattern.truths, claim)
}

fn hidden_set(
    board: &Plain,
    pattern: &Pattern,
    set: &[(House, Digit)],
    house: House,
    size: usize,
) -> Verdict {
    ensure!(
        set.iter().all(|&(other, _)| other == house) && pattern.covers.is_empty(),
        "a hidden set and the single that it exposes lie in one house"
    );
    let cells = distinct(set.iter().flat_map(|&(_, digit)| board.places(house, digit)));
    ensure!(
        [set.len(), cells.len(), pattern.digits().len() - 1] == [size; 3],
        "the hidden set does not have {size} cells and {size} digits"
    );
    Ok(())
}
