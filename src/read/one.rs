//! A text that should hold just one puzzle, such as a cell of a data frame.

use super::{ReadError, ReadOptions, Reader, cells};
use crate::IS_LIGHT;
use crate::record::{Item, Unreadable};
use crate::sudoku::Puzzle;

/// How many items show whether an input has just one puzzle.
pub(crate) const ENOUGH_FOR_ONE: usize = 3;

/// The one puzzle of a text in any form, or why it has not just one.
pub(crate) fn one(text: &[u8], options: &ReadOptions) -> Item {
    if IS_LIGHT {
        let puzzle = String::from_utf8_lossy(text).parse::<Puzzle>().map_err(Into::into);
        return Item { source: options.name.as_str().into(), line: 1, puzzle, labels: None };
    }
    // Opening a reader costs a fifth of a grade.
    if options.rules.is_none()
        && !options.keeps_written
        && let Some(puzzle) = str::from_utf8(text).ok().and_then(cells::bare)
    {
        return Item::new(options.name.as_str(), 1, puzzle);
    }
    let items = Reader::new(text, options).take(ENOUGH_FOR_ONE).collect();
    let cause = match Result::map(items, first_two) {
        Ok((Some(item), None)) => return item,
        Ok((Some(_), Some(_))) => Unreadable::SeveralPuzzles,
        Ok((None, _)) | Err(ReadError::NoPuzzle) => {
            String::from_utf8_lossy(text).parse::<Puzzle>().err().map_or(Unreadable::NotInRecord, Into::into)
        }
        Err(error) => Unreadable::Syntax { format: "text", detail: error.to_string() },
    };
    Item { source: options.name.as_str().into(), line: 1, puzzle: Err(cause), labels: None }
}

/// The first two puzzles of some items. A step's diagram takes the place of the puzzle's line above it.
pub(crate) fn first_two(items: Vec<Item>) -> (Option<Item>, Option<Item>) {
    let is_redrawn = items.get(1).is_some_and(Item::continues_last);
    let mut items = items.into_iter().skip(is_redrawn.into());
    (items.next(), items.next())
}
