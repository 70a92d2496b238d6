//! Grids written as JSON or YAML values: a string, 81 cells, or nine rows.

use serde_json::Value;

use super::cells::{self, Mark};
use super::text;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Digit, DigitSet};

/// The fields in which a cell says whether its digit is a given.
const GIVEN_FLAGS: [&str; 6] = ["given", "isGiven", "is_given", "fixed", "isFixed", "prefilled"];

pub(super) fn cell(value: &Value) -> Option<Mark> {
    match value {
        Value::Null => Some(Mark::Empty),
        Value::Number(number) => match number.as_u64() {
            Some(whole) => Mark::number(whole.try_into().ok()?),
            None => Mark::parse(&number.to_string()),
        },
        Value::String(text) if text.len() <= 9 => Mark::parse(&cells::plain(text)),
        Value::Array(notes) if notes.len() <= 9 => {
            let digit = |note: &Value| Digit::new(note.as_u64().filter(|&note| note <= 9)? as u8);
            let digits = notes.iter().map(digit).collect::<Option<Vec<_>>>()?;
            // Nine digits in any other order are a row.
            let set = DigitSet::from_iter(digits.iter().copied());
            (digits.is_sorted_by(|a, b| a < b) || digits.len() < 8 && set.len() == digits.len())
                .then(|| Mark::notes(set))
        }
        Value::Object(fields) => {
            let value = fields.get("val").or(fields.get("value"))?;
            let mark = cell(value).filter(|mark| !mark.is_notes() && !value.is_object())?;
            let is_entry = GIVEN_FLAGS.iter().any(|&flag| fields.get(flag) == Some(&Value::Bool(false)));
            Some(if is_entry { mark.entered() } else { mark })
        }
        _ => None,
    }
}

/// The cells of what is meant as a row; `None` stands for one that is no digit or blank.
pub(super) fn row(value: &Value) -> Option<Vec<Option<Mark>>> {
    let cells: Vec<Option<Mark>> = match value {
        Value::Array(cells) if cells.len() <= 10 => cells.iter().map(cell).collect(),
        Value::String(text) if text.len() < 40 => cells::plain(text)
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && !",|".contains(symbol))
            .map(Mark::symbol)
            .collect(),
        Value::Number(number) => return row(&number.to_string().into()),
        _ => return None,
    };
    (cells.len().abs_diff(9) <= 1 && cells.iter().flatten().count() >= 7).then_some(cells)
}

/// The value as one puzzle, if it is anything like one.
pub(super) fn reading(value: &Value) -> Option<Reading> {
    let elements = match value {
        Value::String(written) => return text::field(written),
        Value::Number(number) if number.is_f64() => return text::field(&number.to_string()),
        Value::Array(elements) => elements,
        _ => return None,
    };
    if let Some(reading) = super::variants::sizes::listed(elements) {
        return Some(reading);
    }
    let cells: Vec<Option<Mark>> = match elements.len() {
        7..=11 => {
            let rows: Vec<_> = elements.iter().map(row).collect::<Option<_>>()?;
            if let Some((cells, row)) = rows.iter().zip(1..).find(|(cells, _)| cells.len() != 9) {
                return Some(Err(Unreadable::RowInList { row, count: cells.len(), size: 9 }));
            }
            rows.concat()
        }
        63..=99 => elements.iter().map(cell).collect(),
        _ => return None,
    };
    // Lists alone are pairs of coordinates or the like, where a grid would have some plain digit.
    if cells.iter().flatten().count() < 60 || cells.iter().flatten().all(|mark| mark.is_notes()) {
        return None;
    }
    Some(match cells.iter().position(Option::is_none) {
        Some(index) => Err(Unreadable::StraySymbol { index: index + 1, symbol: None }),
        None => cells::puzzle(&Vec::from_iter(cells.into_iter().flatten())),
    })
}
