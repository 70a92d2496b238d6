use anyhow::{Context, Result};
use serde_json::Value;

use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, Threads, offering};
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::record::{Data, Item};
use crate::{Estimator, Language, Model, Sample};

const FORMATS: &[Format] = &[Format::Yaml, Format::Json, Format::Jsonl];
const TIME_COLUMNS: [&str; 4] = ["mean_seconds", "seconds", "mean_minutes", "minutes"];
const EXAMPLES: &str = "\
Examples:
  tesuji fit times.csv --output model.yaml
  tesuji grade book.txt --minutes --model model.yaml";

/// Fit the model of solving times to your players' times, and cross-validate it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Fit {
    /// The column of times: minutes if its name says so, otherwise seconds or m:ss
    /// [default: mean_seconds, seconds, mean_minutes or minutes]
    #[arg(long, value_name = "NAME")]
    time_column: Option<String>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
}

impl Fit {
    pub fn run(self) -> Result<Outcome> {
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        let target = self.destination.target(format, &sources, [])?;
        let mut feed = self.inputs.feed(sources, Sharding::default());
        let Some(first) = feed.peek() else { return Ok(Outcome::Faulty) };
        let names = self.time_column.as_deref().map_or(TIME_COLUMNS.to_vec(), |name| vec![name]);
        let name = *names.iter().find(|name| field(first, name).is_some()).with_context(|| {
            format!(
                "{} has no column called {}; name the column of times with --time-column",
                first.source,
                names.join(" or ")
            )
        })?;
        let new_worker = || {
            let mut estimator = Estimator::default();
            move |_, item: Item| {
                measure(&item, name, &mut estimator)
                    .map_err(|cause| format!("{}: left out: {cause}", item.place()))
            }
        };
        let (mut samples, mut is_clean) = (Vec::new(), true);
        self.threads.run(Threads::ROWS, &mut feed, new_worker, |measured| {
            is_clean &= measured.is_ok();
            samples.extend(measured.map_err(console::say));
            Ok(true)
        })?;
        let model = Model::fit(samples)?;
        target.document_of(
            format.data().unwrap_or(Data::Yaml).object(&model),
            Coverage::of(feed.outcome(), 0),
        )?;
        model.validation().inspect(|found| {
            console::say(format_args!(
                "{}-fold cross-validation on {} puzzles: Spearman {:.3}, median error {:.1} minutes or {:.0}%.",
                found.folds, found.puzzles, found.spearman, found.median_error_minutes, found.median_error_percent
            ));
        });
        Ok(Outcome::of(is_clean).max(feed.outcome()))
    }
}

fn field<'a>(item: &'a Item, name: &str) -> Option<&'a Value> {
    item.columns()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn measure(item: &Item, column: &str, estimator: &mut Estimator) -> Result<Sample, String> {
    let puzzle = item.puzzle.as_ref().map_err(ToString::to_string)?;
    let written = field(item, column)
        .map(|value| value.as_str().map_or_else(|| value.to_string(), String::from))
        .unwrap_or_default();
    let minutes = minutes(&written, column.to_lowercase().contains("min")).ok_or_else(|| {
        format!("{written:?} is not a time; write a positive number with a decimal point, or m:ss")
    })?;
    let sample = estimator.sample(puzzle, minutes).map_err(|failure| failure.message(Language::English))?;
    Ok(sample.ok_or("the grid is already full")?)
}

fn minutes(written: &str, is_in_minutes: bool) -> Option<f64> {
    // A comma before three digits may mark thousands, and is refused.
    let has_decimal_comma = written.split_once(',').is_some_and(|(_, rest)| rest.trim().len() != 3);
    let parts = written
        .replace(',', if has_decimal_comma { "." } else { "," })
        .split(':')
        .map(|part| part.trim().parse::<f64>().ok().filter(|part| *part >= 0.0))
        .collect::<Option<Vec<_>>>()?;
    let total = parts.iter().fold(0.0, |total, part| total * 60.0 + part);
    let minutes = if is_in_minutes && parts.len() == 1 { total } else { total / 60.0 };
    (parts.len() <= 3 && minutes.is_normal()).then_some(minutes)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_decimal_comma_is_read_unless_it_may_mark_thousands() {
        assert_eq!(
            ["3,5", "3.5", "3:30", "1,200"].map(|time| super::minutes(time, true)),
            [Some(3.5), Some(3.5), Some(3.5), None]
        );
    }
}
