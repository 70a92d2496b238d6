//! Nabner lines: no two digits anywhere on the line are equal or consecutive.

use super::prelude::*;

pub(super) const NABNER: Definition = Definition {
    name: "nabner",
    f_puzzles: Form::Lines("nabner"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.all_keep(clue.area(), |a, b| (a - b).abs() > 1),
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Yellow }],
};

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let cells = clue.area();
    let is_spaced = |set: &DigitSet| set.len() == cells.len() && set.0 & set.0 >> 1 == 0;
    let sets = (0..=DigitSet::up_to(setting.size).0).map(DigitSet).filter(is_spaced);
    relations.differ(cells);
    relations.fillings(&clue.cells, sets.map(|set| vec![set; clue.cells.len()]));
}
