use anyhow::Result;
use colored::Colorize;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::Language;
use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::render::printable;
use crate::{job, record};

const FORMATS: &[Format] = &[Format::Text, Format::Html, Format::Json, Format::Jsonl, Format::Yaml];
const EXAMPLES: &str = "\
Examples:
  tesuji report book.txt
  tesuji report book.txt --pipeline se --output report.html";

/// Summarise a collection: levels, ratings, times, techniques and bad records
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Report {
    #[command(flatten)]
    job: Asked<job::Report>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    sharding: Sharding,
}

impl Report {
    pub fn run(self) -> Result<Outcome> {
        let grader = self.job.grader()?;
        let language = self.job.grading.wording.language()?;
        let reading = self.job.reading.options(&[])?;
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        let target = self.destination.target(format, &sources, self.job.files())?;
        let mut feed = self.inputs.feed(sources, reading, self.sharding, language);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let report = console::watching(|monitor| self.job.count(&grader, &mut feed, monitor))?;
        let coverage = Coverage::of(feed.outcome(), 0);
        match format.data() {
            Some(data) => target.document_of(data.object(&report), coverage),
            None if format == Format::Html => target.document_of(report.to_html(language), coverage),
            None => target.document_of(text(&report, language), coverage),
        }?;
        Ok(Outcome::of(report.unanswered() == 0).max(feed.outcome()))
    }
}

fn text(report: &record::Report, language: Language) -> String {
    let worded = report.charts(language);
    let mut text = printable(&worded.totals) + "\n";
    let [count, share] = &worded.headings;
    for chart in worded.charts {
        let mut table = Builder::default();
        table.push_record([&chart.title, count, share, ""]);
        for bar in chart.bars {
            let drawn = "█".repeat((bar.length * 40.0).ceil() as usize);
            table.push_record([printable(&bar.label), bar.count.to_string(), bar.share, drawn]);
        }
        text += &format!(
            "\n{}\n",
            table.build().with(Style::psql()).modify(Columns::new(1..3), Alignment::right())
        );
    }
    if !report.bad_records.is_empty() {
        text += &format!("\n{}\n", worded.bad_title.bold());
    }
    for bad in &report.bad_records {
        text +=
            &format!("{}  {}  {}\n", printable(&bad.place), bad.status.id().red(), printable(&bad.message));
    }
    text
}
