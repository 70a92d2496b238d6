//! Whispers: neighbours on the line differ by at least the value.

use super::prelude::*;

pub(super) const WHISPERS: Definition = Definition {
    name: "whispers",
    f_puzzles: Form::Lines("whispers"),
    shape: ClueShape::Line,
    values: Values::Usually(german),
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn german(size: usize) -> usize {
    size.div_ceil(2)
}

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    clue.cells
        .windows(2)
        .all(|pair| filling.keeps(pair[0], pair[1], |a, b| Some((a - b).abs()) >= clue.value()))
}

fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let gap = i32::from(clue.values[0]);
    clue.cells
        .windows(2)
        .for_each(|pair| relations.pair(pair[0], pair[1], |a, b| a + gap <= b || b + gap <= a));
}

/// Only the German and the Dutch gap have a colour, so any other is written on the line.
fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    let gap = usize::from(clue.values[0]);
    let is_dutch = gap + 1 == german(setting.size);
    let tint = if is_dutch { Tint::Orange } else { Tint::Green };
    let mut marks = vec![Mark::Line { cells: clue.cells.clone(), tint }];
    if !is_dutch && gap != german(setting.size) {
        marks.push(Mark::Text { at: Spot::between(clue.cells[0], clue.cells[1]), text: gap.to_string() });
    }
    marks
}
