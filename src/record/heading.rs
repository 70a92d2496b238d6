//! The fields with which a diagnosis or a review says what it is about.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{FORMAT_VERSION, Record, Status};
use crate::catalogue::Language;
use crate::sudoku::{Puzzle, Rules, Symbols};

/// Which puzzle a record is about, and what became of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Heading {
    #[cfg_attr(test, schemars(extend("const" = 1)))]
    format_version: u32,
    /// The name of the input.
    pub source: String,
    /// Where in the input it begins.
    pub line: usize,
    /// The name that the input gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The givens, unless it is unreadable.
    #[serde(serialize_with = "super::puzzle::cells_alone")]
    pub puzzle: Option<Puzzle>,
    /// The rules of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// The symbols that the words use, if the puzzle has its own.
    #[serde(skip_serializing_if = "Symbols::is_standard")]
    pub symbols: Symbols,
    /// The position, if the input has more than givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Puzzle>,
    /// What became of it.
    pub status: Status,
    /// Why it has no answer, or what its answer leaves out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The rest of its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The input's other columns or fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Map<String, Value>>,
    #[serde(skip)]
    pub(crate) title: String,
}

impl Heading {
    pub(super) fn new(record: Record, language: Language) -> Self {
        let title = record.title(language);
        let Record {
            source,
            line,
            name,
            puzzle,
            rules,
            symbols,
            position,
            status,
            message,
            note,
            columns,
            ..
        } = record;
        let format_version = FORMAT_VERSION;
        Self {
            format_version,
            source,
            line,
            name,
            puzzle,
            rules,
            symbols,
            position,
            status,
            message,
            note,
            columns,
            title,
        }
    }
}
