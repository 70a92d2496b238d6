//! A clue as one word: its kind, its numbers, its head and its cells, with hyphens between them.

use std::fmt;
use std::str::FromStr;

use super::{Clue, ClueKind};
use crate::sudoku::{Cell, RulesError};

/// An error quotes no more of a clue than so many characters.
const LONGEST_QUOTE: usize = 60;

/// Names run together: `r1c1r1c2`.
pub(in crate::sudoku) fn cells(names: &str) -> Option<Vec<Cell>> {
    names.strip_prefix('r')?.split('r').map(|rest| Cell::named(&format!("r{rest}"))).collect()
}

fn abridged(word: &str) -> String {
    match word.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.into(),
    }
}

impl ClueKind {
    /// The kind whose name opens a word, and the rest of the word.
    pub(in crate::sudoku) fn opening(word: &str) -> Option<(Self, &str)> {
        let rests = Self::ALL.iter().filter_map(|&kind| Some((kind, word.strip_prefix(kind.id())?)));
        rests.filter(|(_, rest)| rest.is_empty() || rest.starts_with('-')).min_by_key(|(_, rest)| rest.len())
    }
}

impl Clue {
    pub(super) fn abridged(&self) -> String {
        abridged(&self.to_string())
    }
}

impl FromStr for Clue {
    type Err = RulesError;

    fn from_str(word: &str) -> Result<Self, RulesError> {
        let word = word.trim().to_ascii_lowercase();
        let error = |cause: &str| RulesError(format!("{:?} {cause}", abridged(&word)));
        let (kind, rest) = ClueKind::opening(&word).ok_or_else(|| error("is no kind of clue"))?;
        let malformed = || error("is not a name, then any numbers, then cells, as in cage-7-r1c1r1c2");
        let mut clue = Self::new(kind, []);
        for part in rest.split('-').skip(1) {
            match cells(part) {
                Some(cells) if clue.head.is_empty() => clue.head = std::mem::replace(&mut clue.cells, cells),
                None if clue.cells.is_empty() => clue.values.push(part.parse().map_err(|_| malformed())?),
                _ => return Err(malformed()),
            }
        }
        Ok(clue)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.id())?;
        self.values.iter().try_for_each(|value| write!(f, "-{value}"))?;
        let cells = match self.cells[..] {
            [first, _, .., last] if self.kind.definition().shape.is_straight() => &[first, last],
            _ => &self.cells[..],
        };
        for list in [&self.head[..], cells].into_iter().filter(|list| !list.is_empty()) {
            f.write_str("-")?;
            list.iter().try_for_each(|cell| write!(f, "{cell}"))?;
        }
        Ok(())
    }
}
