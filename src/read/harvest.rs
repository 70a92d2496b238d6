//! Finds the puzzles in JSON and YAML, whatever the collection's own schema.

use std::collections::HashMap;

use serde_json::Value;

use super::documents::{Part, Piece};
use super::error::Read;
use super::found::{Finder, Found, Role, is_full, is_open};
use super::json::Json;
use super::puzzle_field::{self, Record, is_container, under_own_rules};
use super::stream::Stream;
use super::tokens::LARGEST_SIDE;
use super::values::{self, reading};
use super::variants::f_puzzles;
use super::yaml::Yaml;
use super::{ReadOptions, damage, fields, stated, text};
use crate::record::{Labels, Reading, Unreadable};

/// How far ahead to look for the line that a puzzle is written on.
const LOOKAHEAD: usize = 16 << 10;
/// The most elements of a list that may make one grid.
const MOST_LOOSE: usize = LARGEST_SIDE * LARGEST_SIDE;
/// How many records without a puzzle are remembered, until the first with one.
const MOST_MISSED: usize = 100_000;
/// How many boards of a backup are remembered for its saved games.
const MOST_BOARDS: usize = 200_000;

pub(super) enum Syntax {
    Json(Json),
    Yaml(Box<Yaml>),
}

pub(super) struct Harvest {
    syntax: Syntax,
    column: Option<String>,
    keeps_written: bool,
    /// Elements of a list that may be the rows or cells of one grid, and the line of the first.
    loose: (usize, Vec<Value>),
    has_found: bool,
    /// The lines of records that are mostly cells. They are reported once the input proves to hold puzzles.
    missed: Vec<usize>,
    /// The rules that the collections around the search state for all their puzzles.
    inherited: Vec<(String, Value)>,
    /// Whether the pieces to come are the steps of one of this program's records.
    is_in_own_record: bool,
    /// A backup's boards by `uid`, each with its index in `found` while it is still there.
    boards: HashMap<String, usize>,
    /// The piece being searched, how much of it is behind, and the line reached.
    text: String,
    offset: usize,
    line: usize,
}

impl Finder for Harvest {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let piece = match &mut self.syntax {
            Syntax::Json(json) => json.next(stream)?,
            Syntax::Yaml(yaml) => yaml.next(stream)?,
        };
        let Some(Piece { line, text, value, part, is_collection }) = piece else { return Ok(false) };
        (self.text, self.offset, self.line) = (text, 0, line);
        self.is_in_own_record &= part == Part::Later;
        if part != Part::Later {
            self.inherited.clear();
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
        let (list, before) = (Value::Array(loose), found.len());
        let line_reached = std::mem::replace(&mut self.line, line);
        let is_suspect = self.has_found || values::is_mostly_cells(&list);
        self.search(list, None, found);
        self.account(before, is_suspect, found);
        self.line = line_reached;
    }
}

fn elements(list: Value) -> Vec<Value> {
    if let Value::Array(elements) = list { elements } else { Vec::new() }
}

