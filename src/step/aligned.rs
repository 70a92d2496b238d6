//! Evidence for an aligned exclusion: cells filled together, and the cells that they must not empty.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::{CellSet, Truth};

/// Cells that are filled together, and the cells that they must not empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Aligned {
    /// The two or three cells whose combinations of digits are tried.
    pub(crate) base: CellSet,
    /// Cells that see the whole base, and have no more candidates than it has cells.
    pub(crate) excluders: CellSet,
}

impl Proof for Aligned {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.base | self.excluders)
    }
}
