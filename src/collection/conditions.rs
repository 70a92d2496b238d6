//! What a puzzle must be like to be kept or generated.

use serde::Deserialize;

use crate::explain::{Speaker, facts};
use crate::pipeline::Pipeline;
use crate::record::Record;
use crate::record::levels::Levels;
use crate::record::span::Span;
use crate::step::{Level, Rating, Technique};
use crate::yaml::written;

/// What a puzzle must be like to be kept or generated. A [`Grader`](super::Grader) applies them.
///
/// ```
/// use tesuji::collection::Conditions;
///
/// let read: Conditions = serde_json::from_str(r#"{"level": "hard", "rating": "..4.2"}"#)?;
/// let mut built = Conditions::default();
/// built.levels.push("hard".into());
/// built.rating = Some("..4.2".parse()?);
/// assert_eq!(read, built);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Conditions {
    /// It has any of the levels with these names.
    #[serde(rename = "level", deserialize_with = "written::several")]
    pub levels: Vec<String>,
    /// Its rating is in this range.
    pub rating: Option<Span<Rating>>,
    /// The grading path uses all of these.
    #[serde(deserialize_with = "written::several")]
    pub uses: Vec<Technique>,
    /// The grading path uses none of these.
    #[serde(deserialize_with = "written::several")]
    pub without: Vec<Technique>,
    /// The hardest technique is one of these, so nothing easier suffices.
    #[serde(deserialize_with = "written::several")]
    pub needs: Vec<Technique>,
    /// Its predicted minutes are in this range.
    pub minutes: Option<Span<f64>>,
    /// Its count of givens is in this range.
    pub givens: Option<Span<usize>>,
}

/// Why no puzzle could meet some conditions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConditionsError(pub(super) String);

impl Conditions {
    /// Whether they ask for nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn has_level(&self, name: &str) -> bool {
        self.levels.is_empty() || self.levels.iter().any(|level| level.eq_ignore_ascii_case(name))
    }

    /// Refuses techniques or levels that the pipeline lacks.
    pub(super) fn check(
        &self,
        pipeline: &Pipeline,
        own: Option<&Levels>,
        speaker: Speaker,
    ) -> Result<(), String> {
        let known = match own {
            Some(own) => Vec::from_iter(own.bands().iter().map(|band| &*band.name)),
            None => Level::ALL.map(Level::id).into(),
        };
        if let Some(name) =
            self.levels.iter().find(|name| !known.iter().any(|level| level.eq_ignore_ascii_case(name)))
        {
            return Err(speaker.say("generator.no-level", facts! { name, levels = known }));
        }
        let name = pipeline.name();
        if let Some(technique) = self.uses.iter().chain(&self.needs).find(|&&wanted| !pipeline.uses(wanted)) {
            return Err(speaker.say(
                "generator.no-technique",
                facts! { pipeline = name, id = technique.id(), name = technique.name(speaker.language) },
            ));
        }
        if own.is_none()
            && !self.levels.is_empty()
            && !pipeline.entries.iter().any(|entry| self.has_level(entry.level.id()))
        {
            return Err(speaker.say("generator.no-technique-of-level", facts! { pipeline = name }));
        }
        Ok(())
    }

    /// Whether the puzzle was solved and meets the conditions.
    pub(super) fn admit(&self, record: &Record) -> bool {
        self.admit_untimed(record)
            && (self.levels.is_empty() || record.level().is_some_and(|level| self.has_level(level)))
            && self
                .minutes
                .is_none_or(|span| record.estimate.is_some_and(|estimate| span.contains(estimate.minutes)))
    }

    /// The same as far as a record shows without its minutes, which cost more than all the rest.
    pub(super) fn admit_untimed(&self, record: &Record) -> bool {
        let Some(grade) = record.solved() else { return false };
        let givens = || record.puzzle.as_ref().map_or(0, |puzzle| puzzle.position().filled.len());
        record.level().is_none_or(|level| self.has_level(level))
            && self.rating.is_none_or(|span| span.contains(grade.rating))
            && self.uses.iter().all(|&technique| grade.uses(technique) > 0)
            && self.without.iter().all(|&technique| grade.uses(technique) == 0)
            && (self.needs.is_empty() || grade.hardest.is_some_and(|hardest| self.needs.contains(&hardest)))
            && self.givens.is_none_or(|span| span.contains(givens()))
    }
}
