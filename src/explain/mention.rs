//! What words may mention.

use crate::sudoku::{Cell, Digit, House};

/// What a stretch of [`Words`](super::Words) names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mention {
    /// A cell.
    Cell(Cell),
    /// A house.
    House(House),
    /// A digit.
    Digit(Digit),
    /// A step of the same write-up, counted from 1.
    Step(usize),
    /// A word that the glossary defines.
    Term(Term),
}

/// A word of the trade. A write-up defines each at its first use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Term {
    /// A row, column or box.
    House,
    /// Shares a house with.
    Sees,
    /// A candidate that spoils a fish.
    Fin,
    /// Cells of one house with one digit too many.
    AlmostLockedSet,
}

impl Term {
    /// Every term.
    pub const ALL: &[Self] = &[Self::House, Self::Sees, Self::Fin, Self::AlmostLockedSet];

    /// Its key in the glossary, such as `almost-locked-set`.
    pub const fn id(self) -> &'static str {
        ["house", "sees", "fin", "almost-locked-set"][self as usize]
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|term| term.id() == id)
    }
}
