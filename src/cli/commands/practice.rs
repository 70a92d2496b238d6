use std::io::{BufRead, IsTerminal};

use anyhow::{Result, ensure};

use super::generate::random_seed;
use super::write_up::{Common, Writers};
use crate::cli::asked::Asked;
use crate::cli::options::{Format, offering};
use crate::cli::tally::counted;
use crate::cli::{Outcome, console};
use crate::job;
use crate::record::Item;

const FORMATS: &[Format] =
    &[Format::Text, Format::Lines, Format::Markdown, Format::Html, Format::Json, Format::Jsonl, Format::Yaml];
const EXAMPLES: &str = "\
Examples:
  tesuji practice x-wing --seed 1 --count 3 --diagrams
  tesuji practice innies --rules killer --seed 1 --count 2
  tesuji practice naked-pair book.txt --count 2 --output answers.html
  tesuji practice xy-wing --seed 1 --count 4 -f lines | tesuji sheet --no-solutions -o wings.pdf";

/// Find positions in which a technique is the easiest step, with their answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
#[command(mut_arg("inputs", |arg| arg.help("Puzzles, files or folders to take them from; with none, standard input if it has any, or else new puzzles")))]
#[command(mut_arg("rules", |arg| arg.help("The rules of new puzzles, as for generate, or extra rules for those that are read")))]
#[command(mut_arg("seed", |arg| arg.conflicts_with("inputs")))]
pub(in crate::cli) struct Practice {
    #[command(flatten)]
    job: Asked<job::Practice>,
    #[command(flatten)]
    common: Common,
}

impl Practice {
    pub fn run(mut self) -> Result<Outcome> {
        let common = &self.common;
        let technique = self.job.technique()?;
        let grader = self.job.grader()?;
        let format = common.destination.format(FORMATS)?;
        let has_no_input = || {
            let stdin = std::io::stdin();
            common.inputs.is_unnamed()
                && (stdin.is_terminal() || stdin.lock().fill_buf().is_ok_and(<[u8]>::is_empty))
        };
        let sources =
            if self.job.seed.is_some() || has_no_input() { Vec::new() } else { common.inputs.sources()? };
        let target = common.destination.target(format, &sources, self.job.files())?;
        if sources.is_empty() {
            self.job.seed.get_or_insert_with(random_seed);
        }
        let job = &self.job;
        let mut is_clean = true;
        let mut find = |items: &mut (dyn Iterator<Item = Item> + Send)| {
            let leave_out = &mut |error| {
                is_clean = false;
                console::say(error);
                Ok(())
            };
            console::watching(|monitor| job.positions(grader.pipeline(), items, monitor, leave_out))
        };
        let (positions, reading) = if sources.is_empty() {
            console::start_progress(|| None);
            let puzzles = console::watching(|monitor| job.new_puzzles(&grader, monitor))?;
            (find(&mut puzzles.into_iter())?, Outcome::Answered)
        } else {
            let mut feed = common.inputs.feed(
                sources.clone(),
                job.collection.reading.options(&[])?,
                common.sharding,
                job.explaining.wording.language()?,
            );
            (find(&mut feed)?, feed.outcome())
        };
        let outcome = Outcome::of(is_clean).max(reading);
        if positions.len() < job.count {
            console::say(format_args!(
                "{} had {technique} as the easiest step.",
                counted(positions.len(), "puzzle")
            ));
        }
        ensure!(outcome != Outcome::Faulty, "nothing is written, since some input was not read");
        if positions.is_empty() {
            return Ok(Outcome::Unanswered);
        }
        if format == Format::Lines {
            let lines =
                positions.iter().flat_map(|item| &item.puzzle).map(|position| format!("{position}\n"));
            return target.document(String::from_iter(lines)).map(|()| outcome);
        }
        let writers = Writers {
            language: job.explaining.wording.language()?,
            omitted: &job.omitting.omit,
            threads: &job.threads,
            new_explainer: &job.explainers(grader.pipeline())?,
            write: &|explainer, item| explainer.list_steps(item, &[technique]),
        };
        let (listing, _) = common.write(target, format, &sources, &mut positions.into_iter(), writers)?;
        listing.finish().map(|()| outcome)
    }
}
