//! Zippers: cells equally far from the centre have one total, which a central cell holds.

use super::prelude::*;

pub(super) const ZIPPER: Definition = Definition {
    name: "zipper",
    f_puzzles: Form::Lines("zipperline"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, setting, filling| filling.can_be_equal(&teeth(clue), setting),
    relations: |clue, _, relations| relations.equal_totals(&teeth(clue)),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Lavender }],
};

/// The pairs from the ends inwards, and any central cell.
pub(super) fn teeth(clue: &Clue) -> Vec<Vec<Cell>> {
    let cells = &clue.cells;
    let last = clue.cells.len() - 1;
    (0..=last / 2)
        .map(|at| if 2 * at == last { vec![cells[at]] } else { vec![cells[at], cells[last - at]] })
        .collect()
}
