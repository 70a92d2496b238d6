//! Negative constraints: what a dot or a letter would say is false of every edge without one.

use super::prelude::*;

pub(super) const NONCONSECUTIVE: Definition = negative("nonconsecutive", Form::Flag("nonconsecutive"));
pub(super) const RATIO: Definition = negative("negative-ratio", Form::Negative("ratio"));
pub(super) const XV: Definition = negative("negative-xv", Form::Negative("xv"));

const fn negative(name: &'static str, f_puzzles: Form) -> Definition {
    Definition {
        name,
        f_puzzles,
        shape: ClueShape::Grid,
        values: Values::None,
        scope: |_, setting| Cell::of_grid(setting.size).collect(),
        allows,
        relations,
        turned: with_its_cells,
        survives_relabelling: |_| false,
        marks: |_, _| Vec::new(),
    }
}

/// Which two digits an unmarked edge may not join.
fn forbidden(clue: &Clue, setting: &Setting) -> impl Fn(i32, i32) -> bool + use<> {
    let kind = clue.kind;
    let mut ratios = Vec::from_iter(setting.of_kind(ClueKind::BlackDot).map(|dot| dot.values[0]));
    if ratios.is_empty() {
        ratios.push(2);
    }
    move |a, b| match kind {
        ClueKind::Nonconsecutive => (a - b).abs() == 1,
        ClueKind::NegativeRatio => ratios.iter().any(|&ratio| super::dots::is_ratio(a, b, ratio)),
        _ => a + b == 5 || a + b == 10,
    }
}

/// A dot of either colour lifts both rules about dots.
fn is_marked(clue: &Clue, setting: &Setting, edge: [Cell; 2]) -> bool {
    let lifting: &[ClueKind] = match clue.kind {
        ClueKind::NegativeXv => &[ClueKind::Xv],
        _ => &[ClueKind::WhiteDot, ClueKind::BlackDot],
    };
    setting
        .clues
        .iter()
        .any(|other| lifting.contains(&other.kind) && other.cells == edge && other.value().is_some())
}

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    let is_forbidden = forbidden(clue, setting);
    setting
        .edges()
        .all(|[a, b]| filling.keeps(a, b, |a, b| !is_forbidden(a, b)) || is_marked(clue, setting, [a, b]))
}

fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let is_forbidden = forbidden(clue, setting);
    for [a, b] in setting.edges().filter(|&edge| !is_marked(clue, setting, edge)) {
        relations.pair(a, b, |a, b| !is_forbidden(a, b));
    }
}
