//! One worker's running copy of a pipeline.

mod lineup;
mod listing;
mod singles;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(crate) use self::lineup::Solvable;
use self::lineup::{Lineup, Stage};
use super::{Ending, Entry, Order, Pipeline, State};
use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::step::{Evidence, Family, Level, Rating, Step, Technique};
use crate::sudoku::{Board, CellBits, CellSet, Classic, Failure, Layout, Puzzle};
use crate::technique::cases::MOST_LINES;
use crate::technique::{Found, Scannable, Threads, Want};

/// Grades and explains puzzles with a pipeline. It keeps scratch space, so make one for each
/// thread and reuse it.
pub struct Solver {
    classic: Lineup<Classic>,
    /// Made when the first variant comes.
    variants: Option<Lineup<Layout>>,
    pipeline: Pipeline,
    max_rating: Rating,
    monitor: Option<Monitor>,
}

/// A step with its rating, and without its evidence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice<S: CellBits = CellSet> {
    pub found: Found<S>,
    pub rating: Rating,
    pub level: Level,
}

impl<S: CellBits> Choice<S> {
    #[inline]
    fn new(entry: &Entry, found: &Found<S>) -> Self {
        Self { found: *found, rating: Rating(entry.rating.0 + found.bonus), level: entry.level }
    }

    pub fn with(&self, evidence: Evidence) -> Step {
        let Self { found: Found { technique, effect, .. }, rating, level } = *self;
        Step { technique, rating, level, effect: effect.cast(), evidence, finishes: None }
    }
}

/// Hears each step of a path.
pub(crate) trait Listener {
    const WANTS_EVIDENCE: bool;

    /// Lets a listener that wants evidence do without some.
    fn wants_evidence_of(&self, _: Technique) -> bool {
        true
    }

    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, evidence: Option<Evidence>);
}

impl Solver {
    /// A solver for the pipeline.
    pub fn new(pipeline: &Pipeline) -> Self {
        let max_rating = Rating::MAX;
        Self {
            classic: Lineup::new(pipeline, max_rating),
            variants: None,
            pipeline: pipeline.clone(),
            max_rating,
            monitor: None,
        }
    }

    /// Stops with [`Ending::OverMaxRating`] as soon as a puzzle is known to pass this rating.
    #[must_use]
    pub fn with_max_rating(self, max_rating: Rating) -> Self {
        Self { classic: self.classic.limited_to(max_rating), variants: None, max_rating, ..self }
    }

