//! A job's options as flags.

use std::ffi::OsStr;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, Error};
use serde_json::{Map, Value, json};

use crate::Pipeline;
use crate::job::options::{Kind, Options, Spec};

/// A request, or a group of options, as the command line gives it.
pub(super) struct Asked<T> {
    request: T,
    files: Vec<PathBuf>,
    /// What is given for an option that is a puzzle. It is an INPUT, for the command to read.
    pub grid: Option<PathBuf>,
}

impl<T> Asked<T> {
    /// The files that its options name, which no output may replace.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

impl<T> Deref for Asked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.request
    }
}

impl<T> DerefMut for Asked<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.request
    }
}

impl<T: Options> clap::Args for Asked<T> {
    fn augment_args(command: Command) -> Command {
        with_flags(command, T::specs())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Options> clap::FromArgMatches for Asked<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let Asked { request: values, files, grid } = gather(matches, T::specs());
        let request =
            T::take("", None, &values).map_err(|error| Error::raw(ErrorKind::InvalidValue, error))?;
        Ok(Self { request, files, grid })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn with_flags(command: Command, mut specs: Vec<Spec>) -> Command {
    specs.retain(|spec| !spec.flag.is_absent);
    let has_flag = |name: &&&str| specs.iter().any(|spec| spec.name == **name);
    command
        .args(specs.iter().map(|spec| flag(spec).conflicts_with_all(spec.conflicts.iter().filter(has_flag))))
}

fn flag(spec: &Spec) -> Arg {
    // Clap keeps these for as long as the program runs.
    let lasting = |text: String| &*text.leak();
    let mut arg = Arg::new(spec.name)
        .help(spec.doc.trim().trim_end_matches('.').replace('`', ""))
        .help_heading(spec.flag.heading)
        .required(spec.is_required);
    if !spec.flag.is_argument {
        arg = arg.long(lasting(spec.name.replace('_', "-"))).short(spec.flag.short).aliases(spec.flag.alias);
    }
    if let Some(other) = spec.requires {
        arg = arg.requires(other);
    }
    if let Some(value) = spec.flag.bare {
        arg = arg.num_args(0..=1).default_missing_value(value);
    }
    arg = match &spec.default {
        Value::Null => arg,
        Value::String(text) => arg.default_value(lasting(text.clone())),
        number => arg.default_value(lasting(number.to_string())),
    };
    arg = match &spec.kind {
        Kind::Flag => return arg.action(ArgAction::SetTrue),
        Kind::List(kind) if **kind == Kind::Document => arg.action(ArgAction::Append),
        Kind::List(_) => arg.action(ArgAction::Append).value_delimiter(','),
        _ => arg,
    };
    arg = arg.value_name(spec.flag.value_name.unwrap_or_else(|| lasting(spec.name.to_uppercase())));
    match spec.kind.element() {
        Kind::Puzzle => arg.allow_hyphen_values(true).value_parser(clap::value_parser!(PathBuf)),
        Kind::Document | Kind::Folder => arg.value_hint(clap::ValueHint::AnyPath),
        kind => arg.allow_hyphen_values(*kind == Kind::Integer).value_parser(Checked(spec.clone())),
    }
}

/// Keeps a flag's text, if the option can take it.
#[derive(Clone)]
struct Checked(Spec);

impl TypedValueParser for Checked {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, Error> {
        let spec = self.0.clone();
        let checked = move |text: String| spec.check(&text.as_str().into()).map(|()| text);
        StringValueParser::new().try_map(checked).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let Kind::Choice(words) = self.0.kind.element() else { return None };
        Some(Box::new(words.iter().map(PossibleValue::new)))
    }
}

/// The flags as the JSON that any other front end would give.
fn gather(matches: &ArgMatches, specs: Vec<Spec>) -> Asked<Map<String, Value>> {
    let mut asked = Asked { request: Map::new(), files: Vec::new(), grid: None };
    for spec in specs.iter().filter(|spec| !spec.flag.is_absent) {
        let mut value_of = |text: &String| {
            if !names_path(spec, text) {
                return json!(text);
            }
            asked.files.push(text.into());
            json!({ "path": text })
        };
        let value = match spec.kind {
            Kind::Flag => matches.get_flag(spec.name).into(),
            Kind::List(_) => matches.get_many(spec.name).into_iter().flatten().map(value_of).collect(),
            Kind::Puzzle => {
                asked.grid = matches.get_one(spec.name).cloned();
                Value::Null
            }
            _ => matches.get_one(spec.name).map_or(Value::Null, &mut value_of),
        };
        asked.request.insert(spec.name.into(), value);
    }
    asked
}

/// A flag for a `NAME|FILE` or a `GRID|FILE` names a file only if there is one, and never hides a
/// built-in pipeline. Moves are never written as a path is, so a missing file of them is reported.
fn names_path(spec: &Spec, text: &str) -> bool {
    let may_be_text = spec.flag.value_name.is_some_and(|name| name.contains('|'));
    let is_file = || {
        Pipeline::source(text).is_none() && Path::new(text).exists()
            || spec.name == "moves" && is_written_as_path(text)
    };
    matches!(spec.kind.element(), Kind::Document | Kind::Folder) && (!may_be_text || is_file())
}

/// Whether a text has a folder or an extension, and none of the signs of a move.
fn is_written_as_path(text: &str) -> bool {
    let is_word = |extension: &OsStr| extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    let has_extension = Path::new(text).extension().is_some_and(|it| !it.is_empty() && is_word(it));
    let has_sign = text.contains(['=', '<', '≠', '＝', ':', '(']) || text.starts_with(['-', '+']);
    (has_extension || text.contains(std::path::is_separator)) && !has_sign
}
