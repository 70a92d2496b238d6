//! Rectangular grids, adjacency and bit sets. Nothing here knows sudoku.

mod bits;
mod rectangle;
mod typed_set;

pub(crate) use bits::Bits;
pub(crate) use rectangle::Rectangle;
pub use rectangle::{Adjacency, Coord};
pub(crate) use typed_set::{BitSet, typed_set};
