//! Writes out a route: the steps beyond the basics, with just the basics and singles that they need.
//!
//! Each step of a route is found once singles, intersections and pairs are spent. Leaving steps out
//! only leaves more candidates, so no step that remains does work that the basics could do.

use std::cmp::Reverse;

use super::goal::{Goal, reading};
use super::moves::RouteMove;
use super::trim::trim;
use crate::pipeline::{Choice, Listener, Pipeline, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Evidence, Family, Rating, Step, Technique};
use crate::sudoku::{CellBits, Classic, Failure};

/// Whether a person tries it before anything else.
pub(super) fn is_basic(technique: Technique) -> bool {
    use Technique::{DirectBoxLine, DirectHiddenPair, DirectPointing, HiddenPair, NakedPair};
    let is_one_sum = technique.family() == Family::Cage
        && !matches!(
            technique,
            Technique::InnieOutieDifference | Technique::CombinedCages | Technique::OverlappingHouses
        );
    is_one_sum
        || matches!(technique.family(), Family::Single | Family::Intersection | Family::Region)
        || technique.family() == Family::Clue
            && !matches!(technique, Technique::ClueSum | Technique::ClueChain)
        || matches!(technique, NakedPair | HiddenPair | DirectPointing | DirectBoxLine | DirectHiddenPair)
}

/// Steps beyond the basics, and where they lead once the basics are spent.
#[derive(Clone)]
pub(super) struct Route<G: Solvable = Classic> {
    pub steps: Vec<Step>,
    pub state: State<G>,
}

/// Counts the steps beyond singles.
#[derive(Default)]
struct Counter(usize);

impl Listener for Counter {
    const WANTS_EVIDENCE: bool = false;

    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, _: Option<Evidence>) {
        self.0 += usize::from(!choice.found.technique.is_single());
    }
}

/// A pipeline's singles, intersections and pairs.
pub(super) struct Basics {
    all: Solver,
    singles: Solver,
}

impl Basics {
    /// Those that are rated no higher than `ceiling`.
    pub fn new(pipeline: &Pipeline, ceiling: Rating) -> Self {
        let solver = |is_kept: fn(Technique) -> bool| {
            let mut pipeline = pipeline.clone();
            pipeline.entries.retain(|entry| is_kept(entry.technique) && entry.rating <= ceiling);
            Solver::new(&pipeline)
        };
        Self { all: solver(is_basic), singles: solver(Technique::is_single) }
    }

    /// Applies them until none is left, and counts those beyond singles.
    pub fn exhaust<G: Solvable>(&mut self, state: &mut State<G>) -> Result<usize, Failure> {
        let mut counter = Counter::default();
        self.all.run(state, &mut counter)?;
        Ok(counter.0)
    }

    /// The route of no steps.
    pub fn first_route<G: Solvable>(&mut self, start: &State<G>) -> Result<Route<G>, Failure> {
        let mut state = start.clone();
        self.exhaust(&mut state)?;
        Ok(Route { steps: Vec::new(), state })
    }

    /// The whole path, trimmed, unless the route does not reach the goal.
    pub fn write_out<G: Solvable>(
        &mut self,
        start: &State<G>,
        route: &[Step],
        goal: Goal,
    ) -> Result<Option<Vec<Step>>, Failure> {
        let mut opening = start.clone();
        let mut steps = Vec::new();
        self.singles.run(&mut opening, &mut steps)?;
        let is_done = |state: &State<G>| goal.is_reached(&start.board, &state.board);
        let Some(moves) = self.moves(&opening, route, &is_done)? else { return Ok(None) };
        let mut moves = self.needed(&opening, &moves, &is_done)?;
        if goal == Goal::NextDigit
            && let Some(reordered) = self.easiest_first(&opening, &moves, &is_done)?
        {
            moves = reordered;
        }
        let mut state = opening;
        for each in moves {
            if let Some(effect) = each.effect(&state.board) {
                effect.apply(&mut state.board);
                steps.push(Step { effect: effect.cast(), ..each.step.clone() });
                if each.step.technique.family() == Family::Clue && effect.placement().is_none() {
                    self.fill_settled(&mut state, &mut steps)?;
                }
                self.singles.run(&mut state, &mut steps)?;
            }
        }
        if goal == Goal::NextDigit {
            steps.truncate(steps.iter().position(|step| step.placement().is_some()).map_or(0, |at| at + 1));
        }
        Ok(Some(trim(&start.board, steps, goal)))
    }

