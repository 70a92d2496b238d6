//! A record as one row of CSV.

use std::fmt::Write as _;

use super::{Columns, remarks};
use crate::record::spreadsheet::guard;
use crate::record::{Record, as_text};
use crate::{Grade, Rating};

/// The names that an input's column may not keep in a CSV output, whether or not they are in use.
const RESERVED: &str = "format_version kind source line name puzzle position pipeline status message note \
    rating pearl diamond level hardest step_count techniques minutes bottleneck steps remaining solutions";

/// Who is to read a CSV file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CsvStyle {
    /// Anyone: a field that a spreadsheet would run or round gets a leading apostrophe.
    #[default]
    Safe,
    /// A program: fields are untouched.
    Plain,
    /// Excel: as `Safe`, with the byte-order mark without which it misreads UTF-8.
    Excel,
}

/// The columns of a CSV output.
#[derive(Clone, Debug)]
pub(super) struct Csv {
    pub columns: Columns,
    pub style: CsvStyle,
}

/// Writes a row field by field, through one scratch buffer.
struct Row {
    writer: csv::Writer<Vec<u8>>,
    scratch: String,
    guards: bool,
}

const IN_MEMORY: &str = "writing to memory cannot fail";

impl Row {
    fn new(style: CsvStyle) -> Self {
        let writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::with_capacity(256));
        Self { writer, scratch: String::with_capacity(128), guards: style != CsvStyle::Plain }
    }

    /// Text that a user may have written, and which therefore needs the guard.
    fn field(&mut self, text: &str) {
        let text = if self.guards && !text.is_empty() { guard(text) } else { text.into() };
        self.writer.write_field(text.as_bytes()).expect(IN_MEMORY);
    }

    /// One of the program's own words.
    fn word(&mut self, word: &'static str) {
        self.writer.write_field(word).expect(IN_MEMORY);
    }

    /// A field that the program spells itself, of ids and small numbers. It is empty without a value.
    fn spelled<T>(&mut self, value: Option<T>, spell: impl FnOnce(&mut String, T)) {
        self.scratch.clear();
        if let Some(value) = value {
            spell(&mut self.scratch, value);
        }
        self.writer.write_field(&self.scratch).expect(IN_MEMORY);
    }

    fn optional(&mut self, text: Option<&str>) {
        self.field(text.unwrap_or_default());
    }

    fn shown(&mut self, value: Option<impl std::fmt::Display>) {
        let mut text = std::mem::take(&mut self.scratch);
        text.clear();
        if let Some(value) = value {
            write!(text, "{value}").expect(IN_MEMORY);
        }
        self.field(&text);
        self.scratch = text;
    }

    fn finish(mut self) -> Vec<u8> {
        self.writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
        self.writer.into_inner().expect(IN_MEMORY)
    }
}

/// The formatting machinery would take a tenth of the time of grading an easy puzzle.
fn push_number(text: &mut String, number: usize) {
    if number > 9 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

fn push_rating(text: &mut String, rating: Rating) {
    let tenths = usize::from(rating.tenths());
    push_number(text, tenths / 10);
    text.push('.');
    push_number(text, tenths % 10);
}

fn push_techniques(text: &mut String, grade: &Grade) {
    for (technique, uses) in grade.techniques() {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(technique.id());
        text.push(':');
        push_number(text, uses);
    }
}

impl Csv {
    pub fn heading(&self) -> String {
        let mut row = Row::new(self.style);
        let graded = "pipeline rating pearl diamond level hardest step_count techniques";
        let own = [
            "source line name puzzle position status",
            if self.columns.has_grades { graded } else { "" },
            if self.columns.has_minutes { "minutes" } else { "" },
        ];
        own.iter().flat_map(|names| names.split_whitespace()).for_each(|name| row.field(name));
        let extras = self.columns.extras.iter().map(|extra| extra.id());
        extras.clone().chain(["message", "note"]).for_each(|name| row.field(name));
        for name in &self.columns.passed {
            let is_taken = RESERVED.split(' ').chain(extras.clone()).any(|own| own == name);
            row.field(&if is_taken { format!("input_{name}") } else { name.clone() });
        }
        let mark = if self.style == CsvStyle::Excel { "\u{feff}" } else { "" };
        format!("{mark}{}", String::from_utf8_lossy(&row.finish()))
    }

    pub fn row(&self, record: &Record) -> Vec<u8> {
        let mut row = Row::new(self.style);
        row.field(&record.source);
        row.spelled(Some(record.line), push_number);
        row.optional(record.name.as_deref());
        row.shown(record.puzzle.as_ref());
        row.shown(record.position.as_ref());
        row.word(record.status.id());
        if self.columns.has_grades {
            let solved = record.solved();
            row.field(&record.pipeline);
            row.spelled(solved.map(|grade| grade.rating), push_rating);
            row.spelled(solved.map(|grade| grade.pearl), push_rating);
            row.spelled(solved.map(|grade| grade.diamond), push_rating);
            row.field(record.level().unwrap_or_default());
            row.word(solved.and_then(|grade| grade.hardest).map_or("", |technique| technique.id()));
            row.spelled(record.grade().map(|grade| grade.step_count), push_number);
            row.spelled(record.grade(), push_techniques);
        }
        if self.columns.has_minutes {
            row.shown(record.estimate.map(|estimate| format!("{:.1}", estimate.minutes)));
        }
        self.columns.extras.iter().for_each(|&extra| row.optional(record.extra(extra).as_deref()));
        row.optional(record.message.as_deref());
        row.optional(remarks::of_row(record, &self.columns.passed).as_deref());
        for name in &self.columns.passed {
            row.optional(
                record.columns.as_ref().and_then(|columns| columns.get(name)).map(as_text).as_deref(),
            );
        }
        row.finish()
    }
}
