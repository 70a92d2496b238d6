use serde_json::Value;

use super::options::{Collection, Threads, options};
use super::{Cause, Input, Job, JobError};
use crate::monitor::Monitor;
use crate::record::Item;
use crate::{Estimator, Language, Model, Sample};

const TIME_COLUMNS: [&str; 4] = ["mean_seconds", "seconds", "mean_minutes", "minutes"];

options! {
    /// The model of solving times, fitted to your players' times and cross-validated.
    pub struct Fit {
        /// The column of times: minutes if its name says so, otherwise seconds or m:ss. By default it is
        /// mean_seconds, seconds, mean_minutes or minutes.
        #[option(value = "NAME")]
        time_column: Option<String>,
        /// How the work is spread.
        threads: Threads,
        /// How the input is read.
        collection: Collection,
    }
}

impl Fit {
    pub(crate) fn model(
        &self,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        leave_out: &mut (dyn FnMut(JobError) -> Result<(), JobError> + Send),
    ) -> Result<Model, JobError> {
        let first = items.next().ok_or_else(|| JobError::new(Cause::Input, "there are no times to fit"))?;
        let names = self.time_column.as_deref().map_or(TIME_COLUMNS.to_vec(), |name| vec![name]);
        let Some(&name) = names.iter().find(|name| field(&first, name).is_some()) else {
            let message = format!("{} has no column called {}", first.source, names.join(" or "));
            return Err(JobError::new(Cause::NoTimes, message));
        };
        let new_worker = || {
            let mut estimator = Estimator::default();
            move |_, item: Item| {
                let left_out = |cause| JobError::new(Cause::Input, format_args!("{}: {cause}", item.place()));
                measure(&item, name, &mut estimator).map_err(left_out)
            }
        };
        let mut samples = Vec::new();
        let mut items = std::iter::once(first).chain(items);
        self.threads.run(Threads::ROWS, monitor, &mut items, new_worker, |measured| {
            match measured {
                Ok(sample) => samples.push(sample),
                Err(error) => leave_out(error)?,
            }
            Ok::<_, JobError>(true)
        })?;
        Model::fit(samples).map_err(JobError::other)
    }
}

impl Job for Fit {
    const INPUT: Input = Input::Puzzles;
    type Output = Model;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Model, JobError> {
        let mut items = self.collection.reading.items(input, &[])?;
        self.model(&mut items, monitor, &mut |error| self.collection.leave_out(error))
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
