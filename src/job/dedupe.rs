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
#[derive(Default)]
pub(crate) struct Counts {
    pub distinct: usize,
    pub copies: usize,
    /// The distinct ones that differ from an earlier puzzle only in what solving leaves out.
    pub alike: usize,
}

struct Forms {
    plain: CanonicalForm,
    with_caveats: Option<CanonicalForm>,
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
        let mut seen = Duplicates::default();
        let mut seen_with_caveats = Duplicates::<()>::default();
        let mut counts = Counts::default();
        let sort = |(mut item, forms): (Item, Option<Forms>)| {
            let Some(Forms { plain, with_caveats }) = forms else {
                return deliver(Err(JobError::of_record(&Record::listed(&item, language)))).map(|()| true);
            };
            let is_alike = match with_caveats {
                Some(_) => seen_with_caveats.insert(&plain, ()).is_some() || seen.contains(&plain),
                None => seen_with_caveats.contains(&plain),
            };
            // Boxed, a place that is not kept costs each distinct puzzle only a pointer.
            let place = self.list_copies.then(|| Box::new(item.place()));
            match seen.insert(&with_caveats.unwrap_or(plain), place) {
                None => {
                    counts.alike += usize::from(is_alike);
                    if !self.list_copies {
                        deliver(Ok(Record::listed(&item, language)))?;
                    }
                }
                Some(original) => {
                    counts.copies += 1;
                    if let Some(place) = original {
                        item.set_column(Self::COPY_OF, place.as_str());
                        deliver(Ok(Record::listed(&item, language)))?;
                    }
                }
            }
            Ok::<_, E>(true)
        };
        self.threads.run(Threads::ROWS, monitor, items, || |_, item| self.with_forms(item), sort)?;
        Ok(Counts { distinct: seen.distinct(), ..counts })
    }

    /// The item as it is to be listed, and the forms of its puzzle if it has one.
    fn with_forms(&self, mut item: Item) -> (Item, Option<Forms>) {
        let Ok(puzzle) = &item.puzzle else { return (item, None) };
        let plain = CanonicalForm::of(puzzle);
        let with_caveats = plain.with_caveats(puzzle, item.caveats());
        item = item.passed_on();
        if self.canonical {
            item = item.turned_into(with_caveats.as_ref().unwrap_or(&plain).puzzle());
        }
        (item, Some(Forms { plain, with_caveats }))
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
