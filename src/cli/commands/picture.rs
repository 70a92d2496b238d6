use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::Solver;
use crate::cli::asked::Asked;
use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, offering};
use crate::cli::tally::counted;
use crate::cli::target::{Coverage, Sink, Target, is_gzip};
use crate::cli::{Outcome, console};
use crate::job::options::Threads;
use crate::job::{self, File, JobError, PictureFormat, Shown};
use crate::record::Item;

const FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Pdf];
const EXAMPLES: &str = "\
Examples:
  tesuji picture puzzle.txt --size 80mm --output puzzle.pdf
  tesuji picture puzzle.txt --step 3 --size 600px --output step.png
  tesuji picture book.txt --solution --greyscale --output solution.svg    # solution-1.svg and so on";

/// Draw a puzzle, its solution, its candidates or a step, as SVG, PNG or PDF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(FORMATS)))]
#[command(mut_arg("output", |arg| arg.help("Write to this file; several puzzles get a file each, with -1, -2 and so on before the extension")))]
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
        let pipeline = self.job.techniques.load()?;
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
        let mut target = self.destination.target(format, &sources, job.files())?;
        let mut feed = self.inputs.feed(sources.clone(), reading, Sharding::default(), language);
        let ahead = Vec::from_iter(feed.by_ref().take(2));
        let several = self.destination.path().filter(|_| ahead.len() > 1);
        ensure!(
            ahead.len() < 2 || several.is_some(),
            "several puzzles get a file each; name them with --output, as in --output grid.png"
        );
        let new_worker = || {
            let mut solver = Solver::new(&pipeline);
            move |index: usize, item: Item| {
                let drawn = job.diagram(&item, &mut solver, language).map(|diagram| job.file(&diagram));
                (index + 1, drawn.map_err(|cause| format!("{}: {cause}", item.place())))
            }
        };
        let mut written = 0;
        let mut is_clean = true;
        let deliver = |(number, drawn): (usize, Result<Result<File, JobError>, String>)| {
            let Ok(file) = drawn.map_err(console::say) else {
                is_clean = false;
                return Ok(true);
            };
            let File(bytes) = file?;
            match several {
                Some(path) => {
                    let file = Target::new(Some(&numbered(path, number)), &sources, job.files())?;
                    target.attach(file, bytes)?;
                }
                None => target.put(&bytes)?,
            }
            written += 1;
            anyhow::Ok(true)
        };
        let mut items = ahead.into_iter().chain(&mut feed);
        console::watching(|monitor| {
            self.threads.run(Threads::WRITE_UPS, monitor, &mut items, new_worker, deliver)
        })?;
        if several.is_some() {
            ensure!(feed.outcome() != Outcome::Faulty, "nothing is written, since some input was not read");
            target.close_attachments()?;
        } else if written > 0 {
            target.close(Coverage::of(feed.outcome(), 0))?;
        }
        several.inspect(|path| {
            console::note(format_args!(
                "{}, named like {}.",
                counted(written, "picture"),
                numbered(path, 1).display()
            ))
        });
        Ok(Outcome::of(is_clean).max(feed.outcome()))
    }
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    if is_gzip(path) {
        return numbered(&path.with_extension(""), number).with_added_extension("gz");
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
