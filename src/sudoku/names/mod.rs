//! Cells, digits and houses. They mean the same on every grid, and the classic grid's come first.

mod text;

use serde::{Deserialize, Serialize};

use crate::grid::typed_set;

/// The side of the largest grid.
pub(crate) const MAX_SIZE: usize = 16;

/// A cell. It prints and parses as `r4c5`.
///
/// Those beyond row or column 9 come only from puzzles of larger sizes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A digit from 1 to 9, or in a larger puzzle, to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

/// Cells that hold every digit once. It prints as `b1` for a box or a jigsaw's region, `r1` for a row
/// and `c1` for a column; under extra rules, `d1` is a diagonal, `w1` a window, `g1` a disjoint group
/// and `x1` any other region.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HouseKind {
    Box,
    Row,
    Column,
    #[serde(skip_deserializing)]
    Diagonal,
    #[serde(skip_deserializing)]
    Window,
    #[serde(skip_deserializing)]
    Group,
    #[serde(skip_deserializing)]
    Extra,
}

typed_set!(
    /// Digits, with 1 as the lowest bit. `ALL` is the classic grid's nine.
    DigitSet of Digit in u16, 9
);

/// Each cell's row and column, and the cell at each: the 9x9 corner in reading order, then the rest.
static PLACES: ([[u8; 2]; 256], [[Cell; MAX_SIZE]; MAX_SIZE]) = {
    let mut places = [[0; 2]; 256];
    let mut cells = [[Cell(0); MAX_SIZE]; MAX_SIZE];
    let mut entry = 0;
    let mut outside = 81;
    while entry < 256 {
        let (row, column) = (entry / MAX_SIZE, entry % MAX_SIZE);
        let is_inside = row < 9 && column < 9;
        let index = if is_inside { row * 9 + column } else { outside };
        outside += !is_inside as usize;
        places[index] = [row as u8, column as u8];
        cells[row][column] = Cell(index as u8);
        entry += 1;
    }
    (places, cells)
};

/// Each house's kind and number.
static HOUSES: [(HouseKind, u8); House::COUNT] = {
    let mut houses = [(HouseKind::Box, 0); House::COUNT];
    let mut entry = 0;
    while entry < House::COUNT {
        let (kind, number) = (HouseKind::EVERY[entry / MAX_SIZE], entry % MAX_SIZE);
        houses[House::of(kind, number).index()] = (kind, number as u8);
        entry += 1;
    }
    houses
};

impl Cell {
    /// The cell in a row and a column, each from 1 to 16.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        let lines = 1..=MAX_SIZE;
        (lines.contains(&row) && lines.contains(&column)).then(|| Self::of(row - 1, column - 1))
    }

    /// The cell's place in the reading order of a 9x9 grid, from 0 to 80. Cells beyond those follow.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row and its column, each from 1.
    pub const fn coordinates(self) -> (usize, usize) {
        (self.row() + 1, self.column() + 1)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The cell at a row and a column counted from zero.
    #[inline]
    pub(crate) const fn of(row: usize, column: usize) -> Self {
        PLACES.1[row][column]
    }

    /// The cells of a grid with this side, in reading order.
    pub(crate) fn of_grid(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size * size).map(move |place| Self::of(place / size, place % size))
    }

    /// The row, from zero.
    #[inline]
    pub(crate) const fn row(self) -> usize {
        PLACES.0[self.index()][0] as usize
    }

    /// The column, from zero.
    #[inline]
    pub(crate) const fn column(self) -> usize {
        PLACES.0[self.index()][1] as usize
    }
}

impl Digit {
    /// The digit with this value, from 1 to 16.
    pub fn new(value: u8) -> Option<Self> {
        (1..=MAX_SIZE as u8).contains(&value).then(|| Self(value - 1))
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// From a decimal digit. A letter is none.
    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// A digit of any grid, from its [`symbol`](Self::symbol) in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17)? as u8)
    }

    /// `1` to `9`, then `A` to `G`.
    pub(crate) const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The value less one.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(index as u8)
    }
}

impl DigitSet {
    /// The digits of a grid with this side.
    #[inline]
    pub const fn up_to(size: usize) -> Self {
        Self(((1_u32 << size) - 1) as u16)
    }

    pub fn total(self) -> u16 {
        self.map(|digit| u16::from(digit.get())).sum()
    }
}

impl HouseKind {
    /// Those that every grid has.
    pub const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
    pub const EVERY: [Self; 7] =
        [Self::Box, Self::Row, Self::Column, Self::Diagonal, Self::Window, Self::Group, Self::Extra];
}

impl House {
    /// How many there are over all grids.
    pub(crate) const COUNT: usize = HouseKind::EVERY.len() * MAX_SIZE;

    /// The house of a kind with this number, from zero.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, number: usize) -> Self {
        let kind = kind as usize;
        Self::from_index(match (kind, number) {
            (..3, ..9) => kind * 9 + number,
            (..3, _) => 27 + kind * (MAX_SIZE - 9) + number - 9,
            _ => kind * MAX_SIZE + number,
        })
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn kind(self) -> HouseKind {
        HOUSES[self.index()].0
    }

    /// Its number among its kind, from zero.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        HOUSES[self.index()].1 as usize
    }
}
