//! The marks of clues, at their sizes. Each tint has a motif too, which tells it apart in greyscale.

use super::path::{line, polygon, square, towards};
use super::plan::middle;
use super::{CELL, Layer, Point, Segment, Style, rules};
use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Emblem, Mark, Spot, Tint};

const RING_RADIUS: f32 = 22.0;
/// How far from the middle of a large digit a thin line stops.
const DIGIT_GAP: f32 = 18.0;
/// Room for the clues outside the grid.
const MARGIN: f32 = 42.0;

fn point(Spot { x, y }: Spot) -> Point {
    (f32::from(x) * CELL / 2.0, f32::from(y) * CELL / 2.0)
}

fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(middle).collect()
}

fn is_outside(Spot { x, y }: Spot, size: usize) -> bool {
    x.min(y) < 0 || x.max(y) as usize > 2 * size
}

/// The room that the marks need on each side of the grid.
pub(super) fn margin(marks: &[Mark], size: usize) -> f32 {
    let needs_room = |mark: &Mark| match mark {
        Mark::Text { at, .. } | Mark::Pointer { at, .. } => is_outside(*at, size),
        _ => false,
    };
    if marks.iter().any(needs_room) { MARGIN } else { 0.0 }
}

/// Shading goes under a step's colours, and the rest on the board. The `written` cells hold large digits.
pub(super) fn draw(under: &mut Layer, board: &mut Layer, mark: &Mark, size: usize, written: Area) {
    match mark {
        Mark::Line { cells, tint } => band(board, *tint, &centres(cells)),
        Mark::Thread { cells, tint } => {
            for stretch in stretches(cells, written) {
                board.shape(Style::Thread(*tint), line(&stretch));
            }
        }
        Mark::Arrow { cells } => arrow(board, cells, written),
        Mark::Ring { cells } => board.shape(Style::Hoop, pill(&centres(cells))),
        Mark::Emblem { at, emblem, tint } => board.shape(Style::Solid(*tint), outline(*emblem, point(*at))),
        Mark::Dot { at, is_black, text } => {
            let (dot, ink) =
                if *is_black { (Style::BlackDot, Style::OnBlack) } else { (Style::WhiteDot, Style::OnWhite) };
            board.shape(dot, vec![Segment::Circle(point(*at), if text.is_empty() { 5.5 } else { 7.5 })]);
            if !text.is_empty() {
                board.text(ink, text.clone(), point(*at));
            }
        }
        Mark::Badge { at, text } => badge(board, text, point(*at)),
        Mark::Text { at, text } if is_outside(*at, size) => {
            board.text(Style::Outside, text.clone(), point(*at))
        }
        Mark::Text { at, text } => {
            board.shape(Style::Clearing, vec![Segment::Circle(point(*at), 7.5)]);
            board.text(Style::OnEdge, text.clone(), point(*at));
        }
        Mark::Pointer { at, towards: target } => {
            let along = |length| towards(point(*at), point(*target), length);
            board.shape(Style::Sign, line(&[along(17.0), along(32.0)]));
            board.shape(Style::Sign, barbs(along(17.0), along(32.0), 5.0));
        }
        Mark::Chevron { at, towards: target } => {
            let along = |length| towards(point(*at), point(*target), length);
            board.shape(Style::Clearing, vec![Segment::Circle(point(*at), 6.5)]);
            board.shape(Style::Sign, barbs(along(-10.0), along(3.5), 7.0));
        }
        Mark::Shade { cells, tint } => {
            for (x, y) in cells.into_iter().map(middle) {
                under.shape(Style::Wash(*tint), square((x, y), CELL / 2.0));
                motif(board, *tint, (x + CELL / 2.0 - 6.5, y + CELL / 2.0 - 6.5));
            }
        }
        Mark::Cage { cells, sum } => rules::cage(board, *cells, *sum),
        Mark::Note { cell, text } => {
            let (x, y) = middle(*cell);
            board.text(Style::InCell, text.clone(), (x, y - CELL / 2.0 + 8.0));
        }
    }
}

/// A thick line with its tint's motif between each two cells, where there is no digit.
fn band(layer: &mut Layer, tint: Tint, points: &[Point]) {
    layer.shape(Style::Band(tint), line(points));
    for pair in points.windows(2) {
        motif(layer, tint, ((pair[0].0 + pair[1].0) / 2.0, (pair[0].1 + pair[1].1) / 2.0));
    }
}

