//! A text that should hold just one puzzle, such as a cell of a data frame.

use super::{ReadError, ReadOptions, Reader, cells};
use crate::IS_LIGHT;
use crate::record::{Item, Unreadable};
use crate::sudoku::Puzzle;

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
    let mut reader = Reader::new(text, options);
    let mut found = (reader.next(), reader.next());
    if matches!(&found.1, Some(Ok(item)) if item.continues_last()) {
        found = (found.1, reader.next());
    }
    let cause = match found {
        (Some(Ok(item)), None) => return item,
        (Some(Ok(_)), Some(Ok(_))) => Unreadable::SeveralPuzzles,
        (None | Some(Err(ReadError::NoPuzzle)), _) => {
            String::from_utf8_lossy(text).parse::<Puzzle>().err().map_or(Unreadable::NotInRecord, Into::into)
        }
        (Some(Err(error)), _) | (_, Some(Err(error))) => {
            Unreadable::Syntax { format: "text", detail: error.to_string() }
        }
    };
    Item { source: options.name.as_str().into(), line: 1, puzzle: Err(cause), labels: None }
}
