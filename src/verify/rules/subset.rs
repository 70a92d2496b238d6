//! Subsets: N cells of a house with N digits, or N digits of a house with N cells.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let pattern: &Pattern = claim.proof()?;
    let name = claim.technique;
    let truths = &pattern.truths;
    let size = match name {
        Technique::NakedPair | Technique::HiddenPair => 2,
        Technique::NakedTriple | Technique::HiddenTriple => 3,
        _ => 4,
    };
    let options = board.options_of_all(truths)?;
    let cells = distinct(options.iter().map(|c| c.cell));
    let digits = distinct(options.iter().map(|c| c.digit));
    ensure!(
        [truths.len(), cells.len(), digits.len()] == [size; 3],
        "a {name} has {size} cells and {size} digits"
    );
    if matches!(name, Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad) {
        ensure!(truths.iter().all(|truth| truth.cell().is_some()), "the truths of a {name} are cells");
        let mut involved = cells.into_iter().chain(claim.remove.iter().map(|removed| removed.cell));
        let in_one_house =
            matches!(pattern.covers[..], [house] if involved.all(|cell| board.is_in(cell, house)));
        ensure!(in_one_house, "a {name} and its removals lie in its one cover");
    } else {
        let houses = distinct(truths.iter().map(|truth| truth.house_digit().map(|(house, _)| house)));
        ensure!(
            matches!(houses[..], [Some(_)]) && pattern.covers.is_empty(),
            "the truths of a {name} are digits of one house"
        );
        ensure!(
            claim.remove.iter().all(|removed| cells.contains(&removed.cell)),
            "a {name} removes only from its own cells"
        );
    }
    forces(board, truths, claim)
}
