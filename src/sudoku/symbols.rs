//! How a puzzle writes its digits.

use serde::{Deserialize, Serialize};

use super::{Digit, MAX_SIZE};

/// The symbols that a puzzle was written in, which its words, pictures and sheets use too.
///
/// They are no part of what the puzzle is: two puzzles that differ only in them are equal.
///
/// ```
/// use tesuji::{Digit, Symbols};
///
/// let one = Digit::new(1).ok_or("no digit")?;
/// assert_eq!(Symbols::Letters.name(one), "A");
/// assert_eq!(Symbols::FromZero.digit("0"), Some(one));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Symbols {
    /// `1` to `9`, then `A` to `G`.
    #[default]
    #[serde(rename = "1-9A-G")]
    Standard,
    /// `0` to `9`, then `A` to `F`.
    #[serde(rename = "0-F")]
    FromZero,
    /// `A` to `P`.
    #[serde(rename = "A-P")]
    Letters,
    /// The numbers 1 to 16.
    #[serde(rename = "1-16")]
    Numbers,
}

impl Symbols {
    /// Every set of symbols.
    pub const ALL: [Self; 4] = [Self::Standard, Self::FromZero, Self::Letters, Self::Numbers];

    /// What a record's `symbols` calls them.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Standard => "1-9A-G",
            Self::FromZero => "0-F",
            Self::Letters => "A-P",
            Self::Numbers => "1-16",
        }
    }

    /// The symbols with this [`id`](Self::id).
    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symbols| symbols.id().eq_ignore_ascii_case(id))
    }

    /// How the digit is written: one character, except for the numbers from 10.
    pub fn name(self, digit: Digit) -> &'static str {
        const NUMBERS: [&str; MAX_SIZE] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
        let characters = match self {
            Self::Standard => "123456789ABCDEFG",
            Self::FromZero => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
            Self::Numbers => return NUMBERS[digit.index()],
        };
        &characters[digit.index()..=digit.index()]
    }

    /// The digit that is written so, in either case.
    pub fn digit(self, name: &str) -> Option<Digit> {
        (0..MAX_SIZE).map(Digit::from_index).find(|&digit| self.name(digit).eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_standard(&self) -> bool {
        *self == Self::Standard
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    #[test]
    fn every_name_reads_back_as_its_digit() {
        for symbols in Symbols::ALL {
            for digit in (0..MAX_SIZE).map(Digit::from_index) {
                assert_eq!(symbols.digit(&symbols.name(digit).to_lowercase()), Some(digit));
            }
            assert_eq!(serde_json::to_value(symbols).unwrap(), symbols.id());
        }
    }

    #[test]
    fn a_puzzle_keeps_its_symbols_and_equals_its_twin_without_them() {
        let classic = format!("1+2{}", ".".repeat(79));
        for text in [&classic, "rules=4x4:.1....2..+3....3."] {
            let plain: Puzzle = text.parse().unwrap();
            let lettered = plain.clone().with_symbols(Symbols::Letters);
            assert_eq!(lettered, plain);
            let diagonal = lettered.with_rules(&"diagonal".parse().unwrap()).unwrap();
            for derived in [lettered.givens(), lettered.with_entries(&plain).0, diagonal] {
                assert_eq!(derived.symbols(), Symbols::Letters);
            }
        }
    }
}
