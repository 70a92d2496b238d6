//! Odd and even cells.

use super::prelude::*;

pub(super) const ODD: Definition = Definition {
    name: "odd",
    f_puzzles: Form::EachCell("odd"),
    shape: Shape::Cell,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).all(|digit| digit % 2 == 1),
    relations: |clue, _, relations| relations.digits(clue.cells[0], |digit| digit % 2 == 1),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| grey(clue, Figure::Disc),
};

pub(super) const EVEN: Definition = Definition {
    name: "even",
    f_puzzles: Form::EachCell("even"),
    shape: Shape::Cell,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).all(|digit| digit % 2 == 0),
    relations: |clue, _, relations| relations.digits(clue.cells[0], |digit| digit % 2 == 0),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| grey(clue, Figure::Square),
};

fn grey(clue: &Clue, figure: Figure) -> Vec<Mark> {
    vec![Mark::Figure { at: Spot::of(clue.cells[0]), figure, tint: Tint::Grey }]
}
