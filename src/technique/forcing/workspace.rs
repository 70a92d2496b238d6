//! The numbering, scratch space and memos that a solver's chain finders share.
//!
//! The families are tried one after another on the same board, and each nested level repeats the inner
//! searches of the one before, so one workspace serves them all.

use std::sync::{Arc, Mutex, PoisonError};

use super::cycle;
use super::engine::Engine;
use super::evidence::evidence;
use super::family::Family;
use super::finding::{Finding, Goal, Reasoning, length_bonus};
use super::graph::{Graph, Id};
use super::grid::{Grid, roomy_houses};
use super::lemma::nesting_engine;
use super::propagate::Setting;
use super::threads::Threads;
use crate::grid::Bits;
use crate::step::{Effect, Technique};
use crate::sudoku::{Board, CandidateSet, HouseSet, Shuffle};
use crate::technique::{Flow, Found, GO_ON, Query, Report, Rules, Want};

/// A handle on a workspace, which a solver owns and lends to each of its chain finders.
#[derive(Clone, Default)]
pub(crate) struct SharedWorkspace(Arc<Mutex<Workspaces>>);

/// Sets of four words hold the candidates of nearly every board that needs a chain.
#[derive(Default)]
struct Workspaces {
    narrow: Option<Box<Workspace<4>>>,
    wide: Option<Box<Workspace<12>>>,
    threads: Threads,
}

/// One entry of a pipeline.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub technique: Technique,
    pub family: Family,
    pub rules: Rules,
}

impl SharedWorkspace {
    /// Lets nested searches use the spare ones of these threads.
    pub fn use_threads(&self, threads: Threads) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).threads = threads;
    }

    pub(super) fn find(&self, request: Request, query: &Query, report: &mut Report) -> Flow {
        // A solver runs one finder at a time, so the lock is free. It is there to let the solver
        // move between threads. A listener that panics leaves the workspace whole.
        let mut spaces = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = query.board.candidates().len();
        // Only a nested search outlasts the start of a thread.
        let helpers = request.family.inner()[0].map_or(0, |_| spaces.threads.spare());
        // A page waits longer for a second copy of the code than for the wider sets.
        if !crate::IS_LIGHT && count <= 256 {
            spaces.narrow.get_or_insert_with(Workspace::new).find(request, count, helpers, query, report)
        } else {
            spaces.wide.get_or_insert_with(Workspace::new).find(request, count, helpers, query, report)
        }
    }
}

struct Workspace<const W: usize> {
    /// The givens whose canonical form is the graph's view, or none if that is the board itself.
    givens: Option<CandidateSet>,
    view: Shuffle,
    graph: Graph<W>,
    /// The candidates that `grid` holds.
    loaded: CandidateSet,
    grid: Grid<W>,
    engine: Engine<W>,
    helpers: Vec<Engine<W>>,
}

impl<const W: usize> Workspace<W> {
    #[inline(never)]
    fn new() -> Box<Self> {
        let graph = Graph::new();
        let grid = Grid::new(&graph, Bits::EMPTY, HouseSet::EMPTY);
        Box::new(Self {
            givens: None,
            view: Shuffle::NONE,
            graph,
            loaded: CandidateSet::EMPTY,
            grid,
            engine: nesting_engine(),
            helpers: Vec::new(),
        })
    }

    /// Keeps the numbering, and with it the memos, until many of its candidates are gone.
    fn load(&mut self, board: &Board, count: usize, rules: Rules) {
        let has_turned = self.turn(board, rules);
        if !has_turned && self.loaded == *board.candidates() {
            return;
        }
        let mut live = self.graph.select(|candidate| board.has(candidate));
        if has_turned || live.len() < count || 3 * count < 2 * self.graph.len {
            self.graph.renumber(board, &self.view);
            self.engine.forget();
            self.helpers.iter_mut().for_each(Engine::forget);
            live = self.graph.all();
        }
        self.loaded = *board.candidates();
        self.grid = Grid::new(&self.graph, live, roomy_houses(self.view.cells(self.loaded.cells())));
    }

    /// Chooses the view, and says whether it is another than before.
    fn turn(&mut self, board: &Board, rules: Rules) -> bool {
        let givens = (rules != Rules::Se)
            .then(|| CandidateSet::from(board.filled().0.map(|cells| cells & board.givens())));
        if givens == self.givens {
            return false;
        }
        self.givens = givens;
        self.view = givens.map_or(Shuffle::NONE, |_| board.canonical_shuffle());
        true
    }

    fn find(
        &mut self,
        request: Request,
        count: usize,
        helpers: usize,
        query: &Query,
        report: &mut Report,
    ) -> Flow {
        let Request { technique, family, rules } = request;
        self.load(query.board, count, rules);
        // Only the search for contradictions has a use for the solution.
        let solution = query.solution.filter(|_| matches!(family, Family::Nishio | Family::Dynamic { .. }));
        let goal = Goal {
            only_best: query.want == Want::Best,
            max_bonus: query.max_bonus,
            earns_name: true,
            solution: solution.map(|solution| self.graph.select(|candidate| solution.has(candidate))),
        };
        self.helpers.resize_with(self.helpers.len().max(helpers), nesting_engine);
        let setting = Setting { graph: &self.graph, grid: &self.grid, family };
        self.engine.search(setting, goal, &mut self.helpers[..helpers]);
        // A cycle is listed once for each of its removals.
        for same in self.engine.findings.list.chunk_by(|one, other| one.rank == other.rank) {
            report(&self.found(technique, family, &same[0]), &|| {
                evidence(&self.engine, &self.graph, &self.grid, &same[0])
            })?;
        }
        GO_ON
    }

    fn found(&self, technique: Technique, family: Family, finding: &Finding) -> Found {
        let candidate = |id: Id| self.graph.vertices[id].candidate;
        let bonus = match family {
            Family::Simple(_) => finding.rank.tier() / 2,
            _ => length_bonus(finding.rank.length()),
        };
        let subject = candidate(finding.conclusion.id());
        let (technique, effect) = match finding.reasoning {
            Reasoning::Cycle(_) => {
                let removals =
                    cycle::removals(&self.graph, self.engine.simple.path(finding)) & self.grid.live;
                (Technique::Cycle, Effect::Remove(removals.iter().map(|id| candidate(id as Id)).collect()))
            }
            _ if finding.conclusion.is_on() => (technique, Effect::Place(subject)),
            _ => (technique, Effect::Remove(CandidateSet::from_iter([subject]))),
        };
        Found { technique, bonus, effect }
    }
}
