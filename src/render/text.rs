//! A write-up for the terminal.

use super::terminal::{Terminal, Tone, has_places, printable};
use super::{Article, forum, paragraph};
use crate::explain::{Detail, Explanation, Line, Passage, Speaker, WriteUp, facts};
use crate::record::{DiagnosisRecord, Heading, HintRecord};

pub(super) fn lines(lines: &[Line]) -> String {
    lines.iter().map(|line| paragraph(&line.lead(), &line.text)).collect()
}

impl Article {
    /// Text for a terminal.
    pub fn to_text(&self, terminal: Terminal) -> String {
        if let Some(post) = self.to_post() {
            return post;
        }
        let record = self.summary();
        let mut text = terminal.paint(&printable(&record.title(self.language)), Tone::Title) + "\n";
        let line = record.input().map(|puzzle| puzzle.quotation() + "\n").unwrap_or_default();
        let Some(write_up) = self.write_up() else {
            let message = printable(record.message.as_deref().unwrap_or_default());
            return text + &line + &terminal.paint(&message, Tone::Fault) + "\n";
        };
        // A line with cages, regions or clues is long. It stands on the grid, which cannot be read without it.
        let (under_title, on_grid) = if has_places(&write_up.start) { ("", &*line) } else { (&*line, "") };
        text += under_title;
        text += "\n";
        text.extend(write_up.opening.iter().map(|sentences| paragraph("", &printable(sentences))));
        let under_line = terminal.under_line();
        let grid = under_line.grid(&write_up.start, record.position.is_some());
        let grid =
            grid.split_once('\n').filter(|_| !on_grid.is_empty()).map_or(&*grid, |(_rules, rest)| rest);
        text += &format!(
            "\n{on_grid}{grid}{}\n{}",
            terminal.clues(&write_up.start, write_up.speaker),
            under_line.passages(&write_up)
        );
        text.extend(
            write_up
                .closing
                .as_ref()
                .map(|(closing, end)| format!("{closing}\n{}", terminal.grid(end, true))),
        );
        text
    }
}

impl HintRecord {
    /// Text for a terminal.
    pub fn to_text(&self, terminal: Terminal) -> String {
        let mut text =
            String::from_iter(self.lead.iter().map(|sentences| paragraph("", &printable(sentences))));
        if let Some(revealed) = &self.revealed {
            text += &format!("\n{}\n", terminal.passages(&revealed.write_up()).trim_end());
        }
        text
    }
}

impl DiagnosisRecord {
    /// Text for a terminal.
    pub fn to_text(&self, terminal: Terminal) -> String {
        let mut text = terminal.heading(&self.heading);
        let amendment = self.repair.as_ref().or(self.regrade.as_ref());
        for line in self.text.lines() {
            // A puzzle stays on one line, so that it can be copied.
            text += &match amendment.filter(|amendment| amendment.puzzle.to_string() == line) {
                Some(amendment) => amendment.puzzle.quotation() + "\n",
                None => paragraph("", &printable(line)),
            };
        }
        text
    }
}

impl Terminal {
    /// The title and the puzzle, or why there is none.
    pub(super) fn heading(self, heading: &Heading) -> String {
        let mut text = self.paint(&printable(&heading.title), Tone::Title) + "\n";
        text.extend(
            heading.position.as_ref().or(heading.puzzle.as_ref()).map(|puzzle| puzzle.quotation() + "\n"),
        );
        text + "\n"
    }

    /// The steps alone, each passage followed by an empty line.
    fn passages(self, write_up: &WriteUp) -> String {
        let passages = write_up.passages.iter().map(|passage| self.passage(write_up, passage));
        match write_up.detail {
            Detail::Brief => String::from_iter(passages) + "\n",
            Detail::Forum => forum::listing(write_up, true),
            Detail::Normal | Detail::Teach => passages.map(|passage| passage + "\n").collect(),
        }
    }

    fn passage(self, write_up: &WriteUp, passage: &Passage) -> String {
        let run = &write_up.told[passage.steps.clone()];
        let speaker = write_up.speaker;
        let crux = passage.crux_suffix();
        let heading =
            format!("{}{}\n", self.paint(&passage.heading, Tone::Heading), self.paint(&crux, Tone::Crux));
        let lesson = |told: &Explanation| {
            let asides = told.asides();
            String::from_iter(asides.map(|aside| self.paint(&paragraph("  ", aside), Tone::Lesson)))
        };
        let body = match (write_up.detail, &passage.folded) {
            (Detail::Brief, _) => {
                run.iter().map(|told| format!("{:>3}. {}{crux}\n", told.number, told.text())).collect()
            }
            (_, Some(folded)) => heading + &lines(folded) + &String::from_iter(run.iter().map(lesson)),
            (_, None) => heading + &lines(&run[0].lines) + &lesson(&run[0]),
        };
        let drawn = run.iter().filter(|told| self.has_diagrams && !told.step.technique.is_single());
        body + &String::from_iter(drawn.map(|told| self.diagram(told, speaker)))
    }

    pub(super) fn diagram(self, told: &Explanation, speaker: Speaker) -> String {
        let houses = &told.picture.houses;
        let look = (1..=4)
            .contains(&houses.len())
            .then(|| speaker.on(&told.board).words("write-up.diagram-houses", facts! { houses }));
        let caption =
            speaker.paragraph(look.into_iter().chain([speaker.words("write-up.diagram-key", facts! {})]));
        self.highlighted(&told.board, &told.picture, &told.step.effect)
            + &self.paint(&paragraph("  ", &caption), Tone::Faint)
    }
}
