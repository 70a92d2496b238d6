//! The title page, the contents and the introduction.

use super::manuscript::Answer;
use super::pages::Pages;
use crate::explain::facts;
use crate::render::drawing::{Drawing, Face, KeyStyles};
use crate::render::print::{Align, Heads, MM, PageMark};
use crate::sudoku::{Digit, Geometry};

/// The most that a logo takes, and the least resolution that a press asks of it.
const LOGO: (f32, f32) = (50.0 * MM, 20.0 * MM);
const PIXELS_TO_THE_INCH: f32 = 300.0;

impl Pages<'_> {
    pub fn front(&mut self) {
        self.title_page();
        self.imprint();
        self.contents();
        let title = self.word(if self.book.introduction.is_some() {
            "book.introduction"
        } else {
            "book.how-to-play"
        });
        self.open_section(&title, None, None);
        if let Some(introduction) = &self.book.introduction {
            self.composer.markdown(introduction, self.book.language);
            self.heading(&self.word("book.how-to-play"));
        }
        self.composer.prose(&self.word("book.rules"));
        self.sizes();
        self.key();
    }

    /// Which digits each size of grid has, and how cells are named.
    fn sizes(&mut self) {
        let mut sentences = Vec::new();
        for puzzle in self.manuscript.puzzles() {
            let layout = &puzzle.position().layout;
            let size = layout.size();
            let [first, last] = [0, size - 1].map(Digit::from_index);
            let sentence = self.speaker.on(layout).say("book.digits", facts! { size, first, last });
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        let has_own_rules = |puzzle: &crate::Puzzle| {
            puzzle.rules().is_some_and(|rules| rules.to_string() != format!("{0}x{0}", puzzle.size()))
        };
        if self.manuscript.puzzles().any(has_own_rules) {
            sentences.push(self.word("book.further-rules"));
        }
        self.composer.prose(&self.speaker.paragraph(sentences));
        if self.manuscript.entries().any(|entry| entry.hint.is_some()) || !self.diagrams().is_empty() {
            let terms = vec![self.word("book.names"), self.word("book.terms")];
            self.composer.prose(&self.speaker.paragraph(terms));
        }
    }

    /// The drawings of the steps that the book explains.
    fn diagrams(&self) -> Vec<&Drawing> {
        let lessons = self.manuscript.parts.iter().flat_map(|part| &part.lessons);
        let mut steps = Vec::from_iter(lessons.filter_map(|teaching| self.example(teaching)));
        for entry in self.manuscript.entries() {
            if let Answer::Step(worked) = &entry.answer {
                steps.push(worked);
            }
            steps.extend(entry.walk.iter().flat_map(|walk| &walk.passages).map(|(_, worked)| worked));
        }
        steps.into_iter().filter_map(|worked| self.drawing_of(worked)).collect()
    }

    fn title_page(&mut self) {
        let composer = &mut self.composer;
        composer.new_page(Heads::None);
        let bottom = composer.y + composer.height();
        composer.y += 0.1 * composer.height();
        // A long title is set smaller before it is given more than three lines.
        let styles = [3.4, 2.8, 2.2, 1.8].map(|scale| composer.style(Face::Bold, scale));
        let fits = |style: &_| {
            let widest = self
                .book
                .title
                .split(' ')
                .filter(|word| word.is_ascii())
                .map(|word| composer.setter.run(word, *style).width());
            widest.fold(0.0, f32::max) <= composer.width()
                && composer.setter.wrap(&self.book.title, *style, composer.width()).len() <= 3
        };
        composer.text(&self.book.title, styles.into_iter().find(fits).unwrap_or(styles[3]), Align::Centre);
        composer.skip(1.2);
        composer.rule(0.2, Align::Centre);
        composer.skip(1.0);
        if let Some(subtitle) = &self.book.subtitle {
            composer.text(subtitle, composer.style(Face::Regular, 1.35), Align::Centre);
        }
        let style = composer.style(Face::Bold, 1.3);
        let author = self.book.author.as_deref().unwrap_or_default();
        let mut foot = composer.line_height(style)
            * (composer.setter.wrap(author, style, composer.width()).len() + 1) as f32;
        if let Some(logo) = &self.manuscript.logo {
            let [width, height] = [logo.width, logo.height].map(|pixels| pixels as f32);
            let scale = (72.0 / PIXELS_TO_THE_INCH).min(LOGO.0 / width).min(LOGO.1 / height);
            let corner =
                (composer.left() + (composer.width() - scale * width) / 2.0, bottom - scale * height);
            composer.document.logo = Some((logo, corner, (scale * width, scale * height)));
            foot += scale * height;
        }
        // The first puzzle serves as an emblem, where there is room for it.
        let emblem = self.manuscript.entries().find(|entry| matches!(entry.answer, Answer::Grid(_)));
        let room = composer.room() - foot;
        let side = (0.5 * composer.width()).min(0.75 * (composer.room() - foot));
        let least = self.book.least_type();
        if let Some(entry) = emblem.filter(|entry| side >= entry.drawing.side_for(least)) {
            let corner =
                (composer.left() + (composer.width() - side) / 2.0, composer.y + (room - side) / 2.0);
            composer.put(PageMark::Drawing(&entry.drawing, corner, side));
        }
        composer.y = composer.y.max(bottom - foot);
        composer.text(author, style, Align::Centre);
    }

    fn imprint(&mut self) {
        let composer = &mut self.composer;
        composer.new_page(Heads::None);
        let text = self.book.imprint.as_deref().unwrap_or_default();
        let style = composer.small();
        let height = composer.line_height(style)
            * (composer.setter.wrap(text, style, composer.width()).len() + 1) as f32;
        composer.y += (composer.room() - height).max(0.0);
        composer.text(text, style, Align::Left);
    }

    fn contents(&mut self) {
        self.open_page(&self.word("book.contents"), None);
        let composer = &mut self.composer;
        let plain = composer.style(Face::Regular, 1.1);
        let bold = composer.style(Face::Bold, 1.1);
        let small = composer.small();
        let indent = 2.2 * plain.size;
        let dot = composer.setter.run(". ", small).width();
        for section in &self.earlier.sections {
            let lines = composer.setter.wrap(
                &section.title,
                if section.chapter.is_some() { bold } else { plain },
                composer.width() - 2.5 * indent,
            );
            composer.need(composer.line_height(plain) * (lines.len() + 1) as f32);
            let mut label = section.chapter.map(|number| composer.setter.run(&number.to_string(), bold));
            let mut end = (0.0, 0.0);
            for line in lines {
                let baseline = composer.next_line(plain);
                let left = composer.left();
                if let Some(label) = label.take() {
                    composer.put(PageMark::Text(label, (left, baseline)));
                }
                end = (indent + line.width(), baseline);
                composer.put(PageMark::Text(line, (left + indent, baseline)));
            }
            let stop = composer.width() - indent;
            let dots =
                composer.setter.run(&". ".repeat(((stop - end.0) / dot - 1.0).max(0.0) as usize), small);
            let start = composer.left() + stop - dots.width();
            composer.put(PageMark::Text(dots, (start, end.1)));
            composer.place(composer.setter.run(&section.page.to_string(), plain), Align::Right, end.1);
            if let Some(detail) = &section.detail {
                composer.hanging(None, detail, small, indent);
            }
            composer.skip(0.7);
        }
    }

    /// What the marks mean that the lessons and the exercises use.
    fn key(&mut self) {
        let mut marks = KeyStyles::default();
        self.diagrams().into_iter().for_each(|drawing| marks.add(drawing));
        let shown = marks.key();
        if shown.is_empty() {
            return;
        }
        let plain = self.composer.style(Face::Regular, 0.95);
        let least = self.book.least_type();
        let side_of = |sample: &Drawing| sample.side_for(least).max(2.4 * plain.size);
        let widest = shown.iter().map(|(_, sample)| side_of(sample)).fold(0.0, f32::max);
        let indent = widest + plain.size;
        let rows = Vec::from_iter(shown.into_iter().map(|(name, sample)| {
            let text = self.word(&format!("page.key-{name}"));
            let lines = self.composer.setter.wrap(&text, plain, self.composer.width() - indent).len();
            let height = self.composer.line_height(plain) * lines as f32;
            (sample, text, height, height.max(side_of(sample)) + 0.3 * plain.size)
        }));
        self.composer.need(rows.iter().map(|(.., row)| row).sum::<f32>() + indent);
        self.heading(&self.word("page.key"));
        for (sample, text, height, row) in rows {
            let composer = &mut self.composer;
            composer.need(row);
            let top = composer.y;
            let side = side_of(sample);
            composer.put(PageMark::Drawing(
                sample,
                (composer.left() + (widest - side) / 2.0, top + (row - side) / 2.0),
                side,
            ));
            composer.y += (row - height) / 2.0;
            composer.hanging(None, &text, plain, indent);
            composer.y = top + row;
        }
    }
}
