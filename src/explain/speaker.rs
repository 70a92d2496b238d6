//! Says the messages of one language, about one kind of grid.

use super::facts::Facts;
use super::writer::{Scope, Writer};
use super::{Explanation, Line, Words};
use crate::catalogue::{Language, Wording};
use crate::sudoku::{Geometry, Layout, Symbols};

#[derive(Clone, Copy)]
pub(crate) struct Speaker {
    pub language: Language,
    pub(super) wording: &'static Wording,
    pub(super) boxes: Boxes,
    pub(super) symbols: Symbols,
}

/// What a grid's boxes are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Boxes {
    /// The classic nine, which a language may name by their places.
    Nine,
    Numbered,
    Regions,
}

impl Speaker {
    /// One for the classic grid. Words that name a box or a digit of another need [`on`](Self::on).
    pub fn new(language: Language) -> Self {
        Self { language, wording: language.wording(), boxes: Boxes::Nine, symbols: Symbols::Standard }
    }

    /// One that names the boxes and the digits of this grid.
    pub fn on(self, layout: &Layout) -> Self {
        let boxes = if layout.size() == 9 && layout.rules().regions.is_none() {
            Boxes::Nine
        } else if layout.is_jigsaw() {
            Boxes::Regions
        } else {
            Boxes::Numbered
        };
        Self { boxes, symbols: layout.symbols(), ..self }
    }

    /// The message `id` of a language's `file.ftl`, named as `file.id`.
    pub fn words(&self, path: &str, facts: Facts) -> Words {
        let mut words = Words::with_room();
        self.add(&mut words, path, facts);
        words
    }

    /// The same as plain text.
    pub fn say(&self, path: &str, facts: Facts) -> String {
        let mut words = Words::default();
        self.add(&mut words, path, facts);
        words.into()
    }

    /// Adds a sentence to a paragraph.
    pub fn add(&self, paragraph: &mut Words, path: &str, facts: Facts) {
        self.add_in(paragraph, path, &Scope::of(facts));
    }

    pub(super) fn add_in(&self, paragraph: &mut Words, path: &str, scope: &Scope) {
        self.space(paragraph);
        Writer::new(*self, paragraph).say_in(path, scope);
    }

    /// Adds sentences that are already written.
    pub fn append(&self, paragraph: &mut Words, more: &Words) {
        if !more.is_empty() {
            self.space(paragraph);
            paragraph.extend(more);
        }
    }

    fn space(&self, paragraph: &mut Words) {
        if !paragraph.is_empty() {
            paragraph.push(self.setting("language.between-sentences"));
        }
    }

    pub(super) fn in_one_paragraph(&self, step: &Explanation) -> Words {
        self.paragraph(step.lines.iter().map(|line| line.text.clone()))
    }

    /// Runs sentences together into a paragraph.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = impl Into<Words>>) -> Words {
        let mut sentences = sentences.into_iter().map(Into::into);
        let mut whole = sentences.next().unwrap_or_default();
        sentences.for_each(|sentence| self.append(&mut whole, &sentence));
        whole
    }

    /// The paragraph that a last sentence is added to: the last line, unless that is indented.
    pub(super) fn closing(lines: &mut Vec<Line>) -> &mut Words {
        if lines.last().is_none_or(|last| last.depth > 0) {
            lines.push(Line::plain(Words::default()));
        }
        let last = lines.len() - 1;
        &mut lines[last].text
    }

    /// A number that stands outside any message, with the language's decimal mark.
    pub fn decimal(&self, number: impl std::fmt::Display) -> String {
        number.to_string().replace('.', self.setting("language.decimal-mark"))
    }

    /// A message that is plain text, such as `language.decimal-mark`.
    pub fn setting(&self, path: &str) -> &'static str {
        self.wording.text(path, None)
    }
}
