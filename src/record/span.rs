//! A range, as people write it.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::invalid::InvalidValue;
use crate::yaml::written;

/// A range with both ends included, written `MIN..MAX`. Either end may be left out, and one value
/// stands for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<T> {
    /// The least value, if any.
    pub min: Option<T>,
    /// The greatest value, if any.
    pub max: Option<T>,
}

impl<T: PartialOrd + Copy> Span<T> {
    /// Whether the value is in the range.
    pub fn contains(&self, value: T) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
    }
}

impl<T: FromStr<Err: Display> + PartialOrd + Copy> FromStr for Span<T> {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let (min, max) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str| match text.trim().trim_start_matches('=') {
            "" => Ok(None),
            text => text
                .parse()
                .map(Some)
                .map_err(|error| InvalidValue(format!("{error}; write a range as MIN..MAX, MIN.. or ..MAX"))),
        };
        let span = Self { min: end(min)?, max: end(max)? };
        let is_ordered = [span.min, span.max].into_iter().flatten().all(|end| span.contains(end));
        is_ordered.then_some(span).ok_or_else(|| InvalidValue("the minimum is above the maximum".into()))
    }
}

impl<T: Display> Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [min, max] = [&self.min, &self.max].map(|end| end.as_ref().map(T::to_string).unwrap_or_default());
        write!(f, "{min}..{max}")
    }
}

impl<'de, T: FromStr<Err: Display> + PartialOrd + Copy> Deserialize<'de> for Span<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        written::one(deserializer)
    }
}
