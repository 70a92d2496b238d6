//! Evidence for a uniqueness step: a deadly pattern, and what follows from avoiding it.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::{CandidateSet, CellSet, DigitSet, HouseSet, Truth};

/// A deadly pattern, and what follows from avoiding it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Uniqueness {
    /// Two digits in each of some cells that are not givens, each digit twice in every house that
    /// has it. A solution that kept to them would yield a second one, with the other digit in
    /// every cell. That holds whether or not they are still candidates.
    pub(crate) deadly: CandidateSet,
    /// How the solution avoids it.
    pub escape: Escape,
}

/// Where the solution can leave a deadly pattern, and the reasoning that starts from there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Escape {
    /// The type of the reasoning.
    pub kind: Kind,
    /// The only cells of the pattern that may have *extras*, candidates outside it.
    pub(crate) cells: CellSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) digits: DigitSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) houses: HouseSet,
    /// The other cells of a naked or hidden set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) partners: CellSet,
}

/// The type of a uniqueness step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "EscapeKind"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Type 1: one cell has extras.
    OneCell,
    /// Types 2 and 5: all extras are one digit.
    OneDigit,
    /// Type 3: the extras act as one cell in a naked set of the digits.
    NakedSet,
    /// Type 3: the two cells act as one in a hidden set of the digits.
    HiddenSet,
    /// Type 4: in the house, the digit fits only the two cells.
    ConjugatePair,
    /// Type 6: in two parallel lines, the digit fits only the rectangle.
    ParallelLines,
    /// The hidden rectangle: in a row and a column, the digit fits only the rectangle.
    CrossingLines,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Escape {
    pub(crate) const fn new(kind: Kind, cells: CellSet) -> Self {
        Self { kind, cells, digits: DigitSet::EMPTY, houses: HouseSet::EMPTY, partners: CellSet::EMPTY }
    }
}

impl Proof for Uniqueness {
    fn truths(&self) -> Vec<Truth> {
        let Escape { kind, cells, digits, houses, partners } = self.escape;
        let (cells, houses) = match kind {
            Kind::OneDigit | Kind::NakedSet => (self.deadly.cells() | partners, HouseSet::EMPTY),
            // These kinds hold whatever the extras are.
            _ => (self.deadly.cells() - cells, houses),
        };
        let confined = houses.flat_map(|house| digits.map(move |digit| Truth::House { house, digit }));
        cells.map(|cell| Truth::Cell { cell }).chain(confined).collect()
    }
}
