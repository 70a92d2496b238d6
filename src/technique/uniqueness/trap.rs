//! A deadly pattern on a board, and the deductions that follow from avoiding it.

use crate::step::uniqueness::{Escape, Kind};
use crate::sudoku::{Board, CandidateSet, CellSet, Digit, DigitSet, HouseSet};
use crate::technique::{Flow, GO_ON};

pub(super) struct DeadlyPattern<'a> {
    pub board: &'a Board,
    pub deadly: CandidateSet,
    /// The pattern's cells that have extras.
    pub escapes: CellSet,
    /// The digits of the extras.
    pub extras: DigitSet,
    /// The digits that the pattern has in every one of the escapes.
    pub shared: DigitSet,
}

/// A productive step.
pub(super) struct Deduction {
    pub escape: Escape,
    pub removals: CandidateSet,
}

pub(super) type Visit<'a> = dyn FnMut(&Deduction) -> Flow + 'a;

impl Deduction {
    /// The tenths that the size of its naked or hidden set adds.
    pub fn set_bonus(&self) -> u16 {
        (self.escape.partners.len() - usize::from(self.escape.kind == Kind::HiddenSet)) as u16
    }
}

impl<'a> DeadlyPattern<'a> {
    /// The pattern of the same two digits in every cell of a rectangle or a loop.
    pub fn of_pair(board: &'a Board, cells: CellSet, pair: DigitSet) -> Self {
        let escapes = cells.filter(|&cell| !board.digits(cell).within(pair)).collect();
        let extras = board.digits_of(escapes) - pair;
        Self { board, deadly: CandidateSet::product(pair, cells), escapes, extras, shared: pair }
    }

    /// Visits the removal of these digits from these cells, unless none is live.
    #[inline]
    pub fn remove(&self, digits: DigitSet, cells: CellSet, escape: Escape, visit: &mut Visit) -> Flow {
        if !digits.into_iter().any(|digit| self.board.places(digit).meets(cells)) {
            return GO_ON;
        }
        visit(&Deduction {
            escape,
            removals: CandidateSet::product(digits, cells) & *self.board.candidates(),
        })
    }

    /// Types 1, 2 and 5: the extras lie in one cell, or are one digit.
    pub fn lone_extra(&self, visit: &mut Visit) -> Flow {
        if self.escapes.only().is_some() {
            self.remove(self.shared, self.escapes, Escape::new(Kind::OneCell, self.escapes), visit)
        } else if self.extras.only().is_some() {
            let escape = Escape { digits: self.extras, ..Escape::new(Kind::OneDigit, self.escapes) };
            self.remove(self.extras, self.escapes.common_peers(), escape, visit)
        } else {
            GO_ON
        }
    }

    /// Type 4: one of two escapes takes a digit of the pattern, so the other takes an extra.
    pub fn conjugate_pair(&self, visit: &mut Visit) -> Flow {
        if !self.escapes.is_pair() {
            return GO_ON;
        }
        for digit in self.shared {
            let mut houses = self.escapes.shared_houses();
            let Some(house) =
                houses.find(|house| (self.board.places(digit) & house.cells()).within(self.escapes))
            else {
                continue;
            };
            let others = CandidateSet::product(DigitSet::ALL.without(digit), self.escapes);
            let removals = others & self.deadly & *self.board.candidates();
            if !removals.is_empty() {
                let escape = confining(Kind::ConjugatePair, self.escapes, digit, HouseSet::of(house));
                visit(&Deduction { escape, removals })?;
            }
        }
        GO_ON
    }
}

/// An escape whose reasoning confines a digit to the pattern in some houses.
pub(super) fn confining(kind: Kind, cells: CellSet, digit: Digit, houses: HouseSet) -> Escape {
    Escape { digits: DigitSet::of(digit), houses, ..Escape::new(kind, cells) }
}
