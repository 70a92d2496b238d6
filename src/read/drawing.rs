//! A variant's grid as tesuji draws it, under a line with all its rules. Its frame then says nothing more.

use super::cells;
use crate::sudoku::Rules;

/// The rules on the line above a drawing.
pub(super) fn rules(line: &str) -> Option<Rules> {
    let rules: Rules = line.trim_start().strip_prefix("rules: ")?.parse().ok()?;
    // Under a puzzle's own line, a drawing names the kinds of its clues without their cells.
    cells::layout(rules.size().unwrap_or(9), rules.clone()).is_ok().then_some(rules)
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
