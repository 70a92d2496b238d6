//! A write-up as Markdown, with its diagrams as SVG files.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::drawing::KeyStyles;
use super::{Article, Diagram, Terminal, printable};
use crate::explain::{Explanation, Line, Mention, Passage, Speaker, Term, Words, WriteUp, facts};
use crate::sudoku::{Board, Layout};

const UNSAFE_IN_A_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A write-up's text, and the pictures that it refers to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Markdown {
    /// The text.
    pub text: String,
    /// The name and content of each SVG file that belongs beside the text.
    pub pictures: Vec<(String, String)>,
}

/// Text that no Markdown renderer will read as markup.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '{' | '}' | '!' => format!("\\{symbol}"),
        _ => symbol.to_string(),
    };
    printable(text).chars().map(escape).collect()
}

impl Article {
    /// Markdown for the puzzle of this number in its document, counted from 1. The pictures' file names
    /// begin with `stem`; without one they are embedded as data addresses, which
    /// many viewers drop, so the first and last grids are given as text too.
    pub fn to_markdown(&self, number: usize, stem: Option<&str>) -> Markdown {
        let record = self.summary();
        let speaker = Speaker::new(self.language);
        let prefix = Self::id_prefix(number);
        let mut writer =
            MarkdownWriter { page: Markdown::default(), speaker, stem, prefix, marks: KeyStyles::default() };
        writer.block(&format!("# {}", escaped(&record.title(self.language))));
        match (self.quoted(), record.input()) {
            (Some(puzzle), _) => writer.block(&format!("`{}`", puzzle.quotation())),
            // No reader wants a line of clues, but with it the write-up reads back.
            (None, Some(puzzle)) => writer.block(&format!("<!-- {} -->", puzzle.quotation())),
            (None, None) => {}
        }
        match self.write_up() {
            Some(write_up) => writer.write_up(&write_up, record.position.is_some()),
            None => writer.block(&escaped(record.message.as_deref().unwrap_or_default())),
        }
        writer.page
    }
}

struct MarkdownWriter<'a> {
    page: Markdown,
    speaker: Speaker,
    stem: Option<&'a str>,
    /// What its ids begin with.
    prefix: String,
    /// Those of the pictures so far.
    marks: KeyStyles,
}

impl MarkdownWriter<'_> {
    fn block(&mut self, markdown: &str) {
        self.page.text += &format!("{markdown}\n\n");
    }

    fn say(&self, key: &str) -> String {
        escaped(&self.speaker.say(&format!("page.{key}"), facts! {}))
    }

    fn words(&self, words: &Words) -> String {
        let piece = |(text, mention)| match mention {
            Some(Mention::Step(step)) => format!("[{}](#{}step-{step})", escaped(text), self.prefix),
            _ => escaped(text),
        };
        words.pieces().map(piece).collect()
    }

    fn image(&mut self, name: &str, label: Option<&str>, diagram: Diagram) {
        let diagram = diagram.with_language(self.speaker.language);
        self.marks.add(&diagram.drawing());
        let name = format!("{}{name}.svg", self.prefix);
        let svg = diagram.to_svg();
        let address = match self.stem {
            Some(stem) => {
                let file = format!("{stem}-{name}");
                if self.page.pictures.iter().all(|(written, _)| *written != file) {
                    self.page.pictures.push((file, svg));
                }
                format!("{}-{name}", utf8_percent_encode(stem, UNSAFE_IN_A_LINK))
            }
            None => format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg)),
        };
        self.block(&format!("![{}]({address})", escaped(label.unwrap_or(&diagram.label()))));
    }

    fn write_up(&mut self, write_up: &WriteUp, is_position: bool) {
        write_up.opening.iter().for_each(|words| self.block(&self.words(words)));
        self.grid("start", &write_up.start, is_position);
        let key_place = self.page.text.len();
        write_up.passages.iter().for_each(|passage| self.passage(write_up, passage));
        if let Some((closing, end)) = &write_up.closing {
            self.block(&escaped(closing));
            self.grid("end", end, true);
        }
        // The key comes before the pictures, but depends on them.
        let rest = self.page.text.split_off(key_place);
        self.key();
        self.page.text += &rest;
    }

    fn grid(&mut self, name: &str, board: &Board<Layout>, with_candidates: bool) {
        self.image(name, None, Diagram::of_board(board, with_candidates));
        if self.stem.is_none() {
            let plain = Terminal::default();
            self.block(&format!(
                "```text\n{}{}```",
                plain.grid(board, with_candidates),
                plain.clues(board, self.speaker)
            ));
        }
    }

    fn key(&mut self) {
        let marks = self.marks.key().into_iter().map(|(name, _)| self.say(&format!("key-{name}")));
        let terms = Term::ALL.iter().map(|term| escaped(&term.definition(self.speaker.language)));
        let list = String::from_iter(marks.chain(terms).map(|meaning| format!("- {meaning}\n")));
        self.block(&format!(
            "<details><summary>{}</summary>\n\n{}\n\n{list}\n</details>",
            self.say("key"),
            self.say("key-names")
        ));
    }

    fn passage(&mut self, write_up: &WriteUp, passage: &Passage) {
        let run = &write_up.told[passage.steps.clone()];
        let heading = format!("## {}{}", escaped(&passage.heading), passage.crux_suffix());
        let Some(folded) = &passage.folded else { return self.step(&heading, &run[0]) };
        self.block(&heading);
        for (lines, told) in write_up.illustrated(folded) {
            self.lines(lines);
            if let Some(told) = told {
                self.image(&format!("step-{}", told.number), None, Diagram::of_told(told));
            }
        }
        let name = format!("steps-{}-{}", passage.steps.start + 1, passage.steps.end);
        self.image(&name, Some(&passage.heading), Diagram::of_run(run));
        self.block(&format!("<details><summary>{}</summary>", self.say("each-step")));
        run.iter().for_each(|told| self.step(&format!("### {}", escaped(&write_up.heading(told))), told));
        self.block("</details>");
    }

    fn step(&mut self, heading: &str, told: &Explanation) {
        self.block(&format!("<a id=\"{}step-{}\"></a>\n\n{heading}", self.prefix, told.number));
        self.lines(&told.lines);
        told.asides().for_each(|aside| self.block(&format!("> {}", escaped(aside))));
        self.image(&format!("step-{}", told.number), None, Diagram::of_told(told));
    }

    /// Nested cases are nested quotations, since their numbers need not follow on as a list's do.
    fn lines(&mut self, lines: &[Line]) {
        let quotes = |depth: usize| "> ".repeat(depth.saturating_sub(1));
        for (index, line) in lines.iter().enumerate() {
            let number = line.number.map(|number| format!("{number}. ")).unwrap_or_default();
            self.page.text += &format!("{}{number}{}\n", quotes(line.depth), self.words(&line.text));
            let next = lines.get(index + 1);
            let goes_on = |next: &Line| {
                next.depth == line.depth && line.number.is_some_and(|n| next.number == Some(n + 1))
            };
            if !next.is_some_and(goes_on) {
                self.page.text +=
                    &format!("{}\n", quotes(next.map_or(0, |next| next.depth.min(line.depth))).trim_end());
            }
        }
    }
}
