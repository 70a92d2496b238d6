//! A step that can be played again on another board, if it still holds there.

use crate::step::{Effect, Evidence, Step};
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidates, CellBits, Geometry};
use crate::technique::{add_up_again, read_again};

/// So many combinations of a sum are no harder to list than fewer.
const FEW_COMBINATIONS: usize = 4;

/// A step, with what a board must look like for it to hold.
pub(super) struct RouteMove<G: Geometry> {
    pub step: Step,
    /// Every candidate of its truths, and those of them that are live.
    counted: Candidates<G::Cells>,
    live: Candidates<G::Cells>,
    /// A uniqueness step also rests on which cells are filled.
    empty: Option<G::Cells>,
    /// A sum is worked out anew on any board where the same cells are empty, if that takes no more
    /// combinations than these. So it keeps no step alive that merely happened to touch its cells.
    sum: Option<(Area, usize)>,
}

impl<G: Geometry> RouteMove<G> {
    pub fn new(step: Step, board: &Board<G>) -> Self {
        let counted = board.counted_by(&step.evidence.proof().truths());
        let empty = step.technique.assumes_uniqueness().then(|| board.empty());
        let sum = match &step.evidence {
            Evidence::Total(sum) if sum.last.is_none() => {
                let ways = Sum::on(&board.widened(), sum.cells, sum.total).combinations().len();
                Some((sum.cells & board.empty().widened(), ways.max(FEW_COMBINATIONS)))
            }
            _ => None,
        };
        Self { step, counted, live: counted & *board.candidates(), empty, sum }
    }

    /// What it changes on this board, if it holds there and is not idle.
    pub fn effect(&self, board: &Board<G>) -> Option<Effect<G::Cells>> {
        if let (Some((open, most)), Evidence::Total(sum)) = (self.sum, &self.step.evidence) {
            let is_alike = sum.cells & board.empty().widened() == open;
            let removals =
                is_alike.then(|| add_up_again(&board.widened(), self.step.technique, sum, most).cast());
            return removals.filter(|removals| !removals.is_empty()).map(Effect::Remove);
        }
        if let (Evidence::Clued(clued), Effect::Remove(_)) = (&self.step.evidence, &self.step.effect)
            && let Some(removals) = read_again(&board.widened(), self.step.technique, clued)
        {
            return (!removals.is_empty()).then(|| Effect::Remove(removals.cast()));
        }
        if self.counted & *board.candidates() != self.live
            || self.empty.is_some_and(|empty| empty != board.empty())
        {
            return None;
        }
        match self.step.effect.cast() {
            Effect::Place(candidate) => board.has(candidate).then_some(Effect::Place(candidate)),
            Effect::Remove(all) => {
                Some(all & *board.candidates()).filter(|live| !live.is_empty()).map(Effect::Remove)
            }
        }
    }
}
