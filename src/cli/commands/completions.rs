use anyhow::Result;
use clap::CommandFactory;

use crate::cli::target::Target;
use crate::cli::{Cli, Outcome};

const EXAMPLES: &str = "\
Examples:
  tesuji completions bash > tesuji.bash    # then: source tesuji.bash
  tesuji completions zsh > _tesuji         # into a folder on $fpath";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Outcome> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "tesuji", &mut script);
        Target::new(None, &[], &[])?.document(script).map(|()| Outcome::Answered)
    }
}
