//! Follows assumptions with all of a family's rules, and keeps their traces for one search.

use super::family::Family;
use super::finding::{Literal, Reasoning};
use super::graph::{Graph, Id};
use super::grid::Grid;
use super::pattern::Rule;
use super::propagate::{Propagator, Setting};
use super::stall::Patterns;
use super::trace::{Cause, Outcome, Source, Trace};
use crate::cpu::fastest;
use crate::grid::Bits;

/// The search for inner chains. It is a whole engine, tracer and all, so a tracer knows it only by this.
pub(super) trait InnerChains<const W: usize>: Send {
    /// Queues the removals of the family's chains on the working grid, and says whether none was
    /// left out, for holding without the assumption or for splitting a house that the scale skips.
    fn apply(
        &mut self,
        family: Family,
        setting: Setting<W>,
        propagator: &mut Propagator<W>,
        trace: &mut Trace<W>,
    ) -> bool;

    /// Whether a family without patterns has no chain among these candidates, and skips none.
    fn is_barren(&mut self, family: Family, setting: Setting<W>, live: Bits<W>) -> bool;

    /// Drops what is remembered by candidate number.
    fn forget(&mut self);
}

/// Makes the next level of nesting, when it is first needed.
pub(super) type Nest<const W: usize> = fn() -> Box<dyn InnerChains<W>>;

/// Each branch's assumption and last literal.
pub(super) struct Branches {
    ends: [(Literal, Literal); 9],
    len: usize,
}

impl Branches {
    #[inline]
    pub fn as_slice(&self) -> &[(Literal, Literal)] {
        &self.ends[..self.len]
    }
}

pub(super) struct Tracer<const W: usize> {
    propagator: Propagator<W>,
    /// By assumption, and which of them this search has followed, off and on.
    traces: Vec<Trace<W>>,
    traced: [Bits<W>; 2],
    /// The live candidates and family of this search.
    searched: Option<(Bits<W>, Family)>,
    /// The one inner family that this search adds to the one before, and the candidates that that
    /// followed as on.
    deepened: Option<(Family, Bits<W>)>,
    nest: Nest<W>,
    lemmas: Option<Box<dyn InnerChains<W>>>,
    patterns: Patterns,
    identities: Vec<u64>,
}

impl<const W: usize> Tracer<W> {
    #[inline(never)]
    pub fn new(nest: Nest<W>) -> Box<Self> {
        Box::new(Self {
            propagator: Propagator::new(),
            traces: Vec::new(),
            traced: [Bits::EMPTY; 2],
            searched: None,
            deepened: None,
            nest,
            lemmas: None,
            patterns: Patterns::new(),
            identities: Vec::new(),
        })
    }

    /// Drops what is remembered by candidate number.
    pub fn forget(&mut self) {
        self.searched = None;
        if let Some(lemmas) = &mut self.lemmas {
            lemmas.forget();
        }
    }

    /// Begins a search.
    pub fn start(&mut self, Setting { graph, grid, family }: Setting<W>) {
        if self.traces.len() < 2 * graph.len {
            self.traces.resize_with(2 * graph.len, Trace::new);
        }
        let before = self.searched.replace((grid.live, family)).filter(|&(live, _)| live == grid.live);
        let added = before.and_then(|(_, before)| family.added_to(before));
        self.deepened = added.map(|added| (added, self.traced[1]));
        self.traced = [Bits::EMPTY; 2];
    }

    /// Takes the traces that another tracer made in the same search.
    pub fn adopt(&mut self, other: &mut Self) {
        for (state, traced) in other.traced.into_iter().enumerate() {
            self.traced[state] |= traced;
            for index in traced.iter().map(|id| Literal::new(id as Id, state == 1).index()) {
                std::mem::swap(&mut self.traces[index], &mut other.traces[index]);
            }
        }
        other.searched = None;
    }

    /// The trace of an assumption that has been followed.
    #[inline]
    pub fn trace(&self, assumption: Literal) -> &Trace<W> {
        &self.traces[assumption.index()]
    }

    /// The candidates that this search has followed as on.
    #[inline]
    pub fn followed_on(&self) -> Bits<W> {
        self.traced[1]
    }

    /// Traces an assumption, once in a search. Nodes longer than `limit` are of no use.
    #[inline(always)]
    pub fn follow(&mut self, setting: Setting<W>, assumption: Literal, limit: u32) -> &Trace<W> {
        let traced = &mut self.traced[usize::from(assumption.is_on())];
        if !traced.contains(assumption.id().into()) {
            traced.insert(assumption.id().into());
            fastest(
                #[inline(always)]
                || self.propagate(setting, assumption, limit),
            );
        }
        self.trace(assumption)
    }

    /// Whether the trace from the level below holds here too, since the added chains find nothing at its end.
    #[inline(always)]
    fn still_holds(&mut self, setting: Setting<W>, assumption: Literal) -> bool {
        let Some((added, followed)) = self.deepened else { return false };
        let trace = &self.traces[assumption.index()];
        let open = setting.grid.live - trace.known[0] - trace.known[1];
        assumption.is_on()
            && followed.contains(assumption.id().into())
            && trace.is_exhaustive
            && self.lemmas.get_or_insert_with(self.nest).is_barren(added, setting, open)
    }

