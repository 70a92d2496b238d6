//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad that carry it.

use serde_json::{Map, Value};

use super::is_set;
use crate::grid::BitSet;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Area, Cage, Candidate, Candidates, Cell, Digit, Layout, Move, Position, Regions, Rules};

/// Keys of a puzzle, and of a cell, that do not bear on the solution.
const HARMLESS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];
const OF_A_CELL: [&str; 9] = [
    "value",
    "given",
    "region",
    "c",
    "cArray",
    "highlight",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
];
/// The unpacked text can grow with the square of the packed one.
const LONGEST_PAYLOAD: usize = 20_000;

const DAMAGED: Unreadable = Unreadable::Damaged { program: "f-puzzles" };

/// Whether a record is f-puzzles' own. Its empty cells are objects without a value.
pub(in crate::read) fn is_file(record: &Map<String, Value>) -> bool {
    let rows = record.get("grid").and_then(Value::as_array).into_iter().flatten();
    let mut cells = rows.filter_map(Value::as_array).flatten().filter_map(Value::as_object);
    let has_rule = || {
        record.keys().any(|key| {
            ["killercage", "extraregion", "antiknight", "antiking"].contains(&&**key)
                || key.starts_with("diagonal")
        })
    };
    record.contains_key("size")
        && cells.any(|cell| {
            has_rule()
                || !cell.contains_key("value") && !cell.contains_key("val")
                || cell.contains_key("region")
        })
}

/// The puzzle with the player's entries.
pub(in crate::read) fn read(record: &Map<String, Value>) -> Reading {
    let size = record.get("size").and_then(number).ok_or(DAMAGED)?;
    let mut rules = Rules { size: Some(size), ..Rules::default() };
    Layout::new(rules.clone())?;
    for (key, value) in record.iter().filter(|(key, value)| is_set(value) && !HARMLESS.contains(&&***key)) {
        match key.as_str() {
            "diagonal-" => rules.diagonals[0] = true,
            "diagonal+" => rules.diagonals[1] = true,
            "antiknight" => rules.moves.push(Move::Knight),
            "antiking" => rules.moves.push(Move::King),
            "disjointgroups" => rules.disjoint_groups = true,
            "killercage" | "extraregion" => {
                for entry in value.as_array().ok_or(DAMAGED)? {
                    rules.cages.push(cage(entry, key == "killercage").ok_or(DAMAGED)?);
                }
            }
            _ => return Err(Unreadable::Constraint { name: key.clone() }),
        }
    }
    let rows =
        record.get("grid").and_then(Value::as_array).filter(|rows| rows.len() == size).ok_or(DAMAGED)?;
    let (mut labels, mut filled, mut placed) =
        (Regions::usual(size).labels(size), Candidates::EMPTY, Area::EMPTY);
    for (cell, label) in Cell::of_grid(size).zip(&mut labels) {
        let row = rows[cell.row()].as_array().filter(|row| row.len() == size);
        let fields = row.and_then(|row| row[cell.column()].as_object()).ok_or(DAMAGED)?;
        if let Some((key, _)) =
            fields.iter().find(|(key, value)| is_set(value) && !OF_A_CELL.contains(&&***key))
        {
            return Err(Unreadable::Constraint { name: key.clone() });
        }
        if let Some(region) = fields.get("region") {
            *label = number(region).and_then(|region| region.try_into().ok()).unwrap_or(u8::MAX);
        }
        let is_given = fields.get("given") == Some(&Value::Bool(true));
        if let Some(value) = fields.get("value").filter(|value| is_set(value)) {
            let digit =
                number(value).filter(|&value| value <= size).and_then(|value| Digit::new(value as u8));
            filled.insert(Candidate::new(cell, digit.ok_or(DAMAGED)?));
            placed |= if is_given { Area::EMPTY } else { Area::of(cell) };
        }
    }
    rules.regions = Some(Regions::Jigsaw(labels));
    Ok(Position::new(Layout::new(rules)?, filled, placed, Candidates::EMPTY).into())
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

fn cage(entry: &Value, has_sum: bool) -> Option<Cage> {
    let cell = |name: &Value| Cell::named(&name.as_str()?.to_ascii_lowercase());
    let cells = entry.get("cells")?.as_array()?.iter().map(cell).collect::<Option<_>>()?;
    let sum = match entry.get("value").filter(|value| has_sum && is_set(value)) {
        Some(value) => Some(number(value)?.try_into().ok()?),
        None => None,
    };
    Some(Cage { cells, sum })
}

/// The puzzle of a link, if it is one that carries f-puzzles' JSON.
pub(super) fn link(word: &str) -> Option<Reading> {
    let after =
        |mark: &str| word.split_once(mark).map(|(_, payload)| payload).filter(|payload| payload.len() > 20);
    let loaded = after("?load=")
        .or_else(|| after("&load="))
        .filter(|_| word.contains("puzzle") || word.contains("sudoku"));
    let payload = loaded.or_else(|| after("fpuzzlesN")).or_else(|| after("fpuzN"))?;
    // Every payload opens with the same letter, which stands for the JSON's brace.
    let payload = &word[word.len() - payload.len() - usize::from(loaded.is_none())..];
    let payload =
        percent_encoding::percent_decode_str(payload.split(['&', '?', '#', ',']).next()?).decode_utf8_lossy();
    if payload.len() > LONGEST_PAYLOAD {
        return Some(Err(Unreadable::Rules {
            detail: format!("the link passes the limit of {LONGEST_PAYLOAD} characters"),
        }));
    }
    let json = lz_str::decompress_from_base64(&payload).and_then(|units| String::from_utf16(&units).ok());
    let record = json.and_then(|json| serde_json::from_str(&json).ok());
    Some(record.map_or(Err(DAMAGED), |record| Ok(read(&record)?.givens())))
}
