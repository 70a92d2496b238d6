//! Givens, placed digits and deleted candidates on any grid.

use std::fmt::{self, Write};

use super::sums::Sum;
use super::{
    Area, Board, Candidate, Candidates, Cell, Digit, DigitSet, Failure, Geometry, HouseKind, Layout,
    Malformed, parse,
};
use crate::grid::BitSet;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub layout: Layout,
    pub filled: Candidates,
    /// The filled cells that were not given.
    pub placed: Area,
    /// Only candidates that no filled digit excludes.
    pub deleted: Candidates,
}

impl Position {
    pub fn new(layout: Layout, filled: Candidates, placed: Area, mut deleted: Candidates) -> Self {
        if !deleted.is_empty() {
            let gone = filled.iter().map(|filled| Candidates::rivals(&layout, filled));
            deleted = gone.fold(deleted - filled, |left, gone| left - gone);
        }
        Self { layout, filled, placed, deleted }
    }

    pub fn of_board<G: Geometry>(board: &Board<G>) -> Self {
        let board = board.widened();
        let placed = board.all_cells() - board.empty() - board.givens();
        Self { layout: board.layout().clone(), filled: *board.filled(), placed, deleted: board.deleted() }
    }

    /// `grid` or `grid:deleted`, with a character for each cell.
    pub fn parse(text: &str, layout: Layout) -> Result<Self, Malformed> {
        let (grid, deleted) = text.split_once(':').unwrap_or((text, ""));
        let size = layout.size();
        let mut filled = Candidates::EMPTY;
        let mut placed = Area::EMPTY;
        let count = parse::cells(grid, size, |index, digit, is_placed| {
            let cell = Cell::of(index / size, index % size);
            filled.insert(Candidate { cell, digit });
            if is_placed {
                placed = placed.with(cell);
            }
        })?;
        if count != size * size {
            return Err(Malformed::Rules(format!(
                "found {count} cells where a {size}x{size} grid has {}",
                size * size
            )));
        }
        Ok(Self::new(layout, filled, placed, parse::deleted(deleted, size)?))
    }

    pub fn has_progress(&self) -> bool {
        !self.placed.is_empty() || !self.deleted.is_empty()
    }

    pub fn givens(&self) -> Self {
        let filled = Candidates::from_fn(|digit| self.filled[digit] - self.placed);
        Self { layout: self.layout.clone(), filled, placed: Area::EMPTY, deleted: Candidates::EMPTY }
    }

    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.filled.digits_in(cell).first()
    }

    /// The position with a player's digits and pencil marks added, and those of the digits that
    /// stand where another was given.
    pub fn with_entries(&self, entries: &Self) -> (Self, Vec<Candidate>) {
        let givens = self.givens().filled;
        let entered = entries.filled;
        let overwritten = (entered - givens).iter().filter(|entry| givens.cells().has(entry.cell)).collect();
        let placed = entered.cells() - givens.cells();
        let filled = Candidates::from_fn(|digit| (self.filled[digit] - placed) | (entered[digit] & placed));
        (
            Self::new(self.layout.clone(), filled, self.placed | placed, self.deleted | entries.deleted),
            overwritten,
        )
    }

    pub fn board(&self) -> Result<Board<Layout>, Failure> {
        let board = Board::on(self.layout.clone(), self.filled, self.filled.cells() - self.placed);
        let mut board = board.ok_or_else(|| self.conflict())?;
        board.remove(&self.deleted);
        Ok(board)
    }

    /// The cells that see their own digit, and those of the clues that are broken.
    pub fn clashes(&self) -> Area {
        let Self { layout, filled, .. } = self;
        let repeated = filled.iter().filter(|one| layout.peers(one.cell).meets(filled[one.digit]));
        let setting = layout.setting();
        let filling = filled.iter().collect();
        let broken = layout.clues().iter().filter(|clue| !clue.allows(&setting, &filling));
        repeated.map(|one| one.cell).chain(broken.flat_map(|clue| clue.area())).collect()
    }

    /// The sets of digits that make a cage's total and have the digits already in it, whatever its cells see.
    pub fn combinations(&self, cage: Area, total: u16) -> Vec<DigitSet> {
        let digits = |cell| self.get(cell).map_or(self.layout.all_digits(), DigitSet::of);
        Sum::new(&self.layout, cage.map(|cell| (cell, digits(cell))), total.into()).combinations()
    }

    pub fn conflict(&self) -> Failure {
        let clash = |Candidate { cell, digit }| {
            let cells = [cell, (self.layout.peers(cell) & self.filled[digit]).first()?];
            let mut houses = [HouseKind::Row, HouseKind::Column, HouseKind::Box]
                .into_iter()
                .map(|kind| self.layout.house(cell, kind));
            Some(match houses.find(|&house| self.layout.cells(house).has(cells[1])) {
                Some(house) => Failure::Conflict { cells, digit, house },
                None => Failure::BrokenRule { cells, digit },
            })
        };
        self.filled.iter().find_map(clash).unwrap_or(Failure::NoSolution)
    }
}

/// As [`parse`](Self::parse) reads it, without the rules.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::of_grid(self.layout.size()) {
            if self.placed.has(cell) {
                f.write_char('+')?;
            }
            f.write_char(self.get(cell).map_or('.', Digit::symbol))?;
        }
        if !self.has_progress() {
            return Ok(());
        }
        let triple = |Candidate { cell, digit }| {
            String::from_iter(
                [digit.index(), cell.row(), cell.column()].map(|index| Digit::from_index(index).symbol()),
            )
        };
        write!(f, ":{}", Vec::from_iter(self.deleted.iter().map(triple)).join(" "))
    }
}
