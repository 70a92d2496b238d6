//! The strong links of a grid, and what each leads to, for all of them at once.

use super::edges::Edges;
use super::graph::{ByCandidate, Graph, Id};
use super::grid::Grid;
use super::truths::{CELL_TRUTHS, TruthId, house_truths, is_pair};
use crate::grid::Bits;
use crate::sudoku::DigitSet;

/// Which implications a search for simple chains follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    /// Those within houses.
    X,
    /// All weak ones, and the strong ones within cells.
    Y,
    Mixed,
}

/// If `from` is off, `to` is on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub from: Id,
    pub to: Id,
    pub truth: TruthId,
}

impl Link {
    /// Whether one of its successors may follow it, which one that turns back may not.
    #[inline]
    pub fn admits(self, next: Self) -> bool {
        (next.from != self.from) & (next.to != self.to)
    }
}

pub(super) type LinkId = u16;

/// The links that leave a candidate: by cell, box, row, column.
#[derive(Clone, Copy)]
struct Exits([LinkId; 4]);

/// Room for the links that follow one candidate, and for the overhang of the last copy.
type Successors = [LinkId; 128];

pub(super) struct Links<const W: usize> {
    pass: Pass,
    /// A link's reverse differs in the lowest bit of its index.
    pub links: Vec<Link>,
    exits: ByCandidate<Exits, W>,
    exit_counts: ByCandidate<u8, W>,
    edges: Edges,
    /// For each depth and link, what is off after a chain that starts with that link and has no more
    /// links than the depth. The link's own start is in it only by way of a loop.
    reach: Vec<Bits<W>>,
    pub depth: usize,
    /// The candidates among which the links were found, and whether more depth reaches nothing new.
    live: Option<Bits<W>>,
    is_closed: bool,
    /// What follows from each candidate on.
    closure: ByCandidate<Bits<W>, W>,
}

impl<const W: usize> Links<W> {
    pub fn new() -> Self {
        Self {
            pass: Pass::Mixed,
            links: Vec::new(),
            exits: ByCandidate::new(Exits([0; 4])),
            exit_counts: ByCandidate::new(0),
            edges: Edges::default(),
            reach: Vec::new(),
            depth: 0,
            live: None,
            is_closed: false,
            closure: ByCandidate::new(Bits::EMPTY),
        }
    }

    /// Drops what is remembered by candidate number.
    pub fn forget(&mut self) {
        self.live = None;
    }

    /// Finds the links, and their reach at depth 1. The X pass takes only those of some digits.
    #[inline(always)]
    pub fn start(&mut self, graph: &Graph<W>, grid: &Grid<W>, pass: Pass, digits: DigitSet) {
        self.pass = pass;
        self.depth = 1;
        self.live = Some(grid.live);
        self.is_closed = false;
        self.find_links(graph, grid, digits);
        self.edges.find(graph, &self.links, pass != Pass::X);
        self.make_room();
        for (link, reach) in self.links.iter().zip(&mut self.reach) {
            *reach = if pass == Pass::X { graph.peers[link.to] } else { graph.weak[link.to] } & grid.live;
            *reach -= Bits::of(link.from.into());
        }
    }

    #[inline(always)]
    fn find_links(&mut self, graph: &Graph<W>, grid: &Grid<W>, digits: DigitSet) {
        let pairs = grid.pairs
            & match self.pass {
                Pass::X => house_truths(digits),
                Pass::Y => CELL_TRUTHS,
                Pass::Mixed => grid.pairs,
            };
        self.links.resize(2 * pairs.len(), Link::default());
        let mut count = 0;
        for truth in pairs.iter().map(|truth| truth as TruthId) {
            let ([one, other, _], _) = graph.three_members(truth, grid.mask(truth));
            // Truths from 162 on are rows' and columns'. If a line's two places share a box that has
            // no third, the box has given this link already, and the scale meets the box's first.
            let block = graph.vertices[one].truths[1];
            let is_repeat =
                (truth >= 162) & (block == graph.vertices[other].truths[1]) & is_pair(grid.mask(block));
            self.links[count] = Link { from: one, to: other, truth };
            self.links[count + 1] = Link { from: other, to: one, truth };
            count += 2 * usize::from(!is_repeat);
        }
        self.links.truncate(count);
        self.exit_counts = ByCandidate::new(0);
        for (index, &Link { from, .. }) in self.links.iter().enumerate() {
            // A candidate has at most one exit for each of its four truths; `% 4` spares the bounds check.
            self.exits[from].0[usize::from(self.exit_counts[from] % 4)] = index as LinkId;
            self.exit_counts[from] += 1;
        }
    }

