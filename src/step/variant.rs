//! Evidence that rests on a variant's own rules.
//!
//! The truths of these proofs take in filled cells too, since a proof that counts on a digit being
//! there must not be moved to a board where the cell is still empty.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Cell, Digit, House, Layout, Truth};

/// Cells with a known total: a cage, or the innies or outies of some houses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Total {
    /// None for a cage. Where two of them overlap, their shared cells are among those left over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<House>,
    pub(crate) cells: Area,
    /// What the cells add up to.
    pub total: u16,
    /// The one empty cell, where the arithmetic alone gives its digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<Cell>,
}

/// Innies and outies of the same houses, whose sums differ by a known amount.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// The houses. Whole cages fill them, without the innies and with the outies.
    pub houses: Vec<House>,
    pub(crate) innies: Area,
    pub(crate) outies: Area,
    /// The sum of the innies less that of the outies.
    pub excess: i32,
}

impl Difference {
    /// The excess of the empty innies over the empty outies.
    pub(crate) fn excess_on(&self, board: &Board<Layout>) -> i32 {
        let filled = |cells| -Sum::on(board, cells, 0).total;
        self.excess - filled(self.innies) + filled(self.outies)
    }
}

/// Two cages whose empty cells lie in one house.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Combined {
    /// The house.
    pub house: House,
    /// The cages.
    pub cages: [Total; 2],
}

/// Two groups of as many houses, and the cells that each has beyond the other, which hold the same digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leftovers {
    /// Rows, or columns.
    pub lines: Vec<House>,
    /// As many regions.
    pub regions: Vec<House>,
    /// The cells of the lines that lie outside the regions.
    pub(crate) innies: Area,
    /// The cells of the regions that lie outside the lines.
    pub(crate) outies: Area,
}

/// One of windoku's hidden windows, and a digit that it must hold once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Window {
    pub(crate) cells: Area,
    /// The digit.
    pub digit: Digit,
    /// The cell that holds the digit already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holder: Option<Cell>,
    /// A house whose places for the digit all lie in the window. With neither, the window's own places count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
}

impl Proof for Total {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.cells.filter(|&cell| Some(cell) != self.last))
    }
}

impl Proof for Difference {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.innies | self.outies)
    }
}

impl Proof for Combined {
    fn truths(&self) -> Vec<Truth> {
        self.cages.iter().flat_map(Total::truths).collect()
    }
}

impl Proof for Leftovers {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.innies | self.outies)
    }
}

impl Proof for Window {
    fn truths(&self) -> Vec<Truth> {
        match (self.holder, self.house) {
            (Some(cell), _) => vec![Truth::Cell { cell }],
            (_, Some(house)) => vec![Truth::House { house, digit: self.digit }],
            (None, None) => Truth::of_cells(self.cells),
        }
    }
}
