use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::job;
use crate::record::Data;

const FORMATS: &[Format] = &[Format::Yaml, Format::Json, Format::Jsonl];
const EXAMPLES: &str = "\
Examples:
  tesuji fit times.csv --output model.yaml
  tesuji grade book.txt --minutes --model model.yaml";

/// Fit the model of solving times to your players' times, and cross-validate it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Fit {
    #[command(flatten)]
    job: Asked<job::Fit>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
}

impl Fit {
    pub fn run(self) -> Result<Outcome> {
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        let target = self.destination.target(format, &sources, &[])?;
        let mut feed = self.inputs.feed(
            sources,
            self.job.collection.reading.options(&[])?,
            Sharding::default(),
            crate::Language::English,
        );
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let mut is_clean = true;
        let leave_out = &mut |error| {
            is_clean = false;
            console::say(format_args!("{error}; it is left out"));
            Ok(())
        };
        let model = console::watching(|monitor| self.job.model(&mut feed, monitor, leave_out))?;
        target.document_of(
            format.data().unwrap_or(Data::Yaml).object(&model),
            Coverage::of(feed.outcome(), 0),
        )?;
        if let Some(found) = model.validation() {
            console::say(format_args!(
                "{}-fold cross-validation on {} puzzles: Spearman {:.3}, median error {:.1} minutes or {:.0}%.",
                found.folds,
                found.puzzles,
                found.spearman,
                found.median_error_minutes,
                found.median_error_percent
            ));
        }
        Ok(Outcome::of(is_clean).max(feed.outcome()))
    }
}
