//! Replays a review: each move's verdict against the solution, and each way to its conclusion.
//!
//! That a leap has no way, and that a way is the easiest, are not checked.

use serde::Deserialize;

use super::grid::Grid;
use super::plain::Plain;
use super::record::{Accepted, check_claim, parse};
use super::stated::StatedRecord;
use super::{Claim, Verdict, endings, ensure};
use crate::step::{Rating, Technique};
use crate::sudoku::Candidate;

#[derive(Deserialize)]
struct Review {
    moves: Vec<JudgedMove>,
}

#[derive(Deserialize)]
struct JudgedMove {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    verdict: String,
    technique: Option<Technique>,
    rating: Option<Rating>,
    steps: Vec<WayStep>,
    #[serde(default)]
    instead: Vec<WayStep>,
    claim: Option<Named>,
}

#[derive(Deserialize)]
struct Named {
    technique: Technique,
    holds: bool,
    steps: Vec<WayStep>,
}

#[derive(Deserialize)]
struct WayStep {
    #[serde(flatten)]
    claim: Claim,
    rating: Rating,
    open_before: Option<usize>,
}

struct Game {
    start: Grid,
    solution: Plain,
    /// The player's board before each move so far, the present one included.
    boards: Vec<Plain>,
    checked: usize,
}

pub(super) fn check(record: &StatedRecord, json: &str) -> Result<Accepted, String> {
    let Review { moves } = parse(json, "malformed")?;
    ensure!(!record.draft, "a draft has no review");
    let start = record.start()?;
    let mut board = start.board()?;
    let unchecked = endings::check_solutions(&board, record)?;
    let solution = record.solution.as_deref().ok_or("the record has no `solution`")?;
    let solution = endings::completion(&board, solution, record)?;
    let mut game = Game { start, solution, boards: Vec::new(), checked: 0 };
    for (number, each) in (1..).zip(&moves) {
        game.boards.push(board.clone());
        game.take(each, &mut board).map_err(|reason| format!("move {number}: {reason}"))?;
    }
    Ok(Accepted { steps: game.checked, unchecked })
}

impl Game {
    fn take(&mut self, each: &JudgedMove, board: &mut Plain) -> Verdict {
        let (candidate, places) = match (&each.place[..], &each.remove[..]) {
            ([], []) if each.verdict == "unreadable" => return Ok(()),
            (&[candidate], []) => (candidate, true),
            ([], &[candidate]) => (candidate, false),
            _ => return Err("a move places or removes one candidate".into()),
        };
        board.check_names(&serde_json::to_value(candidate).map_err(|error| error.to_string())?, "")?;
        let is_true = (self.solution.value(candidate.cell) == Some(candidate.digit)) == places;
        let verdicts: &[&str] = match (is_true, board.has(candidate)) {
            (false, _) => &["wrong"],
            (true, false) => &["known"],
            (true, true) => &["sound", "leap"],
        };
        ensure!(verdicts.contains(&each.verdict.as_str()), "its verdict cannot be {:?}", each.verdict);
        let is_placed = |end: &Plain| end.value(candidate.cell) == Some(candidate.digit);
        let is_gone = |end: &Plain| !end.has(candidate) && !is_placed(end);
        let is_shown = |end: &Plain| if places == is_true { is_placed(end) } else { is_gone(end) };
        if each.verdict == "sound" || !each.steps.is_empty() {
            ensure!(is_shown(&self.replay(&each.steps)?), "its steps do not decide it");
        }
        if each.verdict == "sound" {
            let rating = each.steps.iter().map(|step| step.rating).max();
            let is_named =
                |step: &WayStep| Some(step.rating) == rating && Some(step.claim.technique) == each.technique;
            ensure!(each.rating == rating && each.steps.iter().any(is_named), "it misnames its hardest step");
            let others = each.steps.iter().flat_map(|step| &step.claim.place);
            ensure!(
                others.into_iter().all(|placed| placed.cell == candidate.cell),
                "its steps fill another cell"
            );
        }
        self.replay(&each.instead)?;
        if let Some(Named { technique, holds: true, steps }) = &each.claim {
            ensure!(is_true && is_shown(&self.replay(steps)?), "the named technique's steps do not give it");
            ensure!(
                steps.iter().any(|step| technique.includes(step.claim.technique)),
                "no step is a {technique}"
            );
        }
        match (is_true && board.has(candidate), places) {
            (true, true) => board.place(candidate, false),
            (true, false) => board.remove(candidate),
            (false, _) => {}
        }
        Ok(())
    }

    /// The present board after a way. Each step is checked on the board of its time, after the earlier steps.
    fn replay(&mut self, steps: &[WayStep]) -> Result<Plain, String> {
        for (index, step) in steps.iter().enumerate() {
            let mut board = self.after(&steps[..index], step.open_before)?;
            check_claim(&self.start, &mut board, &step.claim)
                .map_err(|reason| format!("step {}: {reason}", index + 1))?;
            ensure!(
                step.claim.place.is_empty() || index + 1 == steps.len(),
                "only a way's last step fills a cell"
            );
        }
        self.checked += steps.len();
        self.after(steps, None)
    }

    fn after(&self, steps: &[WayStep], before_move: Option<usize>) -> Result<Plain, String> {
        let index = before_move.unwrap_or(self.boards.len()).checked_sub(1);
        let board = index.and_then(|index| self.boards.get(index));
        let mut board = board.ok_or("`open_before` is not the number of an earlier move")?.clone();
        for WayStep { claim, .. } in steps {
            claim.remove.iter().for_each(|&candidate| board.remove(candidate));
            claim.place.iter().for_each(|&candidate| board.place(candidate, false));
        }
        Ok(board)
    }
}
