//! Chooses the steps that a reader is shown: a whole solve, a hint, or those open in a position.

mod basics;
mod extreme;
mod hint;
mod shorten;
mod trim;
mod walkthrough;

pub use hint::Hint;
pub(crate) use trim::needs;
pub use walkthrough::{Steps, Walkthrough};
