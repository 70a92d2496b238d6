//! A chapter: its opening, its lesson, and its puzzles.

use super::BookError;
use super::manuscript::{Answer, Entry, Teaching, Worked};
use super::pages::{LARGE_PRINT, Pages};
use crate::explain::facts;
use crate::render::drawing::Drawing;
use crate::render::print::{Captioned, Heads, MM, Mark};

/// The least side of a puzzle, and the least that is chosen when the file leaves the choice open.
const SMALLEST: f32 = 40.0 * MM;
const COMFORTABLE: f32 = 70.0 * MM;
/// The side of a lesson's or an answer's diagram.
const DIAGRAMS: std::ops::RangeInclusive<f32> = 80.0 * MM..=115.0 * MM;

impl Entry {
    /// How many times a classic grid's side it needs, to be as easy to read.
    pub fn fineness(&self) -> f32 {
        let has_sums = self.puzzle.position().layout.sums().next().is_some();
        (self.puzzle.size() as f32 / 9.0 * if has_sums { 1.3 } else { 1.0 }).max(1.0)
    }
}

impl<'a> Pages<'a> {
    pub fn chapter(&mut self, index: usize) -> Result<(), BookError> {
        let chapter = &self.book.chapters[index];
        let part = &self.manuscript.parts[index];
        let first = self.index.puzzles.len() + 1;
        let last = self.index.puzzles.len() + part.entries.len();
        let range = (first <= last).then(|| {
            let sentence = if chapter.practice.is_some() { "book.exercises" } else { "book.puzzles" };
            self.speaker.say(sentence, facts! { first, last, count = part.entries.len() })
        });
        self.open_section(&chapter.title, Some(index + 1), range.clone());
        range.inspect(|range| {
            self.composer.hanging(None, range, self.composer.small(), 0.0);
            self.composer.skip(1.0);
        });
        chapter.text.as_ref().inspect(|text| self.composer.prose(text));
        let mut rules = part.entries.iter().map(|entry| self.rules_of(entry));
        let shared = rules.next().filter(|first| rules.all(|other| other == *first));
        shared.iter().flatten().for_each(|rules| self.composer.prose(rules));
        chapter.practice.inspect(|technique| {
            self.composer.prose(
                &self.speaker.say("book.practice", facts! { name = technique.name(self.book.language) }),
            );
        });
        part.teaching.as_ref().inspect(|teaching| self.lesson(teaching));

        let least = part
            .entries
            .iter()
            .map(|entry| self.least_side(&entry.drawing, SMALLEST * entry.fineness()))
            .fold(0.0, f32::max);
        let side_of = |count: usize| self.composer.arrange(count, self.composer.height(), (1, 1)).side;
        let fineness = part.entries.iter().map(Entry::fineness).fold(1.0, f32::max);
        let comfortable = least.max(COMFORTABLE * if self.book.large_print { 1.5 } else { fineness });
        let usual = [6, 4, 2].into_iter().find(|&count| side_of(count) >= comfortable);
        let per_page = chapter.per_page.or(usual).unwrap_or(1);
        for (page, entries) in part.entries.chunks(per_page).enumerate() {
            self.composer.new_page(Heads::Both);
            let grids = Vec::from_iter(
                entries
                    .iter()
                    .zip(first + page * per_page..)
                    .map(|(entry, number)| self.captioned(entry, number, shared.is_none())),
            );
            let side = self.composer.grids(&grids, per_page, f32::INFINITY);
            if side < least {
                let why = if self.book.large_print {
                    "for digits of 16 pt, candidates included"
                } else {
                    "to be written in"
                };
                let cause = format!(
                    "with {per_page} on a page a grid is {:.0} mm wide, and it needs {:.0} mm {why}",
                    (side / MM).max(0.0).floor(),
                    (least / MM).ceil()
                );
                return Err(self.manuscript.book.chapter_mistake(index, "per_page", cause));
            }
            self.index.puzzles.extend(entries.iter().map(|_| self.composer.page()));
        }
        Ok(())
    }

    /// The side that a drawing needs in this book.
    pub fn least_side(&self, drawing: &Drawing, otherwise: f32) -> f32 {
        if self.book.large_print { drawing.side_for(LARGE_PRINT) } else { otherwise }
    }

