//! Fills pages from the top down, and gives each its running head and its number.

use std::collections::BTreeSet;

use super::pdf::Document;
use super::typesetter::{Run, Type, Typesetter};
use super::{MM, PageMark, Prose};
use crate::catalogue::Language;
use crate::render::drawing::{Face, Point};

/// The distance between baselines, in ems.
pub(super) const LEADING: f32 = 1.45;
/// A page that text runs on to has at least so many lines.
const FEWEST_LINES: f32 = 3.0;
const FAINT: u32 = 0x555555;

/// From the page's edges to its text, which the head and the number stand outside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Margins {
    pub inner: f32,
    pub outer: f32,
    pub top: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// What a page has in its margins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heads {
    None,
    Number,
    Both,
}

pub(crate) struct Composer<'a> {
    pub setter: &'a Typesetter<'a>,
    pub document: Document<'a>,
    margins: Margins,
    /// The size of ordinary text, and the least size of any.
    body: f32,
    least: f32,
    /// The running head of right-hand pages. Left-hand pages have the document's title.
    pub section: String,
    /// How far down the page is filled.
    pub y: f32,
    /// Whether this page was begun because the last was full.
    is_overflow: bool,
    /// The pages that end early, so as not to leave a line or two alone on the next. Each pass over a
    /// document adds those that the next pass should shorten.
    pub shortened: BTreeSet<usize>,
}

impl<'a> Composer<'a> {
    pub fn new(setter: &'a Typesetter<'a>, size: Point, margins: Margins, body: f32, least: f32) -> Self {
        let document = Document { size, least_type: least, ..Document::default() };
        Self {
            setter,
            document,
            margins,
            body: body.max(least),
            least,
            section: String::new(),
            y: 0.0,
            is_overflow: false,
            shortened: BTreeSet::new(),
        }
    }

    /// Black type, at a multiple of the ordinary size.
    pub fn style(&self, face: Face, scale: f32) -> Type {
        Type { face, size: (self.body * scale).max(self.least), colour: 0 }
    }

    pub fn plain(&self) -> Type {
        self.style(Face::Regular, 1.0)
    }

    pub fn small(&self) -> Type {
        Type { colour: FAINT, ..self.style(Face::Regular, 0.82) }
    }

    /// The number of the page being filled.
    pub fn page(&self) -> usize {
        self.document.pages.len()
    }

    pub fn is_on_right(&self) -> bool {
        self.page() % 2 == 1
    }

    pub fn left(&self) -> f32 {
        if self.is_on_right() { self.margins.inner } else { self.margins.outer }
    }

    pub fn width(&self) -> f32 {
        self.document.size.0 - self.margins.inner - self.margins.outer
    }

