//! Writes out a route: the steps beyond the basics, with just the basics and singles that they need.
//!
//! Each step of a route is found once singles, intersections and pairs are spent. Leaving steps out
//! only leaves more candidates, so no step that remains does work that the basics could do.

use super::trim::trim;
use crate::grid::BitSet;
use crate::pipeline::{Choice, Listener, Pipeline, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Effect, Evidence, Family, Rating, Step, Technique};
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidates, CellBits, Failure, Geometry};
use crate::technique::add_up_again;

/// So many combinations of a sum are no harder to list than fewer.
const FEW_COMBINATIONS: usize = 4;

/// Where a path ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    FullGrid,
    NextDigit,
}

impl Goal {
    pub fn is_reached<G: Geometry>(self, start: &Board<G>, board: &Board<G>) -> bool {
        match self {
            Self::FullGrid => board.empty().is_empty(),
            Self::NextDigit => board.empty() != start.empty(),
        }
    }
}

/// Whether a person tries it before anything else.
pub(super) fn is_basic(technique: Technique) -> bool {
    use Technique::{DirectBoxLine, DirectHiddenPair, DirectPointing, HiddenPair, NakedPair};
    matches!(technique.family(), Family::Single | Family::Intersection | Family::Region | Family::Cage)
        || matches!(technique, NakedPair | HiddenPair | DirectPointing | DirectBoxLine | DirectHiddenPair)
}

/// What a step costs its reader: about its words, and five more for each point of its rating.
pub(super) fn reading(step: &Step) -> usize {
    if step.technique.is_single() {
        return 0;
    }
    let size = step.evidence.proof().size();
    let words = match &step.evidence {
        Evidence::Pattern(_) => 10 + 10 * size,
        Evidence::Uniqueness(_) | Evidence::Leftovers(_) | Evidence::Window(_) => 55,
        Evidence::Total(sum) => 20 + 4 * size + 15 * sum.houses.len(),
        Evidence::Chain(chain) => 30 + 12 * chain.links.len() + 9 * (size - chain.links.len()),
        Evidence::Sets(sets) => 40 + 16 * sets.wings.len() + 5 * size,
        Evidence::Aligned(_) | Evidence::Net(_) => 40 + 8 * size,
        Evidence::Argument(_) => 20 + 11 * size,
    };
    words + usize::from(step.rating.0) / 2
}

pub(super) fn total_reading(steps: &[Step]) -> usize {
    steps.iter().map(reading).sum()
}

struct Deaf;

impl Listener for Deaf {
    const WANTS_EVIDENCE: bool = false;

    fn hear<S: CellBits>(&mut self, _: &Choice<S>, _: Option<Evidence>) {}
}

/// A step, with what a board must look like for it to hold.
struct Move<G: Geometry> {
    step: Step,
    /// Every candidate of its truths, and those of them that are live.
    counted: Candidates<G::Cells>,
    live: Candidates<G::Cells>,
    /// A uniqueness step also rests on which cells are filled.
    empty: Option<G::Cells>,
    /// A sum is worked out anew on any board where the same cells are empty, if that takes no more
    /// combinations than these. So it keeps no step alive that merely happened to touch its cells.
    sum: Option<(Area, usize)>,
}

impl<G: Geometry> Move<G> {
    fn new(step: Step, board: &Board<G>) -> Self {
        let counted = board.counted_by(&step.evidence.proof().truths());
        let empty = step.technique.assumes_uniqueness().then(|| board.empty());
        let sum = match &step.evidence {
            Evidence::Total(sum) if sum.last.is_none() => {
                let ways = Sum::on(&board.widened(), sum.cells, sum.total).combinations().len();
                Some((sum.cells & board.empty().widened(), ways.max(FEW_COMBINATIONS)))
            }
            _ => None,
        };
        Self { step, counted, live: counted & *board.candidates(), empty, sum }
    }

