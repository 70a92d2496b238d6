//! Searches for the splits that make the shortest proof.
//!
//! At level 0 the search takes the look-ahead's first choice everywhere. At each higher level it
//! finishes the proof from each of the first few choices at the level below, takes the best, and
//! goes on from there in the same way.

use std::collections::HashMap;
use std::rc::Rc;

use super::TRACE_WORK;
use super::grid::{Grid, Subsets};
use super::lookahead::{Split, splits};
use super::plan::{Fork, Plan};
use super::tables::{Id, TruthId, candidate};
use super::trail::{End, LINE, Lines, Trail};
use crate::sudoku::{Candidates, Classic};
use crate::technique::Scannable;

/// The words with which a step opens and closes.
const STEP: u32 = 25;
/// The words with which a step sets out its premise.
const PREFACE: u32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub level: u8,
    /// How many choices are compared.
    pub width: usize,
}

impl Effort {
    pub const GREEDY: Self = Self { level: 0, width: 1 };
}

/// A way to refute a case.
pub(super) struct Refutation {
    pub plan: Plan,
    /// Its own words, and the earlier lines that it needs.
    pub words: u32,
    needs: Lines,
}

/// A way to finish a position: the refutations, each followed by the basic techniques.
pub(super) struct Completion {
    pub plans: Vec<Plan>,
    pub words: u32,
}

/// The splits of a case, each with a plan for every option.
struct Cases {
    plans: Vec<Plan>,
    truth: TruthId,
    words: u32,
    needs: Lines,
}

type Splits = Rc<[Split]>;

pub(super) struct ProofSearch<G: Scannable = Classic> {
    /// Options tried so far. Past the limit, no more choices are compared.
    pub work: u64,
    limit: u64,
    /// The look-ahead of each position, by its candidates and its count of rules.
    known: HashMap<(Candidates<G::Cells>, usize), Splits>,
}

impl<G: Scannable> ProofSearch<G> {
    pub fn new(limit: u64) -> Self {
        Self { work: 0, limit, known: HashMap::new() }
    }

    /// The best choices, among which those that need a further split only if `may_nest`.
    fn choices(
        &mut self,
        grid: &Grid<G>,
        trail: &mut Trail,
        solution: &Candidates<G::Cells>,
        may_nest: bool,
    ) -> Vec<TruthId> {
        let splits = self.known.entry((grid.live, grid.rules.len())).or_insert_with(|| {
            let (splits, work) = splits(grid, trail, solution);
            self.work += work;
            splits.into()
        });
        splits.iter().filter(|split| may_nest || !split.nests).map(|split| split.truth).collect()
    }

    /// The best of the choices, if it takes fewer words than the bound. `attempt` gives a result only
    /// under the bound that it is given, and gives its words with it.
    fn best<T>(
        &mut self,
        choices: &[TruthId],
        effort: Effort,
        bound: u32,
        mut attempt: impl FnMut(&mut Self, TruthId, Effort, u32) -> Option<(u32, T)>,
    ) -> Option<T> {
        let Some(level) = effort.level.checked_sub(1).filter(|_| self.work < self.limit) else {
            return attempt(self, *choices.first()?, Effort::GREEDY, bound).map(|(_, result)| result);
        };
        // The level below overstates the words, so what it finds a little too long may yet do.
        let (mut best, mut to_beat) = (None, bound.saturating_add(bound / 3));
        for &truth in choices.iter().take(effort.width) {
            if let Some((words, result)) = attempt(self, truth, Effort { level, ..effort }, to_beat) {
                (best, to_beat) = (Some((truth, result)), words);
            }
            if self.work >= self.limit {
                break;
            }
        }
        let (truth, rough) = best?;
        let fine = attempt(self, truth, effort, to_beat.min(bound));
        fine.map(|(_, result)| result).or((to_beat < bound).then_some(rough))
    }

    /// Refutes an option with splits nested at most `depth` deep, in fewer words than the bound.
    pub fn refute(
        &mut self,
        grid: &Grid<G>,
        trail: &mut Trail,
        option: Id,
        depth: u8,
        effort: Effort,
        bound: u32,
    ) -> Option<Refutation> {
        let (mut grid, first) = (grid.clone(), trail.len());
        self.work += TRACE_WORK;
        let ending = match trail.enter(&mut grid, option, &[]) {
            Some(end) => Some((None, LINE, trail.needs(&grid, end, None))),
            None if depth == 0 => None,
            None => {
                let choices = self.choices(&grid, trail, &Candidates::EMPTY, depth > 1);
                let cases = self.best(&choices, effort, bound, |search, truth, effort, bound| {
                    let cases = search.refute_all(&grid, trail, truth, depth - 1, effort, bound)?;
                    Some((cases.words + trail.words(cases.needs), cases))
                });
                cases.map(|cases| (Some((Fork::Truth(cases.truth), cases.plans)), cases.words, cases.needs))
            }
        };
        let (own, needs) = trail.leave(first, ending.as_ref().map_or(0, |ending| ending.2));
        let (split, words, _) = ending?;
        let plan = Plan { assumed: option, shunned: Vec::new(), split };
        (words + own + trail.words(needs) < bound).then_some(Refutation { plan, words: words + own, needs })
    }

    fn refute_all(
        &mut self,
        grid: &Grid<G>,
        trail: &mut Trail,
        truth: TruthId,
        depth: u8,
        effort: Effort,
        bound: u32,
    ) -> Option<Cases> {
        let mut cases =
            Cases { plans: Vec::new(), truth, words: 0, needs: trail.needs(grid, End::Truth(truth), None) };
        for (option, after) in grid.options(truth).zip((0..grid.count(truth) as u32).rev()) {
            // A case that needs a split takes at least so many lines, and each later case three.
            let left = bound.checked_sub(cases.words + 3 * LINE * after).filter(|&left| left > 2 * LINE)?;
            let depth = if left > 7 * LINE { depth } else { 0 };
            let Refutation { plan, words, needs } = self.refute(grid, trail, option, depth, effort, left)?;
            cases.plans.push(plan);
            (cases.words, cases.needs) = (cases.words + words, cases.needs | needs);
        }
        (cases.words + trail.words(cases.needs) < bound).then_some(cases)
    }

    /// Finishes a settled position, by refuting all but the true option of one truth after another.
    /// A premise serves the first truth only, since it seldom outlasts a new digit.
    pub fn finish(
        &mut self,
        grid: &Grid<G>,
        solution: &Candidates<G::Cells>,
        depth: u8,
        effort: Effort,
        bound: u32,
    ) -> Option<Completion> {
        if grid.live.is_empty() {
            return Some(Completion { plans: Vec::new(), words: 0 });
        }
        let mut trail = Trail::new(grid, Subsets::Pairs);
        let choices = self.choices(grid, &mut trail, solution, depth > 0);
        let step = STEP + if grid.rules.is_empty() { 0 } else { PREFACE };
        self.best(&choices, effort, bound, |search, truth, effort, bound| {
            let (mut plans, mut words, mut next) = (Vec::new(), 0, grid.clone());
            for option in grid.options(truth) {
                if solution.has(candidate(option)) {
                    next.place(option, |_| {});
                    continue;
                }
                let left = bound.checked_sub(words + step)?;
                let refutation = search.refute(grid, &mut trail, option, depth, effort, left)?;
                words += step + refutation.words;
                plans.push(refutation.plan);
            }
            next.rules = Rc::default();
            next.settle().ok()?;
            let rest = search.finish(&next, solution, depth, effort, bound - words)?;
            plans.extend(rest.plans);
            Some((words + rest.words, Completion { plans, words: words + rest.words }))
        })
    }
}
