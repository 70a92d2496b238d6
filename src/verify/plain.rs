//! The checker's own board: an array of flags on its own [`Shape`].
//!
//! It repeats what `sudoku` does on purpose, so that a fault there cannot vouch for itself.

use std::rc::Rc;

use super::shape::Shape;
use crate::sudoku::{Candidate, Cell, Digit, House, Truth};

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    pub(super) shape: Rc<Shape>,
    /// By cell.
    values: Vec<Option<Digit>>,
    given: Vec<bool>,
    live: Vec<[bool; 16]>,
    /// Whether the checker's own search found the givens to have exactly one solution.
    pub givens_are_unique: bool,
}

impl std::ops::Deref for Plain {
    type Target = Shape;

    fn deref(&self) -> &Shape {
        &self.shape
    }
}

impl Plain {
    pub(super) fn empty(shape: Rc<Shape>) -> Self {
        let bound = shape.all_cells().map(|cell| cell.index() + 1).max().unwrap_or(0);
        let live = vec![std::array::from_fn(|digit| digit < shape.size); bound];
        Self { shape, values: vec![None; bound], given: vec![false; bound], live, givens_are_unique: false }
    }

    pub(super) fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    /// In reading order.
    pub(super) fn values(&self) -> Vec<Option<Digit>> {
        self.all_cells().map(|cell| self.value(cell)).collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.all_cells().all(|cell| self.value(cell).is_some())
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.given[cell.index()]
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.live[candidate.cell.index()][candidate.digit.index()]
    }

    /// The cell's candidates, ascending.
    pub(super) fn digits(&self, cell: Cell) -> Vec<Digit> {
        self.all_digits().filter(|&digit| self.has(Candidate { cell, digit })).collect()
    }

    /// The digit's places in the house, in order.
    pub(super) fn places(&self, house: House, digit: Digit) -> Vec<Cell> {
        self.cells_of(house).filter(|&cell| self.has(Candidate { cell, digit })).collect()
    }

    /// A cell's digit, or else its candidates.
    pub(super) fn may_hold(&self, cell: Cell) -> Vec<Digit> {
        self.value(cell).map_or_else(|| self.digits(cell), |digit| vec![digit])
    }

    pub(super) fn options_of_all(&self, truths: &[Truth]) -> Result<Vec<Candidate>, String> {
        Ok(truths.iter().map(|&truth| self.options(truth)).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The candidates of which one must be true. A truth that a filled cell has met demands nothing,
    /// and is refused.
    pub(super) fn options(&self, truth: Truth) -> Result<Vec<Candidate>, String> {
        match truth {
            Truth::Cell { cell } if self.value(cell).is_some() => Err(format!("{cell} is already filled")),
            Truth::Cell { cell } => {
                Ok(self.digits(cell).into_iter().map(|digit| Candidate { cell, digit }).collect())
            }
            Truth::House { house, digit }
                if self.cells_of(house).any(|cell| self.value(cell) == Some(digit)) =>
            {
                Err(format!("{house} already holds its {digit}"))
            }
            Truth::House { house, digit } => {
                Ok(self.places(house, digit).into_iter().map(|cell| Candidate { cell, digit }).collect())
            }
        }
    }

    /// Whether no filled digit excludes the candidate.
    pub(super) fn digits_allow(&self, Candidate { cell, digit }: Candidate) -> bool {
        let excludes = |other| self.value(other) == Some(digit) && self.sees(cell, other);
        self.value(cell).is_none() && !self.all_cells().any(excludes)
    }

    /// The board with these candidates put back.
    pub(super) fn with(&self, candidates: &[Candidate]) -> Self {
        let mut board = self.clone();
        for candidate in candidates {
            board.live[candidate.cell.index()][candidate.digit.index()] = true;
        }
        board
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        self.live[candidate.cell.index()][candidate.digit.index()] = false;
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate, is_given: bool) {
        self.values[cell.index()] = Some(digit);
        self.given[cell.index()] = is_given;
        self.live[cell.index()] = [false; 16];
        for other in self.shape.all_cells().filter(|&other| self.shape.sees(cell, other)) {
            self.live[other.index()][digit.index()] = false;
        }
    }
}
