use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::each::EachPuzzle;
use crate::cli::options::{TEXT_OR_DATA, offering};
use crate::cli::{Outcome, stdout};
use crate::record::{Data, Item};
use crate::{Monitor, job};

const EXAMPLES: &str = "\
Examples:
  tesuji review puzzle.txt --moves 'r3c4=7 r1c2<>5'
  tesuji review puzzle.txt --moves 'pointing: -5r1c2' --lang ja";

/// Judge each of a player's moves, and sum the game up
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    mut_arg("format", offering(TEXT_OR_DATA)),
    mut_arg("moves", |moves| moves.allow_hyphen_values(true))
)]
pub(in crate::cli) struct Review {
    #[command(flatten)]
    job: Asked<job::Review>,
    #[command(flatten)]
    each: EachPuzzle,
}

impl Review {
    pub fn run(self) -> Result<Outcome> {
        let new_reviewer = self.job.reviewers(&Monitor::new())?;
        let new_writer = || {
            let mut reviewer = new_reviewer();
            move |item: &Item, data: Option<Data>| {
                let record = reviewer.review(item);
                let bytes = match data {
                    Some(data) => data.element(&record),
                    None => record.to_text(stdout::terminal()).into_bytes(),
                };
                (bytes, record.is_answer())
            }
        };
        self.each.run(
            &self.job.reading,
            self.job.explaining.wording.language()?,
            self.job.files(),
            new_writer,
        )
    }
}
