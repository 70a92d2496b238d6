//! Which field of a JSON or YAML record is its puzzle.

use serde_json::{Map, Value};

use super::found::{are_related, is_full, is_open};
use super::values::reading;
use super::variants::{self, cages};
use super::{fields, stated};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Puzzle, RULES_PREFIX};

pub(super) type Record = Map<String, Value>;

/// How the names of fields with a player's grid begin.
const PLAYERS_NAMES: [&str; 5] = ["current", "progress", "user", "play", "attempt"];
/// The same, where a full grid may as well be the solution.
const GRID_NAMES: [&str; 5] = ["board", "grid", "state", "cells", "values"];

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
    prefer(&mut grids, |(key, _)| key != "entries");
    prefer(&mut grids, |(_, grid)| is_own || !is_full(grid) || !solves(grid));
    prefer(&mut grids, |(key, grid)| {
        !stated::is_statement(key) && !variants::are_labels(grid) && !cages::are_listed(&record[key])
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

/// The grid as a player has it: the record's `entries`, or a grid of its puzzle under a name like theirs.
pub(super) fn entries(record: &Record, puzzle: &Reading) -> Option<Reading> {
    if let Some(entries) = record.get("entries") {
        let is_text = entries.as_str().is_some_and(|text| !text.trim().is_empty());
        return reading(entries).or(is_text.then(|| Err(Unreadable::NotInField { name: "entries".into() })));
    }
    let puzzle = puzzle.as_ref().ok()?;
    let played = |(key, value): (&String, &Value)| {
        let begins =
            |name: &&str| key.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        let is_players = PLAYERS_NAMES.iter().any(begins);
        if !is_players && !GRID_NAMES.iter().any(begins) {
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
