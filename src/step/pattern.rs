//! Evidence for a pattern: a few truths that cannot all be met if the effect is denied.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::{Cell, Digit, DigitSet, House, Truth};

/// A few truths that cannot all be met if the effect is denied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pattern {
    /// In the order that the technique's words take them: a wing's pivot comes first.
    pub truths: Vec<Truth>,
    /// The houses that the truths' candidates are confined to, where the technique has such.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub covers: Vec<House>,
}

impl Pattern {
    pub(crate) fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { truths: Truth::of_cells(cells), covers: Vec::new() }
    }

    pub(crate) fn of_houses(pairs: impl IntoIterator<Item = (House, Digit)>) -> Self {
        let truths = pairs.into_iter().map(|(house, digit)| Truth::House { house, digit }).collect();
        Self { truths, covers: Vec::new() }
    }

    pub(crate) fn covered_by(self, houses: impl IntoIterator<Item = House>) -> Self {
        Self { covers: houses.into_iter().collect(), ..self }
    }

    /// The house truths, in order.
    pub(crate) fn houses(&self) -> Vec<(House, Digit)> {
        self.truths.iter().filter_map(|truth| truth.house_digit()).collect()
    }

    /// The digits of the house truths.
    pub(crate) fn digits(&self) -> DigitSet {
        self.houses().into_iter().map(|(_, digit)| digit).collect()
    }
}

impl Proof for Pattern {
    fn truths(&self) -> Vec<Truth> {
        self.truths.clone()
    }
}