    /// What it changes on this board, if it holds there and is not idle.
    fn effect(&self, board: &Board<G>) -> Option<Effect<G::Cells>> {
        if let (Some((open, most)), Evidence::Total(sum)) = (self.sum, &self.step.evidence) {
            let is_alike = sum.cells & board.empty().widened() == open;
            let removals =
                is_alike.then(|| add_up_again(&board.widened(), self.step.technique, sum, most).cast());
            return removals.filter(|removals| !removals.is_empty()).map(Effect::Remove);
        }
        if self.counted & *board.candidates() != self.live
            || self.empty.is_some_and(|empty| empty != board.empty())
        {
            return None;
        }
        match self.step.effect.cast() {
            Effect::Place(candidate) => board.has(candidate).then_some(Effect::Place(candidate)),
            Effect::Remove(all) => {
                Some(all & *board.candidates()).filter(|live| !live.is_empty()).map(Effect::Remove)
            }
        }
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

    /// Applies them until none is left.
    pub fn exhaust<G: Solvable>(&mut self, state: &mut State<G>) -> Result<(), Failure> {
        self.all.run(state, &mut Deaf).map(drop)
    }

    /// The whole path, trimmed, unless the route does not reach the goal.
    pub fn write_out<G: Solvable>(
        &mut self,
        start: &State<G>,
        route: &[Step],
        goal: Goal,
    ) -> Result<Option<Vec<Step>>, Failure> {
        let Some(moves) = self.moves(start, route, goal)? else { return Ok(None) };
        let mut opening = start.clone();
        self.singles.run(&mut opening, &mut Deaf)?;
        // The dearest go first, and of equals the latest, which fewest others depend on.
        let mut order = Vec::from_iter(0..moves.len());
        order.order_by_cached_key(|&at| std::cmp::Reverse((reading(&moves[at].step), at)));
        let mut is_kept = vec![true; moves.len()];
        for at in order {
            is_kept[at] = false;
            let mut state = opening.clone();
            for (each, _) in moves.iter().zip(&is_kept).filter(|(_, is_kept)| **is_kept) {
                self.play(each, &mut state)?;
            }
            is_kept[at] = !goal.is_reached(&start.board, &state.board);
        }

        let (mut state, mut steps) = (start.clone(), Vec::new());
        self.singles.run(&mut state, &mut steps)?;
        for (each, _) in moves.into_iter().zip(is_kept).filter(|(_, is_kept)| *is_kept) {
            if let Some(effect) = each.effect(&state.board) {
                effect.apply(&mut state.board);
                steps.push(Step { effect: effect.cast(), ..each.step });
                self.singles.run(&mut state, &mut steps)?;
            }
        }
        if goal == Goal::NextDigit {
            steps.truncate(steps.iter().position(|step| step.placement().is_some()).map_or(0, |at| at + 1));
        }
        Ok(Some(trim(&start.board, steps)))
    }

    /// The route's steps, and before each of them every basic step that is open, alternatives included.
    fn moves<G: Solvable>(
        &mut self,
        start: &State<G>,
        route: &[Step],
        goal: Goal,
    ) -> Result<Option<Vec<Move<G>>>, Failure> {
        let (mut state, mut moves, mut route) = (start.clone(), Vec::new(), route.iter());
        self.singles.run(&mut state, &mut Deaf)?;
        while !goal.is_reached(&start.board, &state.board) {
            let known = moves.len();
            if G::IS_CLASSIC {
                self.all.each_step(
                    &mut state,
                    Rating::MAX,
                    |entry| !entry.technique.is_single(),
                    |board, choice, prove| moves.push(Move::new(choice.with(prove()), board)),
                )?;
            } else {
                // A variant's basics are of many grades, and too many to list, so the easiest is taken.
                moves.extend(
                    self.all.next_step(&mut state, Rating::MAX)?.map(|step| Move::new(step, &state.board)),
                );
            }
            if moves.len() == known {
                let Some(step) = route.next() else { return Ok(None) };
                moves.push(Move::new(step.clone(), &state.board));
            }
            moves[known..].iter().try_for_each(|each| self.play(each, &mut state))?;
        }
        Ok(Some(moves))
    }

    fn play<G: Solvable>(&mut self, each: &Move<G>, state: &mut State<G>) -> Result<(), Failure> {
        if let Some(effect) = each.effect(&state.board) {
            effect.apply(&mut state.board);
            self.singles.run(state, &mut Deaf)?;
        }
        Ok(())
    }
}
