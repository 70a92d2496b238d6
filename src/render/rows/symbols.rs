//! A puzzle's own symbols on a line of text.

use crate::sudoku::{Cell, Puzzle, Symbols};

impl Puzzle {
    /// The line by which a write-up quotes it, which reads back with its symbols.
    pub(in crate::render) fn quotation(&self) -> String {
        match (self.in_own_symbols(), self.symbols_note()) {
            (Some(cells), _) => cells,
            (None, Some(note)) => format!("{self} # {note}"),
            (None, None) => self.to_string(),
        }
    }

    /// The word that tells a reader of its standard text which symbols it has, if they are its own.
    pub(in crate::render) fn symbols_note(&self) -> Option<String> {
        (!self.symbols().is_standard()).then(|| format!("symbols={}", self.symbols().id()))
    }

    /// Its cells in its own symbols, if it has such and those cells alone read back as this puzzle.
    pub(in crate::render) fn in_own_symbols(&self) -> Option<String> {
        let size = self.size();
        let is_plain = self.rules().is_some_and(|rules| rules.to_string() == format!("{size}x{size}"));
        if size <= 9 || !is_plain || self.is_position() {
            return None;
        }
        let name = |cell| self.get(cell).map_or(".", |digit| self.symbols().name(digit));
        let names = Vec::from_iter(Cell::of_grid(size).map(name));
        match self.symbols() {
            Symbols::FromZero if names.contains(&"0") => Some(names.concat()),
            Symbols::Letters => Some(names.concat()),
            Symbols::Numbers => Some(names.join(" ")),
            _ => None,
        }
    }
}
