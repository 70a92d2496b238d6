//! Which earlier steps a step cites.

use crate::step::{Effect, Step};
use crate::sudoku::{Board, Candidates, Layout};
use crate::technique::still_follows;

/// The eliminations along a path so far.
#[derive(Default)]
pub(super) struct Removals<'a> {
    all: Candidates,
    /// Each with the index of its step.
    by_step: Vec<(usize, &'a Candidates)>,
}

impl<'a> Removals<'a> {
    pub fn add(&mut self, index: usize, step: &'a Step) {
        if let Effect::Remove(removals) = &step.effect {
            self.all |= *removals;
            self.by_step.push((index, removals));
        }
    }

    /// The indices of the steps that a later one fails without, with the eliminations that matter.
    pub fn cited_by(&self, step: &Step, board: &Board<Layout>) -> Vec<(usize, Candidates)> {
        if self.by_step.is_empty() {
            return Vec::new();
        }
        // Most steps touch no elimination, and this costs far less than finding what one needs.
        let touched = board.counted_by(&step.evidence.proof().truths()) & self.all;
        if touched.is_empty() {
            return Vec::new();
        }
        let need = step.needs(board);
        let used = self.by_step.iter().map(|&(index, removals)| (index, *removals & need));
        let fails_with =
            |restored: &Candidates| !restored.is_empty() && !still_follows(board, step, restored);
        let mut cited = Vec::from_iter(used.filter(|(_, used)| fails_with(used)));
        // Only a lone citation names its candidates.
        if let ([(_, used)], false) = (&mut cited[..], step.technique.is_single()) {
            let vital =
                Candidates::from_iter(used.iter().filter(|&one| fails_with(&Candidates::from_iter([one]))));
            if !vital.is_empty() {
                *used = vital;
            }
        }
        cited
    }
}
