//! The trials that a route may take. Their proofs are slow to shorten, so they are compared as drafts.

use super::basics::Basics;
use crate::pipeline::{Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Rating, Step, Technique};
use crate::sudoku::Failure;
use crate::technique::cases::Trials;

/// So many of the trials that fail soonest are drafted.
const DRAFTS: usize = 8;
/// A trial is eligible if it has at most so many facts more than the shortest one.
const SLACK: usize = 2;

/// The shortest trials that are open, as drafts.
pub(super) fn drafts<G: Solvable>(
    solver: &mut Solver,
    state: &mut State<G>,
    ceiling: Rating,
) -> Result<Vec<Step>, Failure> {
    let mut choices = solver.choices(state, ceiling, Technique::Trial)?;
    if choices.is_empty() {
        return Ok(Vec::new());
    }
    let mut trials = Trials::new(&state.board);
    choices.order_by_cached_key(|choice| trials.rounds(&choice.found.effect).unwrap_or(usize::MAX));
    choices.truncate(DRAFTS);
    let mut steps =
        Vec::from_iter(choices.iter().map(|choice| choice.with(trials.draft(&choice.found.effect))));
    let size = |step: &Step| step.evidence.proof().size();
    let least = steps.iter().map(size).min().unwrap_or(0);
    steps.retain(|step| size(step) <= least + SLACK);
    Ok(steps)
}

/// Gives each trial of a route its shortest proof.
pub(super) fn polish<G: Solvable>(
    basics: &mut Basics,
    start: &State<G>,
    route: &mut [Step],
) -> Result<(), Failure> {
    let mut state = start.clone();
    for step in route {
        basics.exhaust(&mut state)?;
        if step.technique == Technique::Trial {
            step.evidence = Trials::new(&state.board).proof(&step.effect);
        }
        step.effect.apply(&mut state.board);
    }
    Ok(())
}
