//! Brute-force solution search, for validity and uniqueness. It never decides a step.

mod bands;
mod fault;
mod guess;
#[cfg(test)]
mod tests;
mod variant;

use std::fmt;
use std::ops::ControlFlow;

use self::bands::Bands;
pub(crate) use self::variant::{
    DigitsByCell, Equality, Implied, Narrower, Network, Tight, implied_sums, tight_sums,
};
use super::{
    Board, CandidateSet, Candidates, Cell, CellBits, Classic, Digit, DigitSet, Failure, Geometry, Layout,
    Puzzle,
};
use crate::monitor::Monitor;
use crate::search::backtrack;

/// A full, valid grid.
#[derive(Clone, PartialEq, Eq)]
pub struct Solution(Box<Candidates>);

impl Solution {
    /// The digit in a cell, unless the cell lies outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.0.digits_in(cell).first()
    }

    /// The side of its grid.
    pub fn size(&self) -> usize {
        self.0.digits().len()
    }

    /// Its digits in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        Cell::of_grid(self.size()).filter_map(|cell| self.get(cell))
    }

    pub(crate) fn new<S: CellBits>(true_candidates: &Candidates<S>) -> Self {
        Self(Box::new(true_candidates.cast()))
    }

    /// The true candidates.
    pub(crate) fn candidates(&self) -> &Candidates {
        &self.0
    }
}

/// A character for each cell: `1` to `9`, then `A` to `G`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.digits().map(Digit::symbol)))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

/// A geometry whose boards can be searched.
pub(crate) trait Searchable: Geometry {
    /// Visits the solutions of a board, each as its true candidates. A classic search is too short to watch.
    fn each_solution(
        board: &Board<Self>,
        monitor: Option<&Monitor>,
        visit: impl FnMut(Candidates<Self::Cells>) -> ControlFlow<()>,
    ) -> Result<(), Failure>;
}

impl Searchable for Classic {
    #[inline]
    fn each_solution(
        board: &Board,
        _: Option<&Monitor>,
        mut visit: impl FnMut(CandidateSet) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        search(&(*board.candidates() | *board.filled()), |bands| visit(bands.to_set()));
        Ok(())
    }
}

impl Searchable for Layout {
    fn each_solution(
        board: &Board<Self>,
        monitor: Option<&Monitor>,
        mut visit: impl FnMut(Candidates) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        variant::search(board, variant::WORK_LIMIT, monitor, &mut |_, digits| digits.first(), &mut visit)
    }
}

/// The true candidates of a board's one solution.
pub(crate) fn solve_uniquely<G: Searchable>(board: &Board<G>) -> Result<Candidates<G::Cells>, Failure> {
    solve_watched(board, None)
}

/// As [`solve_uniquely`], under a monitor that may cancel it.
pub(crate) fn solve_watched<G: Searchable>(
    board: &Board<G>,
    monitor: Option<&Monitor>,
) -> Result<Candidates<G::Cells>, Failure> {
    let (mut first, mut second) = (None, None);
    G::each_solution(board, monitor, |solution| {
        *(if first.is_none() { &mut first } else { &mut second }) = Some(solution);
        if second.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    match (first, second) {
        (Some(first), Some(second)) => {
            Err(Failure::MultipleSolutions(Box::new([&first, &second].map(Solution::new))))
        }
        (Some(only), None) => Ok(only),
        _ if G::IS_CLASSIC => Err(Failure::NoSolution),
        _ => Err(fault::fault(&board.widened())),
    }
}

/// A solution that so much work finds, where `pick` says which of a cell's candidates to guess first.
pub(crate) fn some_solution(
    board: &Board<Layout>,
    work: u64,
    pick: &mut dyn FnMut(Cell, DigitSet) -> Option<Digit>,
) -> Result<Candidates, Failure> {
    some_solution_watched(board, work, None, pick)
}

/// The same, unless the monitor cancels the search.
pub(crate) fn some_solution_watched(
    board: &Board<Layout>,
    work: u64,
    monitor: Option<&Monitor>,
    pick: &mut dyn FnMut(Cell, DigitSet) -> Option<Digit>,
) -> Result<Candidates, Failure> {
    let mut found = None;
    variant::search(board, work, monitor, pick, &mut |solution| {
        found = Some(solution);
        ControlFlow::Break(())
    })?;
    found.ok_or(Failure::NoSolution)
}

/// Whether so much work shows that a board has no solution but this one.
pub(crate) fn is_only_solution(board: &Board<Layout>, known: &Candidates, work: u64) -> bool {
    // Another solution most often differs in only a few cells.
    let mut as_known = |cell, digits: DigitSet| (known.digits_in(cell) & digits).first().or(digits.first());
    let mut is_alone = true;
    let ended = variant::search(board, work, None, &mut as_known, &mut |solution| {
        is_alone = solution == *known;
        if is_alone { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    ended.is_ok() && is_alone
}

/// Whether a full grid can be picked from these candidates.
pub(crate) fn has_solution(allowed: &CandidateSet) -> bool {
    let mut found = false;
    search(allowed, |_| {
        found = true;
        ControlFlow::Break(())
    });
    found
}

/// The first full grid that can be picked from these candidates.
pub(crate) fn first_solution(allowed: &CandidateSet) -> Option<CandidateSet> {
    let mut found = None;
    search(allowed, |bands| {
        found = Some(bands.to_set());
        ControlFlow::Break(())
    });
    found
}

/// The number of solutions, up to `most`.
pub(crate) fn count_solutions(board: &Board, most: usize) -> usize {
    let mut count = 0;
    search(&(*board.candidates() | *board.filled()), |_| {
        count += 1;
        if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    count
}

/// The number of solutions on any grid, up to `most`.
pub(crate) fn count_watched<G: Searchable>(
    board: &Board<G>,
    most: usize,
    monitor: Option<&Monitor>,
) -> Result<usize, Failure> {
    let mut count = 0;
    G::each_solution(board, monitor, |_| {
        count += 1;
        if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count.min(most))
}

impl Puzzle {
    /// The number of ways to complete it, counted as far as `most`.
    ///
    /// ```
    /// let empty: tesuji::Puzzle = "rules=4x4:................".parse()?;
    /// assert_eq!((empty.count_solutions(1000)?, empty.count_solutions(2)?), (288, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_solutions(&self, most: usize) -> Result<usize, Failure> {
        match self.as_variant() {
            Some(position) => count_watched(&position.board()?, most, None),
            None => count_watched(&self.board()?, most, None),
        }
    }
}

fn search(allowed: &CandidateSet, mut visit: impl FnMut(&Bands) -> ControlFlow<()>) {
    backtrack(Bands::new(allowed), &mut { u64::MAX }, &mut visit);
}
