//! Which eliminations later steps depend on.

use crate::step::{Effect, Step, Technique};
use crate::sudoku::{Board, Candidates, Geometry};

/// For each step, the candidates that it needs gone and that no filled digit excludes.
pub(crate) fn needs<G: Geometry>(start: &Board<G>, steps: &[Step]) -> Vec<Candidates<G::Cells>> {
    let mut board = start.clone();
    let need = |step: &Step| {
        let need = step.needs(&board);
        step.effect.apply(&mut board);
        need
    };
    steps.iter().map(need).collect()
}

/// The path without the eliminations that no placement comes to depend on.
pub(super) fn trim<G: Geometry>(start: &Board<G>, mut steps: Vec<Step>) -> Vec<Step> {
    let mut wanted = Candidates::EMPTY;
    for (need, step) in needs(start, &steps).iter().zip(&mut steps).rev() {
        if let Effect::Remove(removals) = &mut step.effect {
            let used = removals.cast() & wanted;
            // A cage's combinations read as a whole, and so do their removals.
            if used.is_empty() || step.technique != Technique::CageCombinations {
                *removals = used.cast();
            }
            if used.is_empty() {
                continue;
            }
        }
        wanted |= *need;
    }
    steps.retain(|step| !matches!(&step.effect, Effect::Remove(removals) if removals.is_empty()));
    steps
}
