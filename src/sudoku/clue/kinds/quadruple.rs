//! Quadruples: each listed digit is in the four cells, at least as often as it is listed.

use super::prelude::*;
use crate::sort::Sort;

pub(super) const QUADRUPLE: Definition = Definition {
    name: "quadruple",
    f_puzzles: Form::Cells("quadruple"),
    shape: ClueShape::Corner,
    values: Values::Digits(4),
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    let mut missing = clue.values.clone();
    for digit in filling.known(&clue.cells) {
        if let Some(at) = missing.iter().position(|&value| i32::from(value) == digit) {
            missing.remove(at);
        }
    }
    missing.len() + filling.known(&clue.cells).count() <= 4
}

/// A filling for each way to give the listed digits a cell each.
fn relations(clue: &Clue, _: &Setting, relations: &mut Relations) {
    let any = relations.those(|_| true);
    let mut fillings = vec![vec![any; 4]];
    for &value in &clue.values {
        let digit = relations.those(|digit| digit == i32::from(value));
        let mut longer = Vec::new();
        for filling in &fillings {
            for at in (0..4).filter(|&at| filling[at] == any) {
                let mut placed = filling.clone();
                placed[at] = digit;
                longer.push(placed);
            }
        }
        longer.order();
        longer.dedup();
        fillings = longer;
    }
    relations.fillings(&clue.cells, fillings);
}

fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    vec![Mark::Badge { at: Spot::between(clue.cells[0], clue.cells[3]), text: setting.written(&clue.values) }]
}
