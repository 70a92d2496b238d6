//! The cells and the numbers that a kind of clue may have.

use serde::Serialize;

use crate::sort::Sort;
use crate::sudoku::{Area, Cell};

/// A pill holds a number of at most so many digits.
const LONGEST_PILL: usize = 3;

/// The cells that a kind of clue takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClueShape {
    /// No cells: a rule for the whole grid.
    Grid,
    /// One cell.
    Cell,
    /// At most a house's worth of cells, in no order.
    Area,
    /// Two cells side by side.
    Edge,
    /// The same, in order.
    DirectedEdge,
    /// Four cells round a corner.
    Corner,
    /// Cells in order, which may be read from either end and may come again.
    Line,
    /// The same, read from the first.
    DirectedLine,
    /// A head that reads as a number, and a shaft.
    Arrow,
    /// A head, and as many cells again.
    Twins,
    /// A whole row or column, from the clue's side.
    Row,
    /// A whole diagonal, from the clue's side.
    Diagonal,
}

#[derive(Clone, Copy)]
pub(crate) enum Values {
    None,
    /// A number, which may be missing.
    Optional,
    /// One of these, or none.
    Among(&'static [u16]),
    /// A number from 1, and its default for each size.
    Usually(fn(usize) -> usize),
    /// At most so many digits, which may repeat.
    Digits(usize),
    /// Different digits.
    DigitSet,
}

fn require(holds: bool, cause: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause.into()) }
}

fn sort(cells: &mut [Cell]) {
    cells.order_by_key(|cell| cell.coordinates());
}

fn places(cells: &[Cell]) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    cells.iter().map(|cell| cell.coordinates())
}

/// How many rows and columns apart two cells are.
fn gap(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}

/// The cells from one to another along a row, a column or a diagonal. Empty if there is no such way.
fn straight(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, columns) = gap(from, to);
    if rows != columns && rows.min(columns) != 0 {
        return Vec::new();
    }
    let towards =
        |from: usize, to: usize, steps: usize| if to < from { from - steps } else { to.min(from + steps) };
    let cell =
        |steps| Cell::of(towards(from.row(), to.row(), steps), towards(from.column(), to.column(), steps));
    (0..=rows.max(columns)).map(cell).collect()
}

/// Fills in a straight run that is given by its ends, and returns how far apart those are.
fn fill_run(cells: &mut Vec<Cell>) -> Option<(usize, usize)> {
    let (&first, &last) = cells.first().zip(cells.last())?;
    let run = straight(first, last);
    if run.is_empty() || cells.len() > 2 && *cells != run {
        return None;
    }
    *cells = run;
    Some(gap(first, last))
}

impl ClueShape {
    pub fn has_head(self) -> bool {
        matches!(self, Self::Arrow | Self::Twins)
    }

    /// Whether its two ends say which cells it has.
    pub fn is_straight(self) -> bool {
        matches!(self, Self::Row | Self::Diagonal)
    }

