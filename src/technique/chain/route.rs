//! The way between a chain's two ends, read from a search that began at the far one.

use super::engine::Ends;
use super::graph::{Graph, Id};
use super::spread::Spread;
use crate::search::shortest_path;
use crate::step::chain::{Chain, StrongLink};
use crate::sudoku::{Board, Candidates, CellBits, Geometry};
use crate::technique::Scannable;

/// A node, and how many links it is from the far end.
type Stop = (Id, usize);

pub(super) struct Route<'a, G: Geometry> {
    pub board: &'a Board<G>,
    pub graph: &'a Graph<G>,
    pub spread: &'a Spread,
    /// The lane of the spread that began at the far end.
    pub lane: usize,
    pub ends: Ends,
}

impl<G: Scannable> Route<'_, G> {
    fn start(&self) -> Stop {
        (self.ends.nodes[0], 2 * usize::from(self.ends.links) - 1)
    }

    /// Visits the stops that are one link nearer to the far end, through the simplest links first.
    fn each_onward(&self, (id, left): Stop, mut visit: impl FnMut(Stop)) {
        let Some(left) = left.checked_sub(1) else { return };
        let mut offer = |next: Id| {
            if next != id && self.spread.reaches(self.lane, left, next) {
                visit((next, left));
            }
        };
        if left % 2 == 1 {
            return self.graph.each_weak_link::<false>(self.board, id, offer);
        }
        let bundles = self.graph.bundles.iter().map(|bundle| self.graph.members(bundle));
        bundles.filter(|members| members.contains(&id)).flatten().for_each(|&next| offer(next));
    }

    fn link(&self, from: Id, to: Id) -> StrongLink {
        let holds_both = |members: &[Id]| members.contains(&from) && members.contains(&to);
        let bundle = self.graph.bundles.iter().find(|bundle| holds_both(self.graph.members(bundle)));
        let within = bundle.expect("the spread crossed this link").within.widened();
        StrongLink { from: self.graph[from].node(), to: self.graph[to].node(), within }
    }

    pub fn is_loop(&self) -> bool {
        self.graph.is_weak_link(self.ends.nodes)
    }

    pub fn chain(&self) -> Chain {
        let onward = |stop| {
            let mut stops = Vec::new();
            self.each_onward(stop, |next| stops.push(next));
            stops
        };
        let path = shortest_path([self.start()], onward, |(_, left)| left == 0, usize::MAX);
        let path = path.expect("the spread joined these ends");
        let links = path.as_chunks().0.iter().map(|&[(from, _), (to, _)]| self.link(from, to)).collect();
        Chain { links, closed: self.is_loop() }
    }

    /// All that a loop removes. Grading needs this without evidence, so it takes the first way on at
    /// each stop, as [`Self::chain`] does, and keeps no path.
    pub fn loop_removals(&self) -> Candidates<G::Cells> {
        let mut stops = std::iter::successors(Some(self.start()), |&stop| {
            let mut first = None;
            self.each_onward(stop, |next| _ = first.get_or_insert(next));
            first
        });
        let [mut one_way, mut other_way, mut locked] = [Candidates::EMPTY; 3];
        while let (Some((from, _)), Some((to, _))) = (stops.next(), stops.next()) {
            let link = self.link(from, to);
            one_way |= link.from.excluded(self.board.geometry());
            other_way |= link.to.excluded(self.board.geometry());
            link.locked(self.board).for_each(|node| {
                locked[node.digit] |= self.board.common_peers(G::Cells::narrowed(node.cells))
            });
        }
        ((one_way & other_way) | locked) & *self.board.candidates()
    }
}
