//! Turns a finding's derivation into evidence.

use super::engine::Engine;
use super::finding::{Finding, Goal, Literal, Reasoning};
use super::graph::{Graph, Id};
use super::grid::Grid;
use super::lemma::nesting_engine;
use super::links::Link;
use super::propagate::Setting;
use super::trace::{Cause, Source, Trace};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Evidence;
use crate::step::argument::{Argument, Branch, Clash, Fact, Inference, Reason};
use crate::step::chain::{Chain, Node, StrongLink, Within};
use crate::sudoku::{Area, CandidateSet, Truth};

/// The evidence for a finding of the engine's last search.
pub(super) fn evidence<const W: usize>(
    engine: &Engine<W>,
    graph: &Graph<W>,
    grid: &Grid<W>,
    finding: &Finding,
) -> Evidence {
    let branches = engine.tracer.branches(graph, grid, finding.reasoning, finding.conclusion);
    let writer = |assumption| TraceWriter::new(graph, grid, engine.tracer.trace(assumption), assumption);
    let split = match finding.reasoning {
        Reasoning::Cycle(_) => return cycle(graph, engine.simple.path(finding)).into(),
        Reasoning::Chain(_) => {
            return refutation(chain(graph, engine.simple.path(finding), finding.conclusion));
        }
        Reasoning::Contradiction => {
            let mut writer = writer(finding.conclusion.opposite());
            let parents = [0, 1].map(|side| writer.write(branches.as_slice()[side].1));
            return refutation(Branch {
                inferences: writer.inferences,
                clash: Some(Clash::Opposite { parents }),
            });
        }
        Reasoning::Double(_) => None,
        Reasoning::Split(split) => Some(graph.truth(split)),
    };
    let branch = |&(assumption, last)| {
        let mut writer = writer(assumption);
        writer.write(last);
        Branch { inferences: writer.inferences, clash: None }
    };
    let mut branches: Vec<Branch> = branches.as_slice().iter().map(branch).collect();
    // The cases are told in the board's order, not the view's.
    branches.order_by_key(|branch| branch.inferences[0].fact.candidate);
    Argument { premise: None, split, branches }.into()
}

fn refutation(branch: Branch) -> Evidence {
    Argument::refutation(branch).into()
}

fn fact<const W: usize>(graph: &Graph<W>, literal: Literal) -> Fact {
    Fact { candidate: graph.vertices[literal.id()].candidate, holds: literal.is_on() }
}

fn cycle<const W: usize>(graph: &Graph<W>, links: &[Link]) -> Chain {
    let node = |id: Id| {
        let candidate = graph.vertices[id].candidate;
        Node { digit: candidate.digit, cells: Area::of(candidate.cell) }
    };
    let strong = |link: &Link| StrongLink {
        from: node(link.from),
        to: node(link.to),
        within: match graph.truth(link.truth) {
            Truth::Cell { cell } => Within::Cells { cells: Area::of(cell) },
            Truth::House { house, .. } => Within::House { house },
        },
    };
    Chain { links: links.iter().map(strong).collect(), closed: true }
}

/// A simple chain from the conclusion's opposite to the conclusion.
fn chain<const W: usize>(graph: &Graph<W>, links: &[Link], conclusion: Literal) -> Branch {
    let mut steps = vec![(conclusion.opposite(), Reason::Assumption)];
    for link in links {
        steps.push((Literal::new(link.from, false), Reason::Exclusion));
        steps.push((Literal::new(link.to, true), Reason::Last { truth: graph.truth(link.truth) }));
    }
    if conclusion.is_on() {
        // The first link starts at the assumption itself.
        steps.remove(1);
    } else {
        steps.push((conclusion, Reason::Exclusion));
    }
    let clash = Some(Clash::Opposite { parents: [0, steps.len() - 1] });
    let infer = |(at, (literal, reason)): (usize, _)| Inference {
        fact: fact(graph, literal),
        reason,
        parents: Vec::from_iter(at.checked_sub(1)),
    };
    Branch { inferences: steps.into_iter().enumerate().map(infer).collect(), clash }
}

/// Writes out the part of a trace that some literals need.
struct TraceWriter<'a, const W: usize> {
    graph: &'a Graph<W>,
    grid: &'a Grid<W>,
    trace: &'a Trace<W>,
    written: Vec<Literal>,
    inferences: Vec<Inference>,
    /// Repeats the inner searches, whose derivations are not kept.
    inner: Option<Box<Engine<W>>>,
}

impl<'a, const W: usize> TraceWriter<'a, W> {
    fn new(graph: &'a Graph<W>, grid: &'a Grid<W>, trace: &'a Trace<W>, assumption: Literal) -> Self {
        let mut writer =
            Self { graph, grid, trace, written: Vec::new(), inferences: Vec::new(), inner: None };
        writer.write(assumption);
        writer
    }

    /// Writes a literal after its ancestors, and gives its index.
    fn write(&mut self, literal: Literal) -> usize {
        if let Some(index) = self.written.iter().position(|&written| written == literal) {
            return index;
        }
        let mut parents = Vec::new();
        let cause = self.trace.node(literal).cause();
        self.trace.each_parent(self.graph, self.grid, literal.id(), cause, |parent| parents.push(parent));
        let reason = match cause {
            Cause::Assumed => Reason::Assumption,
            Cause::Rival(_) => Reason::Exclusion,
            Cause::Last(last) => Reason::Last { truth: self.graph.truth(last) },
            Cause::Ground(index) => self.ground(self.trace.grounds[usize::from(index)].source, &mut parents),
        };
        parents.order_by_key(|&parent| self.trace.node(parent).order());
        let mut parents: Vec<usize> = parents.into_iter().map(|parent| self.write(parent)).collect();
        parents.order();
        self.written.push(literal);
        self.inferences.push(Inference { fact: fact(self.graph, literal), reason, parents });
        self.written.len() - 1
    }

    /// For an inner chain, replaces the parents that the scale counts by those that the proof needs.
    fn ground(&mut self, source: Source<W>, parents: &mut Vec<Literal>) -> Reason {
        let graph = self.graph;
        match source {
            Source::Pattern(instance) => {
                let (technique, pattern) = instance.evidence(graph);
                Reason::Pattern { technique, pattern: pattern.into() }
            }
            Source::Lemma { family, live, place, .. } => {
                let inner = self.inner.get_or_insert_with(|| Box::new(nesting_engine()));
                let grid = Grid::new(graph, live, self.grid.roomy);
                inner.search(Setting { graph, grid: &grid, family }, Goal::EVERYTHING, &mut []);
                let lemma = evidence(inner, graph, &grid, &inner.findings.list[usize::from(place)]);
                let counted = lemma
                    .proof()
                    .truths()
                    .iter()
                    .fold(CandidateSet::EMPTY, |all, truth| all | truth.candidates());
                let gone = (self.grid.live - live).iter().map(|id| id as Id);
                *parents = gone
                    .filter(|&id| counted.has(graph.vertices[id].candidate))
                    .map(|id| Literal::new(id, false))
                    .collect();
                Reason::Lemma { lemma: Box::new(lemma) }
            }
        }
    }
}
