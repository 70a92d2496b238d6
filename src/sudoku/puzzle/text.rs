//! A puzzle's own text, read and written.

use std::fmt;
use std::str::FromStr;

use super::Puzzle;
use crate::sudoku::{Cell, CellSet, Digit, Layout, Malformed, ParsePuzzleError, Position, Rules, parse};

/// What opens the text of a puzzle that carries its rules.
pub(crate) const RULES_PREFIX: &str = "rules=";

impl Puzzle {
    /// A puzzle or position of any size under these rules, from a character for each cell: `1` to `9`,
    /// then `A` to `G`, and `.` or `0` for an empty one. Rules without a size take it from the cells.
    pub fn variant(cells: &str, rules: &Rules) -> Result<Self, ParsePuzzleError> {
        let grid = cells.split_once(':').map_or(cells, |(grid, _)| grid);
        let count = grid.trim().chars().filter(|&symbol| symbol != '+').count();
        let layout = Layout::new(Rules { size: rules.size().or(Some(count.isqrt())), ..rules.clone() })?;
        Ok(Position::parse(cells, layout).map_err(ParsePuzzleError)?.into())
    }

    /// Its text without the rules: a character for each cell, and a position's deleted candidates.
    pub fn cells(&self) -> String {
        self.as_variant().map_or_else(|| self.to_string(), Position::to_string)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().map_or(Ok(()), |rules| write!(f, "{RULES_PREFIX}{rules}:"))?;
        if self.more.is_some() {
            return self.position().fmt(f);
        }
        let symbols = self.values.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(std::str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Self, ParsePuzzleError> {
        if let Some((rules, cells)) =
            text.trim().strip_prefix(RULES_PREFIX).and_then(|rest| rest.split_once(':'))
        {
            return Self::variant(cells, &rules.parse()?);
        }
        let (grid, deleted) = text.split_once(':').unwrap_or((text, ""));
        let mut values = [0; 81];
        let mut placed = CellSet::EMPTY;
        let fill = |index: usize, digit: Digit, is_placed: bool| {
            values[index] = digit.get();
            if is_placed {
                placed = placed.with(Cell::from_index(index));
            }
        };
        let count = parse::cells(grid, 9, fill).map_err(ParsePuzzleError)?;
        if count != 81 {
            return Err(ParsePuzzleError(Malformed::CellCount(count)));
        }
        let deleted = parse::deleted(deleted, 9).map_err(ParsePuzzleError)?;
        Ok(Self::from_values(values).with_progress(placed, deleted))
    }
}
