//! What a plain rule is asked about: a grid, and digits in some of its cells.

use std::ops::RangeInclusive;

use super::{Clue, ClueKind};
use crate::sudoku::{Area, Candidate, Cell, Digit, MAX_SIZE, Symbols};

/// The grid that a clue lies on.
pub(crate) struct Setting<'a> {
    pub size: usize,
    /// A label for each cell's box or region, in reading order.
    pub regions: Vec<u8>,
    /// Some rules depend on which other clues are there.
    pub clues: &'a [Clue],
    /// Only for marks.
    pub symbols: Symbols,
}

impl Setting<'_> {
    pub(super) fn largest(&self) -> i32 {
        self.size as i32
    }

    pub(super) fn region(&self, cell: Cell) -> u8 {
        self.regions[cell.row() * self.size + cell.column()]
    }

    pub(super) fn of_kind(&self, kind: ClueKind) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| clue.kind == kind)
    }

    /// The cells that share an edge with one, in reading order.
    pub(super) fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = (cell.row(), cell.column());
        let places = [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ];
        places
            .into_iter()
            .filter(|&(row, column)| row.max(column) < self.size)
            .map(|(row, column)| Cell::of(row, column))
    }

    /// Every two cells that share an edge, in reading order.
    pub(super) fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        let edges = Cell::of_grid(self.size).flat_map(|a| self.beside(a).map(move |b| [a, b]));
        edges.filter(|[a, b]| a.coordinates() < b.coordinates())
    }

    /// Digits as the puzzle writes them.
    pub(super) fn written(&self, values: &[u16]) -> String {
        let digits = values.iter().filter_map(|&value| Digit::new(value as u8));
        let names = Vec::from_iter(digits.map(|digit| self.symbols.name(digit)));
        names.join(if names.iter().any(|name| name.len() > 1) { " " } else { "" })
    }
}

/// Digits in some of a grid's cells.
#[derive(Clone)]
pub(crate) struct Filling {
    digits: [u8; MAX_SIZE * MAX_SIZE],
    /// The least and the most that each empty cell may come to hold.
    limits: [[u8; 2]; MAX_SIZE * MAX_SIZE],
}

impl Filling {
    pub const EMPTY: Self = Self { digits: [0; _], limits: [[1, MAX_SIZE as u8]; _] };

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// Lets a rule refuse what only digits beyond these could mend.
    pub fn limit(&mut self, cell: Cell, digits: RangeInclusive<Digit>) {
        self.limits[cell.index()] = [digits.start().get(), digits.end().get()];
    }

    pub(super) fn get(&self, cell: Cell) -> Option<i32> {
        Some(self.digits[cell.index()].into()).filter(|&value| value != 0)
    }

    /// The digits of those cells that are filled.
    pub(super) fn known(&self, cells: &[Cell]) -> impl Iterator<Item = i32> {
        cells.iter().filter_map(|&cell| self.get(cell))
    }

    /// The digits of the cells before the first empty one.
    pub(super) fn opening(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map_while(|&cell| self.get(cell)).collect()
    }

    /// Whether two cells keep a rule, as they do while either is empty.
    pub(super) fn keeps(&self, a: Cell, b: Cell, rule: impl Fn(i32, i32) -> bool) -> bool {
        self.get(a).zip(self.get(b)).is_none_or(|(a, b)| rule(a, b))
    }

    /// Whether every two of the cells keep a rule.
    pub(super) fn all_keep(&self, cells: Area, rule: impl Fn(i32, i32) -> bool) -> bool {
        cells.into_iter().all(|a| cells.filter(|&b| a < b).all(|b| self.keeps(a, b, &rule)))
    }

    /// The totals that the cells can come to, with any digits within the limits of the empty ones.
    pub(super) fn totals(&self, cells: &[Cell], setting: &Setting) -> RangeInclusive<i32> {
        let limit = |cell: Cell, end: usize| setting.largest().min(self.limits[cell.index()][end].into());
        let total = |end| cells.iter().map(|&cell| self.get(cell).unwrap_or_else(|| limit(cell, end))).sum();
        total(0)..=total(1)
    }

    /// Whether the groups of cells can all come to one total.
    pub(super) fn can_be_equal(&self, groups: &[Vec<Cell>], setting: &Setting) -> bool {
        let totals = || groups.iter().map(|cells| self.totals(cells, setting));
        totals().map(|range| *range.start()).max() <= totals().map(|range| *range.end()).min()
    }
}

impl FromIterator<Candidate> for Filling {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut filling = Self::EMPTY;
        candidates.into_iter().for_each(|Candidate { cell, digit }| filling.set(cell, Some(digit)));
        filling
    }
}
