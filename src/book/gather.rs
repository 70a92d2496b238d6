//! Reads or generates each chapter's puzzles.

use std::io::{self, Read};
use std::ops::ControlFlow;

use super::definition::{Chapter, MOST_PUZZLES};
use super::manuscript::{Entry, Manuscript, Part, Teaching};
use super::{Book, BookError};
use crate::catalogue::Language;
use crate::collection::{
    Batch, CanonicalForm, Duplicates, GenerateError, Generator, Grader, Shortlist, SortKey,
};
use crate::minutes::Model;
use crate::pipeline::{Pipeline, Solver};
use crate::read::{self, ReadOptions, Reader};
use crate::record::levels::Levels;
use crate::record::{Item, Record, Status};
use crate::yaml::Key;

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

    fn add(&mut self, record: Record) -> ControlFlow<()> {
        match record.input().and_then(|puzzle| self.seen.insert(&CanonicalForm::of(puzzle), ())) {
            Some(()) => *self.repeats += 1,
            None => self.records.push(record),
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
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
        let pipeline = grader.pipeline();
        // Every chapter's conditions are checked before any is worked on.
        let graders = book.chapters.iter().enumerate().map(|(index, chapter)| {
            let mut grader = grader.clone();
            if chapter.sort == Some(SortKey::Minutes) {
                grader = grader.with_minutes(Model::built_in());
            }
            grader
                .with_conditions(chapter.conditions())
                .map_err(|cause| self.chapter_mistake(index, "title", cause))
        });
        let graders = graders.collect::<Result<Vec<_>, _>>()?;
        let mut seen = Duplicates::default();
        let mut repeats = 0;
        let mut parts = Vec::new();
        for (index, (chapter, grader)) in book.chapters.iter().zip(graders).enumerate() {
            let wanted = chapter.count.unwrap_or(MOST_PUZZLES + 1);
            let mut gathered =
                Gathered { records: Vec::new(), wanted, seen: &mut seen, repeats: &mut repeats };
            if chapter.files.is_empty() {
                self.generate(index, chapter, grader, &mut gathered, batch)?;
            } else {
                self.read(index, chapter, grader, &mut gathered, &mut open)?;
            }
            let mut sorted = Shortlist::new(usize::MAX);
            for record in gathered.records {
                sorted.push(chapter.sort.and_then(|key| key.of(&record)).unwrap_or(0.0), record);
            }
            if seen.distinct() > MOST_PUZZLES {
                let cause =
                    format!("a book holds at most {MOST_PUZZLES} puzzles; give the chapter a `count`");
                return Err(self.chapter_mistake(index, "files", cause));
            }
            let entries = batch.map(sorted.into_sorted(), || {
                let mut solver = Solver::new(pipeline);
                move |_, record| Entry::new(&record, chapter.practice, book.hints, &mut solver, book.language)
            })?;
            parts.push(Part {
                teaching: chapter.lesson.map(|technique| Teaching::new(technique, pipeline, book.language)),
                entries: entries
                    .into_iter()
                    .map(|entry| entry.expect("a graded puzzle has one solution"))
                    .collect(),
            });
        }
        Ok(Manuscript { book: self.clone(), parts, repeats })
    }

    /// The book in its language with the folder's messages.
    fn worded<R: Read>(
        &self,
        folder: &str,
        open: &mut impl FnMut(String) -> io::Result<R>,
    ) -> Result<Self, BookError> {
        let blame = |cause: String| self.mistake(&[Key::Name("wording")], cause);
        let mut files = Vec::new();
        for name in Language::file_names().map(|name| format!("{}/{name}", folder.trim_end_matches('/'))) {
            let file = match open(name.clone()) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => continue,
                file => file.map_err(|cause| blame(format!("{name}: {cause}")))?,
            };
            let text = read::settings(file, &ReadOptions::new().name(&name));
            files.push((name.clone(), text.map_err(|cause| blame(format!("{name}: {cause}")))?));
        }
        self.with_wording(folder, files)
    }

    /// The folder that its `wording` names.
    pub(crate) fn wording(&self) -> Option<&str> {
        self.definition.wording.as_deref()
    }

    /// The book in its language with the messages of these files, each a name and a text.
    pub(crate) fn with_wording(&self, folder: &str, files: Vec<(String, String)>) -> Result<Self, BookError> {
        let blame = |cause: String| self.mistake(&[Key::Name("wording")], cause);
        if files.is_empty() {
            return Err(blame(format!("{folder} has no file of a language, such as book.ftl")));
        }
        let language =
            self.definition.language.with_wording(files).map_err(|cause| blame(cause.to_string()))?;
        let mut book = self.clone();
        (book.definition.language, book.definition.wording) = (language, None);
        Ok(book)
    }

    fn grader<R: Read>(&self, open: &mut impl FnMut(String) -> io::Result<R>) -> Result<Grader, BookError> {
        let book = &self.definition;
        let blame = |key, name: &str, cause: &dyn ToString| {
            self.mistake(&[Key::Name(key)], format!("{name}: {}", cause.to_string()))
        };
        let mut text = |key, name: &str| {
            let file = open(name.into()).map_err(|cause| blame(key, name, &cause))?;
            read::settings(file, &ReadOptions::new().name(name)).map_err(|cause| blame(key, name, &cause))
        };
        let name = book.pipeline.as_deref().unwrap_or("standard");
        let pipeline = match Pipeline::named(name) {
            Some(pipeline) => pipeline,
            None => Pipeline::from_yaml(&text("pipeline", name)?)
                .map_err(|cause| blame("pipeline", name, &cause))?,
        };
        let grader = Grader::new(&pipeline).with_language(book.language);
        let Some(name) = &book.levels else { return Ok(grader) };
        Ok(grader.with_levels(
            Levels::from_yaml(&text("levels", name)?).map_err(|cause| blame("levels", name, &cause))?,
        ))
    }

    fn generate(
        &self,
        index: usize,
        chapter: &Chapter,
        grader: Grader,
        gathered: &mut Gathered,
        batch: &Batch,
    ) -> Result<(), BookError> {
        // A chapter keeps its puzzles when others are added or moved.
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(chapter.title.as_bytes(), self.definition.seed);
        let mut generator = Generator::new(grader, seed).with_symmetry(chapter.symmetry.unwrap_or_default());
        if let Some(mask) = chapter.mask {
            generator = generator.with_mask(mask);
        }
        if let Some(rules) = chapter.rules() {
            generator =
                generator.with_rules(&rules).map_err(|cause| self.chapter_mistake(index, "rules", cause))?;
        }
        let count = if gathered.is_full() { 0 } else { usize::MAX };
        let cause = match generator.run(count, batch, |record| gathered.add(record)) {
            Ok(()) => return Ok(()),
            Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled.into()),
            Err(GenerateError::Impossible(cause)) => cause.to_string(),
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
