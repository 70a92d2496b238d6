//! What singles make of every candidate on, worked out for all of them at once.
//!
//! Following one assumption in the scale's order is slow, and most lead to nothing. Where an assumption
//! settles, what it turns off does not depend on the order, so here each set holds one bit for each
//! *assumption*, and one sweep of the grid moves them all a step on.

use super::graph::{ByCandidate, Graph, Id};
use super::grid::Grid;
use super::truths::{TRUTHS, TruthId, TruthSet};
use crate::grid::Bits;

/// With so few assumptions still moving, tracing them costs less than further sweeps.
const STRAGGLERS: usize = 3;

/// The assumptions that leave a candidate open, and those that turn it on.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Fate<const W: usize> {
    open: Bits<W>,
    on: Bits<W>,
}

/// The assumptions that a sweep has moved on, and those that have met no clash.
struct Progress<const W: usize> {
    moved: Bits<W>,
    standing: Bits<W>,
}

pub(super) struct Outlook<const W: usize> {
    /// The assumptions that are not known to settle without a clash.
    pub unsettled: Bits<W>,
    /// For each of the others, all that it turns off.
    pub off: ByCandidate<Bits<W>, W>,
    fates: ByCandidate<Fate<W>, W>,
    /// The truths' candidates, by how many each truth has, so that the loops over them are predictable.
    options: [Vec<Id>; 10],
}

impl<const W: usize> Outlook<W> {
    #[inline(never)]
    pub fn new() -> Box<Self> {
        let none = Bits::EMPTY;
        Box::new(Self {
            unsettled: none,
            off: ByCandidate::new(none),
            fates: ByCandidate::new(Fate { open: none, on: none }),
            options: Default::default(),
        })
    }

    /// Follows each of `assumed` through the truths, whose live candidates are those same ones.
    #[inline(always)]
    pub fn survey(&mut self, graph: &Graph<W>, grid: &Grid<W>, assumed: Bits<W>, truths: TruthSet) {
        self.list_options(graph, grid, truths);
        for id in assumed.iter() {
            self.fates[id as Id] = Fate { open: assumed - Bits::of(id), on: Bits::of(id) };
        }
        let mut progress = Progress { moved: assumed, standing: assumed };
        while (progress.moved & progress.standing).len() > STRAGGLERS {
            progress.moved = Bits::EMPTY;
            // The usual sizes are spelled out, so that their loops are unrolled.
            self.sweep(2, &mut progress);
            self.sweep(3, &mut progress);
            self.sweep(4, &mut progress);
            for size in [1, 5, 6, 7, 8, 9] {
                self.sweep(size, &mut progress);
            }
        }
        self.unsettled = progress.moved | (assumed - progress.standing);
    }

    #[inline(always)]
    fn list_options(&mut self, graph: &Graph<W>, grid: &Grid<W>, truths: TruthSet) {
        let mut by_size = [[0; TRUTHS]; 10];
        let mut counts = [0; 10];
        for truth in truths.iter().map(|truth| truth as TruthId) {
            let size = grid.mask(truth).count_ones() as usize;
            by_size[size][counts[size]] = truth;
            counts[size] += 1;
        }
        for (size, options) in self.options.iter_mut().enumerate().skip(1) {
            options.resize(size * counts[size], 0);
            for (slots, &truth) in options.chunks_exact_mut(size).zip(&by_size[size]) {
                let mut mask = grid.mask(truth);
                for slot in slots {
                    *slot = graph.member(truth, mask.trailing_zeros() as usize);
                    mask &= mask - 1;
                }
            }
        }
    }

    /// In each truth of a size, turns on the last open candidate, or closes the rivals of an on one.
    /// A truth sees at once what those before it have done.
    #[inline(always)]
    fn sweep(&mut self, size: usize, progress: &mut Progress<W>) {
        for options in self.options[size].chunks_exact(size) {
            let [mut met, mut met_twice, mut open, mut open_twice] = [Bits::EMPTY; 4];
            for &id in options {
                let fate = self.fates[id];
                met_twice |= met & fate.on;
                met |= fate.on;
                open_twice |= open & fate.open;
                open |= fate.open;
            }
            let undecided = open_twice - met;
            let not_single = met | open_twice;
            for &id in options {
                let fate = &mut self.fates[id];
                fate.on |= fate.open - not_single;
                fate.open &= undecided;
            }
            progress.moved |= open - undecided;
            progress.standing &= (met | open) - met_twice;
        }
    }

    /// Fills `off` by transposing, in blocks of 64 by 64 bits.
    #[inline(always)]
    pub fn list_by_assumption(&mut self, assumed: Bits<W>) {
        let mut blocks = [[Bits::<W>::EMPTY; 64]; W];
        for id in assumed.iter() {
            let Fate { open, on } = self.fates[id as Id];
            blocks.as_flattened_mut()[id] = assumed - open - on;
        }
        for block in &mut blocks {
            swap_corners::<W, 32>(block);
            swap_corners::<W, 16>(block);
            swap_corners::<W, 8>(block);
            swap_corners::<W, 4>(block);
            swap_corners::<W, 2>(block);
            swap_corners::<W, 1>(block);
        }
        for id in assumed.iter() {
            self.off[id as Id] = Bits(std::array::from_fn(|block| blocks[block][id % 64].0[id / 64 % W]));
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
