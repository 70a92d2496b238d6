//! The many searches about one draft, under one budget.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::sudoku::{Board, Candidates, Clue, Failure, Layout, Position, Rules, Searchable};

/// How often a variant's searches may report to their monitor in all, which they do every few milliseconds.
pub(super) const FULL_BUDGET: usize = 4_000;

pub(super) struct Draft<'a, G: Searchable> {
    pub geometry: G,
    pub position: &'a Position,
    /// Every filled digit.
    pub givens: Candidates<G::Cells>,
    deleted: Candidates<G::Cells>,
    monitor: &'a Monitor,
    /// Passes reports on to the monitor, and cancels once the budget is spent.
    budget: Monitor,
    was_cut_short: Cell<bool>,
}

impl<'a, G: Searchable> Draft<'a, G> {
    pub fn new(geometry: G, position: &'a Position, monitor: &'a Monitor, reports: usize) -> Self {
        let watcher = monitor.clone();
        let spent = AtomicUsize::new(0);
        let budget = Monitor::observing(move |progress| {
            watcher.report(progress)?;
            if spent.fetch_add(1, Relaxed) < reports {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        Self {
            geometry,
            position,
            givens: position.filled.cast(),
            deleted: position.deleted.cast(),
            monitor,
            budget,
            was_cut_short: Cell::new(false),
        }
    }

    /// Its board with other givens, unless two of them clash or one was rubbed out.
    pub fn board(&self, givens: Candidates<G::Cells>) -> Option<Board<G>> {
        let mut board = Board::on(self.geometry.clone(), givens, givens.cells())?;
        if !self.deleted.is_empty() {
            board.remove(&self.deleted);
        }
        (givens & self.deleted).is_empty().then_some(board)
    }

    /// The first few solutions that it has with other givens.
    pub fn solutions(
        &self,
        givens: Candidates<G::Cells>,
        most: usize,
    ) -> Result<Vec<Candidates<G::Cells>>, Failure> {
        self.board(givens).map_or(Ok(Vec::new()), |board| self.solutions_of(&board, most))
    }

    pub fn count(&self, givens: Candidates<G::Cells>, most: usize) -> Result<usize, Failure> {
        Ok(self.solutions(givens, most)?.len())
    }

    pub fn solutions_of<H: Searchable>(
        &self,
        board: &Board<H>,
        most: usize,
    ) -> Result<Vec<Candidates<H::Cells>>, Failure> {
        self.report()?;
        let mut found = Vec::new();
        let ended = H::each_solution(board, Some(&self.budget), |solution| {
            found.push(solution);
            if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match ended {
            Err(Failure::Cancelled) if !self.monitor.is_cancelled() => Err(Failure::Limit),
            ended => ended.map(|()| found),
        }
    }

    /// The clues whose removal, alone, leaves a count of solutions, up to `most`, of exactly one.
    pub fn clues_leaving_one(&self, most: usize) -> Result<Vec<Clue>, Failure> {
        let layout = &self.position.layout;
        let mut found = Vec::new();
        for (index, clue) in layout.clues().iter().enumerate() {
            let mut clues = layout.clues().to_vec();
            clues.remove(index);
            let Ok(layout) = Layout::new(Rules { clues, ..layout.rules().clone() }) else {
                continue;
            };
            let Ok(board) = (Position { layout, ..self.position.clone() }).board() else { continue };
            if self.solutions_of(&board, most)?.len() == 1 {
                found.push(clue.clone());
            }
        }
        Ok(found)
    }

    pub fn report(&self) -> Result<(), Failure> {
        let empty_cells = (self.geometry.all_cells() - self.givens.cells()).len();
        match self.monitor.report(Progress::Solving { empty_cells }) {
            ControlFlow::Break(()) => Err(Failure::Cancelled),
            ControlFlow::Continue(()) => Ok(()),
        }
    }

    /// A finding, or nothing if its search passed the work limit.
    pub fn within_limit<T>(&self, finding: Result<T, Failure>) -> Result<Option<T>, Failure> {
        match finding {
            Err(Failure::Limit) => {
                self.was_cut_short.set(true);
                Ok(None)
            }
            finding => finding.map(Some),
        }
    }

    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.get()
    }
}
