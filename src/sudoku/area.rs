//! A set of the cells of any grid, and what narrower sets have in common with it.

use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Cell, MAX_SIZE};
use crate::grid::BitSet;
use crate::sort::Sort;

/// A set of cells, wide enough for the grids of one [`Geometry`](super::Geometry).
pub(crate) trait CellBits: BitSet<Cell> + Serialize {
    /// A set for each digit.
    type PerDigit: Copy + Eq + Hash + Send + Sync + AsRef<[Self]> + AsMut<[Self]>;

    const NO_CANDIDATES: Self::PerDigit;
    /// The most digits, and the bound on a cell's index.
    const DIGITS: usize;
    const CELLS: usize;

    fn widened(self) -> Area;

    /// The set must fit.
    fn narrowed(area: Area) -> Self;

    /// The members that come after the first of the others.
    fn after(self, others: Self) -> Self;
}

/// Cells, a bit each by index. It serialises as a list in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Area(pub(super) [u128; 2]);

impl Area {
    #[inline]
    pub fn words(self) -> [u64; 4] {
        std::array::from_fn(|at| (self.0[at / 2] >> (at % 2 * 64)) as u64)
    }

    pub fn in_reading_order(self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self);
        cells.order_by_key(|cell| cell.coordinates());
        cells
    }
}

impl BitSet<Cell> for Area {
    const EMPTY: Self = Self([0; 2]);

    #[inline]
    fn of(cell: Cell) -> Self {
        let bit = 1 << (cell.index() % 128);
        Self(if cell.index() < 128 { [bit, 0] } else { [0, bit] })
    }

    #[inline]
    fn has(self, cell: Cell) -> bool {
        self.0[cell.index() / 128] >> (cell.index() % 128) & 1 != 0
    }

    #[inline]
    fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(Cell::from_index(128 + high.trailing_zeros() as usize)),
            [low, _] => Some(Cell::from_index(low.trailing_zeros() as usize)),
        }
    }

    #[inline]
    fn rest(self) -> Self {
        match self.0 {
            [0, high] => Self([0, high & high.wrapping_sub(1)]),
            [low, high] => Self([low & (low - 1), high]),
        }
    }
}

impl CellBits for Area {
    type PerDigit = [Self; MAX_SIZE];

    const NO_CANDIDATES: Self::PerDigit = [Self::EMPTY; MAX_SIZE];
    const DIGITS: usize = MAX_SIZE;
    const CELLS: usize = MAX_SIZE * MAX_SIZE;

    #[inline]
    fn widened(self) -> Self {
        self
    }

    #[inline]
    fn narrowed(area: Self) -> Self {
        area
    }

    #[inline]
    fn after(self, others: Self) -> Self {
        let above = |bits: u128| bits ^ bits.wrapping_neg();
        self & Self(if others.0[0] == 0 { [0, above(others.0[1])] } else { [above(others.0[0]), u128::MAX] })
    }
}

impl Iterator for Area {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.first()?;
        *self = self.rest();
        Some(cell)
    }
}

impl FromIterator<Cell> for Area {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! halfwise {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $op for Area {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let half = |$a: u128, $b: u128| $word;
                Self([half(self.0[0], other.0[0]), half(self.0[1], other.0[1])])
            }
        }

        impl $assign for Area {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

halfwise!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
halfwise!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
halfwise!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}

impl Serialize for Area {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.in_reading_order())
    }
}

impl<'de> Deserialize<'de> for Area {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}
