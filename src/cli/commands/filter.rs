use anyhow::Result;

use crate::Rating;
use crate::cli::grading::{ConditionOptions, GradingOptions};
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Threads, offering};
use crate::cli::output::Listing;
use crate::cli::rows::{PUZZLE_LISTS, Templating};
use crate::cli::tally::counted;
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::collection::{Grader, Shortlist, SortKey};
use crate::record::{Extra, Item, Status};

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
    /// Keep at most so many: the first that match, or the first in sorted order
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<usize>,
    /// Order by rating, level, minutes, steps or givens, lowest first; ties keep their input order
    #[arg(long, value_name = "KEY", num_args = 0..=1, default_missing_value = "rating")]
    sort: Option<SortKey>,
    /// Sort highest first
    #[arg(long, requires = "sort")]
    reverse: bool,
    /// Keep the puzzles that need a step rated this or higher, without grading them to the end
    #[arg(long, value_name = "RATING", conflicts_with_all = ["sort", "ConditionOptions"])]
    at_least: Option<Rating>,
    #[command(flatten)]
    options: GradingOptions,
    #[command(flatten)]
    templating: Templating,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    sharding: Sharding,
    #[command(flatten)]
    conditions: ConditionOptions,
}

enum Sifted {
    /// The sort key if there is one, and the row.
    Kept(Option<f64>, Vec<u8>),
    Dropped,
    Failed(Status, String),
}

impl Filter {
    pub fn run(mut self) -> Result<Outcome> {
        let (extras, wants_minutes) = (
            self.templating.extras(),
            self.templating.wants_minutes() || self.sort == Some(SortKey::Minutes),
        );
        let grader = self
            .options
            .grader(wants_minutes)?
            .with_extras(&extras)
            .with_conditions(self.conditions.conditions())?;
        let grader = self.at_least.into_iter().fold(grader, Grader::with_least_rating);
        let sources = self.inputs.sources()?;
        let format = self.templating.format(&self.options.destination, PUZZLE_LISTS)?;
        let target = self.options.target(format, &sources)?;
        self.inputs.keeps_written = extras.contains(&Extra::Input);
        let mut feed = self.inputs.feed(sources, self.sharding);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let rows = &self.templating.layout(format, feed.peek(), grader.has_minutes());
        let (sort, sign, limit) =
            (self.sort, if self.reverse { -1.0 } else { 1.0 }, self.limit.unwrap_or(usize::MAX));
        let sharding = self.sharding;
        let new_worker = || {
            let mut grader = grader.clone();
            move |index, item: Item| match grader.grade_nth(&item, sharding.ordinal(index)) {
                record if grader.admits(&record) => {
                    Sifted::Kept(sort.and_then(|key| key.of(&record)), rows.row(&record))
                }
                record if record.status.is_answer() => Sifted::Dropped,
                record => Sifted::Failed(record.status, console::complaint(&record)),
            }
        };
        let (mut listing, mut sorted) = (Listing::new(target, rows.framing()), Shortlist::new(limit));
        let (mut matched, mut failed, mut unreadable) = (0, 0, 0);
        if limit > 0 {
            self.options.threads.run(Threads::ROWS, &mut feed, new_worker, |sifted| {
                matched += usize::from(matches!(sifted, Sifted::Kept(..)));
                match sifted {
                    Sifted::Kept(Some(key), row) => sorted.push(sign * key, row),
                    Sifted::Kept(None, row) => drop(listing.push(&row)?),
                    Sifted::Dropped => {}
                    Sifted::Failed(status, complaint) => {
                        unreadable += usize::from(status == Status::Unreadable);
                        failed += 1;
                        console::say(complaint);
                    }
                }
                Ok(sort.is_some() || matched < limit)
            })?;
        }
        sorted.into_sorted().iter().try_for_each(|row| listing.push(row).map(drop))?;
        listing.finish_after(Coverage::of(feed.outcome(), unreadable))?;
        if matched == 0 && limit > 0 || self.limit.is_some_and(|limit| matched < limit) {
            console::say(format_args!("{} met the conditions.", counted(matched, "puzzle")));
        }
        Ok(Outcome::of(failed == 0).max(feed.outcome()))
    }
}
