//! Everything that a user can ask for, as a typed request with a typed result. The command,
//! [`Session`](crate::Session) and so the Python and JavaScript packages all call these.
//!
//! ```
//! use tesuji::Monitor;
//! use tesuji::job::{Grade, Job};
//!
//! let puzzle = b"9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";
//! let mut request = Grade::default();
//! request.grading.techniques.pipeline = "se".into();
//! assert_eq!(request.run(puzzle, &Monitor::new())?.level(), Some("medium"));
//! # Ok::<(), tesuji::JobError>(())
//! ```

mod board;
mod book;
mod clue_forms;
mod dedupe;
#[cfg(test)]
mod derived;
mod diagnose;
mod drawing;
mod error;
mod exercise;
mod filter;
mod fit;
#[cfg(feature = "print")]
mod fonts;
mod generate;
mod grade;
mod hint;
mod judge;
mod jump;
pub mod options;
mod outline;
mod picture;
mod pipeline;
mod place;
mod play;
mod positions;
mod practice;
mod read;
mod report;
mod review;
mod review_many;
mod schedule;
mod selection;
mod sheet;
mod solve;
mod steps;
mod techniques;
mod verify;
mod write_up;

use serde::Serialize;

pub use self::board::{BoardCell, BoardView, Fault};
pub use self::book::BookFormat;
pub use self::error::{Cause, JobError};
pub(crate) use self::grade::Prepared;
pub use self::judge::{Answer, Judgement};
use self::options::{Given, Options};
pub use self::outline::{Outlined, Subject, ToldStep};
pub use self::picture::{PictureFormat, Shown};
pub use self::play::Play;
pub use self::positions::ListedPosition;
pub use self::review::Reviewer;
pub use self::schedule::Dates;
pub use self::sheet::SheetFormat;
pub(crate) use self::solve::SolveEach;
pub use self::solve::StepRow;
pub use self::write_up::WriteUpFormat;
use crate::monitor::Monitor;
pub use crate::render::drawing::BoardDrawing;
pub use crate::route::answer::Ruling;

/// A request, whose fields are the job's options.
pub trait Job: Default {
    /// What the input holds.
    const INPUT: Input;
    /// The option that Python takes without its name, after the input.
    #[doc(hidden)]
    const POSITIONAL: Option<&str> = None;
    /// The result.
    type Output;

    /// Does the job on an input in memory. The monitor follows the work, and may cancel it.
    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Self::Output, JobError>;
}

/// What a job's input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The job has no input.
    Nothing,
    /// One puzzle, in any form.
    Puzzle,
    /// One puzzle, with any progress on it.
    Position,
    /// A file of puzzles, in any form.
    Puzzles,
    /// The same, or nothing.
    PuzzlesOrNothing,
    /// Stored records.
    Records,
    /// A file of the job's own.
    Text,
    /// The same, or nothing.
    TextOrNothing,
}

/// A result that is a file. Unless it is a PNG or a PDF, it is UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File(pub Vec<u8>);

/// How a result reaches another language.
trait Output {
    fn into_bytes(self) -> Result<Vec<u8>, JobError>;
}

impl<T: Serialize> Output for T {
    fn into_bytes(self) -> Result<Vec<u8>, JobError> {
        serde_json::to_vec(&self).map_err(JobError::other)
    }
}

impl Output for File {
    fn into_bytes(self) -> Result<Vec<u8>, JobError> {
        Ok(self.0)
    }
}

/// The light build has only the jobs that the web page needs in order to play, analyse and learn.
const fn is_built(job: &str) -> bool {
    !crate::IS_LIGHT
        || matches!(
            job.as_bytes(),
            b"board"
                | b"drawing"
                | b"exercise"
                | b"generate"
                | b"grade"
                | b"judge"
                | b"outline"
                | b"pipeline"
                | b"techniques"
        )
}

macro_rules! jobs {
    ($($name:ident::$request:ident,)*) => {
        $(pub use self::$name::$request;)*

        /// Runs the job of this name, and gives its result as JSON or as a file.
        pub(crate) fn call(job: &str, input: &[u8], given: &Given, monitor: &Monitor) -> Result<Vec<u8>, JobError> {
            match job {
                $(stringify!($name) if const { is_built(stringify!($name)) } => {
                    $request::from_given(job, given)?.run(input, monitor)?.into_bytes()
                })*
                _ => Err(JobError::other(format_args!("there is no job called {job:?}"))),
            }
        }

        #[cfg(test)]
        fn descriptions(generator: &mut schemars::SchemaGenerator) -> Vec<derived::Description> {
            vec![$(derived::Description::of::<$request>(stringify!($name), generator),)*]
        }
    };
}

// Every job, in the order of the manual. It is called by the name of its file.
jobs! {
    grade::Grade,
    solve::Solve,
    write_up::WriteUp,
    hint::Hint,
    steps::Steps,
    review::Review,
    review_many::ReviewMany,
    diagnose::Diagnose,
    verify::Verify,
    techniques::Techniques,
    pipeline::Pipeline,
    read::Read,
    filter::Filter,
    dedupe::Dedupe,
    generate::Generate,
    report::Report,
    practice::Practice,
    picture::Picture,
    sheet::Sheet,
    book::Book,
    fit::Fit,
    place::Place,
    jump::Jump,
    board::Board,
    drawing::Drawing,
    positions::Positions,
    outline::Outline,
    exercise::Exercise,
    judge::Judge,
}
