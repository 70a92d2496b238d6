//! Propagation of one assumption in the scale's order: on nodes first, off nodes first in, first out.

use std::ops::ControlFlow;

use super::family::Family;
use super::finding::Literal;
use super::graph::{Each, Graph, Id, Vertex};
use super::grid::Grid;
use super::trace::{Cause, Ground, Node, Outcome, Trace};
use super::truths::{TRUTHS, TruthId};
use crate::grid::Bits;

/// Marks the mask of a truth that has an on candidate, so that it never looks like a single.
pub(super) const MET: u16 = 0x200;

/// Whether a mask has one candidate and is not met.
static IS_SINGLE: [bool; 1024] = {
    let mut table = [false; 1024];
    let mut place = 0;
    while place < 9 {
        table[1 << place] = true;
        place += 1;
    }
    table
};

/// A node and its ancestors, and the inner chains among their grounds.
#[derive(Clone, Copy)]
struct Ancestry<const W: usize> {
    nodes: Bits<W>,
    lemmas: Bits<W>,
}

impl<const W: usize> Ancestry<W> {
    const NONE: Self = Self { nodes: Bits::EMPTY, lemmas: Bits::EMPTY };
}

/// What stays the same throughout a search.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a, const W: usize> {
    pub graph: &'a Graph<W>,
    pub grid: &'a Grid<W>,
    pub family: Family,
}

/// Follows one assumption. A *node* is a candidate found to be on or off. An on node is dealt with at
/// once, by queueing its rivals as off; an off node waits in the queue, and when its turn comes, any
/// truth that it leaves with one candidate turns that one on.
pub(super) struct Propagator<const W: usize> {
    /// The working grid: each truth's candidates, less the off nodes that have had their turn.
    pub masks: [u16; TRUTHS],
    /// The candidates that are neither on nor off.
    pub open: Bits<W>,
    /// The off nodes in order. A node's place here is its order, so the `order` field is free to hold
    /// its candidate, which keeps an entry to eight bytes. It gets its true order in the trace.
    queue: Each<Node, W>,
    /// The nodes from `head` up to `tail` are waiting.
    head: u16,
    pub tail: u16,
    /// The order of the next on node.
    on_count: u16,
    /// A node longer than this cannot beat the best chain so far, and neither can its descendants.
    pub limit: u32,
    /// The place just after the last queued node that is within the limit. Once `head` gets there,
    /// the rest can be abandoned.
    pub useful_end: u16,
    /// `[id][0]` is the ancestry of the on node `id`, and `[index][1]` that of the ground `index`.
    /// An off node needs none: it has its cause's, and itself.
    ancestries: Each<[Ancestry<W>; 2], W>,
}

impl<const W: usize> Propagator<W> {
    pub fn new() -> Self {
        Self {
            masks: [0; TRUTHS],
            open: Bits::EMPTY,
            queue: Each::new(Node::ASSUMED),
            head: 0,
            tail: 0,
            on_count: 0,
            limit: 0,
            useful_end: 0,
            ancestries: Each::new([Ancestry::NONE; 2]),
        }
    }

    #[inline(always)]
    pub fn assume(&mut self, setting: Setting<W>, assumption: Literal, limit: u32, trace: &mut Trace<W>) {
        let Setting { graph, grid, family } = setting;
        let id = assumption.id();
        (self.masks, self.open, self.limit) = (grid.masks, grid.live - Bits::of(id.into()), limit);
        if family == Family::Nishio {
            self.open &= graph.of_digit[graph.vertices[id].bits[0].trailing_zeros() as usize];
            self.masks[..81].fill(MET);
        }
        (self.head, self.tail, self.on_count, self.useful_end) = (0, 0, 0, 0);
        (trace.known, trace.outcome) = ([Bits::EMPTY; 2], Outcome::Settled);
        trace.grounds.clear();
        if assumption.is_on() {
            self.ancestries[id][0] = Ancestry { nodes: Bits::of(id.into()), lemmas: Bits::EMPTY };
            self.add_on(id, Node::ASSUMED, trace);
            let _ = self.exclude_rivals(graph, id, trace);
        } else {
            trace.known[0] = Bits::of(id.into());
            self.queue[0] = Node { order: id, ..Node::ASSUMED };
            (self.tail, self.useful_end) = (1, 1);
        }
    }

    /// The off candidates from a place in the queue on.
    #[inline(always)]
    pub fn off_since(&self, place: u16) -> impl Iterator<Item = Id> {
        (place..self.tail).map(|at| self.queue[at].order)
    }

