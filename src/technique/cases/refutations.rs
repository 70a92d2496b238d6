//! The shortest proofs that a given amount of work finds, for a write-up.

use super::grid::Subsets;
use super::plan::Plan;
use super::search::{Effort, ProofSearch};
use super::tables::{candidate, id};
use super::trail::Trail;
use super::{depth_for, grid_of, prove};
use crate::step::Proof;
use crate::step::argument::Argument;
use crate::step::premise::Premise;
use crate::sudoku::{Board, Candidate, CandidateSet};

/// Ever wider searches. Each takes a few times the work of the one before.
const EFFORTS: [Effort; 7] = [
    Effort::GREEDY,
    Effort { level: 1, width: 3 },
    Effort { level: 1, width: 8 },
    Effort { level: 2, width: 4 },
    Effort { level: 2, width: 8 },
    Effort { level: 3, width: 6 },
    Effort { level: 3, width: 12 },
];

/// What a search may do.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub max_bonus: u16,
    /// About how many options it may try.
    pub work: u64,
}

impl Limits {
    /// The result with the fewest words, of ever wider searches with splits nested at most so deep.
    fn widen<T>(
        self,
        mut attempt: impl FnMut(&mut ProofSearch, u8, Effort) -> Option<(u32, T)>,
    ) -> Option<T> {
        let (mut search, mut best) = (ProofSearch::new(self.work), None);
        for effort in EFFORTS {
            let found = attempt(&mut search, depth_for(self.max_bonus), effort);
            best = best.into_iter().chain(found).min_by_key(|(words, _)| *words);
            // A search that is cut short is little better than the one before it.
            if 3 * search.work >= self.work {
                break;
            }
        }
        best.map(|(_, result)| result)
    }
}

/// A short refutation of a candidate, if the search finds one.
pub(crate) fn refute(board: &Board, assumed: Candidate, limits: Limits) -> Option<Argument> {
    let grid = grid_of(board, None);
    let mut trail = Trail::new(&grid, Subsets::Pairs);
    let plan = limits.widen(|search, depth, effort| {
        let found = search.refute(&grid, &mut trail, id(assumed), depth, effort, u32::MAX)?;
        Some((found.words, found.plan))
    })?;
    prove(board, None, plan)
}

/// A way to finish a position: candidates to refute in turn, with the basic techniques after each.
pub(crate) struct Refutations {
    plans: Vec<Plan>,
    /// Roughly how many words the refutations take.
    pub words: u32,
}

impl Refutations {
    /// The shortest that the search finds, if it finds one. Only its first cell or house is settled with
    /// the help of the premise.
    pub fn find(
        board: &Board,
        solution: &CandidateSet,
        premise: Option<&Premise>,
        limits: Limits,
    ) -> Option<Self> {
        let mut grid = grid_of(board, None);
        grid.settle().ok()?;
        grid.rules = grid_of(board, premise).rules;
        limits.widen(|search, depth, effort| {
            let finish = search.finish(&grid, solution, depth, effort, u32::MAX)?;
            Some((finish.words, Self { plans: finish.plans, words: finish.words }))
        })
    }

    /// The refutation of the next candidate that is still on the board.
    pub fn next(&mut self, board: &Board, premise: Option<&Premise>) -> Option<Argument> {
        let at = self.plans.iter().position(|plan| board.has(candidate(plan.assumed)))?;
        let plan = self.plans.drain(..=at).next_back()?;
        let premises = [None].into_iter().chain(premise.map(Some));
        premises.filter_map(|premise| prove(board, premise, plan.clone())).min_by_key(Argument::size)
    }
}
