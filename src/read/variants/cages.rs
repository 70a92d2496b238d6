//! A killer's cages as programs list them in JSON: each with its sum and its cells.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::read::cells;
use crate::read::square::BOXED_SIDES;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Cage, Cell, MAX_SIZE, Rules};

const SUMS: [&str; 5] = ["sum", "result", "total", "target", "value"];
const CELLS: [&str; 5] = ["cells", "indices", "positions", "coords", "coordinates"];
/// A cage with one of these is KenKen's.
const OPERATORS: [&str; 3] = ["op", "operator", "operation"];

fn field<'a>(object: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    object
        .iter()
        .find(|(key, _)| names.iter().any(|name| name.eq_ignore_ascii_case(key)))
        .map(|(_, value)| value)
}

pub(in crate::read) fn has_cells(object: &Map<String, Value>) -> bool {
    field(object, &CELLS).and_then(Value::as_array).is_some_and(|cells| cells.len() <= MAX_SIZE)
}

/// Whether a value is meant as one cage.
pub(in crate::read) fn is_one(value: &Value) -> bool {
    value.as_object().is_some_and(|cage| {
        let has_list = || cage.values().any(Value::is_array);
        has_cells(cage) && field(cage, &SUMS).is_some() || cage.contains_key("sum") && has_list()
    })
}

/// The value, or the JSON in it, as a table's column holds a list.
fn unpacked(value: &Value) -> Cow<'_, Value> {
    let text = value.as_str().filter(|text| text.starts_with('['));
    text.and_then(|text| serde_json::from_str(&text.replace('\'', "\"")).ok())
        .map_or(Cow::Borrowed(value), Cow::Owned)
}

/// Whether a value is meant as a list of cages.
pub(in crate::read) fn are_listed(value: &Value) -> bool {
    unpacked(value).as_array().is_some_and(|list| list.iter().take(9).any(is_one))
}

/// A row and a column, as a pair or an object.
pub(in crate::read) fn place(value: &Value) -> Option<(usize, usize)> {
    let number = |value: &Value| value.as_u64().and_then(|number| u8::try_from(number).ok()).map(usize::from);
    match value {
        Value::Array(pair) if pair.len() == 2 => number(&pair[0]).zip(number(&pair[1])),
        Value::Object(place) => {
            number(field(place, &["row", "r", "y"])?).zip(number(field(place, &["col", "column", "c", "x"])?))
        }
        _ => None,
    }
}

fn cells_of(cage: &Value) -> Option<&Vec<Value>> {
    field(cage.as_object()?, &CELLS)?.as_array()
}

/// The cages. Their cells count from 0 if any number is 0, and otherwise from 1.
pub(in crate::read) fn read(list: &Value, size: usize) -> Option<Vec<Cage>> {
    let list = unpacked(list);
    let list = list.as_array()?;
    let has_zero =
        |cell: &Value| *cell == 0 || place(cell).is_some_and(|(row, column)| row == 0 || column == 0);
    let first = usize::from(!list.iter().filter_map(cells_of).flatten().any(has_zero));
    let cell = |cell: &Value| {
        let (row, column) = match (cell, place(cell)) {
            (Value::String(name), _) => return Cell::named(&name.to_ascii_lowercase()),
            (_, Some((row, column))) => (row - first, column - first),
            (_, None) => usize::try_from(cell.as_u64()?)
                .ok()
                .map(|index| ((index - first) / size, (index - first) % size))?,
        };
        (row.max(column) < size).then(|| Cell::of(row, column))
    };
    let cage = |cage: &Value| {
        let fields = cage.as_object().filter(|fields| field(fields, &OPERATORS).is_none())?;
        let sum = match field(fields, &SUMS).filter(|sum| super::is_set(sum)) {
            Some(sum) => Some(sum.as_u64().or_else(|| sum.as_str()?.trim().parse().ok())?.try_into().ok()?),
            None => None,
        };
        Some(Cage { cells: cells_of(cage)?.iter().map(cell).collect::<Option<_>>()?, sum })
    };
    list.iter().map(cage).collect()
}

/// The killer without givens that a list of cages is. Its size is the least that holds them.
pub(in crate::read) fn puzzle(list: &Value) -> Option<Reading> {
    if !are_listed(list) {
        return None;
    }
    let count: usize = list.as_array()?.iter().filter_map(cells_of).map(Vec::len).sum();
    let mut sides = BOXED_SIDES.into_iter().filter(|side| side * side >= count);
    let Some((size, cages)) = sides.find_map(|size| Some((size, read(list, size)?))) else {
        return Some(Err(Unreadable::MissingCages));
    };
    Some(killer(size, Rules::default().with_cages(cages)))
}

/// An empty grid under these rules.
pub(super) fn killer(size: usize, rules: Rules) -> Reading {
    Ok(cells::on_layout(&[], cells::layout(size, rules)?))
}
