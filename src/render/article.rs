//! What the formats of an article share.

use super::{Article, forum, printable};
use crate::explain::Detail;
use crate::sudoku::Puzzle;

impl Article {
    /// A post for a forum, if that is its detail and it has steps.
    pub(super) fn to_post(&self) -> Option<String> {
        if self.detail != Detail::Forum {
            return None;
        }
        let write_up = self.write_up()?;
        let mut post = match self.walkthrough() {
            Some(walkthrough) => forum::solution(walkthrough, &write_up),
            None => forum::listing(&write_up, false),
        };
        // A post has the opening only where it ends short.
        if let Some(left_out) = self.left_out().filter(|&words| !post.contains(words)) {
            post += &format!("\n{}\n", printable(left_out));
        }
        Some(post)
    }

    /// The puzzle as text to copy, unless its cages make that too long to be of use.
    pub(super) fn quoted(&self) -> Option<&Puzzle> {
        self.summary().input().filter(|puzzle| puzzle.rules().is_none_or(|rules| !rules.has_cages()))
    }

    /// What the ids of its parts begin with, as the puzzle of this number in a document.
    pub(super) fn id_prefix(number: usize) -> String {
        if number == 1 { String::new() } else { format!("puzzle-{number}-") }
    }
}
