//! Finds a puzzle that meets rare conditions, by small changes that never lead away from them.
//!
//! A walk keeps a pool of its near misses, and goes back to the next best when the best leads nowhere.
//! It starts from a grid of its own and ends at its first find, so the finds are unrelated. Going on
//! from a find would give puzzles that share most of their givens.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};

use super::Grader;
use super::aim::Aim;
use super::draw::{DraftGrid, Drawer};
use crate::monitor::{Monitor, Progress};
use crate::pipeline::{Ending, Entry, Pipeline, Solver};
use crate::record::{Item, Record};
use crate::sort::Sort;
use crate::step::Rating;
use crate::sudoku::{CandidateSet, CellSet, Puzzle};

/// A walk that has come no nearer in so many attempts gives way to a fresh one.
const PATIENCE: usize = 100;
/// Nearly every puzzle rated this high defeats the `classic` pipeline.
const BEYOND_CLASSIC: Rating = Rating(86);
/// Nearly every puzzle rated this high defeats it with the help of chains and almost locked sets too.
const BEYOND_TRIALS: Rating = Rating(90);
/// The highest rating in the `classic` pipeline.
const CLASSIC_TRIAL: Rating = Rating(40);
/// A trial that succeeds makes a puzzle about as much easier as so many filled cells.
const TRIAL_EASE: usize = 5;

/// How far a draft is from the conditions. Each stage is looked at only once the later ones are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Time(usize),
    Grade(usize),
    /// Trials finish it, so it is too easy.
    Ease(usize),
    Misfit(usize),
}

const FURTHEST: Distance = Distance::Misfit(usize::MAX);

struct NearMiss {
    draft: DraftGrid,
    distance: Distance,
    /// The givens that no attempt has yet swapped for others.
    untried: CellSet,
}

/// One thread's means of walking.
pub(super) struct Walker<'a> {
    aim: &'a Aim,
    grader: Grader,
    /// What rules a draft out in far less time than the grader would.
    screen: Screen,
    monitor: &'a Monitor,
}

enum Screen {
    /// The aim's own pipeline, without what is too hard.
    Probe(Solver),
    /// For the hardest puzzles, on which the probe is as slow as the grader.
    Trials(Solver),
}

/// What one walk has met.
struct Walk<'a> {
    drawer: Drawer<'a>,
    item: &'a dyn Fn(Puzzle) -> Item,
    /// The nearest is last.
    pool: Vec<NearMiss>,
    seen: HashSet<CandidateSet>,
    /// Many drafts stall in the same position, and so are as hard as one another.
    stalls: HashMap<CandidateSet, Distance>,
}

impl<'a> Walker<'a> {
    pub fn new(aim: &'a Aim, grader: Grader, monitor: &'a Monitor) -> Self {
        let screen = if aim.floor >= BEYOND_CLASSIC {
            Screen::Trials(Solver::new(&trials_first(aim)).with_monitor(monitor.clone()))
        } else {
            Screen::Probe(Solver::new(&aim.probe).with_max_rating(aim.ceiling).with_monitor(monitor.clone()))
        };
        Self { aim, grader, screen, monitor }
    }

    /// The record of a puzzle that the grader admits, or else the number of attempts made.
    pub fn walk(
        &mut self,
        mut drawer: Drawer,
        most_attempts: u64,
        item: &dyn Fn(Puzzle) -> Item,
    ) -> Result<Record, u64> {
        let mut drafts = vec![drawer.fresh()];
        let mut walk = Walk { drawer, item, pool: Vec::new(), seen: HashSet::new(), stalls: HashMap::new() };
        let mut least = FURTHEST;
        let mut attempts = 0;
        let mut idle = 0;
        loop {
            attempts += 1;
            idle += 1;
            if let Break(found) = self.add_to_pool(&mut walk, drafts) {
                return Ok(*found);
            }
            let Some(nearest) = walk.pool.last_mut() else { return Err(attempts) };
            if nearest.distance < least {
                least = nearest.distance;
                idle = 0;
            }
            // The cheaper an attempt, or the longer the way here, the more of them are worth making.
            let patience = match least {
                Distance::Misfit(_) => 40 * PATIENCE,
                _ if walk.drawer.has_mask() => 8 * PATIENCE,
                _ => PATIENCE,
            };
            let progress = Progress::Solving { empty_cells: (CellSet::ALL - nearest.draft.clues).len() };
            if attempts >= most_attempts || idle >= patience || self.monitor.report(progress).is_break() {
                return Err(attempts);
            }
            // A swap keeps the count of givens, and under a mask there is hardly any.
            drafts = if walk.drawer.has_mask() || matches!(nearest.distance, Distance::Misfit(_)) {
                let rough = walk.drawer.neighbour(&nearest.draft);
                vec![walk.drawer.thinned(rough)]
            } else {
                let orbit = walk.drawer.orbit_among(nearest.untried);
                nearest.untried -= orbit;
                walk.drawer.swaps(&nearest.draft, orbit)
            };
        }
    }

