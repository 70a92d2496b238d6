use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::options::{Destination, offering};
use crate::cli::output::Listing;
use crate::cli::rows::{PUZZLE_LISTS, Templating};
use crate::cli::{Outcome, advice, console};
use crate::job::options::Seed;
use crate::job::{self, Cause};
use crate::record::GeneratedRecord;

const EXAMPLES: &str = "\
Examples:
  tesuji generate --count 100 --seed 1
  tesuji generate --count 5 --seed 1 --needs xy-wing --symmetry rotate180
  tesuji generate --count 5 --seed 1 --level easy --givens 36..40 --symmetry mirror
  tesuji generate --count 5 --seed 1 --mask puzzle.txt
  tesuji generate --count 5 --seed 1 --rules 6x6,jigsaw
  tesuji generate --seed 1 --rules 6x6,thermo,kropki --level easy
  tesuji generate --seed 1 --dates 2027-01-01..2027-01-07 --level medium --output week.csv
  tesuji generate --count 5 --seed 1 --level easy --minutes-range 4..6 --format table";

/// Make random puzzles, each with one solution, and no two of them equivalent
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(PUZZLE_LISTS)))]
pub(in crate::cli) struct Generate {
    #[command(flatten)]
    job: Asked<job::Generate>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    templating: Templating,
}

impl Generate {
    pub fn run(mut self) -> Result<Outcome> {
        self.templating.ask(&mut self.job.showing);
        let grader = self.job.grader()?;
        let format = self.templating.format(&self.destination, PUZZLE_LISTS)?;
        let target = self.destination.target(format, &[], self.job.files())?;
        let rows = self.templating.row_form(format, None, &grader, &self.job.showing);
        self.job.seed.get_or_insert_with(random_seed);
        let mut generator = self.job.generator(grader)?;
        if self.templating.shows_no_grade(format) {
            generator = generator.without_grades();
        }
        let order = self.job.order(generator)?;
        let count = order.count;
        console::start_progress(move || Some(count as u64));
        let mut listing = Listing::new(target, rows.framing());
        let mut written = Ok(false);
        let mut made = 0;
        let mut deliver = |record| {
            made += 1;
            written = listing.push(&match format.data() {
                Some(data) => data.element(&GeneratedRecord(record)),
                None => rows.row(&record),
            });
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let ran = console::watching(|monitor| order.run(monitor, &mut deliver));
        written?;
        match ran {
            Ok(()) => listing.finish().map(|()| Outcome::Answered),
            Err(error) if error.cause == Cause::Attempts => {
                // A search that found nothing leaves an earlier file alone.
                if made > 0 || self.destination.path().is_none() {
                    listing.finish()?;
                }
                let advised = advice::with_max_attempts(&error.message, self.job.grading.wording.language()?);
                console::say(format_args!("limit: {advised}"));
                Ok(Outcome::Unanswered)
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// It is reported, so that the run can be repeated.
pub(super) fn random_seed() -> Seed {
    let seed = Seed(RandomState::new().hash_one(()) % Seed::QUOTABLE);
    console::say(format_args!("Using --seed {seed}."));
    seed
}
