//! What to type next, which the library's messages leave to the command.

use crate::Language;
use crate::explain::{Speaker, facts};
use crate::job::{Cause, JobError};
use crate::read::ReadError;
use crate::record::{HintRecord, Reveal};
use crate::render::paragraph;

/// The lines after a hint, which name the flags that give more.
pub(super) fn after_hint(hint: &HintRecord) -> String {
    let speaker = Speaker::new(hint.language);
    let more = |next: Reveal| paragraph("", &speaker.say("hint.more", facts! { next = next.id() }));
    let partial = || paragraph("", &speaker.say("hint.partial", facts! {}));
    if hint.revealed.is_some() {
        String::new()
    } else if hint.mistaken_cells.len() > hint.mistakes.len() {
        more(Reveal::Answer) + &partial()
    } else if !hint.rubbed_out.is_empty() {
        partial()
    } else if hint.next.is_some() {
        more(Reveal::ALL[hint.reveal as usize + 1])
    } else {
        String::new()
    }
}

/// A companion puzzle's words on its work limit, with the flag that raises it.
pub(super) fn with_work_limit(cause: &str, language: Language) -> String {
    let speaker = Speaker::new(language);
    speaker.paragraph([cause.to_owned(), speaker.say("puzzles.raise-limit", facts! {})]).into()
}

/// Why `generate` gave up, with the flag that lets it go on.
pub(super) fn with_max_attempts(cause: &str, language: Language) -> String {
    Speaker::new(language).say("generator.try-attempts", facts! { cause })
}

/// Why an input was not read, as the command prints it.
pub(super) fn unread(error: &ReadError, language: Language) -> String {
    let cause = error.message(language);
    let advice = match error {
        ReadError::NoPuzzle => "reading.try-options",
        ReadError::UnclearColumn(_) => "reading.try-column",
        ReadError::NotText { kind: None, .. } => "reading.try-encoding",
        ReadError::NoRecords => {
            return format!("{cause}; write them with `solve` or `steps` and --format json, jsonl or yaml");
        }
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
        Some(Cause::MissingCharacter) => "name a font that has it with --font FILE",
        _ => return text,
    };
    format!("{text}; {advice}")
}
