//! What a search has been through already, so that it loses nothing by starting afresh.

use super::domains::Domains;
use crate::sudoku::{Cell, DigitSet};

/// That a cell holds one of some digits.
pub(super) struct Guess {
    pub cell: Cell,
    pub digits: DigitSet,
    /// Whether all that follows from it, and from the open guesses before it, has been searched.
    pub is_done: bool,
}

/// The guesses that each earlier attempt had made when it was left.
#[derive(Default)]
pub(super) struct Explored(pub Vec<Vec<Guess>>);

impl Explored {
    /// Takes away each guess that is done, where the open ones before it hold.
    pub fn exclude(&self, domains: &mut Domains) -> Option<()> {
        for attempt in &self.0 {
            for &Guess { cell, digits, is_done } in attempt {
                if is_done {
                    domains.narrow(cell, DigitSet(!digits.0))?;
                } else if !domains.of(cell).within(digits) {
                    break;
                }
            }
        }
        Some(())
    }
}
