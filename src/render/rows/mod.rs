//! Records as the rows of a list: puzzles, CSV, JSON, YAML, or the lines of a template.
//!
//! ```
//! use tesuji::collection::Grader;
//! use tesuji::record::Item;
//! use tesuji::render::rows::{Columns, CsvStyle, Rows};
//!
//! let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
//! let records = [Grader::default().grade(&Item::new("book", 1, puzzle))];
//! assert_eq!(Rows::template("%l %r".parse()?).list(&records), "medium 2.6\n");
//! assert!(Rows::csv(Columns::graded(), CsvStyle::Plain).list(&records).contains(",medium,pointing,"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod columns;
mod csv;
pub(crate) mod remarks;
mod symbols;
mod template;

pub use self::columns::Columns;
use self::csv::Csv;
pub use self::csv::CsvStyle;
pub use self::template::Template;
use super::terminal::printable;
use crate::record::{Data, Extra, Framing, Record};

/// A form in which to list records.
#[derive(Clone, Debug)]
pub struct Rows(Form);

#[derive(Clone, Debug)]
enum Form {
    Lines(Vec<Extra>),
    Csv(Csv),
    Data(Data),
    Template(Template),
}

impl Rows {
    /// One puzzle a line, with these fields after it, then its note, and as JSON its name and other columns.
    pub fn lines(extras: &[Extra]) -> Self {
        Self(Form::Lines(extras.into()))
    }

    /// CSV under a heading.
    pub fn csv(columns: Columns, style: CsvStyle) -> Self {
        Self(Form::Csv(Csv { columns, style }))
    }

    /// Whole records.
    pub fn data(data: Data) -> Self {
        Self(Form::Data(data))
    }

    /// The template's line for each.
    pub fn template(template: Template) -> Self {
        Self(Form::Template(template))
    }

    /// A whole list.
    pub fn list(&self, records: &[Record]) -> String {
        let Framing { head, between, tail, if_empty } = self.framing();
        let rows = Vec::from_iter(records.iter().map(|record| self.row(record))).join(between.as_bytes());
        head + if records.is_empty() { if_empty } else { "" } + &String::from_utf8_lossy(&rows) + tail
    }

    /// What goes before, between and after the rows.
    pub(crate) fn framing(&self) -> Framing {
        match &self.0 {
            Form::Lines(_) | Form::Template(_) => Framing::default(),
            Form::Csv(csv) => Framing { head: csv.heading(), ..Framing::default() },
            Form::Data(data) => data.framing(),
        }
    }

    /// One record's row, in UTF-8.
    pub fn row(&self, record: &Record) -> Vec<u8> {
        match &self.0 {
            Form::Lines(extras) => line(record, extras),
            Form::Csv(csv) => csv.row(record),
            Form::Data(data) => data.element(record),
            Form::Template(template) => template.line(record),
        }
    }
}

fn line(record: &Record, extras: &[Extra]) -> Vec<u8> {
    let Some(puzzle) = record.input() else { return Vec::new() };
    // A line cannot hold a line break, and quotes at its end are taken for the puzzle's own.
    let is_spoilt = |note: &&str| note.contains('\n') || note.trim_matches(['"', '\'']) != *note;
    let note_in_json = record.note.as_deref().filter(is_spoilt);
    let fields = remarks::fields(&[("name", record.name.as_deref()), ("note", note_in_json)], record, &[]);
    // Numbers with spaces would run into what follows them.
    let is_alone = extras.is_empty() && record.note.is_none() && fields.is_none();
    let own_cells = puzzle.in_own_symbols().filter(|cells| is_alone || !cells.contains(' '));
    let note = record.note.clone().filter(|_| note_in_json.is_none());
    let note = if own_cells.is_some() {
        note.filter(|note| Some(note) != puzzle.symbols_note().as_ref())
    } else {
        remarks::with_symbols(note, record)
    };
    let mut line = own_cells.unwrap_or_else(|| puzzle.to_string());
    for field in extras.iter().filter_map(|&extra| record.extra(extra)) {
        line = line + " " + &printable(&field);
    }
    if let Some(labels) = remarks::joined(note, fields) {
        // A position ends with numbers, which a note must not seem to continue.
        line += if puzzle.is_position() { " # " } else { " " };
        line += &Vec::from_iter(labels.split('\t').map(printable)).join("\t");
    }
    line.push('\n');
    line.into_bytes()
}
