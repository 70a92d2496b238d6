use super::error::check_status;
use super::options::{Drafting, Explaining, Reading, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::pipeline::Solver;
use crate::record::{HintOptions, HintRecord, Item, Marks, Reveal};
use crate::sudoku::Puzzle;

options! {
    /// A player's mistakes, or else the next step, as far as `reveal` says. To go on, pass the hint's
    /// `next`.
    pub struct Hint {
        /// The grid as the player has it, with or without pencil marks.
        #[option(short = 'e', value = "GRID|FILE")]
        entries: Option<Puzzle>,
        /// Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto
        /// takes them as complete if every empty cell has some.
        marks: Marks = "auto",
        /// How much to give away: where to look, the technique, one step, or the steps to the next digit.
        #[option(short = 'r')]
        reveal: Reveal = "where",
        /// Whether the puzzle is a draft.
        drafting: Drafting,
        /// How steps are found and told.
        explaining: Explaining,
        /// How the input is read.
        reading: Reading,
    }
}

impl Hint {
    /// The hint for an item. A bad puzzle gets a record too.
    pub fn record(&self, item: &Item, monitor: &Monitor) -> Result<HintRecord, JobError> {
        let asked = HintOptions {
            entries: self.entries.clone(),
            marks: self.marks,
            reveal: self.reveal,
            language: self.explaining.wording.language()?,
            detail: self.explaining.detail,
        };
        let mut solver = Solver::new(&self.drafting.adapt(self.explaining.techniques.load()?))
            .with_monitor(monitor.clone());
        Ok(solver.hint_record(item, &asked))
    }
}

impl Job for Hint {
    const INPUT: Input = Input::Puzzle;
    const POSITIONAL: Option<&str> = Some("entries");
    type Output = HintRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<HintRecord, JobError> {
        let hint = self.record(&self.reading.item(input)?, monitor)?;
        check_status(&hint, hint.status, hint.message.as_deref())?;
        Ok(hint)
    }
}
