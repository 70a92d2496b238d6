//! Chooses steps for the reader: a beam search for the path that is least to read.

use std::collections::HashSet;

use super::basics::{Basics, Goal, is_basic, reading, total_reading};
use super::trim::trim;
use crate::grid::BitSet;
use crate::pipeline::{Entry, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Level, Rating, Step, Technique};
use crate::sudoku::{Board, Failure, Geometry};

/// How many partial routes are carried from one step to the next.
const BEAM_WIDTH: usize = 10;
/// The same where the steps are trials or forcing chains, whose proofs are slow to write out.
const NARROW_BEAM_WIDTH: usize = 2;
/// How many of the routes that finish with the same number of steps are written out and compared.
const FINALISTS: usize = 4;
/// The words that it is worth to be rid of one candidate.
const WORDS_A_CANDIDATE: usize = 6;
/// The least that a step beyond the basics costs to read.
const CHEAPEST_STEP: usize = 45;
/// A trial is eligible if it has at most so many facts more than the shortest one.
const TRIAL_SLACK: usize = 2;

/// Steps beyond the basics, and where they lead once the basics are spent.
#[derive(Clone)]
struct Route<G: Solvable> {
    state: State<G>,
    steps: Vec<Step>,
    reading: usize,
}

/// The candidates left. A cell with two counts for one, since most patterns are built from those.
fn work_left(board: &Board<impl Geometry>) -> usize {
    board.candidates().len() - board.bivalue().len()
}

/// The path to the goal that is least to read, with no step harder than those of the grading path.
pub(super) fn shortest<G: Solvable>(
    solver: &mut Solver,
    start: &State<G>,
    graded: Vec<Step>,
    goal: Goal,
) -> Result<Vec<Step>, Failure> {
    if graded.iter().all(|step| step.technique.is_single()) {
        return Ok(graded);
    }
    let ceiling = graded.iter().map(|step| step.rating).max().unwrap_or(Rating::MAX);
    let level = graded.iter().map(|step| step.level).max().unwrap_or(Level::Easy);
    let basics = Basics::new(solver.pipeline(), ceiling);
    let is_dear = level == Level::Extreme || graded.iter().any(|step| step.technique == Technique::Trial);
    let width = if is_dear { NARROW_BEAM_WIDTH } else { BEAM_WIDTH };
    let mut search = Search { solver, basics, start, goal, ceiling, level, width };
    let mut best = search.along(&graded)?;
    // Each of these can take seconds to find, so they are not searched for twice.
    let is_slow = |step: &Step| {
        matches!(
            step.technique,
            Technique::DynamicForcingChainPlus | Technique::NestedForcingChain | Technique::CaseAnalysis
        )
    };
    if !graded.iter().any(is_slow) {
        search.improve(&mut best)?;
    }
    Ok(best.unwrap_or_else(|| trim(&start.board, graded)))
}

struct Search<'a, G: Solvable> {
    solver: &'a mut Solver,
    basics: Basics,
    start: &'a State<G>,
    goal: Goal,
    ceiling: Rating,
    level: Level,
    width: usize,
}

impl<G: Solvable> Search<'_, G> {
    /// The grading path written out, if it takes each harder step only once the basics are spent.
    fn along(&mut self, graded: &[Step]) -> Result<Option<Vec<Step>>, Failure> {
        let (mut state, mut route) = (self.start.clone(), Vec::new());
        for step in graded {
            if !is_basic(step.technique) {
                let mut spent = state.clone();
                self.basics.exhaust(&mut spent)?;
                if spent.board != state.board {
                    return Ok(None);
                }
                route.push(step.clone());
            }
            step.effect.apply(&mut state.board);
        }
        self.basics.write_out(self.start, &route, self.goal)
    }

    fn improve(&mut self, best: &mut Option<Vec<Step>>) -> Result<(), Failure> {
        let mut first = Route { state: self.start.clone(), steps: Vec::new(), reading: 0 };
        self.basics.exhaust(&mut first.state)?;
        if self.is_finished(&first.state) && best.is_some() {
            return Ok(());
        }
        let mut beam = vec![first];
        while !beam.is_empty() {
            let (finished, mut open): (Vec<_>, Vec<_>) =
                beam.into_iter().partition(|route| self.is_finished(&route.state));
            for route in finished {
                let path = self.basics.write_out(self.start, &route.steps, self.goal)?;
                *best = best.take().into_iter().chain(path).min_by_key(|steps| total_reading(steps));
            }
            // Writing out may drop steps, but seldom enough to save a route that is dearer already.
            let bound = best.as_ref().map_or(usize::MAX, |steps| total_reading(steps));
            open.retain(|route| route.reading + CHEAPEST_STEP < bound);
            beam = self.extend(&open)?;
        }
        Ok(())
    }

    fn is_finished(&self, state: &State<G>) -> bool {
        self.goal.is_reached(&self.start.board, &state.board)
    }

    /// The routes with one more step: the cheapest that finish, and those that promise most.
    fn extend(&mut self, beam: &[Route<G>]) -> Result<Vec<Route<G>>, Failure> {
        let mut options = Vec::new();
        for route in beam {
            let (mut steps, mut effects) = (self.steps_from(&route.state)?, HashSet::new());
            steps.order_by_cached_key(reading);
            for step in steps.into_iter().filter(|step| effects.insert(step.effect.cast::<G::Cells>())) {
                let mut state = route.state.clone();
                step.effect.apply(&mut state.board);
                self.basics.exhaust(&mut state)?;
                let (reading, is_finished) = (route.reading + reading(&step), self.is_finished(&state));
                let ahead = if is_finished { 0 } else { WORDS_A_CANDIDATE * work_left(&state.board) };
                options.push((reading + ahead, reading, is_finished, route, step, state));
            }
        }
        options.order_by_key(|option| option.0);
        let mut room = [self.width, FINALISTS];
        let (mut seen, mut routes) = (HashSet::new(), Vec::new());
        for (_, reading, is_finished, route, step, state) in options {
            let room = &mut room[usize::from(is_finished)];
            if *room > 0 && (is_finished || seen.insert(*state.board.candidates())) {
                *room -= 1;
                routes.push(Route { state, steps: [&route.steps[..], &[step]].concat(), reading });
            }
        }
        Ok(routes)
    }

    /// The deductions beyond the basics, up to the ceiling. Of forcing chains only the best is sought.
    fn steps_from(&mut self, state: &State<G>) -> Result<Vec<Step>, Failure> {
        let (mut state, mut steps, level) =
            (state.clone(), Vec::<Step>::new(), self.level.min(Level::Expert));
        let is_listed = |entry: &Entry| !is_basic(entry.technique) && entry.level <= level;
        self.solver.each_step(&mut state, self.ceiling, is_listed, |_, choice, prove| {
            steps.push(choice.with(prove()))
        })?;
        if steps.is_empty() {
            steps.extend(self.solver.next_step(&mut state, self.ceiling)?);
        }
        let trial_size =
            |step: &Step| (step.technique == Technique::Trial).then(|| step.evidence.proof().size());
        if let Some(least) = steps.iter().filter_map(trial_size).min() {
            steps.retain(|step| trial_size(step).is_none_or(|size| size <= least + TRIAL_SLACK));
        }
        Ok(steps)
    }
}
