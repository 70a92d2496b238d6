//! Reads what a book names besides its puzzles: wording, grading, a logo and earlier volumes.

use std::io::{self, Read};

use super::{Book, BookError};
use crate::catalogue::Language;
use crate::collection::{Duplicates, Grader};
use crate::pipeline::Pipeline;
use crate::read::{self, ReadOptions, Reader};
use crate::record::levels::Levels;
use crate::render::print::Image;
use crate::step::Level;
use crate::yaml::Key;

const LARGEST_LOGO: u64 = 100_000_000;

impl Book {
    /// The book in its language with the folder's messages.
    pub(super) fn worded<R: Read>(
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

    /// The language of its words.
    pub(crate) fn language(&self) -> Language {
        self.definition.language
    }

    /// Its file.
    pub(crate) fn text(&self) -> &str {
        &self.text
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
        book.definition.language = language;
        book.definition.wording = None;
        Ok(book)
    }

    pub(super) fn grader<R: Read>(
        &self,
        open: &mut impl FnMut(String) -> io::Result<R>,
    ) -> Result<Grader, BookError> {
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

    pub(super) fn check_labels(&self, grader: &Grader) -> Result<(), BookError> {
        let mut levels = grader.level_names();
        if levels.is_empty() {
            levels.extend(Level::ALL.map(|level| level.id().into()));
        }
        let is_unknown = |name: &&String| !levels.iter().any(|level| level.eq_ignore_ascii_case(name));
        self.definition.labels.keys().find(is_unknown).map_or(Ok(()), |name| {
            let cause = format!("{name} is no level; the levels are {}", levels.join(", "));
            Err(self.mistake(&[Key::Name("labels")], cause))
        })
    }

    pub(super) fn logo<R: Read>(
        &self,
        name: &str,
        open: &mut impl FnMut(String) -> io::Result<R>,
    ) -> Result<Image, BookError> {
        let blame = |cause: String| self.mistake(&[Key::Name("logo")], format!("{name}: {cause}"));
        let mut bytes = Vec::new();
        let read = open(name.into()).and_then(|file| file.take(LARGEST_LOGO).read_to_end(&mut bytes));
        read.map_err(|cause| blame(cause.to_string()))?;
        Image::from_png(&bytes, self.definition.colours()).map_err(blame)
    }

    pub(super) fn excluded<R: Read>(
        &self,
        open: &mut impl FnMut(String) -> io::Result<R>,
    ) -> Result<Duplicates, BookError> {
        let mut seen = Duplicates::default();
        for (place, name) in self.definition.exclude.iter().enumerate() {
            let path = [Key::Name("exclude"), Key::Index(place)];
            let blame = |cause: String| self.mistake(&path, format!("{name}: {cause}"));
            let file = open(name.clone()).map_err(|cause| blame(cause.to_string()))?;
            seen.insert_all(Reader::new(file, &ReadOptions::new().name(name))).map_err(blame)?;
        }
        Ok(seen)
    }
}
