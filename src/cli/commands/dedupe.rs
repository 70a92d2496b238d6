use anyhow::Result;

use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, Threads, Wording, offering};
use crate::cli::output::Listing;
use crate::cli::rows::{CsvOptions, Layout};
use crate::cli::tally::counted;
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::collection::{CanonicalForm, Duplicates};
use crate::record::{Item, Record};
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
    /// Print the copies instead, each with the place of the puzzle that it repeats
    #[arg(long)]
    list_copies: bool,
    /// Print each puzzle in its canonical form
    #[arg(long)]
    canonical: bool,
    #[command(flatten)]
    csv: CsvOptions,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
}

impl Dedupe {
    pub fn run(self) -> Result<Outcome> {
        let sources = self.inputs.sources()?;
        let format = self.csv.format(&self.destination, FORMATS)?;
        let target = self.destination.target(format, &sources, [])?;
        let mut feed = self.inputs.feed(sources, Sharding::default());
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let sample = feed
            .peek()
            .cloned()
            .map(|first| if self.list_copies { marked(first, String::new()) } else { first });
        let rows = Layout::new(format, sample.as_ref(), Columns::default(), self.csv.style());
        let mut listing = Listing::new(target, rows.framing());
        // Canonical forms are for comparing, and a note may describe the puzzle as it was.
        let is_bare = self.canonical && format == Format::Lines;
        let with_form = |_, mut item: Item| {
            let form = item.puzzle.as_ref().ok().map(CanonicalForm::of);
            if let Some(form) = form.as_ref().filter(|_| self.canonical) {
                item.puzzle = Ok(form.puzzle().clone());
                if is_bare {
                    item = Item::new(item.source, item.line, form.puzzle().clone());
                }
            }
            (item, form)
        };
        let (mut seen, mut copies, mut unreadable) = (Duplicates::default(), 0, 0);
        self.threads.run(
            Threads::ROWS,
            &mut feed,
            || with_form,
            |(item, form)| {
                let place = self.list_copies.then(|| Box::new(item.place()));
                let row = match form.map(|form| seen.insert(&form, place)) {
                    None => {
                        unreadable += 1;
                        console::say(console::complaint(&self.record(&item)));
                        None
                    }
                    Some(None) => (!self.list_copies).then(|| rows.row(&self.record(&item))),
                    Some(Some(original)) => {
                        copies += 1;
                        original.as_ref().map(|place| self.copy_row(format, &rows, item, place))
                    }
                };
                row.map(|row| listing.push(&row)).transpose().map(|_| true)
            },
        )?;
        listing.finish_after(Coverage::of(feed.outcome(), unreadable))?;
        console::note(format_args!(
            "{}: {} distinct, {copies} repeated.",
            counted(seen.distinct() + copies, "puzzle"),
            seen.distinct()
        ));
        Ok(Outcome::of(unreadable == 0).max(feed.outcome()))
    }

    fn record(&self, item: &Item) -> Record {
        Record::listed(item, self.wording.language)
    }

    fn copy_row(&self, format: Format, rows: &Layout, item: Item, original: &str) -> Vec<u8> {
        match (format, &item.puzzle) {
            (Format::Lines, Ok(puzzle)) => {
                (printable(&format!("{puzzle} # {} is a copy of {original}", item.place())) + "\n")
                    .into_bytes()
            }
            _ => rows.row(&self.record(&marked(item, original.into()))),
        }
    }
}

fn marked(mut item: Item, original: String) -> Item {
    item.set_column("copy_of", original);
    item
}
