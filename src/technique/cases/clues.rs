//! What the clues rule out inside a case. Their parts are numbered on from the sums, and used like them.

use super::grid::Grid;
use super::tables::{Id, Tables, id};
use crate::grid::BitSet;
use crate::step::clue::Clued;
use crate::sudoku::{Area, Candidate, Cell, DigitSet, Part, Relation};
use crate::technique::Scannable;
use crate::technique::clue::whole;

/// A sum with no more open cells than this is tried out, not just bounded.
const MOST_TRIED: usize = 3;

impl Tables {
    /// The part with this number, unless that is a sum's.
    pub fn part(&self, number: usize) -> Option<&Part> {
        number.checked_sub(self.sums.len()).map(|index| &self.layout.parts().all[index])
    }

    /// The evidence that a part removes a candidate from a cell, or without one, that it cannot be met.
    pub fn clued(&self, part: &Part, target: Option<Cell>) -> Clued {
        Clued { cells: counted(part, target), ..whole(&self.layout, part) }
    }
}

/// A pair narrows a cell by the other's candidates alone.
fn counted(part: &Part, target: Option<Cell>) -> Area {
    target.filter(|_| part.is_pair()).map_or(part.area, |cell| part.area.without(cell))
}

impl<G: Scannable> Grid<G> {
    pub fn held(&self, cell: Cell) -> DigitSet {
        DigitSet(self.mask(self.tables.truth_of(cell)) as u16)
    }

    /// The cell of a pair that the other narrows, with what it keeps.
    fn narrowed_end(&self, pair: &Part) -> Option<(Cell, DigitSet)> {
        let ends = pair.cells.iter().map(|&from| pair.across(from, self.held(from)));
        let narrowed = ends.filter(|&(to, allowed)| !self.held(to).within(allowed));
        // The cell with fewer digits is the shorter reason.
        narrowed.map(|(to, allowed)| (to, self.held(to) & allowed)).max_by_key(|&(to, _)| self.held(to).len())
    }

    /// The candidates that a part rules out, or `None` if it cannot be met.
    pub fn unused_by_part(&self, part: &Part) -> Option<Vec<Id>> {
        let lost = |(cell, kept): (Cell, DigitSet)| {
            (self.held(cell) - kept).map(move |digit| id(Candidate { cell, digit }))
        };
        if part.is_pair() {
            let Some(end) = self.narrowed_end(part) else { return Some(Vec::new()) };
            return (!end.1.is_empty()).then(|| lost(end).collect());
        }
        let digits = Vec::from_iter(part.cells.iter().map(|&cell| self.held(cell)));
        let mut kept = part.narrowed(&digits);
        let open = digits.iter().filter(|digits| digits.has_several()).count();
        if kept == digits && open <= MOST_TRIED && matches!(part.relation, Relation::Sum { .. }) {
            kept = part.used(&digits);
        }
        (!kept.contains(&DigitSet::EMPTY))
            .then(|| part.cells.iter().copied().zip(kept).flat_map(lost).collect())
    }

    /// The cells whose candidates a sum or a part counts on for what it does next.
    pub fn counted_by(&self, number: usize) -> Area {
        let Some(part) = self.tables.part(number) else { return self.tables.sums[number].cells };
        let end = part.is_pair().then(|| self.narrowed_end(part)).flatten();
        counted(part, end.filter(|(_, kept)| !kept.is_empty()).map(|(cell, _)| cell))
    }
}
