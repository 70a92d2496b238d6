use anyhow::{Result, ensure};

use crate::cli::fonts::{self, FontOptions};
use crate::cli::grading::Banding;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, Techniques, Threads, Wording, offering};
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::collection::Grader;
use crate::read::Item;
use crate::render;

const FORMATS: &[Format] = &[Format::Html, Format::Pdf];
/// The pages are held whole, and a browser must lay them all out to print them.
const MOST_PUZZLES: usize = 5000;
const EXAMPLES: &str = "\
Examples:
  tesuji sheet book.txt --output sheet.pdf
  tesuji generate --count 12 --level easy | tesuji sheet --per-page 6 --title Warm-ups > easy.html";

/// Lay puzzles out as HTML or PDF pages to print, with the solutions at the back
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
pub(in crate::cli) struct Sheet {
    /// Puzzles on each page, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=6))]
    per_page: u8,
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// A PDF's page size: A4, A5, Letter, or any, such as 6x9in
    #[arg(long, value_name = "SIZE", default_value = "A4", alias = "paper")]
    trim: render::Trim,
    #[command(flatten)]
    fonts: FontOptions,
    #[command(flatten)]
    banding: Banding,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
}

impl Sheet {
    pub fn run(self) -> Result<Outcome> {
        let language = self.wording.language;
        let grader = Grader::new(&self.techniques.load()?).with_language(language);
        let (grader, fonts) =
            (self.banding.load()?.into_iter().fold(grader, Grader::with_levels), self.fonts.load()?);
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        let others = self
            .fonts
            .files
            .iter()
            .map(|path| Some(&**path))
            .chain([self.techniques.file(), self.banding.levels.as_deref()]);
        let target = self.destination.target(format, &sources, others)?;
        let mut feed = self.inputs.feed(sources, Sharding::default());
        let items = Vec::from_iter(feed.by_ref().take(MOST_PUZZLES + 1));
        ensure!(
            items.len() <= MOST_PUZZLES,
            "a sheet holds at most {MOST_PUZZLES} puzzles; choose some with `tesuji filter --limit`"
        );
        let new_worker = || {
            let mut grader = grader.clone();
            move |_, item: Item| grader.grade(&item)
        };
        let sheet =
            render::Sheet::default().with_per_page(self.per_page.into()).with_solutions(!self.no_solutions);
        let mut sheet = self.title.iter().fold(sheet.with_language(language), render::Sheet::with_title);
        let (total, mut added) = (items.len(), 0);
        self.threads.run(Threads::ROWS, items.into_iter(), new_worker, |record| {
            let (name, level) = (record.name.as_deref().unwrap_or_default(), record.level_title(language));
            match record.input().map(|puzzle| sheet.add(puzzle, name, &level.unwrap_or_default())) {
                Some(Ok(())) => added += 1,
                _ => console::say(console::complaint(&record)),
            }
            Ok(true)
        })?;
        if added > 0 {
            let document = match format {
                Format::Pdf => fonts::print(fonts, |fonts| Ok(sheet.to_pdf(self.trim, fonts)))?,
                _ => sheet.to_html().into_bytes(),
            };
            target.document_of(document, Coverage::of(feed.outcome(), 0))?;
        }
        Ok(Outcome::of(added == total).max(feed.outcome()))
    }
}
