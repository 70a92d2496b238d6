//! A game of OpenSudoku's collections and exports.

use roxmltree::Node;

use crate::read::cells::{self, CellContent};
use crate::read::field_text;
use crate::read::found::Found;
use crate::record::{Labels, Reading, Unreadable};
use crate::sudoku::Digit;

pub(in crate::read) fn game(line: usize, game: Node, keeps_written: bool) -> Found {
    let attribute = |names: [&str; 2]| names.into_iter().find_map(|name| game.attribute(name));
    let data = attribute(["cells_data", "data"]).unwrap_or_default();
    let note = attribute(["user_note", "note"]).filter(|note| !note.is_empty()).map(String::from);
    let labels = Labels { note, written: keeps_written.then(|| data.into()), ..Labels::default() };
    Found::saved_game(line, state(data), labels)
}

/// 81 digits, or a version and a group for each cell: its value, its notes, and last whether it is editable.
fn state(data: &str) -> Reading {
    let Some(versioned) = data.trim_start().strip_prefix("version:") else {
        return field_text::reading(data)
            .unwrap_or_else(|| Err(Unreadable::NotInField { name: "data".into() }));
    };
    let marks = versioned.trim_start().split_once(char::is_whitespace).and_then(|(version, groups)| {
        let length = match version {
            "1" | "2" | "3" => 3,
            "4" => 4,
            "5" => 5,
            _ => return None,
        };
        let parts =
            Vec::from_iter(groups.split('|').map(str::trim).filter(|part| !part.is_empty()).take(1000));
        let cell = |group: &[&str]| cell(version, group).filter(|_| group.len() == length);
        parts.chunks(length).map(cell).collect::<Option<Vec<_>>>()
    });
    cells::classic(&marks.ok_or(Unreadable::Damaged { program: "OpenSudoku" })?)
}

fn cell(version: &str, group: &[&str]) -> Option<CellContent> {
    let [value, notes, .., editable] = *group else { return None };
    let notes = match version {
        _ if notes == "-" => CellContent::Empty,
        "1" => CellContent::notes(notes.chars().filter_map(Digit::from_char).collect()),
        _ => CellContent::mask(notes.parse().ok()?)?,
    };
    match (CellContent::number(value.parse().ok()?, 9)?, editable) {
        (CellContent::Empty, "0" | "1") => Some(notes),
        (given, "0") => Some(given),
        (entry, "1") => Some(entry.entered()),
        _ => None,
    }
}
