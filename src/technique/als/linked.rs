//! ALS-XZ, ALS-XY-wing and death blossom.
//!
//! A candidate that sees all of its digit's places in a set would lock the set, which would then take
//! each of its other digits from the hub. The candidate is false if the hub cannot bear the loss.

use super::{SetSearch, Visit};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::chain::Within;
use crate::step::sets::Wing;
use crate::sudoku::{
    Area, Board, Candidate, Candidates, Cell, CellBits, Digit, DigitSet, Geometry, MAX_SIZE,
};
use crate::technique::chain::graph::{Graph, Id};
use crate::technique::{Flow, GO_ON, Query, Scannable};

pub(super) struct Linked<G: Geometry> {
    technique: Technique,
    graph: Graph<G>,
    /// In the order of the graph's bundles, so the smallest first.
    sets: Vec<Set<G>>,
    /// For each node, the candidates that would make it true by locking a set.
    raisers: Vec<Candidates<G::Cells>>,
    /// For each node, the candidates that would make it false by locking a set that sees it.
    robbers: Vec<Candidates<G::Cells>>,
}

struct Set<G: Geometry> {
    cells: G::Cells,
    /// The candidates that see all of their digit's places in it.
    lockers: Candidates<G::Cells>,
}

impl<G: Scannable> SetSearch<G> for Linked<G> {
    fn run(&mut self, &Query { board, .. }: &Query<G>, visit: &mut Visit<G::Cells>) -> Flow {
        if self.technique == Technique::DeathBlossom {
            self.survey(board, board.empty());
            return board.empty().try_for_each(|stem| self.blossoms(board, stem, visit));
        }
        self.survey(board, G::Cells::EMPTY);
        let around = if self.technique == Technique::AlsXz { Self::pairs } else { Self::wings };
        let mut hubs = self.sets.iter().zip(&self.graph.bundles);
        hubs.try_for_each(|(hub, bundle)| around(self, hub, self.graph.members(bundle), visit))
    }
}

impl<G: Scannable> Linked<G> {
    pub fn new(technique: Technique) -> Self {
        let graph = Graph::new(technique);
        Self { technique, graph, sets: Vec::new(), raisers: Vec::new(), robbers: Vec::new() }
    }

    fn survey(&mut self, board: &Board<G>, stems: G::Cells) {
        let Self { graph, sets, raisers, robbers, .. } = self;
        graph.build(board, stems);
        sets.clear();
        for table in [&mut *raisers, &mut *robbers] {
            table.clear();
            table.resize(graph.nodes.len(), Candidates::EMPTY);
        }
        for bundle in &graph.bundles {
            let Within::Cells { cells } = bundle.within else { unreachable!("these graphs hold only sets") };
            let mut lockers = Candidates::EMPTY;
            graph.members(bundle).iter().for_each(|&id| lockers[graph[id].digit] = graph[id].seers);
            graph.members(bundle).iter().for_each(|&id| raisers[id as usize] |= lockers);
            sets.push(Set { cells, lockers });
        }
        raisers
            .iter_mut()
            .zip(&graph.nodes)
            .for_each(|(raisers, node)| raisers[node.digit] = G::Cells::EMPTY);
        for link in &graph.weak {
            let [a, b] = link.map(|id| id as usize);
            robbers[a] |= raisers[b];
            robbers[b] |= raisers[a];
        }
    }

    fn links_to(&self, id: Id, set: &Set<G>) -> bool {
        self.graph[id].cells.within(set.lockers[self.graph[id].digit])
    }

    /// The sets through which a candidate would make a node false, smallest first.
    fn wings_for(&self, id: Id, victim: Candidate) -> impl Iterator<Item = &Set<G>> {
        self.sets.iter().filter(move |set| set.lockers.has(victim) && self.links_to(id, set))
    }

    fn pairs(&self, hub: &Set<G>, nodes: &[Id], visit: &mut Visit<G::Cells>) -> Flow {
        // The hub must lose two digits, to the candidate itself or to a wing.
        let mut once = hub.lockers;
        let mut twice = Candidates::EMPTY;
        for &id in nodes {
            twice |= once & self.robbers[id as usize];
            once |= self.robbers[id as usize];
        }
        if twice.is_empty() {
            return GO_ON;
        }
        for wing in &self.sets {
            let linked = nodes.iter().filter(|&&id| self.links_to(id, wing));
            let links: DigitSet = linked.map(|&id| self.graph[id].digit).collect();
            if links.is_empty() {
                continue;
            }
            let common = hub.lockers & wing.lockers;
            let linking = Candidates::from_fn(|digit| {
                if links.has(digit) { hub.lockers[digit] | wing.lockers[digit] } else { G::Cells::EMPTY }
            });
            let removals = if links.has_several() {
                common | ((hub.lockers | wing.lockers) - linking)
            } else {
                common - linking
            };
            visit(hub.cells, &[Wing { cells: wing.cells.widened(), links }], removals)?;
        }
        GO_ON
    }

    fn wings(&self, hub: &Set<G>, nodes: &[Id], visit: &mut Visit<G::Cells>) -> Flow {
        for (x, y) in nodes.iter().enumerate().flat_map(|(i, &y)| nodes[..i].iter().map(move |&x| (x, y))) {
            let mut victims = self.robbers[x as usize] & self.robbers[y as usize];
            while let Some(victim) = victims.iter().next() {
                victims[victim.digit] -= G::Cells::of(victim.cell);
                let mut pairs =
                    self.wings_for(x, victim).flat_map(|a| self.wings_for(y, victim).map(move |b| [a, b]));
                if let Some([a, b]) = pairs.find(|[a, b]| a.cells != b.cells) {
                    let digits = [x, y].map(|id| self.graph[id].digit);
                    victims = victims - conclude(hub.cells, digits.into_iter().zip([a, b]), visit)?;
                }
            }
        }
        GO_ON
    }

    fn blossoms(&self, board: &Board<G>, stem: Cell, visit: &mut Visit<G::Cells>) -> Flow {
        let nodes = || board.digits(stem).filter_map(|digit| self.graph.find(digit, G::Cells::of(stem)));
        if !board.digits(stem).has_several() {
            return GO_ON;
        }
        let mut victims = nodes().fold(*board.candidates(), |all, id| all & self.robbers[id as usize]);
        while let Some(victim) = victims.iter().next() {
            let petal = |id| self.wings_for(id, victim).next().expect("a robber locks some set");
            let petals = nodes().map(|id| (self.graph[id].digit, petal(id)));
            victims = victims - conclude(G::Cells::of(stem), petals, visit)?;
        }
        GO_ON
    }
}

/// Visits a hub that is sure to lock one of its wings, and returns what that removes.
fn conclude<'a, G: Geometry>(
    hub: G::Cells,
    linked: impl Iterator<Item = (Digit, &'a Set<G>)>,
    visit: &mut Visit<G::Cells>,
) -> std::ops::ControlFlow<(), Candidates<G::Cells>> {
    let mut wings = [Wing { cells: Area::EMPTY, links: DigitSet::EMPTY }; MAX_SIZE];
    let mut count = 0;
    let mut removals = Candidates::EMPTY;
    for (digit, set) in linked {
        wings[count] = Wing { cells: set.cells.widened(), links: DigitSet::of(digit) };
        removals = if count == 0 { set.lockers } else { removals & set.lockers };
        count += 1;
        removals[digit] = G::Cells::EMPTY;
    }
    visit(hub, &wings[..count], removals).map_continue(|()| removals)
}
