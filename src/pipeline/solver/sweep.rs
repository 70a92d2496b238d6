//! Whether a pipeline finishes a variant, for a caller that has no use for the path.

use std::ops::ControlFlow;

use super::{Choice, Listener, Solvable, Solver};
use crate::grid::BitSet;
use crate::pipeline::State;
use crate::step::{Effect, Evidence, Level};
use crate::sudoku::{Area, Candidates, CellBits, Failure, Layout};
use crate::technique::{GO_ON, Want};

/// Hears singles, and keeps nothing.
struct Unheard;

impl Listener for Unheard {
    const WANTS_EVIDENCE: bool = false;

    fn hear<S: CellBits>(&mut self, _: &Choice<S>, _: Option<Evidence>) {}
}

impl Solver {
    /// Whether its steps fill these cells. Where grading takes a finder's first step and starts again, this
    /// takes all that the finder has, which is many times quicker where clues give hundreds of small steps.
    pub(crate) fn fills(&mut self, state: &mut State<Layout>, cells: Area) -> Result<bool, Failure> {
        loop {
            Layout::lineup(self).0.singles.place_all(&mut state.board, &mut Unheard);
            if !state.board.empty().meets(cells) {
                return Ok(true);
            }
            if !self.sweep(state)? {
                return Ok(false);
            }
        }
    }

    /// Takes the steps of the first finder that has any, and says whether one had.
    fn sweep(&mut self, state: &mut State<Layout>) -> Result<bool, Failure> {
        let ceiling = self.max_rating;
        let (lineup, monitor) = Layout::lineup(self);
        for stage in &mut lineup.stages[lineup.singles.stages..] {
            // The harder finders are slow to list their steps.
            let want = if stage.entry.level <= Level::Hard { Want::All } else { Want::Best };
            let Some(query) = stage.query(state, want, ceiling, monitor)? else { continue };
            let mut placed = Candidates::EMPTY;
            let mut removed = Candidates::EMPTY;
            let _ = stage.finder.find(&query, &mut |found, _| {
                placed |= found.effect.placement().into_iter().collect();
                removed |= found.effect.removals();
                if want == Want::All { GO_ON } else { ControlFlow::Break(()) }
            });
            if !(placed | removed).is_empty() {
                Effect::Remove(removed).apply(&mut state.board);
                placed.iter().for_each(|single| state.board.place(single));
                return Ok(true);
            }
        }
        super::check_not_cancelled(monitor).map(|()| false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Geometry;
    use crate::testing::variants::generated;
    use crate::{Ending, Pipeline, Rating};

    #[test]
    fn it_fills_the_grids_that_grading_solves() {
        let mut answers = Vec::new();
        for (seed, rules) in (0..).zip(["6x6,kropki", "6x6,thermo,arrow", "6x6,anti-knight"]) {
            let puzzle = generated(rules, seed);
            for ceiling in [23, 31, 45] {
                let mut solver = Solver::new(&Pipeline::standard()).with_max_rating(Rating(ceiling));
                let mut state = State::of_variant(&puzzle).unwrap();
                let solution = *state.solution().unwrap();
                let cells = state.board.all_cells();
                let fills = solver.fills(&mut state, cells).unwrap();
                assert_eq!(fills, solver.grade(&puzzle).unwrap().ending == Ending::Solved, "{puzzle}");
                assert!((*state.board.filled() - solution).is_empty(), "{puzzle}");
                answers.push(fills);
            }
        }
        assert!(answers.contains(&true) && answers.contains(&false));
    }
}
