//! Thermometers: digits rise from the bulb, or on a slow one never fall. Each branch is a clue.

use super::prelude::*;

pub(super) const THERMOMETER: Definition = Definition {
    name: "thermometer",
    f_puzzles: Form::Lines("thermometer"),
    shape: ClueShape::DirectedLine,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).is_sorted_by(|a, b| a < b),
    relations: rising,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, setting| marks(clue, setting, Tint::Grey),
};

pub(super) const SLOW: Definition = Definition {
    name: "slow-thermometer",
    f_puzzles: Form::Lines("slowthermometer"),
    shape: ClueShape::DirectedLine,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| filling.known(&clue.cells).is_sorted(),
    relations: never_falling,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, setting| marks(clue, setting, Tint::PaleBlue),
};

fn rising(clue: &Clue, _: &Setting, relations: &mut Relations) {
    clue.cells.windows(2).for_each(|pair| relations.pair(pair[0], pair[1], |a, b| a < b));
    relations.differ(clue.area());
}

fn never_falling(clue: &Clue, _: &Setting, relations: &mut Relations) {
    clue.cells.windows(2).for_each(|pair| relations.pair(pair[0], pair[1], |a, b| a <= b));
}

fn marks(clue: &Clue, setting: &Setting, tint: Tint) -> Vec<Mark> {
    let start = clue.cells[0];
    let mut marks = vec![Mark::Line { cells: clue.cells.clone(), tint }];
    let is_branch = setting.of_kind(clue.kind).any(|other| other.ends().1.contains(&start));
    if !is_branch {
        marks.push(Mark::Emblem { at: Spot::of(start), emblem: Emblem::Disc, tint });
    }
    marks
}
