//! Lays a manuscript out, from the title page to the solutions.

use std::collections::BTreeSet;

use super::definition::Definition;
use super::{BookError, Manuscript, Printed};
use crate::explain::{Speaker, facts};
use crate::record::spreadsheet::guard;
use crate::render::Fonts;
use crate::render::drawing::Face;
use crate::render::print::{Align, Composer, Heads, MM, Margins, Typesetter};

/// A layout settles in three or four.
const MOST_PASSES: usize = 12;

/// The pages that things stand on.
#[derive(Default, PartialEq)]
pub(super) struct Index {
    /// Each line of the contents.
    pub sections: Vec<Section>,
    /// By the puzzle's place in the book.
    pub puzzles: Vec<usize>,
    pub hints: Vec<Option<usize>>,
    pub answers: Vec<Option<usize>>,
    pub walks: Vec<Option<usize>>,
}

#[derive(PartialEq)]
pub(super) struct Section {
    pub chapter: Option<usize>,
    pub title: String,
    /// Which puzzles it has.
    pub detail: Option<String>,
    pub page: usize,
}

/// One pass over the book.
pub(super) struct Pages<'a> {
    pub manuscript: &'a Manuscript,
    pub book: &'a Definition,
    pub speaker: Speaker,
    pub composer: Composer<'a>,
    /// What the last pass found, for references to later pages, and what this one has.
    pub earlier: Index,
    pub index: Index,
    /// What the publisher should know was left out.
    pub notes: Vec<String>,
}

impl Manuscript {
    /// The whole book, with an even number of pages.
    pub fn to_pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, BookError> {
        Ok(self.print(fonts)?.pdf)
    }

    /// The same, with its count of pages, its list of puzzles and notes for its publisher.
    pub fn print(&self, fonts: &Fonts) -> Result<Printed, BookError> {
        let book = &self.book.definition;
        let setter = Typesetter::new(fonts);
        let Pages { mut composer, index, notes, .. } = self.settled(&setter)?;
        if book.bookmarks {
            let bookmarks = index.sections.into_iter().map(|section| (section.title, section.page));
            composer.document.bookmarks = bookmarks.collect();
        }
        self.go_on()?;
        let cut_titles = self.book.cut_titles().collect();
        Ok(Printed {
            pdf: composer.document.to_pdf(&setter)?,
            pages: composer.page(),
            list: self.list(&index.puzzles).expect("writing to memory cannot fail"),
            notes: [book.notes_for_press(composer.page()), cut_titles, notes, self.omissions.clone()]
                .concat(),
        })
    }

    fn list(&self, pages: &[usize]) -> csv::Result<Vec<u8>> {
        let mut list = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut list);
        writer.write_record(["number", "chapter", "page", "puzzle"])?;
        let chapters = self.parts.iter().zip(&self.book.definition.chapters);
        let entries =
            chapters.flat_map(|(part, chapter)| part.entries.iter().map(move |entry| (entry, chapter)));
        for ((entry, chapter), page) in entries.zip(pages) {
            let fields =
                [&entry.number, &one_line(&chapter.title), &page.to_string(), &entry.source.to_string()];
            writer.write_record(fields.map(|field| guard(field).into_owned()))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(list)
    }

    /// References, the inner margin and page breaks depend on one another, so the book is laid out
    /// until they agree.
    fn settled<'a>(&'a self, setter: &'a Typesetter<'a>) -> Result<Pages<'a>, BookError> {
        let book = &self.book.definition;
        let mut inner = book.inner_margin(0);
        let mut shortened = BTreeSet::new();
        let mut pages = self.lay_out(setter, inner, &shortened, Index::default())?;
        for _ in 1..MOST_PASSES {
            let needed = book.inner_margin(pages.composer.page());
            if needed > inner {
                inner = needed;
                shortened.clear();
            } else if pages.index == pages.earlier {
                if pages.composer.shortened == shortened {
                    break;
                }
                shortened = pages.composer.shortened;
            }
            pages = self.lay_out(setter, inner, &shortened, pages.index)?;
        }
        Ok(pages)
    }

    fn lay_out<'a>(
        &'a self,
        setter: &'a Typesetter<'a>,
        inner: f32,
        shortened: &BTreeSet<usize>,
        earlier: Index,
    ) -> Result<Pages<'a>, BookError> {
        let book = &self.book.definition;
        let size = book.trim.points();
        let margin = book.margin();
        let least = book.least_type();
        let body = if size.0 > 190.0 * MM { 11.5 } else { 10.0 };
        // The head and the page number stand within the margin that is asked for.
        let band = 4.0 * MM + least.max(body);
        let margins = Margins { inner, outer: margin, top: margin + band, bottom: margin + band };
        let mut composer = Composer::new(setter, size, margins, body, least);
        composer.shortened = shortened.clone();
        let document = &mut composer.document;
        document.title = one_line(&book.title);
        document.author = book.author.clone();
        document.language = book.language;
        document.colours = book.colours();

        let speaker = Speaker::new(book.language);
        let mut pages = Pages {
            manuscript: self,
            book,
            speaker,
            composer,
            earlier,
            index: Index::default(),
            notes: Vec::new(),
        };
        pages.front();
        for index in 0..self.parts.len() {
            self.go_on()?;
            pages.chapter(index)?;
        }
        pages.hints();
        pages.glossary();
        pages.worked_solutions()?;
        pages.answers()?;
        pages.closing();
        pages.composer.end_page();
        pages.end_on_left();
        Ok(pages)
    }
}

impl Pages<'_> {
    pub fn word(&self, key: &str) -> String {
        self.speaker.say(key, facts! {})
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn end_on_left(&mut self) {
        if self.composer.is_on_right() {
            self.composer.new_page(Heads::None);
        }
    }

    /// Begins a right-hand page with a title, and lists it in the contents.
    pub fn open_section(&mut self, title: &str, chapter: Option<usize>, detail: Option<String>) {
        self.end_on_left();
        self.open_page(title, chapter);
        self.index.sections.push(Section {
            chapter,
            title: one_line(title),
            detail,
            page: self.composer.page(),
        });
    }

    /// Begins the next page with a title.
    pub fn open_page(&mut self, title: &str, chapter: Option<usize>) {
        let label = chapter.map(|number| self.speaker.say("book.chapter", facts! { number }));
        let composer = &mut self.composer;
        composer.section = one_line(title);
        composer.new_page(Heads::Number);
        if let Some(label) = label {
            composer.y += 0.1 * composer.height();
            composer.text(&label, composer.style(Face::Regular, 1.2), Align::Left);
            composer.skip(0.2);
        }
        composer.text(
            title,
            composer.style(Face::Bold, if chapter.is_some() { 2.6 } else { 2.0 }),
            Align::Left,
        );
        composer.skip(0.6);
        composer.rule(1.0, Align::Left);
        composer.skip(1.0);
    }

    /// A heading that has others under it.
    pub fn title(&mut self, text: &str) {
        let composer = &mut self.composer;
        composer.text(text, composer.style(Face::Bold, 1.45), Align::Left);
    }

    pub fn heading(&mut self, text: &str) {
        let composer = &mut self.composer;
        composer.skip(0.5);
        composer.need(5.0 * composer.line_height(composer.plain()));
        composer.text(text, composer.style(Face::Bold, 1.15), Align::Left);
        composer.skip(0.2);
    }
}

/// A title without the line breaks that its own page honours.
fn one_line(title: &str) -> String {
    Vec::from_iter(title.lines()).join(" ")
}
