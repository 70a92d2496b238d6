//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad that carry it.

use serde_json::{Map, Value};

use super::{f_puzzles_clues as clues, is_set, names};
use crate::read::cells::{self, CellContent};
use crate::read::found::Found;
use crate::read::line::LINK;
use crate::record::{Caveat, Labels, Reading, Unreadable, as_text};
use crate::sudoku::{Area, Cage, Cell, ChessMove, ClueKind, Regions, Rules};

/// Keys of a puzzle, and of a cell, that do not bear on the solution.
const HARMLESS: [&str; 6] =
    ["size", "grid", "author", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];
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
/// A longer file would not pack into such a payload.
const LONGEST_PACKED: usize = 20 * LONGEST_PAYLOAD;

/// The label of a cell whose `region` is `null`.
const NO_REGION: u8 = u8::MAX;

const DAMAGED: Unreadable = Unreadable::Damaged { program: "f-puzzles" };

/// Whether a record is f-puzzles' own: it has a size, and its cells say which are given or it has a rule's key.
pub(in crate::read) fn is_file(record: &Map<String, Value>) -> bool {
    let rows = record.get("grid").and_then(Value::as_array).into_iter().flatten();
    let cells = rows.filter_map(Value::as_array).flatten().filter_map(Value::as_object);
    let is_rule = |(key, value): (&String, &Value)| {
        ["antiknight", "antiking", "disjointgroups", "nonconsecutive", "diagonal+", "diagonal-", "ruleset"]
            .contains(&&**key)
            || ["cells", "cell", "lines"].iter().any(|part| value[0].get(part).is_some()) && key != "cages"
    };
    // Other programs give an empty cell a value too.
    let is_other = |cell: &Map<String, Value>| {
        cell.contains_key("val") || cell.get("value").is_some_and(|value| !is_set(value))
    };
    let is_own = |cell: &Map<String, Value>| {
        cell.contains_key("region") || !cell.contains_key("value") && !is_other(cell)
    };
    let has_givens = || cells.clone().any(|cell| cell.contains_key("given")) && !cells.clone().any(is_other);
    record.contains_key("size")
        && cells.clone().next().is_some()
        && (cells.clone().any(is_own) || has_givens() || record.iter().any(is_rule))
}

/// The game of a file. If tesuji's own line could not hold all of it, it gets a link that does.
pub(in crate::read) fn read(record: &Map<String, Value>) -> Found {
    let mut game = game(record);
    if let Some(labels) = game.labels.as_mut().filter(|labels| labels.adds_to_puzzle()) {
        labels.asides.extend(link_to(record).map(|link| (LINK.into(), link.into())));
    }
    game
}

fn link_to(record: &Map<String, Value>) -> Option<String> {
    let json = serde_json::to_string(record).ok().filter(|json| json.len() <= LONGEST_PACKED)?;
    let payload = lz_str::compress_to_base64(json.as_str());
    (payload.len() <= LONGEST_PAYLOAD).then(|| format!("https://www.f-puzzles.com/?load={payload}"))
}

/// The game, with the player's entries.
fn game(record: &Map<String, Value>) -> Found {
    let size = record.get("size").and_then(number).unwrap_or_default();
    let mut keys = Keys { size: size.min(crate::sudoku::MAX_SIZE), ..Keys::default() };
    let mut set = record.iter().filter(|(key, value)| is_set(value) && !HARMLESS.contains(&&***key));
    let state = set.try_for_each(|(key, value)| keys.add(key, value)).and_then(|()| grid(record, keys.rules));
    if !keys.drawings.is_empty() {
        let shapes = keys.drawings.iter().map(|&key| format!("{key}{}", record[key])).collect();
        keys.labels.caveats.push(Caveat::Drawings { names: keys.drawings.join(", "), shapes });
    }
    if !keys.fog.is_empty() {
        keys.labels.caveats.push(Caveat::Fog { shapes: keys.fog });
    }
    Found::saved_game(0, state, keys.labels)
}

/// What the keys of a file say.
#[derive(Default)]
struct Keys<'a> {
    size: usize,
    rules: Rules,
    labels: Labels,
    drawings: Vec<&'a str>,
    /// The JSON that places its fog.
    fog: String,
}

impl<'a> Keys<'a> {
    /// Takes in one key. Scripts keep adding more, so an unknown one is refused.
    fn add(&mut self, key: &'a str, value: &'a Value) -> Result<(), Unreadable> {
        match key {
            "diagonal-" => self.rules.diagonals[0] = true,
            "diagonal+" => self.rules.diagonals[1] = true,
            "antiknight" => self.rules.moves.push(ChessMove::Knight),
            "antiking" => self.rules.moves.push(ChessMove::King),
            "disjointgroups" => self.rules.disjoint_groups = true,
            "killercage" | "extraregion" | "cage" => {
                value.as_array().ok_or(DAMAGED)?.iter().try_for_each(|entry| self.add_cage(key, entry))?;
            }
            "line" | "circle" | "rectangle" | "text" => self.drawings.push(key),
            "fogofwar" | "foglight" => self.fog += &format!("{key}{value}"),
            "title" | "ruleset" | "solution" => self.add_metadata(key, value)?,
            "metadata" => {
                let set = value.as_object().into_iter().flatten().filter(|(_, value)| is_set(value));
                set.into_iter().try_for_each(|(key, value)| self.add_metadata(key, value))?;
            }
            "negative" => {
                for word in value.as_array().ok_or(DAMAGED)? {
                    let word = word.as_str().ok_or(DAMAGED)?;
                    let unknown = || Unreadable::Constraint { name: format!("negative {word}") };
                    self.rules.clues.push(clues::negative(word).ok_or_else(unknown)?);
                }
            }
            _ => {
                let kind = clues::kind_of(key).ok_or_else(|| Unreadable::Constraint { name: key.into() })?;
                self.rules.clues.extend(clues::read(kind, value, self.size).ok_or(DAMAGED)?);
            }
        }
        Ok(())
    }

