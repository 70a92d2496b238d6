//! The latest puzzles of an input, for knowing a full grid as the solution of one.

use std::collections::HashMap;
use std::sync::Arc;

use super::found::extends;
use crate::record::Unreadable;
use crate::sudoku::{Candidates, Puzzle, RULES_PREFIX, Rules};

/// How many records back a solution's puzzle is looked for, which bounds both memory and time.
pub(super) const LOOK_BACK: usize = 10_000;
/// How many variants one grid is checked against, of those whose givens it has. A killer may have none.
const MOST_TRIES: usize = 64;
/// Stands for a record that is no classic puzzle. It extends to no grid.
const NO_CLASSIC: [u8; 81] = [u8::MAX; 81];

#[derive(Default)]
pub(super) struct History {
    /// The givens of the latest records, in a ring by their index.
    classics: Vec<[u8; 81]>,
    /// What else is known of them, by their index.
    details: HashMap<usize, Details>,
    count: usize,
    has_puzzle: bool,
    /// The latest variant's rules and their text, which the next often shares.
    last_rules: Option<(Rules, Arc<str>)>,
    /// The index of the record after the one that was last solved, where a key is likely to go on.
    next_in_key: usize,
}

#[derive(Default)]
struct Details {
    variant: Option<Box<Variant>>,
    /// The number in its name.
    number: Option<u32>,
    has_solution: bool,
}

/// A variant in little memory.
struct Variant {
    size: usize,
    givens: Candidates,
    /// As its line has them.
    rules: Arc<str>,
}

/// What the history makes of a full grid.
pub(super) enum Finding {
    Solution,
    /// It solves no puzzle that is remembered, and may be meant as a record of its own.
    Unknown,
    Wrong(Unreadable),
}

impl History {
    /// Remembers a record, and its puzzle if it has one with empty cells.
    #[inline]
    pub fn add(&mut self, puzzle: Option<&Puzzle>, name: Option<&str>) {
        let variant = puzzle.filter(|puzzle| puzzle.rules().is_some());
        let givens = match puzzle.filter(|_| variant.is_none()) {
            Some(position) if position.is_position() => *position.givens().values(),
            Some(puzzle) => *puzzle.values(),
            None => NO_CLASSIC,
        };
        match self.classics.get_mut(self.count % LOOK_BACK) {
            Some(oldest) => *oldest = givens,
            None => self.classics.push(givens),
        }
        if !self.details.is_empty() && self.count >= LOOK_BACK {
            self.details.remove(&(self.count - LOOK_BACK));
        }
        let number = name.filter(|_| puzzle.is_some()).and_then(number_in);
        if variant.is_some() || number.is_some() {
            let variant = variant.and_then(|variant| self.variant(variant));
            self.details.insert(self.count, Details { variant, number, has_solution: false });
        }
        self.has_puzzle |= puzzle.is_some();
        self.count += 1;
    }

    fn variant(&mut self, puzzle: &Puzzle) -> Option<Box<Variant>> {
        let rules = puzzle.rules()?;
        self.last_rules.take_if(|(last, _)| last != rules);
        let (_, text) = self.last_rules.get_or_insert_with(|| (rules.clone(), rules.to_string().into()));
        let givens = puzzle.givens().position().filled;
        Some(Box::new(Variant { size: puzzle.size(), givens, rules: text.clone() }))
    }

    /// The givens of the latest record, if it is a classic puzzle.
    pub fn last_classic(&self) -> Option<&[u8; 81]> {
        Some(self.givens(self.count.checked_sub(1)?)).filter(|&givens| *givens != NO_CLASSIC)
    }

    /// Judges a full grid that nothing calls a solution.
    pub fn judge(&mut self, grid: &Puzzle) -> Finding {
        let solved = self.classics_solved_by(grid).next().or_else(|| self.variants_solved_by(grid).next());
        let Some(index) = solved else { return Finding::Unknown };
        self.next_in_key = index + 1;
        Finding::Solution
    }

    /// Judges a full grid that is called a solution, perhaps under a name with its puzzle's number.
    pub fn judge_stated(&mut self, grid: &Puzzle, name: Option<&str>) -> Finding {
        // Its puzzle may be forgotten, or yet to come.
        if !self.has_puzzle || self.count > LOOK_BACK {
            return self.judge(grid);
        }
        let number = name.and_then(number_in);
        let number = number.filter(|_| self.details.values().any(|details| details.number == number));
        let details = |index: usize| self.details.get(&index);
        let lacks_solution = |index| details(index).is_none_or(|details| !details.has_solution);
        let mut is_known = false;
        let mut is_repeat = false;
        let mut solved = self.classics_solved_by(grid).chain(self.variants_solved_by(grid));
        let own = solved.find(|&index| {
            let numbers = number.zip(details(index).and_then(|details| details.number));
            let has_number = numbers.is_none_or(|(stated, own)| stated == own);
            is_known = true;
            is_repeat |= has_number;
            has_number && lacks_solution(index)
        });
        drop(solved);
        let last = self.count - 1;
        let is_puzzle = self.last_classic().is_some() || details(last).is_some();
        let is_awaited = is_puzzle && lacks_solution(last);
        match own {
            Some(index) => {
                self.details.entry(index).or_default().has_solution = true;
                self.next_in_key = index + 1;
                Finding::Solution
            }
            None if is_repeat && !is_awaited => Finding::Solution,
            None if is_known => Finding::Wrong(Unreadable::MisplacedSolution),
            None => Finding::Wrong(Unreadable::StraySolution),
        }
    }

    fn givens(&self, index: usize) -> &[u8; 81] {
        &self.classics[index % LOOK_BACK]
    }

    fn oldest(&self) -> usize {
        self.count - self.classics.len()
    }

    fn classics_solved_by(&self, grid: &Puzzle) -> impl Iterator<Item = usize> {
        // Any grid extends an empty one, which is a form to fill in and no puzzle.
        let is_solved = move |&index: &usize| {
            let givens = self.givens(index);
            extends(grid.values(), givens) && *givens != [0; 81] && grid.board().is_ok()
        };
        (self.oldest()..self.count).rev().filter(is_solved)
    }

    fn variants_solved_by(&self, grid: &Puzzle) -> impl Iterator<Item = usize> {
        let next = self.next_in_key.max(self.oldest());
        let last = self.count.checked_sub(1);
        let likeliest_first = last.into_iter().chain(next..self.count).chain((self.oldest()..next).rev());
        let digits = grid.position().filled;
        let has_givens = move |index: usize| {
            let variant = self.details.get(&index)?.variant.as_deref()?;
            (variant.size == grid.size() && (variant.givens - digits).is_empty()).then_some((index, variant))
        };
        let keeps_rules = |variant: &Variant| {
            let full = format!("{RULES_PREFIX}{}:{}", variant.rules, grid.cells()).parse::<Puzzle>();
            full.is_ok_and(|full| full.solution().is_ok())
        };
        let indices = likeliest_first.take_while(|_| self.last_rules.is_some());
        let tried = indices.filter_map(has_givens).take(MOST_TRIES);
        tried.filter(move |(_, variant)| keeps_rules(variant)).map(|(index, _)| index)
    }
}

/// The number in a name that has just one, such as `Puzzle 12`.
fn number_in(name: &str) -> Option<u32> {
    let mut numbers = name.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
    numbers.next().filter(|_| numbers.next().is_none())?.parse().ok()
}
