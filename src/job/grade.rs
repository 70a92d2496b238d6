use super::error::check;
use super::options::{Grading, Reading, Showing, Threads, options};
use super::{Input, Job, JobError};
use crate::collection::Grader;
use crate::monitor::Monitor;
use crate::read::{self, ReadOptions};
use crate::record::{GradeRecord, Item, Record};
use crate::step::Rating;

options! {
    /// How hard a puzzle is.
    pub struct Grade {
        /// How it is graded.
        grading: Grading,
        /// Stop on a puzzle as soon as it passes this rating, and report it as over-max-rating.
        #[option(value = "R")]
        max_rating: Option<Rating>,
        /// The fields to add.
        showing: Showing,
        /// How the input is read.
        reading: Reading,
    }
}

/// A request made ready, which takes as long as a grade does.
#[derive(Debug)]
pub(crate) struct Prepared {
    grader: Grader,
    reading: ReadOptions,
}

impl Prepared {
    pub fn run(&mut self, input: &[u8]) -> Result<GradeRecord, JobError> {
        let item = self.read(input);
        self.grade(&item)
    }

    pub fn read(&self, input: &[u8]) -> Item {
        read::one(input, &self.reading)
    }

    pub fn grade(&mut self, item: &Item) -> Result<GradeRecord, JobError> {
        let record = self.grader.grade(item);
        check(&record)?;
        Ok(GradeRecord(record))
    }
}

impl Grade {
    /// What grades each puzzle of a stream. Give each thread a clone.
    pub fn grader(&self) -> Result<Grader, JobError> {
        let grader = self.grading.grader(self.showing.minutes)?.with_extras(&self.showing.extras());
        Ok(grader.with_max_rating(self.max_rating.unwrap_or(Rating::MAX)))
    }

    pub(crate) fn prepare(&self, monitor: &Monitor) -> Result<Prepared, JobError> {
        let grader = self.grader()?.with_monitor(monitor.clone());
        Ok(Prepared { grader, reading: self.reading.options(&self.showing.with)? })
    }

    /// Grades a puzzle from each text, and delivers the records in order. A bad puzzle gets one too,
    /// whose `line` is its place from 1.
    pub fn run_each(
        &self,
        texts: &mut (dyn Iterator<Item = &[u8]> + Send),
        monitor: &Monitor,
        deliver: &mut (dyn FnMut(Record) + Send),
    ) -> Result<(), JobError> {
        let Prepared { grader, reading } = &self.prepare(monitor)?;
        let new_worker = || {
            let mut grader = grader.clone();
            move |index: usize, text: &[u8]| {
                let mut item = read::one(text, reading);
                item.line = index + 1;
                grader.grade_nth(&item, index + 1)
            }
        };
        self.grading.threads.run(Threads::ROWS, monitor, texts, new_worker, |record| {
            deliver(record);
            Ok(true)
        })
    }
}

impl Job for Grade {
    const INPUT: Input = Input::Puzzle;
    const POSITIONAL: Option<&str> = Some("pipeline");
    type Output = GradeRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<GradeRecord, JobError> {
        self.prepare(monitor)?.run(input)
    }
}
