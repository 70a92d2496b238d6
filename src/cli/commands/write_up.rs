//! `solve` and `steps`, which differ only in the steps that they write up.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::cli::draft::replaceable;
use crate::cli::grading::Banding;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{
    Depth, Destination, Format, Techniques, Threads, Timing, Wording, offering, one_of,
};
use crate::cli::output::Listing;
use crate::cli::source::Source;
use crate::cli::tally::Tally;
use crate::cli::target::{Coverage, Target};
use crate::cli::{Outcome, console, stdout, tally};
use crate::record::{Framing, Item, Status};
use crate::render::{Article, Explainer, Markdown, Page};
use crate::{Estimator, Pipeline, Technique};

const FORMATS: &[Format] =
    &[Format::Text, Format::Markdown, Format::Html, Format::Json, Format::Jsonl, Format::Yaml];
/// A page is held whole, and its diagrams make it too much for a browser well before this.
const MOST_ON_A_PAGE: usize = 200;

const SOLVE_EXAMPLES: &str = "\
Examples:
  tesuji solve 9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..
  tesuji solve puzzle.txt --lang ja --detail teach --diagrams
  tesuji solve puzzle.txt --stop-at pointing
  tesuji solve puzzle.txt --output write-up.html
  tesuji solve book.txt --format jsonl | tesuji verify";

const STEPS_EXAMPLES: &str = "\
Examples:
  tesuji steps puzzle.txt --detail brief
  tesuji steps puzzle.txt --technique x-wing,skyscraper --diagrams";

/// Solve puzzles and explain each step
#[derive(clap::Args)]
#[command(after_help = SOLVE_EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Solve {
    /// Few steps chosen for the reader, or the whole grading path
    #[arg(long, default_value = "short", value_parser = one_of([("short", crate::Steps::Short), ("full", crate::Steps::Full)]))]
    steps: crate::Steps,
    /// Follow the grading path only until this technique is the easiest step, and give the position
    #[arg(long, value_name = "ID", conflicts_with = "steps")]
    stop_at: Option<Technique>,
    #[command(flatten)]
    banding: Banding,
    #[command(flatten)]
    timing: Timing,
    /// A write-up always has the predicted time, so this changes nothing
    #[arg(long, hide = true)]
    minutes: bool,
    #[command(flatten)]
    common: Common,
}

/// List every deduction open in a position, easiest first
#[derive(clap::Args)]
#[command(after_help = STEPS_EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Steps {
    /// Only these techniques, whether or not something easier applies
    #[arg(long, short, value_name = "ID", value_delimiter = ',')]
    technique: Vec<Technique>,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub(super) struct Common {
    #[command(flatten)]
    pub techniques: Techniques,
    #[command(flatten)]
    pub wording: Wording,
    #[command(flatten)]
    pub depth: Depth,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub sharding: Sharding,
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let (pipeline, model) = (self.common.techniques.load()?, self.timing.load()?);
        let levels = self.banding.load()?;
        if let Some(technique) = self.stop_at {
            ensure!(
                pipeline.uses(technique),
                "the {} pipeline has no {technique} to stop at",
                pipeline.name()
            );
        }
        self.common.run([self.timing.model.as_deref(), self.banding.levels.as_deref()], || {
            let explainer = self.common.explainer(&pipeline).with_steps(self.steps);
            let explainer = self.stop_at.into_iter().fold(explainer, Explainer::with_stop);
            let explainer = levels.iter().cloned().fold(explainer, Explainer::with_levels);
            let mut explainer = explainer.with_estimator(Estimator::new(model.clone()));
            move |item| {
                let article = explainer.solve(item);
                if let Some(technique) = self.stop_at.filter(|_| article.summary().status == Status::Solved) {
                    console::say(format_args!("{}: {technique} is never the easiest step", item.place()));
                }
                article
            }
        })
    }
}

impl Steps {
    pub fn run(self) -> Result<Outcome> {
        let (techniques, named) = (&self.common.techniques, &self.technique);
        let pipeline = if named.is_empty() {
            techniques.load()?
        } else {
            techniques.restrict(techniques.load()?.only(named))
        };
        self.common.run([None; 2], || {
            let mut explainer = self.common.explainer(&pipeline);
            move |item| explainer.list_steps(item, named)
        })
    }
}

