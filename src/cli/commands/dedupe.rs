use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::output::Listing;
use crate::cli::rows::{CsvOptions, RowForm};
use crate::cli::tally::counted;
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::job::{self, JobError};
use crate::record::Record;
use crate::render::printable;
use crate::render::rows::Columns;

const FORMATS: &[Format] = &[Format::Lines, Format::Csv, Format::Json, Format::Jsonl, Format::Yaml];
const EXAMPLES: &str = "\
Examples:
  tesuji dedupe book.txt puzzle.txt --output distinct.txt
  tesuji dedupe book.txt puzzle.txt --list-copies";

/// Keep the first of each set of puzzles that are the same up to relabelling and symmetry
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Dedupe {
    #[command(flatten)]
    job: Asked<job::Dedupe>,
    #[command(flatten)]
    csv: CsvOptions,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
}

impl Dedupe {
    pub fn run(self) -> Result<Outcome> {
        let reading = self.job.collection.reading.options(&[])?;
        let sources = self.inputs.sources()?;
        let format = self.csv.format(&self.destination, FORMATS)?;
        let target = self.destination.target(format, &sources, self.job.files())?;
        let mut feed = self.inputs.feed(sources, reading, Sharding::default(), self.job.wording.language()?);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let mut sample = feed.peek().cloned();
        if let Some(sample) = sample.as_mut().filter(|_| self.job.list_copies) {
            sample.set_column(job::Dedupe::COPY_OF, "");
        }
        let rows = RowForm::new(format, sample.as_ref(), Columns::default(), self.csv.style());
        let mut listing = Listing::new(target, rows.framing());
        let mut unreadable = 0;
        let deliver = |found: Result<Record, JobError>| match found {
            Ok(record) if format == Format::Lines => listing.push(&self.line(&rows, record)).map(drop),
            Ok(record) => listing.push(&rows.row(&record)).map(drop),
            Err(error) => {
                unreadable += 1;
                console::say(error);
                Ok(())
            }
        };
        let counts = console::watching(|monitor| self.job.stream(&mut feed, monitor, deliver))?;
        listing.finish_after(Coverage::of(feed.outcome(), unreadable))?;
        console::note(format_args!(
            "{}: {} distinct, {} repeated.",
            counted(counts.distinct + counts.copies, "puzzle"),
            counts.distinct,
            counts.copies
        ));
        if counts.alike > 0 {
            console::say(format_args!(
                "warning: {} kept that would be a copy but for drawings, fog, or rules that tesuji does not understand",
                counted(counts.alike, "puzzle")
            ));
        }
        Ok(Outcome::of(unreadable == 0).max(feed.outcome()))
    }

    fn line(&self, rows: &RowForm, mut record: Record) -> Vec<u8> {
        let original =
            record.columns.as_ref().and_then(|columns| columns.get(job::Dedupe::COPY_OF)?.as_str());
        if let Some((puzzle, original)) = record.input().zip(original).filter(|_| self.job.list_copies) {
            let line = format!("{puzzle} # {} is a copy of {original}", record.place());
            return (printable(&line) + "\n").into_bytes();
        }
        // Canonical forms are for comparing, and a note may describe the puzzle as it was.
        // With a message, its labels have what sets the puzzle apart.
        if self.job.canonical && record.message.is_none() {
            record.name = None;
            record.note = None;
            record.columns = None;
        }
        rows.row(&record)
    }
}
