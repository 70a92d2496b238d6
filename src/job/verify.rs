use super::options::options;
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::read::{ReadOptions, Records};
use crate::record::VerifyRecord;

options! {
    /// The verdict of an independent board on a record of `solve` or `steps`.
    pub struct Verify {}
}

impl Job for Verify {
    const INPUT: Input = Input::Records;
    type Output = Vec<VerifyRecord>;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<Vec<VerifyRecord>, JobError> {
        let mut verdicts = Vec::new();
        for stored in Records::new(input, &ReadOptions::new()) {
            let stored = stored?;
            verdicts.push(VerifyRecord::new("argument", stored.line, stored.json.as_deref()));
        }
        Ok(verdicts)
    }
}
