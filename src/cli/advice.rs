//! What to type next, which the library's messages leave to the command.

use crate::Language;
use crate::explain::{Speaker, facts};
use crate::job::{Cause, JobError};
use crate::read::ReadError;

/// Why an input was not read, as the command prints it.
pub(super) fn unread(error: &ReadError, language: Language) -> String {
    let cause = error.message(language);
    let advice = match error {
        ReadError::NoPuzzle => "reading.try-options",
        ReadError::UnclearColumn(_) => "reading.try-column",
        ReadError::NotText { kind: None, .. } => "reading.try-encoding",
        _ => return cause,
    };
    Speaker::new(language).say(advice, facts! { cause })
}

/// An error as the command prints it.
pub(super) fn advised(error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    let advice = match error.downcast_ref::<JobError>().map(|error| error.cause) {
        Some(Cause::Option(name)) => return text.replacen(name, &format!("--{}", name.replace('_', "-")), 1),
        Some(Cause::TooManyPuzzles) => "choose some with `tesuji filter --limit`",
        Some(Cause::NoTimes) => "name the column of times with --time-column",
        Some(Cause::Attempts) => "loosen them, or raise --max-attempts",
        Some(Cause::MissingCharacter) => {
            "name a font that has it with --font FILE, or for Japanese install one such as Noto Sans CJK JP"
        }
        _ => return text,
    };
    format!("{text}; {advice}")
}
