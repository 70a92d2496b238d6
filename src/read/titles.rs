//! Which puzzle a paragraph of text belongs to. One line is its name, and the others are kept aside.

use std::mem::take;

use super::found::{Found, is_full};
use super::paragraph::{Paragraph, is_words, parts};
use crate::record::Labels;

/// How QQWing begins the statistics of a puzzle, which it prints right above the next.
const STATISTICS: &str = "Number of Givens:";

/// The columns in which a list keeps the lines that are no name.
const ABOVE: &str = "heading";
const UNDER: &str = "caption";

/// The puzzle's line that the text so far stands right under.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Titled,
    Untitled,
}

/// What ends the text under a puzzle's line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Gap,
    Line,
    /// A grid, a comment or a line of rules.
    Other,
}

/// Follows the text between puzzles.
#[derive(Default)]
pub(super) struct Titles {
    around: Around,
    /// What stood under a block, and turned out to lead to the next puzzle.
    next: Paragraph,
    last_line: Option<Line>,
    under_line: Paragraph,
    /// Whether a puzzle's line has been spoken of from under it.
    pub has_captioned_line: bool,
}

impl Titles {
    pub fn add(&mut self, line: &str, held: Option<&mut Found>) {
        if !is_words(line) {
            self.end_under_line(Next::Gap, held);
            self.around = Around::default();
        } else if self.last_line.is_some() {
            self.under_line.add(line);
        } else {
            self.around.add(line);
        }
    }

    pub fn add_comment(&mut self, line: &str) {
        self.around.add(line);
    }

    /// Whether the last puzzle's line is likely to get a caption yet.
    pub fn expects_caption(&self) -> bool {
        self.has_captioned_line && self.last_line.is_some()
    }

    /// Shares the text under a puzzle's line between that puzzle, if it is still held, and the next.
    #[inline]
    pub fn end_under_line(&mut self, next: Next, held: Option<&mut Found>) {
        if !self.under_line.is_empty() {
            self.share_under_line(next, held);
        }
        self.last_line.take_if(|_| next != Next::Line);
    }

    fn share_under_line(&mut self, next: Next, held: Option<&mut Found>) {
        let mut caption = take(&mut self.under_line);
        // Between two lines of a list without titles, only a section's title is not about the first.
        let is_in_list = next == Next::Line && self.last_line == Some(Line::Untitled);
        let is_caption = next == Next::Gap || is_in_list && !caption.is_lone_title();
        if !is_caption || caption.leads_on() {
            self.around =
                Around { above: caption.after_bylines(), is_section: is_in_list, ..Around::default() };
        }
        let Some(labels) = held.filter(|_| !caption.is_empty()).map(Found::labels) else { return };
        labels.name = labels.name.take().or_else(|| caption.take_title_of_line());
        caption.set_aside(UNDER, labels);
        self.has_captioned_line = true;
    }

    #[inline]
    pub fn label_line(&mut self, game: &mut Found) {
        if !self.around.above.is_empty() {
            take(&mut self.around).label_line(game);
        }
        if game.labels.as_ref().is_some_and(|labels| labels.name.is_some()) {
            self.last_line = Some(Line::Titled);
        } else if self.last_line != Some(Line::Titled) || !is_full(&game.puzzle) {
            // A solution is part of its puzzle's entry.
            self.last_line = Some(Line::Untitled);
        }
    }

    /// An empty line.
    pub fn end_paragraph(&mut self) {
        self.around.is_apart = true;
    }

    /// Takes in a line under a grid, if it may be part of a caption.
    pub fn add_to_caption(&mut self, line: &str) -> bool {
        let is_taken = is_words(line) && !self.around.under.is_full();
        if is_taken {
            self.around.under.add(line);
        }
        is_taken
    }

    pub fn has_caption(&self) -> bool {
        !self.around.under.is_empty()
    }

    /// Leaves the text under a grid to the next puzzle.
    pub fn disown_caption(&mut self) {
        self.next = self.around.under.after_bylines();
    }

    pub fn take_for_block(&mut self) -> Around {
        if self.around.under.leads_on() {
            self.disown_caption();
        }
        let next = Around { above: take(&mut self.next), ..Around::default() };
        std::mem::replace(&mut self.around, next)
    }

    /// Takes back the text around rows that proved to be no grid.
    pub fn give_back(&mut self, around: Around) {
        if self.around.above.is_empty() {
            self.around = Around { under: Paragraph::default(), ..around };
        }
    }
}

/// The text around one puzzle, or one block of grids.
#[derive(Default)]
pub(super) struct Around {
    above: Paragraph,
    /// Whether an empty line follows that paragraph.
    is_apart: bool,
    /// Whether it heads a part of a list, and names no puzzle.
    is_section: bool,
    under: Paragraph,
}

impl Around {
    fn add(&mut self, line: &str) {
        if self.is_apart {
            *self = Self::default();
        }
        self.above.add(line);
    }

    pub fn label_line(&mut self, game: &mut Found) {
        if self.is_apart {
            return;
        }
        let labels = game.labels();
        if labels.name.is_none() && !self.is_section {
            labels.name = self.above.take_title_of_line();
        }
        Self::set_heading_aside(take(&mut self.above), labels);
        game.labels.take_if(|labels| **labels == Labels::default());
    }

    /// The labels of so many grids. Those that are side by side have a title each, or none.
    pub fn labels_of_grids(&mut self, count: usize, abreast: usize) -> Vec<Labels> {
        let mut labels = vec![Labels::default(); count];
        let mut title = self.above.take_title_of_grid();
        if title.is_none() && count == abreast {
            title = self.under.take_title_of_grid();
        }
        let title = title.unwrap_or_default();
        let names = parts(&title, abreast);
        if names.len() == abreast {
            labels.iter_mut().zip(names).for_each(|(labels, name)| labels.name = Some(name.into()));
        } else if !names.is_empty() {
            self.above.add(&title);
        }
        for (index, labels) in labels[..abreast].iter_mut().enumerate() {
            Self::set_heading_aside(self.above.share(index, abreast), labels);
        }
        for (index, labels) in labels[count.saturating_sub(abreast)..].iter_mut().enumerate() {
            self.under.share(index, abreast).set_aside(UNDER, labels);
        }
        *self = Self::default();
        labels
    }

    fn set_heading_aside(heading: Paragraph, labels: &mut Labels) {
        if !heading.begins_with(STATISTICS) {
            heading.set_aside(ABOVE, labels);
        }
    }
}

/// The lines that were set aside for a puzzle, from above it and under it.
pub(super) fn lines_aside(labels: &Labels) -> impl Iterator<Item = &str> {
    [ABOVE, UNDER].into_iter().filter_map(|key| labels.asides.get(key)?.as_str()).flat_map(str::lines)
}
