//! Reads JSON and YAML piece by piece, and reports the records in which no puzzle is found.

use serde_json::Value;

use super::documents::{Part, Piece};
use super::error::Read;
use super::found::{Finder, Found, Role};
use super::json::Json;
use super::stream::Stream;
use super::tokens::LARGEST_SIDE;
use super::value_search::ValueSearch;
use super::values::{self, reading};
use super::yaml::Yaml;
use super::{ReadOptions, fields, subject};
use crate::record::Unreadable;

/// The most elements of a list that may make one grid.
const MOST_LOOSE: usize = LARGEST_SIDE * LARGEST_SIDE;
/// How many records without a puzzle are remembered, until the first with one.
const MOST_MISSED: usize = 100_000;

pub(super) enum Syntax {
    Json(Json),
    Yaml(Box<Yaml>),
}

pub(super) struct Structured {
    syntax: Syntax,
    /// Elements of a list that may be the rows or cells of one grid, and the line of the first.
    loose: (usize, Vec<Value>),
    has_found: bool,
    /// The lines of records that are mostly cells. They are reported once the input proves to hold puzzles.
    missed: Vec<usize>,
    /// Whether the pieces to come are the steps of one of this program's records.
    is_in_own_record: bool,
    search: ValueSearch,
}

impl Finder for Structured {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let piece = match &mut self.syntax {
            Syntax::Json(json) => json.next(stream)?,
            Syntax::Yaml(yaml) => yaml.next(stream)?,
        };
        let Some(Piece { line, text, value, part, is_collection }) = piece else { return Ok(false) };
        self.search.begin(text, line);
        self.is_in_own_record &= part == Part::Later;
        if part != Part::Later {
            self.search.inherited.clear();
            self.search.credits.clear();
        }
        match value {
            _ if self.is_in_own_record => {}
            Ok(list @ Value::Array(_))
                if is_collection && reading(&list).is_none() && !values::is_row(&list) =>
            {
                elements(list).into_iter().for_each(|element| self.take(element, part, found));
            }
            Ok(value) => self.take(value, part, found),
            Err(cause) => {
                self.finish(found);
                found.push(Found::new(line, Err(cause)));
            }
        }
        Ok(true)
    }

    fn finish(&mut self, found: &mut Vec<Found>) {
        let (line, loose) = std::mem::take(&mut self.loose);
        if loose.is_empty() {
            return;
        }
        let list = Value::Array(loose);
        let before = found.len();
        let line_reached = std::mem::replace(&mut self.search.line, line);
        let is_suspect = self.has_found || values::is_mostly_cells(&list);
        self.search.search(list, None, found);
        self.account(before, is_suspect, found);
        self.search.line = line_reached;
    }
}

fn elements(list: Value) -> Vec<Value> {
    if let Value::Array(elements) = list { elements } else { Vec::new() }
}

impl Structured {
    pub fn new(syntax: Syntax, options: &ReadOptions) -> Self {
        Self {
            syntax,
            loose: (0, Vec::new()),
            has_found: false,
            missed: Vec::new(),
            is_in_own_record: false,
            search: ValueSearch::new(options),
        }
    }

    fn take(&mut self, value: Value, part: Part, found: &mut Vec<Found>) {
        let is_record =
            value.as_object().is_some_and(|record| record.values().any(|field| reading(field).is_some()));
        let is_whole = || self.loose.1.is_empty() && reading(&value).is_some_and(|reading| reading.is_ok());
        if part == Part::Whole && !is_record && values::is_part_of_grid(&value) && !is_whole() {
            if self.loose.1.len() == MOST_LOOSE {
                self.finish(found);
            }
            let (line, loose) = &mut self.loose;
            *line = if loose.is_empty() { self.search.line } else { *line };
            return loose.push(value);
        }
        self.finish(found);
        // A large collection's first piece states the rules for its later ones.
        if let (Part::First, Value::Object(record)) = (part, &value) {
            self.search.inherited.extend(subject::rules_in(record));
            self.search.credits.extend(fields::credits(record));
        }
        let before = found.len();
        // Among records with puzzles, one without is reported rather than skipped.
        let is_suspect = self.has_found && part == Part::Whole || values::is_mostly_cells(&value);
        self.search.search(value, None, found);
        self.account(before, is_suspect, found);
        self.is_in_own_record =
            part == Part::First && found[before..].iter().any(|game| game.role == Role::Record);
    }

    /// Reports a suspect record in which the search found nothing after `before`.
    fn account(&mut self, before: usize, is_suspect: bool, found: &mut Vec<Found>) {
        let missing = |line| Found::new(line, Err(Unreadable::NotInRecord));
        if found.len() > before {
            self.has_found = true;
            found.splice(before..before, self.missed.drain(..).map(missing));
        } else if is_suspect && self.has_found {
            found.push(missing(self.search.line));
        } else if is_suspect && self.missed.len() < MOST_MISSED {
            self.missed.push(self.search.line);
        }
    }
}
