//! A grade as the fields of a record.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::grade::Grade;
use crate::pipeline::Ending;
use crate::step::{Rating, Technique};

/// A grade, and what its level is called.
#[derive(Clone, Debug)]
pub(super) struct Graded {
    pub grade: Grade,
    pub level: Naming,
}

#[derive(Clone, Debug)]
pub(super) enum Naming {
    BuiltIn,
    /// The rank and name of one of the publisher's own, if any fits.
    Own(Option<(usize, Arc<str>)>),
}

impl Graded {
    pub fn level(&self) -> Option<(usize, &str)> {
        match &self.level {
            _ if self.grade.ending != Ending::Solved => None,
            Naming::BuiltIn => Some((self.grade.level as usize, self.grade.level.id())),
            Naming::Own(level) => level.as_ref().map(|(rank, name)| (*rank, &**name)),
        }
    }
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GradeFields::new(&self.grade, self.level().map(|(_, name)| name)).serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct GradeFields<'a> {
    /// The highest step rating; null, like the next four, unless solved.
    rating: Option<Rating>,
    /// The highest rating up to and including the first placement.
    pearl: Option<Rating>,
    /// The first step's rating.
    diamond: Option<Rating>,
    /// easy, medium, hard, expert or extreme; with `levels`, a name from that file.
    level: Option<&'a str>,
    /// The technique that gives the rating.
    hardest: Option<Technique>,
    /// The steps of the grading path.
    step_count: usize,
    /// How often the grading path used each technique.
    #[serde(serialize_with = "counts")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, usize>"))]
    techniques: &'a Grade,
}

fn counts<S: Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(grade.techniques())
}

impl<'a> GradeFields<'a> {
    fn new(grade: &'a Grade, level: Option<&'a str>) -> Self {
        let solved = Some(grade).filter(|grade| grade.ending == Ending::Solved);
        Self {
            rating: solved.map(|grade| grade.rating),
            pearl: solved.map(|grade| grade.pearl),
            diamond: solved.map(|grade| grade.diamond),
            level: solved.and(level),
            hardest: solved.and_then(|grade| grade.hardest),
            step_count: grade.step_count,
            techniques: grade,
        }
    }
}

/// The fields that a record has for it. Unless the puzzle was solved, the ratings are null.
///
/// ```
/// use tesuji::{Pipeline, Solver};
///
/// let puzzle = "..4....1.....3.5...1.5.6.497..26....9..7....53....1....2...9..1...6...2..9...5.6.".parse()?;
/// let grade = Solver::new(&Pipeline::se()).grade(&puzzle)?;
/// assert!(serde_json::to_string(&grade)?.starts_with(r#"{"rating":5.7,"pearl":1.2,"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GradeFields::new(self, Some(self.level.id())).serialize(serializer)
    }
}