    /// The links that fire when a candidate is on, in the scale's order.
    #[inline(always)]
    pub fn successors<'a>(&self, graph: &Graph<W>, on: Id, buffer: &'a mut Successors) -> &'a [LinkId] {
        let mut count = 0;
        for &rival in self.rivals(graph, on) {
            buffer[count % 128..][..4].copy_from_slice(&self.exits[rival].0);
            count += usize::from(self.exit_counts[rival]);
        }
        &buffer[..count]
    }

    #[inline(always)]
    pub fn rivals<'a>(&self, graph: &'a Graph<W>, on: Id) -> &'a [Id] {
        if self.pass == Pass::X { graph.rivals[on].in_houses() } else { graph.rivals[on].all() }
    }

    #[inline(always)]
    pub fn exits(&self, off: Id) -> &[LinkId] {
        &self.exits[off].0[..self.exit_counts[off].into()]
    }

    /// The other ends of a candidate's links.
    #[inline(always)]
    pub fn partners(&self, id: Id) -> Bits<W> {
        self.exits(id).iter().fold(Bits::EMPTY, |all, &exit| all | Bits::of(self.link(exit).to.into()))
    }

    #[inline(always)]
    pub fn link(&self, link: LinkId) -> Link {
        self.links[usize::from(link)]
    }

    #[inline(always)]
    pub fn reach(&self, depth: usize) -> &[Bits<W>] {
        &self.reach[(depth - 1) * self.links.len()..][..self.links.len()]
    }

    fn make_room(&mut self) {
        if self.reach.len() < self.depth * self.links.len() {
            self.reach.resize(self.depth * self.links.len(), Bits::EMPTY);
        }
    }

    /// Allows one more link, and says whether anything new is reached.
    #[inline(always)]
    pub fn deepen(&mut self) -> bool {
        let count = self.links.len();
        self.depth += 1;
        self.make_room();
        let (before, now) = self.reach[(self.depth - 2) * count..][..2 * count].split_at_mut(count);
        now.copy_from_slice(before);
        for (link, next) in self.edges.iter() {
            now[link] |= before[next];
        }
        self.is_closed = now == before;
        !self.is_closed
    }

    /// For each live candidate, all that it turns off by chains of any kind and length. This costs
    /// little after a search for simple chains that found none.
    #[inline(always)]
    pub fn closure(&mut self, graph: &Graph<W>, grid: &Grid<W>) -> &ByCandidate<Bits<W>, W> {
        if self.pass != Pass::Mixed || self.live != Some(grid.live) {
            self.start(graph, grid, Pass::Mixed, DigitSet::ALL);
        }
        while !self.is_closed {
            self.deepen();
        }
        self.closure.clone_from(&graph.weak);
        for (link, &reach) in self.links.iter().zip(&self.reach[(self.depth - 1) * self.links.len()..]) {
            for &rival in graph.rivals[link.from].all() {
                self.closure[rival] |= reach;
            }
        }
        &self.closure
    }

    /// Appends the chain that a breadth-first search finds first, among those of the present depth
    /// from one of `first` to one of `goal`. None may be shorter.
    #[inline(always)]
    pub fn descend(&self, graph: &Graph<W>, first: &[LinkId], goal: Bits<W>, path: &mut Vec<Link>) {
        let leads = |depth, link: &LinkId| !(self.reach(depth)[usize::from(*link)] & goal).is_empty();
        let mut next = first.iter().copied().find(|link| leads(self.depth, link));
        let mut buffer = [0; 128];
        for depth in (0..self.depth).rev() {
            let link = self.link(next.expect("a link that reaches the goal has a successor that does"));
            path.push(link);
            if depth > 0 {
                let successors = self.successors(graph, link.to, &mut buffer).iter().copied();
                next =
                    successors.filter(|&next| link.admits(self.link(next))).find(|next| leads(depth, next));
            }
        }
    }
}
