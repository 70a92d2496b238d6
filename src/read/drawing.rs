//! A variant's grid as tesuji draws it, under a line with all its rules. Its frame then says nothing more.

use super::cells;
use super::variants::names::Named;
use crate::sudoku::{Area, Cell, Position, Puzzle, Rules};

/// The rules on the line above a drawing.
pub(super) fn rules(line: &str) -> Option<Rules> {
    let rules: Rules = line.trim_start().strip_prefix("rules: ")?.parse().ok()?;
    is_complete(&rules).then_some(rules)
}

/// Whether rules name the kinds of clues without their cells, as those above a write-up's steps do.
pub(super) fn lacks_places(rules: &str) -> bool {
    let mut named = Named::default();
    named.add_text(rules).is_ok() && (named.needs_shapes() || !is_complete(&named.rules))
}

fn is_complete(rules: &Rules) -> bool {
    cells::layout(rules.size().unwrap_or(9), rules.clone()).is_ok()
}

/// The position that a drawing of a puzzle shows, unless that is where the puzzle starts.
pub(super) fn later_position(puzzle: &Puzzle, drawn: &Puzzle) -> Option<Puzzle> {
    let givens = puzzle.givens();
    let cells = || Cell::of_grid(puzzle.size());
    let placed: Area =
        cells().filter(|&cell| drawn.get(cell).is_some() && givens.get(cell).is_none()).collect();
    let start = puzzle.position();
    let Position { filled, deleted, .. } = drawn.position().into_owned();
    let later = Puzzle::from(Position::new(start.layout.clone(), filled | start.filled, placed, deleted));
    let is_unchanged = |cell| match later.get(cell) {
        // A drawing of candidates shows a cell's last one as it shows a digit.
        Some(digit) => puzzle.is_position() && puzzle.candidates(cell) == [digit],
        None => puzzle.candidates(cell).iter().all(|digit| later.candidates(cell).contains(digit)),
    };
    let is_start = cells().filter(|&cell| puzzle.get(cell).is_none()).all(is_unchanged);
    (!is_start).then_some(later)
}

/// A line of a forum post's frame, which is ASCII, in the characters of any other drawing.
pub(super) fn in_box_characters(line: &str) -> Option<String> {
    let text = line.trim();
    let is_frame = |symbol: char| symbol.is_ascii_digit() || "+-=~|#: ".contains(symbol);
    if text.starts_with(['+', '|', '#'])
        && text.chars().all(is_frame)
        && ["-+", "=+", "~+"].iter().any(|corner| text.contains(corner))
    {
        return Some("├─┤".into());
    }
    let (number, row) = text.split_once(' ')?;
    let is_row =
        number.parse::<u8>().is_ok() && row.trim_start().starts_with(['|', '#']) && row.ends_with(['|', '#']);
    is_row.then(|| text.replace(['|', '#', ':'], "│"))
}
