//! Odd and even cells.

use super::prelude::*;

pub(super) const ODD: Definition = Definition {
    name: "odd",
    f_puzzles: Form::EachCell("odd"),
    shape: ClueShape::Cell,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).all(|digit| digit % 2 == 1),
    relations: |clue, _, relations| relations.digits(clue.cells[0], |digit| digit % 2 == 1),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| grey(clue, Emblem::Disc),
};

pub(super) const EVEN: Definition = Definition {
    name: "even",
    f_puzzles: Form::EachCell("even"),
    shape: ClueShape::Cell,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).all(|digit| digit % 2 == 0),
    relations: |clue, _, relations| relations.digits(clue.cells[0], |digit| digit % 2 == 0),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| grey(clue, Emblem::Square),
};

fn grey(clue: &Clue, emblem: Emblem) -> Vec<Mark> {
    vec![Mark::Emblem { at: Spot::of(clue.cells[0]), emblem, tint: Tint::Grey }]
}
