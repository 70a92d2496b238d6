use anyhow::Result;

use crate::cli::Outcome;
use crate::cli::target::Target;

const TEXT: &str = concat!(
    "tesuji is under the MIT licence or, at your option, the Apache License 2.0.\n\n",
    include_str!("../../../LICENSE-MIT"),
    "\n",
    include_str!("../../../LICENSE-NOTO-SANS"),
);

/// Print the licences of tesuji and of its built-in fonts
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tesuji licenses > NOTICE.txt")]
pub(in crate::cli) struct Licenses {}

impl Licenses {
    pub fn run(self) -> Result<Outcome> {
        Target::new(None, &[], &[])?.document(TEXT).map(|()| Outcome::Answered)
    }
}