    /// Fills the cells that have one candidate. A reader writes in what a clue has settled before scanning on.
    fn fill_settled<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Failure> {
        let known = steps.len();
        self.singles.each_step(
            state,
            Rating::MAX,
            |entry| entry.technique == Technique::NakedSingle,
            |_, choice, evidence| steps.push(choice.with(evidence)),
        )?;
        steps[known..].iter().for_each(|step| step.effect.apply(&mut state.board));
        Ok(())
    }

    /// What is left of the moves once each that the goal can do without has been dropped.
    fn needed<'a, G: Solvable>(
        &mut self,
        opening: &State<G>,
        moves: &'a [RouteMove<G>],
        is_done: &dyn Fn(&State<G>) -> bool,
    ) -> Result<Vec<&'a RouteMove<G>>, Failure> {
        // The dearest go first, and of equals the latest, which fewest others depend on.
        let mut order = Vec::from_iter(0..moves.len());
        order.order_by_cached_key(|&at| Reverse((reading(&moves[at].step), at)));
        let mut kept = Vec::from_iter(moves.iter().map(Some));
        // The states before the first few moves. Dropping a move changes only those after it.
        let mut before = vec![opening.clone()];
        for at in order {
            while before.len() <= at {
                let mut state = before[before.len() - 1].clone();
                self.play_all(&kept[before.len() - 1..before.len()], &mut state)?;
                before.push(state);
            }
            if moves[at].effect(&before[at].board).is_none() {
                kept[at] = None;
                continue;
            }
            let mut state = before[at].clone();
            self.play_all(&kept[at + 1..], &mut state)?;
            if is_done(&state) {
                kept[at] = None;
                before.truncate(at + 1);
            }
        }
        Ok(kept.into_iter().flatten().collect())
    }

    /// The moves in another order, each the easiest that is open, if they reach the goal that way.
    fn easiest_first<'a, G: Solvable>(
        &mut self,
        opening: &State<G>,
        moves: &[&'a RouteMove<G>],
        is_done: &dyn Fn(&State<G>) -> bool,
    ) -> Result<Option<Vec<&'a RouteMove<G>>>, Failure> {
        let mut waiting = moves.to_vec();
        waiting.order_by_key(|each| each.step.rating);
        let mut state = opening.clone();
        let mut played = Vec::new();
        while let Some(at) = waiting.iter().position(|each| each.effect(&state.board).is_some()) {
            self.play(waiting[at], &mut state)?;
            played.push(waiting.remove(at));
        }
        Ok(is_done(&state).then_some(played))
    }

    /// The route's steps, and before each of them every basic step that is open, alternatives included.
    fn moves<G: Solvable>(
        &mut self,
        opening: &State<G>,
        route: &[Step],
        is_done: &dyn Fn(&State<G>) -> bool,
    ) -> Result<Option<Vec<RouteMove<G>>>, Failure> {
        let mut state = opening.clone();
        let mut route = route.iter();
        let mut moves = Vec::new();
        while !is_done(&state) {
            let known = moves.len();
            if G::IS_CLASSIC {
                self.all.each_step(
                    &mut state,
                    Rating::MAX,
                    |entry| !entry.technique.is_single(),
                    |board, choice, evidence| moves.push(RouteMove::new(choice.with(evidence), board)),
                )?;
            } else {
                // A variant's basics are of many grades, and too many to list, so the easiest is taken.
                moves.extend(
                    self.all
                        .next_step(&mut state, Rating::MAX)?
                        .map(|step| RouteMove::new(step, &state.board)),
                );
            }
            if moves.len() == known {
                let Some(step) = route.next() else { return Ok(None) };
                moves.push(RouteMove::new(step.clone(), &state.board));
            }
            moves[known..].iter().try_for_each(|each| self.play(each, &mut state))?;
        }
        Ok(Some(moves))
    }

    fn play_all<G: Solvable>(
        &mut self,
        moves: &[Option<&RouteMove<G>>],
        state: &mut State<G>,
    ) -> Result<(), Failure> {
        moves.iter().flatten().try_for_each(|each| self.play(each, state))
    }

    fn play<G: Solvable>(&mut self, each: &RouteMove<G>, state: &mut State<G>) -> Result<(), Failure> {
        if let Some(effect) = each.effect(&state.board) {
            effect.apply(&mut state.board);
            self.singles.run(state, &mut Counter::default())?;
        }
        Ok(())
    }
}
