//! The marks that draw clues, as plain data. Sizes and colours are the painter's.

use crate::sudoku::{Area, Cell};

/// A point, in half cells from the grid's top left corner. The centre of r1c1 is (1, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub x: i8,
    pub y: i8,
}

/// The customary colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tint {
    Grey,
    Green,
    Orange,
    Purple,
    Blue,
    PaleBlue,
    Peach,
    Teal,
    Lavender,
    Yellow,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emblem {
    Disc,
    Square,
    Diamond,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A thick line through the cells' centres.
    Line {
        cells: Vec<Cell>,
        tint: Tint,
    },
    /// A thin one.
    Thread {
        cells: Vec<Cell>,
        tint: Tint,
    },
    /// A thin line from the rim of a ring in the first cell, with a head in the last.
    Arrow {
        cells: Vec<Cell>,
    },
    /// A ring round one cell, or a pill round several. It hides the lines under it.
    Ring {
        cells: Vec<Cell>,
    },
    /// Nearly as large as a cell, and under its digits.
    Emblem {
        at: Spot,
        emblem: Emblem,
        tint: Tint,
    },
    /// A small dot on an edge. Most have no text.
    Dot {
        at: Spot,
        is_black: bool,
        text: String,
    },
    /// A small ring on a corner, with digits in it.
    Badge {
        at: Spot,
        text: String,
    },
    /// A letter on an edge, or a number outside the grid.
    Text {
        at: Spot,
        text: String,
    },
    /// A small arrow beside the text at a spot.
    Pointer {
        at: Spot,
        towards: Spot,
    },
    /// On an edge, pointing at the smaller digit.
    Chevron {
        at: Spot,
        towards: Spot,
    },
    Shade {
        cells: Area,
        tint: Tint,
    },
    /// A dashed outline.
    Cage {
        cells: Area,
        sum: Option<u16>,
    },
    /// Small print in a cell.
    Note {
        cell: Cell,
        text: String,
    },
}

impl Spot {
    pub fn of(cell: Cell) -> Self {
        Self { x: 2 * cell.column() as i8 + 1, y: 2 * cell.row() as i8 + 1 }
    }

    /// The edge or the corner that two cells share.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { x: (a.column() + b.column()) as i8 + 1, y: (a.row() + b.row()) as i8 + 1 }
    }

    /// The place one step before a straight run of cells. A lone cell is a corner's diagonal.
    pub fn before(run: &[Cell]) -> Self {
        let first = Self::of(run[0]);
        match run.get(1).copied().map(Self::of) {
            Some(second) => Self { x: 2 * first.x - second.x, y: 2 * first.y - second.y },
            None => {
                let inwards = |line: i8| if line == 1 { 2 } else { -2 };
                Self { x: first.x + inwards(first.x), y: first.y - inwards(first.y) }
            }
        }
    }
}
