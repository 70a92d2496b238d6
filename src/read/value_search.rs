//! Finds the puzzles in a JSON or YAML value, whatever the collection's own schema.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::found::{Found, Role, is_full, is_open};
use super::puzzle_field::{self, Record, is_container, under_own_rules};
use super::subject::{Subject, subject};
use super::values::{self, reading};
use super::variants::{f_puzzles, names};
use super::{ReadOptions, damage, field_text, fields, subject};
use crate::record::{Labels, Reading, Unreadable};
use crate::sudoku::Puzzle;

/// How far ahead to look for the line that a puzzle is written on.
const LOOKAHEAD: usize = 16 << 10;
/// How many boards of a backup are remembered for its saved games.
const MOST_BOARDS: usize = 200_000;

#[derive(Default)]
pub(super) struct ValueSearch {
    column: Option<String>,
    keeps_written: bool,
    /// The rules that the collections around the search state for all their puzzles.
    pub inherited: Vec<(String, Value)>,
    /// Whom those collections credit.
    pub credits: Vec<(String, Value)>,
    /// A backup's boards by `uid`, each with its index in `found` while it is still there.
    boards: HashMap<String, usize>,
    /// The piece being searched, how much of it is behind, and the line reached.
    text: String,
    offset: usize,
    pub line: usize,
}

impl ValueSearch {
    pub fn new(options: &ReadOptions) -> Self {
        Self { column: options.column.clone(), keeps_written: options.keeps_written, ..Self::default() }
    }

    /// Moves on to the piece with this text, which begins on this line.
    pub fn begin(&mut self, text: String, line: usize) {
        self.text = text;
        self.offset = 0;
        self.line = line;
    }

    pub fn search(&mut self, value: Value, name: Option<String>, found: &mut Vec<Found>) {
        match (reading(&value), value) {
            (Some(reading), value) => {
                found.push(self.game(reading, &value, Labels { name, ..Labels::default() }))
            }
            (None, Value::Array(elements)) => {
                self.search_parts(elements.into_iter().map(|element| (None, element)).collect(), found)
            }
            (None, Value::Object(record)) => self.search_record(record, found),
            _ => {}
        }
    }

