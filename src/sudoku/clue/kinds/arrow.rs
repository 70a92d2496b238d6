//! Arrows: the shaft adds up to the circle, or to a pill read as a decimal number. Each shaft is a clue.

use super::prelude::*;

// A turn that would leave a pill reading backwards is refused by the shape.
pub(super) const ARROW: Definition = Definition {
    name: "arrow",
    f_puzzles: Form::Arrows("arrow"),
    shape: ClueShape::Arrow,
    values: Values::None,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    let digits = clue.head.iter().map(|&cell| filling.totals(&[cell], setting));
    let [least, most] =
        digits.fold([0, 0], |[least, most], digit| [10 * least + digit.start(), 10 * most + digit.end()]);
    let shaft = filling.totals(&clue.cells, setting);
    least <= *shaft.end() && *shaft.start() <= most
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let head = clue.head.iter().rev().copied().zip([-1, -10, -100]);
    relations.sum(clue.cells.iter().map(|&cell| (cell, 1)).chain(head), 0);
}

fn marks(clue: &Clue, _: &Setting) -> Vec<Mark> {
    let first = clue.cells[0];
    let distance = |cell: &Cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column());
    let start = clue.head.iter().copied().min_by_key(distance);
    let cells = start.into_iter().chain(clue.cells.iter().copied()).collect();
    vec![Mark::Arrow { cells }, Mark::Ring { cells: clue.head.clone() }]
}
