//! Which field of a JSON or YAML record is its puzzle.

use serde_json::{Map, Value};

use super::found::{are_related, is_full, is_open};
use super::values::{self, reading};
use super::variants::{self, cages, regions};
use super::{damage, fields, subject};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Cell, DigitSet, Puzzle, RULES_PREFIX};

pub(super) type Record = Map<String, Value>;

/// How the names of fields with a player's grid begin.
const PLAYERS_NAMES: [&str; 5] = ["current", "progress", "user", "play", "attempt"];
/// The same, where a full grid may as well be the solution.
const GRID_NAMES: [&str; 5] = ["board", "grid", "state", "cells", "values"];
/// How the names of fields begin that hold the same puzzle in another form, or what was done in it.
const DERIVED_NAMES: [&str; 12] = [
    "entries",
    "note",
    "candidate",
    "pencil",
    "mark",
    "move",
    "history",
    "step",
    "hint",
    "canonical",
    "minlex",
    "normalized",
];

/// The one field that is the record's puzzle, with its reading.
pub(super) fn choose(record: &Record, column: Option<&str>) -> Option<(String, Reading)> {
    let damaged = |(key, value): (&String, &Value)| {
        (!is_container(value)).then(|| (key.clone(), Err(Unreadable::NotInField { name: key.clone() })))
    };
    if let Some(column) = column {
        let (key, value) = record.iter().find(|(key, _)| key.eq_ignore_ascii_case(column))?;
        return reading(value).map(|reading| (key.clone(), reading)).or_else(|| damaged((key, value)));
    }
    let is_own = fields::are_own(record.keys().map(String::as_str));
    let mut grids =
        Vec::from_iter(record.iter().filter_map(|(key, value)| Some((key.clone(), reading(value)?))));
    let solved: Vec<_> =
        grids.iter().filter(|(_, grid)| is_open(grid)).take(9).map(|(_, grid)| grid.clone()).collect();
    let solves = |full: &Reading| {
        solved.iter().flatten().any(|puzzle| full.as_ref().is_ok_and(|full| are_related(full, puzzle)))
    };
    prefer(&mut grids, |(key, _)| !is_derived(key));
    prefer(&mut grids, |(_, grid)| is_own || !is_full(grid) || !solves(grid));
    prefer(&mut grids, |(key, grid)| {
        !subject::is_statement(key) && !variants::are_labels(grid) && !cages::are_listed(&record[key])
    });
    let best = grids.iter().filter_map(|(key, _)| fields::puzzle_rank(key)).min();
    prefer(&mut grids, |(key, _)| fields::puzzle_rank(key) == best);
    prefer(&mut grids, |(_, grid)| !matches!(grid, Err(Unreadable::Link { .. })));
    prefer(&mut grids, |(_, grid)| !is_full(grid));
    let is_flat = is_own || !record.values().any(is_container);
    let named =
        record.iter().filter(|(key, _)| is_flat && fields::puzzle_rank(key).is_some()).find_map(damaged);
    match &grids[..] {
        // The solution or the entries beside a damaged puzzle must not stand in for it.
        [(key, grid)] if best.is_none() && (is_full(grid) || key == "entries") && named.is_some() => named,
        [_] => grids.pop(),
        [] => named,
        _ => None,
    }
}

fn is_derived(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    DERIVED_NAMES.iter().any(|name| key.starts_with(name))
}

fn begins_with_any(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}

/// Whether a field beside a record's puzzle may hold another, as far as its name and its length show.
pub(super) fn may_hold_another(key: &str, value: &Value) -> bool {
    (is_container(value) || value.as_str().is_some_and(|text| text.len() >= 16))
        && !subject::is_statement(key)
        && !is_derived(key)
        && !begins_with_any(key, &PLAYERS_NAMES)
        && !cages::are_listed(value)
}

/// Whether what was read in such a field is a puzzle of its own, and no mask, labels or stage of the record's.
pub(super) fn is_another(own: &Puzzle, other: &Reading, key: &str, value: &Value) -> bool {
    match other {
        Ok(other) if own.rules().is_some() && other.rules().is_some() && own.rules() != other.rules() => true,
        Ok(other) => {
            let digits = DigitSet::from_iter(Cell::of_grid(other.size()).filter_map(|cell| other.get(cell)));
            let shares_a_cell = Cell::of_grid(own.size().min(other.size()))
                .any(|cell| own.get(cell).and(other.get(cell)).is_some());
            // A player's digits may be kept without the givens.
            let is_entries = || {
                own.size() == other.size()
                    && !shares_a_cell
                    && other.solution().ok().is_none_or(|solution| own.solution() == Ok(solution))
            };
            !other.is_full()
                && !are_related(own, other)
                && digits.len() * 2 > other.size()
                && !is_entries()
                && regions::of_value(value, own.size()).is_none()
        }
        Err(Unreadable::Link { .. } | Unreadable::LoneRegions | Unreadable::Regions { .. }) => false,
        Err(_) => {
            let is_named = fields::puzzle_rank(key).is_some() && !begins_with_any(key, &GRID_NAMES);
            is_named && values::is_mostly_cells(value) || has_dotted_cells(value)
        }
    }
}

/// Lists of numbers may be anything, but cells with dots between them are meant as a puzzle.
fn has_dotted_cells(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains("..") && damage::is_mostly_cells(text),
        Value::Array(elements) => elements.iter().any(has_dotted_cells),
        Value::Object(fields) => fields.values().any(has_dotted_cells),
        _ => false,
    }
}

/// The grid as a player has it: the record's `entries`, or a grid of its puzzle under a name like theirs.
pub(super) fn entries(record: &Record, puzzle: &Puzzle) -> Option<Reading> {
    if let Some(entries) = record.get("entries") {
        let is_text = entries.as_str().is_some_and(|text| !text.trim().is_empty());
        return reading(entries).or(is_text.then(|| Err(Unreadable::NotInField { name: "entries".into() })));
    }
    let played = |(key, value): (&String, &Value)| {
        let is_players = begins_with_any(key, &PLAYERS_NAMES);
        if !is_players && !begins_with_any(key, &GRID_NAMES) {
            return None;
        }
        let grid = reading(value)?.ok()?;
        let has_givens =
            are_related(&grid, puzzle) && grid.position().filled.len() > puzzle.position().filled.len();
        (has_givens && (is_players || !grid.is_full())).then_some(Ok(grid))
    };
    record.iter().find_map(played)
}

/// The field and puzzle of a record with `rules` as this program writes them, which are taken out.
pub(super) fn under_own_rules(record: &mut Record) -> Option<(&'static str, Reading)> {
    record.get("rules").filter(|rules| rules.get("size").is_some() && rules.get("regions").is_some())?;
    let key =
        ["position", "puzzle"].into_iter().find(|&key| record.get(key).is_some_and(Value::is_string))?;
    let rules = serde_json::from_value(record.shift_remove("rules")?)
        .map_err(|error| Unreadable::Rules { detail: error.to_string() });
    let text = record[key].as_str()?;
    let read =
        |rules| if text.starts_with(RULES_PREFIX) { text.parse() } else { Puzzle::variant(text, &rules) };
    Some((key, rules.and_then(|rules| Ok(read(rules)?))))
}

pub(super) fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Keeps the wanted ones, unless there are none.
fn prefer<T>(all: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if all.iter().any(&is_wanted) {
        all.retain(is_wanted);
    }
}
