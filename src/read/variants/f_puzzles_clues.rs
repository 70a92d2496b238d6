//! The clues of an f-puzzles object. Each kind states its own key and [`Form`].

use serde_json::Value;

use crate::sort::Sort;
use crate::sudoku::{Cell, Clue, ClueKind, Form};

/// The kind that a key of the puzzle stands for.
pub(super) fn kind_of(key: &str) -> Option<ClueKind> {
    ClueKind::ALL.iter().copied().find(|kind| match kind.f_puzzles() {
        Form::Lines(own)
        | Form::Cells(own)
        | Form::EachCell(own)
        | Form::Arrows(own)
        | Form::Twins(own)
        | Form::Outside(own)
        | Form::Flag(own) => own == key,
        Form::Absent | Form::Negative(_) | Form::InCell(_) => false,
    })
}

/// The rule that a word in the list `negative` stands for.
pub(super) fn negative(word: &str) -> Option<Clue> {
    let is_named = |kind: &&ClueKind| matches!(kind.f_puzzles(), Form::Negative(own) if own == word);
    ClueKind::ALL.iter().find(is_named).map(|&kind| Clue::new(kind, []))
}

/// The kind that a key of a cell stands for.
pub(super) fn kind_in_cell(key: &str) -> Option<ClueKind> {
    ClueKind::ALL.iter().copied().find(|kind| matches!(kind.f_puzzles(), Form::InCell(own) if own == key))
}

/// The clue under a cell's key. `None` if it is damaged.
pub(super) fn in_cell(kind: ClueKind, cell: Cell, digits: &Value) -> Option<Clue> {
    Some(Clue::new(kind, [cell]).with_values(list(digits, number)?))
}

/// The clues under a kind's key. `None` if they are damaged.
pub(super) fn read(kind: ClueKind, entries: &Value, size: usize) -> Option<Vec<Clue>> {
    if let Form::Flag(_) = kind.f_puzzles() {
        return (*entries == Value::Bool(true)).then(|| vec![Clue::new(kind, [])]);
    }
    Some(list(entries, |entry| of_entry(kind, entry, size))?.concat())
}

fn of_entry(kind: ClueKind, entry: &Value, size: usize) -> Option<Vec<Clue>> {
    let cells = |key: &str| list(entry.get(key)?, cell);
    // A line that never leaves its first cell draws a bare bulb or circle, and says nothing.
    let lines = || {
        Some(list(entry.get("lines")?, |line| list(line, cell))?.into_iter().filter(|line| line.len() > 1))
    };
    let clues = match kind.f_puzzles() {
        Form::Lines(_) => lines()?.map(|line| Clue::new(kind, line)).collect(),
        Form::Cells(_) => vec![Clue::new(kind, cells("cells")?)],
        Form::EachCell(_) => {
            let marked = match entry.get("cell") {
                Some(name) => vec![cell(name)?],
                None => cells("cells")?,
            };
            marked.into_iter().map(|cell| Clue::new(kind, [cell])).collect()
        }
        Form::Arrows(_) => {
            let mut head = cells("cells")?;
            head.order_by_key(|cell| cell.coordinates());
            let arrow = |line: Vec<Cell>| {
                head.contains(&line[0]).then(|| Clue::new(kind, line[1..].to_vec()).with_head(head.clone()))
            };
            lines()?.map(arrow).collect::<Option<_>>()?
        }
        Form::Twins(_) => vec![Clue::new(kind, cells("cloneCells")?).with_head(cells("cells")?)],
        Form::Outside(_) => vec![Clue::new(kind, inwards(entry, size)?)],
        Form::Absent | Form::Flag(_) | Form::Negative(_) | Form::InCell(_) => return None,
    };
    let values = values(kind, entry)?;
    Some(clues.into_iter().map(|clue: Clue| clue.with_values(values.clone())).collect())
}

fn values(kind: ClueKind, entry: &Value) -> Option<Vec<u16>> {
    if let Some(digits) = entry.get("values") {
        return list(digits, number);
    }
    let value = entry.get("value").unwrap_or(&Value::Null);
    match value.as_str().map(str::trim) {
        None if value.is_null() => Some(Vec::new()),
        Some("" | "?") => Some(Vec::new()),
        Some("X" | "x") if kind == ClueKind::Xv => Some(vec![10]),
        Some("V" | "v") if kind == ClueKind::Xv => Some(vec![5]),
        _ => Some(vec![number(value)?]),
    }
}

