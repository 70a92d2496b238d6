//! What singles make of every candidate on, worked out for all of them at once.
//!
//! Following one assumption in the scale's order is slow, and most lead to nothing. Where an assumption
//! settles, what it turns off does not depend on the order, so here each set holds one bit for each
//! *assumption*, and one sweep of the grid moves them all a step on.

use super::graph::{Each, Graph, Id};
use super::grid::Grid;
use super::truths::TRUTHS;
use crate::grid::Bits;

/// With so few assumptions still moving, tracing them costs less than further sweeps.
const STRAGGLERS: usize = 12;

/// The assumptions under which a truth has an on candidate, an open one, and several open ones.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Tally<const W: usize> {
    met: Bits<W>,
    once: Bits<W>,
    twice: Bits<W>,
}

pub(super) struct Outlook<const W: usize> {
    /// The candidates that are not known to settle without a clash.
    pub unsettled: Bits<W>,
    /// For each of the others, all that it turns off.
    pub off: Each<Bits<W>, W>,
    /// For each candidate, the assumptions that leave it open, and those that do not turn it on.
    open: Each<Bits<W>, W>,
    not_on: Each<Bits<W>, W>,
    tallies: [Tally<W>; TRUTHS],
    ids: Vec<Id>,
}

impl<const W: usize> Outlook<W> {
    #[inline(never)]
    pub fn new() -> Box<Self> {
        let none = Bits::EMPTY;
        Box::new(Self {
            unsettled: none,
            off: Each::new(none),
            open: Each::new(none),
            not_on: Each::new(none),
            tallies: [Tally { met: none, once: none, twice: none }; TRUTHS],
            ids: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn survey(&mut self, graph: &Graph<W>, grid: &Grid<W>) {
        self.ids.clear();
        self.ids.extend(grid.live.iter().map(|id| id as Id));
        for (tally, &members) in self.tallies.iter_mut().zip(&graph.members) {
            tally.met = members & grid.live;
        }
        for &id in &self.ids {
            (self.open[id], self.not_on[id]) = (grid.live, grid.live - Bits::of(id.into()));
        }
        self.unsettled = grid.live;
        while self.unsettled.len() > STRAGGLERS {
            self.exclude_rivals(graph);
            self.unsettled = self.place_singles(graph);
        }
        for (tally, &mask) in self.tallies.iter().zip(&grid.masks) {
            let everyone = if mask == 0 { Bits::EMPTY } else { grid.live };
            self.unsettled |= everyone - tally.met - tally.once;
        }
        self.list_by_assumption();
    }

    /// Closes the candidates of met truths, and counts those that stay open.
    #[inline(always)]
    fn exclude_rivals(&mut self, graph: &Graph<W>) {
        for tally in &mut self.tallies {
            (tally.once, tally.twice) = (Bits::EMPTY, Bits::EMPTY);
        }
        for &id in &self.ids {
            let truths = graph.vertices[id].truths;
            let mut open = self.open[id];
            for truth in truths {
                open -= self.tallies[usize::from(truth)].met;
            }
            self.open[id] = open;
            for truth in truths {
                let tally = &mut self.tallies[usize::from(truth)];
                tally.twice |= tally.once & open;
                tally.once |= open;
            }
        }
    }

    /// Turns on each truth's last open candidate, and gives the assumptions under which there was one.
    /// Of two that are rivals only the first goes on, so every clash ends as a truth with no candidate.
    #[inline(always)]
    fn place_singles(&mut self, graph: &Graph<W>) -> Bits<W> {
        let mut moved = Bits::EMPTY;
        for &id in &self.ids {
            let truths = graph.vertices[id].truths;
            let mut on = self.open[id];
            let mut crowded = on;
            for truth in truths {
                on -= self.tallies[usize::from(truth)].met;
                crowded &= self.tallies[usize::from(truth)].twice;
            }
            on -= crowded;
            for truth in truths {
                self.tallies[usize::from(truth)].met |= on;
            }
            self.not_on[id] -= on;
            moved |= on;
        }
        moved
    }

    /// Transposes, from the assumptions that turn off each candidate, in blocks of 64 by 64 bits.
    #[inline(always)]
    fn list_by_assumption(&mut self) {
        let mut blocks = [[Bits::<W>::EMPTY; 64]; W];
        for &id in &self.ids {
            blocks.as_flattened_mut()[usize::from(id)] = self.not_on[id] - self.open[id];
        }
        for block in &mut blocks {
            swap_corners::<W, 32>(block);
            swap_corners::<W, 16>(block);
            swap_corners::<W, 8>(block);
            swap_corners::<W, 4>(block);
            swap_corners::<W, 2>(block);
            swap_corners::<W, 1>(block);
        }
        for &id in &self.ids {
            let word = usize::from(id) / 64 % W;
            let row = usize::from(id) % 64;
            self.off[id] = Bits(std::array::from_fn(|block| blocks[block][row].0[word]));
        }
    }
}

/// In each square of twice `SIDE` bits a side, swaps the two quarters that lie off the diagonal.
#[inline(always)]
fn swap_corners<const W: usize, const SIDE: usize>(rows: &mut [Bits<W>; 64]) {
    let low = u64::MAX / ((1 << SIDE) + 1);
    for square in rows.chunks_exact_mut(2 * SIDE) {
        for row in 0..SIDE {
            let upper = square[row].0;
            let lower = square[row + SIDE].0;
            let moved: [u64; W] = std::array::from_fn(|word| (upper[word] >> SIDE ^ lower[word]) & low);
            square[row].0 = std::array::from_fn(|word| upper[word] ^ moved[word] << SIDE);
            square[row + SIDE].0 = std::array::from_fn(|word| lower[word] ^ moved[word]);
        }
    }
}
