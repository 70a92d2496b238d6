use super::options::options;
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::read::{ReadOptions, Records, StoredRecord};
use crate::record::VerifyRecord;

options! {
    /// The verdict of an independent board on a record of `solve` or `steps`.
    pub struct Verify {}
}

impl Verify {
    /// The verdict on one record of the input of this name.
    pub(crate) fn check(source: &str, stored: &StoredRecord) -> VerifyRecord {
        VerifyRecord::new(source, stored.line, stored.json.as_deref())
    }
}

impl Job for Verify {
    const INPUT: Input = Input::Records;
    type Output = Vec<VerifyRecord>;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<Vec<VerifyRecord>, JobError> {
        Records::new(input, &ReadOptions::new()).map(|stored| Ok(Self::check("argument", &stored?))).collect()
    }
}
