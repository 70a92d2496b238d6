//! The second stage: one item for each game, however many times the input writes it.

use std::collections::{HashSet, VecDeque};

use super::found::{Found, Role, are_related, extends, is_full};
use super::{ReadOptions, drawing, stated, subject, variants};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Cell, Position, Puzzle, Rules};

/// How many records back a solution's puzzle is looked for, which bounds both memory and time.
pub(super) const LOOK_BACK: usize = 10_000;
/// Stands in the history for a record that has no solution to look for. It extends to no grid.
const NO_PUZZLE: [u8; 81] = [u8::MAX; 81];

#[derive(Default)]
pub(super) struct Games {
    keeps_all: bool,
    /// The caller's rules for every puzzle.
    rules: Option<Rules>,
    /// Whether the latest record is a puzzle that a drawing may repeat.
    may_be_drawn: bool,
    /// Whether a drawing has repeated it, as a write-up's first does. Later ones then illustrate its steps.
    is_written_up: bool,
    /// That record, if the history has too little of it.
    last_in_full: Option<Puzzle>,
    /// The givens of the latest records, in a ring whose next place is `count % LOOK_BACK`.
    history: Vec<[u8; 81]>,
    /// The places in it whose solution has been given.
    answered: HashSet<usize>,
    count: usize,
    has_puzzle: bool,
    last_variant: Option<Puzzle>,
    /// Whether there was a variant whose solution would not be known as such.
    has_lost_variant: bool,
    /// Simple Sudoku's grids, until it is known whether candidates follow them.
    copied: Vec<Found>,
    pub ready: VecDeque<Found>,
    pub skipped: usize,
}

impl Games {
    pub fn new(options: &ReadOptions) -> Self {
        Self { keeps_all: options.keeps_solutions, rules: options.rules.clone(), ..Self::default() }
    }

    #[inline]
    pub fn add(&mut self, found: Found) {
        match found.role {
            Role::CopiedDigits | Role::CopiedCandidates if !self.keeps_all => self.add_copied(found),
            _ => {
                self.finish();
                self.admit(found);
            }
        }
    }

    #[inline]
    pub fn finish(&mut self) {
        if !self.copied.is_empty() {
            std::mem::take(&mut self.copied).into_iter().for_each(|found| self.admit(found));
        }
    }

    /// The givens, perhaps the current digits, and the candidates make one game.
    fn add_copied(&mut self, found: Found) {
        let has_title = found.labels.as_ref().is_some_and(|labels| labels.name.is_some());
        let goes_on = match (self.copied.last().map(|last| &last.puzzle), &found.puzzle) {
            (Some(Ok(last)), Ok(next)) => !has_title && keeps_digits(next, last),
            _ => false,
        };
        if !goes_on {
            self.finish();
        }
        if found.role == Role::CopiedDigits {
            self.copied.push(found);
            if self.copied.len() > 2 {
                let oldest = self.copied.remove(0);
                self.admit(oldest);
            }
        } else if goes_on {
            self.skipped += self.copied.len();
            let mut copies = std::mem::take(&mut self.copied);
            let current = copies[copies.len() - 1].puzzle.clone();
            let mut game = copies.swap_remove(0);
            game.labels().entries = Some(found.puzzle.and_then(|marks| Ok(with_digits(&marks, &current?))));
            self.admit(game);
        } else {
            self.admit(found);
        }
    }

    #[inline]
    fn admit(&mut self, mut found: Found) {
        let is_full = is_full(&found.puzzle);
        if is_full && variants::are_labels(&found.puzzle) {
            found.puzzle = Err(Unreadable::LoneRegions);
        }
        let is_drawing = matches!(found.role, Role::Drawing | Role::StepDrawing);
        let draws_last = is_drawing && self.draws_last(&found.puzzle);
        let is_repeat = match found.role {
            Role::Progress => true,
            Role::Record => false,
            _ if draws_last => is_full || !self.take_as_position(&mut found),
            _ => is_full && self.take_as_solution(&mut found),
        };
        if !self.keeps_all && is_repeat {
            self.skipped += 1;
            return;
        }
        if found.role == Role::StepDrawing && !draws_last {
            found.puzzle = Err(Unreadable::LoneDiagram);
        }
        if let Some(rules) = &self.rules {
            found.puzzle = found.puzzle.and_then(|puzzle| Ok(puzzle.with_rules(rules)?));
        }
        if let Some(labels) = &mut found.labels {
            found.puzzle = found.puzzle.and_then(|puzzle| stated::obey(puzzle, labels));
        }
        self.may_be_drawn = (!is_drawing || draws_last) && found.puzzle.is_ok();
        self.is_written_up &= draws_last;
        let is_more_than_givens = |puzzle: &&Puzzle| puzzle.is_position() || puzzle.rules().is_some();
        self.last_in_full = found.puzzle.as_ref().ok().filter(is_more_than_givens).cloned();
        self.has_puzzle |= !is_full && found.puzzle.is_ok();
        if let Ok(variant) = &found.puzzle
            && variant.rules().is_some()
            && !is_full
        {
            self.has_lost_variant |= self.last_variant.is_some() || variant.position().filled.is_empty();
            self.last_variant = Some(variant.clone());
        }
        self.remember(match &found.puzzle {
            Ok(position) if position.is_position() => *position.givens().values(),
            Ok(puzzle) if !is_full => *puzzle.values(),
            _ => NO_PUZZLE,
        });
        self.ready.push_back(found);
    }