    /// Reports to the monitor before each search for a technique beyond the basic ones, and ends with
    /// [`Failure::Cancelled`] if it says so.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor: Some(monitor), variants: None, ..self }
    }

    /// Lets nested chains use the spare ones of these threads.
    pub(crate) fn with_threads(self, threads: Threads) -> Self {
        self.classic.workspace.use_threads(threads);
        self
    }

    /// A solver for another pipeline, under the same monitor.
    pub(crate) fn sibling(&self, pipeline: &Pipeline) -> Self {
        Self { monitor: self.monitor.clone(), ..Self::new(pipeline) }
    }

    /// Tells the monitor of a search that is none of the pipeline's.
    pub(crate) fn report(&self, board: &Board<impl Scannable>) -> Result<(), Failure> {
        report(self.monitor.as_ref(), board)
    }

    pub(crate) fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    /// The state of a classic puzzle, which may be a draft if the pipeline is for those.
    pub(crate) fn start_classic(&self, puzzle: &Puzzle) -> Result<State, Failure> {
        if self.pipeline.is_for_drafts {
            State::of_draft(puzzle, None, Puzzle::board)
        } else {
            State::new(puzzle)
        }
    }

    /// The state of a variant, if the pipeline is one for variants too.
    pub(crate) fn start_variant(&self, puzzle: &Puzzle) -> Result<State<Layout>, Failure> {
        if self.pipeline.is_classic_only() {
            Err(Failure::ClassicOnly)
        } else if self.pipeline.is_for_drafts {
            State::of_draft(puzzle, self.monitor.clone(), |puzzle| puzzle.position().board())
        } else {
            State::watched(puzzle, self.monitor.clone())
        }
    }

    /// Follows the grading path to its end, leaving `state` there.
    pub(crate) fn run<G: Solvable, L: Listener>(
        &mut self,
        state: &mut State<G>,
        listener: &mut L,
    ) -> Result<Ending, Failure> {
        let mut slot = None;
        let mut lines = 0;
        let first_stage = if L::WANTS_EVIDENCE { 0 } else { G::lineup(self).0.singles.stages };
        loop {
            if !L::WANTS_EVIDENCE {
                G::lineup(self).0.singles.place_all(&mut state.board, listener);
            }
            if state.board.empty().is_empty() {
                if !G::IS_CLASSIC && state.board.layout().has_clues() {
                    state.solution()?;
                }
                return Ok(Ending::Solved);
            }
            let mut evidence = None;
            self.choose(state, first_stage, self.max_rating, &mut slot, |technique, prove| {
                if L::WANTS_EVIDENCE {
                    evidence = listener.wants_evidence_of(technique).then(prove);
                }
            })?;
            let Some(choice) = slot.as_ref().filter(|choice| choice.rating <= self.max_rating) else {
                state.solution()?;
                let max_rating = self.max_rating;
                let was_cut = self.max_rating < Rating::MAX
                    && (slot.is_some()
                        || G::lineup(self).0.stages.iter().any(|stage| stage.entry.rating > max_rating));
                // Case analysis refutes anything in the end, unless it runs out of work.
                if !was_cut
                    && !G::IS_CLASSIC
                    && self.pipeline.uses(Technique::CaseAnalysis)
                    && max_rating == Rating::MAX
                {
                    return Err(Failure::Limit);
                }
                return Ok(if was_cut { Ending::OverMaxRating } else { Ending::Stuck });
            };
            debug_assert!(is_sound(choice, state), "{choice:?} is unsound or idle on {:?}", state.board);
            if !G::IS_CLASSIC && is_last_resort(choice.found.technique) {
                lines += G::lineup(self).0.stages.iter().map(|stage| stage.finder.lines()).sum::<usize>();
                if lines > MOST_LINES {
                    return Err(Failure::Limit);
                }
            }
            listener.hear(choice, evidence);
            choice.found.effect.apply(&mut state.board);
        }
    }

    /// The step that the grading path would take now, if it is rated no higher than `ceiling`.
    pub(crate) fn next_step<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        ceiling: Rating,
    ) -> Result<Option<Step>, Failure> {
        let mut slot = None;
        let mut evidence = None;
        self.choose(state, 0, ceiling, &mut slot, |_, prove| evidence = Some(prove()))?;
        Ok(slot
            .zip(evidence)
            .map(|(choice, evidence)| choice.with(evidence))
            .filter(|step| step.rating <= ceiling))
    }

    /// Puts the next step in `slot`; returning so large a value would show in the time of singles.
    /// Gives up once no step can be rated `limit` or lower. Stages before `first_stage` have none.
    #[inline]
    fn choose<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        first_stage: usize,
        limit: Rating,
        slot: &mut Option<Choice<G::Cells>>,
        mut offer_evidence: impl FnMut(Technique, &dyn Fn() -> Evidence),
    ) -> Result<(), Failure> {
        *slot = None;
        let listed = self.pipeline.order == Order::Listed;
        let mut best_rank = 0;
        let (lineup, monitor) = G::lineup(self);
        for stage in &mut lineup.stages[first_stage..] {
            let bound = slot.as_ref().map_or(limit, |best| best.rating);
            if stage.floor > bound || listed && slot.is_some() {
                break;
            }
            let loses_ties = slot.is_some() && stage.rank > best_rank;
            let Some(ceiling) = bound.0.checked_sub(loses_ties.into()) else { continue };
            let ceiling = if listed { Rating::MAX } else { Rating(ceiling) };
            let Some(query) = stage.query(state, Want::Best, ceiling, monitor)? else {
                continue;
            };
            let _ = stage.finder.find(&query, &mut |found, prove| {
                *slot = Some(Choice::new(&stage.entry, found));
                best_rank = stage.rank;
                offer_evidence(found.technique, prove);
                ControlFlow::Break(())
            });
        }
        if G::IS_CLASSIC { Ok(()) } else { check_not_cancelled(monitor) }
    }
}

#[inline]
fn report(monitor: Option<&Monitor>, board: &Board<impl Scannable>) -> Result<(), Failure> {
    let progress = || Progress::Solving { empty_cells: board.empty().len() };
    if monitor.is_some_and(|monitor| monitor.report(progress()).is_break()) {
        Err(Failure::Cancelled)
    } else {
        Ok(())
    }
}

/// A search that was cancelled has found nothing, which must not pass for there being nothing.
fn check_not_cancelled(monitor: Option<&Monitor>) -> Result<(), Failure> {
    if monitor.is_some_and(Monitor::is_cancelled) { Err(Failure::Cancelled) } else { Ok(()) }
}

/// In a variant, case analysis also reports the forcing chains.
fn is_last_resort(technique: Technique) -> bool {
    technique == Technique::CaseAnalysis || technique.family() == Family::Forcing
}

fn is_sound<G: Scannable>(choice: &Choice<G::Cells>, state: &State<G>) -> bool {
    let place = choice.found.effect.placement();
    let remove = choice.found.effect.removals();
    let is_live = place.map_or(!remove.is_empty(), |c| state.board.has(c))
        && (remove - *state.board.candidates()).is_empty();
    let truth = state.solution.as_ref();
    is_live && truth.is_none_or(|truth| place.is_none_or(|c| truth.has(c)) && (remove & *truth).is_empty())
}
