//! Cells, digits and houses as they are written.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, House, HouseKind};
use crate::invalid::InvalidValue;

/// By kind of house.
const LETTERS: [char; 7] = ['b', 'r', 'c', 'd', 'w', 'g', 'x'];

impl Cell {
    /// A cell of any grid, from a name such as `r10c12`.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let (row, column) = text.strip_prefix('r')?.split_once('c')?;
        Some(Self::of(ordinal(row)?, ordinal(column)?))
    }
}

impl House {
    pub(crate) fn named(text: &str) -> Option<Self> {
        let kind = LETTERS.iter().position(|&letter| text.starts_with(letter))?;
        Some(Self::of(HouseKind::EVERY[kind], ordinal(&text[1..])?))
    }
}

/// A number from 1 to 16, less one.
fn ordinal(text: &str) -> Option<usize> {
    match *text.as_bytes() {
        [units @ b'1'..=b'9'] => Some(usize::from(units - b'1')),
        [b'1', units @ b'0'..=b'6'] => Some(9 + usize::from(units - b'0')),
        _ => None,
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::grid::Coord { row: self.row(), column: self.column() }.fmt(f)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", LETTERS[self.kind() as usize], self.number() + 1)
    }
}

impl FromStr for Cell {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        Self::named(text).ok_or_else(|| InvalidValue(format!("{text:?} is not a cell such as r4c5")))
    }
}

impl FromStr for House {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        Self::named(text).ok_or_else(|| InvalidValue(format!("{text:?} is not a house such as b1, r4 or c5")))
    }
}

macro_rules! written_as_text {
    ($($name:ident),*) => {$(
        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // A record names hundreds, so each name is formatted only once.
                static NAMES: [OnceLock<String>; 256] = [const { OnceLock::new() }; _];
                serializer.serialize_str(NAMES[self.index()].get_or_init(|| self.to_string()))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

written_as_text!(Cell, House);

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Serialize for Digit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("a digit is from 1 to 16"))
    }
}
