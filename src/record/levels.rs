//! A publisher's own levels.

use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use crate::record::span::Span;
use crate::step::Rating;
use crate::yaml;

/// A publisher's own levels: named bands of rating or predicted minutes, easiest first. A puzzle
/// takes the first band that it fits, and has no level if it fits none.
///
/// ```
/// use tesuji::collection::Grader;
/// use tesuji::record::{Item, Levels};
///
/// let levels = Levels::from_yaml("levels: [{name: Gentle, rating: ..2.3}, {name: Tricky}]")?;
/// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
/// let record = Grader::default().with_levels(levels).grade(&Item::new("book", 1, puzzle));
/// assert_eq!(record.level(), Some("Tricky"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Levels(Vec<Band>);

/// A mistake in a file of levels, with its line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LevelsError(String);

#[derive(Clone, Debug)]
pub(crate) struct Band {
    pub name: Arc<str>,
    rating: Option<Span<Rating>>,
    pub minutes: Option<Span<f64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenBand {
    name: String,
    rating: Option<Span<Rating>>,
    minutes: Option<Span<f64>>,
}

impl TryFrom<WrittenBand> for Band {
    type Error = String;

    fn try_from(WrittenBand { name, rating, minutes }: WrittenBand) -> Result<Self, String> {
        if name.trim().is_empty() || name.contains(|symbol: char| symbol == ',' || symbol.is_control()) {
            return Err(format!("{name:?} cannot name a level: write one line, with no comma"));
        }
        Ok(Self { name: name.trim().into(), rating, minutes })
    }
}

impl<'de> Deserialize<'de> for Band {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        yaml::checked::<_, WrittenBand, _>(deserializer)
    }
}

/// The list that a file has under `levels`.
impl<'de> Deserialize<'de> for Levels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let levels = Self(Vec::deserialize(deserializer)?);
        levels.check().map_err(serde::de::Error::custom)?;
        Ok(levels)
    }
}

impl Levels {
    /// Reads a file of levels.
    pub fn from_yaml(text: &str) -> Result<Self, LevelsError> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a mapping with a `levels` list")]
        struct File {
            #[serde(rename = "format_version")]
            _version: Option<yaml::Version>,
            levels: Levels,
        }

        yaml::from_str::<File>(text).map(|file| file.levels).map_err(|error| LevelsError(error.to_string()))
    }

    fn check(&self) -> Result<(), String> {
        for (rank, Band { name, .. }) in self.0.iter().enumerate() {
            if self.0[..rank].iter().any(|earlier| earlier.name.eq_ignore_ascii_case(name)) {
                return Err(format!("two levels are called {name}"));
            }
            if !(0..=Rating::MAX.0).any(|tenths| self.open_to(Rating(tenths)).any(|band| band.name == *name))
            {
                return Err(format!(
                    "no puzzle can be {name}, since the levels before it take all that would fit"
                ));
            }
        }
        if self.0.is_empty() { Err("the `levels` list is empty".into()) } else { Ok(()) }
    }

    pub(crate) fn bands(&self) -> &[Band] {
        &self.0
    }

    pub(crate) fn wants_minutes(&self) -> bool {
        self.0.iter().any(|band| band.minutes.is_some())
    }

    /// The bands that a puzzle of this rating may take, depending on its minutes.
    pub(crate) fn open_to(&self, rating: Rating) -> impl Iterator<Item = &Band> {
        let mut is_taken = false;
        let fitting = self.0.iter().filter(move |band| band.rating.is_none_or(|span| span.contains(rating)));
        fitting.take_while(move |band| !std::mem::replace(&mut is_taken, band.minutes.is_none()))
    }

    /// The rank and name of a puzzle's level, unless that depends on minutes which are not given.
    pub(crate) fn of(&self, rating: Rating, minutes: Option<f64>) -> Option<(usize, Arc<str>)> {
        let fits = |band: &Band| {
            band.rating.is_none_or(|span| span.contains(rating))
                && band.minutes.zip(minutes).is_none_or(|(span, minutes)| span.contains(minutes))
        };
        let rank = self.0.iter().position(fits)?;
        (self.0[rank].minutes.is_none() || minutes.is_some()).then(|| (rank, self.0[rank].name.clone()))
    }

    /// The same for a variant, which has no predicted time and so fits no band of minutes.
    pub(crate) fn of_untimed(&self, rating: Rating) -> Option<(usize, Arc<str>)> {
        let fits =
            |band: &Band| band.minutes.is_none() && band.rating.is_none_or(|span| span.contains(rating));
        self.0.iter().position(fits).map(|rank| (rank, self.0[rank].name.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_band_that_fits_names_the_level() {
        let text = "levels:\n- {name: a, rating: ..2, minutes: ..5}\n- {name: b, rating: ..3}\n- {name: 3, rating: 4..}";
        let levels = Levels::from_yaml(text).unwrap();
        let of = |tenths, minutes| levels.of(Rating(tenths), Some(minutes)).map(|(_, name)| name.to_string());
        assert_eq!([of(20, 5.0), of(20, 5.1), of(40, 1.0)], ["a", "b", "3"].map(|name| Some(name.into())));
        assert_eq!(of(35, 1.0), None);
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("levels:\n- {name: a}\n- {name: b, rating: 3..}", "no puzzle can be b"),
            ("levels:\n- {name: a, rating: ..2}\n- {name: A}", "two levels are called A"),
            ("levels:\n- {name: a, rating: ..2}\n- {name: b, rating: 3-4}", "line 3"),
            ("levels:\n- {name: a, rating: ..2}\n- {name: 'b,c'}", "line 3"),
            ("levels: []", "empty"),
        ] {
            let error = Levels::from_yaml(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
