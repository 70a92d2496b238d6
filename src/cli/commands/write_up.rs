//! `solve` and `steps`, which differ only in the steps that they write up.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::cli::asked::Asked;
use crate::cli::draft::replaceable;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::output::Listing;
use crate::cli::source::Source;
use crate::cli::tally::Tally;
use crate::cli::target::{Coverage, Target};
use crate::cli::{Outcome, console, stdout, tally};
use crate::job::options::{Reading, TextLayout, Threads};
use crate::record::{Framing, Item, Omit, Status};
use crate::render::{Article, Explainer, Markdown, Page};
use crate::{Language, job};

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
    #[command(flatten)]
    job: Asked<job::Solve>,
    #[command(flatten)]
    threads: Asked<Threads>,
    #[command(flatten)]
    common: Common,
}

/// List every deduction open in a position, easiest first
#[derive(clap::Args)]
#[command(after_help = STEPS_EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Steps {
    #[command(flatten)]
    job: Asked<job::Steps>,
    #[command(flatten)]
    threads: Asked<Threads>,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub(super) struct Common {
    #[command(flatten)]
    layout: Asked<TextLayout>,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub sharding: Sharding,
}

/// How write-ups are made, on so many threads.
pub(super) struct Writers<'a> {
    pub language: Language,
    pub omitted: &'a [Omit],
    pub threads: &'a Threads,
    pub new_explainer: &'a (dyn Fn() -> Explainer + Sync),
    pub write: &'a (dyn Fn(&mut Explainer, &Item) -> Article + Sync),
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let job = &self.job;
        let write = |explainer: &mut Explainer, item: &Item| {
            let article = explainer.solve(item);
            if let Some(technique) = job.stop_at.filter(|_| article.summary().status == Status::Solved) {
                console::say(format_args!("{}: {technique} is never the easiest step", item.place()));
            }
            article
        };
        let writers = Writers {
            new_explainer: &job.explainers()?,
            write: &write,
            language: job.explaining.wording.language()?,
            omitted: &job.omitting.omit,
            threads: &self.threads,
        };
        self.common.run(&job.reading, job.files(), writers)
    }
}

impl Steps {
    pub fn run(self) -> Result<Outcome> {
        let job = &self.job;
        let writers = Writers {
            new_explainer: &job.explainers()?,
            write: &|explainer, item| explainer.list_steps(item, &job.technique),
            language: job.explaining.wording.language()?,
            omitted: &job.omitting.omit,
            threads: &self.threads,
        };
        self.common.run(&job.reading, job.files(), writers)
    }
}

/// One puzzle's share of the output.
enum Piece {
    Bytes(Vec<u8>),
    Markdown(Markdown),
    Article(Box<Article>),
}

impl Common {
    fn run(&self, reading: &Reading, files: &[PathBuf], writers: Writers) -> Result<Outcome> {
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        let target = self.destination.target(format, &sources, files)?;
        let mut feed =
            self.inputs.feed(sources.clone(), reading.options(&[])?, self.sharding, writers.language);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let (listing, tally) = self.write(target, format, &sources, &mut feed, writers)?;
        listing.finish_after(Coverage::of(feed.outcome(), 0))?;
        Ok(tally.outcome().max(feed.outcome()))
    }

    /// Writes the items up, and leaves the listing to be finished.
    pub fn write(
        &self,
        target: Target,
        format: Format,
        sources: &[Source],
        items: &mut (dyn Iterator<Item = Item> + Send),
        Writers { language, omitted, threads, new_explainer, write }: Writers,
    ) -> Result<(Listing, Tally)> {
        let ahead = Vec::from_iter(items.take(if format == Format::Html { MOST_ON_A_PAGE + 1 } else { 0 }));
        if ahead.len() > MOST_ON_A_PAGE {
            bail!(
                "an HTML page holds at most {MOST_ON_A_PAGE} puzzles; choose some with `tesuji filter --limit`, or split them with --shard"
            );
        }
        let new_worker = || {
            let mut explainer = new_explainer();
            move |index: usize, item: Item| {
                let article = write(&mut explainer, &item);
                (tally::verdict(article.summary()), self.render(format, index + 1, article, omitted))
            }
        };
        let framing =
            format.data().map_or(Framing { between: "\n", ..Framing::default() }, |data| data.framing());
        let mut listing = Listing::new(target, framing);
        let mut page = Page::new(language);
        let mut tally = Tally::default();
        let deliver = |(verdict, piece)| {
            tally.add(verdict);
            match piece {
                Piece::Bytes(bytes) => drop(listing.push(&bytes)?),
                Piece::Article(article) => page.add(&article),
                Piece::Markdown(Markdown { text, pictures, .. }) => {
                    if let Some(path) = self.destination.path() {
                        for (name, svg) in &pictures {
                            let picture = Target::new(Some(&path.with_file_name(name)), sources, &[])?;
                            listing.sink.attach(picture, svg)?;
                        }
                    }
                    listing.push(text.as_bytes())?;
                }
            }
            anyhow::Ok(true)
        };
        let mut items = ahead.into_iter().chain(items);
        console::watching(|monitor| {
            threads.run(Threads::WRITE_UPS, monitor, &mut items, new_worker, deliver)
        })?;
        if format == Format::Html {
            listing.push(page.to_html().as_bytes())?;
        }
        Ok((listing, tally))
    }

    fn render(&self, format: Format, number: usize, article: Article, omitted: &[Omit]) -> Piece {
        match (format, format.data()) {
            (_, Some(data)) => Piece::Bytes(data.element(&article.into_record_omitting(omitted))),
            (Format::Html, _) => Piece::Article(Box::new(article)),
            (Format::Markdown, _) => {
                // Pictures cannot stand beside a device or a pipe.
                let file = self.destination.path().filter(|path| replaceable(path).is_some());
                let stem = file.and_then(Path::file_stem).map(OsStr::to_string_lossy);
                Piece::Markdown(article.to_markdown(number, stem.as_deref()))
            }
            _ => Piece::Bytes(
                article.to_text(stdout::terminal().with_diagrams(self.layout.diagrams)).into_bytes(),
            ),
        }
    }
}
