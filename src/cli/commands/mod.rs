//! One file a command, holding its arguments, its examples and its work.

mod book;
mod completions;
mod dedupe;
mod diagnose;
mod filter;
mod fit;
mod generate;
mod grade;
mod hint;
mod jump;
mod licenses;
mod picture;
mod picture_names;
mod pipeline;
mod place;
mod practice;
mod report;
mod review;
mod sheet;
mod techniques;
mod verify;
mod write_up;

use anyhow::Result;
use clap::Subcommand;

use super::Outcome;

#[derive(Subcommand)]
pub(super) enum Command {
    Solve(write_up::Solve),
    Grade(grade::Grade),
    Hint(hint::Hint),
    Steps(write_up::Steps),
    Review(review::Review),
    Diagnose(diagnose::Diagnose),
    Verify(verify::Verify),
    Techniques(techniques::Techniques),
    Pipeline(pipeline::Pipeline),
    Filter(filter::Filter),
    Dedupe(dedupe::Dedupe),
    Generate(generate::Generate),
    Report(report::Report),
    Sheet(sheet::Sheet),
    Practice(practice::Practice),
    Picture(picture::Picture),
    Book(book::Book),
    Fit(fit::Fit),
    /// Solve the companion puzzles: number placement and jumps
    #[command(
        subcommand,
        after_help = "Examples:\n  tesuji puzzles place\n  tesuji puzzles jump --from 5 --to 10 --jumps 4,3"
    )]
    Puzzles(Puzzles),
    Completions(completions::Completions),
    Licenses(licenses::Licenses),
}

#[derive(Subcommand)]
pub(super) enum Puzzles {
    Place(place::Place),
    Jump(jump::Jump),
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Steps(command) => command.run(),
            Self::Review(command) => command.run(),
            Self::Diagnose(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Techniques(command) => command.run(),
            Self::Pipeline(command) => command.run(),
            Self::Filter(command) => command.run(),
            Self::Dedupe(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Sheet(command) => command.run(),
            Self::Practice(command) => command.run(),
            Self::Picture(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::Puzzles(Puzzles::Place(command)) => command.run(),
            Self::Puzzles(Puzzles::Jump(command)) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Licenses(command) => command.run(),
        }
    }
}
