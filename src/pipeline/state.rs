//! A puzzle being solved, and what is known so far about its solutions.

use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::sudoku::{
    Board, Candidates, Classic, Failure, Layout, Puzzle, Searchable, Solution, solve_watched,
};

/// How the work on a valid puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// None of the pipeline's techniques applies.
    Stuck,
    /// No step at or below the rating limit applies.
    OverMaxRating,
    /// The next step is of the technique to [stop at](super::Solver::solve_until).
    Stopped,
}

#[derive(Clone, Debug)]
pub(crate) struct State<G: Searchable = Classic> {
    pub board: Board<G>,
    /// Searched for only when needed, since sound steps that fill the grid prove uniqueness.
    pub(super) solution: Option<Candidates<G::Cells>>,
    /// False for pencil marks that narrow several solutions of the givens down to one.
    pub(super) givens_decide: bool,
    /// Watches the search for the solution.
    monitor: Option<Monitor>,
}

impl State {
    /// The state of a classic puzzle.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Failure> {
        Self::of(puzzle, None, Puzzle::board)
    }
}

impl State<Layout> {
    pub fn of_variant(puzzle: &Puzzle) -> Result<Self, Failure> {
        Self::watched(puzzle, None)
    }

    /// The state of givens whose one solution is known.
    pub fn known(board: Board<Layout>, solution: Candidates) -> Self {
        Self { board, solution: Some(solution), givens_decide: true, monitor: None }
    }

    /// The state of a variant, whose searches a monitor may cancel.
    pub fn watched(puzzle: &Puzzle, monitor: Option<Monitor>) -> Result<Self, Failure> {
        Self::of(puzzle, monitor, |puzzle| puzzle.position().board())
    }
}

impl<G: Searchable> State<G> {
    #[inline]
    fn of(
        puzzle: &Puzzle,
        monitor: Option<Monitor>,
        board: impl Fn(&Puzzle) -> Result<Board<G>, Failure>,
    ) -> Result<Self, Failure> {
        if !puzzle.is_position() {
            return Ok(Self { board: board(puzzle)?, solution: None, givens_decide: true, monitor });
        }
        match solve_watched(&board(&puzzle.givens())?, monitor.as_ref()) {
            Ok(solution) => {
                let position = puzzle.position();
                let wrong = position.filled - solution.cast();
                let missing = position.deleted & solution.cast();
                if !(wrong | missing).is_empty() {
                    return Err(Failure::LostSolution {
                        wrong: wrong.iter().collect(),
                        missing: missing.iter().collect(),
                    });
                }
                Ok(Self { board: board(puzzle)?, solution: Some(solution), givens_decide: true, monitor })
            }
            Err(Failure::MultipleSolutions(_)) => {
                let board = board(puzzle)?;
                Ok(Self {
                    solution: Some(solve_watched(&board, monitor.as_ref())?),
                    board,
                    givens_decide: false,
                    monitor,
                })
            }
            Err(failure) => Err(failure),
        }
    }

    /// The state of a draft. Where it has several solutions any one serves to prune, since a sound step
    /// holds in each.
    pub(super) fn of_draft(
        puzzle: &Puzzle,
        monitor: Option<Monitor>,
        board: impl Fn(&Puzzle) -> Result<Board<G>, Failure>,
    ) -> Result<Self, Failure> {
        let unique = Self::of(puzzle, monitor.clone(), &board).and_then(|mut state| {
            state.solution()?;
            Ok(state)
        });
        let Err(Failure::MultipleSolutions(both)) = unique else { return unique };
        Ok(Self {
            board: board(puzzle)?,
            solution: Some(both[0].candidates().cast()),
            givens_decide: false,
            monitor,
        })
    }

    /// The true candidates of the one solution. Steps taken before it is known keep every solution,
    /// so the search may start from the board as it stands.
    pub fn solution(&mut self) -> Result<&Candidates<G::Cells>, Failure> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            // Singles can fill a grid that then breaks a clue.
            None if G::IS_CLASSIC && self.board.empty().is_empty() => *self.board.filled(),
            None => solve_watched(&self.board, self.monitor.as_ref())?,
        };
        Ok(self.solution.insert(solution))
    }
}

impl Puzzle {
    /// Its one solution, found by search.
    ///
    /// ```
    /// let puzzle: tesuji::Puzzle = "rules=4x4:.1....2..3....3.".parse()?;
    /// assert_eq!(puzzle.solution()?.to_string(), "2143342143121234");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution(&self) -> Result<Solution, Failure> {
        match self.rules() {
            None => State::new(self)?.solution().map(Solution::new),
            Some(_) => State::of_variant(self)?.solution().map(Solution::new),
        }
    }
}
