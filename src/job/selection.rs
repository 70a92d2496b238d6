//! The arithmetic that a killer's player would do on paper.

use serde::Serialize;

use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Digit, Position};

/// The cages that some cells belong to, taken whole.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Selection {
    /// How many cages there are.
    cages: usize,
    /// How many cells they have.
    cells: usize,
    /// Their sums together.
    total: u32,
    /// For one cage, the sets of digits that make its sum and have the digits already in it.
    combinations: Vec<Vec<Digit>>,
}

impl Selection {
    pub(super) fn of(selected: &[Cell], position: &Position) -> Option<Self> {
        let selected: Area = selected.iter().copied().collect();
        let sums: Vec<_> = position.layout.sums().filter(|&(cells, _)| cells.meets(selected)).collect();
        let combinations = match sums[..] {
            [] => return None,
            [(cells, total)] => position.combinations(cells, total).into_iter().map(Vec::from_iter).collect(),
            _ => Vec::new(),
        };
        Some(Self {
            cages: sums.len(),
            cells: sums.iter().map(|(cells, _)| cells.count()).sum(),
            total: sums.iter().map(|&(_, total)| u32::from(total)).sum(),
            combinations,
        })
    }
}
