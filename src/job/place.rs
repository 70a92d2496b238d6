use super::options::{Wording, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::puzzles::{Adjacency, Goal, NumberBoard};
use crate::read::{self, ReadOptions};
use crate::record::PlaceRecord;

options! {
    /// The numbers 1 to n on a board, so that consecutive ones never touch. The board has 0 for an
    /// unused cell, -1 for an open one, and fixed numbers; by default it is the eight-cell board.
    pub struct Place {
        /// List every solution.
        all: bool,
        /// Count the solutions.
        count: bool,
        /// Whether cells that meet at a corner touch.
        adjacency: Adjacency = "king",
        /// Give up after trying so many arrangements.
        #[option(value = "N")]
        work_limit: u64 = NumberBoard::DEFAULT_WORK_LIMIT,
        /// The language of the reasoning.
        wording: Wording,
    }
}

impl Place {
    /// The answer for the board that a text holds, or else for the eight-cell board.
    pub(crate) fn record(&self, text: Option<&str>) -> Result<PlaceRecord, JobError> {
        let board: Option<NumberBoard> = text.map(str::parse).transpose().map_err(JobError::other)?;
        let goal = match (self.all, self.count) {
            (true, _) => Goal::All,
            (_, true) => Goal::Count,
            _ => Goal::First,
        };
        let found = board.unwrap_or_default().solve(self.adjacency, goal, self.work_limit);
        Ok(found.map_err(JobError::other)?.record(self.wording.language()?))
    }
}

impl Job for Place {
    const INPUT: Input = Input::TextOrNothing;
    type Output = PlaceRecord;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<PlaceRecord, JobError> {
        let text = (!input.is_empty()).then(|| read::settings(input, &ReadOptions::new())).transpose()?;
        self.record(text.as_deref())
    }
}