    /// Keeps the new drafts that are no further off than the one they came from, or breaks with a find.
    fn add_to_pool(&mut self, walk: &mut Walk, drafts: Vec<DraftGrid>) -> ControlFlow<Box<Record>> {
        let bound = walk.pool.last().map_or(FURTHEST, |nearest| nearest.distance);
        walk.pool.pop_if(|nearest| nearest.untried.is_empty());
        let mut kept = Vec::new();
        for mut draft in drafts {
            if walk.seen.insert(draft.givens()) {
                let distance = self.judge(walk, &mut draft, bound)?;
                kept.extend((distance <= bound).then_some(NearMiss {
                    draft,
                    distance,
                    untried: draft.clues,
                }));
            }
        }
        kept.order_by_key(|miss| Reverse(miss.distance));
        walk.pool.append(&mut kept);
        Continue(())
    }

    /// A draft's distance, which beyond the bound need not be exact. One that is graded is thinned first.
    fn judge(
        &mut self,
        walk: &mut Walk,
        draft: &mut DraftGrid,
        bound: Distance,
    ) -> ControlFlow<Box<Record>, Distance> {
        let misfit = walk.drawer.misfit(draft);
        if misfit > 0 {
            return Continue(Distance::Misfit(misfit));
        }
        let trials = match &mut self.screen {
            Screen::Trials(trials) => trials,
            Screen::Probe(probe) => {
                return match self.aim.distance(probe, &draft.puzzle()) {
                    Ok(0) => self.grade(walk, draft),
                    distance => Continue(distance.map_or(FURTHEST, Distance::Grade)),
                };
            }
        };
        let solution = draft.solution;
        let stall = draft.board().stall(&solution);
        let position = stall.allowed();
        if let Some(&known) = walk.stalls.get(&position) {
            return Continue(known);
        }
        let ease = ease(stall.empty(), stall.trials(), bound);
        if matches!(bound, Distance::Ease(_)) && ease > bound {
            return Continue(ease);
        }
        let distance = if stall.yields_to_trials() {
            ease
        } else {
            match trials.grade(&draft.puzzle()).ok().filter(|grade| grade.ending == Ending::Solved) {
                Some(grade) if grade.rating <= CLASSIC_TRIAL => ease,
                // Trials needed help, so it is a near miss, though not worth a grade.
                Some(_) => Distance::Grade(usize::MAX),
                None => self.grade(walk, draft)?,
            }
        };
        walk.stalls.insert(position, distance);
        Continue(distance)
    }

    fn grade(&mut self, walk: &mut Walk, draft: &mut DraftGrid) -> ControlFlow<Box<Record>, Distance> {
        *draft = walk.drawer.thinned(*draft);
        let item = (walk.item)(draft.puzzle());
        let record = self.grader.grade_nth(&item, item.line);
        if self.grader.admits(&record) {
            return Break(Box::new(record));
        }
        Continue(match (record.estimate, record.solved()) {
            (Some(estimate), _) => Distance::Time(self.aim.delay(estimate.minutes)),
            (None, Some(grade)) => Distance::Grade(self.aim.shortfall(grade).max(1)),
            (None, None) => Distance::Grade(usize::MAX),
        })
    }
}

/// The `classic` pipeline, and after it whatever else must fail on a puzzle of the aim. Trying trials
/// first finishes a puzzle far sooner than taking the easiest step does.
fn trials_first(aim: &Aim) -> Pipeline {
    let mut pipeline = Pipeline::classic();
    if aim.floor >= BEYOND_TRIALS {
        let is_helper = |entry: &&Entry| {
            entry.rating < BEYOND_CLASSIC && !entry.last_resort && !pipeline.uses(entry.technique)
        };
        let helpers = Vec::from_iter(aim.probe.entries.iter().filter(is_helper).cloned());
        pipeline.entries.extend(helpers);
    }
    pipeline
}

/// A puzzle is the harder, the sooner it stalls and the fewer trials then succeed. They are counted only
/// until they put it past the bound.
fn ease(empty: CellSet, trials: impl Iterator, bound: Distance) -> Distance {
    if empty.is_empty() {
        return Distance::Ease(usize::MAX);
    }
    let filled = (CellSet::ALL - empty).len();
    let most = match bound {
        Distance::Ease(bound) => bound.checked_sub(filled).map_or(0, |spare| spare / TRIAL_EASE + 1),
        _ => usize::MAX,
    };
    Distance::Ease(filled + TRIAL_EASE * trials.take(most).count())
}

#[cfg(test)]
mod tests {
    use crate::collection::{Batch, Generator, Grader};
    use crate::sudoku::{Board, CandidateSet, CellSet, solve_uniquely};

    #[test]
    fn extreme_finds_are_minimal_unrelated_and_the_same_on_any_number_of_threads() {
        let conditions = serde_json::from_str(r#"{"level": "extreme"}"#).unwrap();
        let generator = Generator::new(Grader::default().with_conditions(conditions).unwrap(), 1);
        let givens = |jobs: usize| {
            let records = generator.generate(3, &Batch::default().with_jobs(jobs)).unwrap();
            assert!(records.iter().all(|record| record.level() == Some("extreme")));
            Vec::from_iter(records.iter().map(|record| record.input().unwrap().filled()))
        };
        let made = givens(1);
        assert_eq!(made, givens(2));
        for (index, &puzzle) in made.iter().enumerate() {
            assert!(made[..index].iter().all(|&other| (puzzle & other).len() <= 6));
            for cell in puzzle.cells() {
                let fewer = puzzle - CandidateSet::from([CellSet::of(cell); 9]);
                assert!(solve_uniquely(&Board::new(fewer, fewer.cells()).unwrap()).is_err());
            }
        }
    }
}
