//! What words may mention, and how a mention is marked while a sentence is being filled.

use std::fmt::{self, Write};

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

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|term| term.id() == id)
    }
}

// A template engine passes only strings, so while a sentence is being filled a mention is written
// `OPEN reference BAR text CLOSE`. Unicode reserves these characters for such internal use.
pub(super) const OPEN: char = '\u{fdd0}';
pub(super) const BAR: char = '\u{fdd1}';
pub(super) const CLOSE: char = '\u{fdd2}';

impl Mention {
    /// A mention from its reference: a letter for the type, then the value as records write it.
    pub(super) fn from_reference(reference: &str) -> Option<Self> {
        Some(match reference.split_at_checked(1)? {
            ("c", cell) => Self::Cell(Cell::named(cell)?),
            ("h", house) => Self::House(house.parse().ok()?),
            ("d", digit) => Self::Digit(Digit::new(digit.parse().ok()?)?),
            ("s", step) => Self::Step(step.parse().ok()?),
            ("t", term) => Self::Term(Term::from_id(term)?),
            _ => return None,
        })
    }

    /// Appends `text` as a mention of this.
    pub(super) fn mark(self, text: impl fmt::Display, marked: &mut String) {
        let _ = match self {
            Self::Cell(cell) => write!(marked, "{OPEN}c{cell}{BAR}{text}{CLOSE}"),
            Self::House(house) => write!(marked, "{OPEN}h{house}{BAR}{text}{CLOSE}"),
            Self::Digit(digit) => write!(marked, "{OPEN}d{digit}{BAR}{text}{CLOSE}"),
            Self::Step(step) => write!(marked, "{OPEN}s{step}{BAR}{text}{CLOSE}"),
            Self::Term(term) => write!(marked, "{OPEN}t{}{BAR}{text}{CLOSE}", term.id()),
        };
    }
}
