//! A deduction as data: technique, effect, evidence.

pub(crate) mod aligned;
pub(crate) mod argument;
pub(crate) mod chain;
pub(crate) mod clue;
pub(crate) mod cluster;
mod effect;
mod evidence;
pub(crate) mod exocet;
pub(crate) mod net;
pub(crate) mod pattern;
pub(crate) mod premise;
mod proof;
mod rating;
pub(crate) mod sets;
mod technique;
pub(crate) mod uniqueness;
pub(crate) mod variant;
mod view;

pub(crate) use effect::Effect;
pub use evidence::Evidence;
pub(crate) use proof::Proof;
pub use rating::{Level, Rating};
pub(crate) use technique::Family;
pub use technique::Technique;

use crate::sudoku::{Area, Board, Candidate, Candidates, Geometry};

/// One deduction, with its proof.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) level: Level,
    pub(crate) effect: Effect<Area>,
    pub(crate) evidence: Evidence,
    pub(crate) finishes: Option<Finish>,
}

/// What is enough to finish a puzzle after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// Singles alone.
    Singles,
    /// Singles, intersections and pairs, and in a variant what its cages and regions give.
    Basics,
}

impl Step {
    /// The technique's most specific true name.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is, on its pipeline's scale.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The band of difficulty that its pipeline puts it in.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its proof.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The eliminations on a board that its proof relies on.
    pub(crate) fn needs<G: Geometry>(&self, board: &Board<G>) -> Candidates<G::Cells> {
        board.counted_by(&self.evidence.proof().truths()) & board.deleted()
    }

    /// The house in which a single's digit has one place.
    pub(crate) fn single_house(&self) -> Option<crate::sudoku::House> {
        let Evidence::Pattern(pattern) = &self.evidence else { return None };
        Some(pattern.truths.first()?.house_digit()?.0)
    }

    /// What finishes the puzzle after it, if so little does. Only the [`steps`](crate::Solver::steps)
    /// that are open in a position say.
    pub fn finishes(&self) -> Option<Finish> {
        self.finishes
    }

    /// The digit that it fills in, if any.
    pub fn placement(&self) -> Option<Candidate> {
        self.effect.placement()
    }

    /// The candidates that it removes, leaving out what a placement clears by itself.
    pub fn removals(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.effect.removals().iter()
    }
}
