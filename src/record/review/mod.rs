//! What `review` says of a player's moves.

mod wording;

use serde::Serialize;

pub(crate) use self::wording::ReviewWording;
use super::{Heading, StepRecord};
use crate::catalogue::Language;
use crate::route::review::{Overlooked, Verdict};
use crate::step::{Level, Rating, Technique};
use crate::sudoku::{Candidate, Puzzle};

/// A player's moves, each judged in the position that the earlier ones left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Review"))]
#[non_exhaustive]
pub struct ReviewRecord {
    #[cfg_attr(test, schemars(extend("const" = "review")))]
    kind: &'static str,
    /// Which puzzle it is. Its status is `listed` if its moves were judged.
    #[serde(flatten)]
    pub heading: Heading,
    /// The puzzle's rating, if the pipeline finishes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Its level, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Its solution, a character a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// An entry for each move.
    pub moves: Vec<MoveRecord>,
    /// What the game shows, if its moves were judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<ReviewSummary>,
    #[serde(skip)]
    pub(crate) language: Language,
}

/// One move, judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Move"))]
#[non_exhaustive]
pub struct MoveRecord {
    /// From 1.
    pub number: usize,
    /// As it was written. A text such as `r1c23<>5` is a move for each candidate.
    pub written: String,
    /// The digit that it fills in, if any.
    pub place: Vec<Candidate>,
    /// The candidate that it removes, if any.
    pub remove: Vec<Candidate>,
    /// What it was worth.
    pub verdict: Verdict,
    /// The technique of the hardest step of the easiest way to a sound move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// That step's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The verdict in words, which the steps go on from.
    pub text: String,
    /// The player's position before it, with a variant's rules.
    pub position: Puzzle,
    /// The easiest way to a sound move, or the shortest reason found against a wrong one.
    pub steps: Vec<StepRecord>,
    /// For a leap, the easiest way to some digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub instead: Vec<StepRecord>,
    /// The technique that it names, unless the move was known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<ClaimRecord>,
    /// Present if it is a leap only as far as a search went that passed its work limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<bool>,
    /// Its time, in seconds since the game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// The seconds since the last move that has a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

/// A technique that a move names.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Claim"))]
#[non_exhaustive]
pub struct ClaimRecord {
    /// The technique.
    pub technique: Technique,
    /// Whether it gives the move, with any basics before it and, for a digit, basics and a single after it.
    pub holds: bool,
    /// The way by which it does.
    pub steps: Vec<StepRecord>,
}

/// What a whole game shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewSummary {
    /// Whether the moves fill the grid.
    pub finished: bool,
    /// The position that they leave.
    pub remaining: Puzzle,
    /// How many are sound.
    pub sound: usize,
    /// How many were already so.
    pub known: usize,
    /// The numbers of the wrong moves.
    pub mistakes: Vec<usize>,
    /// The numbers of the leaps.
    pub leaps: Vec<usize>,
    /// The numbers of the moves that cannot be read.
    pub unreadable: Vec<usize>,
    /// The technique of the hardest step that the player found.
    pub hardest: Option<Technique>,
    /// Its rating.
    pub rating: Option<Rating>,
    /// The number of its move.
    pub hardest_move: Option<usize>,
    /// The number of the move that took longest, if any has a time.
    pub slowest_move: Option<usize>,
    /// Up to three digits that stayed open for long while harder moves were played.
    pub overlooked: Vec<Overlooked>,
    /// The technique that would have helped most often, or else that an unfinished game needs next.
    pub lesson: Option<Technique>,
    /// All of this in words, a sentence or two a line.
    pub text: String,
}
