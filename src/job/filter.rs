use super::options::{Collection, Conditions, Grading, Showing, Threads, options};
use super::{Input, Job, JobError};
use crate::collection::{Grader, Shortlist, SortKey};
use crate::monitor::Monitor;
use crate::record::{GradeRecord, Item, Record};
use crate::step::Rating;

options! {
    /// The grades of the puzzles that meet some conditions.
    pub struct Filter {
        /// Keep at most so many: the first that match, or the first in sorted order.
        #[option(short = 'n', value = "N")]
        limit: Option<usize>,
        /// Order by this, lowest first; ties keep their input order.
        #[option(value = "KEY", bare = "rating")]
        sort: Option<SortKey>,
        /// Sort highest first.
        #[option(requires = "sort")]
        reverse: bool,
        /// Keep the puzzles that need a step rated this or higher, without grading them to the end.
        #[option(value = "RATING", conflicts = &["sort", "level", "rating", "uses", "without", "needs", "minutes_range", "givens"])]
        at_least: Option<Rating>,
        /// How puzzles are graded.
        grading: Grading,
        /// The fields to add.
        showing: Showing,
        /// How the input is read.
        collection: Collection,
        /// What a puzzle must be like.
        #[option(heading = "Conditions")]
        conditions: Conditions,
    }
}

enum Tested<R> {
    /// The sort key if there is one, and the row.
    Kept(Option<f64>, R),
    Dropped,
    Failed(Box<JobError>),
}

impl Filter {
    pub(crate) fn grader(&self) -> Result<Grader, JobError> {
        let grader = self.grading.grader(self.showing.minutes || self.sort == Some(SortKey::Minutes))?;
        let grader = grader.with_extras(&self.showing.extras()).with_conditions(self.conditions.load())?;
        Ok(match self.at_least {
            Some(least) => grader.with_least_rating(least),
            None => grader,
        })
    }

    /// Delivers the row of each puzzle that is kept, or why one has no grade, and gives the number that
    /// matched. Rows are made on the threads, and `ordinal` gives an item's place from its index.
    pub(crate) fn stream<R: Send, E: From<JobError> + Send>(
        &self,
        grader: &Grader,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        ordinal: impl Fn(usize) -> usize + Sync,
        row: impl Fn(Record) -> R + Sync,
        mut deliver: impl FnMut(Result<R, JobError>) -> Result<(), E> + Send,
    ) -> Result<usize, E> {
        let limit = self.limit.unwrap_or(usize::MAX);
        if limit == 0 {
            return Ok(0);
        }
        let new_worker = || {
            let mut grader = grader.clone();
            let ordinal = &ordinal;
            let row = &row;
            move |index, item: Item| match grader.grade_nth(&item.passed_on(), ordinal(index)) {
                record if grader.admits(&record) => {
                    Tested::Kept(self.sort.and_then(|key| key.of(&record)), row(record))
                }
                record if grader.lacks_minutes(&record) => {
                    Tested::Failed(Box::new(JobError::without_minutes(&record)))
                }
                record if record.status.is_answer() => Tested::Dropped,
                record => Tested::Failed(Box::new(JobError::of_record(&record))),
            }
        };
        let mut sorted = Shortlist::new(limit);
        let mut matched = 0;
        self.grading.threads.run(Threads::ROWS, monitor, items, new_worker, |tested| {
            matched += usize::from(matches!(tested, Tested::Kept(..)));
            match tested {
                Tested::Kept(Some(key), row) => sorted.push(if self.reverse { -key } else { key }, row),
                Tested::Kept(None, row) => deliver(Ok(row))?,
                Tested::Dropped => {}
                Tested::Failed(error) => deliver(Err(*error))?,
            }
            Ok::<_, E>(self.sort.is_some() || matched < limit)
        })?;
        for row in sorted.into_sorted() {
            deliver(Ok(row))?;
        }
        Ok(matched)
    }
}

impl Job for Filter {
    const INPUT: Input = Input::Puzzles;
    type Output = Vec<GradeRecord>;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Vec<GradeRecord>, JobError> {
        let grader = self.grader()?.with_monitor(monitor.clone());
        let mut items = self.collection.reading.items(input, &self.showing.with)?;
        let mut kept = Vec::new();
        let deliver = |found: Result<_, _>| match found {
            Ok(record) => {
                kept.push(record);
                Ok(())
            }
            Err(error) => self.collection.leave_out(error),
        };
        self.stream(&grader, &mut items, monitor, |index| index + 1, GradeRecord, deliver)?;
        Ok(kept)
    }
}
