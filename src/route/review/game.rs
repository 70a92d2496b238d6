//! A player's game, move by move.

use std::collections::HashMap;

use super::summary::{OpenDigit, Summary, Watch, is_worth_teaching};
use super::trail::{Budget, History, Trail};
use super::way::{Target, Way};
use super::{Act, Judged, Mistake, Review, Verdict, Written};
use crate::grade::Grade;
use crate::grid::BitSet;
use crate::pipeline::{Ending, Entry, Solvable, Solver, State};
use crate::step::{Effect, Evidence, Level, Rating, Step, Technique};
use crate::sudoku::{Board, Candidate, Candidates, Failure, Geometry, Layout, Solution};
use crate::technique::cases::Trials;

/// The work allowed for a move, and for a game. See [`Budget`].
const MOVE_BUDGET: usize = 20_000;
const GAME_BUDGET: usize = 200_000;

pub(super) struct Game<'a, G: Solvable> {
    pub(super) solver: &'a mut Solver,
    /// The player's position.
    pub(super) state: State<G>,
    pub(super) history: History<G>,
    pub(super) ratings: Ratings,
    pub(super) budget: Budget,
    /// What a solver who eliminates only until a digit is open would have removed along this game.
    pub(super) sparing: Trail<G>,
    /// Every elimination that has been open, short of the extreme ones.
    pub(super) thorough: Trail<G>,
    /// A solver for each technique that a move has named.
    pub(super) named: HashMap<Technique, Solver>,
    grade: Grade,
    solution: Candidates<G::Cells>,
}

/// The highest ratings of some kinds of step.
pub(super) struct Ratings {
    pub singles: Rating,
    pub pairs: Rating,
    /// Of a sound move's steps, short of the extreme techniques.
    pub everyday: Rating,
    /// Of a sound move's steps.
    pub sound: Rating,
}

impl Ratings {
    fn new(entries: &[Entry], grade: &Grade) -> Self {
        let highest = |is_counted: fn(Technique) -> bool| {
            entries.iter().filter(|entry| is_counted(entry.technique)).map(|entry| entry.rating).max()
        };
        let singles = highest(Technique::is_single).unwrap_or_default();
        let pairs =
            highest(|it| matches!(it, Technique::NakedPair | Technique::HiddenPair)).unwrap_or(singles);
        let extreme =
            entries.iter().filter(|entry| entry.level == Level::Extreme).map(|entry| entry.rating).min();
        let below_extreme = extreme.map_or(Rating::MAX, |rating| Rating(rating.0.saturating_sub(1)));
        let sound = if grade.ending == Ending::Solved { grade.rating } else { below_extreme }.max(pairs);
        Self { singles, pairs, everyday: sound.min(below_extreme), sound }
    }
}

impl<'a, G: Solvable> Game<'a, G> {
    pub fn new(
        solver: &'a mut Solver,
        mut state: State<G>,
        layout: Layout,
        grade: Grade,
    ) -> Result<Self, Failure> {
        Ok(Self {
            solution: *state.solution()?,
            history: History { layout, boards: vec![state.board.clone()], played: Vec::new() },
            ratings: Ratings::new(&solver.pipeline().entries, &grade),
            budget: Budget { left: 0, was_short: false },
            sparing: Trail::new(state.clone(), 0),
            thorough: Trail::new(state.clone(), 0),
            named: HashMap::new(),
            solver,
            state,
            grade,
        })
    }

