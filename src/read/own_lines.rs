//! What tesuji writes on a puzzle's line besides the puzzle: its labels as JSON, or the columns of a table.

use serde_json::{Map, Value};

use super::found::Found;
use super::{cells, fields, line};
use crate::record::Unreadable;

/// How many places of a line are tried as the start of its JSON.
const MOST_TRIES: usize = 9;

/// The game of a line that ends with JSON, or of a table's row.
pub(super) fn games(number: usize, written: &str, is_table: bool, keeps_written: bool) -> Option<Vec<Found>> {
    let row = is_table.then(|| table_row(written)).flatten();
    if let Some(("", _)) = row {
        return Some(vec![Found::new(number, Err(Unreadable::EmptyColumn { name: "puzzle".into() }))]);
    }
    let (name, labels) = split_name(row.map_or("", |(_, labels)| labels));
    let row = row.map(|(puzzle, _)| format!("{puzzle} # {labels}"));
    let (text, fields) = match split_fields(row.as_deref().unwrap_or(written)) {
        Some((text, _)) if line::is_comment(text.trim_start()) || text.starts_with('<') => return None,
        Some(parts) => parts,
        None => (row.as_deref()?, Map::new()),
    };
    let mut games = line::games(number, &cells::plain(text), keeps_written.then_some(text));
    let labels = games.first_mut()?.labels();
    labels.name = name.or(labels.name.take());
    labels.merge(fields::labels(fields.into_iter(), false));
    Some(games)
}

/// The text before the JSON object that ends a line or a note, and that object's fields.
pub(super) fn split_fields(text: &str) -> Option<(&str, Map<String, Value>)> {
    if !text.trim_end().ends_with('}') {
        return None;
    }
    let starts = text.match_indices("{\"").map(|(start, _)| text.split_at(start));
    let mut apart = starts.filter(|(before, _)| before.is_empty() || before.ends_with(' ')).take(MOST_TRIES);
    apart.find_map(|(before, json)| Some((before.trim_end(), serde_json::from_str(json).ok()?)))
}

/// The name in quotes that a table's labels begin with, and the others.
fn split_name(labels: &str) -> (Option<String>, &str) {
    let mut json = serde_json::Deserializer::from_str(labels).into_iter();
    let name = json.next().and_then(Result::ok);
    let rest = if name.is_some() { &labels[json.byte_offset()..] } else { labels };
    (name, rest)
}

pub(super) fn is_table_heading(line: &str) -> bool {
    line.starts_with("puzzle  ") && line.contains("  rating  level  ") && line.trim_end().ends_with("  from")
}

/// The puzzle of a table's row, which is empty if it was unreadable, and the labels at the row's end.
/// The grade and the place between them were computed, and the place may be a local path.
fn table_row(line: &str) -> Option<(&str, &str)> {
    let (puzzle, mut rest) = line.split_once("  ")?;
    while !rest.is_empty() {
        let column;
        (column, rest) = rest.split_once("  ").unwrap_or((rest, ""));
        if column.trim_end().rsplit_once(':').is_some_and(|(_, line)| line.parse::<usize>().is_ok()) {
            return Some((puzzle, rest));
        }
    }
    None
}
