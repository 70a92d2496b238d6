//! How hard a step or a puzzle is: a number, and a word.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::invalid::InvalidValue;

/// A difficulty from 0.0 to 99.9, in exact tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Rating(pub(crate) u16);

impl Rating {
    pub(crate) const MAX: Self = Self(999);

    /// The rating times ten: 26 for 2.6.
    pub const fn tenths(self) -> u16 {
        self.0
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl TryFrom<f64> for Rating {
    type Error = InvalidValue;

    fn try_from(value: f64) -> Result<Self, InvalidValue> {
        let tenths = (value * 10.0).round();
        if (0.0..=f64::from(Self::MAX.0)).contains(&tenths) && (value * 10.0 - tenths).abs() < 1e-6 {
            Ok(Self(tenths as u16))
        } else {
            Err(InvalidValue(format!("{value} is not a rating: use 0.0 to 99.9, with one decimal")))
        }
    }
}

impl FromStr for Rating {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        text.trim()
            .parse::<f64>()
            .map_err(|_| InvalidValue(format!("{text:?} is not a rating such as 4.2")))?
            .try_into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of difficulty. A puzzle takes the highest among its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    #[default]
    Easy,
    /// Pairs, pointing and box-line.
    Medium,
    /// Triples, fish, wings and other patterns.
    Hard,
    /// Chains, almost locked sets and the trial.
    Expert,
    /// Forcing chains.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The word used in records and on the command line.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let found = Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(text));
        found.ok_or_else(|| InvalidValue(format!("the levels are {}", Self::ALL.map(Self::id).join(", "))))
    }
}