    pub fn review(mut self, all: &[Written]) -> Result<Review, Failure> {
        let mut moves: Vec<Judged> = Vec::with_capacity(all.len());
        let mut watch = Watch::new(self.grade.level);
        let mut left = GAME_BUDGET;
        let mut before_group = self.trail();
        for (number, written) in (1..).zip(all) {
            self.solver.report(&self.state.board)?;
            let allowed = left.min(MOVE_BUDGET);
            self.budget = Budget { left: allowed, was_short: false };
            if written.technique.is_some() && !written.continues {
                before_group = self.trail();
            }
            let mut judged = self.judge(written, &moves, &all[number..], &before_group)?;
            if let (Some(act), Verdict::Sound | Verdict::Leap) = (judged.written.act, judged.verdict) {
                let open = self.open_digits(&judged)?;
                judged.may_be_guess = may_be_guess(&judged, &open);
                watch.note(number, &judged, open);
                self.play(number, act);
            }
            left -= allowed - self.budget.left;
            moves.push(judged);
        }
        let mut summary = Summary::new(&moves, watch, &self.grade);
        let has_played = moves.iter().any(|judged| judged.verdict != Verdict::Unreadable);
        if summary.lesson.is_none() && has_played && !self.state.board.empty().is_empty() {
            summary.lesson = self.needed_next()?;
        }
        let end = self.board();
        Ok(Review { grade: self.grade, solution: Solution::new(&self.solution), moves, summary, end })
    }

    /// The first technique from here that is worth a lesson at the puzzle's level.
    fn needed_next(&mut self) -> Result<Option<Technique>, Failure> {
        let mut state = self.state.clone();
        while let Some(step) = self.solver.next_step(&mut state, self.ratings.everyday)? {
            if is_worth_teaching(step.technique, self.grade.level) {
                return Ok(Some(step.technique));
            }
            step.effect.apply(&mut state.board);
        }
        Ok(self.grade.hardest.filter(|_| !state.board.empty().is_empty()))
    }

    fn board(&self) -> Board<Layout> {
        self.state.board.cast(self.history.layout.clone())
    }

    /// A trail from the present position.
    pub(super) fn trail(&self) -> Trail<G> {
        Trail::new(self.state.clone(), self.history.played.len())
    }

    fn play(&mut self, number: usize, act: Act) {
        let effect = match act {
            Act::Place(candidate) => Effect::Place(candidate),
            Act::Remove(candidate) => Effect::Remove(Candidates::from_iter([candidate])),
        };
        effect.apply(&mut self.state.board);
        self.history.boards.push(self.state.board.clone());
        self.history.played.push((number, effect));
    }

    /// A technique that names several moves is judged in the position before the first.
    fn judge(
        &mut self,
        written: &Written,
        earlier: &[Judged],
        later: &[Written],
        before_group: &Trail<G>,
    ) -> Result<Judged, Failure> {
        let mut judged = Judged {
            verdict: Verdict::Unreadable,
            board: self.board(),
            way: None,
            mistake: None,
            instead: None,
            claimed_way: None,
            is_cut_short: false,
            may_be_guess: false,
            shares_step: false,
            written: written.clone(),
        };
        let Some(act) = judged.written.act else { return Ok(judged) };
        let (candidate, target, is_true) = match act {
            Act::Place(candidate) => (candidate, Target::Place(candidate), self.solution.has(candidate)),
            Act::Remove(candidate) => (candidate, Target::Remove(candidate), !self.solution.has(candidate)),
        };
        if !is_true {
            judged.verdict = Verdict::Wrong;
            self.find_reason(act, &mut judged)?;
            return Ok(judged);
        }
        if !self.state.board.has(candidate) {
            judged.verdict = Verdict::Known;
            return Ok(judged);
        }
        if let Some(technique) = judged.written.technique {
            judged.claimed_way = self.way_by(technique, target, before_group)?;
        }
        judged.way = shared_way(written, earlier);
        judged.shares_step = judged.way.is_some();
        if !judged.shares_step {
            let further = Vec::from_iter(later.iter().map_while(|next| next.removal_after(written)));
            judged.way = self.widest_way(target, &further)?;
        }
        let claimed = judged.claimed_way.as_ref().filter(|way| way.hardest().rating <= self.ratings.sound);
        if let Some(claimed) = claimed
            && judged.way.as_ref().is_none_or(|way| claimed.hardest().rating < way.hardest().rating)
        {
            judged.way = Some(claimed.clone());
        }
        judged.verdict = if judged.way.is_some() { Verdict::Sound } else { Verdict::Leap };
        if judged.verdict == Verdict::Leap {
            judged.is_cut_short = self.budget.was_short;
            judged.instead = self.way_to_any_digit()?;
        }
        Ok(judged)
    }

