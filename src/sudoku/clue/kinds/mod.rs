//! The kinds of clue. Each is defined in one file, which kinds that differ in a word share.

mod arrow;
mod between;
mod cage;
mod candidates;
mod classes;
mod clone;
mod dots;
mod double_arrow;
mod fortress;
mod greater_than;
mod indexer;
mod little_killer;
mod lockout;
mod nabner;
mod negative;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod thermometer;
mod whispers;
mod x_sum;
mod xv;
mod zipper;

use serde::{Deserialize, Serialize};

use super::definition::{Definition, Form};
use super::{Clue, Setting};
use crate::sudoku::Cell;

/// What a kind's file needs.
mod prelude {
    pub(super) use super::super::definition::{Definition, Form, Turn, own_cells, with_its_cells};
    pub(super) use super::super::relation::Relations;
    pub(super) use super::super::shape::{ClueShape, Values};
    pub(super) use super::super::{Clue, ClueKind, Emblem, Filling, Mark, Setting, Spot, Tint};
    pub(super) use crate::grid::BitSet;
    pub(super) use crate::sudoku::{Cell, DigitSet};

    /// The marks of a clue that stands outside the grid.
    pub(super) fn number_outside(clue: &Clue, _: &Setting) -> Vec<Mark> {
        let text = clue.value().map_or("?".into(), |value| value.to_string());
        vec![Mark::Text { at: Spot::before(&clue.cells), text }]
    }
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $definition:path,)*) => {
        /// A kind of [`Clue`](super::Clue). A row, column or diagonal is given by its two ends, the
        /// one beside the clue first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum ClueKind {
            $($(#[$doc])* $kind,)*
        }

        impl ClueKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub(super) fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$kind => &$definition,)*
                }
            }
        }
    };
}

kinds! {
    /// Different digits, which add up to the value if there is one.
    Cage = cage::CAGE,
    /// Digits rise from the first cell.
    Thermometer = thermometer::THERMOMETER,
    /// Digits rise or stay the same from the first cell.
    SlowThermometer = thermometer::SLOW,
    /// The cells add up to the head, which is a circle or a pill of two or three digits.
    Arrow = arrow::ARROW,
    /// Neighbours on the line differ by at least the value: by default half the size, rounded up.
    Whispers = whispers::WHISPERS,
    /// Consecutive digits in any order.
    Renban = renban::RENBAN,
    /// The line reads the same from both ends.
    Palindrome = palindrome::PALINDROME,
    /// The line has the same total each time that it passes through a region.
    RegionSum = region_sum::REGION_SUM,
    /// The inner digits lie strictly between the ends.
    Between = between::BETWEEN,
    /// The ends differ by at least the value, and the inner digits lie outside their range.
    Lockout = lockout::LOCKOUT,
    /// Any three cells in a row hold a low, a middle and a high digit.
    Entropic = classes::ENTROPIC,
    /// Any three cells in a row leave different remainders on division by three.
    Modular = classes::MODULAR,
    /// Cells equally far from the centre have one total, which a central cell holds.
    Zipper = zipper::ZIPPER,
    /// No two digits on the line are equal or consecutive.
    Nabner = nabner::NABNER,
    /// The inner cells add up to the two ends together.
    DoubleArrow = double_arrow::DOUBLE_ARROW,
    /// Two cells differ by the value, by default 1.
    WhiteDot = dots::WHITE,
    /// One of two cells is the value times the other, by default twice.
    BlackDot = dots::BLACK,
    /// Two cells add up to the value, which is 5 or 10.
    Xv = xv::XV,
    /// Cells that share an edge without a dot are not consecutive.
    Nonconsecutive = negative::NONCONSECUTIVE,
    /// Cells that share an edge without a dot have no ratio that a black dot has.
    NegativeRatio = negative::RATIO,
    /// Cells that share an edge without a letter add up to neither 5 nor 10.
    NegativeXv = negative::XV,
    /// The four cells round a corner hold the values.
    Quadruple = quadruple::QUADRUPLE,
    /// The first of two cells is the larger.
    GreaterThan = greater_than::GREATER_THAN,
    /// The cell is odd.
    Odd = parity::ODD,
    /// The cell is even.
    Even = parity::EVEN,
    /// The cell holds one of the values.
    Candidates = candidates::CANDIDATES,
    /// The cell is larger than each beside it that is no maximum.
    Maximum = fortress::MAXIMUM,
    /// The cell is smaller than each beside it that is no minimum.
    Minimum = fortress::MINIMUM,
    /// The cells hold the same digits as the head, in order.
    Clone = clone::CLONE,
    /// The digit is the column where the cell's row holds the number of the cell's column.
    ColumnIndexer = indexer::COLUMN,
    /// The digit is the row where the cell's column holds the number of the cell's row.
    RowIndexer = indexer::ROW,
    /// The digit is the place where the cell's box holds the number of the cell's place.
    BoxIndexer = indexer::BOX,
    /// A whole diagonal adds up to the value.
    LittleKiller = little_killer::LITTLE_KILLER,
    /// In a row or column, the digits between the smallest and the largest add up to the value.
    Sandwich = sandwich::SANDWICH,
    /// The first digit of a row or column says how many add up to the value.
    XSum = x_sum::X_SUM,
    /// The value counts the digits of a row or column that are larger than all before them.
    Skyscraper = skyscraper::SKYSCRAPER,
}

impl ClueKind {
    /// Its name in the text of rules, and in records.
    pub fn id(self) -> &'static str {
        self.definition().name
    }

    /// The cells and the numbers that it may have.
    pub(crate) fn takes(self) -> (super::ClueShape, super::ClueValues) {
        (self.definition().shape, self.definition().values)
    }

    pub(crate) fn f_puzzles(self) -> Form {
        self.definition().f_puzzles
    }
}

impl Clue {
    /// The groups of cells whose totals its plain rule makes equal, if it is such a rule.
    pub(crate) fn equal_groups(&self, setting: &Setting) -> Vec<Vec<Cell>> {
        match self.kind {
            ClueKind::Arrow if self.head.len() == 1 => vec![self.cells.clone(), self.head.clone()],
            ClueKind::DoubleArrow => double_arrow::sides(self).into(),
            ClueKind::RegionSum => region_sum::stretches(self, setting),
            ClueKind::Zipper => zipper::teeth(self),
            _ => Vec::new(),
        }
    }
}

impl Serialize for ClueKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for ClueKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        let kind = Self::ALL.iter().copied().find(|kind| kind.id() == id);
        kind.ok_or_else(|| serde::de::Error::custom(format!("no kind of clue is called {id:?}")))
    }
}
