use serde::{Deserialize, Serialize};

use super::error::check;
use super::options::{Explaining, Reading, object, options};
use super::practice::named;
use super::{Input, Job, JobError, ToldStep};
use crate::explain::WriteUp;
use crate::monitor::Monitor;
use crate::pipeline::Solver;
use crate::record::Record;
use crate::route::answer::Ruling;
use crate::step::Technique;
use crate::sudoku::{Candidate, Candidates};

options! {
    /// Whether a player has marked what a technique places or removes in a position, and why.
    pub struct Judge {
        /// The technique.
        #[option(required)]
        technique: Option<Technique>,
        /// What the player says that it does.
        answer: Option<Answer>,
        /// How its steps are found and told.
        explaining: Explaining,
        /// How the input is read.
        reading: Reading,
    }
}

/// What a player says that a technique does.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Answer {
    /// The digits that it fills in.
    pub place: Vec<Candidate>,
    /// The candidates that it removes.
    pub remove: Vec<Candidate>,
}

object!(Answer);

/// The verdict on an answer, with its reason.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Judgement {
    /// `unproven` marks agree with the solution, but no step of the technique gives them.
    pub verdict: Ruling,
    /// The reason.
    pub text: String,
    /// The marks that are wrong or unproven.
    pub faults: Vec<Candidate>,
    /// The step that the answer comes nearest to.
    pub step: ToldStep,
}

impl Job for Judge {
    const INPUT: Input = Input::Position;
    type Output = Judgement;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Judgement, JobError> {
        let technique = named(self.technique)?;
        let language = self.explaining.wording.language()?;
        let item = self.reading.item(input)?;
        check(&Record::listed(&item, language))?;
        let position = item.puzzle.map_err(|cause| JobError::other(cause.message(language)))?;
        let mut solver =
            Solver::new(&self.explaining.techniques.only(&[technique])?).with_monitor(monitor.clone());
        let Answer { place, remove } = self.answer.clone().unwrap_or_default();
        let answer = solver
            .judge_answer(&position, technique, Candidates::from_iter(place), Candidates::from_iter(remove))
            .map_err(|failure| JobError::other(failure.message_about(&position, language)))?
            .ok_or_else(|| JobError::other(format_args!("the position has no step of {technique}")))?;
        let steps = std::slice::from_ref(&answer.nearest);
        let write_up = WriteUp::of_alternatives(&answer.board, steps, language, self.explaining.detail);
        let told = &write_up.told[0];
        Ok(Judgement {
            verdict: answer.ruling(),
            text: write_up.speaker.ruling(&answer),
            faults: answer.faults().iter().collect(),
            step: ToldStep::new(told, told.name.clone()),
        })
    }
}
