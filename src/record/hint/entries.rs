//! Writes a player's digits and marks into their puzzle.

use super::HintOptions;
use crate::grid::BitSet;
use crate::record::{Item, Unreadable};
use crate::sudoku::{Candidate, Candidates, Digit, Position, Puzzle, Symbols};

impl Item {
    /// The item with its player's entries filled in. Marks that only some cells have are notes.
    pub(crate) fn with_own_entries(&self) -> Self {
        enter(self, &HintOptions::default()).0
    }
}

/// The item with the player's digits and marks, and those of the digits that stand on a given.
pub(super) fn enter(item: &Item, options: &HintOptions) -> (Item, Vec<Candidate>) {
    let mut played = item.clone();
    let mut overwritten = Vec::new();
    played.puzzle = item.puzzle.clone().and_then(|position| {
        let position = options.marks.applied_to(position);
        let Some(entries) = options.entries.as_ref().map(Ok).or_else(|| item.entries()) else {
            return Ok(position);
        };
        let entries = options.marks.applied_to(entries.map_err(Clone::clone)?.clone());
        if entries.size() != position.size() {
            return Err(Unreadable::EntriesSize { size: entries.size(), expected: position.size() });
        }
        let (position, entries) = in_same_symbols(position, entries);
        let (position, on_givens) = position.with_entries(&entries);
        overwritten = on_givens;
        Ok(position)
    });
    (played, overwritten)
}

/// A grid in `0-F` that has no 0 is read as `1-9A-G`, and only the other grid shows its symbols. Entries
/// that have the givens as they were read are in `1-9A-G` indeed, as a hint's `next` is.
fn in_same_symbols(puzzle: Puzzle, entries: Puzzle) -> (Puzzle, Puzzle) {
    let has_givens =
        |puzzle: &Puzzle| (puzzle.givens().position().filled - entries.position().filled).is_empty();
    match (puzzle.symbols(), entries.symbols()) {
        (Symbols::FromZero, Symbols::Standard) if !has_givens(&puzzle) => {
            (puzzle, counted_from_zero(&entries).unwrap_or(entries))
        }
        (Symbols::Standard, Symbols::FromZero) if !has_givens(&puzzle) => {
            (counted_from_zero(&puzzle).filter(has_givens).unwrap_or(puzzle), entries)
        }
        _ => (puzzle, entries),
    }
}

/// The grid that the same characters make if they count from 0, unless one of them is then too large.
fn counted_from_zero(grid: &Puzzle) -> Option<Puzzle> {
    let Position { layout, filled, placed, deleted } = grid.position().into_owned();
    let size = grid.size();
    let shifted = |candidates: Candidates| {
        let mut shifted = Candidates::EMPTY;
        for Candidate { cell, digit } in candidates.iter() {
            shifted.insert(Candidate::new(cell, Digit::from_index((digit.index() + 1) % size)));
        }
        shifted
    };
    filled[Digit::from_index(size - 1)].is_empty().then(|| {
        Puzzle::from(Position::new(layout, shifted(filled), placed, shifted(deleted)))
            .with_symbols(Symbols::FromZero)
    })
}
