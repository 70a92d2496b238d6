//! The search's narrowing, lent to case analysis: all of it to look ahead, and one check at a time for reasons.

use super::domains::Domains;
use super::network::Network;
use crate::grid::Bits;
use crate::sudoku::{Candidate, Cell, DigitSet};

/// By cell, the digits that it holds or may hold.
pub(crate) type DigitsByCell = [DigitSet; 256];

/// What a check is shown of the cells that it does not read.
const ANY: DigitSet = DigitSet(u16::MAX);

pub(crate) struct Narrower<'a> {
    whole: Domains<'a>,
    /// Between two readings, every cell may hold anything.
    single: Domains<'a>,
}

impl<'a> Narrower<'a> {
    pub fn new(network: &'a Network) -> Self {
        let domains = || {
            let mut domains = Domains::new(network, u64::MAX);
            domains.digits = [ANY; _];
            domains.changed = Bits::EMPTY;
            domains
        };
        Self { whole: domains(), single: domains() }
    }

    /// The work so far, in the units of the solution search.
    pub fn work(&self) -> u64 {
        self.whole.work + self.single.work
    }

    /// All that follows from the marks, unless they are contradictory.
    pub fn settle(&mut self, marks: &DigitsByCell) -> Option<DigitsByCell> {
        self.whole.restore(marks);
        self.whole.changed = self.whole.network.cells.iter().map(|cell| cell.index()).collect();
        self.whole.propagate().ok().map(|()| self.whole.digits)
    }

    /// All that follows from a candidate on settled marks, or the cells where a contradiction shows.
    pub fn suppose(
        &mut self,
        settled: &DigitsByCell,
        Candidate { cell, digit }: Candidate,
    ) -> Result<&DigitsByCell, &'a [Cell]> {
        self.whole.restore(settled);
        self.whole.narrow(cell, DigitSet::of(digit)).ok_or(&[][..])?;
        self.whole.propagate().map(|()| &self.whole.digits)
    }

    /// Makes one check on its own cells' marks, and tells what it leaves each cell that it narrows.
    /// `None` if it cannot be met.
    pub fn read(
        &mut self,
        check: usize,
        marks: &DigitsByCell,
        keep: &mut dyn FnMut(Cell, DigitSet),
    ) -> Option<()> {
        let domains = &mut self.single;
        let cells = domains.network.cells_of(check);
        cells.iter().for_each(|cell| domains.digits[cell.index()] = marks[cell.index()]);
        let outcome = domains.check(check);
        let changed = std::mem::replace(&mut domains.changed, Bits::EMPTY);
        if outcome.is_none() {
            domains.digits = [ANY; _];
            return None;
        }
        for index in changed.iter() {
            keep(Cell::from_index(index), std::mem::replace(&mut domains.digits[index], ANY));
        }
        cells.iter().for_each(|cell| domains.digits[cell.index()] = ANY);
        Some(())
    }
}
