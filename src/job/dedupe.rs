use super::options::{Collection, Threads, Wording, options};
use super::{Input, Job, JobError};
use crate::collection::{CanonicalForm, Duplicates};
use crate::monitor::Monitor;
use crate::record::{Item, Record};

options! {
    /// The first of each set of puzzles that are the same up to relabelling and symmetry.
    pub struct Dedupe {
        /// Give the copies instead, each with the place of the puzzle that it repeats.
        list_copies: bool,
        /// Give each puzzle in its canonical form.
        canonical: bool,
        /// The language of messages.
        wording: Wording,
        /// How the work is spread.
        threads: Threads,
        /// How the input is read.
        collection: Collection,
    }
}

/// How many puzzles were of each kind.
pub(crate) struct Counts {
    pub distinct: usize,
    pub copies: usize,
}

impl Dedupe {
    /// The column in which a copy has the place of its original.
    pub(crate) const COPY_OF: &str = "copy_of";

    /// Delivers the record of each puzzle that is asked for, or why one cannot be read.
    pub(crate) fn stream<E: From<JobError> + Send>(
        &self,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        mut deliver: impl FnMut(Result<Record, JobError>) -> Result<(), E> + Send,
    ) -> Result<Counts, E> {
        let language = self.wording.language()?;
        let with_form = |_, mut item: Item| {
            let form = item.puzzle.as_ref().ok().map(CanonicalForm::of);
            if let Some(form) = form.as_ref().filter(|_| self.canonical) {
                item.puzzle = Ok(form.puzzle().clone());
            }
            (item, form)
        };
        let mut seen = Duplicates::default();
        let mut copies = 0;
        let sort = |(mut item, form): (Item, Option<CanonicalForm>)| {
            // Boxed, a place that is not kept costs each distinct puzzle only a pointer.
            let place = self.list_copies.then(|| Box::new(item.place()));
            match form.map(|form| seen.insert(&form, place)) {
                None => deliver(Err(JobError::of_record(&Record::listed(&item, language))))?,
                Some(None) if self.list_copies => {}
                Some(None) => deliver(Ok(Record::listed(&item, language)))?,
                Some(Some(original)) => {
                    copies += 1;
                    if let Some(place) = original {
                        item.set_column(Self::COPY_OF, place.as_str());
                        deliver(Ok(Record::listed(&item, language)))?;
                    }
                }
            }
            Ok::<_, E>(true)
        };
        self.threads.run(Threads::ROWS, monitor, items, || with_form, sort)?;
        Ok(Counts { distinct: seen.distinct(), copies })
    }
}

impl Job for Dedupe {
    const INPUT: Input = Input::Puzzles;
    type Output = Vec<Record>;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Vec<Record>, JobError> {
        let mut records = Vec::new();
        self.stream(&mut self.collection.reading.items(input, &[])?, monitor, |found| match found {
            Ok(record) => {
                records.push(record);
                Ok(())
            }
            Err(error) => self.collection.leave_out(error),
        })?;
        Ok(records)
    }
}
