//! Inner chains: what a family finds on a working grid, in the form that outer propagation needs.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::cycle;
use super::engine::Engine;
use super::family::Family;
use super::finding::{Finding, Goal, Reasoning};
use super::graph::Graph;
use super::grid::Grid;
use super::propagate::{MET, Propagator, Setting};
use super::trace::{Cause, Ground, Source, Trace};
use super::tracer::InnerChains;
use crate::cpu::fastest;
use crate::grid::Bits;
use crate::sudoku::HouseSet;

/// The memo is emptied when it holds this many bytes.
const MEMO_BYTES: usize = 40 << 20;

#[derive(Clone, Copy)]
struct Lemma<const W: usize> {
    /// What it removes that no better-ranked one does.
    removals: Bits<W>,
    /// The candidates of the truths that it counts, gone or not.
    support: Bits<W>,
    /// Equal for chains with the same nodes in the same order.
    identity: u64,
    length: u32,
    place: u16,
}

/// A quick multiplicative hash, for keys that no user chooses.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

type Key<const W: usize> = (Bits<W>, Family, HouseSet);

/// A search's place among the lemmas, and whether it skipped a split that would have led to more.
#[derive(Clone)]
struct Searched {
    range: Range<u32>,
    has_skipped: bool,
}

/// Runs inner searches, and remembers them for as long as the candidates keep their numbers: the same
/// working grids come up under other assumptions, at the next level and at the next step.
struct Lemmas<const W: usize> {
    engine: Engine<W>,
    memo: HashMap<Key<W>, Searched, BuildHasherDefault<QuickHasher>>,
    lemmas: Vec<Lemma<W>>,
}

/// An engine whose chains may nest.
pub(super) fn nesting_engine<const W: usize>() -> Engine<W> {
    Engine::new(|| {
        let engine = nesting_engine();
        let memo = HashMap::default();
        Box::new(Lemmas { engine, memo, lemmas: Vec::new() })
    })
}

impl<const W: usize> InnerChains<W> for Lemmas<W> {
    fn apply(
        &mut self,
        family: Family,
        setting: Setting<W>,
        propagator: &mut Propagator<W>,
        trace: &mut Trace<W>,
    ) -> bool {
        fastest(
            #[inline(always)]
            || self.queue_removals(family, setting, propagator, trace),
        )
    }

    fn is_barren(&mut self, family: Family, setting: Setting<W>, live: Bits<W>) -> bool {
        let searched = match self.memo.get(&(live, family, HouseSet::EMPTY)) {
            Some(searched) => searched.clone(),
            None => self.search(setting.graph, &Grid::new(setting.graph, live, HouseSet::EMPTY), family),
        };
        searched.range.is_empty() && !searched.has_skipped
    }

    fn forget(&mut self) {
        self.memo.clear();
        self.lemmas.clear();
        self.engine.forget();
    }
}

impl<const W: usize> Lemmas<W> {
    #[inline(always)]
    fn queue_removals(
        &mut self,
        family: Family,
        setting: Setting<W>,
        propagator: &mut Propagator<W>,
        trace: &mut Trace<W>,
    ) -> bool {
        let live = propagator.open;
        let roomy = if family.has_patterns() { setting.grid.roomy } else { HouseSet::EMPTY };
        let Searched { range, has_skipped } = match self.memo.get(&(live, family, roomy)) {
            Some(searched) => searched.clone(),
            None => {
                let masks = propagator.masks.map(|mask| if mask & MET == 0 { mask } else { 0 });
                self.search(setting.graph, &Grid::of_masks(live, masks, roomy), family)
            }
        };
        let gone = trace.known[0];
        let mut is_complete = !has_skipped;
        for lemma in &self.lemmas[range.start as usize..range.end as usize] {
            let Lemma { removals, support, identity, length, place } = *lemma;
            let parents = support & gone;
            let source = Source::Lemma { family, live, place, identity };
            if parents.is_empty() {
                is_complete = false;
            } else {
                propagator.add_ground(Ground { parents, length, source }, removals, trace);
            }
        }
        is_complete
    }

    #[inline(never)]
    fn search(&mut self, graph: &Graph<W>, grid: &Grid<W>, family: Family) -> Searched {
        if self.lemmas.len() * size_of::<Lemma<W>>() + self.memo.len() * 3 * size_of::<Key<W>>() > MEMO_BYTES
        {
            self.forget();
        }
        self.engine.search(Setting { graph, grid, family }, Goal::EVERYTHING, &mut []);
        let start = self.lemmas.len() as u32;
        fastest(
            #[inline(always)]
            || self.collect(graph, grid),
        );
        let range = start..self.lemmas.len() as u32;
        let searched = Searched { range, has_skipped: self.engine.findings.has_skipped };
        self.memo.insert((grid.live, family, grid.roomy), searched.clone());
        searched
    }

    #[inline(always)]
    fn collect(&mut self, graph: &Graph<W>, grid: &Grid<W>) {
        let mut left = grid.live;
        for place in 0..self.engine.findings.list.len() {
            let finding = self.engine.findings.list[place];
            let id = finding.conclusion.id();
            let removals = left
                & match finding.reasoning {
                    Reasoning::Cycle(_) => cycle::removals(graph, self.engine.simple.path(&finding)),
                    _ if finding.conclusion.is_on() => graph.weak[id] - graph.peers[id],
                    _ => Bits::of(id.into()),
                };
            if !removals.is_empty() {
                left -= removals;
                let (support, identity) = match finding.reasoning {
                    Reasoning::Chain(_) | Reasoning::Cycle(_) => self.digest_path(graph, &finding),
                    _ => self.digest_branches(graph, grid, &finding),
                };
                let length = finding.rank.length();
                let place = place as u16;
                self.lemmas.push(Lemma { removals, support, identity, length, place });
            }
        }
    }

    #[inline(always)]
    fn digest_path(&self, graph: &Graph<W>, finding: &Finding) -> (Bits<W>, u64) {
        let path = self.engine.simple.path(finding);
        let mut support = Bits::EMPTY;
        let mut nodes = QuickHasher::default();
        for link in path {
            support |= graph.members_of(link.truth);
            nodes.write_u64(u64::from(link.from) << 16 | u64::from(link.to));
        }
        if matches!(finding.reasoning, Reasoning::Cycle(_)) {
            for (link, next) in path.iter().zip(path.iter().cycle().skip(1)) {
                support |= graph.members_of(graph.shared_truth(link.to, next.from));
            }
        } else {
            nodes.write_u64(finding.conclusion.index() as u64);
        }
        (support, nodes.finish())
    }

    #[inline(always)]
    fn digest_branches(&self, graph: &Graph<W>, grid: &Grid<W>, finding: &Finding) -> (Bits<W>, u64) {
        let mut support = if let Reasoning::Split(truth) = finding.reasoning {
            graph.members_of(truth)
        } else {
            Bits::EMPTY
        };
        let mut nodes = QuickHasher::default();
        for &(assumption, last) in
            self.engine.tracer.branches(graph, grid, finding.reasoning, finding.conclusion).as_slice()
        {
            let trace = self.engine.tracer.trace(assumption);
            trace.each_ancestor(
                graph,
                grid,
                last,
                #[inline(always)]
                |literal, cause| {
                    nodes.write_u64(literal.index() as u64);
                    if let Cause::Last(truth) = cause {
                        support |= graph.members_of(truth);
                    }
                },
            );
        }
        (support, nodes.finish())
    }
}
