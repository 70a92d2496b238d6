//! Which eliminations later steps depend on.

use super::goal::Goal;
use crate::step::{Effect, Family, Step, Technique};
use crate::sudoku::{Board, Candidates, Geometry};

/// For each step, the candidates that it needs gone and that no filled digit excludes.
pub(crate) fn needs<G: Geometry>(start: &Board<G>, steps: &[Step]) -> Vec<Candidates<G::Cells>> {
    let mut board = start.clone();
    // Those that a step or the player has removed, a digit having excluded some of them since.
    let mut removed = board.deleted();
    let need = |step: &Step| {
        let counts_any =
            !removed.is_empty() && !(board.counted_by(&step.evidence.proof().truths()) & removed).is_empty();
        let need = if counts_any { step.needs(&board) } else { Candidates::EMPTY };
        removed |= step.effect.removals().cast();
        step.effect.apply(&mut board);
        need
    };
    steps.iter().map(need).collect()
}

/// The path without the eliminations that no placement comes to depend on. A hint drops only whole
/// steps, since its player goes on from there and may need the other eliminations later.
pub(super) fn trim<G: Geometry>(start: &Board<G>, mut steps: Vec<Step>, goal: Goal) -> Vec<Step> {
    let mut wanted = Candidates::EMPTY;
    for (need, step) in needs(start, &steps).iter().zip(&mut steps).rev() {
        if let Effect::Remove(removals) = &mut step.effect {
            let used = removals.cast() & wanted;
            // A cage's combinations and a clue's logic read as a whole, and so do their removals.
            let stays_whole = step.technique == Technique::CageCombinations
                || step.technique.family() == Family::Clue
                || goal == Goal::NextDigit;
            if used.is_empty() || !stays_whole {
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
