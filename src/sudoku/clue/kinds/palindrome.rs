//! Palindromes: the line reads the same from both ends.

use super::prelude::*;

pub(super) const PALINDROME: Definition = Definition {
    name: "palindrome",
    f_puzzles: Form::Lines("palindrome"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| true,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Grey }],
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    clue.cells.iter().zip(clue.cells.iter().rev()).all(|(&a, &b)| filling.keeps(a, b, |a, b| a == b))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let partners = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
    partners.for_each(|(&a, &b)| relations.pair(a, b, |a, b| a == b));
}
