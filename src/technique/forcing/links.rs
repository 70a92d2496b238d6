//! The strong links of a grid, and what each leads to, for all of them at once.

use super::graph::{Each, Graph, Id};
use super::grid::Grid;
use super::truths::{TruthId, TruthSet, is_pair};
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

const CELL_TRUTHS: TruthSet = Bits([u64::MAX, (1 << 17) - 1, 0, 0, 0, 0]);

/// By digit.
static HOUSE_TRUTHS: [TruthSet; 9] = {
    let mut table = [Bits::EMPTY; 9];
    let mut truth = 81;
    while truth < 324 {
        table[truth % 9].0[truth / 64] |= 1 << (truth % 64);
        truth += 1;
    }
    table
};

/// If `from` is off, `to` is on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub from: Id,
    pub to: Id,
    pub truth: TruthId,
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
    exits: Each<Exits, W>,
    exit_counts: Each<u8, W>,
    /// Each link with each that may follow it without turning back, in the scale's order.
    edges: Vec<[LinkId; 2]>,
    edge_starts: Vec<u32>,
    /// For each depth and link, what is off after a chain that starts with that link and has no more
    /// links than the depth. The link's own start is in it only by way of a loop.
    reach: Vec<Bits<W>>,
    pub depth: usize,
    /// The candidates among which the links were found, and whether more depth reaches nothing new.
    live: Option<Bits<W>>,
    is_closed: bool,
    /// What follows from each candidate off, and from each on.
    closures: [Each<Bits<W>, W>; 2],
}

impl<const W: usize> Links<W> {
    pub fn new() -> Self {
        Self {
            pass: Pass::Mixed,
            links: Vec::new(),
            exits: Each::new(Exits([0; 4])),
            exit_counts: Each::new(0),
            edges: Vec::new(),
            edge_starts: Vec::new(),
            reach: Vec::new(),
            depth: 0,
            live: None,
            is_closed: false,
            closures: [(); 2].map(|()| Each::new(Bits::EMPTY)),
        }
    }

    /// Drops what is remembered by candidate number.
    pub fn forget(&mut self) {
        self.live = None;
    }

    /// Finds the links, and their reach at depth 1. The X pass takes only those of some digits.
    #[inline(always)]
    pub fn start(&mut self, graph: &Graph<W>, grid: &Grid<W>, pass: Pass, digits: DigitSet) {
        (self.pass, self.depth, self.live, self.is_closed) = (pass, 1, Some(grid.live), false);
        self.find_links(graph, grid, digits);
        self.find_edges(graph);
        self.make_room();
        for (link, reach) in self.links.iter().zip(&mut self.reach) {
            *reach = if pass == Pass::X { graph.peers[link.to] } else { graph.weak[link.to] } & grid.live;
            *reach -= Bits::of(link.from.into());
        }
    }

    #[inline(always)]
    fn find_links(&mut self, graph: &Graph<W>, grid: &Grid<W>, digits: DigitSet) {
        let houses = digits.fold(Bits::EMPTY, |all, digit| all | HOUSE_TRUTHS[digit.index()]);
        let pairs = grid.pairs
            & match self.pass {
                Pass::X => houses,
                Pass::Y => CELL_TRUTHS,
                Pass::Mixed => grid.pairs,
            };
        self.links.clear();
        self.exit_counts = Each::new(0);
        for truth in pairs.iter().map(|truth| truth as TruthId) {
            let mask = grid.mask(truth);
            let (first, last) = (mask.trailing_zeros() as usize, mask.ilog2() as usize);
            let (one, other) = (graph.member(truth, first), graph.member(truth, last));
            // Truths from 162 on are rows' and columns'. If a line's two places share a box that has
            // no third, the box has given this link already, and the scale meets the box's first.
            let square = graph.vertices[one].truths[1];
            if (truth >= 162) & (square == graph.vertices[other].truths[1]) & is_pair(grid.mask(square)) {
                continue;
            }
            // A candidate has at most one exit for each of its four truths; `% 4` spares the bounds check.
            for (from, to) in [(one, other), (other, one)] {
                self.exits[from].0[usize::from(self.exit_counts[from] % 4)] = self.links.len() as LinkId;
                self.exit_counts[from] += 1;
                self.links.push(Link { from, to, truth });
            }
        }
    }

    #[inline(always)]
    fn find_edges(&mut self, graph: &Graph<W>) {
        let mut buffer = [0; 128];
        let mut count = 0;
        self.edge_starts.clear();
        self.edge_starts.push(0);
        for (index, link) in self.links.iter().enumerate() {
            let successors = self.successors(graph, link.to, &mut buffer);
            if self.edges.len() < count + successors.len() {
                self.edges.resize(2 * count + 128, [0; 2]);
            }
            for &next in successors {
                let Link { from, to, .. } = self.links[usize::from(next)];
                // Written in any case, and kept unless it turns back: a branch would mispredict.
                self.edges[count] = [index as LinkId, next];
                count += usize::from((from != link.from) & (to != link.to));
            }
            self.edge_starts.push(count as u32);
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

    #[inline(always)]
    pub fn after(&self, link: LinkId) -> impl Iterator<Item = LinkId> {
        let [start, end] = [0, 1].map(|side| self.edge_starts[usize::from(link) + side] as usize);
        self.edges[start..end].iter().map(|edge| edge[1])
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
        for &[link, next] in &self.edges[..self.edge_starts[count] as usize] {
            now[usize::from(link)] |= before[usize::from(next)];
        }
        self.is_closed = now == before;
        !self.is_closed
    }

    /// For each live candidate, all that it turns off by chains of any kind and length. This costs
    /// little after a search for simple chains that found none.
    #[inline(always)]
    pub fn closure(&mut self, graph: &Graph<W>, grid: &Grid<W>) -> &Each<Bits<W>, W> {
        if self.pass != Pass::Mixed || self.live != Some(grid.live) {
            self.start(graph, grid, Pass::Mixed, DigitSet::ALL);
        }
        while !self.is_closed {
            self.deepen();
        }
        let [from_off, from_on] = &mut self.closures;
        *from_off = Each::new(Bits::EMPTY);
        for (link, &reach) in self.links.iter().zip(&self.reach[(self.depth - 1) * self.links.len()..]) {
            from_off[link.from] |= reach;
        }
        for id in grid.live.iter().map(|id| id as Id) {
            let mut off = graph.weak[id];
            for &rival in graph.rivals[id].all() {
                off |= from_off[rival];
            }
            from_on[id] = off;
        }
        from_on
    }

    /// Appends the chain that a breadth-first search finds first, among those of the present depth
    /// from one of `first` to one of `goal`. None may be shorter.
    #[inline(always)]
    pub fn descend(&self, first: &[LinkId], goal: Bits<W>, path: &mut Vec<Link>) {
        let leads = |depth, link: &LinkId| !(self.reach(depth)[usize::from(*link)] & goal).is_empty();
        let mut next = first.iter().copied().find(|link| leads(self.depth, link));
        for depth in (0..self.depth).rev() {
            let link = next.expect("a link that reaches the goal has a successor that does");
            path.push(self.link(link));
            next = if depth > 0 { self.after(link).find(|link| leads(depth, link)) } else { None };
        }
    }
}
