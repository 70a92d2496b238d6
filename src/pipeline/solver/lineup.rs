//! A pipeline's finders for one geometry, in the order that they are asked.

use super::Solver;
use super::singles::LeadingSingles;
use crate::monitor::Monitor;
use crate::pipeline::{Entry, Order, Pipeline, State};
use crate::sort::Sort;
use crate::step::Rating;
use crate::sudoku::{Classic, Failure, Layout};
use crate::technique::{self, Built, Finder, Query, Scannable, Want};

/// A geometry that a [`Solver`] keeps finders for.
pub(crate) trait Solvable: Scannable {
    /// The entry's finder, unless it has none for this geometry.
    fn finder(entry: &Entry) -> Option<Built<Self>>;

    /// The solver's finders, and who watches them.
    fn lineup(solver: &mut Solver) -> (&mut Lineup<Self>, Option<&Monitor>);

    /// The same state, if this is the classic grid.
    fn as_classic(state: &State<Self>) -> Option<&State>;
}

impl Solvable for Classic {
    fn finder(entry: &Entry) -> Option<Built> {
        technique::build(entry.technique, &entry.options).filter(|_| !entry.variants_only)
    }

    #[inline]
    fn lineup(solver: &mut Solver) -> (&mut Lineup<Self>, Option<&Monitor>) {
        (&mut solver.classic, solver.monitor.as_ref())
    }

    fn as_classic(state: &State) -> Option<&State> {
        Some(state)
    }
}

impl Solvable for Layout {
    fn finder(entry: &Entry) -> Option<Built<Self>> {
        technique::build_for_variants(entry.technique, &entry.options)
    }

    #[inline]
    fn lineup(solver: &mut Solver) -> (&mut Lineup<Self>, Option<&Monitor>) {
        let lineup = solver.variants.get_or_insert_with(|| {
            let mut lineup = Lineup::new(&solver.pipeline, solver.max_rating);
            if let Some(monitor) = &solver.monitor {
                lineup.stages.iter_mut().for_each(|stage| stage.finder.watch(monitor));
            }
            lineup
        });
        (lineup, solver.monitor.as_ref())
    }

    fn as_classic(_: &State<Self>) -> Option<&State> {
        None
    }
}

pub(crate) struct Lineup<G: Scannable> {
    pub(super) stages: Vec<Stage<G>>,
    pub(super) singles: LeadingSingles,
    pub(super) workspace: technique::SharedWorkspace,
}

pub(super) struct Stage<G: Scannable> {
    pub entry: Entry,
    /// The entry's place in the file, which breaks ties.
    pub rank: usize,
    pub finder: Box<dyn Finder<G>>,
    needs_solution: bool,
    /// The lowest base rating from this stage on.
    pub floor: Rating,
}

impl<G: Solvable> Lineup<G> {
    pub(super) fn new(pipeline: &Pipeline, max_rating: Rating) -> Self {
        let stage = |(rank, entry): (usize, &Entry)| {
            Some(Stage {
                finder: G::finder(entry)?.expect("options are checked on loading"),
                needs_solution: !technique::runs_unchecked(entry.technique),
                floor: entry.rating,
                entry: entry.clone(),
                rank,
            })
        };
        let mut stages: Vec<Stage<G>> = pipeline.entries.iter().enumerate().filter_map(stage).collect();
        let workspace = technique::SharedWorkspace::default();
        stages.iter_mut().for_each(|stage| stage.finder.share(&workspace));
        if pipeline.order == Order::Easiest {
            stages.order_by_key(|stage| stage.entry.rating);
        }
        for i in (1..stages.len()).rev() {
            if let [earlier @ .., stage] = &mut stages[..=i] {
                let easier = earlier.iter().filter(|other| other.entry.rating < stage.entry.rating);
                easier.for_each(|other| stage.finder.follow(other.entry.technique));
            }
            stages[i - 1].floor = stages[i - 1].floor.min(stages[i].floor);
        }
        Self { singles: LeadingSingles::new(&stages, max_rating), stages, workspace }
    }

    pub(super) fn limited_to(self, max_rating: Rating) -> Self {
        Self { singles: LeadingSingles::new(&self.stages, max_rating), ..self }
    }
}

impl<G: Scannable> Stage<G> {
    /// The query for this stage, unless it may not run on this puzzle.
    #[inline]
    pub fn query<'a>(
        &self,
        state: &'a mut State<G>,
        want: Want,
        ceiling: Rating,
        monitor: Option<&Monitor>,
    ) -> Result<Option<Query<'a, G>>, Failure> {
        let Some(max_bonus) = ceiling.0.checked_sub(self.entry.rating.0) else { return Ok(None) };
        if self.needs_solution {
            super::report(monitor, &state.board)?;
            if !state.givens_decide && self.entry.technique.assumes_uniqueness() {
                return Ok(None);
            }
            if state.solution.is_none() {
                state.solution()?;
            }
        }
        Ok(Some(Query { board: &state.board, solution: state.solution.as_ref(), want, max_bonus }))
    }
}
