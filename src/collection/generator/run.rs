//! One run of a generator: drafts are drawn, tried and delivered until there are enough.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{GenerateError, Generator};
use crate::collection::aim::Aim;
use crate::collection::draw::{Drawer, stream};
use crate::collection::given_pattern::GivenPattern;
use crate::collection::variant::{self, Drafter, Plan};
use crate::collection::walk::Walker;
use crate::collection::{Batch, Cancelled, CanonicalForm, ConditionsError, Duplicates, Grader};
use crate::explain::Speaker;
use crate::monitor::{Monitor, Progress};
use crate::record::{Item, Record};
use crate::sudoku::Position;

/// After so many blind draws in a row have missed, the rest of a run searches.
const BLIND_MISSES: u64 = 100;

impl Generator {
    pub(super) fn deliver_to(
        &self,
        deliver: &mut Deliver,
        count: usize,
        batch: &Batch,
    ) -> Result<(), GenerateError> {
        let settings = &self.grader.settings;
        let monitor = &batch.monitor;
        self.recipe.check(settings).map_err(ConditionsError)?;
        let aim = &Aim::new(settings, self.recipe.is_classic()).map_err(ConditionsError)?;
        let source: &Arc<str> = &format!("seed-{}", self.seed).into();
        let item = |index: usize| move |puzzle| Item::new(source.clone(), index + 1, puzzle);
        let new_grader = || self.grader.clone().with_monitor(monitor.clone());
        let mut run = Run {
            generator: self,
            batch,
            deliver,
            count,
            seen: Duplicates::default(),
            made: 0,
            misses: 0,
            next: 0,
        };
        if self.recipe.is_classic() {
            let pattern = &GivenPattern::new(
                self.symmetry,
                self.mask,
                settings.conditions.givens,
                Speaker::new(settings.language),
            )
            .map_err(ConditionsError)?;
            let drawer = |index: usize| Drawer::new(pattern, self.seed, index as u64);
            // Blind draws are an even sample of the puzzles that meet the conditions, so they come first.
            run.go_on(BLIND_MISSES.min(self.max_attempts), 1, || {
                let mut grader = new_grader();
                move |index| {
                    let mut drawer = drawer(index);
                    let draft = Some(drawer.fresh()).filter(|draft| drawer.misfit(draft) == 0);
                    draft.and_then(|draft| self.admitted(&item(index)(draft.puzzle()), &mut grader)).ok_or(1)
                }
            })?;
            run.go_on(self.max_attempts, 1, || {
                let mut walker = Walker::new(aim, new_grader(), monitor);
                move |index| walker.walk(drawer(index), self.max_attempts, &item(index))
            })?;
        } else {
            let plan =
                &Plan::new(&self.recipe, settings, aim, self.symmetry, self.mask).map_err(ConditionsError)?;
            if count == 0 {
                return Ok(());
            }
            let model = self.model(monitor)?;
            let seed = self.recipe.seed(self.seed);
            run.go_on(self.max_attempts, plan.attempts(), || {
                let mut grader = new_grader();
                let mut drafter = Drafter::new(plan, model, settings, aim, monitor);
                move |index| {
                    let draft = drafter.draft(&mut stream(seed, index as u64));
                    draft
                        .and_then(|draft| self.admitted(&item(index)(draft), &mut grader))
                        .ok_or(plan.attempts())
                }
            })?;
        }
        if run.made < run.count {
            Err(GenerateError::Limit { made: run.made, count, attempts: self.max_attempts })
        } else {
            Ok(())
        }
    }

    fn model(&self, monitor: &Monitor) -> Result<&Position, GenerateError> {
        if let Some(model) = self.model.get() {
            return Ok(model);
        }
        let model = variant::model(&self.recipe, Speaker::new(self.grader.settings.language), monitor)?;
        Ok(self.model.get_or_init(|| model))
    }

    /// The record of a draft, if it meets the conditions.
    fn admitted(&self, item: &Item, grader: &mut Grader) -> Option<Record> {
        let settings = &self.grader.settings;
        let takes_all = settings.conditions.is_empty();
        if takes_all && !self.wants_grades {
            let mut record = Record::listed(item, settings.language);
            record.add(&settings.extras, item, item.line);
            return Some(record);
        }
        Some(grader.grade_nth(item, item.line)).filter(|record| takes_all || grader.admits(record))
    }
}

/// Takes a puzzle, and may end the run.
type Deliver<'a> = dyn FnMut(Record) -> ControlFlow<()> + Send + 'a;

/// How far a run has come.
struct Run<'a, 'd> {
    generator: &'a Generator,
    batch: &'a Batch,
    deliver: &'a mut Deliver<'d>,
    count: usize,
    seen: Duplicates,
    made: usize,
    /// The attempts since the last find.
    misses: u64,
    /// The index of the next random stream.
    next: usize,
}

impl Run<'_, '_> {
    /// Delivers new finds until there are enough, or too many misses. From a stream's index, a worker
    /// gives a find or the number of attempts that it made. A copy counts as `copy_misses` of them.
    fn go_on<W: FnMut(usize) -> Result<Record, u64>>(
        &mut self,
        most_misses: u64,
        copy_misses: u64,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<(), Cancelled> {
        if self.made == self.count || self.misses >= most_misses {
            return Ok(());
        }
        let new_worker = || {
            let mut find = new_worker();
            move |_, index| find(index).map(|record| (record.puzzle.as_ref().map(CanonicalForm::of), record))
        };
        let batch = self.batch;
        batch.run_unreported(self.next.., new_worker, |found| {
            self.next += 1;
            match found {
                Ok((Some(form), record))
                    if !self.generator.excluded.contains(&form) && self.seen.insert(&form, ()).is_none() =>
                {
                    self.made += 1;
                    self.misses = 0;
                    if (self.deliver)(record).is_break() {
                        self.count = self.made;
                    }
                }
                Ok(_) => self.misses += copy_misses,
                Err(attempts) => self.misses += attempts,
            }
            batch.monitor.report(Progress::Puzzles { done: self.generator.earlier + self.made })?;
            if self.made < self.count && self.misses < most_misses {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}
