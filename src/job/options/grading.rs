//! The options of the jobs that grade.

use super::{Document, Techniques, Threads, Wording, options};
use crate::collection::{self, Grader, Span};
use crate::job::JobError;
use crate::minutes::Model;
use crate::monitor::Monitor;
use crate::record::{Extra, Levels};
use crate::step::{Rating, Technique};

options! {
    /// How times are predicted.
    pub struct Timing {
        /// Predict minutes with a model that `fit` wrote.
        #[option(value = "FILE")]
        model: Option<Document>,
    }

    /// What levels are called.
    pub struct Banding {
        /// Name levels by the bands of rating or minutes in this YAML file.
        #[option(value = "FILE")]
        levels: Option<Document>,
    }

    /// How puzzles are graded.
    pub struct Grading {
        /// Which techniques are used.
        techniques: Techniques,
        /// How times are predicted.
        timing: Timing,
        /// What levels are called.
        banding: Banding,
        /// The language of messages.
        wording: Wording,
        /// How the work is spread.
        threads: Threads,
    }

    /// The fields that a grade has only on request.
    pub struct Showing {
        /// Add the predicted solving time.
        minutes: bool,
        /// Add the solution, the count of givens, the puzzle as it was written, or its place among all
        /// the puzzles of the input.
        #[option(value = "FIELD")]
        with: Vec<Extra>,
    }

    /// What a puzzle must be like to be kept or generated.
    pub struct Conditions {
        /// Any of these levels.
        level: Vec<String>,
        /// A rating in this range, such as 3..5, ends included; either end may be left out.
        #[option(value = "MIN..MAX")]
        rating: Option<Span<Rating>>,
        /// The grading path uses all of these techniques.
        #[option(value = "ID")]
        uses: Vec<Technique>,
        /// The grading path uses none of these techniques.
        #[option(value = "ID")]
        without: Vec<Technique>,
        /// The hardest technique is this, or one of these, so nothing easier suffices.
        #[option(value = "ID")]
        needs: Vec<Technique>,
        /// Predicted minutes in this range.
        #[option(value = "MIN..MAX")]
        minutes_range: Option<Span<f64>>,
        /// A count of givens in this range.
        #[option(value = "MIN..MAX", alias = "clues")]
        givens: Option<Span<usize>>,
    }
}

impl Timing {
    pub(crate) fn load(&self) -> Result<Model, JobError> {
        match &self.model {
            Some(model) => model.parse("model", Model::from_yaml),
            None => Ok(Model::built_in()),
        }
    }
}

impl Banding {
    pub(crate) fn load(&self) -> Result<Option<Levels>, JobError> {
        self.levels.as_ref().map(|levels| levels.parse("levels", Levels::from_yaml)).transpose()
    }
}

impl Grading {
    /// Naming a model asks for minutes too.
    pub(crate) fn grader(&self, wants_minutes: bool) -> Result<Grader, JobError> {
        let mut grader = Grader::new(&self.techniques.load()?)
            .with_language(self.wording.language()?)
            .with_threads_of(&self.threads.batch(&Monitor::new()));
        if wants_minutes || self.timing.model.is_some() {
            grader = grader.with_minutes(self.timing.load()?);
        }
        if let Some(levels) = self.banding.load()? {
            grader = grader.with_levels(levels);
        }
        Ok(grader)
    }
}

impl Showing {
    /// The extra fields, in the order of their columns.
    pub fn extras(&self) -> Vec<Extra> {
        Extra::ALL.iter().copied().filter(|extra| self.with.contains(extra)).collect()
    }
}

impl Conditions {
    pub(crate) fn load(&self) -> collection::Conditions {
        let Self { level, rating, uses, without, needs, minutes_range, givens } = self.clone();
        collection::Conditions { levels: level, rating, uses, without, needs, minutes: minutes_range, givens }
    }
}
