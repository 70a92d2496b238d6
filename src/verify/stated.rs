//! A record as it is written. Reading it checks each field's type.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::grid::Grid;
use super::shape::{Shape, StatedRules};
use super::{Verdict, ensure};
use crate::step::Rating;

const FAILURES: [&str; 4] = ["conflict", "no-solution", "multiple-solutions", "unreadable"];

#[derive(Deserialize)]
pub(super) struct StatedRecord<'a> {
    format_version: u32,
    pub kind: String,
    pub status: String,
    pub puzzle: Option<String>,
    rules: Option<StatedRules>,
    /// Built from the rules on first use.
    #[serde(skip)]
    shape: OnceCell<Result<Rc<Shape>, String>>,
    position: Option<String>,
    pub solution: Option<String>,
    pub solutions: Option<[String; 2]>,
    pub remaining: Option<String>,
    /// A draft may have several solutions.
    #[serde(default)]
    pub draft: bool,
    #[serde(default)]
    pub exact_uses: bool,
    #[serde(borrow)]
    pub steps: Option<Vec<&'a RawValue>>,
}

/// The fields that say nothing about the solving.
#[derive(Deserialize)]
#[expect(dead_code, reason = "only their types are checked")]
pub(super) struct Labels {
    source: Option<String>,
    line: Option<usize>,
    name: Option<String>,
    message: Option<String>,
    note: Option<String>,
    columns: Option<Map<String, Value>>,
    minutes: Option<f64>,
    bottleneck: Option<Map<String, Value>>,
}

/// What a step says besides its claim.
#[derive(Deserialize)]
pub(super) struct Remarks {
    pub rating: Option<Rating>,
    pub uses: Option<Vec<usize>>,
    #[expect(dead_code, reason = "only its type is checked")]
    text: Option<String>,
}

impl StatedRecord<'_> {
    pub fn is_failure(&self) -> bool {
        FAILURES.contains(&self.status.as_str())
    }

    pub fn check_heading(&self) -> Verdict {
        ensure!(
            self.format_version == 1,
            "format_version {} is unknown; this release reads 1",
            self.format_version
        );
        let answers: &[&str] = match self.kind.as_str() {
            "solve" => &["solved", "stuck", "stopped", "over-max-rating", "limit"],
            "steps" | "review" => &["listed", "limit"],
            kind => {
                return Err(format!(
                    "a {kind:?} record has no steps to check; use the output of `solve`, `steps` or `review`"
                ));
            }
        };
        let is_failure = self.is_failure();
        ensure!(
            is_failure || answers.contains(&self.status.as_str()),
            "the status {:?} does not fit this record",
            self.status
        );
        ensure!(is_failure || self.steps.is_some() || self.kind == "review", "the record has no `steps`");
        ensure!(
            !is_failure || self.steps.as_ref().is_none_or(Vec::is_empty),
            "a record with the status {:?} can have no steps",
            self.status
        );
        ensure!(
            self.solutions.is_none() || self.status == "multiple-solutions",
            "a record with `solutions` has the status \"multiple-solutions\""
        );
        ensure!(
            self.solution.is_none() || !is_failure,
            "a record with the status {:?} has no `solution`",
            self.status
        );
        Ok(())
    }

    /// A grid of the record, under the record's `rules`.
    pub fn grid(&self, text: &str) -> Result<Grid, String> {
        let shape = self.shape.get_or_init(|| Shape::of(self.rules.as_ref())).clone()?;
        Grid::parse(text, &shape)
    }

    /// The position, or else the puzzle.
    pub fn start(&self) -> Result<Grid, String> {
        let puzzle = self.grid(self.puzzle.as_deref().unwrap_or_default())?;
        ensure!(!puzzle.is_position(), "the `puzzle` has more than givens");
        let Some(position) = &self.position else { return Ok(puzzle) };
        let position = self.grid(position)?;
        ensure!(position.givens == puzzle.givens, "the position has other givens than the puzzle");
        Ok(position)
    }
}
