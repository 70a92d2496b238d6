//! Chooses steps for the reader: a beam search for the path that costs least.

use std::collections::HashSet;

use super::basics::{Basics, Route, is_basic};
use super::goal::{Goal, reading};
use super::grading_path::GradingPath;
use super::trials;
use super::trim::trim;
use crate::grid::BitSet;
use crate::pipeline::{Entry, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Level, Rating, Step, Technique};
use crate::sudoku::{Board, Failure, Geometry};

/// How many partial routes are carried from one step to the next.
const BEAM_WIDTH: usize = 7;
/// The same where the steps are trials or forcing chains, whose proofs are slow to write out.
const NARROW_BEAM_WIDTH: usize = 2;
/// The same where the fewest steps are sought.
const WIDE_BEAM_WIDTH: usize = 24;
/// A route is dropped if it promises to cost this much more than the best of its length.
const BEAM_MARGIN: usize = 200;
/// How many of the routes that finish with the same number of steps are written out and compared.
const FINALISTS: usize = 12;
/// The words that it is worth to be rid of one candidate.
const WORDS_A_CANDIDATE: usize = 8;
/// About what it costs to read an intersection or a pair.
const BASIC_STEP: usize = 40;
/// The least that a step beyond the basics costs to read.
const CHEAPEST_STEP: usize = 45;
/// A variant's basics are slow and its routes long. After trying so many steps the search follows one
/// route, by the few that are least to read, and after the second number it gives up.
const VARIANT_TRIES: [usize; 2] = [1200, 2400];
/// The basics slow down with the pairs and sums of clues, so a try counts once more for each so many.
const PARTS_A_TRY: usize = 64;
const HURRIED_CHOICES: usize = 6;

/// The path to the goal that costs least, with no step harder than those of the grading path. There
/// is always one if the grading path has its steps.
pub(super) fn shortest<G: Solvable>(
    solver: &mut Solver,
    start: &State<G>,
    graded: &GradingPath,
    goal: Goal,
) -> Result<Option<Vec<Step>>, Failure> {
    let mut search = BeamSearch::new(solver, start, graded, goal);
    if let Some(steps) = &graded.steps {
        search.best = search.along(steps)?;
    }
    if !graded.is_slow {
        search.improve()?;
    }
    Ok(search.best.or_else(|| Some(trim(&start.board, graded.steps.clone()?, goal))))
}

/// The path with the fewest steps beyond the basics, whatever their rating: `known`, unless it finds a better.
pub(super) fn fewest<G: Solvable>(
    solver: &mut Solver,
    start: &State<G>,
    graded: &GradingPath,
    known: Vec<Step>,
) -> Result<Vec<Step>, Failure> {
    let mut search = BeamSearch::new(solver, start, graded, Goal::FewestSteps);
    search.best = Some(known);
    search.improve()?;
    Ok(search.best.unwrap_or_default())
}

struct BeamSearch<'a, G: Solvable> {
    solver: &'a mut Solver,
    basics: Basics,
    start: &'a State<G>,
    graded: &'a GradingPath,
    goal: Goal,
    best: Option<Vec<Step>>,
    /// How many steps have been tried, each with the basics that follow it.
    tried: usize,
}

/// A route of the beam with one more step.
struct Extension<'a, G: Solvable> {
    route: &'a Route<G>,
    step: Step,
    state: State<G>,
    /// The cost so far, and a guess at what is to come.
    promise: usize,
}

impl<'a, G: Solvable> BeamSearch<'a, G> {
    fn new(solver: &'a mut Solver, start: &'a State<G>, graded: &'a GradingPath, goal: Goal) -> Self {
        let basics = Basics::new(solver.pipeline(), graded.ceiling);
        Self { solver, basics, start, graded, goal, best: None, tried: 0 }
    }

    fn weight_of_a_try(&self) -> usize {
        if G::IS_CLASSIC { 1 } else { 1 + self.start.board.layout().parts().all.len() / PARTS_A_TRY }
    }

    fn is_hurried(&self) -> bool {
        !G::IS_CLASSIC && self.tried > VARIANT_TRIES[0]
    }

    fn width(&self) -> usize {
        if self.is_hurried() {
            1
        } else if self.graded.level == Level::Extreme || self.graded.has_trial {
            NARROW_BEAM_WIDTH
        } else if self.goal == Goal::FewestSteps {
            WIDE_BEAM_WIDTH
        } else {
            BEAM_WIDTH
        }
    }