    /// Metadata is mostly words, and a switch among it is a rule.
    fn add_metadata(&mut self, key: &str, value: &Value) -> Result<(), Unreadable> {
        match key {
            "title" => self.labels.name = value.as_str().map(String::from),
            "ruleset" | "rules" => self.labels.caveats.push(Caveat::Ruleset(as_text(value))),
            "solution" => self.labels.claims.push((key.into(), value.clone())),
            _ if (*value == true || *value == "true") && !key.starts_with("fog") => {
                let mut named = names::Named::default();
                named.add_text(key)?;
                self.rules = std::mem::take(&mut self.rules).and(&named.rules)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// A cage without cells is metadata, and one whose value is no number has no sum.
    fn add_cage(&mut self, key: &'a str, entry: &Value) -> Result<(), Unreadable> {
        let text = entry["value"].as_str().unwrap_or_default();
        if !is_set(&entry["cells"]) {
            let Some((key, value)) = text.split_once(':') else { return Ok(()) };
            return self.add_metadata(key.trim(), &value.trim().into());
        }
        if ["fow", "foglight"].iter().any(|fog| fog.eq_ignore_ascii_case(text)) {
            self.fog += &entry.to_string();
        } else if key == "cage" {
            self.drawings.extend(Some(key).filter(|key| !self.drawings.contains(key)));
        } else {
            let cell = |name: &Value| Cell::named(&name.as_str()?.to_ascii_lowercase());
            let cells = entry["cells"]
                .as_array()
                .and_then(|names| names.iter().map(cell).collect())
                .ok_or(DAMAGED)?;
            let sum = number(&entry["value"]).filter(|&sum| sum > 0 && key == "killercage");
            self.rules
                .clues
                .push(Cage { cells, sum: sum.map(u16::try_from).transpose().map_err(|_| DAMAGED)? }.into());
        }
        Ok(())
    }
}

/// The givens and the player's digits, under these rules and the regions that the cells name.
fn grid(record: &Map<String, Value>, mut rules: Rules) -> Reading {
    let size = record.get("size").and_then(number).ok_or(DAMAGED)?;
    cells::layout(size, Rules::default())?;
    let rows =
        record.get("grid").and_then(Value::as_array).filter(|rows| rows.len() == size).ok_or(DAMAGED)?;
    let mut labels = Regions::usual(size).labels(size);
    let mut marks = Vec::new();
    for (cell, label) in Cell::of_grid(size).zip(&mut labels) {
        let row = rows[cell.row()].as_array().filter(|row| row.len() == size);
        let fields = row.and_then(|row| row[cell.column()].as_object()).ok_or(DAMAGED)?;
        for (key, value) in
            fields.iter().filter(|(key, value)| is_set(value) && !OF_A_CELL.contains(&&***key))
        {
            let kind =
                clues::kind_in_cell(key).ok_or_else(|| Unreadable::Constraint { name: key.clone() })?;
            rules.clues.push(clues::in_cell(kind, cell, value).ok_or(DAMAGED)?);
        }
        if let Some(region) = fields.get("region") {
            *label = number(region).and_then(|region| region.try_into().ok()).unwrap_or(NO_REGION);
        }
        let value = fields.get("value").filter(|value| is_set(value)).map_or(Some(0), number);
        let mark = value.and_then(|value| CellContent::number(value, size)).ok_or(DAMAGED)?;
        marks.push(if fields.get("given") == Some(&Value::Bool(true)) { mark } else { mark.entered() });
    }
    let rules = with_regions(rules, labels, size)?;
    Ok(cells::on_layout(&marks, cells::layout(size, rules)?))
}

/// Where cells lack a region, the grid has no boxes, and what regions it has are extra ones.
fn with_regions(mut rules: Rules, labels: Vec<u8>, size: usize) -> Result<Rules, Unreadable> {
    if !labels.contains(&NO_REGION) {
        return Ok(Rules { regions: Some(Regions::Jigsaw(labels)), ..rules });
    }
    let needs_regions = |kind| matches!(kind, ClueKind::RegionSum | ClueKind::BoxIndexer);
    if rules.disjoint_groups || rules.clues.iter().any(|clue| needs_regions(clue.kind())) {
        let detail = "region-sum lines, box indexers and disjoint groups need every cell to have a region";
        return Err(Unreadable::Rules { detail: detail.into() });
    }
    let region = |label: u8| -> Area {
        Cell::of_grid(size).zip(&labels).filter(|&(_, &own)| own == label).map(|(cell, _)| cell).collect()
    };
    rules.extra.extend((0..NO_REGION).map(region).filter(|&cells| cells != Area::default()));
    Ok(Rules { regions: Some(Regions::Boxes { rows: 1, columns: size }), ..rules })
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

/// The puzzle of a link, if it is one that carries f-puzzles' JSON.
pub(super) fn link(word: &str) -> Option<Found> {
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
        let detail = format!("the link passes the limit of {LONGEST_PAYLOAD} characters");
        return Some(Found::new(0, Err(Unreadable::Rules { detail })));
    }
    let json = lz_str::decompress_from_base64(&payload).and_then(|units| String::from_utf16(&units).ok());
    let record = json.and_then(|json| serde_json::from_str(&json).ok());
    Some(record.map_or(Found::new(0, Err(DAMAGED)), |record| game(&record)))
}
