//! Replays a whole record.

use std::fmt;

use serde_json::value::RawValue;

use super::grid::Grid;
use super::plain::Plain;
use super::search::count_solutions;
use super::stated::{Labels, Remarks, StatedRecord};
use super::summary::{Rated, Summary};
use super::{Claim, Verdict, citations, endings, rules};
use crate::sudoku::{Candidate, Puzzle};

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Refusal {
    /// The step at fault, from 1, unless the fault is in the record as a whole.
    pub step: Option<usize>,
    /// What is wrong.
    pub reason: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(step) = self.step {
            write!(f, "step {step}: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self { step: None, reason }
    }
}

/// Checks one JSON record of `solve`, `steps` or `review`, and returns the number of steps checked.
///
/// Each step's evidence must hold in its position, force its effect and fit its name. The record's
/// grade, citations and claims about solutions must agree with the steps.
///
/// The checker's search for solutions has a limit, which a large variant may reach.
/// [`VerifyRecord`](crate::record::VerifyRecord) also says which claim then went unchecked.
pub fn verify(json: &str) -> Result<usize, Refusal> {
    check_record(json).map(|accepted| accepted.steps)
}

/// What the checker says of a record that it does not refuse.
#[derive(Default)]
pub(crate) struct Accepted {
    pub steps: usize,
    /// The claim that its search was too short to settle.
    pub unchecked: Option<&'static str>,
}

pub(crate) fn check_record(json: &str) -> Result<Accepted, Refusal> {
    let record: StatedRecord = parse(json, "not a record")?;
    record.check_heading()?;
    if record.kind == "review" && record.status == "listed" {
        return Ok(super::review::check(&record, json)?);
    }
    let summary: Summary = parse(json, "malformed")?;
    parse::<Labels>(json, "malformed")?;
    let steps = record.steps.as_deref().unwrap_or_default();
    if record.is_failure() {
        summary.check(false, &[])?;
        return Ok(Accepted { steps: 0, unchecked: endings::check_failure(&record)? });
    }
    if record.status == "limit" && steps.is_empty() {
        summary.check(false, &[])?;
        return Ok(Accepted::default());
    }
    let start = record.start()?;
    let mut replay = Replay {
        board: start.board()?,
        start,
        is_path: record.kind == "solve",
        has_exact_uses: record.exact_uses,
        done: Vec::new(),
        removed: Vec::new(),
    };
    for (index, step) in steps.iter().enumerate() {
        replay.take(step).map_err(|reason| Refusal { step: Some(index + 1), reason })?;
    }
    let unchecked = match record.status.as_str() {
        "solved" => endings::check_solved(&replay.board, &record)?,
        "listed" => endings::check_solutions(&replay.board, &record)?,
        _ => endings::check_unfinished(&replay.board, &record)?,
    };
    summary.check(record.status == "solved", &replay.done)?;
    Ok(Accepted { steps: steps.len(), unchecked })
}

struct Replay {
    start: Grid,
    board: Plain,
    /// Whether each step follows the last, or all are open in the starting position.
    is_path: bool,
    has_exact_uses: bool,
    done: Vec<Rated>,
    /// What each step of a path removed.
    removed: Vec<Vec<Candidate>>,
}

impl Replay {
    fn take(&mut self, step: &RawValue) -> Verdict {
        let claim: Claim = parse(step.get(), "malformed")?;
        let Remarks { rating, uses, .. } = parse(step.get(), "malformed")?;
        check_claim(&self.start, &mut self.board, &claim)?;
        citations::check_numbers(uses.as_deref().unwrap_or_default(), &self.removed)?;
        if let Some(uses) = uses.filter(|_| self.has_exact_uses) {
            citations::check_exact(&self.board, &claim, &uses, &self.removed)?;
        }
        if self.is_path {
            self.removed.push(claim.remove.clone());
            for &candidate in &claim.remove {
                self.board.remove(candidate);
            }
            for &candidate in &claim.place {
                self.board.place(candidate, false);
            }
        }
        self.done.push(Rated { technique: claim.technique, rating, places: !claim.place.is_empty() });
        Ok(())
    }
}

pub(super) fn parse<'a, T: serde::Deserialize<'a>>(json: &'a str, fault: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| format!("{fault}: {error}"))
}

/// Checks one step in a position.
pub(crate) fn check_step(position: &Puzzle, claim: &Claim) -> Verdict {
    let start = Grid::of_puzzle(position)?;
    check_claim(&start, &mut start.board()?, claim)
}

/// Checks a step on a board that was reached from `start`.
pub(super) fn check_claim(start: &Grid, board: &mut Plain, claim: &Claim) -> Verdict {
    let parts = serde_json::to_value((&claim.place, &claim.remove, &claim.evidence));
    board.check_names(&parts.map_err(|error| error.to_string())?, "")?;
    if claim.technique.assumes_uniqueness() && board.is_classic && !board.givens_are_unique {
        board.givens_are_unique = is_unique(start)?;
    }
    rules::check(board, claim)
}

/// Whether the givens are known to have one solution, which the position has kept.
fn is_unique(start: &Grid) -> Result<bool, String> {
    let is_kept = !start.is_position() || count_solutions(&start.board()?, 1) == Ok(1);
    Ok(is_kept && count_solutions(&start.without_progress().board()?, 2) == Ok(1))
}
