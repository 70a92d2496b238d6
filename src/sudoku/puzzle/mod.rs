//! A puzzle or a position as it was given, before anything is known about its solutions.

mod text;

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

pub(crate) use self::text::RULES_PREFIX;
use super::{
    Board, Candidate, CandidateSet, Candidates, Cell, CellBits, CellSet, Digit, Failure, Geometry, House,
    Layout, Position, Rules, RulesError, Symbols,
};
use crate::grid::BitSet;

/// The givens of a sudoku, or a position: givens, placed digits and deleted candidates.
///
/// It parses from and prints as 81 characters, or for a position `grid:deleted`, with `+` before
/// placed digits and the deleted candidates as digit-row-column triples. A [variant](Self::variant)
/// has its [`Rules`] in front: `rules=4x4+diagonal:.1....2..3....3.`.
///
/// ```
/// let text = "..4....1.....3.5...1.5.6.497..26....9..7....53....1....2...9..1...6...2..9...5.6.";
/// let puzzle: tesuji::Puzzle = text.parse()?;
/// assert_eq!(puzzle.to_string(), text);
/// # Ok::<(), tesuji::ParsePuzzleError>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    /// Zero for an empty cell, and all zero for a variant.
    values: [u8; 81],
    /// Absent for a plain classic puzzle, which keeps those small.
    more: Option<Box<More>>,
    symbols: Symbols,
    /// Whether it was written with pencil marks in only some of its empty cells. Equality ignores this.
    has_partial_marks: bool,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.more == other.more
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values.hash(state);
        self.more.hash(state);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum More {
    Progress { placed: CellSet, deleted: CandidateSet },
    Variant(Box<Position>),
}

impl Puzzle {
    /// A plain puzzle from values up to 9, with zero for an empty cell.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self { values, more: None, symbols: Symbols::Standard, has_partial_marks: false }
    }

    /// Marks filled cells as placed rather than given, and candidates as deleted.
    pub(crate) fn with_progress(self, placed: CellSet, deleted: CandidateSet) -> Self {
        if placed.is_empty() && deleted.is_empty() {
            return Self { more: None, ..self };
        }
        let excluded = self.filled().iter().map(|filled| {
            CandidateSet::excluded_by(filled) | CandidateSet::of_digit(filled.digit, CellSet::of(filled.cell))
        });
        let deleted = excluded.fold(deleted, |left, gone| left - gone);
        let any = !placed.is_empty() || !deleted.is_empty();
        Self { more: any.then(|| Box::new(More::Progress { placed, deleted })), ..self }
    }

    /// The same digits under these rules as well as its own.
    pub fn with_rules(&self, rules: &Rules) -> Result<Self, RulesError> {
        let Position { layout, filled, placed, deleted } = self.position().into_owned();
        let layout = Layout::new(layout.rules().clone().and(rules)?)?.with_symbols(self.symbols);
        Ok(Self::from(Position::new(layout, filled, placed, deleted))
            .with_partial_marks(self.has_partial_marks))
    }

    /// The symbols that it was written in. Its own text has the standard ones, whatever these are.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The same puzzle, to be shown in these symbols.
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        if let Some(More::Variant(position)) = self.more.as_deref_mut() {
            position.layout = position.layout.clone().with_symbols(symbols);
        }
        Self { symbols, ..self }
    }

    pub(crate) fn with_partial_marks(self, has_partial_marks: bool) -> Self {
        Self { has_partial_marks, ..self }
    }

    /// Its rules, unless it is a classic 9x9 sudoku.
    pub fn rules(&self) -> Option<&Rules> {
        self.as_variant().map(|variant| variant.layout.rules())
    }

    /// The side of its grid.
    pub fn size(&self) -> usize {
        self.as_variant().map_or(9, |variant| variant.layout.size())
    }

    #[inline]
    pub(crate) fn as_variant(&self) -> Option<&Position> {
        if let More::Variant(variant) = self.more.as_deref()? { Some(variant) } else { None }
    }

    /// The form that serves every grid.
    pub(crate) fn position(&self) -> Cow<'_, Position> {
        self.as_variant().map(Cow::Borrowed).unwrap_or_else(|| {
            let filled = self.filled().cast();
            let placed = self.placed().widened();
            let deleted = self.deleted().cast();
            let layout = Layout::classic().clone().with_symbols(self.symbols);
            Cow::Owned(Position { layout, filled, placed, deleted })
        })
    }

    /// The position with a player's digits and pencil marks added, and those of the digits that
    /// stand where another was given. The entries must have the same size.
    pub(crate) fn with_entries(&self, entries: &Self) -> (Self, Vec<Candidate>) {
        let (position, overwritten) = self.position().with_entries(&entries.position());
        (position.into(), overwritten)
    }

    /// The same digits, with no candidate deleted.
    pub(crate) fn with_all_candidates(self) -> Self {
        Position { deleted: Candidates::EMPTY, ..self.position().into_owned() }.into()
    }

    /// The grid without marks that only some of its cells have, which are notes and rule nothing out.
    pub(crate) fn without_notes(self) -> Self {
        if self.has_partial_marks { self.with_all_candidates() } else { self }
    }

    pub(crate) fn from_board<G: Geometry>(board: &Board<G>) -> Self {
        Position::of_board(board).into()
    }

    /// The digit in a cell, given or placed.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        match self.as_variant() {
            Some(variant) => variant.get(cell),
            None => Digit::new(*self.values.get(cell.index())?),
        }
    }

    /// The digits that an empty cell may still hold: those that it does not see and has not lost.
    pub fn candidates(&self, cell: Cell) -> Vec<Digit> {
        let Position { layout, filled, deleted, .. } = &*self.position();
        let is_open = (layout.all_cells() - filled.cells()).has(cell);
        let is_left = |&digit: &Digit| !filled[digit].meets(layout.peers(cell)) && !deleted[digit].has(cell);
        layout.each_digit().filter(|digit| is_open && is_left(digit)).collect()
    }

    /// Its boxes or regions, rows, columns and any extra houses, each with its cells in reading order.
    pub fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        let layout = &self.position().layout;
        layout.all_houses().map(|house| (house, layout.cells(house).in_reading_order())).collect()
    }

    /// The cells that its rules forbid to hold the same digit as this one, in reading order.
    pub fn peers(&self, cell: Cell) -> Vec<Cell> {
        let layout = &self.position().layout;
        if layout.all_cells().has(cell) { layout.peers(cell).in_reading_order() } else { Vec::new() }
    }

    /// Whether there is more here than givens.
    pub fn is_position(&self) -> bool {
        self.as_variant().map_or(self.more.is_some(), Position::has_progress)
    }

    /// The puzzle without placed digits or deleted candidates.
    pub fn givens(&self) -> Self {
        if self.is_position() { self.position().givens().into() } else { self.clone() }
    }

    pub(crate) fn is_full(&self) -> bool {
        match self.as_variant() {
            Some(variant) => variant.filled.cells() == variant.layout.all_cells(),
            None => !self.values.contains(&0),
        }
    }
}

