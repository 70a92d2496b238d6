//! Judges a player's moves, each in the position that the earlier ones left.

mod game;
mod notation;
mod search;
mod summary;
#[cfg(test)]
mod tests;
mod trail;
mod way;

use serde::Serialize;

use self::game::Game;
pub(crate) use self::notation::{Act, MOST_MOVES, Written, read_moves};
pub use self::summary::Overlooked;
pub(crate) use self::summary::Summary;
pub(crate) use self::way::Way;
use crate::grade::Grade;
use crate::pipeline::{Solver, State};
use crate::step::{Step, Technique};
use crate::sudoku::{Board, Candidate, Clue, Failure, Layout, Puzzle, Solution};

/// What a move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "MoveVerdict"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It contradicts the solution, and is not played.
    Wrong,
    /// It was already so.
    Known,
    /// It follows with no other cell filled first, by steps no harder than the puzzle's grade or than pairs.
    Sound,
    /// It is true, but not sound.
    Leap,
    /// It could not be read, and is not played.
    Unreadable,
}

/// Why a move is wrong, where no steps are needed to show it or none are found.
pub(crate) enum Mistake {
    /// This digit stands in its cell, or sees it.
    Clash(Candidate),
    /// Its candidate had been removed.
    Removed,
    BrokenClue(Clue),
    /// The solution has this in its cell.
    Solution(Candidate),
}

/// A move, judged.
pub(crate) struct Judged {
    pub written: Written,
    pub verdict: Verdict,
    /// The player's position before it.
    pub board: Board<Layout>,
    /// The easiest way to a sound move, or the shortest reason against a wrong one.
    pub way: Option<Way>,
    pub mistake: Option<Mistake>,
    /// For a leap, the easiest way to some digit.
    pub instead: Option<Way>,
    /// The way by the technique that it names, if that gives it.
    pub claimed_way: Option<Way>,
    /// Whether the search for a way to a leap passed its work limit.
    pub is_cut_short: bool,
    /// Whether its way is long or hard, while an easier digit was open. A guess looks like that.
    pub may_be_guess: bool,
    /// Whether it is a further removal by the step of an earlier move, whose way it has.
    pub shares_step: bool,
}

impl Judged {
    /// The hardest step that the player must have seen, or has shown by naming its technique.
    /// A single is no find.
    pub fn found(&self) -> Option<&Step> {
        let reasoned = self.way.as_ref().filter(|_| self.verdict == Verdict::Sound && !self.may_be_guess);
        let hardest = self.claimed_way.as_ref().or(reasoned)?.hardest();
        (!self.written.is_helped && !hardest.technique.is_single()).then_some(hardest)
    }

    /// The technique that it names, if there was a conclusion to judge.
    pub fn claim(&self) -> Option<Technique> {
        self.written.technique.filter(|_| !matches!(self.verdict, Verdict::Known | Verdict::Unreadable))
    }
}

pub(crate) struct Review {
    pub grade: Grade,
    pub solution: Solution,
    pub moves: Vec<Judged>,
    pub summary: Summary,
    /// The position after the last move.
    pub end: Board<Layout>,
}

impl Solver {
    pub(crate) fn review(&mut self, position: &Puzzle, moves: Vec<Written>) -> Result<Review, Failure> {
        // Pencil marks may be all that makes a solution unique.
        let grade = match self.grade(&position.givens()) {
            Err(Failure::MultipleSolutions(_)) if position.is_position() => self.grade(position)?,
            grade => grade?,
        };
        let layout = position.position().layout.clone();
        match position.rules() {
            None => Game::new(self, State::new(position)?, layout, grade)?.review(&moves),
            Some(_) => {
                let start = self.start_variant(position)?;
                Game::new(self, start, layout, grade)?.review(&moves)
            }
        }
    }
}
