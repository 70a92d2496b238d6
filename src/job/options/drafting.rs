//! The option that lets a puzzle have several solutions.

use super::options;
use crate::pipeline::Pipeline;

options! {
    /// Whether the puzzle is a draft.
    pub struct Drafting {
        /// Accept several solutions, and show only what holds in all of them, without uniqueness or
        /// extreme techniques.
        draft: bool,
    }
}

impl Drafting {
    pub(crate) fn adapt(&self, pipeline: Pipeline) -> Pipeline {
        if self.draft { pipeline.for_drafts() } else { pipeline }
    }
}
