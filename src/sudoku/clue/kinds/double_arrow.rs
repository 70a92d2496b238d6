//! Double arrows: the inner cells add up to the two ends together.

use super::prelude::*;

pub(super) const DOUBLE_ARROW: Definition = Definition {
    name: "double-arrow",
    f_puzzles: Form::Lines("doublearrow"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, setting, filling| filling.can_be_equal(&sides(clue), setting),
    relations: |clue, _, relations| relations.equal_totals(&sides(clue)),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| super::between::ringed(clue, Tint::Red),
};

pub(super) fn sides(clue: &Clue) -> [Vec<Cell>; 2] {
    let (ends, inner) = clue.ends();
    [ends.into(), inner.into()]
}
