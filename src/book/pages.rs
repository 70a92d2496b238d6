//! Lays a manuscript out, from the title page to the solutions.

use super::definition::Definition;
use super::{BookError, Manuscript};
use crate::explain::{Speaker, facts};
use crate::render::drawing::Face;
use crate::render::print::{Align, Composer, Heads, MM, Margins, Typesetter};
use crate::render::{Colours, Fonts};

/// The least size of type in large print.
pub(super) const LARGE_PRINT: f32 = 16.0;

/// The pages that things stand on.
#[derive(Default)]
pub(super) struct Index {
    /// Each line of the contents.
    pub sections: Vec<Section>,
    /// By the puzzle's number, from zero.
    pub puzzles: Vec<usize>,
    pub hints: Vec<Option<usize>>,
    pub answers: Vec<Option<usize>>,
}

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
}

impl Manuscript {
    /// The whole book, with an even number of pages.
    pub fn to_pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, BookError> {
        let setter = Typesetter::new(fonts);
        let mut index = Index::default();
        // The first pass finds what the contents list, the second the pages, and the third prints them.
        for _ in 0..2 {
            index = self.lay_out(&setter, index)?.index;
        }
        let Pages { mut composer, index, .. } = self.lay_out(&setter, index)?;
        composer.document.bookmarks =
            index.sections.into_iter().map(|section| (section.title, section.page)).collect();
        Ok(composer.document.to_pdf(&setter)?)
    }

    fn lay_out<'a>(&'a self, setter: &'a Typesetter<'a>, earlier: Index) -> Result<Pages<'a>, BookError> {
        let book = &self.book.definition;
        let size = book.trim.points();
        let margin = book.margin();
        let least = if book.large_print { LARGE_PRINT } else { 0.0 };
        let body = if size.0 > 190.0 * MM { 11.5 } else { 10.0 };
        // The head and the page number stand within the margin that is asked for.
        let band = 4.0 * MM + least.max(body);
        let margins = Margins {
            inner: margin + book.gutter(),
            outer: margin,
            top: margin + band,
            bottom: margin + band,
        };
        let mut composer = Composer::new(setter, size, margins, body, least);
        let document = &mut composer.document;
        (document.title, document.author, document.language) =
            (one_line(&book.title), book.author.clone(), book.language);
        document.colours = if book.colour { Colours::Colour } else { Colours::Greyscale };

        let speaker = Speaker::new(book.language);
        let mut pages = Pages { manuscript: self, book, speaker, composer, earlier, index: Index::default() };
        pages.front();
        (0..self.parts.len()).try_for_each(|index| pages.chapter(index))?;
        pages.hints();
        pages.solutions();
        pages.end_on_left();
        Ok(pages)
    }
}

impl Pages<'_> {
    pub fn word(&self, key: &str) -> String {
        self.speaker.say(key, facts! {})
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
