//! A saved game of Solo: a line `KEY:LENGTH:VALUE` for each of its parts and moves.

use crate::read::cells::{self, CellContent};
use crate::read::error::{LINE_LIMIT, Read};
use crate::read::found::{Finder, Found};
use crate::read::stream::Stream;
use crate::read::variants::solo;
use crate::record::{Labels, Unreadable};
use crate::sudoku::{Cell, Puzzle};

pub(in crate::read) struct SoloSave;

impl Finder for SoloSave {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let entries = stream.rest(LINE_LIMIT)?.lines().filter_map(|line| {
            let (key, rest) = line.split_once(':')?;
            Some((key.trim(), rest.split_once(':')?.1))
        });
        let value = |name: &str| entries.clone().find(|&(key, _)| key == name).map(|(_, value)| value);
        if value("GAME") != Some("Solo") {
            return Ok(false);
        }
        let params = value("CPARAMS").or(value("PARAMS")).unwrap_or_default();
        let puzzle = solo::read(&format!("{params}:{}", value("DESC").unwrap_or_default()));
        let puzzle = puzzle.unwrap_or(Err(Unreadable::Damaged { program: "Solo" }));
        // The first state is the puzzle, and the moves after the current state were undone.
        let state = value("STATEPOS").and_then(|state| state.parse().ok()).unwrap_or(usize::MAX);
        let moves = entries.filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
        let played = puzzle.map(|puzzle| played(&puzzle, moves.take(state.saturating_sub(1))));
        found.push(Found::saved_game(1, played, Labels::default()));
        Ok(false)
    }
}

/// The puzzle with the digits that moves such as `R0,2,9` enter, by column and row from 0.
fn played<'a>(puzzle: &Puzzle, moves: impl Iterator<Item = (&'a str, &'a str)>) -> Puzzle {
    let size = puzzle.size();
    let givens = Vec::from_iter(
        Cell::of_grid(size).map(|cell| puzzle.get(cell).map_or(CellContent::Empty, CellContent::Given)),
    );
    let mut marks = givens.clone();
    for (key, text) in moves {
        let numbers = text.strip_prefix('R').into_iter().flat_map(|numbers| numbers.split(','));
        if key == "RESTART" {
            marks.clone_from(&givens);
        } else if let [column, row, digit] = Vec::from_iter(numbers.flat_map(str::parse::<usize>))[..]
            && row.max(column) < size
            && givens[row * size + column].is_empty()
        {
            marks[row * size + column] = CellContent::number(digit, size).unwrap_or_default().entered();
        }
    }
    cells::on_layout(&marks, puzzle.position().layout.clone())
}
