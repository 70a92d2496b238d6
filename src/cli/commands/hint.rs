use anyhow::{Result, anyhow};

use crate::cli::asked::Asked;
use crate::cli::input::{self, Inputs};
use crate::cli::options::{Destination, TEXT_OR_DATA, offering};
use crate::cli::{Outcome, advice, stdout};
use crate::job::options::TextLayout;
use crate::read::ReadOptions;
use crate::{Monitor, job};

const EXAMPLES: &str = "\
Examples:
  tesuji hint puzzle.txt
  tesuji hint puzzle.txt --entries my-grid.txt
  tesuji hint puzzle.txt --entries my-grid.txt --marks partial --reveal step";

/// Check a player's grid, and reveal the next step by degrees
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(TEXT_OR_DATA)))]
pub(in crate::cli) struct Hint {
    #[command(flatten)]
    job: Asked<job::Hint>,
    #[command(flatten)]
    layout: Asked<TextLayout>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
}

impl Hint {
    pub fn run(mut self) -> Result<Outcome> {
        let given = self.inputs.sources()?;
        let entered = self.job.grid.clone().map(|entries| input::sources(&[entries])).transpose()?;
        let sources = [&given, entered.as_deref().unwrap_or_default()].concat();
        let format = self.destination.format(TEXT_OR_DATA)?;
        let target = self.destination.target(format, &sources, self.job.files())?;
        let language = self.job.explaining.wording.language()?;
        let item = input::single(&given, &self.job.reading.options(&[])?, language)?;
        input::omission_warner(language)(&item);
        if let Some(entered) = &entered {
            // Of the options for the input, only the encoding applies to another file.
            let entries =
                input::single(entered, &ReadOptions::new().encoding(self.job.reading.encoding), language)?
                    .into_played();
            self.job.entries = Some(entries.map_err(|cause| anyhow!("--entries is not a grid: {cause}"))?);
        }
        let hint = self.job.record(&item, &Monitor::new())?;
        match format.data() {
            Some(data) => target.document(data.object(&hint))?,
            None => {
                let text = hint.to_text(stdout::terminal().with_diagrams(self.layout.diagrams));
                target.document(text + &advice::after_hint(&hint))?;
            }
        }
        Ok(Outcome::of(hint.is_answer()))
    }
}
