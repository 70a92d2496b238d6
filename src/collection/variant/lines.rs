//! Lines that are true of a full grid. They share no cell, never cross and have no sharp bend.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::clues::{Drawn, value};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::{Area, Cell, Clue, Geometry, Position};

/// A step down and to the right, in cells.
type Way = (isize, isize);

const WAYS: [Way; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
/// A line is the smoothest of so many that are found.
const RIVALS: usize = 10;

pub(super) struct Lines<'a> {
    grid: &'a Position,
    covered: Area,
    /// The corners that lines pass through, each as the cell above it and to its left.
    corners: Area,
}

fn way(from: Cell, to: Cell) -> Way {
    (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize)
}

/// The corner that a diagonal step passes through.
fn corner(a: Cell, b: Cell) -> Option<Cell> {
    let is_diagonal = a.row() != b.row() && a.column() != b.column();
    is_diagonal.then(|| Cell::of(a.row().min(b.row()), a.column().min(b.column())))
}

/// Bends count double, and diagonal steps once.
fn roughness(line: &[Cell]) -> usize {
    let bends = line.windows(3).filter(|run| way(run[0], run[1]) != way(run[1], run[2])).count();
    2 * bends + line.windows(2).filter_map(|pair| corner(pair[0], pair[1])).count()
}

impl Drawn {
    /// How many cells its lines have.
    fn lengths(self, size: usize) -> RangeInclusive<usize> {
        let longest = match self {
            Self::Arrow => 4,
            Self::Renban => 5,
            _ => 6,
        };
        3..=longest.min(2 * size / 3).max(3)
    }

    /// Whether a line of this length may begin with these digits.
    fn may_begin(self, digits: &[u16], length: usize, size: usize) -> bool {
        let [earlier @ .., last] = digits else { return true };
        let Some(before) = earlier.last() else { return true };
        match self {
            Self::Arrow => {
                let shaft: u16 = digits[1..].iter().sum();
                if digits.len() == length { shaft == digits[0] } else { shaft < digits[0] }
            }
            Self::Whispers => usize::from(last.abs_diff(*before)) >= size.div_ceil(2),
            Self::Renban => earlier.iter().all(|other| (1..length).contains(&other.abs_diff(*last).into())),
            _ => before < last,
        }
    }
}

impl<'a> Lines<'a> {
    pub fn new(grid: &'a Position, covered: Area) -> Self {
        Self { grid, covered, corners: Area::EMPTY }
    }

    pub fn covered(&self) -> Area {
        self.covered
    }

    /// Adds lines until they cover so many more cells, or no other fits.
    pub fn draw(&mut self, sort: Drawn, cells: usize, random: &mut Pcg64Mcg) -> Vec<Clue> {
        let (shortest, longest) = sort.lengths(self.grid.layout.size()).into_inner();
        let goal = self.covered.len() + cells;
        let mut clues = Vec::new();
        while self.covered.len() < goal {
            let wanted = random.random_range(longest.min(shortest + 1)..=longest);
            let found = (shortest..=wanted).rev().find_map(|length| self.find(sort, length, random));
            let Some(line) = found else { break };
            self.covered |= Area::from_iter(line.iter().copied());
            self.corners |= Area::from_iter(line.windows(2).filter_map(|pair| corner(pair[0], pair[1])));
            let kind = sort.kinds()[0];
            clues.push(match sort {
                Drawn::Arrow => Clue::new(kind, line[1..].iter().copied()).with_head([line[0]]),
                _ => Clue::new(kind, line),
            });
        }
        clues
    }

    fn find(&self, sort: Drawn, length: usize, random: &mut Pcg64Mcg) -> Option<Vec<Cell>> {
        let mut starts = Vec::from_iter(self.grid.layout.all_cells() - self.covered);
        starts.shuffle(random);
        let found = starts.into_iter().filter_map(|start| self.extended(vec![start], sort, length, random));
        found.take(RIVALS).min_by_key(|line| roughness(line))
    }

    /// A whole line that begins with these cells. It tries the smoothest ways on first.
    fn extended(
        &self,
        line: Vec<Cell>,
        sort: Drawn,
        length: usize,
        random: &mut Pcg64Mcg,
    ) -> Option<Vec<Cell>> {
        let digits = Vec::from_iter(line.iter().map(|&cell| value(self.grid, cell)));
        if !sort.may_begin(&digits, length, self.grid.layout.size()) {
            return None;
        }
        if line.len() == length {
            return Some(line);
        }
        let onward = WAYS.iter().filter_map(|&way| self.next_cell(&line, way));
        let mut longer = Vec::from_iter(onward.map(|cell| [&line[..], &[cell]].concat()));
        longer.shuffle(random);
        longer.order_by_key(|line| roughness(line));
        longer.into_iter().find_map(|line| self.extended(line, sort, length, random))
    }

    fn next_cell(&self, line: &[Cell], (down, right): Way) -> Option<Cell> {
        let last = line[line.len() - 1];
        let row = last.row().checked_add_signed(down)?;
        let column = last.column().checked_add_signed(right)?;
        let next = (row.max(column) < self.grid.layout.size()).then(|| Cell::of(row, column))?;
        let is_sharp = line.len() > 1 && {
            let before = way(line[line.len() - 2], last);
            before.0 * down + before.1 * right < 0
        };
        let crosses = corner(last, next).is_some_and(|passed| {
            self.corners.has(passed) || line.windows(2).any(|pair| corner(pair[0], pair[1]) == Some(passed))
        });
        (!is_sharp && !crosses && !self.covered.has(next) && !line.contains(&next)).then_some(next)
    }
}
