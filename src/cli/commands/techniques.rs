use anyhow::Result;
use tabled::builder::Builder;
use tabled::settings::Style;

use crate::cli::options::{self, Destination, Format, Wording, offering};
use crate::cli::output::Listing;
use crate::cli::{Outcome, stdout};
use crate::render::Lesson;
use crate::{Language, Technique};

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
    /// The techniques to teach
    #[arg(value_name = "ID")]
    ids: Vec<Technique>,
    /// In text, give every lesson and example instead of the list
    #[arg(long)]
    lessons: bool,
    /// Only this pipeline's techniques, as it rates them [default: all, as standard rates them]
    #[arg(long, short, value_name = "NAME|FILE")]
    pipeline: Option<std::path::PathBuf>,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    destination: Destination,
}

impl Techniques {
    pub fn run(self) -> Result<Outcome> {
        let techniques = options::Techniques {
            pipeline: self.pipeline.clone().unwrap_or("standard".into()),
            no_uniqueness: false,
        };
        let (pipeline, language) = (techniques.load()?, self.wording.language);
        let format = self.destination.format(FORMATS)?;
        let target = self.destination.target(format, &[], [techniques.file()])?;
        let entries = Lesson::several(&self.ids, self.pipeline.as_ref().map(|_| &pipeline), language);
        match format.data() {
            Some(data) => {
                let mut listing = Listing::new(target, data.framing());
                entries.iter().try_for_each(|entry| {
                    listing.push(&data.element(&entry.clone().with_example())).map(drop)
                })?;
                listing.finish()
            }
            None if format == Format::Html => target.document(Lesson::handbook(&entries, language)),
            None if self.ids.is_empty() && !self.lessons => target.document(table(&entries, language)),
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
