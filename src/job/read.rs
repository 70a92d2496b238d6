use super::options::{Reading, Wording, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::read::{ReadError, Reader};
use crate::record::Record;

options! {
    /// The puzzles of a file in any form that tesuji reads, the unreadable ones too.
    pub struct Read {
        /// How the input is read.
        reading: Reading,
        /// The language of messages.
        wording: Wording,
    }
}

impl Job for Read {
    const INPUT: Input = Input::Puzzles;
    type Output = Vec<Record>;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<Vec<Record>, JobError> {
        let language = self.wording.language()?;
        let items = Reader::new(input, &self.reading.options(&[])?);
        let worded = |error: ReadError| JobError { message: error.message(language), ..error.into() };
        items.map(|item| Ok(Record::as_read(item.map_err(worded)?, language))).collect()
    }
}
