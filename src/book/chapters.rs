//! A chapter: its opening, its lesson, and its puzzles.

use super::BookError;
use super::manuscript::{Answer, Entry};
use super::pages::Pages;
use crate::explain::facts;
use crate::render::drawing::Drawing;
use crate::render::print::{Captioned, Heads, MM};

/// The least side of a puzzle, and the least that is chosen when the file leaves the choice open.
const SMALLEST: f32 = 40.0 * MM;
const COMFORTABLE: f32 = 70.0 * MM;

impl Entry {
    /// How many times a classic grid's side it needs, to be as easy to read.
    pub fn fineness(&self) -> f32 {
        (self.puzzle.size() as f32 / 9.0).max(1.0)
    }
}

impl<'a> Pages<'a> {
    pub fn chapter(&mut self, index: usize) -> Result<(), BookError> {
        let chapter = &self.book.chapters[index];
        let part = &self.manuscript.parts[index];
        let earlier = self.index.puzzles.len();
        let range = part.entries.first().zip(part.entries.last()).map(|(first, last)| {
            let sentence = if chapter.practice.is_some() { "book.exercises" } else { "book.puzzles" };
            self.speaker.say(
                sentence,
                facts! { first = first.number, last = last.number, count = part.entries.len() },
            )
        });
        self.open_section(&chapter.title, Some(index + 1), range.clone());
        if let Some(range) = &range {
            self.composer.hanging(None, range, self.composer.small(), 0.0);
            self.composer.skip(1.0);
        }
        if let Some(text) = &chapter.text {
            self.composer.markdown(text, self.book.language);
        }
        let rules = Vec::from_iter(part.entries.iter().map(|entry| self.rules_of(entry)));
        // A generated puzzle may lack a mark, as a black dot, whose rule then says nothing of it.
        let fullest = rules.iter().flatten().max_by_key(|rules| rules.len()).cloned();
        let is_generated = chapter.files.is_empty();
        let shared =
            fullest.filter(|fullest| is_generated || rules.iter().all(|own| own.as_ref() == Some(fullest)));
        if let Some(rules) = &shared {
            self.composer.prose(rules);
        }
        if let Some(technique) = chapter.practice {
            self.composer.prose(
                &self.speaker.say("book.practice", facts! { name = technique.name(self.book.language) }),
            );
        }
        part.lessons.iter().for_each(|teaching| self.lesson(teaching));

        let least = part
            .entries
            .iter()
            .map(|entry| self.least_side(&entry.drawing, SMALLEST * entry.fineness()))
            .fold(0.0, f32::max);
        let side_of = |count: usize| self.composer.arrange(count, self.composer.height(), (1, 1)).side;
        let has_clues = part.entries.iter().any(|entry| entry.puzzle.position().layout.has_clues());
        let size = part.entries.iter().map(|entry| entry.puzzle.size()).max().unwrap_or(9);
        // Clues call for more pencil marks.
        let scale = (size as f32 / 9.0).max(0.7) * if has_clues { 1.3 } else { 1.0 };
        let comfortable = least.max(COMFORTABLE * if self.book.large_print { 1.5 } else { scale });
        // Four puzzles are not set small, beside two gaps.
        let mut counts = [6, 4, 2].into_iter().filter(|&count| count < part.entries.len() + 2);
        let usual = counts.find(|&count| side_of(count) >= comfortable);
        let mut per_page = chapter.per_page.or(usual).unwrap_or(1);
        let grids =
            Vec::from_iter(part.entries.iter().zip(rules).zip(earlier..).map(|((entry, own), place)| {
                let is_stated = |own: &String| {
                    shared.as_ref().is_some_and(|shared| {
                        own.split_inclusive(['.', '。']).all(|part| shared.contains(part))
                    })
                };
                self.captioned(entry, place, own.filter(|own| !is_stated(own)))
            }));
        let opening = self.composer.page();
        while let Some(side) = self.too_small(&grids, per_page, least) {
            if per_page == 1 {
                let cause = format!(
                    "alone on a page a grid is {:.0} mm wide, and it needs {:.0} mm to be written in \
                     and to have no type under {} pt",
                    (side / MM).max(0.0).floor(),
                    (least / MM).ceil(),
                    self.book.least_type()
                );
                return Err(self.manuscript.book.chapter_mistake(index, "title", cause));
            }
            per_page = [9, 8, 6, 4, 2].into_iter().find(|&count| count < per_page).unwrap_or(1);
            self.composer.document.pages.truncate(opening);
            self.index.puzzles.truncate(earlier);
        }
        if let Some(asked) = chapter.per_page.filter(|&asked| asked > per_page) {
            self.note(format!(
                "Chapter {} has {per_page} to a page, not {asked}: its grids need {:.0} mm, to be written in and \
                 to have no type under {} pt.",
                index + 1,
                (least / MM).ceil(),
                self.book.least_type()
            ));
        }
        Ok(())
    }

    /// Adds pages of puzzles, and stops with the side of a grid that comes out too small.
    fn too_small(&mut self, grids: &[Captioned<'a>], per_page: usize, least: f32) -> Option<f32> {
        grids.chunks(per_page).find_map(|page| {
            self.composer.new_page(Heads::Both);
            self.index.puzzles.extend(page.iter().map(|_| self.composer.page()));
            Some(self.composer.grids(page, per_page, f32::INFINITY)).filter(|&side| side < least)
        })
    }

    /// The side that a drawing needs in this book.
    pub fn least_side(&self, drawing: &Drawing, otherwise: f32) -> f32 {
        drawing.side_for(self.book.least_type()).max(otherwise)
    }

    fn rules_of(&self, entry: &Entry) -> Option<String> {
        self.speaker.rules(&entry.puzzle.position().layout).map(String::from)
    }

    fn captioned(&self, entry: &'a Entry, place: usize, rules: Option<String>) -> Captioned<'a> {
        let page = |pages: &[Option<usize>]| pages.get(place).copied().flatten();
        let hint = page(&self.earlier.hints);
        let answer = page(&self.earlier.answers);
        let is_exercise = matches!(entry.answer, Answer::Step(_));
        let sentence = match (hint, answer) {
            (None, None) => None,
            (Some(_), None) => Some("book.see-hint"),
            (None, Some(_)) if is_exercise => Some("book.see-answer"),
            (None, Some(_)) => Some("book.see-solution"),
            (Some(_), Some(_)) if is_exercise => Some("book.see-hint-and-answer"),
            (Some(_), Some(_)) => Some("book.see-hint-and-solution"),
        };
        let foot = [
            rules,
            sentence.map(|sentence| self.speaker.say(sentence, facts! { hint, answer })),
            page(&self.earlier.walks).map(|page| self.speaker.say("book.see-worked", facts! { page })),
        ];
        Captioned {
            name: &entry.name,
            aside: entry.level.clone(),
            stars: entry.stars,
            foot: Vec::from_iter(foot.into_iter().flatten()).join("\n"),
            ..Captioned::new(&entry.drawing, &entry.number)
        }
    }
}
