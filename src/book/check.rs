//! The mistakes that a book's file shows by itself.

use super::definition::MOST_PUZZLES;
use super::{Book, BookError};
use crate::collection::Recipe;
use crate::render::print::MM;
use crate::yaml::Key;

const MOST_ON_A_PAGE: usize = 12;
const NARROWEST_TEXT: f32 = 50.0 * MM;

impl Book {
    /// Refuses what is wrong whatever the puzzles turn out to be.
    pub(super) fn check(&self) -> Result<(), BookError> {
        let book = &self.definition;
        let refuse = |key, cause: &str| Err(self.mistake(&[Key::Name(key)], cause));
        if book.title.trim().is_empty() {
            return refuse("title", "the title is empty");
        }
        if book.chapters.is_empty() {
            return refuse("chapters", "the `chapters` list is empty");
        }
        if book.number_by_chapter && book.first_number.is_some() {
            return refuse("first_number", "with `number_by_chapter` each chapter counts from 1");
        }
        if book.solutions_per_page == Some(0) {
            return refuse("solutions_per_page", "to print no solutions, write `solutions: false`");
        }
        let (width, height) = book.trim.points();
        if width.min(height) - 2.0 * book.margin() - book.gutter() < NARROWEST_TEXT {
            return refuse(
                if book.margin.is_some() { "margin" } else { "gutter" },
                "the margins leave less than 50 mm of the page",
            );
        }
        let mut total = 0_usize;
        for (index, chapter) in book.chapters.iter().enumerate() {
            total = total.saturating_add(chapter.count.unwrap_or(0));
            let is_read = !chapter.files.is_empty();
            let too_many = format!("a book holds at most {MOST_PUZZLES} puzzles");
            let per_page = format!("a page holds 1 to {MOST_ON_A_PAGE} puzzles");
            let faults = [
                ("title", chapter.title.trim().is_empty(), "the title is empty"),
                (
                    "count",
                    !is_read && chapter.count.is_none(),
                    "a chapter needs `files` to take puzzles from, or a `count` to generate",
                ),
                ("count", total > MOST_PUZZLES, &too_many),
                (
                    "per_page",
                    chapter.per_page.is_some_and(|count| !(1..=MOST_ON_A_PAGE).contains(&count)),
                    &per_page,
                ),
                (
                    "worked",
                    chapter.worked && chapter.practice.is_some(),
                    "exercises have worked answers already",
                ),
                (
                    "symmetry",
                    is_read && chapter.symmetry.is_some(),
                    "`symmetry` is for generated puzzles, and this chapter has `files`",
                ),
                (
                    "mask",
                    is_read && chapter.mask.is_some(),
                    "`mask` is for generated puzzles, and this chapter has `files`",
                ),
            ];
            if let Some((key, _, cause)) = faults.into_iter().find(|(_, is_wrong, _)| *is_wrong) {
                return Err(self.chapter_mistake(index, key, cause));
            }
            let fault = if is_read {
                chapter.extra_rules().err()
            } else {
                chapter.rules().and_then(|words| words.parse::<Recipe>().err())
            };
            fault.map_or(Ok(()), |cause| Err(self.chapter_mistake(index, "rules", cause)))?;
        }
        Ok(())
    }
}
