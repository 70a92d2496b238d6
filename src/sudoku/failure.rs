//! Why a well-formed puzzle cannot be graded.

use super::{Candidate, Cell, Clue, Digit, House, Solution};

/// Why a puzzle gets no answer, mostly for want of exactly one solution.
/// [`Failure::message`] gives the details in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Two cells of a row, a column, a box or a region hold the same digit.
    #[error("{} and {} both hold {digit}", cells[0], cells[1])]
    Conflict {
        /// The two cells.
        cells: [Cell; 2],
        /// The digit that they share.
        digit: Digit,
        /// The house that has both.
        house: House,
    },
    /// Two cells hold the same digit, which only a variant's extra rules forbid.
    #[error("{} and {} both hold {digit}", cells[0], cells[1])]
    BrokenRule {
        /// The two cells.
        cells: [Cell; 2],
        /// The digit that they share.
        digit: Digit,
    },
    /// The grid cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The grid cannot be completed, since no grid with its givens meets this clue.
    #[error("the clue {0} cannot be met")]
    BrokenClue(Box<Clue>),
    /// The grid cannot be completed, since the cages that fill some houses do not add up to them.
    #[error("some cages add up to {total}, and fill houses that add up to {expected}")]
    WrongTotal {
        /// The houses.
        houses: Vec<House>,
        /// The total of the cages.
        total: u32,
        /// The total of the houses.
        expected: u32,
    },
    /// The givens have one solution, but the position has ruled it out.
    #[error("the position has lost its solution")]
    LostSolution {
        /// Placed digits that are not the solution's.
        wrong: Vec<Candidate>,
        /// Candidates of the solution that were deleted.
        missing: Vec<Candidate>,
    },
    /// The grid can be completed in these two ways, and perhaps in more.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions(Box<[Solution; 2]>),
    /// A [`Monitor`](crate::Monitor) stopped the work, so nothing is known about the puzzle.
    #[error("the work was cancelled")]
    Cancelled,
    /// The search for a variant's solutions passed its work limit.
    #[error("the search for solutions passed its work limit")]
    Limit,
    /// The puzzle is a variant, and what was asked is defined only for classic sudoku.
    #[error("this works only for classic 9x9 sudoku")]
    ClassicOnly,
}
