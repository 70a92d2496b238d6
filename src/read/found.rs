//! What the first stage hands to the second: a grid, and what its form says about it.

use serde_json::Value;

use super::error::Read;
use super::stream::Stream;
use crate::record::{Labels, Reading};
use crate::sudoku::Puzzle;

/// Finds the grids of one form.
pub(super) trait Finder: Send {
    /// Reads a little more, such as a line, and adds what that completes. Returns false at the end.
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool>;

    /// Adds what is still pending, at the end or before a fault.
    fn finish(&mut self, _found: &mut Vec<Found>) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A puzzle, unless it is the solution of an earlier one.
    Unstated,
    /// The same under a heading that calls it a solution.
    Solution,
    /// One of this program's own records, each of which is a puzzle.
    Record,
    /// A player's progress on a puzzle that is written elsewhere.
    Progress,
    /// A grid in Simple Sudoku's frame, which copies a game as its digits and then its candidates.
    CopiedDigits,
    CopiedCandidates,
    /// A grid as tesuji draws it, under the line of its puzzle.
    Drawing,
    /// The same, where only that line has the places of its clues.
    StepDrawing,
}

#[derive(Clone)]
pub(super) struct Found {
    pub line: usize,
    pub puzzle: Reading,
    pub labels: Option<Box<Labels>>,
    pub role: Role,
}

impl Found {
    #[inline]
    pub fn new(line: usize, puzzle: Reading) -> Self {
        Self { line, puzzle, labels: None, role: Role::Unstated }
    }

    pub fn labelled(line: usize, puzzle: Reading, labels: Labels) -> Self {
        Self { labels: (labels != Labels::default()).then(|| Box::new(labels)), ..Self::new(line, puzzle) }
    }

    /// A game from an app. The puzzle is its givens, since a player's digits may be wrong and their
    /// notes are seldom complete.
    pub fn saved_game(line: usize, state: Reading, labels: Labels) -> Self {
        let puzzle = state.as_ref().map(Puzzle::givens).map_err(Clone::clone);
        let entries = state.ok().filter(Puzzle::is_position).map(Ok);
        Self::labelled(line, puzzle, Labels { entries, ..labels })
    }

    /// Notes what the input states about the puzzle outside its own fields, such as its rules.
    pub fn claim(&mut self, name: &str, value: impl Into<Value>) {
        self.labels().claims.push((name.into(), value.into()));
    }

    /// Notes that a heading or a key above it calls it a solution.
    pub fn call_solution(&mut self) {
        if self.role == Role::Unstated {
            self.role = Role::Solution;
        }
    }

    pub fn labels(&mut self) -> &mut Labels {
        self.labels.get_or_insert_default()
    }
}

/// Whether it is a full grid of givens, as a solution is.
pub(super) fn is_full(reading: &Reading) -> bool {
    reading.as_ref().is_ok_and(|grid| grid.is_full() && !grid.is_position())
}

/// Whether it is a puzzle or a position.
pub(super) fn is_open(reading: &Reading) -> bool {
    reading.is_ok() && !is_full(reading)
}

/// Whether `later` has every digit of `earlier`.
#[inline]
pub(super) fn extends(later: &[u8; 81], earlier: &[u8; 81]) -> bool {
    // Sixteen cells are compared at once, and nearly always settle it.
    let agree = |(later, earlier): (&[u8], &[u8])| {
        later
            .iter()
            .zip(earlier)
            .fold(true, |all, (later, earlier)| all & ((*earlier == 0) | (later == earlier)))
    };
    agree((&later[..16], &earlier[..16])) && agree((&later[16..], &earlier[16..]))
}

/// Whether two grids may be stages of one game.
pub(super) fn are_related(one: &Puzzle, other: &Puzzle) -> bool {
    if one.rules().is_some() || other.rules().is_some() {
        let [a, b] = [one, other].map(|puzzle| puzzle.position().filled);
        return one.size() == other.size() && ((a - b).is_empty() || (b - a).is_empty());
    }
    extends(one.values(), other.values()) || extends(other.values(), one.values())
}
