//! The record that stands for one puzzle of the input. docs/records.schema.json describes it.

mod filling;

use serde::Serialize;
use serde_json::{Map, Value};

use super::grade::{Graded, Naming};
use super::{Status, StepRecord};
use crate::catalogue::Language;
use crate::explain::{Speaker, facts};
use crate::grade::Grade;
use crate::minutes::Estimate;
use crate::step::Level;
use crate::sudoku::{Puzzle, Rules, Symbols};

/// One puzzle of the input, and what became of it. It serialises as `tesuji` prints it.
///
/// A [`Grader`](crate::collection::Grader) makes the records of `grade`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PuzzleRecord"))]
pub struct Record {
    #[cfg_attr(test, schemars(extend("const" = 1)))]
    format_version: u32,
    #[cfg_attr(test, schemars(extend("enum" = ["grade", "solve", "steps", "dedupe"])))]
    kind: &'static str,
    /// The name of the input.
    pub source: String,
    /// Where in the input it begins.
    pub line: usize,
    /// The name that the input gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The givens, unless it is unreadable.
    #[serde(serialize_with = "cells_alone")]
    pub puzzle: Option<Puzzle>,
    /// The rules of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// The symbols that the puzzle was written in, and that words use. No field's digits depend on them.
    #[serde(skip_serializing_if = "Symbols::is_standard")]
    pub symbols: Symbols,
    /// The position, if the input has more than givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Puzzle>,
    /// The grid as a player has it, in the record of a saved game that was only read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entries: Option<Puzzle>,
    /// The name of the pipeline, or nothing if it was only listed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pipeline: String,
    /// What became of it.
    pub status: Status,
    /// Why it has no answer, or what its answer leaves out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// Two of several solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<[String; 2]>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "Option<super::grade::GradeFields>"))]
    grade: Option<Graded>,
    /// The predicted time.
    #[serde(flatten)]
    pub estimate: Option<Estimate>,
    /// The rest of its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The input's other columns or fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Map<String, Value>>,
    /// The one solution, a character a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The count of givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub givens: Option<usize>,
    /// The puzzle as it was written, which is the field `input`.
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// Its place among all the puzzles of the input, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ordinal: Option<usize>,
    /// Where an unfinished solve stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<Puzzle>,
    /// For the checker: whether the pipeline and the level's name are the built-in ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    built_in: Option<bool>,
    /// Whether the steps of a solve are those that its grade describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grading_path: Option<bool>,
    /// For the checker: present if each step's `uses` has just the earlier steps that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_uses: Option<bool>,
    /// Present if the puzzle was taken as a draft, which may have several solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<bool>,
    /// Present if the steps are the fewest found, which may be rated above the grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fewest_steps: Option<bool>,
    /// The steps of a solve, or those open in a position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepRecord>>,
    /// Whether the input tells its rules in prose too.
    #[serde(skip)]
    has_ruleset: bool,
}

impl Record {
    /// The grade, which describes only the steps taken unless the puzzle was [solved](Self::solved).
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref().map(|graded| &graded.grade)
    }

    /// The grade, if the puzzle was solved.
    pub fn solved(&self) -> Option<&Grade> {
        self.grade().filter(|_| self.status == Status::Solved)
    }

    /// The name of the puzzle's level, if it was solved.
    pub fn level(&self) -> Option<&str> {
        self.grade.as_ref()?.level().map(|(_, name)| name)
    }

    /// Where that level stands among the levels, from 0 for the easiest.
    pub fn level_rank(&self) -> Option<usize> {
        self.grade.as_ref()?.level().map(|(rank, _)| rank)
    }

    /// The puzzle's level as a reader should see it.
    pub fn level_title(&self, language: Language) -> Option<String> {
        match self.built_in_level() {
            Some(level) => Some(Speaker::new(language).level(level)),
            None => self.level().map(String::from),
        }
    }

    /// Its level, unless the publisher's own are in use.
    pub(crate) fn built_in_level(&self) -> Option<Level> {
        let is_built_in = matches!(self.grade.as_ref()?.level, Naming::BuiltIn);
        self.solved().filter(|_| is_built_in).map(|grade| grade.level)
    }

    /// The position, or else the puzzle.
    pub fn input(&self) -> Option<&Puzzle> {
        self.position.as_ref().or(self.puzzle.as_ref())
    }

    /// Such as `book.txt:3`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.source, self.line)
    }

    /// The puzzle's name, or else where it came from.
    pub fn title(&self, language: Language) -> String {
        let place = without_folders(&self.place()).to_owned();
        let line = self.line;
        let sentence = match line {
            _ if is_file(&self.source) => "write-up.title-at-place",
            2.. => "write-up.title-on-line",
            _ => "write-up.title",
        };
        self.name.clone().unwrap_or_else(|| Speaker::new(language).say(sentence, facts! { place, line }))
    }
}

/// Whether the name of an input is that of a file.
pub(super) fn is_file(source: &str) -> bool {
    !["argument", "stdin"].contains(&source)
}

/// A place as it may be published: `book.txt:3`, wherever that file lies.
pub(crate) fn without_folders(place: &str) -> &str {
    place.rsplit(['/', '\\']).next().unwrap_or(place)
}

/// A record's `rules` stand beside its puzzle, and not in it.
pub(super) fn cells_alone<S: serde::Serializer>(
    puzzle: &Option<Puzzle>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    puzzle.as_ref().map(Puzzle::cells).serialize(serializer)
}

/// A column's value in a form that has only text.
pub(crate) fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
