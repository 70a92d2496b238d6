use super::options::{Document, options};
use super::{File, Input, Job, JobError};
use crate::monitor::Monitor;

options! {
    /// A pipeline's YAML, to start your own from. One of your own is checked.
    pub struct Pipeline {
        /// standard, master, se, classic, or a file to check.
        #[option(argument, value = "NAME|FILE")]
        pipeline: Document = "standard",
    }
}

impl Job for Pipeline {
    const INPUT: Input = Input::Nothing;
    const POSITIONAL: Option<&str> = Some("pipeline");
    type Output = File;

    fn run(&self, _: &[u8], _: &Monitor) -> Result<File, JobError> {
        if let Document::Text(name) = &self.pipeline {
            self.pipeline.pipeline()?;
            return Ok(File(crate::Pipeline::source(name).unwrap_or(name).into()));
        }
        // A pipe can be read only once.
        let checked = |text: &str| crate::Pipeline::from_yaml(text).map(|_| File(text.into()));
        self.pipeline.parse("pipeline", checked)
    }
}
