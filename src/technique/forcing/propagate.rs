//! Propagation of one assumption in the scale's order: on nodes first, off nodes first in, first out.

use std::ops::ControlFlow;

use super::family::Family;
use super::finding::Literal;
use super::graph::{ByCandidate, Graph, Id, slot};
use super::grid::Grid;
use super::trace::{Cause, Ground, Node, Outcome, Trace};
use super::truths::{TRUTHS, TruthId, is_single, places};
use crate::grid::Bits;

/// Marks the mask of a truth that has an on candidate, so that it never looks like a single.
pub(super) const MET: u16 = 0x200;

/// A node and its ancestors, and the inner chains among their grounds.
#[derive(Clone, Copy)]
#[repr(align(64))]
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
    /// The off nodes in order. A node's place here is its order, so its `order` is free to hold
    /// its candidate, which keeps an entry to eight bytes. It gets its true order in the trace.
    queue: ByCandidate<Node, W>,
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
    /// By an off node's cause: the ancestry of each on node, that of each ground, and none for the
    /// assumption. An off node has its cause's ancestry, and itself.
    ancestries: Vec<ByCandidate<Ancestry<W>, W>>,
}

impl<const W: usize> Propagator<W> {
    pub fn new() -> Self {
        Self {
            masks: [0; TRUTHS],
            open: Bits::EMPTY,
            queue: ByCandidate::new(Node::ASSUMED),
            head: 0,
            tail: 0,
            on_count: 0,
            limit: 0,
            useful_end: 0,
            ancestries: vec![ByCandidate::new(Ancestry::NONE); 3],
        }
    }

    #[inline(always)]
    pub fn assume(&mut self, setting: Setting<W>, assumption: Literal, limit: u32, trace: &mut Trace<W>) {
        let Setting { graph, grid, family } = setting;
        let id = assumption.id();
        self.masks = grid.masks;
        self.open = grid.live - Bits::of(id.into());
        self.limit = limit;
        if family == Family::Nishio {
            self.open &= graph.of_digit[graph.vertices[id].bits[0].trailing_zeros() as usize];
            self.masks[..81].fill(u16::MAX);
        }
        self.head = 0;
        self.tail = 0;
        self.on_count = 0;
        self.useful_end = 0;
        trace.known = [Bits::EMPTY; 2];
        trace.outcome = Outcome::Settled;
        trace.is_exhaustive = false;
        trace.grounds.clear();
        if assumption.is_on() {
            self.ancestries[0][id] = Ancestry { nodes: Bits::of(id.into()), lemmas: Bits::EMPTY };
            self.add_on(id, Node::ASSUMED, trace);
            let _ = self.exclude_rivals(graph, id, trace);
        } else {
            trace.known[0] = Bits::of(id.into());
            self.queue[0] = Node::ASSUMED.with_order(id);
            self.tail = 1;
            self.useful_end = 1;
        }
    }

