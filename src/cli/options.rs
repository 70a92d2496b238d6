//! The options that mean the same in every command that has them.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, ValueEnum};

use super::console;
use super::extension::format_for;
use super::source::{Source, read_text};
use super::target::Target;
use crate::collection::Batch;
use crate::record::Data;
use crate::{Detail, Language, Model, Pipeline};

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

#[derive(Args)]
pub(super) struct Wording {
    /// The language of explanations and messages about puzzles
    #[arg(long = "lang", value_name = "LANG", default_value = "en", value_parser = one_of(Language::ALL.iter().map(|&language| (language.code(), language))))]
    pub language: Language,
}

#[derive(Args)]
pub(super) struct Depth {
    /// A line of notation, sentences, or sentences with each technique's lesson
    #[arg(long, default_value = "normal", value_parser = one_of([("brief", Detail::Brief), ("normal", Detail::Normal), ("teach", Detail::Teach)]))]
    pub detail: Detail,
    /// In text, draw the candidates with the highlights of each step beyond singles
    #[arg(long)]
    pub diagrams: bool,
}

#[derive(Args)]
pub(super) struct Techniques {
    /// standard, se, classic, master, or a YAML file of your own
    #[arg(long, short, value_name = "NAME|FILE", default_value = "standard")]
    pub pipeline: PathBuf,
    /// Leave out the techniques that assume a unique solution
    #[arg(long)]
    pub no_uniqueness: bool,
}

impl Techniques {
    fn built_in(&self) -> Option<&'static str> {
        self.pipeline.to_str().and_then(Pipeline::source)
    }

    pub fn file(&self) -> Option<&Path> {
        self.built_in().is_none().then_some(&self.pipeline)
    }

    pub fn text(&self) -> Result<String> {
        match self.built_in() {
            Some(text) => Ok(text.into()),
            None if self.pipeline.exists() => small_file(&self.pipeline),
            None => bail!(
                "{} is no pipeline: use standard, se, classic, master, or the path of a YAML file",
                self.pipeline.display()
            ),
        }
    }

    pub fn load(&self) -> Result<Pipeline> {
        let built_in = self.pipeline.to_str().and_then(Pipeline::named);
        built_in.map_or_else(|| self.parse(&self.text()?), |pipeline| Ok(self.restrict(pipeline)))
    }

    pub fn parse(&self, text: &str) -> Result<Pipeline> {
        let pipeline = Pipeline::from_yaml(text).with_context(|| self.pipeline.display().to_string())?;
        Ok(self.restrict(pipeline))
    }

    pub fn restrict(&self, pipeline: Pipeline) -> Pipeline {
        if self.no_uniqueness { pipeline.without_uniqueness() } else { pipeline }
    }
}

fn small_file(path: &Path) -> Result<String> {
    read_text(&Source::File(path.into())).with_context(|| path.display().to_string())
}

#[derive(Args)]
pub(super) struct Timing {
    /// Predict minutes with a model that `tesuji fit` wrote
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
}

impl Timing {
    pub fn load(&self) -> Result<Model> {
        let Some(path) = &self.model else { return Ok(Model::built_in()) };
        Model::from_yaml(&small_file(path)?).with_context(|| path.display().to_string())
    }
}

#[derive(Args)]
pub(super) struct Threads {
    /// The number of threads; the output does not depend on it [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Threads {
    /// How many small results, and how many write-ups, may wait behind a slow puzzle.
    pub const ROWS: usize = 1 << 16;
    pub const WRITE_UPS: usize = 1 << 8;

    /// A batch that moves the progress bar.
    pub fn batch(&self) -> Batch {
        let batch = Batch::default().with_monitor(console::monitor());
        self.jobs.into_iter().fold(batch, |batch, jobs| batch.with_jobs(jobs.into()))
    }

    /// Runs a [`Batch`] with progress, until the items end or `deliver` fails or returns false.
    pub fn run<T: Send, R: Send, W: FnMut(usize, T) -> R>(
        &self,
        window: usize,
        items: impl Iterator<Item = T> + Send,
        new_worker: impl Fn() -> W + Sync,
        mut deliver: impl FnMut(R) -> Result<bool> + Send,
    ) -> Result<()> {
        let mut last = Ok(true);
        self.batch().with_window(window).run(items, new_worker, |result| {
            last = deliver(result);
            if matches!(last, Ok(true)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        console::end_progress();
        last.map(drop)
    }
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
    pub fn target<'a>(
        &self,
        format: Format,
        sources: &'a [Source],
        others: impl IntoIterator<Item = Option<&'a Path>>,
    ) -> Result<Target> {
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
