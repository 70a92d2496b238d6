//! Little killers: a diagonal adds up to the number outside it. Digits may repeat.

use super::prelude::*;

pub(super) const LITTLE_KILLER: Definition = Definition {
    name: "little-killer",
    f_puzzles: Form::Outside("littlekillersum"),
    shape: ClueShape::Diagonal,
    values: Values::Optional,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    clue.value().is_none_or(|total| filling.totals(&clue.cells, setting).contains(&total))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    if let Some(total) = clue.value() {
        relations.total(&clue.cells, total);
    }
}

fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    let mut marks = number_outside(clue, setting);
    marks.push(Mark::Pointer { at: Spot::before(&clue.cells), towards: Spot::of(clue.cells[0]) });
    marks
}
