use anyhow::Result;
use tabled::builder::Builder;
use tabled::settings::Style;

use crate::cli::asked::Asked;
use crate::cli::options::{Destination, Format, offering};
use crate::cli::output::Listing;
use crate::cli::{Outcome, stdout};
use crate::job::{self, Job};
use crate::record::Lesson;
use crate::{Language, Monitor};

const FORMATS: &[Format] = &[Format::Text, Format::Html, Format::Json, Format::Jsonl, Format::Yaml];
const EXAMPLES: &str = "\
Examples:
  tesuji techniques
  tesuji techniques x-wing --lang ja
  tesuji techniques --pipeline classic --lessons
  tesuji techniques --output handbook.html";

/// List the techniques, or teach some with a worked example
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Techniques {
    #[command(flatten)]
    job: Asked<job::Techniques>,
    /// In text, give every lesson and example instead of the list
    #[arg(long)]
    lessons: bool,
    #[command(flatten)]
    destination: Destination,
}

impl Techniques {
    pub fn run(mut self) -> Result<Outcome> {
        let language = self.job.wording.language()?;
        let format = self.destination.format(FORMATS)?;
        // Text and pages tell the examples for themselves.
        self.job.no_examples = format.data().is_none();
        let entries = self.job.run(&[], &Monitor::new())?;
        let target = self.destination.target(format, &[], self.job.files())?;
        match format.data() {
            Some(data) => {
                let mut listing = Listing::new(target, data.framing());
                entries.iter().try_for_each(|entry| listing.push(&data.element(entry)).map(drop))?;
                listing.finish()
            }
            None if format == Format::Html => target.document(Lesson::handbook(&entries, language)),
            None if self.job.technique.is_empty() && !self.lessons => {
                target.document(table(&entries, language))
            }
            None => target.document(
                Vec::from_iter(entries.iter().map(|entry| entry.to_text(stdout::terminal()))).join("\n"),
            ),
        }?;
        Ok(Outcome::Answered)
    }
}

fn table(lessons: &[Lesson], language: Language) -> String {
    let mut table = Builder::default();
    table.push_record(["id", "name", "level", "from rating", "pipelines"]);
    for Lesson { id, name, level, rating, pipelines, .. } in lessons {
        table.push_record([id.id(), name, level.id(), &rating.to_string(), &pipelines.join(" ")]);
    }
    format!("{}\n\n{}\n", table.build().with(Style::psql()), Lesson::list_footer(language))
}
