//! The fewest givens to add or take away that bring a puzzle to a grade.

use std::collections::HashSet;

use super::Edit;
use crate::grade::Grade;
use crate::monitor::Monitor;
use crate::pipeline::{Ending, Pipeline, Solver};
use crate::sort::Sort;
use crate::step::{Level, Rating};
use crate::sudoku::{Candidates, Failure, Puzzle};

/// How many of the nearest puzzles are edited further: all on a classic grid after one edit, then a few.
const FIRST_BEAM: usize = 81;
const BEAM: usize = 10;
/// How many puzzles are tried. A variant's grade takes far longer.
const CLASSIC_TRIES: usize = 30_000;
const VARIANT_TRIES: usize = 1_000;
/// An extreme puzzle's grade counts as so many tries.
const EXTREME_COST: usize = 100;

/// The grades that will do.
pub(crate) struct Aim {
    /// Any, if there is none.
    pub levels: Vec<Level>,
    pub least: Rating,
    pub most: Rating,
}

pub(crate) struct Regraded {
    pub edit: Edit,
    pub grade: Grade,
}

impl Aim {
    fn is_met(&self, grade: &Grade) -> bool {
        grade.ending == Ending::Solved
            && (self.least..=self.most).contains(&grade.rating)
            && (self.levels.is_empty() || self.levels.contains(&grade.level))
    }

    /// The pipeline without the slow techniques that only too hard a puzzle needs.
    fn useful_part(&self, pipeline: &Pipeline) -> Pipeline {
        let allows_extreme = self.levels.is_empty() || self.levels.contains(&Level::Extreme);
        let mut pipeline = pipeline.clone();
        pipeline
            .entries
            .retain(|entry| entry.level < Level::Extreme || allows_extreme && entry.rating <= self.most);
        pipeline
    }

    /// Lower is nearer. A puzzle that is too hard comes first, since a given more soon eases it. Of two
    /// with one rating, the one with more steps is the harder.
    fn distance(&self, grade: &Grade) -> (bool, i32, i32) {
        if grade.ending != Ending::Solved {
            return (false, Rating::MAX.0.into(), grade.empty_cells as i32);
        }
        let rating = i32::from(grade.rating.0);
        let steps = grade.step_count as i32;
        let is_too_easy =
            grade.rating < self.least || self.levels.iter().min().is_some_and(|&level| grade.level < level);
        if is_too_easy { (true, -rating, -steps) } else { (false, rating, steps) }
    }

    /// The smallest edit that a search by size finds. The puzzle keeps its one solution.
    pub fn reach(
        &self,
        puzzle: &Puzzle,
        solution: Candidates,
        pipeline: &Pipeline,
        monitor: &Monitor,
    ) -> Result<Option<Regraded>, Failure> {
        let mut solver = Solver::new(&self.useful_part(pipeline)).with_monitor(monitor.clone());
        let givens = puzzle.position().filled;
        let is_classic = puzzle.rules().is_none();
        let mut tries = if is_classic { CLASSIC_TRIES } else { VARIANT_TRIES };
        let mut met = HashSet::from([givens.cells()]);
        let mut layer = vec![givens];
        for size in 0.. {
            let mut missed = Vec::new();
            for filled in layer {
                if tries == 0 {
                    return Ok(None);
                }
                tries -= 1;
                let edit = Edit { remove: givens - filled, add: filled - givens };
                let edited = edit.applied_to(puzzle);
                solver.report(&edited.position().board()?)?;
                let grade = match solver.grade(&edited) {
                    Err(Failure::MultipleSolutions(_) | Failure::Limit) => continue,
                    grade => grade?,
                };
                if self.is_met(&grade) {
                    return Ok(Some(Regraded { edit, grade }));
                }
                if grade.level == Level::Extreme {
                    tries = tries.saturating_sub(EXTREME_COST);
                }
                missed.push((self.distance(&grade), filled));
            }
            missed.order_by_key(|&(distance, _)| distance);
            missed.truncate(if size == 1 && is_classic { FIRST_BEAM } else { BEAM });
            layer = missed.iter().flat_map(|&(_, filled)| neighbours(filled, solution)).collect();
            layer.retain(|filled| met.insert(filled.cells()));
            if layer.is_empty() {
                break;
            }
        }
        Ok(None)
    }
}

/// The givens with one more or one fewer.
fn neighbours(filled: Candidates, solution: Candidates) -> impl Iterator<Item = Candidates> {
    solution.iter().map(move |candidate| {
        let one = Candidates::from_iter([candidate]);
        if filled.has(candidate) { filled - one } else { filled | one }
    })
}
