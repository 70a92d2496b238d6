use serde::Serialize;

use super::board::as_saved;
use super::options::{Reading, Wording, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::read::Reader;
use crate::record::Record;
use crate::sudoku::Puzzle;

options! {
    /// The puzzles of a file, each as one line that keeps its rules and its progress.
    pub struct Positions {
        /// Read no more than so many.
        count: Option<usize>,
        /// How the input is read.
        reading: Reading,
        /// The language of messages.
        wording: Wording,
    }
}

/// One puzzle of a file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ListedPosition {
    /// Where in the file it begins.
    pub line: usize,
    /// The name that the file gives it.
    pub name: Option<String>,
    /// One line, with the rules and a saved game's progress.
    pub position: Option<Puzzle>,
    /// Why there is none.
    pub message: Option<String>,
}

impl Job for Positions {
    const INPUT: Input = Input::Puzzles;
    type Output = Vec<ListedPosition>;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<Vec<ListedPosition>, JobError> {
        let language = self.wording.language()?;
        let mut listed = Vec::new();
        for item in Reader::new(input, &self.reading.options(&[])?).take(self.count.unwrap_or(usize::MAX)) {
            let item = item?;
            let Record { line, name, message, .. } = Record::listed(&item, language);
            listed.push(ListedPosition { line, name, position: as_saved(&item), message });
        }
        Ok(listed)
    }
}
