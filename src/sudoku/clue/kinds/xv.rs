//! X and V: two cells add up to 10 or to 5.

use super::prelude::*;

pub(super) const XV: Definition = Definition {
    name: "xv",
    f_puzzles: Form::Cells("xv"),
    shape: ClueShape::Edge,
    values: Values::Among(&[5, 10]),
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    clue.value().is_none_or(|total| filling.keeps(clue.cells[0], clue.cells[1], |a, b| a + b == total))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    if let Some(total) = clue.value() {
        relations.pair(clue.cells[0], clue.cells[1], |a, b| b == total - a);
        relations.total(&clue.cells, total);
    }
}

fn marks(clue: &Clue, _: &Setting) -> Vec<Mark> {
    let at = Spot::between(clue.cells[0], clue.cells[1]);
    Vec::from_iter(
        clue.value().map(|total| Mark::Text { at, text: if total == 5 { "V" } else { "X" }.into() }),
    )
}
