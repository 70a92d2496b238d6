use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::each::EachPuzzle;
use crate::cli::options::{TEXT_OR_DATA, offering};
use crate::cli::{Outcome, stdout};
use crate::record::{Data, Item};
use crate::{Monitor, job};

const EXAMPLES: &str = "\
Examples:
  tesuji diagnose puzzle.txt
  tesuji diagnose puzzle.txt --level easy
  tesuji diagnose book.txt --format jsonl";

/// Find why a draft has no solution or several, or what its one solution rests on
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(TEXT_OR_DATA)))]
pub(in crate::cli) struct Diagnose {
    #[command(flatten)]
    job: Asked<job::Diagnose>,
    #[command(flatten)]
    each: EachPuzzle,
}

impl Diagnose {
    pub fn run(self) -> Result<Outcome> {
        let diagnose = self.job.diagnoser()?;
        let monitor = Monitor::new();
        let write = |item: &Item, data: Option<Data>| {
            let record = diagnose(item, &monitor);
            let bytes = match data {
                Some(data) => data.element(&record),
                None => record.to_text(stdout::terminal()).into_bytes(),
            };
            (bytes, record.is_answer())
        };
        self.each.run(&self.job.reading, self.job.wording.language()?, self.job.files(), || &write)
    }
}
