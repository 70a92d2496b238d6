use super::error::check;
use super::options::{Drafting, Explaining, Omitting, Reading, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::record::StepsRecord;
use crate::render::{Article, Explainer};
use crate::step::Technique;

options! {
    /// Every deduction open in a position, easiest first.
    pub struct Steps {
        /// Only these techniques, whether or not something easier applies.
        #[option(short = 't', value = "ID")]
        technique: Vec<Technique>,
        /// Only the steps after which singles or basics finish the puzzle.
        finishing: bool,
        /// Whether the puzzle is a draft.
        drafting: Drafting,
        /// How steps are found and told.
        explaining: Explaining,
        /// What records leave out.
        omitting: Omitting,
        /// How the input is read.
        reading: Reading,
    }
}

impl Steps {
    /// What makes an explainer for each thread.
    pub fn explainers(&self) -> Result<impl Fn() -> Explainer + Sync + use<>, JobError> {
        let plain = self
            .explaining
            .explainers(self.drafting.adapt(self.explaining.techniques.only(&self.technique)?))?;
        let finishing = self.finishing;
        Ok(move || plain().with_only_finishing(finishing))
    }

    pub(super) fn article(&self, input: &[u8], monitor: &Monitor) -> Result<Article, JobError> {
        let mut explainer = self.explainers()?().with_monitor(monitor.clone());
        let article = explainer.list_steps(&self.reading.item(input)?, &self.technique);
        check(article.summary())?;
        Ok(article)
    }
}

impl Job for Steps {
    const INPUT: Input = Input::Position;
    const POSITIONAL: Option<&str> = Some("technique");
    type Output = StepsRecord;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<StepsRecord, JobError> {
        Ok(StepsRecord(self.article(input, monitor)?.into_record_omitting(&self.omitting.omit)))
    }
}
