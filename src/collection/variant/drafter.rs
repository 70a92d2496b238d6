//! Takes information away from a full grid, for as long as it leaves one solution that is not too hard.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::grids::{self, position};
use super::{HARD_TO_PROVE, Plan, cages, clues, go_on};
use crate::collection::aim::Aim;
use crate::collection::grader::Settings;
use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::pipeline::{Ending, Solver, State};
use crate::step::{Level, Rating, Technique};
use crate::sudoku::{
    Area, Board, Candidate, Candidates, Clue, Failure, Geometry, HouseKind, Layout, Position, Puzzle,
    is_only_solution, some_solution,
};

/// One thread's means of drawing variants.
pub(in crate::collection) struct Drafter<'a> {
    plan: &'a Plan<'a>,
    /// A full grid under the rules, for a draft that finds none of its own.
    model: &'a Position,
    /// Absent where no puzzle is too hard.
    probe: Option<Solver>,
    without: &'a [Technique],
    monitor: &'a Monitor,
}

impl<'a> Drafter<'a> {
    pub fn new(
        plan: &'a Plan,
        model: &'a Position,
        settings: &'a Settings,
        aim: &Aim,
        monitor: &'a Monitor,
    ) -> Self {
        let without = &settings.conditions.without;
        let is_capped = aim.probe.entries.len() < settings.pipeline.entries.len()
            || aim.ceiling < Rating::MAX
            || !without.is_empty();
        let mut pipeline = aim.probe.clone();
        // Clues that are pared to the last leave only trial and error, which nobody wants unasked.
        let avoids_trial = !plan.recipe.drawn.is_empty() && !is_capped && aim.floor < HARD_TO_PROVE;
        if avoids_trial {
            pipeline.entries.retain(|entry| entry.level <= Level::Hard || entry.rating <= aim.floor);
        }
        let probe = (is_capped || avoids_trial)
            .then(|| Solver::new(&pipeline).with_max_rating(aim.ceiling).with_monitor(monitor.clone()));
        Self { plan, model, probe, without, monitor }
    }

    /// A puzzle with one solution. It may be easier than the conditions ask, or have more givens.
    /// There is none once the monitor cancels.
    pub fn draft(&mut self, random: &mut Pcg64Mcg) -> Option<Puzzle> {
        let plan = self.plan;
        let mut grid = grids::another(self.model, random, self.monitor);
        if plan.recipe.is_jigsaw {
            grid = grids::jigsaw(grid, random, self.monitor)?;
        }
        let drawn = clues::scattered(&plan.recipe.drawn, &grid, random);
        let plain = grid.layout.clone();
        if !drawn.is_empty() {
            grid.layout = with_clues(&plain, &drawn)?;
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
            let puzzle = position(&grid.layout, givens(mask));
            self.is_fit(&puzzle, &grid.filled)?.then_some(puzzle)?
        } else {
            let mut clues = all;
            for orbit in orbits {
                let fewer = position(&grid.layout, givens(clues - orbit));
                if (clues - orbit).len() >= target && self.can_spare(&fewer, &givens(orbit), &grid.filled)? {
                    clues -= orbit;
                }
            }
            position(&grid.layout, givens(clues))
        };
        let puzzle = self.pruned(puzzle, &plain, drawn, &grid.filled)?;
        Some(Puzzle::from(puzzle)).filter(|puzzle| !puzzle.is_full())
    }

    /// The puzzle without the drawn clues that it can spare, unless that leaves none of some sort.
    fn pruned(
        &mut self,
        mut puzzle: Position,
        plain: &Layout,
        mut drawn: Vec<Clue>,
        solution: &Candidates,
    ) -> Option<Position> {
        let own_cages = puzzle.layout.cages().iter().filter(|cage| !plain.cages().contains(cage));
        let caged = Layout::new(plain.rules().clone().with_cages(own_cages.copied())).ok()?;
        for index in (0..drawn.len()).rev() {
            let clue = drawn.remove(index);
            let fewer = position(&with_clues(&caged, &drawn)?, puzzle.filled);
            if self.is_fit(&fewer, solution)? {
                puzzle = fewer;
            } else {
                drawn.insert(index, clue);
            }
        }
        let is_left = |sort: &clues::Drawn| drawn.iter().any(|clue| sort.kinds().contains(&clue.kind()));
        self.plan.recipe.drawn.iter().all(is_left).then_some(puzzle)
    }

    /// Gives no answer once the monitor cancels.
    fn is_fit(&mut self, puzzle: &Position, solution: &Candidates) -> Option<bool> {
        go_on(self.monitor, puzzle).ok()?;
        let is_unique = puzzle.board().is_ok_and(|board| is_only_solution(&board, solution, self.plan.work));
        Some(is_unique && self.is_within_reach(puzzle, solution, puzzle.layout.all_cells()))
    }

    /// Whether a puzzle that was fit still is, now that it has lost these givens.
    fn can_spare(&mut self, puzzle: &Position, lost: &Candidates, solution: &Candidates) -> Option<bool> {
        go_on(self.monitor, puzzle).ok()?;
        let Ok(board) = puzzle.board() else { return Some(false) };
        let is_forced = |given: Candidate| {
            let mut denied = board.clone();
            denied.remove_digit(given.digit, Area::of(given.cell));
            some_solution(&denied, self.plan.work, &mut |_, digits| digits.first())
                == Err(Failure::NoSolution)
        };
        let is_plain = lost.iter().all(|given| is_in_plain_sight(&board, given));
        Some(is_plain || lost.iter().all(is_forced) && self.is_within_reach(puzzle, solution, lost.cells()))
    }

    /// Once the `doubtful` cells are filled, the rest is known to be within reach.
    fn is_within_reach(&mut self, puzzle: &Position, solution: &Candidates, doubtful: Area) -> bool {
        let Some(probe) = &mut self.probe else { return true };
        // Which techniques a puzzle uses depends on the path.
        if !self.without.is_empty() {
            return probe.grade(&puzzle.clone().into()).is_ok_and(|grade| {
                grade.ending == Ending::Solved
                    && self.without.iter().all(|&unwanted| grade.uses(unwanted) == 0)
            });
        }
        puzzle.board().and_then(|board| probe.fills(&mut State::known(board, *solution), doubtful))
            == Ok(true)
    }
}

fn with_clues(layout: &Layout, clues: &[Clue]) -> Option<Layout> {
    Layout::new(layout.rules().clone().with_clues(clues.iter().cloned())).ok()
}

/// Whether it is a hidden single in its box, which makes no puzzle harder.
fn is_in_plain_sight(board: &Board<Layout>, Candidate { cell, digit }: Candidate) -> bool {
    !(board.places(digit) & board.cells(board.house(cell, HouseKind::Box))).has_several()
}
