//! The contents of `techniques/`: each technique's example, and each language's words.
//!
//! A file is parsed when it is first needed, so grading parses none.

mod check;
mod files;
mod language;
#[cfg(test)]
mod loading_tests;
mod lookup;
mod names;
pub(crate) mod pattern;
mod syntax;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use language::{Language, LoadedLanguage};
pub(crate) use lookup::TechniqueNames;
#[cfg(feature = "read")]
pub(crate) use names::listed;
pub(crate) use wording::Wording;
pub use wording::WordingError;

use crate::step::Technique;
use crate::yaml;

/// A puzzle or position in which the technique applies.
pub(crate) fn example(technique: Technique) -> &'static str {
    static EXAMPLES: LazyLock<HashMap<Technique, String>> = LazyLock::new(|| {
        yaml::from_str(include_str!("../../techniques/catalogue.yaml")).expect("the catalogue is valid")
    });
    EXAMPLES.get(&technique).map_or("", String::as_str)
}
