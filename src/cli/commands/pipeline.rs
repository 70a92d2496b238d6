use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::Monitor;
use crate::cli::Outcome;
use crate::cli::asked::Asked;
use crate::cli::extension::format_for;
use crate::cli::options::Format;
use crate::cli::target::Target;
use crate::job::{self, File, Job};

const EXAMPLES: &str = "\
Examples:
  tesuji pipeline classic --output mine.yaml    # a copy to edit
  tesuji pipeline mine.yaml                     # check it
  tesuji grade book.txt --pipeline mine.yaml";

/// Print a pipeline's YAML, to start your own from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Pipeline {
    #[command(flatten)]
    job: Asked<job::Pipeline>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Pipeline {
    pub fn run(self) -> Result<Outcome> {
        let File(text) = self.job.run(&[], &Monitor::new())?;
        let path = self.output.as_deref().filter(|path| *path != Path::new("-"));
        format_for(path, None, &[Format::Yaml])?;
        Target::new(path, &[], self.job.files())?.document(text).map(|()| Outcome::Answered)
    }
}
