//! Lockout lines: the ends differ by at least the value, and the inner digits lie outside their range.

use super::prelude::*;

pub(super) const LOCKOUT: Definition = Definition {
    name: "lockout",
    f_puzzles: Form::Lines("lockout"),
    shape: ClueShape::Line,
    values: Values::Usually(|size| size / 2),
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

fn allows(clue: &Clue, _: &Setting, filling: &Filling) -> bool {
    let ([first, last], inner) = clue.ends();
    filling.keeps(first, last, |a, b| {
        Some((a - b).abs()) >= clue.value()
            && filling.known(inner).all(|digit| !(a.min(b)..=a.max(b)).contains(&digit))
    })
}

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let gap = i32::from(clue.values[0]);
    let is_outside = |low, high, digit| digit < low || high < digit;
    super::between::by_ends(clue, setting, relations, |low, high| low + gap <= high, is_outside);
}

fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    let tint = Tint::PaleBlue;
    let mut marks = vec![Mark::Thread { cells: clue.cells.clone(), tint }];
    marks.extend(clue.ends().0.map(|end| Mark::Emblem { at: Spot::of(end), emblem: Emblem::Diamond, tint }));
    if usize::from(clue.values[0]) != setting.size / 2 {
        marks.push(Mark::Text {
            at: Spot::between(clue.cells[0], clue.cells[1]),
            text: clue.values[0].to_string(),
        });
    }
    marks
}
