//! The lines of a grid that is drawn in characters: its regions, its windows and its cages.

use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Geometry, HouseKind, Layout};

/// What parts two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    None,
    /// A window's edge.
    Dotted,
    /// A cage's edge, or a region's in a grid without cages.
    Light,
    /// The edge of both a cage and a region.
    Heavy,
    /// A region's edge that a cage crosses.
    HeavyDotted,
}

impl Border {
    fn upright(self) -> char {
        [' ', '┊', '│', '┃', '┋'][self as usize]
    }

    fn level(self) -> char {
        [' ', '┈', '─', '━', '┉'][self as usize]
    }

    /// Where borders meet, from those that run up, down, left and right.
    fn joint(arms: [Self; 4]) -> char {
        const JOINTS: &str =
            " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
        match arms {
            [up, down, Self::None, Self::None] if up == down => up.upright(),
            [Self::None, Self::None, left, right] if left == right => left.level(),
            _ => {
                let index = arms.iter().fold(0, |index, &arm| 3 * index + [0, 1, 1, 2, 2][arm as usize]);
                JOINTS.chars().nth(index).unwrap_or(' ')
            }
        }
    }
}

/// Whether the grid has cages that lines can show: each in one piece, and every cell in just one.
pub(super) fn draws_cages(grid: &Layout) -> bool {
    let covered = grid.cages().iter().fold(Area::EMPTY, |all, cage| all | cage.cells);
    let count: usize = grid.cages().iter().map(|cage| cage.cells.len()).sum();
    covered == grid.all_cells()
        && count == covered.len()
        && grid.cages().iter().all(|cage| is_whole(cage.cells))
}

fn is_whole(cells: Area) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut reached = Area::from_iter(cells.first());
    while let Some(next) = (cells - reached).find(|&cell| reached.into_iter().any(|other| touch(cell, other)))
    {
        reached = reached.with(next);
    }
    reached == cells
}

/// Gaps between rows and between columns count from 0, which is the one before the first.
pub(super) struct Frame<'a> {
    grid: &'a Layout,
    has_cages: bool,
    /// The characters that each column's content takes.
    widths: &'a [usize],
}

impl<'a> Frame<'a> {
    pub fn new(grid: &'a Layout, widths: &'a [usize]) -> Self {
        Self { grid, has_cages: draws_cages(grid), widths }
    }

    /// Rows and columns count from 1 here, so that there is no cell on any side of the grid.
    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let lines = 1..=self.grid.size();
        (lines.contains(&row) && lines.contains(&column)).then(|| Cell::of(row - 1, column - 1))
    }

    fn between(&self, a: Option<Cell>, b: Option<Cell>) -> Border {
        if a.is_none() && b.is_none() {
            return Border::None;
        }
        let grid = self.grid;
        let parts = |area: Area| a.is_some_and(|a| area.has(a)) != b.is_some_and(|b| area.has(b));
        let parts_any = |kind| grid.houses_of_kind(kind).any(|house| parts(grid.cells(house)));
        let is_cage_edge = self.has_cages && grid.cages().iter().any(|cage| parts(cage.cells));
        match (parts_any(HouseKind::Box), is_cage_edge) {
            (true, true) => Border::Heavy,
            (true, false) if self.has_cages => Border::HeavyDotted,
            (true, false) | (false, true) => Border::Light,
            (false, false) if parts_any(HouseKind::Window) => Border::Dotted,
            (false, false) => Border::None,
        }
    }

    fn wall(&self, row: usize, gap: usize) -> Border {
        self.between(self.cell(row, gap), self.cell(row, gap + 1))
    }

    fn floor(&self, gap: usize, column: usize) -> Border {
        self.between(self.cell(gap, column), self.cell(gap + 1, column))
    }

    /// Only a gap with a wall somewhere takes room. A cage's sum needs that room too.
    fn is_open(&self, gap: usize) -> bool {
        self.has_cages || (1..=self.grid.size()).any(|row| self.wall(row, gap) != Border::None)
    }

    /// The characters from the gap before a column to the gap after it, or to the next column.
    fn span(&self, column: usize) -> usize {
        usize::from(self.is_open(column - 1)) + self.widths[column - 1] + 1
    }

    /// A line of each column's content, already padded to its width, with what stands in each gap.
    fn line(&self, contents: &[String], in_gap: &dyn Fn(usize) -> char) -> String {
        let mut text = String::new();
        for (gap, content) in contents.iter().enumerate() {
            if self.is_open(gap) {
                text.extend([in_gap(gap), ' ']);
            }
            text += content;
            text.push(' ');
        }
        text.push(in_gap(contents.len()));
        text
    }

    pub fn heading(&self, labels: &[String]) -> String {
        self.line(labels, &|_| ' ').trim_end().into()
    }

    /// The row of this number, from 1.
    pub fn row(&self, row: usize, contents: &[String]) -> String {
        self.line(contents, &|gap| self.wall(row, gap).upright())
    }

    /// The line in a gap between rows, if there is any. A cage's sum stands over its first cell.
    pub fn rule(&self, gap: usize) -> Option<String> {
        let size = self.grid.size();
        if (1..=size).all(|column| self.floor(gap, column) == Border::None) {
            return None;
        }
        let joint = |across: usize| {
            let (up, down) = (self.wall(gap, across), self.wall(gap + 1, across));
            Border::joint([up, down, self.floor(gap, across), self.floor(gap, across + 1)])
        };
        let mut text = String::new();
        for column in 1..=size {
            text.extend(self.is_open(column - 1).then(|| joint(column - 1)));
            let sum = self.sum_at(self.cell(gap + 1, column)).map(|sum| sum.to_string()).unwrap_or_default();
            text += &sum;
            text.extend((sum.len()..self.span(column)).map(|_| self.floor(gap, column).level()));
        }
        text.push(joint(size));
        Some(text)
    }

    fn sum_at(&self, cell: Option<Cell>) -> Option<u16> {
        let cell = cell.filter(|_| self.has_cages)?;
        let cage = self.grid.cages().iter().find(|cage| cage.cells.has(cell))?;
        cage.sum.filter(|_| cage.cells.in_reading_order()[0] == cell)
    }
}
