use super::error::check;
use super::options::{Banding, Drafting, Explaining, Omitting, Reading, Threads, Timing, options};
use super::{Input, Job, JobError};
use crate::Steps;
use crate::minutes::Estimator;
use crate::monitor::Monitor;
use crate::read;
use crate::record::{Record, SolveRecord, StepRecord};
use crate::render::{Article, Explainer};
use crate::step::Technique;
use crate::sudoku::Puzzle;

options! {
    /// A puzzle solved step by step. Each step has its words, its evidence and its highlights.
    pub struct Solve {
        /// Few steps chosen for the reader, the whole grading path, or the fewest beyond the basics.
        steps: Steps = "short",
        /// Follow the grading path only until this technique is the easiest step, and give the position.
        #[option(value = "ID", conflicts = &["steps"])]
        stop_at: Option<Technique>,
        /// What levels are called.
        banding: Banding,
        /// How times are predicted.
        timing: Timing,
        /// Whether the puzzle is a draft.
        drafting: Drafting,
        /// How steps are found and told.
        explaining: Explaining,
        /// What records leave out.
        omitting: Omitting,
        /// How the input is read.
        reading: Reading,
    }

    /// The options of solving many puzzles.
    pub struct SolveEach {
        /// How each is solved.
        solve: Solve,
        /// How the work is spread.
        threads: Threads,
    }
}

/// One step of one of many puzzles, as a row of a data set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StepRow {
    /// The position before the step.
    pub position: Puzzle,
    /// The step.
    pub step: StepRecord,
}

impl Solve {
    /// What makes an explainer for each thread.
    pub fn explainers(&self) -> Result<impl Fn() -> Explainer + Sync + use<>, JobError> {
        let pipeline = self.drafting.adapt(self.explaining.techniques.load()?);
        if let Some(technique) = self.stop_at.filter(|&technique| !pipeline.uses(technique)) {
            let name = pipeline.name();
            return Err(JobError::other(format_args!("the {name} pipeline has no {technique} to stop at")));
        }
        let plain = self.explaining.explainers(pipeline)?;
        let model = self.timing.load()?;
        let levels = self.banding.load()?;
        let Self { steps, stop_at, .. } = *self;
        Ok(move || {
            let mut explainer = plain().with_steps(steps).with_estimator(Estimator::new(model.clone()));
            if let Some(technique) = stop_at {
                explainer = explainer.with_stop(technique);
            }
            if let Some(levels) = &levels {
                explainer = explainer.with_levels(levels.clone());
            }
            explainer
        })
    }

    pub(super) fn article(&self, input: &[u8], monitor: &Monitor) -> Result<Article, JobError> {
        let article = self.explainers()?().with_monitor(monitor.clone()).solve(&self.reading.item(input)?);
        check(article.summary())?;
        Ok(article)
    }

    /// Solves a puzzle from each text, and delivers in order each one's record, without steps, and a
    /// row for each step. A bad puzzle gets a record too, whose `line` is its place from 1.
    pub fn run_each(
        &self,
        texts: &mut (dyn Iterator<Item = &[u8]> + Send),
        threads: &Threads,
        monitor: &Monitor,
        deliver: &mut (dyn FnMut(Record, Vec<StepRow>) + Send),
    ) -> Result<(), JobError> {
        let new_explainer = self.explainers()?;
        let reading = &self.reading.options(&[])?;
        let new_worker = || {
            let mut explainer = new_explainer().with_monitor(monitor.clone());
            move |index: usize, text: &[u8]| {
                let mut item = read::one(text, reading);
                item.line = index + 1;
                let article = explainer.solve(&item);
                let positions = article.positions();
                let mut record = article.into_record_omitting(&self.omitting.omit);
                let steps = record.steps.take().unwrap_or_default();
                let rows =
                    positions.into_iter().zip(steps).map(|(position, step)| StepRow { position, step });
                (record, rows.collect())
            }
        };
        threads.run(Threads::WRITE_UPS, monitor, texts, new_worker, |(record, rows)| {
            deliver(record, rows);
            Ok(true)
        })
    }
}

impl Job for Solve {
    const INPUT: Input = Input::Puzzle;
    const POSITIONAL: Option<&str> = Some("pipeline");
    type Output = SolveRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<SolveRecord, JobError> {
        Ok(SolveRecord(self.article(input, monitor)?.into_record_omitting(&self.omitting.omit)))
    }
}
