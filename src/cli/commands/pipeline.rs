use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::Outcome;
use crate::cli::extension::format_for;
use crate::cli::options::{Format, Techniques};
use crate::cli::target::Target;

const EXAMPLES: &str = "\
Examples:
  tesuji pipeline classic --output mine.yaml    # a copy to edit
  tesuji pipeline mine.yaml                     # check it
  tesuji grade book.txt --pipeline mine.yaml";

/// Print a pipeline's YAML, to start your own from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Pipeline {
    /// standard, master, se, classic, or a file to check
    #[arg(value_name = "NAME|FILE", default_value = "standard")]
    pipeline: PathBuf,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Pipeline {
    pub fn run(self) -> Result<Outcome> {
        let techniques = Techniques { pipeline: self.pipeline, no_uniqueness: false };
        let text = techniques.text()?;
        techniques.parse(&text)?;
        let path = self.output.as_deref().filter(|path| *path != Path::new("-"));
        format_for(path, None, &[Format::Yaml])?;
        Target::new(path, &[], [techniques.file()])?.document(text).map(|()| Outcome::Answered)
    }
}
