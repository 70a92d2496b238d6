//! Why a job gave no result.

use std::fmt::Display;

use serde::Serialize;

use crate::catalogue::Language;
use crate::collection::{Cancelled, ConditionsError, GenerateError};
use crate::read::ReadError;
use crate::record::{Record, Status};

/// Why a job gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct JobError {
    /// The cause in words, which name no flag of the command.
    pub message: String,
    /// If the fault is the puzzle's, its record as JSON.
    pub record: Option<String>,
    /// The kind of fault, for a program that gives advice of its own.
    pub cause: Cause,
}

/// The kind of fault behind a [`JobError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The option of this name has a bad value. The message begins with the name.
    Option(&'static str),
    /// A puzzle got this status in place of its answer.
    Puzzle(Status),
    /// The input cannot be read.
    Input,
    /// The input has more puzzles than the job can hold.
    TooManyPuzzles,
    /// The input has no column of times.
    NoTimes,
    /// A condition asks for the predicted time of a variant, which has none.
    NoMinutes,
    /// Too many attempts in a row missed the conditions.
    Attempts,
    /// No font has a character of the text.
    MissingCharacter,
    /// This build lacks the `print` feature.
    Unavailable,
    /// The monitor stopped the work.
    Cancelled,
    /// Anything else.
    Other,
}

impl JobError {
    pub(crate) fn new(cause: Cause, message: impl Display) -> Self {
        Self { message: message.to_string(), record: None, cause }
    }

    pub(crate) fn other(message: impl Display) -> Self {
        Self::new(Cause::Other, message)
    }

    pub(crate) fn option(name: &'static str, message: impl Display) -> Self {
        Self::new(Cause::Option(name), format_args!("{name}: {message}"))
    }

    #[cfg(not(feature = "print"))]
    pub(super) fn unavailable(what: &str) -> Self {
        let message = format!("this build makes no {what}; the command and the Python package do");
        Self::new(Cause::Unavailable, message)
    }

    pub(super) fn of_generator(error: &GenerateError, language: Language) -> Self {
        let cause = match error {
            GenerateError::Limit { .. } => Cause::Attempts,
            GenerateError::Cancelled(_) => Cause::Cancelled,
            GenerateError::Impossible(_) => Cause::Other,
        };
        Self::new(cause, error.message(language))
    }

    /// The fault of one puzzle among many, with its place.
    pub(super) fn of_record(record: &Record) -> Self {
        let cause = record.message.as_deref().unwrap_or_default();
        let message = format!("{}: {}: {cause}", record.place(), record.status.id());
        Self { message, record: serde_json::to_string(record).ok(), cause: Cause::Puzzle(record.status) }
    }

    /// A variant that a condition on minutes can neither keep nor drop.
    pub(super) fn without_minutes(record: &Record) -> Self {
        let cause = record.message.as_deref().unwrap_or_default();
        Self::new(Cause::NoMinutes, format_args!("{}: {cause}", record.place()))
    }
}

/// Fails if the record is of a puzzle without exactly one solution.
pub(super) fn check_status(
    record: &impl Serialize,
    status: &str,
    message: Option<&str>,
) -> Result<(), JobError> {
    let faults = [Status::Conflict, Status::NoSolution, Status::MultipleSolutions, Status::Unreadable];
    match faults.into_iter().find(|fault| fault.id() == status) {
        None => Ok(()),
        Some(fault) => Err(JobError {
            message: message.unwrap_or(status).into(),
            record: serde_json::to_string(record).ok(),
            cause: Cause::Puzzle(fault),
        }),
    }
}

/// As [`check_status`].
pub(super) fn check(record: &Record) -> Result<(), JobError> {
    check_status(record, record.status.id(), record.message.as_deref())
}

impl From<Cancelled> for JobError {
    fn from(error: Cancelled) -> Self {
        Self::new(Cause::Cancelled, error)
    }
}

impl From<ReadError> for JobError {
    fn from(error: ReadError) -> Self {
        Self::new(Cause::Input, error)
    }
}

impl From<ConditionsError> for JobError {
    fn from(error: ConditionsError) -> Self {
        Self::other(error)
    }
}

impl From<GenerateError> for JobError {
    fn from(error: GenerateError) -> Self {
        Self::of_generator(&error, Language::English)
    }
}

#[cfg(feature = "print")]
impl From<crate::render::PrintError> for JobError {
    fn from(error: crate::render::PrintError) -> Self {
        match error {
            crate::render::PrintError::MissingCharacter(_) => Self::new(Cause::MissingCharacter, error),
            _ => Self::other(error),
        }
    }
}
