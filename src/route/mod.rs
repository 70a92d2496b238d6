//! Chooses the steps that a reader is shown: a whole solve, a hint, or those open in a position.

pub(crate) mod answer;
mod basics;
mod extreme;
mod forum;
mod goal;
mod grading_path;
mod hint;
mod moves;
mod next_digit;
mod open;
pub(crate) mod review;
mod scan;
mod shorten;
#[cfg(test)]
mod tests;
mod trials;
mod trim;
mod walkthrough;

pub use hint::Hint;

pub use walkthrough::{Steps, Walkthrough};
