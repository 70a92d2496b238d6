//! A variant's rules as books draw them: shaded windows, ruled diagonals, and dashed cages with their sums.

use super::path::{line, square, towards};
use super::plan::middle;
use super::{CELL, Layer, Point, Segment, Style};
use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Geometry, HouseKind, Layout, MAX_SIZE};

/// How far a cage's line lies inside its cells.
const INSET: f32 = 4.0;
/// How far from the middle of a large digit a line stops.
const DIGIT_RADIUS: f32 = 21.0;

pub(super) fn shade(layer: &mut Layer, grid: &Layout) {
    let houses = grid.houses_of_kind(HouseKind::Window) | grid.houses_of_kind(HouseKind::Extra);
    let cells = Area::from_iter(houses.flat_map(|house| grid.cells(house)));
    cells.for_each(|cell| layer.shape(Style::Shade, square(middle(cell), CELL / 2.0)));
}

/// The diagonals, which break off at each cell that holds a large digit.
pub(super) fn diagonals(layer: &mut Layer, grid: &Layout, written: Area) {
    let side = grid.size() as f32 * CELL;
    for diagonal in grid.houses_of_kind(HouseKind::Diagonal) {
        let (start, end) = match diagonal.number() {
            0 => ((0.0, 0.0), (side, side)),
            _ => ((side, 0.0), (0.0, side)),
        };
        let mut from = start;
        for digit in (grid.cells(diagonal) & written).in_reading_order().into_iter().map(middle) {
            layer.shape(Style::Diagonal, line(&[from, towards(digit, start, DIGIT_RADIUS)]));
            from = towards(digit, end, DIGIT_RADIUS);
        }
        layer.shape(Style::Diagonal, line(&[from, end]));
    }
}

/// Shading alone cannot tell two extra regions apart.
pub(super) fn extra_outlines(layer: &mut Layer, grid: &Layout) {
    for house in grid.houses_of_kind(HouseKind::Extra) {
        layer.shape(Style::Diagonal, inner_outline(grid.cells(house), None));
    }
}

pub(super) fn cage(layer: &mut Layer, cells: Area, sum: Option<u16>) {
    let mut gap = None;
    if let (Some(sum), Some(&cell)) = (sum, cells.in_reading_order().first()) {
        let text = sum.to_string();
        let width = 7.0 * text.len() as f32 + 1.0;
        let (x, y) = middle(cell);
        layer.text(Style::Sum, text, (x - CELL / 2.0 + 2.5 + width / 2.0, y - CELL / 2.0 + 8.0));
        gap = Some(Gap { cell, width });
    }
    layer.shape(Style::Cage, inner_outline(cells, gap));
}

/// Each region's number, in a corner of its first cell. Sums have the left corners, if there are any.
pub(super) fn region_numbers(layer: &mut Layer, grid: &Layout) {
    let side = if grid.sums().next().is_some() { 1.0 } else { -1.0 };
    for region in grid.houses_of_kind(HouseKind::Box) {
        let (x, y) = middle(grid.members(region)[0]);
        let reach = CELL / 2.0 - 7.5;
        region_number(layer, region.number() + 1, (x + side * reach, y - reach));
    }
}

pub(super) fn region_number(layer: &mut Layer, number: usize, centre: Point) {
    layer.shape(Style::Tab, square(centre, 7.5));
    layer.text(Style::Region, number.to_string(), centre);
}

/// Room for a sum in a cell's top left corner.
#[derive(Clone, Copy)]
struct Gap {
    cell: Cell,
    width: f32,
}

/// A step to the right and down, in cells.
type Way = (isize, isize);

const UP: Way = (0, -1);
const RIGHT: Way = (1, 0);
const DOWN: Way = (0, 1);
const LEFT: Way = (-1, 0);

fn neighbour(cell: Cell, (right, down): Way) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down)?;
    let column = cell.column().checked_add_signed(right)?;
    (row.max(column) < MAX_SIZE).then(|| Cell::of(row, column))
}

/// The line just inside some cells.
fn inner_outline(cells: Area, gap: Option<Gap>) -> Vec<Segment> {
    let mut path = Vec::new();
    for cell in cells {
        let is_in = |way: Way| neighbour(cell, way).is_some_and(|other| cells.has(other));
        let gap = gap.filter(|gap| gap.cell == cell);
        let (x, y) = middle(cell);
        for out in [UP, RIGHT, DOWN, LEFT].into_iter().filter(|&out| !is_in(out)) {
            // A side stops short at a corner, runs on into a bend, or meets its neighbour's.
            let end = |along: Way| {
                let reach = match gap {
                    Some(gap) if (out, along) == (UP, LEFT) => -gap.width - INSET,
                    Some(_) if (out, along) == (LEFT, UP) => -15.0,
                    _ if !is_in(along) => -INSET,
                    _ if is_in((along.0 + out.0, along.1 + out.1)) => INSET,
                    _ => 0.0,
                };
                let offset = |along: isize, out: isize| {
                    along as f32 * (CELL / 2.0 + reach) + out as f32 * (CELL / 2.0 - INSET)
                };
                (x + offset(along.0, out.0), y + offset(along.1, out.1))
            };
            path.extend(line(&[end((out.1, -out.0)), end((-out.1, out.0))]));
        }
    }
    path
}
