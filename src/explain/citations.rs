//! Which earlier steps a step cites.

use crate::route::needs;
use crate::step::Step;
use crate::sudoku::{Board, Candidates, Layout};

/// For each step, the indices of the earlier ones whose eliminations it uses, with those eliminations.
pub(super) fn citations(start: &Board<Layout>, steps: &[Step]) -> Vec<Vec<(usize, Candidates)>> {
    let cited = |(index, need): (usize, Candidates)| {
        let earlier = steps[..index].iter().map(|step| step.effect.removals() & need).enumerate();
        if need.is_empty() { Vec::new() } else { earlier.filter(|(_, used)| !used.is_empty()).collect() }
    };
    needs(start, steps).into_iter().enumerate().map(cited).collect()
}
