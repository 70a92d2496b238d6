//! Unique, hidden and avoidable rectangles.
//!
//! A rectangle counts while one of its two deadly fillings is still open, so it outlives the loss
//! of the candidates that only the other needs.

use super::shortlist::{Rank, Shortlist};
use super::trap::{DeadlyPattern, Deduction, Visit, confining};
use crate::step::Technique;
use crate::step::uniqueness::Kind;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, HouseKind, HouseSet};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Rules};

/// For each cell, the far corners of the rectangles that lie in exactly two boxes.
static FAR_CORNERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut entry = 0;
    while entry < 81 * 81 {
        let (a, b) = (Cell::from_index(entry / 81), Cell::from_index(entry % 81));
        if !a.sees(b) && (a.row() / 3 == b.row() / 3) != (a.column() / 3 == b.column() / 3) {
            table[a.index()] = table[a.index()].with(b);
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Rectangle {
    /// A corner without extras.
    near: Cell,
    far: Cell,
    cells: CellSet,
    pair: DigitSet,
}

impl Rectangle {
    fn new(near: Cell, far: Cell, pair: DigitSet) -> Self {
        Self { near, far, cells: sides(near, far).with(near).with(far), pair }
    }

    /// A quick test of what every deduction of the technique needs.
    #[inline]
    fn is_worth_a_look(&self, board: &Board, shape: RectangleKind) -> bool {
        if shape == RectangleKind::Hidden {
            return self.pair.into_iter().any(|digit| self.confines(board, digit, self.far_lines()));
        }
        // With extras in three corners only types 2 and 5 remain, which have one extra digit.
        let plain = self.cells.filter(|&cell| board.digits(cell).within(self.pair));
        plain.count() > 1 || !(board.digits_of(self.cells) - self.pair).has_several()
    }

    fn far_lines(&self) -> HouseSet {
        HouseSet::of(self.far.house(HouseKind::Row)).with(self.far.house(HouseKind::Column))
    }

    /// Whether the digit fits only this rectangle in each of the houses.
    fn confines(&self, board: &Board, digit: Digit, houses: HouseSet) -> bool {
        houses.into_iter().all(|house| (board.places(digit) & house.cells()).within(self.cells))
    }
}

/// The other two corners.
#[inline]
fn sides(near: Cell, far: Cell) -> CellSet {
    let cross = |cell: Cell| cell.house(HouseKind::Row).cells() | cell.house(HouseKind::Column).cells();
    cross(near) & cross(far)
}

/// The kinds of rectangle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::technique) enum RectangleKind {
    Unique,
    Hidden,
    Avoidable,
}

pub(super) struct Rectangles(pub RectangleKind);

impl Finder for Rectangles {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        let board = query.board;
        let shape = self.0;
        let technique = match shape {
            RectangleKind::Unique => Technique::UniqueRectangle,
            RectangleKind::Hidden => Technique::HiddenRectangle,
            RectangleKind::Avoidable => Technique::AvoidableRectangle,
        };
        Shortlist::run(Rules::Textbook, query, report, |list| {
            let examine = |rectangle: Rectangle| {
                if !rectangle.is_worth_a_look(board, shape) {
                    return GO_ON;
                }
                let trap = DeadlyPattern::of_pair(board, rectangle.cells, rectangle.pair);
                let max_bonus = list.max_bonus();
                let visit = &mut |step: &Deduction| {
                    let bonus = step.set_bonus();
                    list.offer(technique, bonus, Rank::of(bonus, step.escape.kind), &trap, step)
                };
                match shape {
                    RectangleKind::Avoidable => trap.lone_extra(visit),
                    RectangleKind::Hidden => crossing_lines(&trap, &rectangle, visit),
                    RectangleKind::Unique => numbered_types(&trap, &rectangle, max_bonus, visit),
                }
            };
            if shape == RectangleKind::Avoidable {
                each_partly_placed(board, examine)
            } else {
                each_empty(board, examine)
            }
        })
    }
}

/// Visits each empty rectangle from each of its bivalue corners.
fn each_empty(board: &Board, mut visit: impl FnMut(Rectangle) -> Flow) -> Flow {
    for near in board.bivalue() {
        let pair = board.digits(near);
        let [a, b] =
            [pair.first(), pair.last()].map(|digit| digit.map_or(CellSet::EMPTY, |d| board.places(d)));
        for far in FAR_CORNERS[near.index()] & (a | b) {
            let sides = sides(near, far);
            if a.has(far) && sides.within(b) || b.has(far) && sides.within(a) {
                visit(Rectangle::new(near, far, pair))?;
            }
        }
    }
    GO_ON
}

/// Visits each rectangle with placed corners and no given, from the first of the placed ones.
fn each_partly_placed(board: &Board, mut visit: impl FnMut(Rectangle) -> Flow) -> Flow {
    let placed = CandidateSet::from(board.filled().0.map(|cells| cells - board.givens()));
    let open = placed | *board.candidates();
    for a in Digit::all() {
        for near in placed[a] {
            for far in FAR_CORNERS[near.index()] & open[a] {
                let sides = sides(near, far);
                let filled = sides.with(near).with(far) - board.empty();
                if sides.meets(board.givens()) || filled.first() != Some(near) {
                    continue;
                }
                for b in DigitSet::ALL.without(a).filter(|&b| sides.within(open[b])) {
                    visit(Rectangle::new(near, far, DigitSet::of(a).with(b)))?;
                }
            }
        }
    }
    GO_ON
}

/// Types 1 to 6, from the first bivalue corner only.
fn numbered_types(trap: &DeadlyPattern, rectangle: &Rectangle, max_bonus: u16, visit: &mut Visit) -> Flow {
    let mut corners = rectangle.cells;
    if corners.find(|&cell| trap.board.digits(cell) == rectangle.pair) != Some(rectangle.near) {
        return GO_ON;
    }
    trap.lone_extra(visit)?;
    trap.conjugate_pair(visit)?;
    parallel_lines(trap, rectangle, visit)?;
    trap.sets(Rules::Textbook, max_bonus, visit)
}

/// Type 6: a digit confined in both rows, or both columns, would fill both escapes or neither.
fn parallel_lines(trap: &DeadlyPattern, rectangle: &Rectangle, visit: &mut Visit) -> Flow {
    let &Rectangle { near, far, pair, .. } = rectangle;
    if trap.escapes != sides(near, far) {
        return GO_ON;
    }
    let lines =
        [HouseKind::Row, HouseKind::Column].map(|kind| HouseSet::of(near.house(kind)).with(far.house(kind)));
    for digit in pair {
        if let Some(lines) = lines.into_iter().find(|&lines| rectangle.confines(trap.board, digit, lines)) {
            let escape = confining(Kind::ParallelLines, trap.escapes, digit, lines);
            trap.remove(escape.digits, trap.escapes, escape, visit)?;
        }
    }
    GO_ON
}

/// The hidden rectangle: one digit is confined in the far corner's lines, so the other cannot go there.
fn crossing_lines(trap: &DeadlyPattern, rectangle: &Rectangle, visit: &mut Visit) -> Flow {
    let &Rectangle { near, far, cells, pair } = rectangle;
    if !trap.escapes.has_several() {
        return GO_ON;
    }
    let lines = rectangle.far_lines();
    for digit in pair.filter(|&digit| rectangle.confines(trap.board, digit, lines)) {
        let escape = confining(Kind::CrossingLines, cells.without(near), digit, lines);
        trap.remove(pair.without(digit), CellSet::of(far), escape, visit)?;
    }
    GO_ON
}
