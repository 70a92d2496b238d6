use super::error::check_status;
use super::options::{Document, Explaining, Omitting, Reading, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::pipeline::Solver;
use crate::record::{Item, ReviewRecord, ReviewWording};

options! {
    /// The verdict on each of a player's moves, with its reason, and a summary of the game.
    pub struct Review {
        /// The moves, such as `r3c4=7 r1c2<>5`; by default, a record's own `moves`.
        #[option(short = 'm', value = "TEXT|FILE")]
        moves: Option<Document>,
        /// How steps are found and told.
        explaining: Explaining,
        /// What records leave out.
        omitting: Omitting,
        /// How the input is read.
        reading: Reading,
    }
}

/// Reviews the items of a stream. A bad puzzle gets a record too. Use one on each thread.
pub struct Reviewer {
    solver: Solver,
    moves: Option<String>,
    wording: ReviewWording,
}

impl Reviewer {
    /// The review of the request's moves, or else of the item's own.
    pub fn review(&mut self, item: &Item) -> ReviewRecord {
        ReviewRecord::new(&mut self.solver, item, self.moves.as_deref(), &self.wording)
    }
}

impl Review {
    /// What makes a reviewer for each thread.
    pub fn reviewers(&self, monitor: &Monitor) -> Result<impl Fn() -> Reviewer + Sync + use<>, JobError> {
        let pipeline = self.explaining.techniques.load()?;
        let moves = self.moves.as_ref().map(|moves| moves.text("moves")).transpose()?;
        let wording = ReviewWording {
            language: self.explaining.wording.language()?,
            detail: self.explaining.detail,
            omitted: self.omitting.omit.clone(),
        };
        let monitor = monitor.clone();
        Ok(move || Reviewer {
            solver: Solver::new(&pipeline).with_monitor(monitor.clone()),
            moves: moves.clone(),
            wording: wording.clone(),
        })
    }
}

impl Job for Review {
    const INPUT: Input = Input::Position;
    const POSITIONAL: Option<&str> = Some("moves");
    type Output = ReviewRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<ReviewRecord, JobError> {
        let record = self.reviewers(monitor)?().review(&self.reading.item(input)?);
        check_status(&record, record.heading.status.id(), record.heading.message.as_deref())?;
        Ok(record)
    }
}
