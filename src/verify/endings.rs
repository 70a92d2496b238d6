//! What a record claims about its puzzle's solutions.

use super::plain::Plain;
use super::search::{TooLong, count_solutions};
use super::stated::StatedRecord;
use super::{Verdict, ensure};
use crate::sudoku::{Candidate, Cell};

/// As a [`Verdict`], with the claim that the checker's search was too short to settle, if any.
pub(super) type Ending = Result<Option<&'static str>, String>;

/// Checks the status of a puzzle that got no steps for want of one solution.
pub(super) fn check_failure(record: &StatedRecord) -> Ending {
    if record.status == "unreadable" {
        ensure!(record.puzzle.is_none(), "an unreadable record has no `puzzle`");
        return Ok(None);
    }
    match (record.status.as_str(), record.start()?.board()) {
        ("conflict", board) => ensure!(board.is_err(), "no two digits clash"),
        ("no-solution", Err(_)) => {}
        ("no-solution", Ok(board)) => match count_solutions(&board, 1) {
            Ok(count) => ensure!(count == 0, "the puzzle has a solution"),
            Err(TooLong) => return Ok(Some("that the puzzle has no solution")),
        },
        (_, board) => {
            let [first, second] = record.solutions.as_ref().ok_or("the record has no `solutions`")?;
            let board = board?;
            let first = completion(&board, first, record)?;
            let second = completion(&board, second, record)?;
            ensure!(first.values() != second.values(), "the two `solutions` are the same");
        }
    }
    Ok(None)
}

/// Sound steps that fill the grid prove by themselves that it has no other solution.
pub(super) fn check_solved(board: &Plain, record: &StatedRecord) -> Ending {
    ensure!(board.is_full(), "the steps leave cells empty");
    let stated = record.grid(record.solution.as_deref().unwrap_or_default()).and_then(|grid| grid.board());
    ensure!(
        stated.is_ok_and(|stated| stated.values() == board.values()),
        "the steps do not end in the stated solution"
    );
    check_rules(board)?;
    Ok(None)
}

/// Checks what a full grid must keep besides having no repeats.
fn check_rules(board: &Plain) -> Verdict {
    board.broken_rule(&board.values()).map_or(Ok(()), Err)
}

pub(super) fn check_unfinished(board: &Plain, record: &StatedRecord) -> Ending {
    ensure!(!board.is_full(), "the steps fill the grid, but the status is {:?}", record.status);
    if let Some(remaining) = &record.remaining {
        let stated = record.grid(remaining)?.board()?;
        let has_same_candidates = board.all_cells().all(|cell| board.digits(cell) == stated.digits(cell));
        ensure!(
            board.values() == stated.values() && has_same_candidates,
            "the steps do not end in the position stated as remaining"
        );
    }
    if let Some(solution) = &record.solution {
        completion(board, solution, record)?;
    }
    check_solutions(board, record)
}

/// A puzzle has exactly one solution, and a draft at least one.
pub(super) fn check_solutions(board: &Plain, record: &StatedRecord) -> Ending {
    let Ok(count) = count_solutions(board, 2) else {
        return Ok(Some("that the puzzle has exactly one solution"));
    };
    ensure!(count == 1 || count > 1 && record.draft, "the puzzle has not exactly one solution");
    Ok(None)
}

/// The board of a stated solution, which must be valid and follow from this one.
pub(super) fn completion(board: &Plain, solution: &str, record: &StatedRecord) -> Result<Plain, String> {
    let stated = record.grid(solution)?.board().map_err(|cause| format!("in a stated solution, {cause}"))?;
    let fits = |cell: Cell| {
        stated
            .value(cell)
            .is_some_and(|digit| board.value(cell) == Some(digit) || board.has(Candidate { cell, digit }))
    };
    ensure!(board.all_cells().all(fits), "the stated solution does not complete the last position");
    check_rules(&stated)?;
    Ok(stated)
}
