//! Some lines of text beside a puzzle, and which of them is its title.

use super::{fields, subject};
use crate::record::Labels;

/// Of a longer paragraph, only the last so many lines are kept.
const MOST_LINES: usize = 16;
/// In a longer paragraph, only the last line may be a title that has no label.
const MOST_TITLE_LINES: usize = 4;
const LONGEST_TITLE: usize = 199;
const LONGEST_LINE: usize = 1000;
/// How a line begins that credits a puzzle, and does not name it.
const BYLINES: [&str; 7] = ["by ", "(by ", "©", "(c)", "copyright ", "von ", "作者"];
const SENTENCE_ENDS: [char; 6] = ['.', ':', '!', '?', '。', '：'];

#[derive(Default)]
pub(super) struct Paragraph {
    lines: Vec<String>,
}

impl Paragraph {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() == MOST_LINES
    }

    pub fn add(&mut self, line: &str) {
        if self.is_full() {
            self.lines.remove(0);
        }
        self.lines.extend((line.len() <= LONGEST_LINE).then(|| trimmed(line).into()));
    }

    pub fn begins_with(&self, text: &str) -> bool {
        self.lines.first().is_some_and(|first| first.starts_with(text))
    }

    /// Whether it leads to what follows, though it stands right under a puzzle.
    pub fn leads_on(&self) -> bool {
        self.lines
            .last()
            .is_some_and(|last| last.ends_with([':', '：']) || subject::begins_with_solution(last))
    }

    pub fn is_lone_title(&self) -> bool {
        matches!(&self.lines[..], [only] if is_title_of_line(only))
    }

    /// Takes out all but the bylines that it begins with, which speak of the puzzle above.
    pub fn after_bylines(&mut self) -> Self {
        let bylines = self.lines.iter().take_while(|line| is_byline(line)).count();
        Self { lines: self.lines.split_off(bylines) }
    }

    /// Takes out the line that names a grid. A sentence does so only if nothing else does.
    pub fn take_title_of_grid(&mut self) -> Option<String> {
        self.take(|line| is_title(line) && !line.ends_with(SENTENCE_ENDS)).or_else(|| self.take(is_title))
    }

    pub fn take_title_of_line(&mut self) -> Option<String> {
        self.take(is_title_of_line)
    }

    fn take(&mut self, is_title: fn(&str) -> bool) -> Option<String> {
        let labelled = |(index, line): (usize, &String)| {
            let (_, title) = line.split_once([':', '：']).filter(|(label, _)| fields::is_name(label))?;
            Some((index, title.trim().to_owned())).filter(|(_, title)| !title.is_empty())
        };
        if let Some((index, title)) = self.lines.iter().enumerate().find_map(labelled) {
            self.lines.remove(index);
            return Some(title);
        }
        let first = if self.lines.len() > MOST_TITLE_LINES { self.lines.len() - 1 } else { 0 };
        let index = (first..self.lines.len()).rfind(|&index| is_title(&self.lines[index]))?;
        Some(self.lines.remove(index))
    }

    /// What it says of one of the grids that are side by side. A line without a part for each speaks of all.
    pub fn share(&self, index: usize, abreast: usize) -> Self {
        let own = |line: &String| {
            let parts = parts(line, abreast);
            if parts.len() == abreast { parts[index].to_owned() } else { line.clone() }
        };
        Self { lines: self.lines.iter().map(own).collect() }
    }

    /// Keeps the lines that are left with a puzzle, under this key.
    pub fn set_aside(mut self, key: &str, labels: &mut Labels) {
        // Such a line opens a list in a program, or heads a column.
        self.lines
            .retain(|line| !line.ends_with(['[', '{', '(', '=']) && fields::puzzle_rank(line).is_none());
        if !self.lines.is_empty() {
            labels.asides.insert(key.into(), self.lines.join("\n").into());
        }
    }
}

/// The parts of a line that stands over so many grids side by side.
pub(super) fn parts(line: &str, abreast: usize) -> Vec<&str> {
    let apart = line.split("  ").flat_map(|part| part.split('\t')).map(str::trim);
    let mut parts = if abreast > 1 { Vec::from_iter(apart) } else { vec![line] };
    parts.retain(|part| !part.is_empty());
    parts
}

/// Whether a line is words, and no fence, row of column names or note to a spreadsheet.
pub(super) fn is_words(line: &str) -> bool {
    let line = trimmed(line);
    let names = line.split([' ', '\t', ',', ';', '|']).filter(|name| !name.is_empty());
    (line.trim_start_matches(['(', '"', '“', '「']).starts_with(char::is_alphanumeric) || is_byline(line))
        && names.filter(|name| name.len() <= 2).count() < 9
        && line != "sep="
}

fn trimmed(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
}

fn is_title(line: &str) -> bool {
    line.starts_with(char::is_alphanumeric)
        && !is_byline(line)
        && !line.contains(": ")
        && line.len() <= LONGEST_TITLE
}

/// A puzzle on one line more often follows a sentence, some code or the names of columns.
pub(super) fn is_title_of_line(line: &str) -> bool {
    is_title(line)
        && line.contains(char::is_alphabetic)
        && !line.ends_with(SENTENCE_ENDS)
        && !line.contains(['=', '[', '{', '\t'])
        && !line.contains("  ")
        && fields::puzzle_rank(line).is_none()
}

fn is_byline(line: &str) -> bool {
    BYLINES.iter().any(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}
