//! What a step changes.

use crate::sudoku::{Board, Candidate, Candidates, CellBits, CellSet, Geometry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect<S: CellBits = CellSet> {
    Place(Candidate),
    /// Live candidates only, and at least one.
    Remove(Candidates<S>),
}

impl<S: CellBits> Effect<S> {
    #[inline]
    pub fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Place(candidate) => Some(*candidate),
            Self::Remove(_) => None,
        }
    }

    pub fn removals(&self) -> Candidates<S> {
        match self {
            Self::Place(_) => Candidates::EMPTY,
            Self::Remove(candidates) => *candidates,
        }
    }

    /// What it removes, or for a placement, the other candidates that its cell has on the board.
    pub fn losses(&self, board: &Board<impl Geometry>) -> Candidates<S> {
        match *self {
            Self::Place(Candidate { cell, digit }) => {
                Candidates::product(board.digits(cell).without(digit), S::of(cell))
            }
            Self::Remove(removals) => removals,
        }
    }

    /// What it places or removes.
    pub fn conclusions(&self) -> Candidates<S> {
        self.removals() | self.placement().into_iter().collect()
    }

    /// The same effect in sets of another width.
    #[inline]
    pub fn cast<T: CellBits>(&self) -> Effect<T> {
        match self {
            Self::Place(candidate) => Effect::Place(*candidate),
            Self::Remove(candidates) => Effect::Remove(candidates.cast()),
        }
    }

    #[inline]
    pub fn apply<G: Geometry>(&self, board: &mut Board<G>) {
        match self {
            Self::Place(candidate) => board.place(*candidate),
            Self::Remove(candidates) => {
                for digit in board.all_digits().filter(|&digit| !candidates[digit].is_empty()) {
                    board.remove_digit(digit, G::Cells::narrowed(candidates[digit].widened()));
                }
            }
        }
    }
}
