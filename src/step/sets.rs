//! Evidence for a pattern of almost locked sets: a hub, and wings that compete with it for digits.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::{Area, DigitSet, Truth};

/// Almost locked sets: a hub, and wings that compete with it for digits.
///
/// | Technique | Hub | Wings |
/// |---|---|---|
/// | ALS-XZ | One set | The other, with one link or two |
/// | ALS-XY-wing | The middle set | Two sets, with one link each |
/// | Death blossom | The stem cell | A set for each of its candidates |
/// | Sue de Coq | Cells where a line crosses a box | Cells of the line, then cells of the box |
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sets {
    pub(crate) hub: Area,
    /// In the order of the table.
    pub wings: Vec<Wing>,
}

/// One of the sets round a hub.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Wing {
    pub(crate) cells: Area,
    /// Digits that it shares with the hub, and that only one of the two can hold.
    pub(crate) links: DigitSet,
}

impl Sets {
    pub(crate) fn cells(&self) -> Area {
        self.wings.iter().fold(self.hub, |all, wing| all | wing.cells)
    }
}

impl Proof for Sets {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.cells())
    }
}
