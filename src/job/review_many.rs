use super::options::{Threads, options};
use super::{Input, Job, JobError, Review};
use crate::monitor::Monitor;
use crate::record::{Item, ReviewRecord};

options! {
    /// The review of each record of a list, a column or a file, which has a `puzzle` and its `moves`. A
    /// bad one gets its `status` and keeps its place.
    pub struct ReviewMany {
        /// How each is reviewed.
        review: Review,
        /// How the work is spread.
        threads: Threads,
    }
}

impl Job for ReviewMany {
    const INPUT: Input = Input::Puzzles;
    type Output = Vec<ReviewRecord>;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Vec<ReviewRecord>, JobError> {
        let new_reviewer = self.review.reviewers(monitor)?;
        let new_worker = || {
            let mut reviewer = new_reviewer();
            move |_, item: Item| reviewer.review(&item)
        };
        let mut records = Vec::new();
        let deliver = |record| {
            records.push(record);
            Ok::<_, JobError>(true)
        };
        let mut items = self.review.reading.items(input, &[])?;
        self.threads.run(Threads::WRITE_UPS, monitor, &mut items, new_worker, deliver)?;
        Ok(records)
    }
}
