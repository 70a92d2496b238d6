//! The title page, the contents and the introduction.

use super::manuscript::Answer;
use super::pages::Pages;
use crate::render::drawing::{Face, Marks};
use crate::render::print::{Align, Heads, Mark};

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
            self.composer.prose(introduction);
            self.heading(&self.word("book.how-to-play"));
        }
        self.composer.prose(&self.word("book.rules"));
        self.composer.prose(&self.word("page.key-names"));
        self.key();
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
        let foot = composer.line_height(style)
            * (composer.setter.wrap(author, style, composer.width()).len() + 1) as f32;
        // The first puzzle serves as an emblem, where there is room for it.
        let emblem = self.manuscript.entries().find(|entry| matches!(entry.answer, Answer::Grid(_)));
        let room = composer.room() - foot;
        let side = (0.5 * composer.width()).min(0.75 * (composer.room() - foot));
        let least = composer.small().size.min(if self.book.large_print { f32::INFINITY } else { 6.0 });
        if let Some(entry) = emblem.filter(|entry| side >= entry.drawing.side_for(least)) {
            let corner =
                (composer.left() + (composer.width() - side) / 2.0, composer.y + (room - side) / 2.0);
            composer.put(Mark::Drawing(&entry.drawing, corner, side));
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
                label.take().into_iter().for_each(|label| composer.put(Mark::Text(label, (left, baseline))));
                end = (indent + line.width(), baseline);
                composer.put(Mark::Text(line, (left + indent, baseline)));
            }
            let stop = composer.width() - indent;
            let dots =
                composer.setter.run(&". ".repeat(((stop - end.0) / dot - 1.0).max(0.0) as usize), small);
            let start = composer.left() + stop - dots.width();
            composer.put(Mark::Text(dots, (start, end.1)));
            composer.place(composer.setter.run(&section.page.to_string(), plain), Align::Right, end.1);
            if let Some(detail) = &section.detail {
                composer.hanging(None, detail, small, indent);
            }
            composer.skip(0.7);
        }
    }

    /// What the marks mean that the lessons and the exercises use.
    fn key(&mut self) {
        let lessons = self
            .manuscript
            .parts
            .iter()
            .filter_map(|part| part.teaching.as_ref())
            .filter(|_| !self.book.large_print);
        let answers = self.manuscript.entries().filter_map(|entry| match &entry.answer {
            Answer::Step(worked) => Some(worked),
            Answer::Grid(_) => None,
        });
        let worked = lessons.map(|teaching| &teaching.example).chain(answers);
        let mut marks = Marks::default();
        worked.for_each(|worked| marks.add(&worked.drawing));
        let shown = marks.key();
        if shown.is_empty() {
            return;
        }
        let plain = self.composer.style(Face::Regular, 0.95);
        let (side, indent) = (2.4 * plain.size, 3.4 * plain.size);
        let rows = Vec::from_iter(shown.into_iter().map(|(name, sample)| {
            let text = self.word(&format!("page.key-{name}"));
            let lines = self.composer.setter.wrap(&text, plain, self.composer.width() - indent).len();
            let height = self.composer.line_height(plain) * lines as f32;
            (sample, text, height, height.max(side) + 0.5 * plain.size)
        }));
        self.composer.need(rows.iter().map(|(.., row)| row).sum::<f32>() + indent);
        self.heading(&self.word("page.key"));
        for (sample, text, height, row) in rows {
            let composer = &mut self.composer;
            composer.need(row);
            let top = composer.y;
            composer.put(Mark::Drawing(sample, (composer.left(), top + (row - side) / 2.0), side));
            composer.y += (row - height) / 2.0;
            composer.hanging(None, &text, plain, indent);
            composer.y = top + row;
        }
    }
}
