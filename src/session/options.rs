//! What a job may be told. The names are those of the command's flags.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::done::{Done, refusal};
use super::play::Play;
use crate::catalogue::Language;
use crate::collection::{Batch, Grader};
use crate::explain::Detail;
use crate::minutes::Model;
use crate::monitor::Monitor;
use crate::pipeline::Pipeline;
use crate::read::{self, ReadOptions};
use crate::record::{Extra, Item, Marks, Reveal};
use crate::route::Steps;
use crate::step::{Rating, Technique};
use crate::sudoku::{Candidate, Rules};
use crate::yaml::written::several;

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "an object of options")]
pub(super) struct Options {
    /// A built-in pipeline's name, or the text of a pipeline file.
    pub pipeline: Option<String>,
    no_uniqueness: bool,
    /// Words of rules, which each job parses, since `generate` takes more of them.
    #[serde(deserialize_with = "several")]
    pub rules: Vec<String>,
    pub lang: Language,
    pub detail: Detail,
    pub steps: Steps,
    #[serde(deserialize_with = "several")]
    pub technique: Vec<Technique>,

    minutes: bool,
    /// The text of a file that `tesuji fit` wrote.
    model: Option<String>,
    max_rating: Option<Rating>,
    with: Vec<Extra>,
    jobs: Option<usize>,

    pub entries: Option<String>,
    pub marks: Marks,
    pub reveal: Reveal,

    pub count: Option<usize>,
    pub seed: u64,
    pub symmetry: Option<String>,
    pub max_attempts: Option<u64>,

    /// The name of the file that the input came from.
    pub name: Option<String>,
    input_format: Option<String>,
    column: Option<String>,
    encoding: Option<String>,
    keep_solutions: bool,

    /// The `rules`, for the jobs that read a puzzle.
    #[serde(skip)]
    extra_rules: Option<Rules>,

    pub play: Option<Play>,
    pub check: bool,
    pub of: Subject,
    pub answer: Answer,

    pub no_examples: bool,
    pub format: Option<String>,
    pub show: Shown,
    #[serde(flatten)]
    pub picture: PictureOptions,
    /// Whatever else was given, which only `generate` takes.
    #[serde(flatten)]
    pub conditions: Map<String, Value>,
}

/// What is outlined: the result of the job of that name, or a technique's worked example.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    #[default]
    Solve,
    Steps,
    Hint,
    Example,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Shown {
    #[default]
    Puzzle,
    Solution,
    Candidates,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct PictureOptions {
    pub step: Option<usize>,
    pub greyscale: bool,
    pub size: Option<String>,
    pub dpi: Option<u32>,
}

/// What a player says that the technique does.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Answer {
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

/// Parses an option as the command line does.
pub(super) fn parsed<T: std::str::FromStr<Err: std::fmt::Display>>(text: Option<&str>) -> Done<Option<T>> {
    text.map(str::parse).transpose().map_err(refusal)
}

impl Options {
    pub fn parse(text: &str, takes_conditions: bool) -> Done<Self> {
        // By way of a value, an error names no line and column in text that the caller never saw.
        let value: Value = serde_json::from_str(text).map_err(refusal)?;
        let mut options: Self = serde_json::from_value(value).map_err(refusal)?;
        // As a condition it is `minutes`, which here asks for the field.
        if takes_conditions && let Some(range) = options.conditions.remove("minutes_range") {
            options.conditions.insert("minutes".into(), range);
        }
        if !takes_conditions && !options.rules.is_empty() {
            options.extra_rules = parsed(Some(&options.rules.join(",")))?;
        }
        match options.conditions.keys().next().filter(|_| !takes_conditions) {
            Some(unknown) => Err(refusal(format_args!("there is no option called {unknown:?}"))),
            None => Ok(options),
        }
    }

    /// The pipeline, cut down to the techniques named, if any are.
    pub fn pipeline(&self) -> Done<Pipeline> {
        let pipeline = match self.pipeline.as_deref() {
            None => Pipeline::standard(),
            Some(text) if text.contains(':') => Pipeline::from_yaml(text).map_err(refusal)?,
            Some(name) => Pipeline::named(name).ok_or_else(|| {
                refusal(format_args!(
                    "{name:?} is no pipeline: use standard, se, classic, master, or YAML of your own"
                ))
            })?,
        };
        let pipeline = if self.technique.is_empty() { pipeline } else { pipeline.only(&self.technique) };
        Ok(if self.no_uniqueness { pipeline.without_uniqueness() } else { pipeline })
    }

    pub fn one_technique(&self) -> Done<Technique> {
        match self.technique[..] {
            [technique] => Ok(technique),
            _ => Err(refusal("name one technique")),
        }
    }

    pub fn model(&self) -> Done<Model> {
        self.model.as_deref().map_or_else(|| Ok(Model::built_in()), Model::from_yaml).map_err(refusal)
    }

    pub fn grader(&self) -> Done<Grader> {
        let grader = Grader::new(&self.pipeline()?).with_language(self.lang).with_extras(&self.with);
        let grader = self.max_rating.into_iter().fold(grader, Grader::with_max_rating);
        Ok(if self.minutes || self.model.is_some() { grader.with_minutes(self.model()?) } else { grader })
    }

    pub fn batch(&self, monitor: &Monitor) -> Batch {
        self.jobs.into_iter().fold(Batch::default().with_monitor(monitor.clone()), Batch::with_jobs)
    }

    fn plain_reading(&self) -> ReadOptions {
        let options = ReadOptions::new().name(self.name.as_deref().unwrap_or("argument"));
        options.rules(self.extra_rules.clone()).keep_written(self.with.contains(&Extra::Input))
    }

    pub fn reading(&self) -> Done<ReadOptions> {
        let options = self.plain_reading().column(self.column.as_deref()).keep_solutions(self.keep_solutions);
        Ok(options.format(parsed(self.input_format.as_deref())?).encoding(parsed(self.encoding.as_deref())?))
    }

    /// The one puzzle of a text in any form, or why it has not just one.
    pub fn item(&self, text: &[u8]) -> Item {
        read::one(text, &self.plain_reading())
    }
}
