use anyhow::{Result, ensure};

use super::picture_names::Names;
use crate::Monitor;
use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding, omission_warner};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::tally::counted;
use crate::cli::target::{Coverage, Sink, Target};
use crate::cli::{Outcome, console};
use crate::job::options::Threads;
use crate::job::{self, File, JobError, PictureFormat, Shown};
use crate::record::Item;

const FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Pdf];
const EXAMPLES: &str = "\
Examples:
  tesuji picture puzzle.txt --size 80mm --output puzzle.pdf
  tesuji picture puzzle.txt --step 3 --size 600px --output step.png
  tesuji picture book.txt --solution --greyscale --output solution.svg    # solution-1.svg and so on
  tesuji picture book.txt --output 'grids/%o.svg'";

/// Draw a puzzle, its solution, its candidates or a step, as SVG, PNG or PDF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
#[command(mut_arg("output", |arg| arg.help("Write to this file; several puzzles get a file each, with -1, -2 and so on before the extension, or with each one's name for %N and its number for %o")))]
pub(in crate::cli) struct Picture {
    /// Draw the solution
    #[arg(long, conflicts_with_all = ["candidates", "step"])]
    solution: bool,
    /// Draw every candidate
    #[arg(long, conflicts_with = "step")]
    candidates: bool,
    #[command(flatten)]
    job: Asked<job::Picture>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    threads: Asked<Threads>,
    #[command(flatten)]
    inputs: Inputs,
}

impl Picture {
    pub fn run(mut self) -> Result<Outcome> {
        let language = self.job.wording.language()?;
        let reading = self.job.reading.options(&[])?;
        let sources = self.inputs.sources()?;
        let format = self.destination.format(FORMATS)?;
        self.job.format = match format {
            Format::Png => PictureFormat::Png,
            Format::Pdf => PictureFormat::Pdf,
            _ => PictureFormat::Svg,
        };
        self.job.show = match (self.solution, self.candidates) {
            (true, _) => Shown::Solution,
            (_, true) => Shown::Candidates,
            _ => Shown::Puzzle,
        };
        let job = &self.job;
        let unwatched = Monitor::new();
        let new_drawer = job.drawers(&unwatched)?;
        let mut names = self.destination.path().map(Names::new).transpose()?;
        let mut target = self.destination.target(format, &sources, job.files())?;
        let mut feed = self.inputs.feed(sources.clone(), reading, Sharding::default(), language);
        let ahead = Vec::from_iter(feed.by_ref().take(2));
        let mut several = names.as_mut().filter(|names| names.is_template() || ahead.len() > 1);
        ensure!(
            ahead.len() < 2 || several.is_some(),
            "several puzzles get a file each; name them with --output, as in --output grid.png"
        );
        let new_worker = || {
            let mut draw = new_drawer();
            move |index: usize, item: Item| {
                let drawn = draw(&item).map(|diagram| job.file(&diagram));
                let drawn = drawn.map_err(|cause| format!("{}: {cause}", item.place()));
                (index + 1, item, drawn)
            }
        };
        let mut written = 0;
        let mut is_clean = true;
        let deliver = |(number, item, drawn): (usize, Item, Result<Result<File, JobError>, String>)| {
            let Ok(file) = drawn.map_err(console::say) else {
                is_clean = false;
                return Ok(true);
            };
            let File(bytes) = file?;
            match &mut several {
                Some(names) => {
                    let file = Target::new(Some(&names.next(&item, number)?), &sources, job.files())?;
                    target.attach(file, bytes)?;
                }
                None => target.put(&bytes)?,
            }
            written += 1;
            anyhow::Ok(true)
        };
        let mut items = ahead.into_iter().chain(&mut feed).inspect(omission_warner(language));
        console::watching(|monitor| {
            self.threads.run(Threads::WRITE_UPS, monitor, &mut items, new_worker, deliver)
        })?;
        if several.is_some() {
            ensure!(feed.outcome() != Outcome::Faulty, "nothing is written, since some input was not read");
            target.close_attachments()?;
        } else if written > 0 {
            target.close(Coverage::of(feed.outcome(), 0))?;
        }
        if let Some(first) = several.and_then(|names| names.first.as_ref()) {
            console::note(format_args!("{}, named like {}.", counted(written, "picture"), first.display()));
        }
        Ok(Outcome::of(is_clean).max(feed.outcome()))
    }
}
