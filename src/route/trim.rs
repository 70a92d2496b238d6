//! Which eliminations later steps depend on.

use super::goal::Goal;
use crate::grid::BitSet;
use crate::step::{Effect, Evidence, Family, Step, Technique};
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

/// The path without the eliminations that no placement comes to depend on. A hint keeps its steps
/// whole, since its player may need the other eliminations later, except a clue's, which can be read again.
pub(super) fn trim<G: Geometry>(start: &Board<G>, mut steps: Vec<Step>, goal: Goal) -> Vec<Step> {
    let mut wanted = Candidates::<G::Cells>::EMPTY;
    for (need, step) in needs(start, &steps).iter().zip(&mut steps).rev() {
        if let Effect::Remove(removals) = step.effect {
            let used = removals & wanted.cast();
            if used.is_empty() {
                step.effect = Effect::Remove(used);
                continue;
            }
            if goal != Goal::NextDigit || step.technique.family() == Family::Clue {
                step.effect = Effect::Remove(kept(step, used));
            }
        }
        wanted |= *need;
    }
    steps.retain(|step| !matches!(&step.effect, Effect::Remove(removals) if removals.is_empty()));
    steps
}

/// What stays of a step's removals, of which later steps use some.
fn kept(step: &Step, used: Candidates) -> Candidates {
    let all = step.effect.removals();
    let mut cells = used.cells();
    match (&step.evidence, step.technique) {
        // These are told by what their cells hold.
        (_, Technique::CageCombinations) => return all,
        (Evidence::Clued(clued), _) if clued.cells.is_empty() => return all,
        (_, Technique::ClueDigit | Technique::ClueSubset) => return used,
        // A clue's words take a cell as a whole, and each cell on the way to it.
        (Evidence::Clued(clued), _) => {
            for &[from, to] in clued.links.iter().rev() {
                if cells.has(to) {
                    cells = cells.with(from);
                }
            }
        }
        (Evidence::ClueSum(_), _) => {}
        _ => return used,
    }
    all.iter().filter(|candidate| cells.has(candidate.cell)).collect()
}
