//! Clones: each cell holds the digit of the cell at the same place in the head.

use super::prelude::*;

pub(super) const CLONE: Definition = Definition {
    name: "clone",
    f_puzzles: Form::Twins("clone"),
    shape: ClueShape::Twins,
    values: Values::None,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| true,
    marks: |clue, _| vec![Mark::Shade { cells: clue.area(), tint: Tint::Lavender }],
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    clue.head.iter().zip(&clue.cells).all(|(&a, &b)| filling.keeps(a, b, |a, b| a == b))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    clue.head.iter().zip(&clue.cells).for_each(|(&a, &b)| relations.pair(a, b, |a, b| a == b));
}
