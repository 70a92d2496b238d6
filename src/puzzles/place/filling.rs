//! A board partly filled: the state of the search, and of the reasoning that explains it.

use super::board::LONGEST_SIDE;
use super::{BoardError, NumberBoard};
use crate::grid::{Adjacency, Bits, Coord};
use crate::search::{Fork, Problem};

/// Usable cells by index, or numbers; wide enough for the number after the last.
pub(super) type Set = Bits<{ LONGEST_SIDE * LONGEST_SIDE / 64 + 1 }>;

/// Eight neighbours bar at most sixteen numbers from a cell, and two numbers bar a third from at
/// most sixteen cells. So with more cells than this still empty, nothing is forced.
const MOST_EMPTY_TO_FORCE: usize = 17;

/// The usable cells in reading order, and which of them touch.
pub(super) struct Layout {
    pub coords: Vec<Coord>,
    neighbours: Vec<Vec<usize>>,
}

impl Layout {
    pub fn new(board: &NumberBoard, adjacency: Adjacency) -> Self {
        let coords: Vec<Coord> = board.usable().map(|(coord, _)| coord).collect();
        let touching = |&coord: &Coord| {
            (0..coords.len()).filter(|&other| adjacency.touches(coord, coords[other])).collect()
        };
        Self { neighbours: coords.iter().map(touching).collect(), coords }
    }

    /// How many other cells a cell does not touch. Its number's neighbours in the sequence need them.
    pub fn clear_of(&self, cell: usize) -> usize {
        self.coords.len() - 1 - self.neighbours[cell].len()
    }
}

#[derive(Clone)]
pub(super) struct Filling<'a> {
    pub layout: &'a Layout,
    /// Zero for an empty cell.
    pub numbers: Vec<u16>,
    pub empty: Set,
    unused: Set,
}

/// What can be concluded without a search.
#[derive(Clone, Copy, Debug)]
pub(super) enum Deduction {
    OnlyNumber { cell: usize, number: usize },
    OnlyCell { cell: usize, number: usize },
    NoNumber { cell: usize },
    NoCell { number: usize },
}

impl<'a> Filling<'a> {
    pub fn new(board: &NumberBoard, layout: &'a Layout) -> Result<Self, BoardError> {
        let count = layout.coords.len();
        let mut filling = Self {
            layout,
            numbers: vec![0; count],
            empty: (0..count).collect(),
            unused: (1..=count).collect(),
        };
        for (cell, (coord, fixed)) in board.usable().enumerate() {
            let Ok(number) = usize::try_from(fixed) else { continue };
            if let Some((other, next)) =
                filling.neighbours(cell).find(|&(_, other)| other.abs_diff(number) == 1)
            {
                return Err(BoardError(format!(
                    "the fixed numbers {next} in {} and {number} in {coord} already touch",
                    layout.coords[other]
                )));
            }
            filling.choose((cell, number));
        }
        Ok(filling)
    }

    /// The filled cells that touch a cell, with their numbers.
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        self.layout.neighbours[cell]
            .iter()
            .map(|&other| (other, self.numbers[other].into()))
            .filter(|&(_, number)| number != 0)
    }

    /// The numbers that an empty cell can still take.
    pub fn options(&self, cell: usize) -> Set {
        let count = self.numbers.len();
        let mut options = match self.layout.clear_of(cell) {
            0 if count > 1 => Set::EMPTY,
            1 => self.unused & Set::from_iter([1, count]),
            _ => self.unused,
        };
        for (_, number) in self.neighbours(cell) {
            options.remove(number - 1);
            options.remove(number + 1);
        }
        options
    }

    pub fn deduce(&self) -> Option<Deduction> {
        if self.empty.len() > MOST_EMPTY_TO_FORCE {
            return None;
        }
        let mut once = Set::EMPTY;
        let mut twice = Set::EMPTY;
        let mut forced = None;
        for cell in self.empty.iter() {
            let options = self.options(cell);
            let mut numbers = options.iter();
            match (numbers.next(), numbers.next()) {
                (None, _) => return Some(Deduction::NoNumber { cell }),
                (Some(number), None) => forced = forced.or(Some(Deduction::OnlyNumber { cell, number })),
                _ => {}
            }
            (once, twice) = (once | options, twice | once & options);
        }
        if let Some(number) = (self.unused - once).iter().next() {
            return Some(Deduction::NoCell { number });
        }
        forced.or_else(|| {
            let number = (once - twice).iter().next()?;
            Some(Deduction::OnlyCell {
                cell: self.empty.iter().find(|&cell| self.options(cell).contains(number))?,
                number,
            })
        })
    }
}

/// The numbers to try in a cell, ascending.
pub(super) struct Choices(usize, Set);

impl Iterator for Choices {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        let number = self.1.iter().next()?;
        self.1.remove(number);
        Some((self.0, number))
    }
}

impl Problem for Filling<'_> {
    type Choice = (usize, usize);
    type Choices = Choices;

    /// Branching on the first empty cell keeps the solutions in reading order.
    fn settle(&mut self) -> Fork<Choices> {
        while let Some(deduction) = self.deduce() {
            match deduction {
                Deduction::OnlyNumber { cell, number } | Deduction::OnlyCell { cell, number } => {
                    self.choose((cell, number))
                }
                Deduction::NoNumber { .. } | Deduction::NoCell { .. } => return Fork::DeadEnd,
            }
        }
        self.empty.iter().next().map_or(Fork::Solved, |cell| Fork::Choose(Choices(cell, self.options(cell))))
    }

    fn choose(&mut self, (cell, number): (usize, usize)) {
        self.numbers[cell] = number as u16;
        self.empty.remove(cell);
        self.unused.remove(number);
    }
}
