//! Lists the steps of a position, under their most specific names.
//!
//! A general finder also meets its special cases: to the chain finder, a skyscraper is a chain. Such
//! a step is left out when easier ones reach all its conclusions from its own cells and houses.

use std::ops::ControlFlow;

use super::{Choice, Solvable, Solver};
use crate::grid::Bits;
use crate::pipeline::{Entry, State};
use crate::step::{Evidence, Level, Rating, Technique};
use crate::sudoku::{Board, Candidate, Candidates, CellBits, Failure, Truth};
use crate::technique::{Found, GO_ON, Want};

/// Hears a step, and gives the highest rating that is still wanted.
type Visit<'a, S> = dyn FnMut(&Choice<S>, &dyn Fn() -> Evidence) -> Rating + 'a;

impl Solver {
    /// Visits every deduction that is rated no higher than `ceiling`, from the entries that `uses`
    /// admits, each under its most specific name among them.
    pub(crate) fn each_step<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        ceiling: Rating,
        uses: impl Fn(&Entry) -> bool,
        mut visit: impl FnMut(&Board<G>, &Choice<G::Cells>, Evidence),
    ) -> Result<(), Failure> {
        let mut listing = Listing::default();
        let (lineup, monitor) = G::lineup(self);
        for stage in lineup.stages.iter_mut().filter(|stage| uses(&stage.entry)) {
            if stage.entry.last_resort && !listing.is_empty() {
                continue;
            }
            let Some(query) = stage.query(state, Want::All, ceiling, monitor)? else {
                continue;
            };
            let _ = stage.finder.find(&query, &mut |found, prove| {
                let choice = Choice::new(&stage.entry, found);
                if let Some(evidence) = listing.admit(stage.entry.technique, &choice, prove) {
                    visit(query.board, &choice, evidence);
                }
                GO_ON
            });
            listing.finish_stage(stage.entry.technique);
        }
        if G::IS_CLASSIC { Ok(()) } else { super::check_not_cancelled(monitor) }
    }

    /// Visits what each finder reports up to a rating, which the visitor may lower as it goes. Nothing
    /// is renamed or left out, and with `sought`, that very conclusion is searched for. `allows` is
    /// asked before each search. The slowest techniques give only their best step.
    pub(crate) fn each_found<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        mut ceiling: Rating,
        sought: Option<Candidate>,
        allows: &mut dyn FnMut(Level) -> bool,
        visit: &mut Visit<G::Cells>,
    ) -> Result<(), Failure> {
        let (lineup, monitor) = G::lineup(self);
        for stage in &mut lineup.stages {
            if stage.floor > ceiling {
                break;
            }
            if stage.entry.rating > ceiling || !allows(stage.entry.level) {
                continue;
            }
            let is_slow =
                matches!(stage.entry.technique, Technique::NestedForcingChain | Technique::CaseAnalysis);
            let want = if is_slow { Want::Best } else { Want::All };
            let Some(query) = stage.query(state, want, ceiling, monitor)? else { continue };
            let mut report = |found: &Found<G::Cells>, prove: &dyn Fn() -> Evidence| {
                ceiling = visit(&Choice::new(&stage.entry, found), prove);
                if is_slow { ControlFlow::Break(()) } else { GO_ON }
            };
            let _ = match sought {
                Some(sought) => stage.finder.find_deciding(&query, sought, &mut report),
                None => stage.finder.find(&query, &mut report),
            };
        }
        if G::IS_CLASSIC { Ok(()) } else { super::check_not_cancelled(monitor) }
    }

    /// Every deduction of one technique that is rated no higher than `ceiling`, without its evidence.
    pub(crate) fn choices<G: Solvable>(
        &mut self,
        state: &mut State<G>,
        ceiling: Rating,
        technique: Technique,
    ) -> Result<Vec<Choice<G::Cells>>, Failure> {
        let mut choices = Vec::new();
        let (lineup, monitor) = G::lineup(self);
        for stage in lineup.stages.iter_mut().filter(|stage| stage.entry.technique == technique) {
            if let Some(query) = stage.query(state, Want::All, ceiling, monitor)? {
                let _ = stage.finder.find(&query, &mut |found, _| {
                    choices.push(Choice::new(&stage.entry, found));
                    GO_ON
                });
            }
        }
        Ok(choices)
    }
}

/// A step's truths, and a bit for each. The classic grid's 324 have a bit of their own.
struct Truths(Bits<6>, Vec<Truth>);

impl Truths {
    fn new(truths: Vec<Truth>) -> Self {
        Self(truths.iter().map(|truth| truth.index() % (6 * 64)).collect(), truths)
    }

    fn within(&self, others: &Self) -> bool {
        (self.0 - others.0).is_empty() && self.1.iter().all(|truth| others.1.contains(truth))
    }
}

#[derive(Default)]
struct Listing<S: CellBits> {
    steps: Vec<Listed<S>>,
    /// How many of the steps come from the finished stages.
    settled: usize,
    /// The techniques of the finished stages.
    finished: Vec<Technique>,
}

struct Listed<S: CellBits> {
    technique: Technique,
    rating: Rating,
    /// What it places or removes.
    conclusions: Candidates<S>,
    truths: Truths,
}

impl<S: CellBits> Listing<S> {
    fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    fn finish_stage(&mut self, technique: Technique) {
        self.settled = self.steps.len();
        self.finished.push(technique);
    }

    /// Adds a step that the stage for `sought` found and returns its evidence, unless it has been
    /// listed already.
    fn admit(
        &mut self,
        sought: Technique,
        choice: &Choice<S>,
        prove: &dyn Fn() -> Evidence,
    ) -> Option<Evidence> {
        let technique = choice.found.technique;
        let rating = choice.rating;
        let effect = choice.found.effect;
        if technique != sought && self.finished.contains(&technique) {
            return None;
        }
        let evidence = prove();
        let truths = Truths::new(evidence.proof().truths());
        let conclusions = effect.removals() | effect.placement().into_iter().collect();
        // A uniqueness step rests on more than its truths.
        let special_cases = self.steps[..self.settled].iter().filter(|step| {
            step.truths.within(&truths) && step.rating <= rating && !step.technique.assumes_uniqueness()
        });
        if special_cases.fold(conclusions, |left, step| left - step.conclusions).is_empty() {
            return None;
        }
        self.steps.push(Listed { technique, rating, conclusions, truths });
        Some(evidence)
    }
}
