//! The steps that lead to one conclusion.

use crate::step::{Effect, Level, Step};
use crate::sudoku::{Area, Board, Candidate, Candidates, CellBits, Geometry, Layout};

/// The conclusion that a way leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Place(Candidate),
    /// Its removal, with no other cell filled.
    Remove(Candidate),
    /// Its removal, or any digit that excludes it.
    Refute(Candidate),
    AnyDigit,
}

impl Target {
    pub fn is_met_by<S: CellBits>(self, effect: &Effect<S>, layout: &Layout) -> bool {
        match (self, effect) {
            (Self::Remove(target) | Self::Refute(target), Effect::Remove(removals)) => removals.has(target),
            (_, Effect::Remove(_)) => false,
            (Self::Place(target), Effect::Place(placed)) => *placed == target,
            (Self::Remove(target), Effect::Place(placed)) => placed.cell == target.cell && *placed != target,
            (Self::Refute(target), Effect::Place(placed)) => {
                Candidates::<Area>::rivals(layout, *placed).has(target)
            }
            (Self::AnyDigit, Effect::Place(_)) => true,
        }
    }
}

/// Steps of which each is needed by a later one. There is at least one.
#[derive(Clone)]
pub(crate) struct Way(pub Vec<Stretch>);

/// The steps of a way that were open at one time.
#[derive(Clone)]
pub(crate) struct Stretch {
    /// The number of the move before which they were open, unless they are open in the present position.
    pub open_before: Option<usize>,
    /// The player's position then, after the way's earlier steps.
    pub board: Board<Layout>,
    pub steps: Vec<Step>,
}

impl Way {
    pub(super) fn of_step(board: &Board<impl Geometry>, layout: &Layout, step: Step) -> Self {
        Self(vec![Stretch { open_before: None, board: board.cast(layout.clone()), steps: vec![step] }])
    }

    /// The way of the move with this number, as a later move cites it.
    pub(super) fn open_before(&self, number: usize) -> Self {
        let mut way = self.clone();
        for stretch in &mut way.0 {
            stretch.open_before.get_or_insert(number);
        }
        way
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().flat_map(|stretch| &stretch.steps)
    }

    /// The last step of the highest rating.
    pub fn hardest(&self) -> &Step {
        self.steps().max_by_key(|step| step.rating).expect("a way has a step")
    }

    pub fn last(&self) -> &Step {
        self.steps().last().expect("a way has a step")
    }

    /// Whether a player may well come upon it without searching: one everyday pattern, and a single.
    pub(super) fn is_seen_in_passing(&self) -> bool {
        let patterns = self.steps().filter(|step| !step.technique.is_single()).count();
        patterns <= 1 && self.hardest().level < Level::Expert
    }

    /// About how much there is to read.
    pub(super) fn length(&self) -> usize {
        self.steps().map(|step| 2 + step.evidence.proof().size()).sum()
    }
}