    fn find_reason(&mut self, act: Act, judged: &mut Judged) -> Result<(), Failure> {
        let (Act::Place(candidate) | Act::Remove(candidate)) = act;
        judged.mistake = plain_mistake(&judged.board, act);
        if judged.mistake.is_some() {
            return Ok(());
        }
        let is_placement = act == Act::Place(candidate);
        let target = if is_placement { Target::Refute(candidate) } else { Target::Place(candidate) };
        let way = self.search(&mut self.trail(), target, self.ratings.everyday)?;
        let is_one_step =
            way.as_ref().is_some_and(|way| way.steps().count() == 1 && way.last().level < Level::Hard);
        let trial = if is_placement && !is_one_step { self.trial(candidate) } else { None };
        judged.way = way.into_iter().chain(trial).min_by_key(Way::length);
        if judged.way.is_none() {
            judged.mistake = self.solution.iter().find(|it| it.cell == candidate.cell).map(Mistake::Solution);
        }
        Ok(())
    }

    /// What goes wrong if the digit is played, if the basics show it.
    fn trial(&mut self, candidate: Candidate) -> Option<Way> {
        let board = &self.state.board;
        let effect = Effect::Remove(Candidates::from_iter([candidate]));
        if !self.budget.allows(Level::Expert, false) {
            return None;
        }
        let mut trials = Trials::new(board);
        trials.rounds(&effect)?;
        let mut evidence = trials.proof(&effect);
        // A trial is made only in a cell with two candidates.
        let trial = self.solver.pipeline().entries.iter().find(|entry| entry.technique == Technique::Trial);
        let entry = trial.filter(|_| board.digits(candidate.cell).is_pair()).cloned().unwrap_or_else(|| {
            if let Evidence::Argument(argument) = &mut evidence {
                argument.split = None;
            }
            Entry::case_analysis()
        });
        let Entry { technique, rating, level, .. } = entry;
        let step = Step { technique, rating, level, effect, evidence, finishes: None };
        Some(Way::of_step(board, &self.history.layout, step))
    }
}

/// The way of the last move, if this one is a further removal by its step. Searched for afresh, each
/// removal of one step could be put down to a different technique.
fn shared_way(written: &Written, earlier: &[Judged]) -> Option<Way> {
    let at = earlier.iter().rposition(|judged| judged.verdict != Verdict::Known)?;
    let last = &earlier[at];
    let candidate = written.removal_after(&last.written)?;
    let way = last.way.as_ref().filter(|_| last.verdict == Verdict::Sound)?;
    let Effect::Remove(removals) = &way.last().effect else { return None };
    removals.has(candidate).then(|| way.open_before(at + 1))
}

/// A move that one step gives outright shows that step, whatever else was open.
fn may_be_guess(judged: &Judged, open: &[OpenDigit]) -> bool {
    let Some(way) = &judged.way else { return false };
    let is_one_step = way.steps().count() == 1;
    !is_one_step && !way.is_seen_in_passing() && open.iter().any(|digit| digit.rating < way.hardest().rating)
}

/// The fault of a wrong move, if the board shows it with no reasoning.
fn plain_mistake(board: &Board<Layout>, act: Act) -> Option<Mistake> {
    let (Act::Place(candidate) | Act::Remove(candidate)) = act;
    let Candidate { cell, digit } = candidate;
    if let Some(digit) = board.value(cell) {
        return Some(Mistake::Clash(Candidate { cell, digit }));
    }
    if act == Act::Remove(candidate) {
        return None;
    }
    if let Some(cell) = (board.peers(cell) & board.filled()[digit]).first() {
        return Some(Mistake::Clash(Candidate { cell, digit }));
    }
    let setting = board.setting();
    let filling = board.filled().iter().chain([candidate]).collect();
    match board.clues().iter().find(|clue| !clue.allows(&setting, &filling)) {
        Some(clue) => Some(Mistake::BrokenClue(clue.clone())),
        None => (!board.has(candidate)).then_some(Mistake::Removed),
    }
}
