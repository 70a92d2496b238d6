//! The tables of docs/jobs.md.

use super::{COMMAND, Description};
use crate::job::Input;
use crate::job::options::{Kind, Options, Reading, Spec};
use crate::sort::Sort;

fn input(input: Input) -> &'static str {
    match input {
        Input::Nothing => "",
        Input::Puzzle => "One puzzle",
        Input::Position => "One position",
        Input::Puzzles => "Puzzles",
        Input::PuzzlesOrNothing => "Puzzles, or nothing",
        Input::Records => "Records",
        Input::Text => "Its file",
        Input::TextOrNothing => "Its file, or nothing",
    }
}

fn values(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "true or false".into(),
        Kind::Integer | Kind::Number => "A number".into(),
        Kind::Text => "Text".into(),
        Kind::TextOrNumber | Kind::Seed => "Text or a number".into(),
        Kind::Choice(words) => quoted(words),
        Kind::List(kind) if matches!(**kind, Kind::Choice(_)) => format!("A list of {}", values(kind)),
        Kind::List(_) => "A list".into(),
        Kind::Document => "A file".into(),
        Kind::Folder => "A folder".into(),
        Kind::Puzzle => "A puzzle".into(),
        Kind::Object(name) => format!("A `{name}` object"),
    }
}

fn quoted(names: &[&str]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("`{name}`"))).join(", ")
}

fn job_row(job: &Description) -> String {
    let reading = Reading::specs();
    let is_reading = |spec: &&Spec| reading.iter().any(|known| known.doc == spec.doc);
    let (read, own): (Vec<_>, Vec<_>) = job.specs.iter().partition(is_reading);
    let mut options = quoted(&Vec::from_iter(own.iter().map(|spec| spec.name)));
    if !read.is_empty() {
        options += ", and those of reading";
    }
    format!("| `{}` | {} | {} | {options} |\n", job.name, input(job.input), job.about)
}

fn option_row(spec: &Spec, only_in: &[&str]) -> String {
    let scope = if only_in.is_empty() { String::new() } else { format!(" in {}", quoted(only_in)) };
    let default = match spec.default.to_string().trim_matches('"') {
        "null" if spec.is_required => "Required".into(),
        "null" => String::new(),
        default => format!("`{default}`"),
    };
    format!("| `{}`{scope} | {} | {default} | {} |\n", spec.name, values(&spec.kind), spec.doc.trim())
}

/// The page, with all that follows its marker written anew.
pub(super) fn page(jobs: &[Description]) -> String {
    let marker = format!("<!-- The rest is written from the Rust types by `{COMMAND}`. -->\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/jobs.md");
    let old = std::fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    let mut text = format!("{}{marker}", old.split(&marker).next().unwrap_or_default());
    text += "\n## Jobs\n\n| Job | Input | Result | Options |\n|---|---|---|---|\n";
    text.extend(jobs.iter().map(job_row));
    let reading = quoted(&Vec::from_iter(Reading::specs().iter().map(|spec| spec.name)));
    text += &format!("\nThe options of reading are {reading}.\n");

    let mut meanings: Vec<(&Spec, Vec<&str>)> = Vec::new();
    for job in jobs {
        for spec in &job.specs {
            match meanings.iter_mut().find(|(known, _)| known.name == spec.name && known.doc == spec.doc) {
                Some((_, users)) => users.push(job.name),
                None => meanings.push((spec, vec![job.name])),
            }
        }
    }
    meanings.order_by_key(|(spec, _)| spec.name);
    text += "\n## Options\n\n| Option | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (spec, users) in &meanings {
        let has_namesake = meanings.iter().filter(|(other, _)| other.name == spec.name).count() > 1;
        text += &option_row(spec, if has_namesake && users.len() <= 3 { users } else { &[] });
    }
    text
}
