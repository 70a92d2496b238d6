use anyhow::Result;

use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding, omission_warner};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::job::{self, File, SheetFormat};

const FORMATS: &[Format] = &[Format::Html, Format::Pdf];
const EXAMPLES: &str = "\
Examples:
  tesuji sheet book.txt --output sheet.pdf
  tesuji generate --count 12 --level easy | tesuji sheet --per-page 6 --title Warm-ups > easy.html";

/// Lay puzzles out as HTML or PDF pages to print, with the solutions at the back
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Sheet {
    #[command(flatten)]
    job: Asked<job::Sheet>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
}

impl Sheet {
    pub fn run(mut self) -> Result<Outcome> {
        let reading = self.job.collection.reading.options(&[])?;
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        self.job.format = if format == Format::Pdf { SheetFormat::Pdf } else { SheetFormat::Html };
        let target = self.destination.target(format, &sources, self.job.files())?;
        let language = self.job.wording.language()?;
        let mut feed = self.inputs.feed(sources, reading, Sharding::default(), language);
        let mut items = feed.by_ref().inspect(omission_warner(language));
        let mut is_clean = true;
        let leave_out = &mut |error| {
            is_clean = false;
            console::say(error);
            Ok(())
        };
        if let Some(File(pages)) =
            console::watching(|monitor| self.job.pages(&mut items, monitor, leave_out))?
        {
            target.document_of(pages, Coverage::of(feed.outcome(), 0))?;
        }
        Ok(Outcome::of(is_clean).max(feed.outcome()))
    }
}
