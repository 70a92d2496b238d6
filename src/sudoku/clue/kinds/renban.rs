//! Renban lines: consecutive digits without repeats, in any order.

use super::prelude::*;

pub(super) const RENBAN: Definition = Definition {
    name: "renban",
    f_puzzles: Form::Lines("renban"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Purple }],
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    let length = clue.area().len() as i32;
    filling.all_keep(clue.area(), |a, b| a != b && (a - b).abs() < length)
}

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let length = clue.area().len() as i32;
    let run = |lowest: i32| relations.those(|digit| (lowest..lowest + length).contains(&digit));
    let runs = Vec::from_iter((1..=setting.largest() + 1 - length).map(run));
    relations.differ(clue.area());
    relations.fillings(&clue.cells, runs.into_iter().map(|run| vec![run; clue.cells.len()]));
}
