use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::cli::input::{Inputs, Sharding};
use crate::cli::options::{Destination, Format, Techniques, Threads, Wording, offering, one_of};
use crate::cli::tally::counted;
use crate::cli::target::{Coverage, Sink, Target, is_gzip};
use crate::cli::{Outcome, console};
use crate::record::Item;
use crate::render::{Colours, Diagram, Length, PrintError};
use crate::{Failure, Solver, Steps};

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
    #[arg(long, group = "subject")]
    solution: bool,
    /// Draw every candidate
    #[arg(long, group = "subject")]
    candidates: bool,
    /// Draw this step of `tesuji solve`, with its highlights
    #[arg(long, group = "subject", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
    /// The path that --step counts along
    #[arg(long, default_value = "short", value_parser = one_of([("short", Steps::Short), ("full", Steps::Full)]))]
    steps: Steps,
    /// The width and height, such as 80mm, 3in, 240pt or 600px [default for PNG and PDF: 4in]
    #[arg(long, value_name = "LENGTH")]
    size: Option<Length>,
    /// A PNG's pixels to the inch
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=4800))]
    dpi: u32,
    /// Use black and greys alone
    #[arg(long, alias = "grayscale")]
    greyscale: bool,
    /// Number the rows and columns, as a step's always are
    #[arg(long)]
    axes: bool,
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

impl Picture {
    pub fn run(self) -> Result<Outcome> {
        let (pipeline, sources) = (self.techniques.load()?, self.inputs.sources()?);
        let format = self.destination.format(FORMATS)?;
        let mut target = self.destination.target(format, &sources, [self.techniques.file()])?;
        let mut feed = self.inputs.feed(sources.clone(), Sharding::default());
        let ahead = Vec::from_iter(feed.by_ref().take(2));
        let several = self.destination.path().filter(|_| ahead.len() > 1);
        ensure!(
            ahead.len() < 2 || several.is_some(),
            "several puzzles get a file each; name them with --output, as in --output grid.png"
        );
        let new_worker = || {
            let (mut solver, this) = (Solver::new(&pipeline), &self);
            move |index: usize, item: Item| {
                let drawn = this.diagram(&item, &mut solver).map(|diagram| this.file(diagram, format));
                (index + 1, drawn.map_err(|cause| format!("{}: {cause}", item.place())))
            }
        };
        let (mut written, mut is_clean) = (0, true);
        self.threads.run(
            Threads::WRITE_UPS,
            ahead.into_iter().chain(&mut feed),
            new_worker,
            |(number, drawn)| {
                let Ok(bytes) = drawn.map_err(console::say) else {
                    is_clean = false;
                    return Ok(true);
                };
                match several {
                    Some(path) => {
                        let file =
                            Target::new(Some(&numbered(path, number)), &sources, [self.techniques.file()])?;
                        target.attach(file, bytes?)?;
                    }
                    None => target.put(&bytes?)?,
                }
                written += 1;
                Ok(true)
            },
        )?;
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

    fn diagram(&self, item: &Item, solver: &mut Solver) -> Result<Diagram, String> {
        let language = self.wording.language;
        let (puzzle, worded) =
            (item.puzzle.as_ref().map_err(|cause| cause.message(language))?, |failure: Failure| {
                failure.message(language)
            });
        match self.step {
            Some(number) => {
                let walkthrough = solver.solve(puzzle, self.steps).map_err(worded)?;
                Diagram::of_step(&walkthrough, number.into()).ok_or_else(|| {
                    format!("there is no step {number}; it has {}", counted(walkthrough.steps.len(), "step"))
                })
            }
            None if self.solution => Diagram::of_solution(puzzle).map_err(worded),
            None if self.candidates => Diagram::of_candidates(puzzle).map_err(worded),
            None => Ok(Diagram::of_puzzle(puzzle)),
        }
    }

    fn file(&self, diagram: Diagram, format: Format) -> Result<Vec<u8>, PrintError> {
        let colours = if self.greyscale { Colours::Greyscale } else { Colours::Colour };
        let diagram = diagram
            .with_language(self.wording.language)
            .with_colours(colours)
            .with_axes(self.axes || self.step.is_some());
        let diagram = self.size.into_iter().fold(diagram, Diagram::with_size);
        match format {
            Format::Png => diagram.to_png(self.dpi),
            Format::Pdf => diagram.to_pdf(),
            _ => Ok(diagram.to_svg().into_bytes()),
        }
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
