//! Candidates in as few groups as a sentence needs to name them.

use super::parts;
use crate::grid::BitSet;
use crate::sudoku::{Area, Candidates, CellBits, DigitSet};

/// Cells that lose the same digits.
pub(super) struct Group {
    pub cells: Area,
    pub digits: DigitSet,
}

parts!(Group { cells, digits });

/// Candidates gathered by cell or by digit, whichever takes fewer groups.
pub(super) fn grouped(candidates: &Candidates<impl CellBits>) -> Vec<Group> {
    let candidates: Candidates = candidates.cast();
    let (mut by_cell, mut by_digit) = (Vec::<Group>::new(), Vec::<Group>::new());
    for cell in candidates.cells() {
        let digits = candidates.digits_in(cell);
        match by_cell.iter_mut().find(|group| group.digits == digits) {
            Some(group) => group.cells = group.cells.with(cell),
            None => by_cell.push(Group { cells: Area::of(cell), digits }),
        }
    }
    for digit in candidates.digits() {
        match by_digit.iter_mut().find(|group| group.cells == candidates[digit]) {
            Some(group) => group.digits = group.digits.with(digit),
            None => by_digit.push(Group { cells: candidates[digit], digits: DigitSet::of(digit) }),
        }
    }
    if by_digit.len() < by_cell.len() { by_digit } else { by_cell }
}
