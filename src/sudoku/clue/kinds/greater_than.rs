//! Greater-than signs: the first cell holds the larger digit.

use super::prelude::*;

pub(super) const GREATER_THAN: Definition = Definition {
    name: "greater-than",
    f_puzzles: Form::Absent,
    shape: ClueShape::DirectedEdge,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.keeps(clue.cells[0], clue.cells[1], |a, b| a > b),
    relations: |clue, _, relations| relations.pair(clue.cells[0], clue.cells[1], |a, b| b < a),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![chevron(clue.cells[0], clue.cells[1])],
};

pub(super) fn chevron(larger: Cell, smaller: Cell) -> Mark {
    Mark::Chevron { at: Spot::between(larger, smaller), towards: Spot::of(smaller) }
}