    /// The grading path written out, if it takes each harder step only once the basics are spent.
    fn along(&mut self, graded: &[Step]) -> Result<Option<Vec<Step>>, Failure> {
        let mut state = self.start.clone();
        let mut route = Vec::new();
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

    /// Replaces the best path with a better one, if it finds any.
    fn improve(&mut self) -> Result<(), Failure> {
        let first = self.basics.first_route(self.start)?;
        if self.is_finished(&first.state) && self.best.is_some() {
            return Ok(());
        }
        let mut beam = vec![first];
        let mut winner = Vec::new();
        while !beam.is_empty() && (G::IS_CLASSIC || self.tried <= VARIANT_TRIES[1]) {
            for route in
                beam.extract_if(.., |route| self.goal.is_reached(&self.start.board, &route.state.board))
            {
                let path = self.basics.write_out(self.start, &route.steps, self.goal)?;
                let cost =
                    |path: &Option<Vec<Step>>| path.as_ref().map_or(usize::MAX, |path| self.goal.cost(path));
                if cost(&path) < cost(&self.best) {
                    self.best = path;
                    winner = route.steps;
                }
            }
            beam = self.extend(&beam)?;
        }
        if winner.iter().any(|step| step.technique == Technique::Trial) {
            trials::polish(&mut self.basics, self.start, &mut winner)?;
            let polished = self.basics.write_out(self.start, &winner, self.goal)?;
            self.best = self.goal.better(polished, self.best.take());
        }
        Ok(())
    }

    fn is_finished(&self, state: &State<G>) -> bool {
        self.goal.is_reached(&self.start.board, &state.board)
    }

    /// What a route's own steps may cost if it is to beat the best path. Writing out may drop steps, but
    /// seldom enough to save a dearer route, and it adds basics much as the best path has them.
    fn budget(&self) -> usize {
        let Some(best) = &self.best else { return usize::MAX };
        let basics: usize = best.iter().filter(|step| is_basic(step.technique)).map(reading).sum();
        self.goal.cost(best) - basics / 2
    }

    fn cost_of(&self, step: &Step) -> usize {
        self.goal.cost_of_a_step() + reading(step)
    }

    /// The routes with one more step: the cheapest that finish, and those that promise most.
    fn extend(&mut self, beam: &[Route<G>]) -> Result<Vec<Route<G>>, Failure> {
        let budget = self.budget();
        let mut finished = Vec::new();
        let mut open = Vec::new();
        for route in beam {
            let spent: usize = route.steps.iter().map(|step| self.cost_of(step)).sum();
            let left = budget.saturating_sub(spent);
            let mut steps = self.steps_from(&route.state, left.saturating_sub(self.goal.cost_of_a_step()))?;
            if self.is_hurried() {
                steps.truncate(HURRIED_CHOICES);
            }
            self.tried += steps.len() * self.weight_of_a_try();
            for step in steps {
                let mut state = route.state.clone();
                step.effect.apply(&mut state.board);
                let needs_basics = self.basics.exhaust(&mut state)? > 0;
                let cost = self.cost_of(&step);
                if self.is_finished(&state) {
                    let ending = BASIC_STEP + self.goal.cost_of_basics_ending();
                    let promise = spent + cost + if needs_basics { ending } else { 0 };
                    finished.push(Extension { route, step, state, promise });
                } else if cost + self.goal.cost_of_a_step() + CHEAPEST_STEP < left {
                    let promise = spent + cost + self.guess(&state.board);
                    open.push(Extension { route, step, state, promise });
                }
            }
        }
        finished.order_by_key(|each| each.promise);
        finished.truncate(FINALISTS);
        open.order_by_key(|each| each.promise);
        if self.goal != Goal::FewestSteps
            && let Some(least) = open.first().map(|each| each.promise)
        {
            open.retain(|each| each.promise <= least + BEAM_MARGIN);
        }
        let mut seen = HashSet::new();
        let open = open.into_iter().filter(|each| seen.insert(*each.state.board.candidates()));
        let extended = |Extension { route, step, state, .. }: Extension<G>| {
            let mut steps = route.steps.clone();
            steps.push(step);
            Route { steps, state }
        };
        Ok(finished.into_iter().chain(open.take(self.width())).map(extended).collect())
    }

    /// What is still to read, by the candidates left. A cell with two counts for one, since most
    /// patterns are built from those.
    fn guess(&self, board: &Board<impl Geometry>) -> usize {
        let weight = if self.goal == Goal::FewestSteps { 10 } else { 1 };
        weight * WORDS_A_CANDIDATE * (board.candidates().len() - board.bivalue().len())
    }

    /// The deductions beyond the basics that are less to read than `most`, the cheapest for each effect.
    /// Trials come only if nothing else does, and of forcing chains only the best.
    fn steps_from(&mut self, state: &State<G>, most: usize) -> Result<Vec<Step>, Failure> {
        if most <= CHEAPEST_STEP {
            return Ok(Vec::new());
        }
        let (ceiling, level) = match self.goal {
            Goal::FewestSteps => (Rating::MAX, Level::Expert),
            _ => (self.graded.ceiling, self.graded.level.min(Level::Expert)),
        };
        let is_eligible = |entry: &Entry| {
            !is_basic(entry.technique) && entry.technique != Technique::Trial && entry.level <= level
        };
        let is_listed = |entry: &Entry| is_eligible(entry) && least_reading(entry.technique) < most;
        let mut state = state.clone();
        let mut steps = Vec::new();
        self.solver.each_step(&mut state, ceiling, is_listed, |_, choice, evidence| {
            steps.push(choice.with(evidence));
        })?;
        let mut entries = self.solver.pipeline().entries.iter();
        if steps.is_empty() && entries.all(|entry| is_listed(entry) == is_eligible(entry)) {
            steps = trials::drafts(self.solver, &mut state, self.graded.ceiling)?;
            if steps.is_empty() && !self.graded.is_slow {
                steps.extend(self.solver.next_step(&mut state, self.graded.ceiling)?);
            }
        }
        steps.order_by_cached_key(reading);
        steps.truncate(steps.partition_point(|step| reading(step) < most));
        let mut effects = HashSet::new();
        steps.retain(|step| effects.insert(step.effect.cast::<G::Cells>()));
        Ok(steps)
    }
}

/// Steps of the technique so seldom cost less than this that the slow search for them is not worth it.
fn least_reading(technique: Technique) -> usize {
    use Technique::{Aic, AlsAic, AlsXyWing, AlsXz, DeathBlossom, GroupedAic, XChain, XyChain};
    match technique {
        XChain | XyChain | Aic | GroupedAic => 110,
        AlsXz | AlsAic => 125,
        AlsXyWing | DeathBlossom => 145,
        _ => 0,
    }
}
