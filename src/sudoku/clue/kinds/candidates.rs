//! Given candidates: the cell holds one of the listed digits.

use super::prelude::*;

pub(super) const CANDIDATES: Definition = Definition {
    name: "candidates",
    f_puzzles: Form::InCell("givenPencilMarks"),
    shape: ClueShape::Cell,
    values: Values::DigitSet,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).all(|digit| is_listed(clue, digit)),
    relations: |clue, _, relations| relations.digits(clue.cells[0], |digit| is_listed(clue, digit)),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, setting| vec![Mark::Note { cell: clue.cells[0], text: setting.written(&clue.values) }],
};

fn is_listed(clue: &Clue, digit: i32) -> bool {
    clue.values.contains(&(digit as u16))
}
