//! What a search finds, and how the scale ranks it.

use super::graph::{ByCandidate, Id};
use super::truths::TruthId;
use crate::grid::Bits;
use crate::sort::Sort;

/// A candidate that is on (true) or off (false).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub fn new(id: Id, on: bool) -> Self {
        Self(id << 1 | u16::from(on))
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 >> 1
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The greatest length that earns no more than a bonus: 6, 8, 10, 14, 18, 26, 34, 50 and so on.
pub(super) fn longest(bonus: u16) -> u32 {
    let bonus = u32::from(bonus).min(36);
    2 + ((4 + bonus % 2 * 2) << (bonus / 2))
}

pub(super) fn length_bonus(length: u32) -> u16 {
    // The highest two bits of what exceeds 3 say which of the doubling limits is passed.
    let excess = length.max(6) - 3;
    let shift = excess.ilog2() - 1;
    (2 * shift + (excess >> shift) - 3) as u16
}

/// Lower is better. Compares by tier, length, kind and order of discovery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    /// The tier orders ratings in a family whose rating is more than a function of length.
    #[inline]
    pub fn new(tier: u16, length: u32, kind: u32, discovery: u32) -> Self {
        debug_assert!(tier < 1 << 8 && length < 1 << 24 && kind < 4 && discovery < 1 << 30);
        Self(u64::from(tier) << 56 | u64::from(length) << 32 | u64::from(kind << 30 | discovery))
    }

    #[inline]
    pub fn tier(self) -> u16 {
        (self.0 >> 56) as u16
    }

    #[inline]
    pub fn length(self) -> u32 {
        (self.0 >> 32) as u32 & 0xff_ffff
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reasoning {
    /// Strong links, stored from this index on, that lead from the conclusion's opposite to it.
    Chain(u32),
    /// Strong links, stored likewise, that close a loop. The conclusion is one of its removals.
    Cycle(u32),
    /// The conclusion's opposite leads to a clash.
    Contradiction,
    /// The conclusion follows from this candidate, on or off.
    Double(Id),
    /// The conclusion follows from each of this truth's candidates.
    Split(TruthId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub rank: Rank,
    pub conclusion: Literal,
    pub reasoning: Reasoning,
}

/// What a search is asked for.
#[derive(Clone, Copy)]
pub(super) struct Goal<const W: usize> {
    pub only_best: bool,
    pub max_bonus: u16,
    /// Whether to leave out the results that use no pattern, or no inner chain, in a family that is
    /// named for those.
    pub earns_name: bool,
    /// The true candidates, on a grid that has a solution. What is true leads to no clash.
    pub solution: Option<Bits<W>>,
}

impl<const W: usize> Goal<W> {
    /// That of an inner search.
    pub const EVERYTHING: Self =
        Self { only_best: false, max_bonus: u16::MAX, earns_name: false, solution: None };
}

/// Keeps the best finding, or the best for each conclusion.
pub(super) struct Findings<const W: usize> {
    pub only_best: bool,
    /// Nothing of this rank or worse is wanted.
    ceiling: Rank,
    /// In order of rank, once the search is over.
    pub list: Vec<Finding>,
    /// Whether a split was passed over for the number of candidates in its first cell.
    pub has_skipped: bool,
    /// The candidates concluded off and on, and their places in the list.
    concluded: [Bits<W>; 2],
    slots: ByCandidate<[u16; 2], W>,
}

impl<const W: usize> Findings<W> {
    pub fn new() -> Self {
        let concluded = [Bits::EMPTY; 2];
        let slots = ByCandidate::new([0; 2]);
        Self { only_best: false, ceiling: Rank(0), list: Vec::new(), has_skipped: false, concluded, slots }
    }

    pub fn start(&mut self, only_best: bool, ceiling: Rank) {
        self.only_best = only_best;
        self.ceiling = ceiling;
        self.concluded = [Bits::EMPTY; 2];
        self.list.clear();
        self.has_skipped = false;
    }

    #[inline]
    pub fn ceiling(&self) -> Rank {
        self.ceiling
    }

    /// The rank to beat for a conclusion.
    #[inline]
    pub fn to_beat(&self, conclusion: Literal) -> Rank {
        self.slot(conclusion).map_or(self.ceiling, |slot| self.list[slot].rank)
    }

    #[inline]
    fn slot(&self, conclusion: Literal) -> Option<usize> {
        let id = conclusion.id();
        let state = usize::from(conclusion.is_on());
        self.concluded[state].contains(id.into()).then(|| self.slots[id][state].into())
    }

    /// Keeps the finding if it is wanted, and says whether it was.
    #[inline]
    pub fn offer(&mut self, finding: Finding) -> bool {
        let Finding { rank, conclusion, .. } = finding;
        if rank >= self.to_beat(conclusion) {
            return false;
        }
        if self.only_best {
            self.ceiling = rank;
            self.list.clear();
            self.list.push(finding);
        } else if let Some(slot) = self.slot(conclusion) {
            self.list[slot] = finding;
        } else {
            let id = conclusion.id();
            let state = usize::from(conclusion.is_on());
            self.concluded[state].insert(id.into());
            self.slots[id][state] = self.list.len() as u16;
            self.list.push(finding);
        }
        true
    }

    pub fn finish(&mut self) {
        self.list.order_by_key(|finding| (finding.rank, finding.conclusion.id()));
    }
}
