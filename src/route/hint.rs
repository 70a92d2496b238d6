//! Hints: a player's mistakes first, and otherwise the way to the next placement.

use crate::grid::BitSet;
use crate::pipeline::{Solvable, Solver, State};
use crate::step::Step;
use crate::sudoku::{Candidate, Failure, Puzzle};

/// What to tell a player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The grid has left the solution.
    Mistakes {
        /// Entries that are wrong.
        wrong: Vec<Candidate>,
        /// True candidates that were rubbed out.
        rubbed_out: Vec<Candidate>,
    },
    /// The next placement, after just the steps that it needs.
    Next(Vec<Step>),
    /// The grid is full and right.
    Done,
    /// The pipeline reaches no placement from here.
    Stuck,
}

impl Solver {
    /// A hint for a position, whose placed digits and deleted candidates are the player's.
    ///
    /// ```
    /// use tesuji::{Hint, Pipeline, Solver};
    ///
    /// let slip = "9+27..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let Hint::Mistakes { wrong, .. } = Solver::new(&Pipeline::standard()).hint(&slip)? else { panic!() };
    /// assert_eq!(wrong[0].cell.to_string(), "r1c2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&mut self, position: &Puzzle) -> Result<Hint, Failure> {
        match position.rules() {
            None => self.hint_from(self.start_classic(position)),
            Some(_) => self.hint_from(self.start_variant(position)),
        }
    }

    fn hint_from(&mut self, start: Result<State<impl Solvable>, Failure>) -> Result<Hint, Failure> {
        let mut start = match start {
            Err(Failure::LostSolution { wrong, missing }) => {
                return Ok(Hint::Mistakes { wrong, rubbed_out: missing });
            }
            state => state?,
        };
        start.solution()?;
        if start.board.empty().is_empty() {
            return Ok(Hint::Done);
        }
        Ok(self.way_to_next_digit(&start)?.map_or(Hint::Stuck, Hint::Next))
    }
}

impl Hint {
    /// The hint once these entries are known to be wrong as well.
    pub(crate) fn with_wrong_entries(self, mut entries: Vec<Candidate>) -> Self {
        match self {
            Self::Mistakes { wrong, rubbed_out } => {
                entries.extend(wrong);
                Self::Mistakes { wrong: entries, rubbed_out }
            }
            _ if entries.is_empty() => self,
            _ => Self::Mistakes { wrong: entries, rubbed_out: Vec::new() },
        }
    }
}
