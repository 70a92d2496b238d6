//! The checker's own reading of a grid's text.

use std::rc::Rc;

use super::ensure;
use super::plain::Plain;
use super::shape::Shape;
use crate::sudoku::{Candidate, Cell, Digit, Puzzle};

/// A puzzle or position as it is stated. Its digits may clash.
pub(super) struct Grid {
    shape: Rc<Shape>,
    pub givens: Vec<Candidate>,
    placed: Vec<Candidate>,
    deleted: Vec<Candidate>,
}

/// What `1` to `9`, then `A` to `G`, count from 0, if that is within the grid.
pub(super) fn index_of(symbol: char, size: usize) -> Option<usize> {
    (symbol.to_digit(17)? as usize).checked_sub(1).filter(|&index| index < size)
}

impl Grid {
    /// `cells` or `cells:deleted`. Any `rules=…:` in front is passed over, since the shape stands for it.
    pub fn parse(text: &str, shape: &Rc<Shape>) -> Result<Self, String> {
        let mut text = text.trim();
        if let Some((_, rest)) = text.strip_prefix("rules=").and_then(|rest| rest.split_once(':')) {
            ensure!(!shape.is_classic, "a grid has rules that the record lacks");
            text = rest;
        }
        let (cells, deleted) = text.split_once(':').unwrap_or((text, ""));
        let index = |symbol| {
            index_of(symbol, shape.size).ok_or_else(|| format!("not a puzzle: {symbol:?} is no digit"))
        };
        let mut grid =
            Self { shape: shape.clone(), givens: Vec::new(), placed: Vec::new(), deleted: Vec::new() };

        let mut symbols = cells.trim().chars();
        for cell in shape.all_cells() {
            let mut next = || symbols.next().ok_or("not a puzzle: it has too few cells");
            match next()? {
                '.' | '0' => {}
                '+' => grid.placed.push(Candidate { cell, digit: Digit::from_index(index(next()?)?) }),
                symbol => grid.givens.push(Candidate { cell, digit: Digit::from_index(index(symbol)?) }),
            }
        }
        ensure!(symbols.next().is_none(), "not a puzzle: it has too many cells");

        for triple in deleted.split_whitespace() {
            let indices = triple.chars().map(index).collect::<Result<Vec<_>, _>>()?;
            let [digit, row, column] = indices[..] else {
                return Err(format!("not a puzzle: {triple:?} is not a digit, a row and a column"));
            };
            grid.deleted.push(Candidate { cell: Cell::of(row, column), digit: Digit::from_index(digit) });
        }
        Ok(grid)
    }

    /// A caller's puzzle, read from the text and the rules that its record would state.
    pub fn of_puzzle(puzzle: &Puzzle) -> Result<Self, String> {
        let stated = puzzle.rules().map(|rules| serde_json::from_str(&serde_json::to_string(rules)?));
        let stated = stated.transpose().map_err(|error| error.to_string())?;
        Self::parse(&puzzle.cells(), &Shape::of(stated.as_ref())?)
    }

    pub fn is_position(&self) -> bool {
        !self.placed.is_empty() || !self.deleted.is_empty()
    }

    pub fn without_progress(&self) -> Self {
        Self {
            shape: self.shape.clone(),
            givens: self.givens.clone(),
            placed: Vec::new(),
            deleted: Vec::new(),
        }
    }

    /// Its board, unless two digits clash.
    pub fn board(&self) -> Result<Plain, String> {
        let mut board = Plain::empty(self.shape.clone());
        for (digits, is_given) in [(&self.givens, true), (&self.placed, false)] {
            for &candidate in digits {
                ensure!(
                    board.has(candidate),
                    "the {} in {} clashes with another",
                    candidate.digit,
                    candidate.cell
                );
                board.place(candidate, is_given);
            }
        }
        for &candidate in &self.deleted {
            board.remove(candidate);
        }
        Ok(board)
    }
}
