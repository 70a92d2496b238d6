//! Checks records on a plain board of its own. It reads their rules and grids itself, imports no
//! finder or pipeline, and checks that a step is justified, not that it was the easiest.

mod citations;
mod classic;
mod endings;
mod grid;
mod levels;
mod logic;
mod plain;
mod record;
mod review;
mod rules;
mod search;
mod shape;
mod stated;
mod summary;

use serde::Deserialize;

pub use record::{Refusal, verify};
pub(crate) use record::{check_record, check_step};
#[cfg(test)]
pub(crate) use rules::check;

use crate::step::{Evidence, Step, Technique};
use crate::sudoku::Candidate;

#[cfg(test)]
pub(crate) fn starting_board(puzzle: &crate::Puzzle) -> Result<plain::Plain, String> {
    grid::Grid::of_puzzle(puzzle)?.board()
}

/// `Err` says why a step is refused.
pub(crate) type Verdict = Result<(), String>;

/// Refuses with a formatted reason unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err(format!($($reason)+));
        }
    };
}

use ensure;

/// A step as a record states it. Nothing in it is trusted.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Claim {
    pub technique: Technique,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    pub evidence: Evidence,
}

impl From<&Step> for Claim {
    fn from(step: &Step) -> Self {
        Self {
            technique: step.technique,
            place: Vec::from_iter(step.placement()),
            remove: step.removals().collect(),
            evidence: step.evidence.clone(),
        }
    }
}

impl Claim {
    /// The evidence, which must have the form `T`.
    fn proof<'a, T>(&'a self) -> Result<&'a T, String>
    where
        &'a T: TryFrom<&'a Evidence, Error = crate::InvalidValue>,
    {
        Ok((&self.evidence).try_into()?)
    }
}
