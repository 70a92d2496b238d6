//! What became of a puzzle.

use serde::{Deserialize, Serialize};

use crate::catalogue::Language;
use crate::explain::{Speaker, facts};

/// What became of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It was solved.
    Solved,
    /// It was read, and no solving was asked for.
    Listed,
    /// It was solved as far as the technique to stop at.
    Stopped,
    /// It needs a step above the rating limit.
    OverMaxRating,
    /// The pipeline has no step.
    Stuck,
    /// Two givens clash.
    Conflict,
    /// It cannot be completed.
    NoSolution,
    /// It can be completed in several ways.
    MultipleSolutions,
    /// The input is not a puzzle.
    Unreadable,
    /// A search passed its work limit, or was cancelled.
    Limit,
}

impl Status {
    /// The word in records.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Listed => "listed",
            Self::Stopped => "stopped",
            Self::OverMaxRating => "over-max-rating",
            Self::Stuck => "stuck",
            Self::Conflict => "conflict",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
            Self::Unreadable => "unreadable",
            Self::Limit => "limit",
        }
    }

    /// The status as a reader should see it.
    pub fn title(self, language: Language) -> String {
        Speaker::new(language).say(&format!("page.status-{}", self.id()), facts! {})
    }

    /// Whether the puzzle got what was asked for.
    pub fn is_answer(self) -> bool {
        self <= Self::OverMaxRating
    }
}
