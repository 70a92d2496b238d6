//! A copy of the cells' digits with the houses side by side, so that a few wide operations look over them all.

use super::narrower::DigitsByCell;
use crate::sudoku::{Area, Cell, DigitSet};

/// The houses that are looked over together.
const LANES: usize = 16;

/// Where each cell stands in the copy. It has a batch of houses after another, and in a batch their
/// first cells, then their second, and so on.
pub(super) struct Houses {
    size: usize,
    pub members: Vec<Vec<Cell>>,
    /// By place in the copy. The last house fills up the last batch.
    cells: Vec<Cell>,
    /// By cell.
    places: Vec<Vec<usize>>,
}

impl Houses {
    pub fn new(houses: &[Area], size: usize) -> Self {
        let members = Vec::from_iter(houses.iter().map(|&cells| Vec::from_iter(cells)));
        let mut cells = Vec::new();
        let bound = members.iter().flatten().map(|cell| cell.index() + 1).max();
        let mut places = vec![Vec::new(); bound.unwrap_or(0)];
        for batch in members.chunks(LANES) {
            for nth in 0..size {
                for lane in 0..LANES {
                    let cell = batch[lane.min(batch.len() - 1)][nth];
                    if lane < batch.len() {
                        places[cell.index()].push(cells.len());
                    }
                    cells.push(cell);
                }
            }
        }
        Self { size, members, cells, places }
    }

    pub fn copy(&self, marks: &DigitsByCell, copy: &mut Vec<DigitSet>) {
        copy.clear();
        copy.extend(self.cells.iter().map(|cell| marks[cell.index()]));
    }

    #[inline]
    pub fn update(&self, copy: &mut [DigitSet], cell: Cell, digits: DigitSet) {
        self.places[cell.index()].iter().for_each(|&place| copy[place] = digits);
    }

    /// A bit for each house that lacks a digit, or has one place for it in an empty cell.
    #[inline]
    pub fn pressed(&self, copy: &[DigitSet]) -> u128 {
        let all = DigitSet::up_to(self.size).0;
        let mut pressed = 0;
        for (batch, rows) in copy.as_chunks::<LANES>().0.chunks(self.size).enumerate() {
            let mut once = [0; LANES];
            // The digits that have two places, or fill a cell.
            let mut easy = [0; LANES];
            for row in rows {
                for lane in 0..LANES {
                    let digits = row[lane];
                    easy[lane] |= digits.0 & if digits.has_several() { once[lane] } else { all };
                    once[lane] |= digits.0;
                }
            }
            let lanes = (0..LANES).fold(0, |lanes, lane| lanes | u16::from(easy[lane] != all) << lane);
            pressed |= u128::from(lanes) << (batch * LANES);
        }
        pressed & ((1 << self.members.len()) - 1)
    }
}
