//! Rays from the digits that keep a placed digit out of the rest of its house, as a solver scans them.

use super::path::{distance, line};
use super::plan::middle;
use super::{Layer, Point, Style};
use crate::explain::Highlights;
use crate::grid::BitSet;
use crate::sudoku::{Area, Candidates, Cell, Geometry, Layout};

/// From each filled cell of the argument that holds the placed digit, to the empty cells that it sees
/// in the houses in question. A cell that several see takes one ray, along a row or column if it can.
/// Gives the cells that are crossed.
pub(super) fn draw(layer: &mut Layer, grid: &Layout, filled: &Candidates, highlights: &Highlights) -> Area {
    let [placed] = highlights.placed[..] else { return Area::EMPTY };
    let blockers = filled[placed.digit] & Area::from_iter(highlights.cells.iter().copied());
    let houses = highlights.houses.iter().fold(Area::EMPTY, |all, &house| all | grid.cells(house));
    let blocker_of = |cell: Cell| {
        let is_slanted = |blocker: &Cell| blocker.row() != cell.row() && blocker.column() != cell.column();
        (blockers & grid.peers(cell)).min_by_key(is_slanted)
    };
    let crossed: Area = (houses - filled.cells()).filter(|&cell| blocker_of(cell).is_some()).collect();
    for blocker in blockers {
        let blocked = crossed.filter(|&cell| blocker_of(cell) == Some(blocker));
        ray(layer, middle(blocker), &Vec::from_iter(blocked.map(middle)));
    }
    crossed
}

/// Bands from one point to others, and a cross on each of those.
pub(super) fn ray(layer: &mut Layer, from: Point, blocked: &[Point]) {
    const ARM: f32 = 7.0;
    for &to @ (x, y) in blocked {
        let is_beyond =
            |&far: &Point| far != to && distance(from, to) + distance(to, far) < distance(from, far) + 0.01;
        if !blocked.iter().any(is_beyond) {
            layer.shape(Style::Ray, line(&[from, to]));
        }
        layer.shape(Style::Cross, line(&[(x - ARM, y - ARM), (x + ARM, y + ARM)]));
        layer.shape(Style::Cross, line(&[(x - ARM, y + ARM), (x + ARM, y - ARM)]));
    }
}
