//! The hints and the solutions, each with the page of its puzzle.

use super::manuscript::Answer;
use super::pages::Pages;
use crate::explain::facts;
use crate::render::drawing::Face;
use crate::render::print::{Captioned, Heads, MM};

/// The least side of a solution.
const SMALLEST: f32 = 36.0 * MM;

impl Pages<'_> {
    fn page_of(&self, number: usize) -> String {
        self.speaker.say("book.page", facts! { page = self.index.puzzles[number - 1] })
    }

    pub fn hints(&mut self) {
        if self.manuscript.entries().all(|entry| entry.hint.is_none()) {
            return;
        }
        self.open_section(&self.word("book.hints"), None, None);
        self.composer.prose(&self.word("book.about-hints"));
        self.composer.skip(0.4);
        let plain = self.composer.style(Face::Regular, 0.92);
        let bold = self.composer.style(Face::Bold, 0.92);
        let indent =
            self.composer.setter.run(&self.index.puzzles.len().to_string(), bold).width() + 0.7 * plain.size;
        for (entry, number) in self.manuscript.entries().zip(1..) {
            let page = entry.hint.as_ref().map(|hint| {
                let text = self.speaker.say("book.hint", facts! { hint, page = self.page_of(number) });
                let label = self.composer.setter.run(&number.to_string(), bold);
                let page = self.composer.hanging(Some(label), &text, plain, indent);
                self.composer.skip(0.45);
                page
            });
            self.index.hints.push(page);
        }
    }

    pub fn solutions(&mut self) {
        if !self.book.solutions || self.index.puzzles.is_empty() {
            return;
        }
        self.index.answers = vec![None; self.index.puzzles.len()];
        let mut grids = Vec::new();
        let mut steps = Vec::new();
        let mut least = 0.0_f32;
        for (entry, number) in self.manuscript.entries().zip(1..) {
            match &entry.answer {
                Answer::Grid(drawing) => {
                    least = least.max(self.least_side(drawing, SMALLEST * entry.fineness()));
                    grids.push(Captioned {
                        drawing,
                        number,
                        name: "",
                        aside: self.page_of(number),
                        foot: String::new(),
                    });
                }
                Answer::Step(worked) => steps.push((number, worked)),
            }
        }
        if !steps.is_empty() {
            self.open_section(&self.word("book.answers"), None, None);
        }
        for (number, worked) in steps {
            let heading = self.speaker.say("book.answer", facts! { number, page = self.page_of(number) });
            self.index.answers[number - 1] =
                Some(self.worked(&heading, worked, self.composer.height() / 2.0));
        }
        if grids.is_empty() {
            return;
        }
        self.open_section(&self.word("page.solutions"), None, None);
        let mut rest = &grids[..];
        let whole = self.composer.capacity(least, self.composer.height()).max(1);
        // Under the title stand as many rows as fit at the size that full pages have.
        let side = self.composer.arrange(whole, self.composer.height(), (1, 0)).side;
        let mut count = self.composer.capacity(side - 0.01, self.composer.room());
        loop {
            let (page, later) = rest.split_at(count.min(rest.len()));
            if count > 0 {
                self.composer.grids(page, count, side);
            }
            page.iter().for_each(|grid| self.index.answers[grid.number - 1] = Some(self.composer.page()));
            if later.is_empty() {
                return;
            }
            self.composer.new_page(Heads::Both);
            (rest, count) = (later, whole);
        }
    }
}
