//! What a cell holds, and the puzzle that such cells make.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::grid::BitSet;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{
    Area, Candidate, Candidates, Cell, Digit, DigitSet, Layout, MAX_SIZE, Position, Puzzle, Rules,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum CellContent {
    #[default]
    Empty,
    Given(Digit),
    /// A digit that the player entered.
    Placed(Digit),
    /// Pencil marks, at least one.
    Notes(DigitSet),
}

impl CellContent {
    pub fn notes(digits: DigitSet) -> Self {
        if digits.is_empty() { Self::Empty } else { Self::Notes(digits) }
    }

    /// Pencil marks of a 9x9, with digit d as bit d-1.
    pub fn mask(mask: u32) -> Option<Self> {
        (mask < 512)
            .then(|| Self::notes(Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect()))
    }

    /// A given of a grid with this side, or with zero an empty cell.
    pub fn number(number: usize, size: usize) -> Option<Self> {
        (number <= size.min(MAX_SIZE)).then(|| Digit::new(number as u8).map_or(Self::Empty, Self::Given))
    }

    /// The same cell, with a digit as the player's.
    pub fn entered(self) -> Self {
        if let Self::Given(digit) = self { Self::Placed(digit) } else { self }
    }

    pub fn is_empty(self) -> bool {
        self == Self::Empty
    }

    /// Its pencil marks.
    pub fn candidates(self) -> DigitSet {
        if let Self::Notes(digits) = self { digits } else { DigitSet::EMPTY }
    }
}

/// A grid with this side, under these rules.
pub(super) fn layout(size: usize, rules: Rules) -> Result<Layout, Unreadable> {
    match size {
        9 if rules == Rules::default() => Ok(Layout::classic().clone()),
        4..=MAX_SIZE => Ok(Layout::new(Rules { size: Some(size), ..Rules::default() }.and(&rules)?)?),
        _ => Err(Unreadable::Size { size }),
    }
}

/// The classic puzzle or position that has these cells.
pub(super) fn classic(marks: &[CellContent]) -> Reading {
    match marks.len() {
        81 => Ok(on_layout(marks, Layout::classic().clone())),
        count => Err(Unreadable::CellCount { count }),
    }
}

/// The puzzle or position with a mark for each cell. An empty one has lost no candidate.
pub(super) fn on_layout(marks: &[CellContent], layout: Layout) -> Puzzle {
    let size = layout.rules().size().unwrap_or(9);
    let mut filled = Candidates::EMPTY;
    let mut deleted = Candidates::EMPTY;
    let mut placed = Area::EMPTY;
    for (cell, &mark) in Cell::of_grid(size).zip(marks) {
        match mark {
            CellContent::Empty => {}
            CellContent::Given(digit) => filled.insert(Candidate::new(cell, digit)),
            CellContent::Placed(digit) => {
                filled.insert(Candidate::new(cell, digit));
                placed = placed.with(cell);
            }
            CellContent::Notes(digits) => {
                deleted |= Candidates::product(DigitSet::up_to(size) - digits, Area::of(cell))
            }
        }
    }
    let is_partial =
        marks.contains(&CellContent::Empty) && marks.iter().any(|mark| matches!(mark, CellContent::Notes(_)));
    Puzzle::from(Position::new(layout, filled, placed, deleted)).with_partial_marks(is_partial)
}

/// The text with full-width forms, dots, squares and dashes as ASCII, and nothing invisible.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let simplify = |symbol| match symbol {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '・' | '·' | '•' | '∙' | '⋅' | '□' | '○' | '◯' | '〇' | '☐' => Some('.'),
        '‐'..='―' | '−' => Some('-'),
        '×' => Some('x'),
        _ => Some(symbol),
    };
    text.nfkc().filter_map(simplify).collect()
}

/// A line of 81 digits and dots and nothing else, which is nearly every line of a large file.
#[inline]
pub(super) fn bare(text: &str) -> Option<Puzzle> {
    let symbols: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let mut is_clean = true;
    let mut has_dot = false;
    let mut has_zero = false;
    for &symbol in symbols {
        is_clean &= symbol.is_ascii_digit() | (symbol == b'.');
        has_dot |= symbol == b'.';
        has_zero |= symbol == b'0';
    }
    // With both, the zeros may be digits, or the dots may divide the rows.
    (is_clean && !(has_dot && has_zero))
        .then(|| Puzzle::from_values(symbols.map(|symbol| symbol.saturating_sub(b'0'))))
}