    #[inline(always)]
    fn propagate(&mut self, setting: Setting<W>, assumption: Literal, limit: u32) {
        if self.still_holds(setting, assumption) {
            return;
        }
        let propagator = &mut self.propagator;
        let trace = &mut self.traces[assumption.index()];
        propagator.assume(setting, assumption, limit, trace);
        if !setting.family.has_patterns() {
            let _ = propagator.run(setting, u16::MAX, trace);
            return;
        }
        self.patterns.start();
        // For each further rule, how much of the queue it has seen.
        let mut seen = [0; 6];
        let inner = setting.family.inner();
        let seen = &mut seen[..Rule::ALL.len() + inner.iter().flatten().count()];
        let horizon = |seen: &[u16]| seen[Rule::ALL.len() - 1..].iter().copied().fold(u16::MAX, u16::min);
        while propagator.run(setting, horizon(seen), trace).is_continue() {
            let stall = propagator.tail;
            self.patterns.list_bases(setting.graph, propagator);
            for (rule, seen) in seen.iter_mut().enumerate() {
                if let Some(&rule) = Rule::ALL.get(rule) {
                    self.patterns.apply(rule, setting, propagator, trace);
                    *seen = stall;
                } else if let Some(inner) = inner[rule - Rule::ALL.len()] {
                    let lemmas = self.lemmas.get_or_insert_with(self.nest);
                    // An inner chain's own grounds give it no parents, so an old node may yet lead to one.
                    if lemmas.apply(inner, setting, propagator, trace) && !inner.has_patterns() {
                        *seen = stall;
                    }
                }
                if propagator.tail > stall {
                    break;
                }
            }
            if propagator.tail == stall {
                trace.is_exhaustive = seen.iter().all(|&seen| seen == stall);
                return;
            }
        }
    }

    #[inline(always)]
    pub fn branches(
        &self,
        graph: &Graph<W>,
        grid: &Grid<W>,
        reasoning: Reasoning,
        conclusion: Literal,
    ) -> Branches {
        let mut branches = Branches { ends: [(conclusion, conclusion); 9], len: 0 };
        let mut add = |assumption, last| {
            branches.ends[branches.len] = (assumption, last);
            branches.len += 1;
        };
        match reasoning {
            Reasoning::Double(id) => {
                [true, false].into_iter().for_each(|on| add(Literal::new(id, on), conclusion))
            }
            Reasoning::Split(truth) => {
                grid.options(graph, truth).for_each(|id| add(Literal::new(id, true), conclusion))
            }
            Reasoning::Contradiction => {
                let assumption = conclusion.opposite();
                if let Outcome::Clash(clashing, _) = self.trace(assumption).outcome {
                    [true, false].into_iter().for_each(|on| add(assumption, Literal::new(clashing.id(), on)));
                }
            }
            Reasoning::Chain(_) | Reasoning::Cycle(_) => {}
        }
        branches
    }

    /// The total length of the distinct inner chains that a result uses, unless it uses neither
    /// those nor patterns.
    #[inline(never)]
    pub fn grounds_length(
        &mut self,
        Setting { graph, grid, .. }: Setting<W>,
        reasoning: Reasoning,
        conclusion: Literal,
    ) -> Option<u32> {
        let mut total = None;
        self.identities.clear();
        for &(assumption, last) in self.branches(graph, grid, reasoning, conclusion).as_slice() {
            let trace = &self.traces[assumption.index()];
            trace.each_ancestor(graph, grid, last, |_, cause| {
                let Cause::Ground(index) = cause else { return };
                let ground = &trace.grounds[usize::from(index)];
                let total = total.get_or_insert(0);
                if let Source::Lemma { identity, .. } = ground.source
                    && !self.identities.contains(&identity)
                {
                    self.identities.push(identity);
                    *total += ground.length;
                }
            });
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::super::family::Regions;
    use super::super::grid::roomy_houses;
    use super::super::lemma::nesting_engine;
    use super::*;
    use crate::sudoku::{CellSet, Shuffle};

    /// The search leaves most denials untraced on this ground.
    #[test]
    fn a_candidate_off_leads_to_no_more_than_a_rival_on() {
        let puzzle = "..3......4...8..36..8...1...4..6..73...9..........2.....4.7..686...2....7..6..5..";
        let mut board = crate::testing::state(puzzle).board;
        let path = crate::testing::path(&crate::Pipeline::classic(), puzzle);
        path.iter().for_each(|(_, step)| step.effect.cast::<CellSet>().apply(&mut board));
        let mut graph = Box::new(Graph::<12>::new());
        graph.renumber(&board, &Shuffle::NONE);
        let grid = Grid::new(&graph, graph.all(), roomy_houses(board.empty()));
        let mut tracer = nesting_engine().tracer;
        let mut compared = 0;
        for level in 1..=3 {
            let setting = Setting {
                graph: &graph,
                grid: &grid,
                family: Family::Dynamic { level, regions: Regions::Se },
            };
            tracer.start(setting);
            for id in grid.live.iter().step_by(3).map(|id| id as Id) {
                let on = tracer.follow(setting, Literal::new(id, true), u32::MAX);
                let Some(most) = on.is_exhaustive.then_some(on.known) else { continue };
                for rival in graph.weak[id].iter() {
                    let off = tracer.follow(setting, Literal::new(rival as Id, false), u32::MAX);
                    assert!(matches!(off.outcome, Outcome::Settled));
                    assert!(((off.known[0] - most[0]) | (off.known[1] - most[1])).is_empty());
                    compared += usize::from(!off.known[1].is_empty());
                }
            }
        }
        assert!(compared > 20, "{compared}");
    }
}
