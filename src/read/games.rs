//! The second stage: one item for each game, however many times the input writes it.

use std::collections::VecDeque;

use super::found::{Found, Role, are_related, extends, is_full};
use super::history::{Finding, History};
use super::{ReadOptions, drawing, stated, subject, variants};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Cell, Position, Puzzle, Rules};

/// A grid among the solutions that lacks no more digits than these is a solution with a slip.
const MOST_SLIPS: usize = 3;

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
    history: History,
    /// Whether all that is being read is called a solution, as a workbook's sheet may be.
    pub is_in_solutions: bool,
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
        if self.is_in_solutions {
            found.call_solution();
        }
        let is_drawing = matches!(found.role, Role::Drawing | Role::StepDrawing);
        let draws_last = is_drawing && self.draws_last(&found.puzzle);
        let is_repeat = match found.role {
            Role::Progress => true,
            Role::Record => false,
            _ if draws_last => is_full || !self.take_as_position(&mut found),
            Role::Solution if !is_full => {
                found.puzzle = found.puzzle.and_then(unless_slip);
                false
            }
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
        let name = found.labels.as_ref().and_then(|labels| labels.name.as_deref());
        self.history.add(found.puzzle.as_ref().ok().filter(|_| !is_full), name);
        self.ready.push_back(found);
    }

    /// Whether a drawing shows the latest record's puzzle, whose line has the rules that it lacks.
    fn draws_last(&self, drawing: &Reading) -> bool {
        if !self.may_be_drawn {
            return false;
        }
        match (self.last_in_full.as_ref().filter(|last| last.rules().is_some()), drawing) {
            (Some(variant), Ok(grid)) => are_related(&variant.givens(), grid),
            (Some(_), Err(cause)) => *cause == Unreadable::DrawnRegions,
            (None, Ok(grid)) => {
                grid.rules().is_none()
                    && self.history.last_classic().is_some_and(|last| extends(grid.values(), last))
            }
            (None, Err(_)) => false,
        }
    }

    /// Makes a drawing of the latest record a position of it, and returns whether that is news.
    fn take_as_position(&mut self, found: &mut Found) -> bool {
        let givens = || self.history.last_classic().copied().map(Puzzle::from_values);
        let Some(last) = self.last_in_full.clone().or_else(givens) else { return false };
        let later = found.puzzle.as_ref().ok().and_then(|grid| drawing::later_position(&last, grid));
        self.is_written_up |= later.is_none();
        let Some(position) = later.filter(|_| !self.is_written_up) else { return false };
        found.puzzle = Ok(position);
        found.labels().continues_last = true;
        true
    }

    /// Whether a full grid solves an earlier puzzle. One that is wrongly called a solution is unreadable.
    fn take_as_solution(&mut self, found: &mut Found) -> bool {
        let Ok(grid) = &found.puzzle else { return false };
        let labels = found.labels.as_deref();
        let is_stated = found.role == Role::Solution
            || found.role == Role::Unstated && labels.is_some_and(subject::calls_it_solution);
        let finding = if is_stated {
            self.history.judge_stated(grid, labels.and_then(|labels| labels.name.as_deref()))
        } else if self.keeps_all {
            Finding::Unknown
        } else {
            self.history.judge(grid)
        };
        match finding {
            Finding::Solution => return true,
            Finding::Unknown => {}
            Finding::Wrong(cause) => found.puzzle = Err(cause),
        }
        false
    }
}

/// Refuses a grid that is called a solution, and has all but a few of its digits.
fn unless_slip(grid: Puzzle) -> Reading {
    let expected = grid.size().pow(2);
    let count = Cell::of_grid(grid.size()).filter(|&cell| grid.get(cell).is_some()).count();
    if count + MOST_SLIPS >= expected && !grid.is_position() {
        return Err(Unreadable::SolutionLength { count, expected });
    }
    Ok(grid)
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
