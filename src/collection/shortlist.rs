//! Sorts a stream and keeps its best.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::invalid::InvalidValue;
use crate::record::Record;
use crate::sort::Sort;
use crate::yaml::written;

/// What to sort solved puzzles by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SortKey {
    /// The rating.
    Rating,
    /// The level, and then the rating.
    Level,
    /// The predicted time.
    Minutes,
    /// The number of steps.
    Steps,
    /// The count of givens.
    Givens,
}

impl SortKey {
    /// Every key.
    pub const ALL: &[Self] = &[Self::Rating, Self::Level, Self::Minutes, Self::Steps, Self::Givens];

    /// Its name on the command line and in files.
    pub fn id(self) -> &'static str {
        ["rating", "level", "minutes", "steps", "givens"][self as usize]
    }

    /// A number that sorts as the record does, if the record has what that takes.
    pub fn of(self, record: &Record) -> Option<f64> {
        let grade = record.solved()?;
        Some(match self {
            Self::Rating => grade.rating.into(),
            Self::Level => {
                record.level_rank().unwrap_or(usize::from(u16::MAX)) as f64 * 100.0 + f64::from(grade.rating)
            }
            Self::Minutes => record.estimate?.minutes,
            Self::Steps => grade.step_count as f64,
            Self::Givens => record.puzzle.as_ref()?.position().filled.len() as f64,
        })
    }
}

impl FromStr for SortKey {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let id = if text == "clues" { "givens" } else { text };
        let ids = || Vec::from_iter(Self::ALL.iter().map(|key| key.id())).join(", ");
        Self::ALL
            .iter()
            .copied()
            .find(|key| key.id() == id)
            .ok_or_else(|| InvalidValue(format!("the keys are {}", ids())))
    }
}

impl<'de> Deserialize<'de> for SortKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        written::one(deserializer)
    }
}

/// The values with the lowest keys, in memory that depends only on how many are wanted. Ties keep
/// their order.
#[derive(Clone, Debug)]
pub(crate) struct Shortlist<T> {
    limit: usize,
    held: Vec<(f64, T)>,
}

impl<T> Shortlist<T> {
    /// A list that keeps at most so many.
    pub fn new(limit: usize) -> Self {
        Self { limit, held: Vec::new() }
    }

    /// Offers a value. To keep the highest, negate the key.
    pub fn push(&mut self, key: f64, value: T) {
        self.held.push((key, value));
        if self.held.len() / 2 > self.limit {
            self.cut();
        }
    }

    /// The values kept, lowest key first.
    pub fn into_sorted(mut self) -> Vec<T> {
        self.cut();
        self.held.into_iter().map(|(_, value)| value).collect()
    }

    fn cut(&mut self) {
        self.held.order_by(|a, b| a.0.total_cmp(&b.0));
        self.held.truncate(self.limit);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_lowest_are_kept_and_ties_keep_their_order() {
        let mut lowest = super::Shortlist::new(2);
        for (rating, name) in [(4.2, "a"), (1.5, "b"), (7.0, "c"), (1.5, "d")] {
            lowest.push(rating, name);
        }
        assert_eq!(lowest.into_sorted(), ["b", "d"]);
    }
}
