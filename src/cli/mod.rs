//! The command line: arguments, colour, progress and exit status.

mod advice;
mod asked;
mod commands;
mod console;
mod draft;
mod each;
mod extension;
mod feed;
mod input;
mod interrupt;
mod options;
mod output;
mod resume;
mod rows;
mod source;
mod stdout;
mod table;
mod tally;
mod target;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// Solves sudoku as people do, explains each step, and grades puzzles by technique.
///
/// An INPUT is a puzzle of 81 characters, a file, a folder, or - for standard input.
#[derive(Parser)]
#[command(name = "tesuji", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Leave out progress and the closing summary
    #[arg(long, short, global = true, display_order = 100)]
    quiet: bool,
}

const EXAMPLES: &str = "\
Examples:
  tesuji generate --level hard | tesuji solve
  tesuji grade book.txt --format csv
  tesuji help solve

Exit status: 0 when every puzzle got its answer, 1 when some did not or a record is refused, 2 for
a usage or I/O error.";

/// How a command that ran to its end went. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Answered = 0,
    Unanswered = 1,
    /// Some input could not be read, which has been reported.
    Faulty = 2,
}

impl Outcome {
    fn of(is_answered: bool) -> Self {
        if is_answered { Self::Answered } else { Self::Unanswered }
    }
}

/// The `tesuji` binary. It is no part of the library's API.
pub fn main() -> ExitCode {
    run_command(std::env::args_os()).into()
}

/// The same for a host that has the arguments, the program's name first. It gives the exit status.
pub fn run_command(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let Cli { command, quiet } = Cli::parse_from(arguments);
    console::set_up(quiet);
    let ran = command.run();
    console::end_progress();
    match ran {
        Ok(outcome) => outcome as u8,
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            Outcome::Answered as u8
        }
        Err(error) => {
            console::say(format_args!("error: {}", advice::advised(&error)));
            Outcome::Faulty as u8
        }
    }
}
