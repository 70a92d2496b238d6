//! The text right above a puzzle and right under it. One line is its name, and the others are kept aside.

use super::found::Found;
use super::{fields, subject};
use crate::record::Labels;

/// Of a longer paragraph, only so many lines nearest to the puzzle are kept.
const MOST_LINES: usize = 16;
/// In a longer paragraph, only the last line may be a title.
const MOST_TITLE_LINES: usize = 4;
const LONGEST_TITLE: usize = 199;
const LONGEST_LINE: usize = 1000;
/// How a line begins that credits a puzzle, and does not name it.
const BYLINES: [&str; 3] = ["by ", "von ", "作者"];

/// How QQWing begins the statistics of a grid, which it prints right above the next.
const STATISTICS: &str = "Number of Givens:";

/// The columns in which a list keeps the lines that are no name.
const ABOVE: &str = "heading";
const UNDER: &str = "caption";

/// Follows the text between puzzles.
#[derive(Default)]
pub(super) struct Titles {
    around: Around,
    /// What stood under a block, and turned out to lead to the next puzzle.
    next: Paragraph,
    /// Whether the last line was a puzzle without a title, or text under one, such as its statistics.
    is_under_untitled: bool,
}

impl Titles {
    pub fn add(&mut self, line: &str) {
        if !is_words(line) {
            self.around = Around::default();
        } else {
            self.around.add(line);
            self.around.may_be_caption |= self.is_under_untitled;
        }
    }

    pub fn add_comment(&mut self, line: &str) {
        self.around.add(line);
    }

    /// Takes in a line under a grid, if it may be part of a caption.
    pub fn add_to_caption(&mut self, line: &str) -> bool {
        let is_taken = is_words(line) && self.around.under.lines.len() < MOST_LINES;
        if is_taken {
            self.around.under.add(line);
        }
        is_taken
    }

    pub fn has_caption(&self) -> bool {
        !self.around.under.lines.is_empty()
    }

    pub fn disown_caption(&mut self) {
        self.next = std::mem::take(&mut self.around.under);
    }

    /// An empty line.
    pub fn end_paragraph(&mut self) {
        if self.around.may_be_caption {
            self.around = Around::default();
        }
        self.around.is_apart = true;
        self.is_under_untitled = false;
    }

    #[inline]
    pub fn label_line(&mut self, game: &mut Found) {
        self.is_under_untitled = true;
        if !self.around.above.lines.is_empty() {
            std::mem::take(&mut self.around).label_line(game);
            self.is_under_untitled = game.labels.as_ref().is_none_or(|labels| labels.name.is_none());
        }
    }

    pub fn take_for_block(&mut self) -> Around {
        if self.around.under.leads_on() {
            self.disown_caption();
        }
        self.is_under_untitled = false;
        let next = Around { above: std::mem::take(&mut self.next), ..Around::default() };
        std::mem::replace(&mut self.around, next)
    }

    pub fn give_back(&mut self, around: Around) {
        if self.around.above.lines.is_empty() {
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
    /// Whether it stands right under a puzzle's line, and may as well speak of that.
    may_be_caption: bool,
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
        // A section's title may stand between two puzzles. More than that is about the first.
        let is_section = matches!(&self.above.lines[..], [only] if is_title_of_line(only));
        if self.is_apart || self.may_be_caption && !is_section {
            return;
        }
        let mut labels = game.labels.take().map(|labels| *labels).unwrap_or_default();
        if labels.name.is_none() && !self.may_be_caption {
            labels.name = self.above.take(is_title_of_line);
        }
        self.above.set_aside(ABOVE, &mut labels);
        game.labels = (labels != Labels::default()).then(|| Box::new(labels));
    }

    /// The labels of so many grids. Those that are side by side have a title each, or none.
    pub fn labels_of_grids(&mut self, count: usize, abreast: usize) -> Vec<Labels> {
        let mut labels = vec![Labels::default(); count];
        let is_under_all = count == abreast;
        let title = self.above.take(is_title).or_else(|| is_under_all.then(|| self.under.take(is_title))?);
        let title = title.unwrap_or_default();
        let apart = title.split("  ").flat_map(|part| part.split('\t')).map(str::trim);
        let mut names = if abreast > 1 { Vec::from_iter(apart) } else { vec![&*title] };
        names.retain(|name| !name.is_empty());
        if names.len() == abreast {
            labels.iter_mut().zip(names).for_each(|(labels, name)| labels.name = Some(name.into()));
        } else if !names.is_empty() {
            self.above.add(&title);
        }
        if self.above.lines.first().is_none_or(|first| !first.starts_with(STATISTICS)) {
            self.above.set_aside(ABOVE, &mut labels[0]);
        }
        self.under.set_aside(UNDER, &mut labels[count - 1]);
        labels
    }
}

#[derive(Default)]
struct Paragraph {
    lines: Vec<String>,
}

impl Paragraph {
    fn add(&mut self, line: &str) {
        if self.lines.len() == MOST_LINES {
            self.lines.remove(0);
        }
        self.lines.extend((line.len() <= LONGEST_LINE).then(|| trimmed(line).into()));
    }

    /// Whether it leads to what follows, though it stands right under a grid.
    fn leads_on(&self) -> bool {
        self.lines
            .last()
            .is_some_and(|last| last.ends_with([':', '：']) || subject::begins_with_solution(last))
    }

    /// Takes out the line that names the puzzle.
    fn take(&mut self, is_title: fn(&str) -> bool) -> Option<String> {
        let first = if self.lines.len() > MOST_TITLE_LINES { self.lines.len() - 1 } else { 0 };
        let titles = || (first..self.lines.len()).rev().filter(|&index| is_title(&self.lines[index]));
        let index = titles().find(|&index| !is_byline(&self.lines[index])).or_else(|| titles().next())?;
        Some(self.lines.remove(index))
    }

    /// Keeps the lines that are left with a puzzle, under this key.
    fn set_aside(&mut self, key: &str, labels: &mut Labels) {
        // Such a line opens a list in a program.
        self.lines
            .retain(|line| !line.ends_with(['[', '{', '(', '=']) && fields::puzzle_rank(line).is_none());
        if !self.lines.is_empty() {
            labels.asides.insert(key.into(), std::mem::take(&mut self.lines).join("\n").into());
        }
    }
}

/// The lines that were set aside for a puzzle, from above it and under it.
pub(super) fn lines_aside(labels: &Labels) -> impl Iterator<Item = &str> {
    [ABOVE, UNDER].into_iter().filter_map(|key| labels.asides.get(key)?.as_str()).flat_map(str::lines)
}

/// Whether a line is words, and no fence, row of column names or note to a spreadsheet.
fn is_words(line: &str) -> bool {
    let line = trimmed(line);
    let names = line.split([' ', '\t', ',', ';', '|']).filter(|name| !name.is_empty());
    line.starts_with(char::is_alphanumeric)
        && names.filter(|name| name.len() <= 2).count() < 9
        && line != "sep="
}

fn trimmed(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
}

fn is_title(line: &str) -> bool {
    is_words(line) && !line.contains(": ") && line.len() <= LONGEST_TITLE
}

/// A puzzle on one line more often follows a sentence, some code or the names of columns.
fn is_title_of_line(line: &str) -> bool {
    is_title(line)
        && line.contains(char::is_alphabetic)
        && !line.ends_with(['.', ':', '!', '?', '。', '：'])
        && !line.contains(['=', '[', '{', '\t'])
        && !line.contains("  ")
        && fields::puzzle_rank(line).is_none()
}

fn is_byline(line: &str) -> bool {
    BYLINES.iter().any(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}
