//! Places in a rectangle, and which of them touch.

use std::fmt;

use serde::Serialize;

/// A place in a grid, counted from zero. It prints as people write it, from one: `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl Serialize for Coord {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Which cells count as touching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adjacency {
    /// Side by side or diagonal, as a chess king moves.
    #[default]
    King,
    /// Side by side only.
    Orthogonal,
}

impl Adjacency {
    pub(crate) fn touches(self, a: Coord, b: Coord) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        match self {
            Self::King => down.max(across) == 1,
            Self::Orthogonal => down + across == 1,
        }
    }
}

/// The size of a rectangle, whose places are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub rows: usize,
    pub columns: usize,
}

impl Rectangle {
    pub const fn area(self) -> usize {
        self.rows * self.columns
    }

    pub const fn coord(self, index: usize) -> Coord {
        Coord { row: index / self.columns, column: index % self.columns }
    }

    pub const fn index(self, coord: Coord) -> usize {
        coord.row * self.columns + coord.column
    }
}
