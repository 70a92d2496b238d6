//! Fortress cells: larger, or smaller, than each cell beside them that lacks the same mark.

use super::prelude::*;

pub(super) const MAXIMUM: Definition = Definition {
    name: "maximum",
    f_puzzles: Form::EachCell("maximum"),
    shape: ClueShape::Cell,
    values: Values::None,
    scope: |clue, setting| comparisons(clue, setting).flatten().chain(clue.area()).collect(),
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

pub(super) const MINIMUM: Definition = Definition {
    name: "minimum",
    f_puzzles: Form::EachCell("minimum"),
    shape: ClueShape::Cell,
    values: Values::None,
    scope: |clue, setting| comparisons(clue, setting).flatten().chain(clue.area()).collect(),
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks,
};

/// Pairs of cells, the larger first.
fn comparisons(clue: &Clue, setting: &Setting) -> impl Iterator<Item = [Cell; 2]> {
    let cell = clue.cells[0];
    let others =
        setting.beside(cell).filter(|&other| setting.of_kind(clue.kind).all(|mark| mark.cells != [other]));
    others.map(move |other| if clue.kind == ClueKind::Maximum { [cell, other] } else { [other, cell] })
}

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    comparisons(clue, setting).all(|[larger, smaller]| filling.keeps(larger, smaller, |a, b| a > b))
}

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    comparisons(clue, setting).for_each(|[larger, smaller]| relations.pair(smaller, larger, |a, b| a < b));
}

fn marks(clue: &Clue, setting: &Setting) -> Vec<Mark> {
    let mut marks = vec![Mark::Shade { cells: clue.area(), tint: Tint::Grey }];
    marks.extend(
        comparisons(clue, setting).map(|[larger, smaller]| super::greater_than::chevron(larger, smaller)),
    );
    marks
}
