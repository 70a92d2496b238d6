use super::options::{Wording, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::puzzles::Jumps;
use crate::record::JumpRecord;

options! {
    /// The fewest jumps, left or right, between two points of the number line.
    pub struct Jump {
        /// The starting point.
        #[option(required, value = "P")]
        from: Option<i64>,
        /// The goal.
        #[option(required, value = "Q")]
        to: Option<i64>,
        /// The lengths of the jumps.
        #[option(required, value = "D1,D2")]
        jumps: Vec<i64>,
        /// With three or more lengths, give up after visiting so many points.
        #[option(value = "N")]
        work_limit: usize = Jumps::DEFAULT_WORK_LIMIT,
        /// The language of the reasoning.
        wording: Wording,
    }
}

impl Job for Jump {
    const INPUT: Input = Input::Nothing;
    type Output = JumpRecord;

    fn run(&self, _: &[u8], _: &Monitor) -> Result<JumpRecord, JobError> {
        let (from, to) = self.from.zip(self.to).ok_or_else(|| JobError::other("give both from and to"))?;
        let jumps = Jumps::new(from, to, &self.jumps).with_work_limit(self.work_limit);
        jumps.record(self.wording.language()?).map_err(JobError::other)
    }
}
