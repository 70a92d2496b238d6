//! The checks of a list of fillings, and of a walk.

use super::domains::Domains;
use crate::grid::{BitSet, Bits};
use crate::sudoku::{Cell, DigitSet, MAX_SIZE, Transition};

pub(super) struct List {
    pub fillings: Vec<DigitSet>,
    /// Whether the cells all see each other.
    pub are_distinct: bool,
}

pub(super) struct Walk {
    /// By cell, and by the state that they leave.
    moves: Vec<Vec<Vec<Transition>>>,
    count: usize,
}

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
    pub fn new(moves: &[Vec<Transition>]) -> Self {
        let by_state = |moves: &Vec<Transition>| {
            let mut leaving = vec![Vec::new(); 256];
            moves.iter().for_each(|&step| leaving[usize::from(step.from)].push(step));
            leaving
        };
        Self { moves: moves.iter().map(by_state).collect(), count: moves.iter().map(Vec::len).sum() }
    }

    /// Goes forward to list the moves that can be made, then back through those that lead to the end.
    /// Which they are is too hard to predict for a branch on each.
    pub fn check(&self, cells: &[Cell], domains: &mut Domains) -> Option<()> {
        if domains.steps.len() < self.count {
            domains.steps.resize(self.count, Transition { from: 0, to: 0, digits: DigitSet::EMPTY });
        }
        let mut starts = [0; MAX_SIZE + 1];
        let mut listed = 0;
        let mut reached = Bits::<4>::of(0);
        for (at, leaving) in self.moves.iter().enumerate() {
            let digits = domains.of(cells[at]);
            for state in reached.iter() {
                for &step in &leaving[state] {
                    domains.steps[listed] = step;
                    listed += usize::from(step.digits.meets(digits));
                }
            }
            let made = &domains.steps[starts[at]..listed];
            reached = made.iter().fold(Bits::EMPTY, |all, step| all | Bits::of(step.to.into()));
            starts[at + 1] = listed;
        }
        domains.work += listed as u64 / 8;
        let mut is_useful = [true; 256];
        for (at, &cell) in cells.iter().enumerate().rev() {
            let is_useful_after = std::mem::replace(&mut is_useful, [false; _]);
            let mut allowed = DigitSet::EMPTY;
            for step in &domains.steps[starts[at]..starts[at + 1]] {
                let leads_on = is_useful_after[usize::from(step.to)];
                allowed |= if leads_on { step.digits } else { DigitSet::EMPTY };
                is_useful[usize::from(step.from)] |= leads_on;
            }
            domains.narrow(cell, allowed)?;
        }
        Some(())
    }
}
