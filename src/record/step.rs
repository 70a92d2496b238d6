//! One step of a record.

use serde::{Serialize, Serializer};

use crate::explain::{Explanation, Highlights};
use crate::step::{Evidence, Rating, Technique};
use crate::sudoku::Candidate;

/// One step of a record.
#[derive(Clone, Debug, Serialize)]
pub struct StepRecord {
    /// The technique's most specific true name.
    pub technique: Technique,
    /// How hard it is, on its pipeline's scale.
    pub rating: Rating,
    /// The digit that it fills in, if any.
    pub place: Vec<Candidate>,
    /// The candidates that it removes.
    pub remove: Vec<Candidate>,
    /// Its proof.
    pub evidence: Evidence,
    /// Its words.
    pub text: String,
    /// What the terms mean that it is the first step to use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definitions: Option<String>,
    /// The numbers of the earlier steps that it depends on, counted from 1.
    pub uses: Vec<usize>,
    /// What its picture shows.
    pub highlights: Highlights,
}

impl StepRecord {
    pub(crate) fn new(told: &Explanation) -> Self {
        let step = told.step;
        Self {
            technique: step.technique,
            rating: step.rating,
            place: Vec::from_iter(step.placement()),
            remove: step.removals().collect(),
            evidence: step.evidence.clone(),
            text: told.text(),
            definitions: told.definitions.clone(),
            uses: told.uses.clone(),
            highlights: told.highlights(),
        }
    }
}

impl Serialize for Explanation<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepRecord::new(self).serialize(serializer)
    }
}
