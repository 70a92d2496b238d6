use super::error::check_status;
use super::options::{Reading, Techniques, Wording, options};
use super::{Input, Job, JobError};
use crate::collection::Span;
use crate::draft::Aim;
use crate::monitor::Monitor;
use crate::record::{DiagnosisRecord, Item, Status};
use crate::step::{Level, Rating};

options! {
    /// Why a draft has no solution, what would settle several, or what its one solution rests on.
    pub struct Diagnose {
        /// Find the fewest givens to add or take away for any of these levels.
        level: Vec<Level>,
        /// The same for a rating in this range, such as 3..5, ends included; either end may be left out.
        #[option(value = "MIN..MAX")]
        rating: Option<Span<Rating>>,
        /// Which techniques grade it.
        techniques: Techniques,
        /// The language of the words.
        wording: Wording,
        /// How the input is read.
        reading: Reading,
    }
}

impl Diagnose {
    /// What diagnoses each item of a stream, on any thread. An unreadable one gets a record too.
    pub fn diagnoser(&self) -> Result<impl Fn(&Item, &Monitor) -> DiagnosisRecord + Sync + use<>, JobError> {
        let language = self.wording.language()?;
        let pipeline = self.techniques.load()?;
        let aim = (!self.level.is_empty() || self.rating.is_some()).then(|| Aim {
            levels: self.level.clone(),
            least: self.rating.and_then(|span| span.min).unwrap_or_default(),
            most: self.rating.and_then(|span| span.max).unwrap_or(Rating::MAX),
        });
        Ok(move |item: &Item, monitor: &Monitor| {
            DiagnosisRecord::new(item, aim.as_ref().map(|aim| (aim, &pipeline)), language, monitor)
        })
    }
}

impl Job for Diagnose {
    const INPUT: Input = Input::Puzzle;
    type Output = DiagnosisRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<DiagnosisRecord, JobError> {
        let record = self.diagnoser()?(&self.reading.item(input)?, monitor);
        if record.heading.status == Status::Unreadable {
            check_status(&record, Status::Unreadable.id(), record.heading.message.as_deref())?;
        }
        Ok(record)
    }
}