    /// The off candidates from a place in the queue on.
    #[inline(always)]
    pub fn off_since(&self, place: u16) -> impl Iterator<Item = Id> {
        (place..self.tail).map(|at| self.queue[at].order())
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
                    trace.nodes[self.queue[at].order()] = self.queue[at].with_order(at);
                }
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn process_off(&mut self, setting: Setting<W>, trace: &mut Trace<W>) -> ControlFlow<()> {
        let graph = setting.graph;
        // Only in the multiple family do off candidates stay in the grid.
        let is_static = matches!(setting.family, Family::Multiple(_));
        let end = if self.useful_end > self.head { self.useful_end } else { self.tail };
        // Most nodes leave no single, and those are passed in a tight loop.
        let mut head = self.head;
        let (off, vertex, left) = loop {
            let off = self.queue[head];
            trace.nodes[off.order()] = off.with_order(head);
            head += 1;
            let vertex = &graph.vertices[off.order()];
            let left: [u16; 4] =
                std::array::from_fn(|kind| self.masks[usize::from(vertex.truths[kind])] & !vertex.bits[kind]);
            if !is_static {
                (0..4).for_each(|kind| self.masks[usize::from(vertex.truths[kind])] = left[kind]);
            }
            if head == end || left.iter().any(|&mask| mask & mask.wrapping_sub(1) == 0) {
                break (off, vertex, left);
            }
        };
        self.head = head;
        let mut singles =
            (0..4).fold(0_u32, |singles, kind| singles | u32::from(is_single(left[kind])) << kind);
        let mut fresh = [0; 4];
        let mut count = 0;
        while singles != 0 {
            let kind = singles.trailing_zeros() as usize % 4;
            singles &= singles - 1;
            let truth = vertex.truths[kind];
            let id = graph.member(truth, left[kind].trailing_zeros() as usize);
            if trace.known[1].contains(slot::<W>(id)) {
                continue;
            }
            let others = setting.grid.mask(truth) & !(left[kind] | vertex.bits[kind]);
            let (node, ancestry) = self.last_of(setting, truth, off, others, trace);
            if !self.is_open(id) {
                trace.outcome = Outcome::Clash(Literal::new(id, true), node);
                return ControlFlow::Break(());
            }
            self.ancestries[0][id] = ancestry;
            self.add_on(id, node, trace);
            fresh[count % 4] = id;
            count += 1;
        }
        for &id in &fresh[..count] {
            self.exclude_rivals(graph, id, trace)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn is_open(&self, id: Id) -> bool {
        self.open.contains(slot::<W>(id))
    }

    /// The node for a truth's last candidate. `others` is the mask of its parents besides the trigger.
    #[inline(always)]
    fn last_of(
        &self,
        Setting { graph, grid, .. }: Setting<W>,
        truth: TruthId,
        trigger: Node,
        others: u16,
        trace: &Trace<W>,
    ) -> (Node, Ancestry<W>) {
        let mut ancestry = Ancestry { nodes: graph.members_of(truth) & grid.live, lemmas: Bits::EMPTY };
        self.inherit(&mut ancestry, trigger);
        if others == 0 {
            return (Node::new(Cause::Last(truth), trigger.size() + 1, trigger.nested()), ancestry);
        }
        for place in places(others) {
            self.inherit(&mut ancestry, trace.nodes[graph.member(truth, place)]);
        }
        (Self::measure(Cause::Last(truth), &ancestry, trace), ancestry)
    }

    #[inline(always)]
    fn inherit(&self, ancestry: &mut Ancestry<W>, off: Node) {
        let (kind, number) = off.cause_parts();
        let inherited = &self.ancestries[kind][number];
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
        Node::new(cause, size, nested)
    }

    #[inline(always)]
    fn add_on(&mut self, id: Id, node: Node, trace: &mut Trace<W>) {
        trace.nodes[id] = node.with_order(self.on_count);
        trace.known[1] |= Bits::of(id.into());
        self.open -= Bits::of(id.into());
        self.on_count += 1;
    }

    #[inline(always)]
    fn exclude_rivals(&mut self, graph: &Graph<W>, id: Id, trace: &mut Trace<W>) -> ControlFlow<()> {
        let on = trace.nodes[id];
        let child = Node::new(Cause::Rival(id), on.size() + 1, on.nested());
        let mut tail = self.tail;
        let mut excluded = graph.weak[id];
        let clashes = !(excluded & trace.known[1]).is_empty();
        if clashes {
            let rivals = graph.rivals[id].all();
            let at = rivals.iter().take_while(|&&rival| !trace.known[1].contains(rival.into())).count();
            trace.outcome = Outcome::Clash(Literal::new(rivals[at], false), child);
            excluded = rivals[..at].iter().map(|&rival| usize::from(rival)).collect();
            tail = self.queue_open(&rivals[..at], child, tail);
        } else {
            let (first, more) = graph.rivals[id].padded();
            tail = self.queue_open(first, child, tail);
            tail = self.queue_open(more, child, tail);
        }
        for truth in graph.vertices[id].truths {
            self.masks[usize::from(truth)] |= MET;
        }
        self.queued(tail, excluded & self.open, child, trace);
        if clashes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Queues those of the candidates that are open, and gives the new tail. Each is written in any
    /// case, since a branch would mispredict.
    #[inline(always)]
    fn queue_open(&mut self, ids: &[Id], node: Node, mut tail: u16) -> u16 {
        for &id in ids {
            self.queue[tail] = node.with_order(id);
            tail += u16::from(self.is_open(id));
        }
        tail
    }

    /// Turns open candidates off by a pattern or inner chain.
    #[inline(always)]
    pub fn add_ground(&mut self, ground: Ground<W>, removals: Bits<W>, trace: &mut Trace<W>) {
        let index = trace.grounds.len();
        let lemmas = if ground.length > 0 { Bits::of(index) } else { Bits::EMPTY };
        let mut ancestry = Ancestry { nodes: ground.parents, lemmas };
        ground.parents.iter().for_each(|parent| self.inherit(&mut ancestry, trace.nodes[parent as Id]));
        trace.grounds.push(ground);
        self.ancestries[1][index as u16] = ancestry;
        let parents = Self::measure(Cause::Ground(index as u16), &ancestry, trace);
        let node = Node::new(parents.cause(), parents.size() + 1, parents.nested());
        let mut tail = self.tail;
        for id in removals.iter() {
            self.queue[tail] = node.with_order(id as Id);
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
