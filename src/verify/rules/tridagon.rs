//! The tridagon: a search shows that three digits cannot fill the cells, so a guardian is true.

use super::net::{only_cells, only_houses, times_linked};
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::net::Net;
use crate::sudoku::{Candidate, Cell, HouseKind};
use crate::verify::classic::{house_of, is_in};
use crate::verify::logic::{can_be_met, options_force};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    options_force(board, &[guardians(board, claim.proof()?)?], claim)
}

/// The candidates of which the net shows one to be true.
pub(super) fn guardians(board: &Plain, net: &Net) -> Result<Vec<Candidate>, String> {
    let cells = only_cells(&net.truths)?;
    let links = only_houses(&net.links)?;
    let boxes = distinct(links.iter().map(|link| link.0));
    let digits = distinct(links.iter().map(|link| link.1));
    let count =
        |cells: &[Cell], kind: HouseKind| distinct(cells.iter().map(|&cell| house_of(cell, kind))).len();
    let has_diagonal = |&house: &_| {
        let inside: Vec<Cell> = cells.iter().copied().filter(|&cell| is_in(cell, house)).collect();
        inside.len() == 3 && HouseKind::ALL.map(|kind| count(&inside, kind)) == [1, 3, 3]
    };
    ensure!(
        [cells.len(), links.len(), digits.len()] == [12, 12, 3]
            && HouseKind::ALL.map(|kind| count(&cells, kind)) == [4, 6, 6]
            && boxes.iter().all(has_diagonal)
            && net.anchors.is_empty(),
        "a tridagon has three digits, and a diagonal in each of four boxes that form a rectangle"
    );
    let unguarded = cells.iter().map(|&cell| digits.iter().map(|&digit| Candidate { cell, digit }).collect());
    ensure!(
        !can_be_met(board, unguarded.collect())?,
        "an even number of diagonals rise, so three digits can fill them"
    );
    let mut guardians = board.options_of_all(&net.truths)?;
    guardians.retain(|&option| times_linked(&links, option) == 0);
    Ok(guardians)
}
