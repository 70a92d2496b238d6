//! Killer cages: different digits, with a total if one is given.

use super::prelude::*;

pub(super) const CAGE: Definition = Definition {
    name: "cage",
    f_puzzles: Form::Cells("killercage"),
    shape: ClueShape::Area,
    values: Values::Optional,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |clue| clue.values.is_empty(),
    marks: |clue, _| vec![Mark::Cage { cells: clue.area(), sum: clue.values.first().copied() }],
};

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    filling.all_keep(clue.area(), |a, b| a != b)
        && clue.value().is_none_or(|total| filling.totals(&clue.cells, setting).contains(&total))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    relations.differ(clue.area());
    if let Some(total) = clue.value() {
        relations.total(&clue.cells, total);
    }
}
