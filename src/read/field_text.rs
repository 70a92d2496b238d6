//! The one puzzle in the text of a table's or a record's field.

use super::cells;
use super::error::LINE_LIMIT;
use super::found::{Finder, Found, are_related, is_full, is_open};
use super::text::Text;
use crate::record::{Reading, Unreadable};

/// What the text of one field holds, if it is anything like a puzzle.
pub(super) fn reading(text: &str) -> Option<Reading> {
    game(text).map(|game| game.puzzle)
}

/// The same, with the player's progress if the field is a saved game.
pub(super) fn game(text: &str) -> Option<Found> {
    if let Some(puzzle) = cells::bare(text) {
        return Some(Found::new(1, Ok(puzzle)));
    }
    if !(7..=LINE_LIMIT).contains(&text.len()) {
        return None;
    }
    let mut finder = Text::default();
    let mut found = Vec::new();
    text.lines().zip(1..).for_each(|(text, number)| finder.line(number, text, &mut found));
    finder.finish(&mut found);
    // Other fields hold numbers of all kinds, and the record as a whole is reported if it has no puzzle.
    found.retain(|grid| grid.puzzle != Err(Unreadable::UnknownForm));
    let index = found.iter().position(|grid| !is_full(&grid.puzzle)).or((!found.is_empty()).then_some(0))?;
    let mut game = found.swap_remove(index);
    let is_another = |other: &Found| match (&game.puzzle, &other.puzzle) {
        (Ok(first), Ok(grid)) => is_open(&other.puzzle) && !are_related(first, grid),
        _ => false,
    };
    if found.iter().any(is_another) {
        game.puzzle = Err(Unreadable::SeveralPuzzles);
    }
    Some(game)
}
