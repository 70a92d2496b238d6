//! Grades and steps, gathered into columns.

use arrow_array::builder::{ArrayBuilder, Float64Builder, Int64Builder, LargeStringBuilder};
use pyo3::PyResult;
use serde_json::Value;
use tesuji::job::StepRow;
use tesuji::record::Record;
use tesuji::{Candidate, Rating};

use crate::table::Table;

fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn table(columns: &mut [(&str, &mut dyn ArrayBuilder)], is_wanted: impl Fn(&str) -> bool) -> PyResult<Table> {
    Table::of(
        columns
            .iter_mut()
            .filter(|(name, _)| is_wanted(name))
            .map(|(name, builder)| (*name, builder.finish())),
    )
}

/// A row for each puzzle.
#[derive(Default)]
pub struct Grades {
    status: LargeStringBuilder,
    rating: Float64Builder,
    pearl: Float64Builder,
    diamond: Float64Builder,
    level: LargeStringBuilder,
    hardest: LargeStringBuilder,
    step_count: Int64Builder,
    message: LargeStringBuilder,
    minutes: Float64Builder,
    solution: LargeStringBuilder,
    givens: Int64Builder,
    input: LargeStringBuilder,
    ordinal: Int64Builder,
}

impl Grades {
    pub fn push(&mut self, record: &Record) {
        let grade = record.solved();
        self.status.append_value(record.status.id());
        self.rating.append_option(grade.map(|grade| number(grade.rating)));
        self.pearl.append_option(grade.map(|grade| number(grade.pearl)));
        self.diamond.append_option(grade.map(|grade| number(grade.diamond)));
        self.level.append_option(record.level());
        self.hardest.append_option(grade.and_then(|grade| Some(grade.hardest?.id())));
        self.step_count.append_option(grade.map(|grade| grade.step_count as i64));
        self.message.append_option(record.message.as_ref());
        self.minutes.append_option(record.estimate.map(|estimate| estimate.minutes));
        self.solution.append_option(record.solution.as_ref());
        self.givens.append_option(record.givens.map(|count| count as i64));
        self.input.append_option(record.written.as_ref());
        self.ordinal.append_option(record.ordinal.map(|ordinal| ordinal as i64));
    }

    /// The usual columns, and those of the others that are named.
    pub fn finish(mut self, extras: &[String]) -> PyResult<Table> {
        let on_request = ["minutes", "solution", "givens", "input", "ordinal"];
        let columns: &mut [(_, &mut dyn ArrayBuilder)] = &mut [
            ("status", &mut self.status),
            ("rating", &mut self.rating),
            ("pearl", &mut self.pearl),
            ("diamond", &mut self.diamond),
            ("level", &mut self.level),
            ("hardest", &mut self.hardest),
            ("step_count", &mut self.step_count),
            ("message", &mut self.message),
            ("minutes", &mut self.minutes),
            ("solution", &mut self.solution),
            ("givens", &mut self.givens),
            ("input", &mut self.input),
            ("ordinal", &mut self.ordinal),
        ];
        table(columns, |name| !on_request.contains(&name) || extras.iter().any(|extra| extra == name))
    }
}

/// A row for each step, and one for a puzzle that has none.
#[derive(Default)]
pub struct Steps {
    row: Int64Builder,
    status: LargeStringBuilder,
    message: LargeStringBuilder,
    step: Int64Builder,
    position: LargeStringBuilder,
    technique: LargeStringBuilder,
    rating: Float64Builder,
    place: LargeStringBuilder,
    remove: LargeStringBuilder,
    text: LargeStringBuilder,
    evidence: LargeStringBuilder,
    highlights: LargeStringBuilder,
}

/// Such as `r1c2<>5 r1c3<>5`.
fn moves(candidates: &[Candidate], sign: &str) -> String {
    Vec::from_iter(candidates.iter().map(|one| format!("{}{sign}{}", one.cell, one.digit.get()))).join(" ")
}

impl Steps {
    pub fn push(&mut self, record: &Record, rows: &[StepRow]) {
        if rows.is_empty() {
            self.push_row(record, None);
        }
        for numbered in (1..).zip(rows) {
            self.push_row(record, Some(numbered));
        }
    }

    fn push_row(&mut self, record: &Record, numbered: Option<(i64, &StepRow)>) {
        let (count, row) = numbered.unzip();
        let step = row.map(|row| &row.step);
        let fields = serde_json::to_value(step).unwrap_or_default();
        self.row.append_value(record.line as i64 - 1);
        self.status.append_value(record.status.id());
        self.message.append_option(record.message.as_ref());
        self.step.append_option(count);
        self.position.append_option(row.map(|row| row.position.to_string()));
        self.technique.append_option(step.map(|step| step.technique.id()));
        self.rating.append_option(step.map(|step| number(step.rating)));
        self.place.append_option(step.map(|step| moves(&step.place, "=")));
        self.remove.append_option(step.map(|step| moves(&step.remove, "<>")));
        self.text.append_option(fields["text"].as_str());
        self.evidence.append_option(fields.get("evidence").map(Value::to_string));
        self.highlights.append_option(fields.get("highlights").map(Value::to_string));
    }

    pub fn finish(mut self, omitted: &[String]) -> PyResult<Table> {
        let columns: &mut [(_, &mut dyn ArrayBuilder)] = &mut [
            ("row", &mut self.row),
            ("status", &mut self.status),
            ("message", &mut self.message),
            ("step", &mut self.step),
            ("position", &mut self.position),
            ("technique", &mut self.technique),
            ("rating", &mut self.rating),
            ("place", &mut self.place),
            ("remove", &mut self.remove),
            ("text", &mut self.text),
            ("evidence", &mut self.evidence),
            ("highlights", &mut self.highlights),
        ];
        table(columns, |name| !omitted.iter().any(|omitted| omitted == name))
    }
}
