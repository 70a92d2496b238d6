//! A step about clues, worked out anew on another board than it was found on.

use super::{alone, combinations};
use crate::grid::BitSet;
use crate::step::clue::{ClueChain, Clued};
use crate::step::{Evidence, Step, Technique};
use crate::sudoku::{Board, Candidate, Candidates, DigitSet, Geometry, Layout, Part};

/// What the evidence removes, if it reads one clue by itself.
pub(crate) fn read_again(board: &Board<Layout>, technique: Technique, clued: &Clued) -> Option<Candidates> {
    let is_alone = technique == Technique::of_kind(clued.clues.first()?.kind());
    is_alone.then(|| alone::removals(board, clued))
}

/// Whether the step's own reasoning gives its effect on this board.
pub(in crate::technique) fn holds(board: &Board<Layout>, step: &Step) -> bool {
    let lost = step.effect.losses(board);
    let no_way_uses = |part: &Part| {
        let digits = part.digits(board);
        let left = lost - part.losses(board, &part.narrowed(&digits));
        left.is_empty() || (left - part.losses(board, &part.used(&digits))).is_empty()
    };
    match (&step.evidence, step.technique) {
        (Evidence::ClueSum(sum), _) => no_way_uses(&sum.part(board)),
        (Evidence::ClueChain(chain), _) => lost.iter().all(|assumed| is_refuted(board, chain, assumed)),
        (Evidence::Clued(clued), Technique::ClueCombinations) => clued.part(board).is_some_and(no_way_uses),
        (Evidence::Clued(clued), Technique::ClueDigit) => {
            step.effect.conclusions().iter().all(|Candidate { cell, digit }| {
                let cells = if step.placement().is_some() { BitSet::of(cell) } else { board.peers(cell) };
                clued
                    .part(board)
                    .is_some_and(|part| combinations::is_needed(board, part, digit, cells, &mut Vec::new()))
            })
        }
        (Evidence::Clued(clued), Technique::ClueSubset) => {
            board.digits_of(clued.cells).len() == clued.cells.len()
        }
        (Evidence::Clued(clued), Technique::CrowdedPartners) => lost.iter().all(|centre| {
            let left = clued.cells.map(|cell| board.parts().left_by(board, centre, cell));
            left.fold(DigitSet::EMPTY, |all, digits| all | digits).len() < clued.cells.len()
        }),
        (Evidence::Clued(clued), _) => (lost - alone::removals(board, clued)).is_empty(),
        _ => false,
    }
}

fn is_refuted(board: &Board<Layout>, chain: &ClueChain, assumed: Candidate) -> bool {
    // A clue that the chain does not cite is no help to its reader.
    let excluded = |cause| {
        let is_told = |&other: &Candidate| {
            let clue = board.parts().forbidding(board, cause, other);
            clue.is_none_or(|clue| chain.clues.contains(&board.clues()[clue]))
        };
        Candidates::from_iter(board.parts().excluded_by(board, cause).iter().filter(is_told))
    };
    let Some((&last, earlier)) = chain.truths.split_last() else { return false };
    let mut cause = assumed;
    for &truth in earlier {
        let [only] = Vec::from_iter((board.options(truth) - excluded(cause)).iter())[..] else {
            return false;
        };
        cause = only;
    }
    (board.options(last) - excluded(cause) - excluded(assumed)).is_empty()
}
