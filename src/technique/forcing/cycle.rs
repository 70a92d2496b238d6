//! Cycles, as the scale finds them: a first-found path from a start, and one link that closes it.

use std::ops::Range;

use super::graph::{ByCandidate, Graph, Id};
use super::links::{Link, LinkId, Links};
use crate::grid::Bits;

/// A link met in a breadth-first search, with the index of the visit before it. The first is 1.
#[derive(Clone, Copy)]
struct Visit {
    link: LinkId,
    before: u16,
}

pub(super) struct Cycles<const W: usize> {
    visits: ByCandidate<Visit, W>,
    closers: Vec<Visit>,
    cycle: Vec<Link>,
    /// The links that may follow others, in the scale's order, and where each link's are once it has
    /// been followed.
    followers: Vec<LinkId>,
    spans: Vec<Option<Range<u32>>>,
}

impl<const W: usize> Cycles<W> {
    pub fn new() -> Self {
        Self {
            visits: ByCandidate::new(Visit { link: 0, before: 0 }),
            closers: Vec::new(),
            cycle: Vec::new(),
            followers: Vec::new(),
            spans: Vec::new(),
        }
    }

    /// Begins on other links.
    #[inline(always)]
    pub fn start(&mut self, links: &Links<W>) {
        self.followers.clear();
        self.spans.clear();
        self.spans.resize(links.links.len(), None);
    }

    /// Where in `followers` a link's are.
    #[inline(always)]
    fn after(&mut self, graph: &Graph<W>, links: &Links<W>, id: LinkId) -> Range<usize> {
        let span = self.spans[usize::from(id)].get_or_insert_with(|| {
            let link = links.link(id);
            let start = self.followers.len() as u32;
            let mut buffer = [0; 128];
            let successors = links.successors(graph, link.to, &mut buffer).iter();
            self.followers.extend(successors.filter(|&&next| link.admits(links.link(next))));
            start..self.followers.len() as u32
        });
        span.start as usize..span.end as usize
    }

    /// Visits the cycles from a start that have at most `depth` links, in order of discovery.
    #[inline(always)]
    pub fn each_from(
        &mut self,
        graph: &Graph<W>,
        links: &Links<W>,
        start: Id,
        depth: usize,
        mut visit: impl FnMut(&[Link]),
    ) {
        self.spread(graph, links, start, depth);
        for &Visit { link, mut before } in &self.closers {
            let last = links.link(link);
            let mut is_repeated = false;
            self.cycle.clear();
            self.cycle.push(last);
            while before != 0 {
                let link = links.link(self.visits[before].link);
                self.cycle.push(link);
                is_repeated |= link.from == last.from;
                before = self.visits[before].before;
            }
            if !is_repeated {
                self.cycle.reverse();
                visit(&self.cycle);
            }
        }
    }

    /// Searches breadth first, and notes the links that lead back to the start. A link that cannot lead
    /// back in time is not followed, which changes no path to one that can.
    #[inline(always)]
    fn spread(&mut self, graph: &Graph<W>, links: &Links<W>, start: Id, depth: usize) {
        let partners = links.partners(start);
        let mut is_new = ByCandidate::<bool, W>::new(true);
        let mut end = 1;
        is_new[start] = false;
        self.closers.clear();
        for &link in links.successors(graph, start, &mut [0; 128]) {
            self.visits[end] = Visit { link, before: 0 };
            end += u16::from(std::mem::take(&mut is_new[links.link(link).to]));
        }
        let mut layer = 1..end;
        for left in (1..depth).rev() {
            for before in layer.clone() {
                if (links.reach(left)[usize::from(self.visits[before].link)] & partners).is_empty() {
                    continue;
                }
                let followers = self.after(graph, links, self.visits[before].link);
                for &link in &self.followers[followers] {
                    let to = links.link(link).to;
                    self.visits[end] = Visit { link, before };
                    end += u16::from(std::mem::take(&mut is_new[to]));
                    if to == start {
                        self.closers.push(Visit { link, before });
                    }
                }
            }
            layer = layer.end..end;
        }
    }
}

/// The candidates that may lie on a cycle, of `depth` links at most, that removes a refuted one.
///
/// Such a cycle has a link whose start sees the removal. Going forward from that link turns off the
/// start of every link of the cycle, and going backward the end of every one, of which one sees the
/// removal too.
#[inline(always)]
pub(super) fn starts<const W: usize>(
    graph: &Graph<W>,
    links: &Links<W>,
    depth: usize,
    refuted: Bits<W>,
) -> Bits<W> {
    let reach = links.reach(depth);
    let mut starts = Bits::EMPTY;
    for (index, link) in links.links.iter().enumerate() {
        let forward = reach[index];
        let backward = reach[index ^ 1];
        let targets = forward & refuted & graph.peers[link.from];
        if targets.is_empty() | !forward.contains(link.from.into()) {
            continue;
        }
        let is_end = |&id: &usize| {
            links.exits(id as Id).iter().any(|&exit| forward.contains(links.link(exit).to.into()))
        };
        let mut seen = Bits::EMPTY;
        for target in targets.iter() {
            seen |= graph.peers[target as Id];
        }
        if (backward & seen).iter().any(|id| is_end(&id)) {
            starts |= (backward - starts).iter().filter(is_end).collect();
        }
    }
    starts
}

/// The candidates outside a cycle's cells that see both an on node and an off node of their digit.
#[inline(always)]
pub(super) fn removals<const W: usize>(graph: &Graph<W>, cycle: &[Link]) -> Bits<W> {
    let mut by_off = Bits::EMPTY;
    let mut by_on = Bits::EMPTY;
    let mut inside = Bits::EMPTY;
    let cell = |id| graph.members_of(graph.vertices[id].truths[0]);
    for link in cycle {
        (by_off, by_on) = (by_off | graph.weak[link.from], by_on | graph.weak[link.to]);
        inside |= cell(link.from) | cell(link.to);
    }
    (by_off & by_on) - inside
}
