use super::error::check;
use super::options::{Reading, Techniques, Wording, choice, options};
use super::{File, Input, Job, JobError};
use crate::Steps;
use crate::catalogue::Language;
use crate::monitor::Monitor;
use crate::pipeline::Solver;
use crate::record::{Item, Record};
use crate::render::{Colours, Diagram, Length};
use crate::sudoku::{Failure, Puzzle};

options! {
    /// A puzzle, its solution, its candidates or one step, as SVG, PNG or PDF.
    pub struct Picture {
        /// What to draw.
        #[option(no_flag)]
        show: Shown = "puzzle",
        /// The form of the picture.
        #[option(no_flag)]
        format: PictureFormat = "svg",
        /// Draw the step of this number in the write-up, with its highlights.
        #[option(value = "N", range = 1..=u16::MAX as u64, conflicts = &["show"])]
        step: Option<usize>,
        /// The path that the step's number counts along.
        steps: Steps = "short",
        /// The width and height, such as 80mm, 3in, 240pt or 600px; for PNG and PDF, by default 4in.
        #[option(value = "LENGTH")]
        size: Option<Length>,
        /// A PNG's pixels to the inch.
        #[option(value = "N", range = 1..=4800)]
        dpi: u32 = 300,
        /// Use black and greys alone.
        #[option(alias = "grayscale")]
        greyscale: bool,
        /// Number the rows and columns, as a step's always are.
        axes: bool,
        /// Which techniques are used.
        techniques: Techniques,
        /// The language of its description.
        wording: Wording,
        /// How the input is read.
        reading: Reading,
    }
}

/// What a picture shows, unless it is of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shown {
    /// The puzzle.
    Puzzle,
    /// Its solution.
    Solution,
    /// Every candidate.
    Candidates,
}

choice!(Shown, [("puzzle", Self::Puzzle), ("solution", Self::Solution), ("candidates", Self::Candidates)]);

/// The form of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// SVG.
    Svg,
    /// PNG, which needs the `print` feature.
    Png,
    /// PDF, which needs it too.
    Pdf,
}

choice!(PictureFormat, [("svg", Self::Svg), ("png", Self::Png), ("pdf", Self::Pdf)]);

/// Gives an item's diagram, or why it has none.
type Drawer<'a> = Box<dyn FnMut(&Item) -> Result<Diagram, JobError> + 'a>;

impl Picture {
    /// What makes a drawer for each thread.
    pub(crate) fn drawers<'a>(
        &'a self,
        monitor: &'a Monitor,
    ) -> Result<impl Fn() -> Drawer<'a> + Sync, JobError> {
        let pipeline = self.techniques.load()?;
        let language = self.wording.language()?;
        Ok(move || -> Drawer<'a> {
            let mut solver = Solver::new(&pipeline).with_monitor(monitor.clone());
            Box::new(move |item| self.diagram(item, &mut solver, language))
        })
    }

    fn diagram(&self, item: &Item, solver: &mut Solver, language: Language) -> Result<Diagram, JobError> {
        let mut record = Record::listed(item, language);
        match item.puzzle.as_ref().map(|puzzle| self.subject(puzzle, solver)) {
            Ok(Ok(diagram)) => return Ok(self.styled(diagram?, language)),
            Ok(Err(failure)) => record.fail(&failure, language),
            Err(_) => {}
        }
        check(&record)?;
        Err(JobError::other(record.message.unwrap_or_default()))
    }

    fn subject(&self, puzzle: &Puzzle, solver: &mut Solver) -> Result<Result<Diagram, JobError>, Failure> {
        let Some(number) = self.step else {
            return Ok(Ok(match self.show {
                Shown::Puzzle => Diagram::of_puzzle(puzzle),
                Shown::Solution => Diagram::of_solution(puzzle)?,
                Shown::Candidates => Diagram::of_candidates(puzzle)?,
            }));
        };
        let walkthrough = solver.solve(puzzle, self.steps)?;
        let count = walkthrough.steps.len();
        let noun = if count == 1 { "step" } else { "steps" };
        let lack = || JobError::other(format_args!("there is no step {number}; it has {count} {noun}"));
        Ok(Diagram::of_step(&walkthrough, number).ok_or_else(lack))
    }

    fn styled(&self, diagram: Diagram, language: Language) -> Diagram {
        let colours = if self.greyscale { Colours::Greyscale } else { Colours::Colour };
        let diagram =
            diagram.with_language(language).with_colours(colours).with_axes(self.axes || self.step.is_some());
        match self.size {
            Some(size) => diagram.with_size(size),
            None => diagram,
        }
    }

    pub(crate) fn file(&self, diagram: &Diagram) -> Result<File, JobError> {
        match self.format {
            PictureFormat::Svg => Ok(File(diagram.to_svg().into())),
            #[cfg(feature = "print")]
            PictureFormat::Png => Ok(File(lettered(diagram)?.to_png(self.dpi)?)),
            #[cfg(feature = "print")]
            PictureFormat::Pdf => Ok(File(lettered(diagram)?.to_pdf()?)),
            #[cfg(not(feature = "print"))]
            _ => Err(JobError::unavailable("PNG or PDF")),
        }
    }
}

/// The system's fonts are searched only for a caption that the built-in one cannot set. A build that
/// cannot search them writes such a caption in English.
#[cfg(feature = "print")]
fn lettered(diagram: &Diagram) -> Result<Diagram, JobError> {
    #[cfg(feature = "cli")]
    if diagram.needs_fonts() {
        return Ok(diagram.clone().with_fonts(super::fonts::for_captions(diagram.language)?));
    }
    Ok(diagram.clone())
}

impl Job for Picture {
    const INPUT: Input = Input::Puzzle;
    const POSITIONAL: Option<&str> = Some("show");
    type Output = File;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<File, JobError> {
        let mut draw = self.drawers(monitor)?();
        self.file(&draw(&self.reading.item(input)?)?)
    }
}
