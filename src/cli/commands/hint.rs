use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::Solver;
use crate::cli::input::{self, Inputs};
use crate::cli::options::{Depth, Destination, TEXT_OR_DATA, Techniques, Wording, offering, one_of};
use crate::cli::{Outcome, stdout};
use crate::record::{HintOptions, Marks, Reveal};

const EXAMPLES: &str = "\
Examples:
  tesuji hint puzzle.txt
  tesuji hint puzzle.txt --entries my-grid.txt
  tesuji hint puzzle.txt --entries my-grid.txt --marks partial --reveal step";

/// Check a player's grid, and reveal the next step by degrees
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(TEXT_OR_DATA)))]
pub(in crate::cli) struct Hint {
    /// The grid as the player has it, with or without pencil marks: 81 characters, or a file
    #[arg(long, short, value_name = "GRID", allow_hyphen_values = true)]
    entries: Option<PathBuf>,
    /// Whether a cell's pencil marks are all its candidates, or only notes that rule nothing out; auto
    /// takes them as complete if every empty cell has some
    #[arg(long, default_value = "auto", value_parser = one_of([("auto", Marks::Auto), ("complete", Marks::Complete), ("partial", Marks::Partial)]))]
    marks: Marks,
    /// How much to give away: where to look, the technique, one step, or the steps to the next digit
    #[arg(long, short, default_value = "where", value_parser = one_of(Reveal::ALL.iter().map(|&reveal| (reveal.id(), reveal))))]
    reveal: Reveal,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    depth: Depth,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
}

impl Hint {
    pub fn run(self) -> Result<Outcome> {
        let pipeline = self.techniques.load()?;
        let given = self.inputs.sources()?;
        let entered = self.entries.clone().map(|entries| input::sources(&[entries])).transpose()?;
        let sources = [&given, entered.as_deref().unwrap_or_default()].concat();
        let format = self.destination.format(TEXT_OR_DATA)?;
        let target = self.destination.target(format, &sources, [self.techniques.file()])?;
        let (item, mut options) = (input::single(&given, &self.inputs.options())?, HintOptions::default());
        (options.marks, options.reveal) = (self.marks, self.reveal);
        (options.language, options.detail) = (self.wording.language, self.depth.detail);
        if let Some(entered) = &entered {
            let entries = input::single(entered, &self.inputs.options_for_other_file())?.puzzle;
            options.entries = Some(entries.map_err(|cause| anyhow!("--entries is not a grid: {cause}"))?);
        }
        let hint = Solver::new(&pipeline).hint_record(&item, &options);
        match format.data() {
            Some(data) => target.document(data.object(&hint))?,
            None => target.document(hint.to_text(stdout::terminal().with_diagrams(self.depth.diagrams)))?,
        }
        Ok(Outcome::of(hint.is_answer()))
    }
}
