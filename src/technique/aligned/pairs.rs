//! Finds the pairs worth trying: each of a stem's digits, beside the target's, empties a bivalue cell.

use super::{Screening, Suspect, within_reach};
use crate::sudoku::{Cell, CellSet, Digit};

impl Screening<'_> {
    pub fn pairs(&mut self) {
        for digit in Digit::all() {
            let excluders = self.bivalue & self.board.places(digit);
            if !excluders.has_several() {
                continue;
            }
            let mut reach = [CellSet::EMPTY; 9];
            reach[digit.index()] = CellSet::ALL;
            for excluder in excluders {
                if let Some(other) = self.board.digits(excluder).without(digit).first() {
                    reach[other.index()] |= excluder.peers();
                }
            }
            // A bivalue stem with the digit would be half of a naked pair.
            for stem in within_reach(self.board, &reach) - excluders {
                let targets = self.targets(stem, digit, excluders & stem.peers());
                let pairs = targets.map(|target| CellSet::of(stem).with(target));
                self.suspects.extend(pairs.map(|first_two| Suspect { first_two, third: None }));
            }
        }
    }

    /// The places of the digit that leave the stem with nothing.
    fn targets(&self, stem: Cell, digit: Digit, excluders: CellSet) -> CellSet {
        let board = self.board;
        let seeing_any = |cells: CellSet| cells.fold(CellSet::EMPTY, |all, cell| all | cell.peers());
        board.digits(stem).fold(board.places(digit).without(stem), |targets, other| {
            targets & if other == digit { stem.peers() } else { seeing_any(excluders & board.places(other)) }
        })
    }
}
