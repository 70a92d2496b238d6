//! A book as its YAML file defines it.

use serde::Deserialize;

use crate::catalogue::Language;
use crate::collection::{Conditions, Mask, Seed, SortKey, Span, Symmetry};
use crate::pipeline::Pipeline;
use crate::render::print::MM;
use crate::render::{Length, Trim};
use crate::step::{Rating, Technique};
use crate::sudoku::{Rules, RulesError};
use crate::yaml::{Version, written};

/// A book is laid out whole, in memory.
pub(super) const MOST_PUZZLES: usize = 5000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a book: a mapping with a `title` and a `chapters` list")]
pub(super) struct Definition {
    #[serde(rename = "format_version")]
    _version: Option<Version>,
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub imprint: Option<String>,
    pub introduction: Option<String>,
    #[serde(default)]
    pub language: Language,
    /// A folder of messages that are laid over the language.
    pub wording: Option<String>,
    #[serde(default = "six_by_nine", deserialize_with = "written::one")]
    pub trim: Trim,
    #[serde(default, deserialize_with = "written::some")]
    pub margin: Option<Length>,
    #[serde(default, deserialize_with = "written::some")]
    gutter: Option<Length>,
    #[serde(default)]
    pub large_print: bool,
    #[serde(default, alias = "color")]
    pub colour: bool,
    #[serde(default = "yes")]
    pub hints: bool,
    #[serde(default = "yes")]
    pub solutions: bool,
    #[serde(default, deserialize_with = "seed")]
    pub seed: u64,
    pub pipeline: Option<String>,
    pub levels: Option<String>,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a chapter: a mapping with a `title`, and a `count` or `files`")]
pub(super) struct Chapter {
    pub title: String,
    pub text: Option<String>,
    pub count: Option<usize>,
    pub per_page: Option<usize>,
    #[serde(default, deserialize_with = "written::several")]
    pub files: Vec<String>,
    #[serde(default, deserialize_with = "written::some")]
    pub lesson: Option<Technique>,
    #[serde(default, deserialize_with = "written::some")]
    pub practice: Option<Technique>,
    pub sort: Option<SortKey>,
    #[serde(default, deserialize_with = "written::several")]
    rules: Vec<String>,
    pub symmetry: Option<Symmetry>,
    pub mask: Option<Mask>,
    // The conditions are spelled out, since a mistake in a flattened field would lose its line.
    #[serde(default, deserialize_with = "written::several")]
    level: Vec<String>,
    rating: Option<Span<Rating>>,
    #[serde(default, deserialize_with = "written::several")]
    uses: Vec<Technique>,
    #[serde(default, deserialize_with = "written::several")]
    without: Vec<Technique>,
    #[serde(default, deserialize_with = "written::several")]
    needs: Vec<Technique>,
    minutes: Option<Span<f64>>,
    givens: Option<Span<usize>>,
}

fn six_by_nine() -> Trim {
    "6x9in".parse().expect("it is a size")
}

fn seed<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    written::one(deserializer).map(|Seed(number)| number)
}

fn yes() -> bool {
    true
}

impl Definition {
    pub fn pipeline_file(&self) -> Option<&str> {
        self.pipeline.as_deref().filter(|name| Pipeline::source(name).is_none())
    }

    pub fn margin(&self) -> f32 {
        self.margin.map_or(0.085 * self.trim.points().0, Length::points)
    }

    pub fn gutter(&self) -> f32 {
        self.gutter.map_or(6.0 * MM, Length::points)
    }
}

impl Chapter {
    /// The words of its rules, if it has any.
    pub fn rules(&self) -> Option<String> {
        (!self.rules.is_empty()).then(|| self.rules.join(","))
    }

    /// The same, as they apply to puzzles that are read.
    pub fn extra_rules(&self) -> Result<Option<Rules>, RulesError> {
        self.rules().map(|words| words.parse()).transpose()
    }

    pub fn conditions(&self) -> Conditions {
        let Self { level, rating, mut uses, without, needs, minutes, givens, .. } = self.clone();
        uses.extend(self.practice);
        Conditions { levels: level, rating, uses, without, needs, minutes, givens }
    }
}