    #[inline]
    fn remember(&mut self, givens: [u8; 81]) {
        if !self.answered.is_empty() {
            self.answered.remove(&(self.count % LOOK_BACK));
        }
        match self.history.get_mut(self.count % LOOK_BACK) {
            Some(oldest) => *oldest = givens,
            None => self.history.push(givens),
        }
        self.count += 1;
    }

    /// Whether a drawing shows the latest record's puzzle, whose line has the rules that it lacks.
    fn draws_last(&self, drawing: &Reading) -> bool {
        if !self.may_be_drawn {
            return false;
        }
        let last = &self.history[(self.count - 1) % LOOK_BACK];
        match (self.last_variant.as_ref().filter(|_| *last == [0; 81]), drawing) {
            (Some(variant), Ok(grid)) => are_related(&variant.givens(), grid),
            (Some(_), Err(cause)) => *cause == Unreadable::DrawnRegions,
            (None, Ok(grid)) => grid.rules().is_none() && extends(grid.values(), last),
            (None, Err(_)) => false,
        }
    }

    /// Makes a drawing of the latest record a position of it, and returns whether that is news.
    fn take_as_position(&mut self, found: &mut Found) -> bool {
        let givens = || Puzzle::from_values(self.history[(self.count - 1) % LOOK_BACK]);
        let last = self.last_in_full.clone().unwrap_or_else(givens);
        let later = found.puzzle.as_ref().ok().and_then(|grid| drawing::later_position(&last, grid));
        self.is_written_up |= later.is_none();
        let Some(position) = later.filter(|_| !self.is_written_up) else { return false };
        found.puzzle = Ok(position);
        found.labels().continues_last = true;
        true
    }

    /// Whether a full grid solves an earlier puzzle. One that is called a solution is unreadable if it does
    /// not, or if it is given again in place of the latest puzzle's.
    fn take_as_solution(&mut self, found: &mut Found) -> bool {
        let Ok(grid) = &found.puzzle else { return false };
        let is_called_so = found.role == Role::Solution
            || found.role == Role::Unstated
                && found.labels.as_deref().is_some_and(subject::calls_it_solution);
        // Only the givens of the latest classic puzzles and variant are remembered.
        let is_checked = is_called_so && self.has_puzzle && !self.has_lost_variant && self.count <= LOOK_BACK;
        let solves = |variant: &Puzzle| !variant.position().filled.is_empty() && are_related(variant, grid);
        if self.last_variant.as_ref().is_some_and(solves) {
            return true;
        }
        if self.keeps_all && !is_checked {
            return false;
        }
        if !is_checked {
            return self.solved_by(grid).next().is_some();
        }
        let solved = Vec::from_iter(self.solved_by(grid));
        let lacks_answer = |place: &usize| !self.answered.contains(place);
        let last = self.count - 1;
        let cause = match solved.iter().copied().rfind(lacks_answer) {
            Some(place) => return self.answered.insert(place),
            None if solved.is_empty() => Unreadable::StraySolution,
            None if lacks_answer(&last) && self.history[last] != NO_PUZZLE => Unreadable::RepeatedSolution,
            None => return true,
        };
        found.puzzle = Err(cause);
        false
    }

    /// The places in the history of the puzzles that a full grid solves, the latest first.
    fn solved_by(&self, grid: &Puzzle) -> impl Iterator<Item = usize> {
        let next = self.count % LOOK_BACK;
        // Any grid extends an empty one, which is a form to fill in and no puzzle.
        let is_solved = move |&place: &usize| {
            let givens = &self.history[place];
            extends(grid.values(), givens) && *givens != [0; 81] && grid.board().is_ok()
        };
        (0..next).rev().chain(next..self.history.len()).filter(is_solved)
    }
}

/// Whether a later grid has every digit of an earlier one, filled or as its cell's only candidate.
fn keeps_digits(later: &Puzzle, earlier: &Puzzle) -> bool {
    let keeps = |cell| {
        earlier
            .get(cell)
            .is_none_or(|digit| later.get(cell) == Some(digit) || later.candidates(cell) == [digit])
    };
    later.size() == earlier.size() && Cell::of_grid(later.size()).all(keeps)
}

/// A grid of candidates with the digits of another filled in.
fn with_digits(marks: &Puzzle, digits: &Puzzle) -> Puzzle {
    let Position { layout, filled, placed, deleted } = marks.position().into_owned();
    Position::new(layout, filled | digits.position().filled, placed, deleted).into()
}
