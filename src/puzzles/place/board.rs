//! A placement board, checked.

use std::collections::HashMap;

use crate::grid::{Coord, Rectangle};

pub(super) const LONGEST_SIDE: usize = 32;

/// A board of up to 32 by 32 cells, each unused (0), open (-1) or fixed (a positive number).
///
/// It parses from rows in braces, a JSON or YAML list of rows, or plain rows of numbers. The
/// default is the classic eight-cell board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberBoard {
    pub(super) shape: Rectangle,
    cells: Vec<i64>,
}

/// What is wrong with a board, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(pub(super) String);

impl Default for NumberBoard {
    fn default() -> Self {
        Self {
            shape: Rectangle { rows: 3, columns: 4 },
            cells: [[0, -1, -1, 0], [-1; 4], [0, -1, -1, 0]].concat(),
        }
    }
}

impl NumberBoard {
    /// A board from its rows.
    pub fn new(rows: &[Vec<i64>]) -> Result<Self, BoardError> {
        let shape = Rectangle { rows: rows.len(), columns: rows.first().map_or(0, Vec::len) };
        if shape.rows.max(shape.columns) > LONGEST_SIDE {
            return Err(BoardError(format!(
                "a board of {}x{} passes the limit of {LONGEST_SIDE}x{LONGEST_SIDE}",
                shape.rows, shape.columns
            )));
        }
        if let Some(index) = rows.iter().position(|row| row.len() != shape.columns) {
            return Err(BoardError(format!(
                "row {} has {} cell{}, but row 1 has {}; write 0 for an unused cell",
                index + 1,
                rows[index].len(),
                if rows[index].len() == 1 { "" } else { "s" },
                shape.columns
            )));
        }
        let board = Self { shape, cells: rows.concat() };
        let count = board.usable().count();
        let mut seen = HashMap::new();
        for (coord, value) in board.usable().filter(|&(_, value)| value != -1) {
            if !(1..=count as i64).contains(&value) {
                return Err(BoardError(format!(
                    "{coord} holds {value}, but a cell is 0 (unused), -1 (open) or a number from 1 to {count}"
                )));
            }
            if let Some(other) = seen.insert(value, coord) {
                return Err(BoardError(format!("{other} and {coord} both hold {value}")));
            }
        }
        if count == 0 {
            Err(BoardError("the board has no usable cell; write -1 for an open one".into()))
        } else {
            Ok(board)
        }
    }

    /// The cells that take a number, in reading order, each with -1 or its fixed number.
    pub(super) fn usable(&self) -> impl Iterator<Item = (Coord, i64)> {
        self.cells
            .iter()
            .enumerate()
            .filter(|&(_, &value)| value != 0)
            .map(|(index, &value)| (self.shape.coord(index), value))
    }

    pub(super) fn rows_with(&self, coords: &[Coord], numbers: &[u16]) -> Vec<Vec<usize>> {
        let mut cells = vec![0; self.shape.area()];
        coords
            .iter()
            .zip(numbers)
            .for_each(|(&coord, &number)| cells[self.shape.index(coord)] = number.into());
        cells.chunks(self.shape.columns).map(<[usize]>::to_vec).collect()
    }
}
