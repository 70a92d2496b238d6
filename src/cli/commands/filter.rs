use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, offering};
use crate::cli::output::Listing;
use crate::cli::rows::{PUZZLE_LISTS, Templating};
use crate::cli::tally::counted;
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::job::{self, Cause, JobError};
use crate::record::Status;

const EXAMPLES: &str = "\
Examples:
  tesuji filter book.txt --needs x-wing --limit 10
  tesuji filter book.txt --level easy,medium --sort minutes --format table
  tesuji filter book.txt --pipeline se --rating 7.. --without bug
  tesuji filter book.txt --pipeline se --at-least 7.0";

/// Keep the puzzles that meet some conditions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(PUZZLE_LISTS)))]
pub(in crate::cli) struct Filter {
    #[command(flatten)]
    job: Asked<job::Filter>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    templating: Templating,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    sharding: Sharding,
}

impl Filter {
    pub fn run(mut self) -> Result<Outcome> {
        self.templating.ask(&mut self.job.showing);
        let job = &self.job;
        let grader = job.grader()?;
        let reading = job.collection.reading.options(&job.showing.with)?;
        let sources = self.inputs.sources()?;
        let format = self.templating.format(&self.destination, PUZZLE_LISTS)?;
        let target = self.destination.target(format, &sources, job.files())?;
        let mut feed = self.inputs.feed(sources, reading, self.sharding, job.grading.wording.language()?);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let rows = self.templating.row_form(format, feed.peek(), &grader, &job.showing);
        let mut listing = Listing::new(target, rows.framing());
        let mut failed = 0;
        let mut unreadable = 0;
        let mut untimed = 0;
        let deliver = |found: Result<Vec<u8>, JobError>| match found {
            Ok(row) => listing.push(&row).map(drop),
            Err(error) if error.cause == Cause::NoMinutes => {
                untimed += 1;
                Ok(())
            }
            Err(error) => {
                failed += 1;
                unreadable += usize::from(error.cause == Cause::Puzzle(Status::Unreadable));
                console::say(error);
                Ok(())
            }
        };
        let ordinal = |index| self.sharding.ordinal(index);
        let matched = console::watching(|monitor| {
            job.stream(&grader, &mut feed, monitor, ordinal, |record| rows.row(&record), deliver)
        })?;
        listing.finish_after(Coverage::of(feed.outcome(), unreadable))?;
        if untimed > 0 {
            let variants = counted(untimed, "variant");
            console::say(format_args!(
                "Left out {variants}, since minutes are predicted only for classic 9x9 sudoku."
            ));
        }
        if matched < job.limit.unwrap_or(1) {
            console::say(format_args!("{} met the conditions.", counted(matched, "puzzle")));
        }
        Ok(Outcome::of(failed == 0).max(feed.outcome()))
    }
}
