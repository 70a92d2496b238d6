//! A seed, as people write it.

use std::fmt::{self, Display};
use std::str::FromStr;

/// What random choices follow from: a number, or any text, such as a date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Seeds that are made from text or at random stay below this, to be short enough to quote.
    pub(crate) const QUOTABLE: u64 = 1_000_000_000_000;
}

impl FromStr for Seed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err("a seed is a number or some text, and this is empty"),
            text => {
                let hashed = |_| xxhash_rust::xxh3::xxh3_64(text.as_bytes()) % Self::QUOTABLE;
                Ok(Self(text.parse().unwrap_or_else(hashed)))
            }
        }
    }
}

impl Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
