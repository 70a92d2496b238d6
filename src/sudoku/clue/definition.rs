//! What a kind of clue has to state.

use super::relation::Relations;
use super::shape::{ClueShape, Values};
use super::{Clue, ClueKind, Filling, Mark, Setting};
use crate::sudoku::{Area, Cell};

/// No field has a default, so a kind that forgets one does not compile. The functions are only ever
/// given settled clues; [`Clue`]'s methods of the same names have their contracts.
pub(super) struct Definition {
    /// In the text of rules, and in records.
    pub name: &'static str,
    pub f_puzzles: Form,
    pub shape: ClueShape,
    pub values: Values,
    pub scope: fn(&Clue, &Setting) -> Area,
    pub allows: fn(&Clue, &Setting, &Filling) -> bool,
    pub relations: fn(&Clue, &Setting, &mut Relations),
    /// The kind that it becomes when its cells are moved, if any says the same.
    pub turned: fn(ClueKind, Turn) -> Option<ClueKind>,
    pub survives_relabelling: fn(&Clue) -> bool,
    pub marks: fn(&Clue, &Setting) -> Vec<Mark>,
}

/// The key under which f-puzzles holds a kind, and what each entry there looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Absent,
    /// `lines`, each a clue, and perhaps a `value`.
    Lines(&'static str),
    /// `cells`, and perhaps a `value` or `values`.
    Cells(&'static str),
    /// A `cell`, or `cells` that are a clue each.
    EachCell(&'static str),
    /// `cells` for the head, and `lines` that start in it.
    Arrows(&'static str),
    /// `cells` and `cloneCells`.
    Twins(&'static str),
    /// A `cell` beyond the edge, a `value`, and for a diagonal its `direction`.
    Outside(&'static str),
    /// `true`, for the whole grid.
    Flag(&'static str),
    /// A word in the list `negative`.
    Negative(&'static str),
    /// A list of digits in a cell of `grid`.
    InCell(&'static str),
}

/// One of the eight ways to turn or mirror a grid. The reversals come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The top row becomes the bottom one.
    pub reverses_rows: bool,
    pub reverses_columns: bool,
    pub transposes: bool,
}

impl Turn {
    pub const NONE: Self = Self { reverses_rows: false, reverses_columns: false, transposes: false };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            reverses_rows: bits & 1 != 0,
            reverses_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn cell(self, cell: Cell, size: usize) -> Cell {
        let row = if self.reverses_rows { size - 1 - cell.row() } else { cell.row() };
        let column = if self.reverses_columns { size - 1 - cell.column() } else { cell.column() };
        if self.transposes { Cell::of(column, row) } else { Cell::of(row, column) }
    }
}

/// The scope of most kinds.
pub(super) fn own_cells(clue: &Clue, _: &Setting) -> Area {
    clue.area()
}

/// How most kinds turn.
pub(super) fn with_its_cells(kind: ClueKind, _: Turn) -> Option<ClueKind> {
    Some(kind)
}