/// One puzzle's share of the output.
enum Piece {
    Bytes(Vec<u8>),
    Markdown(Markdown),
    Article(Box<Article>),
}

impl Common {
    pub fn explainer(&self, pipeline: &Pipeline) -> Explainer {
        Explainer::new(pipeline).with_language(self.wording.language).with_detail(self.depth.detail)
    }

    fn run<W: FnMut(&Item) -> Article>(
        &self,
        [model, levels]: [Option<&Path>; 2],
        new_writer: impl Fn() -> W + Sync,
    ) -> Result<Outcome> {
        let (sources, format) = (self.inputs.sources()?, self.destination.format(FORMATS)?);
        let target = self.destination.target(format, &sources, [self.techniques.file(), model, levels])?;
        let mut feed = self.inputs.feed(sources.clone(), self.sharding);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let (listing, tally) = self.write(target, format, &sources, &mut feed, new_writer)?;
        listing.finish_after(Coverage::of(feed.outcome(), 0))?;
        Ok(tally.outcome().max(feed.outcome()))
    }

    /// Writes the items up, and leaves the listing to be finished.
    pub fn write<W: FnMut(&Item) -> Article>(
        &self,
        target: Target,
        format: Format,
        sources: &[Source],
        mut items: impl Iterator<Item = Item> + Send,
        new_writer: impl Fn() -> W + Sync,
    ) -> Result<(Listing, Tally)> {
        let ahead =
            Vec::from_iter(items.by_ref().take(if format == Format::Html { MOST_ON_A_PAGE + 1 } else { 0 }));
        if ahead.len() > MOST_ON_A_PAGE {
            bail!(
                "an HTML page holds at most {MOST_ON_A_PAGE} puzzles; choose some with `tesuji filter --limit`, or split them with --shard"
            );
        }
        let new_worker = || {
            let mut write = new_writer();
            move |index: usize, item: Item| {
                let article = write(&item);
                (tally::verdict(article.summary()), self.render(format, index + 1, article))
            }
        };
        let framing =
            format.data().map_or(Framing { between: "\n", ..Framing::default() }, |data| data.framing());
        let (mut listing, mut page, mut tally) =
            (Listing::new(target, framing), Page::new(self.wording.language), Tally::default());
        self.threads.run(
            Threads::WRITE_UPS,
            ahead.into_iter().chain(items),
            new_worker,
            |(verdict, piece)| {
                tally.add(verdict);
                match piece {
                    Piece::Bytes(bytes) => drop(listing.push(&bytes)?),
                    Piece::Article(article) => page.add(&article),
                    Piece::Markdown(Markdown { text, pictures, .. }) => {
                        for ((name, svg), path) in pictures.iter().zip(self.destination.path().iter().cycle())
                        {
                            let picture = Target::new(Some(&path.with_file_name(name)), sources, [])?;
                            listing.sink.attach(picture, svg)?;
                        }
                        listing.push(text.as_bytes())?;
                    }
                }
                Ok(true)
            },
        )?;
        if format == Format::Html {
            listing.push(page.to_html().as_bytes())?;
        }
        Ok((listing, tally))
    }

    fn render(&self, format: Format, number: usize, article: Article) -> Piece {
        match (format, format.data()) {
            (_, Some(data)) => Piece::Bytes(data.element(&article.into_record())),
            (Format::Html, _) => Piece::Article(Box::new(article)),
            (Format::Markdown, _) => {
                // Pictures cannot stand beside a device or a pipe.
                let file = self.destination.path().filter(|path| replaceable(path).is_some());
                let stem = file.and_then(Path::file_stem).map(OsStr::to_string_lossy);
                Piece::Markdown(article.to_markdown(number, stem.as_deref()))
            }
            _ => Piece::Bytes(
                article.to_text(stdout::terminal().with_diagrams(self.depth.diagrams)).into_bytes(),
            ),
        }
    }
}
