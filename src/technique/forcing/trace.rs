//! The consequences of one assumption, each with its first derivation.

use super::family::Family;
use super::finding::Literal;
use super::graph::{ByCandidate, Graph, Id};
use super::grid::Grid;
use super::pattern::Instance;
use super::truths::{TruthId, is_pair};
use crate::grid::Bits;

/// Why a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Off, because this rival is on.
    Rival(Id),
    /// Off, by the ground with this index.
    Ground(u16),
    Assumed,
    /// On, as the last candidate of this truth.
    Last(TruthId),
}

/// From the lowest bit, 16 each: its order, cause, size and nested length. As one word it is written
/// by one store, where a struct would take four.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node(u64);

impl Node {
    pub const ASSUMED: Self = Self::new(Cause::Assumed, 1, 0);

    /// A node of order 0.
    #[inline(always)]
    pub const fn new(cause: Cause, size: u16, nested: u16) -> Self {
        let cause = match cause {
            Cause::Rival(id) => id << 2,
            Cause::Ground(index) => index << 2 | 1,
            Cause::Assumed => 2,
            Cause::Last(truth) => truth << 2 | 3,
        };
        Self((cause as u64) << 16 | (size as u64) << 32 | (nested as u64) << 48)
    }

    #[inline(always)]
    pub fn with_order(self, order: u16) -> Self {
        Self(self.0 & !0xffff | u64::from(order))
    }

    /// Its place among the nodes of its state, in order of derivation.
    #[inline(always)]
    pub fn order(self) -> u16 {
        self.0 as u16
    }

    /// Its cause's kind, in the order of [`Cause`], and the number that goes with that.
    #[inline(always)]
    pub fn cause_parts(self) -> (usize, u16) {
        let cause = (self.0 >> 16) as u16;
        (usize::from(cause & 3), cause >> 2)
    }

    #[inline(always)]
    pub fn cause(self) -> Cause {
        match self.cause_parts() {
            (0, id) => Cause::Rival(id),
            (1, index) => Cause::Ground(index),
            (2, _) => Cause::Assumed,
            (_, truth) => Cause::Last(truth),
        }
    }

    /// How many nodes it and its ancestors are.
    #[inline(always)]
    pub fn size(self) -> u16 {
        (self.0 >> 32) as u16
    }

    /// The total length of the inner chains among those.
    #[inline(always)]
    pub fn nested(self) -> u16 {
        (self.0 >> 48) as u16
    }

    #[inline(always)]
    pub fn length(self) -> u32 {
        u32::from(self.size()) + u32::from(self.nested())
    }
}

/// A pattern or inner chain that turned candidates off when plain propagation had stalled.
#[derive(Clone, Copy)]
pub(super) struct Ground<const W: usize> {
    pub parents: Bits<W>,
    /// Zero for a pattern.
    pub length: u32,
    pub source: Source<W>,
}

#[derive(Clone, Copy)]
pub(super) enum Source<const W: usize> {
    Pattern(Instance),
    /// The finding at this place in the family's list for these live candidates.
    Lemma {
        family: Family,
        live: Bits<W>,
        place: u16,
        identity: u64,
    },
}

/// How propagation ended.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// Nothing more follows.
    Settled,
    /// All that is left to follow is too long to be of use.
    Abandoned,
    /// This literal was derived when its opposite was already known.
    Clash(Literal, Node),
}

pub(super) struct Trace<const W: usize> {
    /// The candidates known to be off, and on. None is both.
    pub known: [Bits<W>; 2],
    pub nodes: ByCandidate<Node, W>,
    pub grounds: Vec<Ground<W>>,
    pub outcome: Outcome,
    /// Whether it settled with no pattern or inner chain passed over. It then knows all that the
    /// family's rules make of any of its literals.
    pub is_exhaustive: bool,
}

impl<const W: usize> Trace<W> {
    pub fn new() -> Self {
        Self {
            known: [Bits::EMPTY; 2],
            nodes: ByCandidate::new(Node::ASSUMED),
            grounds: Vec::new(),
            outcome: Outcome::Settled,
            is_exhaustive: false,
        }
    }

    #[inline]
    pub fn node(&self, literal: Literal) -> Node {
        match self.outcome {
            Outcome::Clash(clashing, node) if clashing == literal => node,
            _ => self.nodes[literal.id()],
        }
    }

    /// Visits the literals that one was derived from; for a strong inference, its trigger first.
    #[inline(always)]
    pub fn each_parent(
        &self,
        graph: &Graph<W>,
        grid: &Grid<W>,
        of: Id,
        cause: Cause,
        mut visit: impl FnMut(Literal),
    ) {
        let mut off = |id| visit(Literal::new(id, false));
        match cause {
            Cause::Assumed => {}
            Cause::Rival(id) => visit(Literal::new(id, true)),
            Cause::Ground(index) => {
                self.grounds[usize::from(index)].parents.iter().for_each(|id| off(id as Id))
            }
            Cause::Last(truth) if is_pair(grid.mask(truth)) => {
                let ([one, other, _], _) = graph.three_members(truth, grid.mask(truth));
                off(if one == of { other } else { one });
            }
            Cause::Last(truth) => {
                let mut latest = 0;
                for id in grid.options(graph, truth) {
                    let key = u32::from(self.nodes[id].order()) << 16 | u32::from(id);
                    latest = latest.max(if id == of { 0 } else { key });
                }
                off(latest as Id);
                for id in grid.options(graph, truth).filter(|&id| id != of && id != latest as Id) {
                    off(id);
                }
            }
        }
    }

    /// Visits a literal and its ancestors, breadth first, each with its cause.
    #[inline(always)]
    pub fn each_ancestor(
        &self,
        graph: &Graph<W>,
        grid: &Grid<W>,
        last: Literal,
        mut visit: impl FnMut(Literal, Cause),
    ) {
        // No candidate is among them in both states, unless it is the last.
        let mut is_new = ByCandidate::<bool, W>::new(true);
        let mut waiting = ByCandidate::<Literal, W>::new(Literal::new(0, false));
        let mut end = 0;
        let mut literal = last;
        let mut cause = self.node(last).cause();
        for next in 0.. {
            visit(literal, cause);
            self.each_parent(
                graph,
                grid,
                literal.id(),
                cause,
                #[inline(always)]
                |parent| {
                    waiting[end] = parent;
                    end += u16::from(std::mem::take(&mut is_new[parent.id()]));
                },
            );
            if next == end {
                return;
            }
            literal = waiting[next];
            cause = self.nodes[literal.id()].cause();
        }
    }
}
