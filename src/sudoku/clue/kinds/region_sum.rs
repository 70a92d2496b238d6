//! Region-sum lines: the borders of regions cut the line into stretches with one total.

use super::prelude::*;

pub(super) const REGION_SUM: Definition = Definition {
    name: "region-sum",
    f_puzzles: Form::Lines("regionsumline"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, setting, filling| filling.can_be_equal(&stretches(clue, setting), setting),
    relations: |clue, setting, relations| relations.equal_totals(&stretches(clue, setting)),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Blue }],
};

/// A loop's first and last stretches are one.
pub(super) fn stretches(clue: &Clue, setting: &Setting) -> Vec<Vec<Cell>> {
    let cut = clue.cells.chunk_by(|&a, &b| setting.region(a) == setting.region(b));
    let mut stretches = Vec::from_iter(cut.map(<[Cell]>::to_vec));
    if clue.is_loop() && stretches.len() > 1 {
        let last = stretches.pop().unwrap_or_default();
        stretches[0].extend(&last[..last.len() - 1]);
    }
    stretches
}