    /// Propagates until the queue is empty. Breaks at a clash, or when all that is left to process is
    /// useless and so is everything from `horizon` on, where further rules have yet to look.
    #[inline(always)]
    pub fn run(&mut self, setting: Setting<W>, horizon: u16, trace: &mut Trace<W>) -> ControlFlow<()> {
        while self.head < self.tail {
            let is_spent = self.useful_end <= self.head.min(horizon);
            if is_spent {
                trace.outcome = Outcome::Abandoned;
            }
            if is_spent || self.process_off(setting, trace).is_break() {
                for at in self.head..self.tail {
                    trace.nodes[self.queue[at].order] = Node { order: at, ..self.queue[at] };
                }
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn process_off(&mut self, setting: Setting<W>, trace: &mut Trace<W>) -> ControlFlow<()> {
        let graph = setting.graph;
        let entry = self.queue[self.head];
        trace.nodes[entry.order] = Node { order: self.head, ..entry };
        self.head += 1;
        let Vertex { truths, bits, .. } = graph.vertices[entry.order];
        // Only in the multiple family do off candidates stay in the grid.
        let is_static = matches!(setting.family, Family::Multiple(_));
        let mut left = [0; 4];
        let mut singles = 0_u32;
        for kind in 0..4 {
            let mask = &mut self.masks[usize::from(truths[kind])];
            left[kind] = *mask & !bits[kind];
            singles |= u32::from(IS_SINGLE[usize::from(left[kind]) % IS_SINGLE.len()]) << kind;
            if !is_static {
                *mask = left[kind];
            }
        }
        let mut fresh = [0; 4];
        let mut count = 0;
        while singles != 0 {
            let kind = singles.trailing_zeros() as usize % 4;
            singles &= singles - 1;
            let id = graph.member(truths[kind], left[kind].trailing_zeros() as usize);
            if trace.known[1].contains(id.into()) {
                continue;
            }
            let (node, ancestry) = self.last_of(setting, truths[kind], id, trace);
            if !self.open.contains(id.into()) {
                trace.outcome = Outcome::Clash(Literal::new(id, true), node);
                return ControlFlow::Break(());
            }
            self.ancestries[id][0] = ancestry;
            self.add_on(id, node, trace);
            fresh[count % 4] = id;
            count += 1;
        }
        for &id in &fresh[..count] {
            self.exclude_rivals(graph, id, trace)?;
        }
        ControlFlow::Continue(())
    }

    /// The node for a truth's last candidate.
    #[inline(always)]
    fn last_of(&self, setting: Setting<W>, truth: TruthId, id: Id, trace: &Trace<W>) -> (Node, Ancestry<W>) {
        let Setting { graph, grid, .. } = setting;
        let mut ancestry = Ancestry { nodes: graph.members_of(truth) & grid.live, lemmas: Bits::EMPTY };
        for parent in grid.options(graph, truth).filter(|&other| other != id) {
            self.inherit(&mut ancestry, trace.nodes[parent]);
        }
        (Self::measure(Cause::Last(truth), &ancestry, trace), ancestry)
    }

    #[inline(always)]
    fn inherit(&self, ancestry: &mut Ancestry<W>, off: Node) {
        let inherited = match off.cause.unpack() {
            Cause::Rival(id) => &self.ancestries[id][0],
            Cause::Ground(index) => &self.ancestries[index][1],
            _ => return,
        };
        ancestry.nodes |= inherited.nodes;
        ancestry.lemmas |= inherited.lemmas;
    }

    #[inline(always)]
    fn measure(cause: Cause, ancestry: &Ancestry<W>, trace: &Trace<W>) -> Node {
        let mut nested = 0;
        if !ancestry.lemmas.is_empty() {
            nested = ancestry.lemmas.iter().map(|index| trace.grounds[index].length).sum();
        }
        let size = ancestry.nodes.len() as u16;
        let nested = u16::try_from(nested).unwrap_or(u16::MAX);
        Node { order: 0, cause: cause.pack(), size, nested }
    }

    #[inline(always)]
    fn add_on(&mut self, id: Id, node: Node, trace: &mut Trace<W>) {
        trace.nodes[id] = Node { order: self.on_count, ..node };
        trace.known[1] |= Bits::of(id.into());
        self.open -= Bits::of(id.into());
        self.on_count += 1;
    }

    #[inline(always)]
    fn exclude_rivals(&mut self, graph: &Graph<W>, id: Id, trace: &mut Trace<W>) -> ControlFlow<()> {
        let on = trace.nodes[id];
        let child = Node { cause: Cause::Rival(id).pack(), size: on.size + 1, ..on };
        let mut rivals = graph.rivals[id].all();
        let mut excluded = graph.weak[id];
        let clashes = !(excluded & trace.known[1]).is_empty();
        if clashes {
            let at = rivals.iter().take_while(|&&rival| !trace.known[1].contains(rival.into())).count();
            trace.outcome = Outcome::Clash(Literal::new(rivals[at], false), child);
            rivals = &rivals[..at];
            excluded = rivals.iter().map(|&rival| usize::from(rival)).collect();
        }
        let mut tail = self.tail;
        for &rival in rivals {
            self.queue[tail] = Node { order: rival, ..child };
            tail += u16::from(self.open.contains(rival.into()));
        }
        for truth in graph.vertices[id].truths {
            self.masks[usize::from(truth)] |= MET;
        }
        self.queued(tail, excluded & self.open, child, trace);
        if clashes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Turns open candidates off by a pattern or inner chain.
    #[inline(always)]
    pub fn add_ground(&mut self, ground: Ground<W>, removals: Bits<W>, trace: &mut Trace<W>) {
        let index = trace.grounds.len();
        let lemmas = if ground.length > 0 { Bits::of(index) } else { Bits::EMPTY };
        let mut ancestry = Ancestry { nodes: ground.parents, lemmas };
        ground.parents.iter().for_each(|parent| self.inherit(&mut ancestry, trace.nodes[parent as Id]));
        trace.grounds.push(ground);
        self.ancestries[index as u16][1] = ancestry;
        let mut node = Self::measure(Cause::Ground(index as u16), &ancestry, trace);
        node.size += 1;
        let mut tail = self.tail;
        for id in removals.iter() {
            self.queue[tail] = Node { order: id as Id, ..node };
            tail += 1;
        }
        self.queued(tail, removals, node, trace);
    }

    #[inline(always)]
    fn queued(&mut self, tail: u16, off: Bits<W>, node: Node, trace: &mut Trace<W>) {
        if (node.length() < self.limit) & (tail > self.tail) {
            self.useful_end = tail;
        }
        self.tail = tail;
        self.open -= off;
        trace.known[0] |= off;
    }
}
