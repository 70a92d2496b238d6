//! Eliminations made beside a player's game, from which the way to a conclusion is read back.

use super::way::{Stretch, Target, Way};
use crate::pipeline::{Solvable, Solver, State};
use crate::route::moves::RouteMove;
use crate::step::{Effect, Level, Rating, Step};
use crate::sudoku::{Board, Candidate, Candidates, Failure, Layout};

/// The work that searches may still do. A unit is about that of looking for a wing.
pub(super) struct Budget {
    pub left: usize,
    pub was_short: bool,
}

impl Budget {
    /// Pays for a search for one technique, if there is enough left. The basics are free.
    pub fn allows(&mut self, level: Level, is_classic: bool) -> bool {
        let cost = match level {
            Level::Easy | Level::Medium => 0,
            Level::Hard => 1,
            Level::Expert => 10,
            Level::Extreme => 1_500,
        };
        let left = self.left.checked_sub(if is_classic { cost } else { 4 * cost });
        self.left = left.unwrap_or(self.left);
        self.was_short |= left.is_none();
        left.is_some()
    }
}

/// The player's positions so far.
pub(super) struct History<G: Solvable> {
    /// The grid, with the puzzle's symbols.
    pub layout: Layout,
    /// The first position, and the one after each move that was played.
    pub boards: Vec<Board<G>>,
    /// Those moves, each with its number.
    pub played: Vec<(usize, Effect<G::Cells>)>,
}

#[derive(Clone)]
struct Logged<G: Solvable> {
    step: Step,
    /// The candidates that it needs gone, and that the player still had.
    needs: Candidates<G::Cells>,
    /// How many moves had been played.
    time: usize,
}

/// The player's position at some time, with further eliminations but no further digit.
#[derive(Clone)]
pub(super) struct Trail<G: Solvable> {
    pub state: State<G>,
    /// How many of the player's moves it has played.
    pub time: usize,
    log: Vec<Logged<G>>,
}

impl<G: Solvable> Trail<G> {
    pub fn new(state: State<G>, time: usize) -> Self {
        Self { state, time, log: Vec::new() }
    }

    /// Plays the player's next move, if there is one.
    pub fn advance(&mut self, history: &History<G>) -> bool {
        let Some((_, effect)) = history.played.get(self.time) else { return false };
        effect.apply(&mut self.state.board);
        self.time += 1;
        true
    }

    fn logged(&self, step: Step, history: &History<G>) -> Logged<G> {
        let board = &self.state.board;
        let gone = *history.boards[self.time].candidates() - *board.candidates();
        let needs =
            if gone.is_empty() { gone } else { board.counted_by(&step.evidence.proof().truths()) & gone };
        Logged { step, needs, time: self.time }
    }

    pub fn push(&mut self, step: Step, history: &History<G>) {
        let logged = self.logged(step, history);
        logged.step.effect.apply(&mut self.state.board);
        self.log.push(logged);
    }

    /// The way that ends in a step which is open here.
    pub fn way_ending_in(&self, step: Step, history: &History<G>) -> Way {
        read_back(&self.log, &self.logged(step, history), history)
    }

    /// The way to the step that removed a candidate, if one has.
    pub fn way_to_removal(&self, candidate: Candidate, history: &History<G>) -> Option<Way> {
        let at = self.log.iter().position(|logged| logged.step.effect.removals().has(candidate))?;
        Some(read_back(&self.log[..at], &self.log[at], history))
    }

    /// Makes the easiest eliminations again and again, until the easiest steps include one that meets
    /// the target or none is left. So no way from here has an easier hardest step.
    pub fn search(
        &mut self,
        solver: &mut Solver,
        history: &History<G>,
        target: Option<Target>,
        ceiling: Rating,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Failure> {
        let meets = |step: &Step| target.is_some_and(|it| it.is_met_by(&step.effect, &history.layout));
        loop {
            let steps = self.easiest(solver, history, target, ceiling, budget)?;
            if steps.is_empty() {
                return Ok(None);
            }
            if steps.iter().any(meets) {
                let ways = steps.into_iter().filter(meets).map(|step| self.way_ending_in(step, history));
                return Ok(ways.min_by_key(Way::length));
            }
            // One of them may spoil the pattern of another.
            for each in Vec::from_iter(steps.into_iter().map(|step| RouteMove::new(step, &self.state.board)))
            {
                if let Some(effect) = each.effect(&self.state.board) {
                    self.push(Step { effect: effect.cast(), ..each.step }, history);
                }
            }
        }
    }

    /// The steps of the lowest rating that remove something or meet the target.
    fn easiest(
        &mut self,
        solver: &mut Solver,
        history: &History<G>,
        target: Option<Target>,
        ceiling: Rating,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Failure> {
        let mut steps = Vec::new();
        let mut lowest = ceiling;
        let mut allows = |level| budget.allows(level, G::IS_CLASSIC);
        solver.each_found(&mut self.state, ceiling, None, &mut allows, &mut |choice, prove| {
            let effect = &choice.found.effect;
            let is_useful = effect.placement().is_none()
                || target.is_some_and(|it| it.is_met_by(effect, &history.layout));
            if is_useful && choice.rating <= lowest {
                if choice.rating < lowest {
                    steps.clear();
                }
                lowest = choice.rating;
                steps.push(choice.with(prove()));
            }
            lowest
        })?;
        Ok(steps)
    }
}

/// The last step, after those of the log that it depends on.
fn read_back<G: Solvable>(log: &[Logged<G>], last: &Logged<G>, history: &History<G>) -> Way {
    let mut wanted = last.needs;
    let mut needed = vec![last];
    for logged in log.iter().rev() {
        if !(logged.step.effect.removals().cast() & wanted).is_empty() {
            wanted |= logged.needs;
            needed.push(logged);
        }
    }
    needed.reverse();
    let mut stretches: Vec<Stretch> = Vec::new();
    for alike in needed.chunk_by(|a, b| a.time == b.time) {
        let time = alike[0].time;
        let mut board = history.boards[time].cast(history.layout.clone());
        stretches.iter().flat_map(|stretch| &stretch.steps).for_each(|step| step.effect.apply(&mut board));
        stretches.push(Stretch {
            open_before: history.played.get(time).map(|&(number, _)| number),
            board,
            steps: alike.iter().map(|logged| logged.step.clone()).collect(),
        });
    }
    Way(stretches)
}
