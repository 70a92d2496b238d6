//! Breadth-first search from many nodes at once, with a bit for each.

use super::graph::{Graph, Id};
use crate::grid::Bits;
use crate::technique::Scannable;

/// A set of starts.
pub(super) type Lanes = Bits<2>;
pub(super) const LANES: usize = 128;

/// What follows from each start being false, layer by layer. The starts are layer 0; odd layers
/// hold the nodes that have just become true, and even layers those that have just become false.
#[derive(Default)]
pub(super) struct Spread {
    width: usize,
    layers: Vec<Lanes>,
    /// Everything met so far, as false and as true.
    met: [Vec<Lanes>; 2],
}

impl Spread {
    /// Begins anew, from at most [`LANES`] starts.
    pub fn start<G: Scannable>(&mut self, graph: &Graph<G>, starts: impl Iterator<Item = Id>) {
        self.width = graph.nodes.len();
        for lanes in self.met.iter_mut().chain([&mut self.layers]) {
            lanes.clear();
            lanes.resize(self.width, Lanes::EMPTY);
        }
        starts.enumerate().for_each(|(lane, id)| self.layers[id as usize].insert(lane));
        self.met[0].copy_from_slice(&self.layers);
    }

    /// Goes one strong link further, and returns the nodes that this makes true, if any.
    pub fn advance<G: Scannable>(&mut self, graph: &Graph<G>) -> Option<&[Lanes]> {
        if self.layers.len() > self.width {
            self.add_layer(0, |on, off| cross_weak_links(graph, on, off))?;
        }
        self.add_layer(1, |off, on| cross_strong_links(graph, off, on))
    }

    #[inline]
    fn add_layer(&mut self, parity: usize, cross: impl Fn(&[Lanes], &mut [Lanes])) -> Option<&[Lanes]> {
        let end = self.layers.len();
        self.layers.resize(end + self.width, Lanes::EMPTY);
        let (last, next) = self.layers[end - self.width..].split_at_mut(self.width);
        cross(last, next);
        let mut moving = Lanes::EMPTY;
        for (fresh, met) in next.iter_mut().zip(&mut self.met[parity]) {
            *fresh -= *met;
            *met |= *fresh;
            moving |= *fresh;
        }
        (!moving.is_empty()).then_some(next)
    }

    /// Whether a start first reaches the node in this layer.
    #[inline]
    pub fn reaches(&self, lane: usize, layer: usize, id: Id) -> bool {
        self.layers[layer * self.width + id as usize].contains(lane)
    }
}

fn cross_weak_links<G: Scannable>(graph: &Graph<G>, on: &[Lanes], off: &mut [Lanes]) {
    for link in &graph.weak {
        let [a, b] = link.map(|id| id as usize);
        off[a] |= on[b];
        off[b] |= on[a];
    }
}

fn cross_strong_links<G: Scannable>(graph: &Graph<G>, off: &[Lanes], on: &mut [Lanes]) {
    for bundle in &graph.bundles {
        let members = graph.members(bundle);
        if let &[a, b] = members {
            on[a as usize] |= off[b as usize];
            on[b as usize] |= off[a as usize];
            continue;
        }
        let mut once = Lanes::EMPTY;
        let mut twice = Lanes::EMPTY;
        for &id in members {
            twice |= once & off[id as usize];
            once |= off[id as usize];
        }
        members.iter().for_each(|&id| on[id as usize] |= twice | (once - off[id as usize]));
    }
}
