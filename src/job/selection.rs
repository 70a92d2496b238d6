//! The arithmetic that a killer's player would do on paper.

use serde::Serialize;

use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::{Area, Cell, Digit, Geometry, Position};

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
        let sums: Vec<_> =
            position.layout.sums().filter(|&(cells, _)| !(cells & selected).is_empty()).collect();
        let combinations = match sums[..] {
            [] => return None,
            [(cells, total)] => combinations(cells, total, position),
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

fn combinations(cells: Area, total: u16, position: &Position) -> Vec<Vec<Digit>> {
    let size = position.layout.size();
    let count = cells.count();
    let held: Vec<Digit> = cells.filter_map(|cell| position.get(cell)).collect();
    let sum = |digits: &[Digit]| digits.iter().map(|digit| digit.index() + 1).sum::<usize>();
    let mut all: Vec<Vec<Digit>> = (0..1_u32 << size)
        .filter(|set| set.count_ones() as usize == count)
        .map(|set| (0..size).filter(|index| set >> index & 1 == 1).map(Digit::from_index).collect::<Vec<_>>())
        .filter(|digits| sum(digits) == usize::from(total) && held.iter().all(|digit| digits.contains(digit)))
        .collect();
    all.order();
    all
}
