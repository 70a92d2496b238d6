//! Put 1 to n into a board's n usable cells so that consecutive numbers never touch.

mod board;
mod filling;
mod parse;
mod reasoning;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use board::{BoardError, NumberBoard};
use filling::{Filling, Layout};
pub(crate) use reasoning::Remark;

use crate::grid::Adjacency;
use crate::search::{Finish, backtrack};

/// What to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The first solution in reading order.
    #[default]
    First,
    /// The number of solutions, and the first.
    Count,
    /// Every solution.
    All,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placements {
    /// The solutions kept, in reading order, as rows with 0 for an unused cell.
    pub solutions: Vec<Vec<Vec<usize>>>,
    /// The number of solutions met.
    pub count: u64,
    /// False if the work limit cut the search short, so that there may be others.
    pub is_conclusive: bool,
    pub(crate) goal: Goal,
    pub(crate) remarks: Vec<Remark>,
}

impl NumberBoard {
    /// The most arrangements that a search tries, unless told otherwise.
    pub const DEFAULT_WORK_LIMIT: u64 = 2_000_000;

    /// Searches, trying at most `work_limit` arrangements. Under [`Goal::All`] the solutions kept
    /// may hold at most as many cells, which bounds the memory.
    ///
    /// ```
    /// use tesuji::puzzles::{Adjacency, Goal, NumberBoard};
    ///
    /// let board: NumberBoard = "{ {0,-1,-1,0}, {-1,-1,-1,-1}, {0,-1,-1,0} }".parse()?;
    /// let found = board.solve(Adjacency::King, Goal::Count, NumberBoard::DEFAULT_WORK_LIMIT)?;
    /// assert_eq!(found.solutions[0], [[0, 3, 5, 0], [7, 1, 8, 2], [0, 4, 6, 0]]);
    /// assert_eq!(found.count, 4);
    /// # Ok::<(), tesuji::puzzles::BoardError>(())
    /// ```
    pub fn solve(&self, adjacency: Adjacency, goal: Goal, work_limit: u64) -> Result<Placements, BoardError> {
        let layout = Layout::new(self, adjacency);
        let start = Filling::new(self, &layout)?;
        let mut kept = Vec::new();
        let mut count = 0;
        let mut work = work_limit;
        let finish = backtrack(start.clone(), &mut work, &mut |solved: &Filling| {
            count += 1;
            if goal == Goal::All || count == 1 {
                kept.push(solved.numbers.clone());
            }
            let has_room = goal == Goal::Count || count * self.shape.area() as u64 <= work_limit;
            if goal != Goal::First && has_room { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let is_conclusive = finish == Finish::Exhausted || finish == Finish::Stopped && goal == Goal::First;
        let mut remarks = match kept.first() {
            None if !is_conclusive => Vec::new(),
            solution => reasoning::retrace(start, solution.map(Vec::as_slice)),
        };
        remarks.extend((!is_conclusive).then_some(Remark::Limit { limit: work_limit, count }));
        let solutions = kept.iter().map(|numbers| self.rows_with(&layout.coords, numbers)).collect();
        Ok(Placements { solutions, count, is_conclusive, goal, remarks })
    }
}
