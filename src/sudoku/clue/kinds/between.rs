//! Between lines: the inner digits lie strictly between the two ends.

use super::prelude::*;

pub(super) const BETWEEN: Definition = Definition {
    name: "between",
    f_puzzles: Form::Lines("betweenline"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| ringed(clue, Tint::Grey),
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    let ([first, last], inner) = clue.ends();
    filling.known(inner).all(|digit| filling.keeps(first, last, |a, b| a.min(b) < digit && digit < a.max(b)))
}

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    by_ends(clue, setting, relations, |_, _| true, |low, high, digit| low < digit && digit < high);
}

/// A filling for each two digits that the ends may hold. The rules are given the lower one first.
pub(super) fn by_ends(
    clue: &Clue,
    setting: &Setting,
    relations: &mut Relations,
    are_ends: impl Fn(i32, i32) -> bool,
    is_inner: impl Fn(i32, i32, i32) -> bool,
) {
    let mut fillings = Vec::new();
    for a in 1..=setting.largest() {
        for b in (1..=setting.largest()).filter(|&b| are_ends(a.min(b), a.max(b))) {
            let mut filling =
                vec![relations.those(|digit| is_inner(a.min(b), a.max(b), digit)); clue.cells.len()];
            filling[0] = relations.those(|digit| digit == a);
            filling[clue.cells.len() - 1] = relations.those(|digit| digit == b);
            fillings.push(filling);
        }
    }
    relations.fillings(&clue.cells, fillings);
}

/// A thin line with a ring at each end.
pub(super) fn ringed(clue: &Clue, tint: Tint) -> Vec<Mark> {
    let [first, last] = clue.ends().0.map(|end| Mark::Ring { cells: vec![end] });
    vec![Mark::Thread { cells: clue.cells.clone(), tint }, first, last]
}
