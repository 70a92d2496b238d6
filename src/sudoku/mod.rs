//! Cells, digits, houses, the rules and clues of variants, the candidate board, and solution counting.

mod area;
mod arrangements;
mod board;
mod candidate;
mod canonical;
mod classic;
mod clue;
mod failure;
mod geometry;
mod layout;
mod names;
mod parse;
mod patterns;
mod position;
mod puzzle;
mod remainders;
mod rules;
mod shuffle;
mod solutions;
pub(crate) mod sums;
mod symbols;
mod symmetry;
mod turns;

pub(crate) use area::{Area, CellBits};
pub(crate) use board::Board;
pub use candidate::{Candidate, Truth};
pub(crate) use candidate::{CandidateSet, Candidates};
pub(crate) use classic::{CellSet, Classic, HouseSet};
#[cfg(test)]
pub(crate) use clue::tests as clue_tests;
pub(crate) use clue::{
    Balance, ClueShape, ClueValues, Emblem, Extreme, Filling, Form, Mark, Part, Parts, Relation, Setting,
    Spot, Tint, Transition, Turn, Way,
};
pub use clue::{Clue, ClueKind};
pub use failure::Failure;
pub(crate) use geometry::Geometry;
pub(crate) use layout::{Bond, Layout};
pub use names::{Cell, Digit, House};
pub(crate) use names::{DigitSet, HouseKind, MAX_SIZE};
pub(crate) use parse::Malformed;
pub use parse::ParsePuzzleError;
pub(crate) use position::Position;
pub use puzzle::Puzzle;
pub(crate) use puzzle::RULES_PREFIX;
pub(crate) use remainders::blocks;
pub(crate) use rules::{Cage, ChessMove, Regions, Stated};
pub use rules::{Rules, RulesError};
pub(crate) use shuffle::Shuffle;
pub use solutions::Solution;
pub(crate) use solutions::{
    DigitsByCell, Equality, Implied, Narrower, Network, Searchable, Tight, count_solutions, first_solution,
    has_solution, implied_sums, is_only_solution, solve_uniquely, solve_watched, some_solution,
    some_solution_watched, tight_sums,
};
pub use symbols::Symbols;
pub use symmetry::Symmetry;

/// McGuire, Tugemann and Civario proved that no classic sudoku has fewer.
pub(crate) const FEWEST_GIVENS: usize = 17;
