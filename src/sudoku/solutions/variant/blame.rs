//! Each cell's part in the contradictions met lately, which tells the search where to guess.
//!
//! Only the four basic operations touch its numbers, and they are the same on every platform.

use super::domains::Domains;
use crate::cpu;
use crate::sudoku::{Cell, MAX_SIZE};

/// Each contradiction counts for so much more than the one before it.
const GROWTH: f32 = 1.005;
/// What blame is worth in a cell with so many candidates.
const WORTH: [f32; MAX_SIZE + 1] = {
    let mut worth = [0.0; _];
    let mut count = 2;
    while count <= MAX_SIZE {
        worth[count] = 1.0 / (count * (count + 1)) as f32;
        count += 1;
    }
    worth
};

pub(super) struct Blame {
    by_cell: [f32; 256],
    next: f32,
}

impl Blame {
    pub fn new(by_cell: [f32; 256]) -> Self {
        Self { by_cell, next: 1.0 }
    }

    /// `culprits` are the cells where a contradiction showed.
    pub fn lay(&mut self, guessed: Option<Cell>, culprits: &[Cell]) {
        if let Some(cell) = guessed {
            self.by_cell[cell.index()] += self.next;
        }
        let share = self.next / culprits.len() as f32;
        culprits.iter().for_each(|cell| self.by_cell[cell.index()] += share);
        self.next *= GROWTH;
        if self.next > 1e20 {
            // The floor keeps the numbers normal, and so fast.
            self.by_cell.iter_mut().for_each(|blame| *blame = (*blame / self.next).max(1e-10));
            self.next = 1.0;
        }
    }

    /// The first empty cell with the most blame for its candidates.
    pub fn most_urgent(&self, domains: &Domains) -> Option<Cell> {
        // Positive numbers are in the order of their bits, so one integer ranks a cell with no branch.
        let rank = |&cell: &Cell| {
            let score = self.by_cell[cell.index()] * WORTH[domains.of(cell).len()];
            u64::from(score.to_bits()) << 8 | (255 - cell.index() as u64)
        };
        let best = cpu::fastest(|| domains.network.cells.iter().map(rank).fold(0, u64::max));
        (best > 255).then(|| Cell::from_index(255 - (best % 256) as usize))
    }
}