/// These speak of a classic puzzle. Code for any puzzle asks for its [`position`](Self::position).
impl Puzzle {
    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.values
    }

    pub(crate) fn placed(&self) -> CellSet {
        if let Some(More::Progress { placed, .. }) = self.more.as_deref() { *placed } else { CellSet::EMPTY }
    }

    pub(crate) fn deleted(&self) -> CandidateSet {
        if let Some(More::Progress { deleted, .. }) = self.more.as_deref() {
            *deleted
        } else {
            Candidates::EMPTY
        }
    }

    pub(crate) fn filled(&self) -> CandidateSet {
        // Slot 0 takes the empty cells, which saves an unpredictable branch a cell.
        let mut halves = [[0_u64; 16]; 2];
        for (half, values) in halves.iter_mut().zip(self.values.chunks(64)) {
            for (bit, &value) in values.iter().enumerate() {
                half[usize::from(value & 15)] |= 1 << bit;
            }
        }
        CandidateSet::from(std::array::from_fn(|i| {
            CellSet(u128::from(halves[1][i + 1]) << 64 | u128::from(halves[0][i + 1]))
        }))
    }

    pub(crate) fn board(&self) -> Result<Board, Failure> {
        if self.as_variant().is_some() {
            return Err(Failure::ClassicOnly);
        }
        let filled = self.filled();
        let mut board =
            Board::new(filled, filled.cells() - self.placed()).ok_or_else(|| self.position().conflict())?;
        if self.more.is_some() {
            board.remove(&self.deleted());
        }
        Ok(board)
    }
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        let symbols = position.layout.symbols();
        if !position.layout.is_classic() {
            return Self {
                values: [0; 81],
                more: Some(Box::new(More::Variant(Box::new(position)))),
                symbols,
                has_partial_marks: false,
            };
        }
        let mut values = [0; 81];
        for digit in Digit::all() {
            position.filled[digit].for_each(|cell| values[cell.index()] = digit.get());
        }
        let placed = CellSet::narrowed(position.placed);
        let deleted = position.deleted.cast();
        Self {
            values,
            more: position.has_progress().then(|| Box::new(More::Progress { placed, deleted })),
            symbols,
            has_partial_marks: false,
        }
    }
}
