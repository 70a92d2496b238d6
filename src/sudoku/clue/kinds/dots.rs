//! Kropki dots: across a white one digits differ by the value, and across a black one they have it as their ratio.

use super::prelude::*;

pub(super) const WHITE: Definition = Definition {
    name: "white-dot",
    f_puzzles: Form::Cells("difference"),
    shape: ClueShape::Edge,
    values: Values::Usually(|_| 1),
    scope: own_cells,
    allows: |clue, _, filling| {
        filling.keeps(clue.cells[0], clue.cells[1], |a, b| Some((a - b).abs()) == clue.value())
    },
    relations: white,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| dot(clue, false, 1),
};

pub(super) const BLACK: Definition = Definition {
    name: "black-dot",
    f_puzzles: Form::Cells("ratio"),
    shape: ClueShape::Edge,
    values: Values::Usually(|_| 2),
    scope: own_cells,
    allows: |clue, _, filling| {
        filling.keeps(clue.cells[0], clue.cells[1], |a, b| is_ratio(a, b, clue.values[0]))
    },
    relations: black,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| dot(clue, true, 2),
};

pub(super) fn is_ratio(a: i32, b: i32, ratio: u16) -> bool {
    a.max(b) == a.min(b) * i32::from(ratio)
}

fn white(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let gap = i32::from(clue.values[0]);
    relations.pair(clue.cells[0], clue.cells[1], |a, b| a + gap == b || b + gap == a);
}

fn black(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let ratio = i32::from(clue.values[0]);
    relations.pair(clue.cells[0], clue.cells[1], |a, b| a * ratio == b || b * ratio == a);
}

fn dot(clue: &Clue, is_black: bool, usual: u16) -> Vec<Mark> {
    let text = if clue.values[0] == usual { String::new() } else { clue.values[0].to_string() };
    vec![Mark::Dot { at: Spot::between(clue.cells[0], clue.cells[1]), is_black, text }]
}
