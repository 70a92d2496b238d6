//! Reads or generates each chapter's puzzles.

use std::io::{self, Read};
use std::ops::ControlFlow;

use super::definition::{Chapter, MOST_PUZZLES};
use super::manuscript::{Entry, Manuscript, Part};
use super::worked::Teaching;
use super::{Book, BookError};
use crate::collection::{
    Batch, Cancelled, CanonicalForm, Duplicates, GenerateError, Generator, Grader, Shortlist, SortKey,
};
use crate::minutes::Model;
use crate::monitor::{Monitor, Progress};
use crate::pipeline::Solver;
use crate::read::{ReadOptions, Reader};
use crate::record::{Item, Record, Status};
use crate::yaml::Key;

/// How many puzzles are made for the examples of a variant's lessons.
const SPARES: usize = 3;

/// The puzzles that a chapter has so far.
struct Gathered<'a> {
    records: Vec<Record>,
    wanted: usize,
    seen: &'a mut Duplicates,
    repeats: &'a mut usize,
}

impl Gathered<'_> {
    fn is_full(&self) -> bool {
        self.records.len() >= self.wanted
    }

    fn has_tiny_grids(&self) -> bool {
        self.records.first().and_then(Record::input).is_some_and(|puzzle| puzzle.size() == 4)
    }

    fn add(&mut self, record: Record) -> ControlFlow<()> {
        match record.input().and_then(|puzzle| self.seen.insert(&CanonicalForm::of(puzzle), ())) {
            Some(()) => *self.repeats += 1,
            None => self.records.push(record),
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// What solving left out of some puzzles. Rules that head a file speak for all of it, and are told once.
fn omissions_in(records: &[Record]) -> impl Iterator<Item = String> {
    let runs = records.chunk_by(|one, next| one.message == next.message);
    runs.filter_map(|run| Some(format!("{}: {}", run[0].place(), run[0].message.as_ref()?)))
}

impl Book {
    /// Reads or generates the puzzles, no two of them equivalent, and works out their hints. `open`
    /// is given each of its [`files`](Self::files), and each file that its `wording` folder might have.
    pub fn gather<R: Read>(
        &self,
        mut open: impl FnMut(String) -> io::Result<R>,
        batch: &Batch,
    ) -> Result<Manuscript, BookError> {
        if let Some(folder) = &self.definition.wording {
            return self.worded(folder, &mut open)?.gather(open, batch);
        }
        let grader = self.grader(&mut open)?;
        let book = &self.definition;
        let new_solver = || Solver::new(grader.pipeline()).with_monitor(batch.monitor.clone());
        // Every chapter's conditions are checked before any is worked on.
        let graders = book.chapters.iter().enumerate().map(|(index, chapter)| {
            let mut grader = grader.clone().with_monitor(batch.monitor.clone());
            if chapter.sort == Some(SortKey::Minutes) {
                grader = grader.with_minutes(Model::built_in());
            }
            grader
                .with_conditions(chapter.conditions())
                .map_err(|cause| self.chapter_mistake(index, "title", cause))
        });
        let graders = graders.collect::<Result<Vec<_>, _>>()?;
        self.check_labels(&grader)?;
        let logo = book.logo.as_ref().map(|name| self.logo(name, &mut open)).transpose()?;
        let mut seen = self.excluded(&mut open)?;
        let mut earlier = 0;
        let mut repeats = 0;
        let mut omissions = Vec::new();
        let mut parts = Vec::new();
        for (index, (chapter, grader)) in book.chapters.iter().zip(graders).enumerate() {
            let wanted = chapter.count.unwrap_or(MOST_PUZZLES + 1);
            let mut gathered =
                Gathered { records: Vec::new(), wanted, seen: &mut seen, repeats: &mut repeats };
            let mut spares = Vec::new();
            if chapter.files.is_empty() {
                self.generate(index, &self.generator(index, grader.clone(), 0)?, &mut gathered, batch)?;
                if !chapter.lesson.is_empty() && chapter.rules().is_some() {
                    // Without spares, the examples come from the chapter's own puzzles.
                    spares = self.generator(index, grader, 1)?.generate(SPARES, batch).unwrap_or_default();
                }
            } else {
                self.read(index, chapter, grader, &mut gathered, &mut open, &batch.monitor)?;
            }
            let count = gathered.records.len();
            omissions.extend(omissions_in(&gathered.records));
            let samples = spares.iter().chain(gathered.records.iter().take(SPARES)).filter_map(Record::input);
            let variants = Vec::from_iter(samples.filter(|puzzle| puzzle.rules().is_some()));
            let teach = |&technique| Teaching::new(technique, &variants, &mut new_solver(), book.language);
            let lessons = chapter.lesson.iter().map(teach).collect();
            let mut sorted = Shortlist::new(usize::MAX);
            for record in gathered.records {
                sorted.push(chapter.sort.and_then(|key| key.of(&record)).unwrap_or(0.0), record);
            }
            if earlier + count > MOST_PUZZLES {
                let cause =
                    format!("a book holds at most {MOST_PUZZLES} puzzles; give the chapter a `count`");
                return Err(self.chapter_mistake(index, "files", cause));
            }
            let entries = batch.map(sorted.into_sorted(), || {
                let mut solver = new_solver();
                move |place, record| {
                    Entry::new(&record, book.number(index, place, earlier), chapter, book, &mut solver)
                }
            })?;
            earlier += count;
            parts.push(Part {
                lessons,
                entries: entries
                    .into_iter()
                    .map(|entry| entry.expect("a graded puzzle has one solution"))
                    .collect(),
            });
        }
        // Only now is its wording known, which may have its own quotation marks.
        let book = Self { definition: self.definition.clone().with_proper_quotes(), ..self.clone() };
        Ok(Manuscript { book, parts, repeats, omissions, logo, monitor: batch.monitor.clone() })
    }

    /// A chapter's puzzles follow from its seed or its number, and not from its words, which may be
    /// translated. Each `series` is another run of puzzles of the same kind.
    fn generator(&self, index: usize, grader: Grader, series: u64) -> Result<Generator, BookError> {
        let chapter = &self.definition.chapters[index];
        let own = chapter.seed.map_or(index as u64 + 1, |seed| seed.0);
        let bytes = [own, series].map(u64::to_le_bytes);
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(bytes.as_flattened(), self.definition.seed);
        let mut generator = Generator::new(grader, seed).with_symmetry(chapter.symmetry.unwrap_or_default());
        if let Some(mask) = chapter.mask {
            generator = generator.with_mask(mask);
        }
        let Some(rules) = chapter.rules() else { return Ok(generator) };
        generator.with_rules(&rules).map_err(|cause| self.chapter_mistake(index, "rules", cause))
    }

    fn generate(
        &self,
        index: usize,
        generator: &Generator,
        gathered: &mut Gathered,
        batch: &Batch,
    ) -> Result<(), BookError> {
        let count = if gathered.is_full() { 0 } else { usize::MAX };
        let cause = match generator.run(count, batch, |record| gathered.add(record)) {
            Ok(()) => return Ok(()),
            Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled.into()),
            Err(GenerateError::Impossible(cause)) => cause.to_string(),
            Err(GenerateError::Limit { .. }) if gathered.has_tiny_grids() => format!(
                "made {} of {} puzzles: few 4x4 puzzles are not equivalent, and a range of `givens` such as \
                 5..9 allows more",
                gathered.records.len(),
                gathered.wanted
            ),
            Err(GenerateError::Limit { attempts, .. }) => format!(
                "made {} of {} puzzles, then {attempts} attempts in a row missed the conditions; loosen them",
                gathered.records.len(),
                gathered.wanted
            ),
        };
        Err(self.chapter_mistake(index, "title", cause))
    }

    fn read<R: Read>(
        &self,
        index: usize,
        chapter: &Chapter,
        mut grader: Grader,
        gathered: &mut Gathered,
        open: &mut impl FnMut(String) -> io::Result<R>,
        monitor: &Monitor,
    ) -> Result<(), BookError> {
        let takes_all = chapter.conditions().is_empty();
        let rules = chapter.extra_rules().map_err(|cause| self.chapter_mistake(index, "rules", cause))?;
        for (place, name) in chapter.files.iter().enumerate() {
            let path = [Key::Name("chapters"), Key::Index(index), Key::Name("files"), Key::Index(place)];
            let blame = |cause: &dyn ToString| self.mistake(&path, format!("{name}: {}", cause.to_string()));
            let mut items = Reader::new(
                open(name.clone()).map_err(|cause| blame(&cause))?,
                &ReadOptions::new().name(name).rules(rules.clone()),
            );
            while !gathered.is_full()
                && let Some(item) = items.next()
            {
                let item: Item = item.map_err(|cause| blame(&cause))?;
                let record = grader.grade(&item);
                if monitor.report(Progress::Puzzles { done: gathered.records.len() }).is_break() {
                    return Err(Cancelled.into());
                }
                if grader.admits(&record) {
                    let _ = gathered.add(record);
                } else if takes_all || !(record.status.is_answer() || record.status == Status::Stuck) {
                    return Err(self.mistake(
                        &path,
                        format!("{}: {}", record.place(), record.message.unwrap_or_default()),
                    ));
                }
            }
        }
        let found = gathered.records.len();
        if found < chapter.count.unwrap_or(1) {
            let cause = format!(
                "the files have only {found} puzzle{} that the conditions admit and the book lacks",
                if found == 1 { "" } else { "s" }
            );
            return Err(self.chapter_mistake(index, "count", cause));
        }
        Ok(())
    }
}