    /// Among puzzles, an element or a field named as one is reported if it is mostly cells and holds none.
    fn search_parts(&mut self, parts: Vec<(Option<String>, Value)>, found: &mut Vec<Found>) {
        let start = found.len();
        let mut missed = 0;
        let mut records = Vec::new();
        for (key, value) in parts {
            let before = found.len();
            let is_suspect = is_suspect(key.as_deref(), &value);
            let outer = self.inherited.len();
            self.inherited.extend(key.as_deref().and_then(rules_in_key));
            let name = key.clone().filter(|_| value.is_object());
            let are_solutions = key.as_deref().is_some_and(|key| subject(key) == Subject::Solution);
            self.search(value, key, found);
            if are_solutions {
                found[before..].iter_mut().for_each(Found::call_solution);
            }
            self.inherited.truncate(outer);
            records.extend(name.filter(|_| found.len() == before + 1).map(|name| (before, name)));
            if is_suspect && found.len() == before {
                found.push(Found::new(self.line, Err(Unreadable::UnknownForm)));
                missed += 1;
            }
        }
        // A lone key is a wrapper such as `data`. Several are the names of their puzzles.
        if records.len() > 1 {
            for (index, name) in records {
                found[index].labels().name.get_or_insert(name);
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
            let is_label = |(_, value): &(&String, &Value)| !is_container(value) && reading(value).is_none();
            let labels =
                record.iter().filter(is_label).map(|(key, value)| (key.clone(), value.clone())).collect();
            self.search_fields(std::mem::take(&mut record), found);
            label_by_wrapper(&mut found[before..], labels);
        } else if !is_sure {
            let inner = record.iter().filter(|(_, value)| is_container(value) && reading(value).is_none());
            let inner = Record::from_iter(inner.map(|(key, value)| (key.clone(), value.clone())));
            let keys = Vec::from_iter(inner.keys().cloned());
            let position = (self.offset, self.line);
            self.search_fields(inner, found);
            if found[before..].iter().any(|game| is_open(&game.puzzle)) {
                record.retain(|key, _| !keys.contains(key));
                label_by_wrapper(&mut found[before..], record);
                return;
            }
            found.truncate(before);
            (self.offset, self.line) = position;
        }
        match choice {
            Some((key, Ok(puzzle))) if is_sure && !is_own && self.column.is_none() => {
                self.add_with_others(record, &key, puzzle, found)
            }
            Some((key, reading)) => self.add_record(record, &key, reading, is_own, found),
            None => {}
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
        self.inherited.extend(subject::rules_in(&record));
        let outer_credits = self.credits.len();
        self.credits.extend(fields::credits(&record));
        let saved = record.shift_remove_entry("savedGames");
        let is_passed_over =
            |reading: Reading| self.column.is_some() || matches!(reading, Err(Unreadable::Link { .. }));
        let fields =
            record.into_iter().chain(saved).filter(|(_, value)| !reading(value).is_some_and(is_passed_over));
        self.search_parts(fields.map(|(key, value)| (Some(key), value)).collect(), found);
        self.inherited.truncate(outer);
        self.credits.truncate(outer_credits);
    }

    /// Adds a record's puzzle and those in its other fields, in the order in which they are written.
    fn add_with_others(&mut self, mut record: Record, key: &str, puzzle: Puzzle, found: &mut Vec<Found>) {
        let start = (self.offset, self.line);
        let mut others = Vec::new();
        let mut earlier = 0;
        let mut taken = HashSet::new();
        for (name, value) in &record {
            if name == key {
                earlier = others.len();
            } else if puzzle_field::may_hold_another(name, value) {
                let mut games = Vec::new();
                self.search_parts(vec![(Some(name.clone()), value.clone())], &mut games);
                if games.is_empty() && is_suspect(Some(name), value) {
                    games.push(Found::new(self.line, Err(Unreadable::UnknownForm)));
                }
                if games.iter().any(|game| puzzle_field::is_another(&puzzle, &game.puzzle, name, value)) {
                    others.append(&mut games);
                    taken.insert(name.clone());
                }
            }
        }
        record.retain(|name, _| !taken.contains(name));
        if !others.is_empty() {
            let rules = Vec::from_iter(subject::rules_in(&record));
            others.iter_mut().for_each(|game| game.labels().claims.extend_from_slice(&rules));
        }
        let end = if others.is_empty() { start } else { (self.offset, self.line) };
        (self.offset, self.line) = start;
        found.extend(others.drain(..earlier));
        self.add_record(record, key, Ok(puzzle), false, found);
        found.append(&mut others);
        (self.offset, self.line) = end.max((self.offset, self.line));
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
        let entries = puzzle.as_ref().ok().and_then(|puzzle| puzzle_field::entries(&record, puzzle));
        let uid = record.get("uid").map(Value::to_string);
        let mut game =
            self.game(puzzle, &written, Labels { entries, ..fields::labels(record.into_iter(), is_own) });
        if let Some(rules) = rules_in_key(key) {
            game.labels().claims.push(rules);
        }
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
        labels.asides.extend(self.credits.iter().cloned());
        // A plain run of cells has nothing more to say.
        let inner = written.as_str().filter(|text| text.len() != 81).and_then(field_text::game);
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

/// The other fields of a record around just one puzzle are that puzzle's labels.
fn label_by_wrapper(games: &mut [Found], fields: Record) {
    if let [only] = games
        && only.role != Role::Record
    {
        only.labels().merge(fields::labels(fields.into_iter(), false));
    }
}

/// Whether an element of a list, or a field with this name, is meant as a puzzle.
fn is_suspect(key: Option<&str>, value: &Value) -> bool {
    key.is_none_or(|key| fields::puzzle_rank(key).is_some()) && values::is_mostly_cells(value)
}

/// What the key above some puzzles states about them, as a field would.
fn rules_in_key(key: &str) -> Option<(String, Value)> {
    if fields::puzzle_rank(key).is_some() {
        return None;
    }
    names::in_key(key).map(|rules| ("rules".into(), rules.into()))
}