impl Harvest {
    pub fn new(syntax: Syntax, options: &ReadOptions) -> Self {
        Self {
            syntax,
            column: options.column.clone(),
            keeps_written: options.keeps_written,
            loose: (0, Vec::new()),
            has_found: false,
            missed: Vec::new(),
            inherited: Vec::new(),
            is_in_own_record: false,
            boards: HashMap::new(),
            text: String::new(),
            offset: 0,
            line: 1,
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
            *line = if loose.is_empty() { self.line } else { *line };
            return loose.push(value);
        }
        self.finish(found);
        // A large collection's first piece states the rules for its later ones.
        if let (Part::First, Value::Object(record)) = (part, &value) {
            self.inherited.extend(stated::rules_in(record));
        }
        let before = found.len();
        // Among records with puzzles, one without is reported rather than skipped.
        let is_suspect = self.has_found && part == Part::Whole || values::is_mostly_cells(&value);
        self.search(value, None, found);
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
            found.push(missing(self.line));
        } else if is_suspect && self.missed.len() < MOST_MISSED {
            self.missed.push(self.line);
        }
    }

    fn search(&mut self, value: Value, name: Option<String>, found: &mut Vec<Found>) {
        match (reading(&value), value) {
            (Some(reading), value) => {
                found.push(self.game(reading, &value, Labels { name, ..Labels::default() }))
            }
            (None, Value::Array(elements)) => self.search_list(elements, found),
            (None, Value::Object(record)) => self.search_record(record, found),
            _ => {}
        }
    }

    /// In a list of puzzles, an element that is mostly cells and holds none is reported.
    fn search_list(&mut self, elements: Vec<Value>, found: &mut Vec<Found>) {
        let (start, mut missed) = (found.len(), 0);
        for element in elements {
            let (before, is_suspect) = (found.len(), values::is_mostly_cells(&element));
            self.search(element, None, found);
            if is_suspect && found.len() == before {
                found.push(Found::new(self.line, Err(Unreadable::UnknownForm)));
                missed += 1;
            }
        }
        if found.len() == start + missed {
            found.truncate(start);
        }
    }

    fn search_record(&mut self, mut record: Record, found: &mut Vec<Found>) {
        if f_puzzles::is_file(&record) {
            return found.push(Found { line: self.line, ..f_puzzles::read(&record) });
        }
        let is_own = fields::are_own(record.keys().map(String::as_str));
        if let Some((key, reading)) = under_own_rules(&mut record) {
            return self.add_record(record, key, reading, is_own, found);
        }
        let choice = puzzle_field::choose(&record, self.column.as_deref());
        let is_named = choice
            .as_ref()
            .is_some_and(|(key, _)| self.column.is_some() || fields::puzzle_rank(key).is_some());
        let is_sure = choice
            .as_ref()
            .is_some_and(|(_, reading)| is_own || is_open(reading) || is_named && reading.is_err());
        let before = found.len();
        // Only a full grid or a stray link stands here, if anything, so the puzzles may lie deeper.
        let whole = (!is_sure && !is_named && self.column.is_none()).then(|| Value::from(record.clone()));
        if choice.is_none() {
            self.search_fields(std::mem::take(&mut record), found);
        } else if !is_sure {
            let inner = record.iter().filter(|(_, value)| is_container(value) && reading(value).is_none());
            let inner = Record::from_iter(inner.map(|(key, value)| (key.clone(), value.clone())));
            let (keys, position) = (Vec::from_iter(inner.keys().cloned()), (self.offset, self.line));
            self.search_fields(inner, found);
            if found[before..].iter().any(|game| is_open(&game.puzzle)) {
                if let [only] = &mut found[before..] {
                    let outer =
                        fields::labels(record.into_iter().filter(|(key, _)| !keys.contains(key)), false);
                    let labels = only.labels();
                    (labels.name, labels.note) =
                        (outer.name.or(labels.name.take()), outer.note.or(labels.note.take()));
                    labels.columns.extend(outer.columns);
                }
                return;
            }
            found.truncate(before);
            (self.offset, self.line) = position;
        }
        if let Some((key, reading)) = choice {
            self.add_record(record, &key, reading, is_own, found);
        }
        if let (Some(whole), [only]) = (whole, &mut found[before..])
            && is_full(&only.puzzle)
        {
            only.puzzle = damage::unless_solution(only.puzzle.clone(), &whole.to_string());
        }
    }

    /// A collection, or puzzles under their names.
    fn search_fields(&mut self, mut record: Record, found: &mut Vec<Found>) {
        let outer = self.inherited.len();
        self.inherited.extend(stated::rules_in(&record));
        let saved = record.shift_remove_entry("savedGames");
        for (key, value) in record.into_iter().chain(saved) {
            let is_passed_over =
                |reading: Reading| self.column.is_some() || matches!(reading, Err(Unreadable::Link { .. }));
            if !reading(&value).is_some_and(is_passed_over) {
                self.search(value, Some(key), found);
            }
        }
        self.inherited.truncate(outer);
    }

    fn add_record(
        &mut self,
        mut record: Record,
        key: &str,
        puzzle: Reading,
        is_own: bool,
        found: &mut Vec<Found>,
    ) {
        let written = record.shift_remove(key).unwrap_or_default();
        let entries = record.get("entries").and_then(|entries| {
            let is_text = entries.as_str().is_some_and(|text| !text.trim().is_empty());
            reading(entries).or(is_text.then(|| Err(Unreadable::NotInField { name: "entries".into() })))
        });
        let uid = record.get("uid").map(Value::to_string);
        let mut game =
            self.game(puzzle, &written, Labels { entries, ..fields::labels(record.into_iter(), is_own) });
        game.role = if is_own { Role::Record } else { game.role };
        // LibreSudoku keeps the progress on a board apart from it, under the same `uid`.
        match (key, uid) {
            ("initialBoard", Some(uid)) if self.boards.len() < MOST_BOARDS => {
                _ = self.boards.insert(uid, found.len())
            }
            ("currentBoard", Some(uid)) if self.boards.contains_key(&uid) => {
                game.role = Role::Progress;
                let is_board = |board: &&mut Found| {
                    board
                        .labels
                        .as_ref()
                        .and_then(|labels| labels.columns.get("uid"))
                        .map(Value::to_string)
                        .as_ref()
                        == Some(&uid)
                };
                if let Some(board) = found.get_mut(self.boards[&uid]).filter(is_board) {
                    board.labels().entries = Some(game.puzzle.clone());
                }
            }
            _ => {}
        }
        found.push(game);
    }

    fn game(&mut self, reading: Reading, written: &Value, mut labels: Labels) -> Found {
        // The parsers keep no positions, so look for the puzzle's own text.
        let needle = written.as_str().and_then(|text| text.lines().next()).filter(|text| text.len() >= 9);
        let ahead = &self.text.as_bytes()[self.offset..];
        let ahead = &ahead[..ahead.len().min(LOOKAHEAD)];
        if let Some(at) = needle.and_then(|needle| memchr::memmem::find(ahead, needle.as_bytes())) {
            self.line += memchr::memchr_iter(b'\n', &ahead[..at]).count();
            self.offset += at + 1;
        }
        labels.written = self.written(written);
        labels.claims.extend(self.inherited.iter().cloned());
        // A plain run of cells has nothing more to say.
        let inner = written.as_str().filter(|text| text.len() != 81).and_then(text::game_in_field);
        labels.adopt(inner.and_then(|game| game.labels));
        match values::is_saved_game(written) && labels.entries.is_none() {
            true => Found::saved_game(self.line, reading, labels),
            false => Found::labelled(self.line, reading, labels),
        }
    }

    fn written(&self, value: &Value) -> Option<String> {
        self.keeps_written.then(|| value.as_str().map_or_else(|| value.to_string(), String::from))
    }
}
