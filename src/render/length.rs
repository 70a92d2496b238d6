//! Lengths as people write them.

use std::fmt;
use std::str::FromStr;

/// A millimetre, in points.
pub(crate) const MM: f32 = 72.0 / 25.4;
/// The least size of type that print-on-demand presses take, in points.
pub(crate) const LEAST_TYPE: f32 = 7.0;

/// Each unit, and how many of it make an inch.
const UNITS: [(&str, f32); 5] = [("mm", 25.4), ("cm", 2.54), ("in", 1.0), ("pt", 72.0), ("px", 96.0)];

/// A length with its unit: `80mm`, `8cm`, `3.5in`, `240pt` or `600px`.
///
/// ```
/// let length: tesuji::render::Length = "3.5 in".parse()?;
/// assert_eq!(length.points(), 252.0);
/// # Ok::<(), tesuji::render::ParseLengthError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    amount: f32,
    unit: (&'static str, f32),
}

/// Text that is not a length.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a length: give a number above zero and mm, cm, in, pt or px, as in 80mm")]
pub struct ParseLengthError(String);

impl Length {
    /// In points, 72 to the inch.
    pub fn points(self) -> f32 {
        self.amount * 72.0 / self.unit.1
    }

    /// In pixels at so many to the inch. A length in `px` is its own number.
    pub fn pixels(self, per_inch: f32) -> f32 {
        if self.unit.0 == "px" { self.amount } else { self.amount * per_inch / self.unit.1 }
    }
}

impl FromStr for Length {
    type Err = ParseLengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let written = text.trim().to_lowercase();
        let read = |unit: (&'static str, f32)| {
            let amount: f32 = written.strip_suffix(unit.0)?.trim().parse().ok()?;
            (amount > 0.0 && amount.is_finite()).then_some(Self { amount, unit })
        };
        UNITS.into_iter().find_map(read).ok_or_else(|| ParseLengthError(text.into()))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.amount, self.unit.0)
    }
}
