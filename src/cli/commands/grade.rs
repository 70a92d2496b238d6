use anyhow::{Result, ensure};

use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::output::Listing;
use crate::cli::resume::{Resumable, fingerprint, is_left_by_earlier_run};
use crate::cli::rows::Templating;
use crate::cli::target::{Coverage, is_gzip};
use crate::cli::{Outcome, console, tally};
use crate::job;
use crate::job::options::Threads;
use crate::record::Item;

const FORMATS: &[Format] = &[Format::Table, Format::Csv, Format::Json, Format::Jsonl, Format::Yaml];
const EXAMPLES: &str = "\
Examples:
  tesuji grade book.txt
  tesuji grade book.txt --minutes --output grades.csv
  tesuji grade book.txt --pipeline se --template '%g ED=%r/%p/%d'
  tesuji grade book.txt --shard 3/16 --output part-3.jsonl --resume";

/// Rate puzzles, one record each, in input order
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Grade {
    #[command(flatten)]
    job: Asked<job::Grade>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    templating: Templating,
    /// Go on from where an interrupted run's --output ends
    #[arg(long, requires = "output")]
    resume: bool,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    sharding: Sharding,
}

impl Grade {
    pub fn run(mut self) -> Result<Outcome> {
        self.templating.ask(&mut self.job.showing);
        let grader = self.job.grader()?;
        let reading = self.job.reading.options(&self.job.showing.with)?;
        let mut sources = self.inputs.sources()?;
        let path = self.destination.path();
        if let Some(output) = path.filter(|_| self.resume) {
            ensure!(!is_gzip(output), "a compressed output cannot be resumed; drop the .gz, or --resume");
            sources.retain(|source| !is_left_by_earlier_run(source, output));
        }
        let format = self.templating.format(&self.destination, FORMATS)?;
        let target = self.destination.target(format, &sources, self.job.files())?;
        let mut feed =
            self.inputs.feed(sources, reading, self.sharding, self.job.grading.wording.language()?);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let rows = self.templating.row_form(format, feed.peek(), &grader, &self.job.showing);
        let options = format!("{} {grader:?} {rows:?} {:?}", env!("CARGO_PKG_VERSION"), self.sharding);
        let mut sink = Resumable::new(target, path, fingerprint(&options));
        if self.resume {
            sink.resume(feed.by_ref().map(|item| fingerprint(&item)))?;
        }
        let done = sink.reached.tally.total();
        let is_tracked = sink.keeps_checkpoints();
        console::advance_progress(done as u64);
        let mut listing = if done == 0 {
            Listing::new(sink, rows.framing())
        } else {
            Listing::continuing(sink, rows.framing())
        };

        let rows = &rows;
        let sharding = self.sharding;
        let new_worker = || {
            let mut grader = grader.clone();
            move |index, item: Item| {
                let record = grader.grade_nth(&item, sharding.ordinal(done + index));
                (rows.row(&record), tally::verdict(&record), is_tracked.then(|| fingerprint(&item)))
            }
        };
        let deliver = |(row, verdict, item): (Vec<u8>, _, Option<_>)| {
            listing.sink.reached.tally.add(verdict);
            if let Some(item) = item {
                listing.sink.reached.note_item(item);
            }
            if listing.push(&row)? {
                listing.sink.checkpoint();
            }
            anyhow::Ok(true)
        };
        let threads = &self.job.grading.threads;
        console::watching(|monitor| threads.run(Threads::ROWS, monitor, &mut feed, new_worker, deliver))?;
        let tally = listing.sink.reached.tally.clone();
        listing.finish_after(Coverage::of(feed.outcome(), 0))?;
        console::note(&tally);
        Ok(tally.outcome().max(feed.outcome()))
    }
}
