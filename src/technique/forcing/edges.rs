//! Each strong link with each that may follow it, in no order.

use super::graph::{ByCandidate, Graph};
use super::links::Link;
use super::truths::TRUTHS;

/// A link, with some of a block of 64 links. The edge leads to the first of those.
#[derive(Clone, Copy, Default)]
struct Edge {
    followers: u64,
    link: u32,
    /// The index of the block's first link.
    block: u32,
}

#[derive(Default)]
pub(super) struct Edges {
    edges: Vec<Edge>,
    count: usize,
}

impl Edges {
    /// A link's reverse differs in the lowest bit of its index. No loop here has a length that differs
    /// from one link to the next, since mispredicting those would take most of the time.
    #[inline(always)]
    pub fn find<const W: usize>(&mut self, graph: &Graph<W>, links: &[Link], through_cells: bool) {
        let mut end = 0;
        let mut total = 0;
        self.make_room(links.len() * links.len().div_ceil(64));
        for (block, some) in (0..).step_by(64).zip(links.chunks(64)) {
            // Those of the block that leave each candidate, and any candidate of each truth.
            let mut leaving = ByCandidate::<u64, W>::new(0);
            let mut leaving_truth = [0; TRUTHS];
            for (bit, link) in some.iter().enumerate() {
                leaving[link.from] |= 1 << bit;
                for truth in graph.vertices[link.from].truths {
                    leaving_truth[usize::from(truth)] |= 1 << bit;
                }
            }
            for (link, &Link { from, to, .. }) in (0..).zip(links) {
                let of_kind = |kind: usize| leaving_truth[usize::from(graph.vertices[to].truths[kind])];
                let near = of_kind(1) | of_kind(2) | of_kind(3) | if through_cells { of_kind(0) } else { 0 };
                let followers = near & !(leaving[to] | leaving[from] | reversed(leaving[to]));
                self.edges[end] = Edge { followers, link, block };
                end += usize::from(followers != 0);
                total += followers.count_ones() as usize;
            }
        }
        self.make_room(total);
        self.count = total;
        // Each edge hands its further followers on to a new one.
        let edges = &mut self.edges[..=total];
        for at in 0..total {
            let edge = edges[at];
            let followers = edge.followers & (edge.followers - 1);
            edges[end] = Edge { followers, ..edge };
            end += usize::from(followers != 0);
        }
    }

    /// An edge is written before it is known to be wanted, so there is room for one more.
    fn make_room(&mut self, count: usize) {
        if self.edges.len() <= count {
            self.edges.resize(count + 1, Edge::default());
        }
    }

    /// The indices of each link and its follower.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        let follower = |edge: &Edge| edge.block as usize + edge.followers.trailing_zeros() as usize;
        self.edges[..self.count].iter().map(move |edge| (edge.link as usize, follower(edge)))
    }
}

#[inline(always)]
fn reversed(links: u64) -> u64 {
    const EVEN: u64 = u64::MAX / 3;
    (links & EVEN) << 1 | (links >> 1) & EVEN
}
