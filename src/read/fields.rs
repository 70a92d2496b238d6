//! What the names of columns and fields mean, for tables and documents alike.

use serde_json::{Map, Value};

use crate::record::Labels;

/// Names for the puzzle's own field, the surest first.
const PUZZLE_NAMES: [&str; 19] = [
    "position",
    "initialboard",
    "initial_board",
    "initialgrid",
    "initial_grid",
    "initial",
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "problem",
    "問題",
    "sudoku",
    "givens",
    "clues",
    "grid",
    "board",
    "mission",
];
const NAME_NAMES: [&str; 4] = ["name", "title", "名前", "タイトル"];
const CREDIT_NAMES: [&str; 6] = ["author", "by", "copyright", "licence", "license", "source"];

/// The fields that this program computes, which reading its own output must not pass through.
const COMPUTED: [&str; 30] = [
    "format_version",
    "kind",
    "source",
    "line",
    "puzzle",
    "position",
    "pipeline",
    "status",
    "message",
    "rating",
    "pearl",
    "diamond",
    "level",
    "hardest",
    "step_count",
    "techniques",
    "minutes",
    "bottleneck",
    "solution",
    "steps",
    "remaining",
    "built_in",
    "grading_path",
    "exact_uses",
    "fewest_steps",
    "draft",
    "solutions",
    "givens",
    "input",
    "ordinal",
];

pub(super) fn is_computed(name: &str) -> bool {
    COMPUTED.contains(&name)
}

/// How surely a field's name says that it holds the puzzle; lower is surer.
pub(super) fn puzzle_rank(name: &str) -> Option<usize> {
    PUZZLE_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
}

pub(super) fn is_name(field: &str) -> bool {
    NAME_NAMES.iter().any(|known| known.eq_ignore_ascii_case(field))
}

/// Whether these are the fields of a record that this program wrote. An editor's own table may have
/// a source, a line and a status too.
pub(super) fn are_own<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    names.clone().filter(|name| ["source", "line", "status"].contains(name)).count() == 3
        && names.into_iter().any(|name| ["format_version", "position", "pipeline"].contains(&name))
}

/// The fields in which a collection credits all its puzzles.
pub(super) fn credits(record: &Map<String, Value>) -> impl Iterator<Item = (String, Value)> {
    let is_credit = |(name, value): &(&String, &Value)| {
        value.is_string() && CREDIT_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    record.iter().filter(is_credit).map(|(name, value)| (name.clone(), value.clone()))
}

/// The labels in a record's other fields.
pub(super) fn labels(fields: impl Iterator<Item = (String, Value)>, is_own: bool) -> Labels {
    let mut labels = Labels::default();
    for (key, value) in fields {
        let is_name = labels.name.is_none() && is_name(&key);
        match value {
            _ if is_own && is_computed(&key) => {}
            Value::Object(columns) if is_own && key == "columns" => labels.columns.extend(columns),
            Value::String(text) if key == "note" => labels.note = Some(text).filter(|text| !text.is_empty()),
            Value::String(text) if is_name => labels.name = Some(text).filter(|text| !text.is_empty()),
            Value::Number(number) if is_name => labels.name = Some(number.to_string()),
            _ => labels.add_column(key, value),
        }
    }
    labels
}