    /// The height of a page's text.
    pub fn height(&self) -> f32 {
        self.document.size.1 - self.margins.top - self.margins.bottom
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f32 {
        self.document.size.1 - self.margins.bottom - self.y
    }

    pub fn put(&mut self, mark: PageMark<'a>) {
        self.document.pages.last_mut().expect("a page is begun first").push(mark);
    }

    /// Notes whether the text has run on to this page by too little.
    pub fn end_page(&mut self) {
        let filled = self.y - self.margins.top;
        if std::mem::take(&mut self.is_overflow)
            && filled < 0.9 * FEWEST_LINES * self.line_height(self.plain())
        {
            self.shortened.insert(self.page() - 1);
        }
    }

    pub fn new_page(&mut self, heads: Heads) {
        self.end_page();
        self.document.pages.push(Vec::new());
        self.y = self.margins.top;
        let outside = if self.is_on_right() { Align::Right } else { Align::Left };
        let small = self.small();
        if heads != Heads::None {
            let number = self.setter.run(&self.page().to_string(), self.style(Face::Regular, 0.9));
            self.place(number, outside, self.y + self.room() + 4.0 * MM + small.size);
        }
        if heads == Heads::Both {
            let head = if self.is_on_right() { &self.section } else { &self.document.title };
            let rule = self.y - 4.5 * MM;
            for line in self.setter.wrap_within(head, small, self.width(), 1) {
                self.place(line, outside, rule - 0.55 * small.size);
            }
            self.put(PageMark::Rule((self.left(), rule), self.width(), 0.75, 0x999999));
        }
    }

    /// Goes on to a new page unless this one has so much room.
    pub fn need(&mut self, height: f32) {
        let is_shortened = self.shortened.contains(&self.page());
        let kept = if is_shortened { FEWEST_LINES * self.line_height(self.plain()) } else { 0.0 };
        if self.room() - kept < height && self.y > self.margins.top {
            self.is_overflow = false;
            self.new_page(Heads::Both);
            self.is_overflow = true;
        }
    }

    /// Puts a line across the page, on this baseline.
    pub fn place(&mut self, run: Run, align: Align, baseline: f32) {
        let x = self.left() + (self.width() - run.width()) * [0.0, 0.5, 1.0][align as usize];
        self.put(PageMark::Text(run, (x, baseline)));
    }

    /// The height of a line. Large type is set closer.
    pub fn line_height(&self, style: Type) -> f32 {
        style.size * if style.size > 1.3 * self.body { 1.22 } else { LEADING }
    }

    /// Moves down a line, and gives its baseline.
    pub fn next_line(&mut self, style: Type) -> f32 {
        let height = self.line_height(style);
        self.need(height - 0.01);
        self.y += height;
        self.y - (height - 0.72 * style.size) / 2.0
    }

    /// Moves down by so many lines of ordinary text.
    pub fn skip(&mut self, lines: f32) {
        self.y += lines * LEADING * self.body;
    }

    pub fn rule(&mut self, share: f32, align: Align) {
        let x = self.left() + self.width() * (1.0 - share) * [0.0, 0.5, 1.0][align as usize];
        self.put(PageMark::Rule((x, self.y), self.width() * share, 1.5, 0));
    }

    /// The height that [`prose`](Self::prose) takes.
    pub fn prose_height(&self, text: &str) -> f32 {
        let lines = self.setter.wrap(text, self.plain(), self.width()).len() as f32;
        (lines + 0.5 * text.lines().count() as f32) * self.line_height(self.plain())
    }

    /// A title or the like, in lines of about one length.
    pub fn text(&mut self, text: &str, style: Type, align: Align) {
        for line in self.setter.balance(text, style, self.width()) {
            let baseline = self.next_line(style);
            self.place(line, align, baseline);
        }
    }

    /// Each line of the text as a paragraph.
    pub fn prose(&mut self, text: &str) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            self.hanging(None, paragraph, self.plain(), 0.0);
            self.skip(0.5);
        }
    }

    /// The same for a publisher's own text, with its emphasis and lists.
    pub fn markdown(&mut self, text: &str, language: Language) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            let plain = self.plain();
            let (bullet, words, indent) = match Prose::list_item(paragraph) {
                Some(words) => (Some(self.setter.run("•", plain)), words, 1.5 * plain.size),
                None => (None, paragraph, 0.0),
            };
            self.paragraph(bullet, &Prose::from_markdown(words, language), plain, indent);
            self.skip(0.5);
        }
    }

    /// An indented paragraph with a label in the indent. A short one stays on one page, which is returned.
    pub fn hanging(&mut self, label: Option<Run>, text: &str, style: Type, indent: f32) -> usize {
        // Messages are typed with straight apostrophes.
        self.paragraph(label, &Prose::plain(&text.replace('\'', "’")), style, indent)
    }

    fn paragraph(&mut self, mut label: Option<Run>, prose: &Prose, style: Type, indent: f32) -> usize {
        let lines = self.setter.wrap_prose(prose, style, self.width() - indent);
        let height = self.line_height(style);
        let count = lines.len();
        self.need(height * if count <= 4 { count as f32 } else { 2.0 });
        let page = self.page();
        for (index, line) in lines.into_iter().enumerate() {
            // The last line does not go over a page by itself.
            if index + 2 == count {
                self.need(2.0 * height - 0.01);
            }
            let baseline = self.next_line(style);
            let x = self.left() + indent;
            if let Some(label) = label.take() {
                let start = x - label.width() - 0.7 * style.size;
                self.put(PageMark::Text(label, (start, baseline)));
            }
            self.put(PageMark::Text(line, (x, baseline)));
        }
        page
    }
}
