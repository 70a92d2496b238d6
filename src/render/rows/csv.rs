//! A record as one row of CSV.

use std::fmt::Write as _;

use super::{Columns, remarks_with_symbols};
use crate::record::spreadsheet::guard;
use crate::record::{Record, as_text};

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

    /// Every field passes here, so none that a user wrote can miss the guard.
    fn field(&mut self, text: &str) {
        let text = if self.guards { guard(text) } else { text.into() };
        self.writer.write_field(text.as_bytes()).expect(IN_MEMORY);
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
        row.shown(Some(record.line));
        row.optional(record.name.as_deref());
        row.shown(record.puzzle.as_ref());
        row.shown(record.position.as_ref());
        row.field(record.status.id());
        if self.columns.has_grades {
            let solved = record.solved();
            row.field(&record.pipeline);
            row.shown(solved.map(|grade| grade.rating));
            row.shown(solved.map(|grade| grade.pearl));
            row.shown(solved.map(|grade| grade.diamond));
            row.field(record.level().unwrap_or_default());
            row.field(solved.and_then(|grade| grade.hardest).map_or("", |technique| technique.id()));
            row.shown(record.grade().map(|grade| grade.step_count));
            row.shown(record.grade().map(|grade| {
                std::fmt::from_fn(|f| {
                    let mut counts = grade.techniques().enumerate();
                    counts.try_for_each(|(i, (id, uses))| {
                        write!(f, "{}{}:{uses}", if i == 0 { "" } else { " " }, id.id())
                    })
                })
            }));
        }
        if self.columns.has_minutes {
            row.shown(record.estimate.map(|estimate| format!("{:.1}", estimate.minutes)));
        }
        self.columns.extras.iter().for_each(|&extra| row.optional(record.extra(extra).as_deref()));
        row.optional(record.message.as_deref());
        row.optional(remarks_with_symbols(record, &self.columns.passed).as_deref());
        for name in &self.columns.passed {
            row.optional(
                record.columns.as_ref().and_then(|columns| columns.get(name)).map(as_text).as_deref(),
            );
        }
        row.finish()
    }
}