    /// Checks the cells, and puts them in order where their order says nothing.
    pub fn settle(self, head: &mut Vec<Cell>, cells: &mut Vec<Cell>, size: usize) -> Result<(), String> {
        if let Some(cell) = head.iter().chain(&*cells).find(|cell| cell.row().max(cell.column()) >= size) {
            return Err(format!("{cell} lies outside the grid"));
        }
        require(head.is_empty() || self.has_head(), "it takes only one list of cells")?;
        require(cells.len() <= size * size + 1, "it is longer than the grid has cells")?;
        match self {
            Self::Grid => require(cells.is_empty(), "it holds for the whole grid, and takes no cells"),
            Self::Cell => require(cells.len() == 1, "it takes one cell"),
            Self::Area => {
                *cells = Area::from_iter(cells.drain(..)).in_reading_order();
                require((1..=size).contains(&cells.len()), &format!("it takes from 1 to {size} cells"))
            }
            Self::Edge => {
                sort(cells);
                Self::DirectedEdge.settle(head, cells, size)
            }
            Self::DirectedEdge => require(
                matches!(cells[..], [a, b] if matches!(gap(a, b), (0, 1) | (1, 0))),
                "it takes two cells that share an edge",
            ),
            Self::Corner => {
                sort(cells);
                let is_square = |[a, b, c, d]: [Cell; 4]| {
                    [gap(a, b), gap(c, d), gap(a, c), gap(b, d)] == [(0, 1), (0, 1), (1, 0), (1, 0)]
                };
                require(cells[..].try_into().is_ok_and(is_square), "it takes four cells round a corner")
            }
            Self::Line => {
                if places(cells).rev().lt(places(cells)) {
                    cells.reverse();
                }
                Self::DirectedLine.settle(head, cells, size)
            }
            Self::DirectedLine => {
                require(cells.len() >= 2, "a line takes at least two cells")?;
                require(cells.windows(2).all(|pair| pair[0] != pair[1]), "a cell follows itself")
            }
            Self::Arrow => {
                require(!head.is_empty() && !cells.is_empty(), "it takes a circle, and then a shaft")?;
                let is_number = head.len() <= LONGEST_PILL
                    && *head == straight(head[0], head[head.len() - 1])
                    && places(head).is_sorted()
                    && matches!(gap(head[0], head[head.len() - 1]), (0, _) | (_, 0));
                require(is_number, "a pill is two or three cells in a line, from the left or from the top")
            }
            Self::Twins => {
                require(
                    !head.is_empty() && head.len() == cells.len(),
                    "it takes two lists of as many cells",
                )?;
                let in_order = |first: &[Cell], second: &[Cell]| {
                    let mut pairs = Vec::from_iter(first.iter().copied().zip(second.iter().copied()));
                    pairs.order_by_key(|(a, b)| (a.coordinates(), b.coordinates()));
                    pairs.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
                };
                let (kept, swapped) = (in_order(head, cells), in_order(cells, head));
                (*head, *cells) = if places(&swapped.0).lt(places(&kept.0)) { swapped } else { kept };
                Ok(())
            }
            Self::Row => require(
                fill_run(cells).is_some_and(|gap| gap == (0, size - 1) || gap == (size - 1, 0)),
                "it takes the two ends of a row or a column",
            ),
            Self::Diagonal => {
                let is_slanted = fill_run(cells).is_some_and(|(rows, columns)| rows == columns);
                require(is_slanted && is_whole_diagonal(cells, size), "it takes the two ends of a diagonal")
            }
        }
    }
}

fn is_whole_diagonal(cells: &[Cell], size: usize) -> bool {
    let falling = |cell: &Cell| cell.row() + cells[0].column() == cells[0].row() + cell.column();
    let rising = |cell: &Cell| cell.row() + cell.column() == cells[0].row() + cells[0].column();
    let own = Area::from_iter(cells.iter().copied());
    let whole: [Area; 2] =
        [Cell::of_grid(size).filter(falling).collect(), Cell::of_grid(size).filter(rising).collect()];
    whole.contains(&own)
}

impl Values {
    /// Checks the numbers, sorts them, and fills in a default.
    pub fn settle(self, values: &mut Vec<u16>, size: usize) -> Result<(), String> {
        values.order();
        match self {
            Self::None => require(values.is_empty(), "it takes no number"),
            Self::Optional => require(values.len() <= 1, "it takes at most one number"),
            Self::Among(allowed) => require(
                values.len() <= 1 && values.iter().all(|value| allowed.contains(value)),
                &format!("its number is one of {allowed:?}"),
            ),
            Self::Usually(default) => {
                if values.is_empty() {
                    values.push(default(size) as u16);
                }
                require(matches!(values[..], [value] if value > 0), "it takes one number, from 1")
            }
            Self::Digits(most) => require(
                values.len() <= most && values.iter().all(|&value| (1..=size).contains(&value.into())),
                &format!("it takes at most {most} digits, from 1 to {size}"),
            ),
            Self::DigitSet => {
                values.dedup();
                require(!values.is_empty(), "it takes at least one digit")?;
                Self::Digits(size).settle(values, size)
            }
        }
    }
}
