//! Where things stand in a grid of any size and any regions.

use super::{Point, Segment, Style};
use crate::sudoku::{Candidate, Cell, Digit, Geometry, HouseKind, Layout, Mark, Symbols};

/// The side of a cell, in the drawing's units.
pub(crate) const CELL: f32 = 54.0;
/// The part of a cell's side that its candidates share.
const NOTES: f32 = 48.0;
/// Their width, height and drop under a cage's sum or a region's number.
const LOWERED_NOTES: (f32, f32, f32) = (42.0, 35.0, 5.0);

/// A cell's row and column, from zero.
pub(super) type Place = (usize, usize);

pub(super) fn place(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

pub(super) fn centre((row, column): Place) -> Point {
    ((column as f32 + 0.5) * CELL, (row as f32 + 0.5) * CELL)
}

pub(super) fn middle(cell: Cell) -> Point {
    centre(place(cell))
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// Cells along a side, and so the number of digits.
    pub size: usize,
    /// Each cell's region, row by row.
    regions: Vec<usize>,
    /// Whether candidates make room for a number at the top of the cell.
    lowers_notes: bool,
    pub note_style: Style,
}

impl Plan {
    pub fn of(grid: &Layout, numbers_regions: bool) -> Self {
        let size = grid.size();
        let regions = Cell::of_grid(size).map(|cell| grid.house(cell, HouseKind::Box).number()).collect();
        let is_at_top = |mark: &Mark| matches!(mark, Mark::Cage { sum: Some(_), .. } | Mark::Note { .. });
        let lowers_notes = numbers_regions || grid.marks().iter().any(is_at_top);
        let note_style = if size > 9 && (lowers_notes || grid.symbols() == Symbols::Numbers) {
            Style::TinyNote
        } else if size > 9 || lowers_notes || !grid.cages().is_empty() {
            Style::SmallNote
        } else {
            Style::Note
        };
        Self { size, regions, lowers_notes, note_style }
    }

    pub fn side(&self) -> f32 {
        self.size as f32 * CELL
    }

    /// How far a candidate's centre lies from its cell's.
    pub fn note_offset(&self, digit: Digit) -> Point {
        let across = (self.size - 1).isqrt() + 1;
        let down = self.size.div_ceil(across);
        let (width, height, drop) = if self.lowers_notes { LOWERED_NOTES } else { (NOTES, NOTES, 0.0) };
        let offset = |at: usize, of: usize, span: f32| (at as f32 + 0.5) * span / of as f32 - span / 2.0;
        (offset(digit.index() % across, across, width), drop + offset(digit.index() / across, down, height))
    }

    /// The centre of a candidate.
    pub fn note(&self, Candidate { cell, digit }: Candidate) -> Point {
        let (x, y) = middle(cell);
        let (right, down) = self.note_offset(digit);
        (x + right, y + down)
    }

    pub fn cell_lines(&self) -> Vec<Segment> {
        self.borders(Some)
    }

    pub fn region_lines(&self) -> Vec<Segment> {
        self.borders(|(row, column)| Some(self.regions[row * self.size + column]))
    }

    pub fn outline(&self, cells: &[Place]) -> Vec<Segment> {
        self.borders(|place| cells.contains(&place).then_some(()))
    }

    /// The longest straight lines between cells of different groups. Outside the grid there is no group.
    fn borders<G: PartialEq>(&self, group: impl Fn(Place) -> Option<G>) -> Vec<Segment> {
        let mut path = Vec::new();
        for is_across in [true, false] {
            let turned = |line: usize, along: usize| if is_across { (line, along) } else { (along, line) };
            let corner = |(row, column): Place| (column as f32 * CELL, row as f32 * CELL);
            for line in 0..=self.size {
                let side =
                    |line: Option<usize>, along| group(turned(line.filter(|&at| at < self.size)?, along));
                let is_border = |&along: &usize| side(line.checked_sub(1), along) != side(Some(line), along);
                for run in Vec::from_iter((0..self.size).filter(is_border)).chunk_by(|a, b| a + 1 == *b) {
                    path.push(Segment::Move(corner(turned(line, run[0]))));
                    path.push(Segment::Line(corner(turned(line, run[0] + run.len()))));
                }
            }
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bent_region_is_outlined_along_its_edges() {
        let layout =
            Plan { size: 2, regions: vec![0, 0, 0, 1], lowers_notes: false, note_style: Style::Note };
        let lines = layout.region_lines();
        assert_eq!(lines.len(), 2 * 6);
        assert!(
            lines
                .windows(2)
                .any(|line| line == [Segment::Move((CELL, CELL)), Segment::Line((2.0 * CELL, CELL))])
        );
        assert_eq!(layout.outline(&[(1, 1)]).len(), 2 * 4);
    }
}
