//! Rectangular grids, adjacency and bit sets. Nothing here knows sudoku.

mod bits;
mod rectangle;

pub(crate) use bits::{BitSet, Bits, typed_set};
pub(crate) use rectangle::Rectangle;
pub use rectangle::{Adjacency, Coord};
