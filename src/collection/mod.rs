//! Work on many puzzles: grading to records, conditions, sorting, duplicates and generation, in
//! ordered batches.

mod aim;
mod batch;
mod conditions;
mod draw;
mod duplicates;
mod generator;
mod given_pattern;
mod grader;
#[cfg(feature = "parallel")]
mod parallel;
mod seed;
mod shortlist;
mod variant;
mod walk;

pub use crate::record::span::Span;
pub use crate::sudoku::Symmetry;
pub use batch::{Batch, Cancelled};
pub use conditions::{Conditions, ConditionsError};
pub use duplicates::{CanonicalForm, Duplicates};
pub use generator::{GenerateError, Generator};
pub use given_pattern::Mask;
pub use grader::Grader;
pub use seed::Seed;
pub(crate) use shortlist::Shortlist;
pub use shortlist::SortKey;
#[cfg(feature = "print")]
pub(crate) use variant::Recipe;
#[cfg(test)]
pub(crate) use variant::full_grid;
