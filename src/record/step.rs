//! One step of a record.

use serde::{Serialize, Serializer};

use crate::explain::{Explanation, Highlights};
use crate::step::{Evidence, Finish, Rating, Technique};
use crate::sudoku::Candidate;

/// One step of a record.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Step"))]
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
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, schemars(!skip_serializing_if))]
    pub text: String,
    /// What the terms mean that it is the first step to use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definitions: Option<String>,
    /// The numbers of the earlier steps that it depends on, counted from 1.
    pub uses: Vec<usize>,
    /// In `steps`: what is enough to finish the puzzle after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finishes: Option<Finish>,
    /// In `review`: the number of an earlier move before which it was open, if it is shown in that position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_before: Option<usize>,
    /// What its picture shows.
    #[serde(skip_serializing_if = "is_omitted")]
    #[cfg_attr(test, schemars(!skip_serializing_if))]
    pub highlights: Highlights,
}

/// A part of each step that a record may leave out, to be smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omit {
    /// Its `highlights`.
    Highlights,
    /// Its `text` and `definitions`.
    Text,
}

/// Every step's picture shows at least its effect.
fn is_omitted(highlights: &Highlights) -> bool {
    highlights.placed.is_empty() && highlights.removed.is_empty()
}

impl StepRecord {
    pub(crate) fn new(told: &Explanation) -> Self {
        Self::omitting(told, &[])
    }

    pub(crate) fn omitting(told: &Explanation, omitted: &[Omit]) -> Self {
        let has_text = !omitted.contains(&Omit::Text);
        let has_highlights = !omitted.contains(&Omit::Highlights);
        let step = told.step;
        Self {
            technique: step.technique,
            rating: step.rating,
            place: Vec::from_iter(step.placement()),
            remove: if step.placement().is_some() { Vec::new() } else { step.removals().collect() },
            evidence: step.evidence.clone(),
            text: if has_text { told.text() } else { String::new() },
            definitions: told.definitions.clone().filter(|_| has_text),
            uses: told.uses.clone(),
            finishes: step.finishes,
            open_before: None,
            highlights: if has_highlights { told.highlights() } else { Highlights::default() },
        }
    }
}

impl Serialize for Explanation<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepRecord::new(self).serialize(serializer)
    }
}
