//! Aligned exclusion, case by case: each filling of the base that has a removed candidate fails.

use super::{Line, Scene, Telling};
use crate::explain::{Picture, Words, facts, notation};
use crate::step::Proof;
use crate::step::aligned::Aligned;
use crate::sudoku::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet};

/// A whole or partial filling of the base, and why it is impossible.
struct Case {
    /// The removed candidate comes first.
    filling: Vec<Candidate>,
    /// The excluder that it leaves with nothing, unless two of its own digits clash.
    emptied: Option<Cell>,
    /// The earlier cell that the last one clashes with.
    clash: Option<Cell>,
}

impl Case {
    fn told(&self, scene: &Scene) -> Words {
        let choices = &self.filling[1..];
        match (self.clash, choices) {
            (Some(clash), [Candidate { cell, digit }]) => {
                scene.say("aligned.clash", facts! { cell, digit, clash })
            }
            (Some(clash), [chosen, Candidate { cell, digit }]) => {
                scene.say("aligned.clash-after", facts! { chosen, cell, digit, clash })
            }
            _ => scene.say("aligned.emptied", facts! { choices, emptied = self.emptied }),
        }
    }
}

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let board = scene.board;
    let aligned = scene.proof::<Aligned>()?;
    let listed = |cells: CellSet| cells.map(|cell| (cell, board.digits(cell))).collect::<Vec<_>>();
    let (base, excluders) = (listed(aligned.base), listed(aligned.excluders));
    let mut lines = vec![Line::plain(scene.say("aligned.look", facts! { base, excluders }))];
    for removed in scene.effect.removals().iter() {
        let suppose = scene.say("aligned.suppose", facts! { cell = removed.cell, digit = removed.digit });
        lines.push(Line::plain(suppose));
        let cases = fewest_cases(board, aligned.excluders, &[removed], aligned.base.without(removed.cell))?;
        lines.extend(cases.iter().zip(1..).map(|(case, number)| Line::numbered(number, case.told(scene))));
    }
    lines.push(Line::plain(scene.say("aligned.conclude", facts! {})));

    let in_forum = |(cell, digits): &(Cell, DigitSet)| format!("({}){cell}", scene.symbols(*digits));
    let excluders = excluders.iter().map(in_forum).collect::<Vec<_>>().join(", ");
    let notation = format!("{} against {excluders}", notation::cells(aligned.base));
    let mut picture = Picture::of_truths(board, &aligned.truths());
    picture.contrast(picture.marked & CandidateSet::product(DigitSet::ALL, aligned.excluders));
    Some(Telling { lines, notation, picture })
}

/// The shortest list of cases that rules out every way of extending a filling over the other cells.
fn fewest_cases(
    board: &Board,
    excluders: CellSet,
    filling: &[Candidate],
    others: CellSet,
) -> Option<Vec<Case>> {
    let (last, earlier) = filling.split_last()?;
    let used: DigitSet = filling.iter().map(|candidate| candidate.digit).collect();
    let clash = earlier.iter().find(|candidate| candidate.excludes(*last)).map(|candidate| candidate.cell);
    let emptied = excluders.into_iter().find(|&excluder| board.digits(excluder).within(used));
    if clash.is_some() || emptied.is_some() {
        return Some(vec![Case { filling: filling.to_vec(), emptied, clash }]);
    }
    let by_cell = |cell: Cell| {
        let extended = board.digits(cell).map(|digit| [filling, &[Candidate { cell, digit }]].concat());
        let cases = extended.map(|filling| fewest_cases(board, excluders, &filling, others.without(cell)));
        Some(cases.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect::<Vec<_>>())
    };
    others.filter_map(by_cell).min_by_key(Vec::len)
}