/// The cells that a clue outside the grid looks along.
fn inwards(entry: &Value, size: usize) -> Option<Vec<Cell>> {
    let (row, column) = place(entry.get("cell")?)?;
    let is_inside = |line: isize| (1..=size as isize).contains(&line);
    let from_edge = |line: isize| {
        if is_inside(line) {
            0
        } else if line == 0 {
            1
        } else {
            -1
        }
    };
    let (down, right) = match entry.get("direction").and_then(Value::as_str) {
        Some("UL") => (-1, -1),
        Some("UR") => (-1, 1),
        Some("DL") => (1, -1),
        Some("DR") => (1, 1),
        Some(_) => return None,
        None => (from_edge(row), from_edge(column)),
    };
    let places = (1..=size as isize).map(|steps| (row + steps * down, column + steps * right));
    let inside = places.take_while(|&(row, column)| is_inside(row) && is_inside(column));
    Some(inside.map(|(row, column)| Cell::of(row as usize - 1, column as usize - 1)).collect())
}

/// The row and the column of a name such as `R0C4`.
fn place(name: &Value) -> Option<(isize, isize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
}

fn cell(name: &Value) -> Option<Cell> {
    Cell::named(&name.as_str()?.to_ascii_lowercase())
}

fn number(value: &Value) -> Option<u16> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

fn list<T>(items: &Value, item: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    items.as_array()?.iter().map(item).collect()
}

#[cfg(all(test, feature = "render"))]
mod tests {
    use serde_json::{Value, json};

    use crate::read::{ReadOptions, one::one};

    /// The rules of a 4x4 grid with these keys, and with these fields in its first cell.
    fn rules(mut file: Value, first: Value) -> Result<String, String> {
        file["size"] = 4.into();
        file["grid"] = json!(vec![vec![json!({}); 4]; 4]);
        file["grid"][0][0] = first;
        let item = one(file.to_string().as_bytes(), &ReadOptions::default());
        let puzzle = item.puzzle.map_err(|error| error.to_string())?;
        Ok(puzzle.rules().unwrap().to_string())
    }

    #[test]
    fn each_form_gives_its_clues() {
        for (file, clues) in [
            (
                json!({"whispers": [{"lines": [["R1C2", "R1C1"], ["R3C3"]], "value": ""}]}),
                "whispers-2-r1c1r1c2",
            ),
            (json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "V"}]}), "xv-5-r1c1r1c2"),
            (json!({"rowindexer": [{"cells": ["R1C1", "R1C2"]}]}), "row-indexer-r1c1+row-indexer-r1c2"),
            (
                json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2"]]}]}),
                "arrow-r1c1r1c2-r2c2",
            ),
            (json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}]}), "clone-r1c1-r3c3"),
            (json!({"sandwichsum": [{"cell": "R5C2", "value": "0"}]}), "sandwich-0-r4c2r1c2"),
            (json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL"}]}), "little-killer-r1c3r3c1"),
            (json!({"nonconsecutive": true, "negative": ["xv"]}), "nonconsecutive+negative-xv"),
        ] {
            assert_eq!(rules(file, json!({})), Ok(format!("4x4+{clues}")));
        }
        assert_eq!(rules(json!({}), json!({"givenPencilMarks": [3, 1]})).unwrap(), "4x4+candidates-1-3-r1c1");
    }

    #[test]
    fn a_cell_without_a_region_leaves_the_others_as_extra_ones() {
        let rules = rules(json!({}), json!({"region": null})).unwrap();
        assert!(rules.contains("boxes-1x4") && rules.contains("region-r1c2r2c1r2c2"), "{rules}");
    }

    #[test]
    fn an_unknown_constraint_is_refused_by_name() {
        assert!(rules(json!({"snake": [{"cell": "R1C1"}]}), json!({})).unwrap_err().contains("snake"));
        assert!(rules(json!({"negative": ["quad"]}), json!({})).unwrap_err().contains("quad"));
    }
}