fn motif(layer: &mut Layer, tint: Tint, centre @ (x, y): Point) {
    const HALF: f32 = 4.0;
    let at = |right: f32, down: f32| (x + right * HALF, y + down * HALF);
    let disc = || vec![Segment::Circle(centre, 0.9 * HALF)];
    let block = || square(centre, 0.8 * HALF);
    let diamond = || polygon(&[at(0.0, -1.2), at(1.2, 0.0), at(0.0, 1.2), at(-1.2, 0.0)]);
    let triangle = |way: f32| polygon(&[at(0.0, way), at(1.1, -0.8 * way), at(-1.1, -0.8 * way)]);
    let (style, path) = match tint {
        Tint::Grey => return,
        Tint::Green => (Style::Motif, triangle(-1.0)),
        Tint::Orange => (Style::OpenMotif, triangle(-1.0)),
        Tint::Purple => (Style::Motif, diamond()),
        Tint::Lavender => (Style::OpenMotif, diamond()),
        Tint::Blue => (Style::Motif, block()),
        Tint::PaleBlue => (Style::OpenMotif, block()),
        Tint::Teal => (Style::Motif, triangle(1.0)),
        Tint::Peach => (Style::OpenMotif, triangle(1.0)),
        // A plain disc would pass for a dot, so these two are an hourglass and a ring with a bar.
        Tint::Yellow => {
            (Style::Motif, polygon(&[at(-1.0, -1.0), at(1.0, -1.0), at(-1.0, 1.0), at(1.0, 1.0)]))
        }
        Tint::Red => (Style::OpenMotif, [disc(), line(&[at(-0.9, 0.0), at(0.9, 0.0)])].concat()),
    };
    layer.shape(style, path);
}

/// The ends of a thin line from each cell to the next. It breaks off at a large digit.
fn stretches(cells: &[Cell], written: Area) -> Vec<[Point; 2]> {
    let end = |cell: Cell, other: Cell| {
        towards(middle(cell), middle(other), if written.has(cell) { DIGIT_GAP } else { 0.0 })
    };
    cells.windows(2).map(|pair| [end(pair[0], pair[1]), end(pair[1], pair[0])]).collect()
}

fn arrow(layer: &mut Layer, cells: &[Cell], written: Area) {
    let mut shaft = stretches(cells, written);
    let (Some([from, tip]), Some(&last)) = (shaft.last_mut(), cells.last()) else { return };
    if !written.has(last) {
        *tip = towards(*tip, *from, -6.0);
    }
    let head = barbs(*from, *tip, 10.0);
    for stretch in shaft {
        layer.shape(Style::Thread(Tint::Grey), line(&stretch));
    }
    layer.shape(Style::Thread(Tint::Grey), head);
}

/// An open head of some length at the tip of a line.
fn barbs(from: Point, tip: Point, length: f32) -> Vec<Segment> {
    let base = towards(tip, from, length);
    let (right, down) = (0.8 * (base.1 - tip.1), 0.8 * (tip.0 - base.0));
    line(&[(base.0 + right, base.1 + down), tip, (base.0 - right, base.1 - down)])
}

/// A ring round one point, or a pill round a straight run of them.
fn pill(points: &[Point]) -> Vec<Segment> {
    const STEPS: usize = 12;
    let &[first, .., last] = points else {
        return points.iter().map(|&centre| Segment::Circle(centre, RING_RADIUS)).collect();
    };
    let (ahead_x, ahead_y) = towards((0.0, 0.0), (last.0 - first.0, last.1 - first.1), RING_RADIUS);
    let mut corners = Vec::new();
    for ((x, y), way) in [(last, 1.0), (first, -1.0)] {
        for step in 0..=STEPS {
            let (sin, cos) = (std::f32::consts::PI * step as f32 / STEPS as f32).sin_cos();
            corners
                .push((x + way * (ahead_x * sin - ahead_y * cos), y + way * (ahead_y * sin + ahead_x * cos)));
        }
    }
    polygon(&corners)
}

fn outline(emblem: Emblem, centre @ (x, y): Point) -> Vec<Segment> {
    const REACH: f32 = CELL / 2.0 - 2.0;
    match emblem {
        Emblem::Disc => vec![Segment::Circle(centre, RING_RADIUS - 1.0)],
        Emblem::Square => square(centre, RING_RADIUS - 2.0),
        Emblem::Diamond => polygon(&[(x, y - REACH), (x + REACH, y), (x, y + REACH), (x - REACH, y)]),
    }
}

/// Up to four digits in a ring, two to a line.
fn badge(layer: &mut Layer, text: &str, centre @ (x, y): Point) {
    const LINE_HEIGHT: f32 = 10.0;
    let digits: Vec<String> = if text.contains(' ') {
        text.split(' ').map(String::from).collect()
    } else {
        text.chars().map(String::from).collect()
    };
    layer.shape(Style::WhiteDot, vec![Segment::Circle(centre, 13.5)]);
    let top = y - LINE_HEIGHT * (digits.len().div_ceil(2) as f32 - 1.0) / 2.0;
    for (index, pair) in digits.chunks(2).enumerate() {
        layer.text(Style::OnWhite, pair.join(" "), (x, top + LINE_HEIGHT * index as f32));
    }
}
