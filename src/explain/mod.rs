//! Words and highlights for the steps that `route` chose.

mod cage_runs;
mod citations;
mod diagnosis;
mod explanation;
mod facts;
mod failure;
mod glossary;
mod groups;
mod highlights;
mod mention;
pub(crate) mod notation;
mod obscurity;
mod opening;
mod phrases;
mod picture;
mod pointer;
mod puzzles;
mod review;
mod runs;
mod speaker;
mod tellers;
mod words;
mod write_up;
mod writer;

pub use explanation::Explanation;
pub(crate) use facts::{Fact, Facts, StepNumber, facts, parts};
pub use highlights::{Highlights, LetteredSet, Link};
pub use mention::{Mention, Term};
pub(crate) use picture::{Arrow, Picture};
pub(crate) use pointer::Pointer;
pub(crate) use review::clock;
pub(crate) use speaker::Speaker;
pub(crate) use tellers::Scene;
pub use words::{Line, Words};
pub use write_up::Detail;
pub(crate) use write_up::{Passage, WriteUp};
