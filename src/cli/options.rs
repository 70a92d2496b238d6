//! The options of output, which are the command's alone.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, ValueEnum};

use super::extension::format_for;
use super::source::Source;
use super::target::Target;
use crate::record::Data;

/// Parses one of some words, and lists them in the help.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|(word, _)| *word)).try_map(move |given| {
        choices
            .iter()
            .find(|(word, _)| *word == given)
            .map(|(_, choice)| *choice)
            .ok_or("not one of the possible values")
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Lines,
    Table,
    Csv,
    Markdown,
    Html,
    Svg,
    Png,
    Pdf,
    Json,
    Jsonl,
    Yaml,
}

impl Format {
    pub fn data(self) -> Option<Data> {
        match self {
            Self::Json => Some(Data::Json),
            Self::Jsonl => Some(Data::Jsonl),
            Self::Yaml => Some(Data::Yaml),
            _ => None,
        }
    }
}

pub(super) const TEXT_OR_DATA: &[Format] = &[Format::Text, Format::Json, Format::Jsonl, Format::Yaml];

/// Limits `--format` to a command's own formats, of which the first is the default.
pub(super) fn offering(formats: &'static [Format]) -> impl FnOnce(Arg) -> Arg {
    let mut words = Vec::from_iter(formats.iter().filter_map(Format::to_possible_value));
    let help = format!(
        "The form of the output [default: by the extension of --output, or else {}]",
        words[0].get_name()
    );
    // People say `text` and `table` for whichever form is meant to be read.
    if !formats.contains(&Format::Text)
        && ![Format::Html, Format::Svg, Format::Png, Format::Pdf].contains(&formats[0])
    {
        words[0] = words[0].clone().alias("text");
    } else if formats[0] == Format::Text {
        words[0] = words[0].clone().alias("table");
    }
    let parse = move |word: String| {
        Format::from_str(&word, false)
            .map(|format| if formats.contains(&format) { format } else { formats[0] })
    };
    move |arg| arg.help(help).value_parser(PossibleValuesParser::new(words).try_map(parse))
}

#[derive(Args)]
pub(super) struct Destination {
    #[arg(long, short)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Refuses a file name that promises a format which is not on offer.
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
        format_for(self.path(), self.format, offered)
    }

    /// See [`Target::new`].
    pub fn target(&self, format: Format, sources: &[Source], others: &[PathBuf]) -> Result<Target> {
        let target = Target::new(self.path(), sources, others)?;
        Ok(match format {
            Format::Text | Format::Lines | Format::Table => target,
            Format::Png | Format::Pdf => {
                ensure!(!target.is_terminal(), "this is not text for a terminal; name a file with --output");
                target
            }
            _ => target.escaping_controls(),
        })
    }
}