    fn rules_of(&self, entry: &Entry) -> Option<String> {
        self.speaker.rules(&entry.puzzle.position().layout).map(String::from)
    }

    fn captioned(&self, entry: &'a Entry, number: usize, states_rules: bool) -> Captioned<'a> {
        let page = |pages: &[Option<usize>]| pages.get(number - 1).copied().flatten();
        let (hint, answer) = (page(&self.earlier.hints), page(&self.earlier.answers));
        let is_exercise = matches!(entry.answer, Answer::Step(_));
        let sentence = match (hint, answer) {
            (None, None) => None,
            (Some(_), None) => Some("book.see-hint"),
            (None, Some(_)) if is_exercise => Some("book.see-answer"),
            (None, Some(_)) => Some("book.see-solution"),
            (Some(_), Some(_)) if is_exercise => Some("book.see-hint-and-answer"),
            (Some(_), Some(_)) => Some("book.see-hint-and-solution"),
        };
        let references = sentence.map(|sentence| self.speaker.say(sentence, facts! { hint, answer }));
        let rules = self.rules_of(entry).filter(|_| states_rules);
        let foot = self.speaker.paragraph(rules.into_iter().chain(references)).into();
        Captioned { drawing: &entry.drawing, number, name: &entry.name, aside: entry.level.clone(), foot }
    }

    fn lesson(&mut self, Teaching { lesson, example }: &'a Teaching) {
        // No page has room for candidates in large print.
        let example = Some(example).filter(|_| !self.book.large_print);
        let composer = &self.composer;
        let line = self.composer.line_height(self.composer.plain());
        let words = composer.prose_height(lesson.lesson) + composer.prose_height(lesson.spot) + 4.0 * line;
        // The lesson shares a page with its example if it can.
        let whole = words + example.map_or(0.0, |example| self.words_of(example) + DIAGRAMS.start());
        if whole <= composer.height() {
            self.composer.need(whole);
        }
        self.heading(&self.speaker.introduce(lesson.id));
        self.composer.prose(lesson.lesson);
        self.heading(&self.word("page.spot"));
        self.composer.prose(lesson.spot);
        if let Some(example) = example {
            self.worked(&self.word("page.example"), example, self.composer.room());
        }
    }

    /// The height of all but the diagram.
    fn words_of(&self, worked: &Worked) -> f32 {
        let texts = worked.lines.iter().map(|line| &*line.text).chain(worked.definitions.as_deref());
        let line = self.composer.line_height(self.composer.plain());
        texts.map(|text| self.composer.prose_height(text)).sum::<f32>() + 3.0 * line
    }

    /// A diagram under a heading, and its explanation, within this height if the diagram stays
    /// legible. Gives the page of the diagram.
    pub fn worked(&mut self, heading: &str, worked: &'a Worked, height: f32) -> usize {
        let Worked { drawing, lines, definitions } = worked;
        let plain = self.composer.plain();
        let line = self.composer.line_height(self.composer.plain());
        let words = self.words_of(worked);
        let fitted = Some(height - words).filter(|side| side >= DIAGRAMS.start()).unwrap_or(f32::INFINITY);
        let side = self.least_side(drawing, fitted.min(*DIAGRAMS.end()));
        let side = side.min(self.composer.width()).min(self.composer.height() - 4.0 * line);
        self.composer.need(side + words.min(8.0 * line) - 1.0);
        self.heading(heading);
        let composer = &mut self.composer;
        let page = composer.page();
        composer.put(Mark::Drawing(
            drawing,
            (composer.left() + (composer.width() - side) / 2.0, composer.y),
            side,
        ));
        composer.y += side;
        composer.skip(0.7);
        for line in lines {
            let label = line.number.map(|number| composer.setter.run(&format!("{number}."), plain));
            let indent = (1.2 * line.depth as f32 + if label.is_some() { 1.4 } else { 0.0 }) * plain.size;
            composer.hanging(label, &line.text, plain, indent.min(composer.width() / 2.0));
            composer.skip(0.2);
        }
        if let Some(text) = definitions {
            composer.hanging(None, text, composer.small(), 0.0);
        }
        composer.skip(0.5);
        page
    }
}
