//! The proof of a step, as [`Step::evidence`](crate::Step::evidence) gives it.
//!
//! The types mirror the `evidence` of a record, and a record's evidence deserialises as [`Evidence`].

pub use crate::step::Evidence;
pub use crate::step::aligned::Aligned;
pub use crate::step::argument::{Argument, Branch, Clash, Fact, Inference, Reason};
pub use crate::step::chain::{Chain, Node, StrongLink};
pub use crate::step::clue::{ClueChain, ClueSum, Clued, Equation};
pub use crate::step::net::Net;
pub use crate::step::pattern::Pattern;
pub use crate::step::premise::Premise;
pub use crate::step::sets::{Sets, Wing};
pub use crate::step::uniqueness::{Escape, Kind as EscapeKind, Uniqueness};
pub use crate::step::variant::{Combined, Difference, Leftovers, Total, Window};
pub use crate::sudoku::Truth;
