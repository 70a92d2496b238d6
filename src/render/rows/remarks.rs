//! A record's labels as one text: its note, and then as JSON those that have no place of their own.
//! The reader takes that JSON for fields again.

use serde_json::{Map, Value};

use crate::Puzzle;
use crate::record::Record;
use crate::render::terminal::is_unprintable;

/// The labels for a row that has the name, and the columns that are `placed`, elsewhere.
pub(crate) fn of_row(record: &Record, placed: &[String]) -> Option<String> {
    joined(with_symbols(record.note.clone(), record), fields(&[], record, placed))
}

pub(super) fn joined(note: Option<String>, fields: Option<String>) -> Option<String> {
    note.into_iter().chain(fields).reduce(|note, fields| format!("{note} {fields}"))
}

/// The note for a row whose puzzle is in the standard symbols, naming its own once.
pub(super) fn with_symbols(note: Option<String>, record: &Record) -> Option<String> {
    match (note, record.input().and_then(Puzzle::symbols_note)) {
        (Some(note), Some(symbols)) if !note.contains(&symbols) => Some(format!("{note}; {symbols}")),
        (note, symbols) => note.or(symbols),
    }
}

/// These labels, and the columns that are not `placed` elsewhere, unless there are none.
pub(super) fn fields(labels: &[(&str, Option<&str>)], record: &Record, placed: &[String]) -> Option<String> {
    let mut fields =
        Map::from_iter(labels.iter().filter_map(|&(key, text)| Some((key.into(), text?.into()))));
    let columns = record.columns.iter().flatten().filter(|(column, _)| !placed.contains(column));
    fields.extend(columns.map(|(column, value)| (column.clone(), value.clone())));
    (!fields.is_empty()).then(|| printable_json(&fields.into()))
}

/// JSON with the characters that could drive a terminal in its own escapes.
pub(crate) fn printable_json(value: &Value) -> String {
    let mut json = String::new();
    for symbol in value.to_string().chars() {
        if is_unprintable(symbol) {
            json += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            json.push(symbol);
        }
    }
    json
}
