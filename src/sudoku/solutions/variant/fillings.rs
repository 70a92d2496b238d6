//! The checks of a list of fillings, and of a walk.

use super::domains::Domains;
use crate::grid::{BitSet, Bits};
use crate::sudoku::{Cell, DigitSet, MAX_SIZE, Transition};

pub(super) struct List {
    pub fillings: Vec<DigitSet>,
    /// Whether the cells all see each other.
    pub are_distinct: bool,
}

pub(super) struct Walk(pub Vec<Vec<Transition>>);

impl List {
    pub fn check(&self, cells: &[Cell], domains: &mut Domains) -> Option<()> {
        let mut allowed = [DigitSet::EMPTY; 256];
        let mut needed = DigitSet(u16::MAX);
        for filling in self.fillings.chunks_exact(cells.len()) {
            let left = || cells.iter().zip(filling).map(|(&cell, &digits)| domains.of(cell) & digits);
            if left().any(BitSet::is_empty) {
                continue;
            }
            let used = left().fold(DigitSet::EMPTY, |all, digits| all | digits);
            if self.are_distinct && used.len() < cells.len() {
                continue;
            }
            needed &= if self.are_distinct && used.len() == cells.len() {
                used
            } else {
                left().filter(|digits| !digits.has_several()).fold(DigitSet::EMPTY, |all, digit| all | digit)
            };
            allowed.iter_mut().zip(filling).for_each(|(allowed, &digits)| *allowed |= digits);
        }
        domains.work += self.fillings.len() as u64 / 32;
        for (&cell, &digits) in cells.iter().zip(&allowed) {
            domains.narrow(cell, digits)?;
            if !domains.of(cell).has_several() {
                needed -= domains.of(cell);
            }
        }
        needed.try_for_each(|digit| domains.require(cells, digit))
    }
}

impl Walk {
    pub fn check(&self, cells: &[Cell], domains: &mut Domains) -> Option<()> {
        let mut reached = [Bits::<4>::EMPTY; MAX_SIZE + 1];
        reached[0].insert(0);
        for (at, moves) in self.0.iter().enumerate() {
            let digits = domains.of(cells[at]);
            for step in moves {
                if step.digits.meets(digits) && reached[at].contains(step.from.into()) {
                    reached[at + 1].insert(step.to.into());
                }
            }
            domains.work += moves.len() as u64 / 8;
        }
        let mut useful = reached[cells.len()];
        for (at, moves) in self.0.iter().enumerate().rev() {
            let digits = domains.of(cells[at]);
            let mut allowed = DigitSet::EMPTY;
            let mut before = Bits::EMPTY;
            for step in moves.iter().filter(|step| step.digits.meets(digits)) {
                if useful.contains(step.to.into()) && reached[at].contains(step.from.into()) {
                    allowed |= step.digits;
                    before.insert(step.from.into());
                }
            }
            domains.narrow(cells[at], allowed)?;
            useful = before;
        }
        Some(())
    }
}
