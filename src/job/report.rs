use super::options::{Grading, Reading, Threads, options};
use super::{Input, Job, JobError};
use crate::collection::Grader;
use crate::monitor::Monitor;
use crate::record::{self, Item};

options! {
    /// A collection's figures: levels, ratings, times, techniques and bad records.
    pub struct Report {
        /// How puzzles are graded.
        grading: Grading,
        /// Leave out the predicted times, which take far longer than the grades.
        #[option(conflicts = &["model"])]
        no_minutes: bool,
        /// How the input is read.
        reading: Reading,
    }
}

impl Report {
    pub(crate) fn grader(&self) -> Result<Grader, JobError> {
        self.grading.grader(!self.no_minutes)
    }

    pub(crate) fn count(
        &self,
        grader: &Grader,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
    ) -> Result<record::Report, JobError> {
        let mut report = record::Report::new(grader.pipeline().name());
        let new_worker = || {
            let mut grader = grader.clone();
            move |_, item: Item| grader.grade(&item)
        };
        self.grading.threads.run(Threads::ROWS, monitor, items, new_worker, |record| {
            report.add(&record);
            Ok::<_, JobError>(true)
        })?;
        Ok(report)
    }
}

impl Job for Report {
    const INPUT: Input = Input::Puzzles;
    type Output = record::Report;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<record::Report, JobError> {
        self.count(
            &self.grader()?.with_monitor(monitor.clone()),
            &mut self.reading.items(input, &[])?,
            monitor,
        )
    }
}
