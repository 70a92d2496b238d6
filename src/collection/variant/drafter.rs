//! Takes information away from a full grid, for as long as it leaves one solution that is not too hard.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::grids::{self, position};
use super::{Plan, cages};
use crate::collection::aim::Aim;
use crate::collection::grader::Settings;
use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::pipeline::{Ending, Solver};
use crate::step::{Rating, Technique};
use crate::sudoku::{
    Area, Board, Candidate, Candidates, Failure, Geometry, HouseKind, Layout, Position, Puzzle,
    is_only_solution, some_solution,
};

/// One thread's means of drawing variants.
pub(in crate::collection) struct Drafter<'a> {
    plan: &'a Plan<'a>,
    /// Absent where no puzzle is too hard.
    probe: Option<Solver>,
    without: &'a [Technique],
    monitor: &'a Monitor,
}

impl<'a> Drafter<'a> {
    pub fn new(plan: &'a Plan, settings: &'a Settings, aim: &Aim, monitor: &'a Monitor) -> Self {
        let without = &settings.conditions.without;
        let is_capped = aim.probe.entries.len() < settings.pipeline.entries.len()
            || aim.ceiling < Rating::MAX
            || !without.is_empty();
        let probe = is_capped
            .then(|| Solver::new(&aim.probe).with_max_rating(aim.ceiling).with_monitor(monitor.clone()));
        Self { plan, probe, without, monitor }
    }

    /// A puzzle with one solution. It may be easier than the conditions ask, or have more givens.
    pub fn draft(&mut self, random: &mut Pcg64Mcg) -> Option<Puzzle> {
        let plan = self.plan;
        let mut grid = grids::another(&plan.grid, random);
        if plan.recipe.is_jigsaw {
            grid = grids::jigsaw(grid, random)?;
        }
        let least = plan.givens.min.unwrap_or(0);
        let all = grid.layout.all_cells();
        let target = match plan.givens.min.and(plan.givens.max) {
            Some(most) => random.random_range(least..=most.min(all.len() - 1)),
            None => least,
        };
        let mut orbits = plan.orbits.clone();
        orbits.shuffle(random);
        let givens = |cells: Area| Candidates::from_fn(|digit| grid.filled[digit] & cells);
        let puzzle = if plan.recipe.is_killer {
            let add = |clues: Area, &orbit: &Area| if clues.len() < target { clues | orbit } else { clues };
            let clues = plan.mask.unwrap_or_else(|| orbits.iter().fold(Area::EMPTY, add));
            cages::caged(plan, &grid, givens(clues), random, |puzzle| self.is_fit(puzzle, &grid.filled))?
        } else if let Some(mask) = plan.mask {
            Some(position(&grid.layout, givens(mask))).filter(|puzzle| self.is_fit(puzzle, &grid.filled))?
        } else {
            let mut clues = all;
            for orbit in orbits {
                let fewer = position(&grid.layout, givens(clues - orbit));
                if (clues - orbit).len() >= target && self.can_spare(&fewer, &givens(orbit)) {
                    clues -= orbit;
                }
            }
            position(&grid.layout, givens(clues))
        };
        Some(Puzzle::from(puzzle)).filter(|puzzle| !puzzle.is_full())
    }

    fn is_fit(&mut self, puzzle: &Position, solution: &Candidates) -> bool {
        !self.monitor.is_cancelled()
            && puzzle.board().is_ok_and(|board| is_only_solution(&board, solution, self.plan.work))
            && self.is_within_reach(puzzle)
    }

    /// Whether a puzzle that was fit still is, now that it has lost these givens.
    fn can_spare(&mut self, puzzle: &Position, lost: &Candidates) -> bool {
        let Ok(board) = puzzle.board() else { return false };
        let is_forced = |given: Candidate| {
            let mut denied = board.clone();
            denied.remove_digit(given.digit, Area::of(given.cell));
            some_solution(&denied, self.plan.work, &mut |_, digits| digits.first())
                == Err(Failure::NoSolution)
        };
        lost.iter().all(|given| is_in_plain_sight(&board, given))
            || !self.monitor.is_cancelled() && lost.iter().all(is_forced) && self.is_within_reach(puzzle)
    }

    fn is_within_reach(&mut self, puzzle: &Position) -> bool {
        self.probe.as_mut().is_none_or(|probe| {
            probe.grade(&puzzle.clone().into()).is_ok_and(|grade| {
                grade.ending == Ending::Solved
                    && self.without.iter().all(|&unwanted| grade.uses(unwanted) == 0)
            })
        })
    }
}

/// Whether it is a hidden single in its box, which makes no puzzle harder.
fn is_in_plain_sight(board: &Board<Layout>, Candidate { cell, digit }: Candidate) -> bool {
    !(board.places(digit) & board.cells(board.house(cell, HouseKind::Box))).has_several()
}
