//! What a record claims about its puzzle's solutions.

use super::plain::Plain;
use super::stated::{Record, starting_board};
use super::{Verdict, ensure};
use crate::sudoku::{Candidate, Cell};

/// Checks the status of a puzzle that got no steps for want of one solution. The checker's search
/// is too plain for a variant, where it can only confirm two stated solutions.
pub(super) fn check_failure(record: &Record) -> Verdict {
    if record.status == "unreadable" {
        ensure!(record.puzzle.is_none(), "an unreadable record has no `puzzle`");
        return Ok(());
    }
    let (board, is_classic) = (starting_board(&record.start()?), record.rules.is_none());
    match record.status.as_str() {
        "conflict" => ensure!(board.is_err(), "no two digits clash"),
        "no-solution" => {
            ensure!(
                !is_classic || board.is_err() || board?.count_solutions(1) == 0,
                "the puzzle has a solution"
            );
        }
        _ => {
            let Some([first, second]) = &record.solutions else {
                return Err("the record has no `solutions`".into());
            };
            let board = board?;
            ensure!(first != second, "the two `solutions` are the same");
            check_completes(&board, first, record)?;
            check_completes(&board, second, record)?;
        }
    }
    Ok(())
}

pub(super) fn check_ending(board: &Plain, solution: &str) -> Verdict {
    let filled = |cell: Cell| board.value(cell).map(|digit| digit.symbol());
    let reached: Option<String> = board.all_cells().map(filled).collect();
    ensure!(reached.is_some(), "the steps leave cells empty");
    ensure!(reached.as_deref() == Some(solution), "the steps do not end in the stated solution");
    check_clues(board)
}

/// Checks the sums and the other clues of a full grid.
fn check_clues(board: &Plain) -> Verdict {
    for (cells, sum) in &board.cages {
        let total: u16 =
            cells.iter().filter_map(|&cell| board.value(cell)).map(|digit| u16::from(digit.get())).sum();
        ensure!(sum.is_none_or(|sum| sum == total), "the cage at {} adds up to {total}", cells[0]);
    }
    let setting = board.setting();
    let filling =
        board.all_cells().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?))).collect();
    for clue in setting.clues {
        ensure!(clue.allows(&setting, &filling), "the grid breaks the clue {clue}");
    }
    Ok(())
}

pub(super) fn check_unfinished(board: &Plain, record: &Record) -> Verdict {
    ensure!(
        board.all_cells().any(|cell| board.value(cell).is_none()),
        "the steps fill the grid, but the status is {:?}",
        record.status
    );
    let read = |text: &str| starting_board(&record.grid(text)?);
    if let Some(stated) = record.remaining.as_deref().map(read).transpose()? {
        let is_same =
            |cell: Cell| (board.value(cell), board.digits(cell)) == (stated.value(cell), stated.digits(cell));
        ensure!(board.all_cells().all(is_same), "the steps do not end in the position stated as remaining");
    }
    record.solution.iter().try_for_each(|solution| check_completes(board, solution, record))?;
    check_one_solution(board)
}

/// Sound steps that fill the grid prove this by themselves.
pub(super) fn check_one_solution(board: &Plain) -> Verdict {
    ensure!(!board.is_classic || board.count_solutions(2) == 1, "the puzzle has not exactly one solution");
    Ok(())
}

fn check_completes(board: &Plain, solution: &str, record: &Record) -> Verdict {
    let stated =
        starting_board(&record.grid(solution)?).map_err(|cause| format!("in a stated solution, {cause}"))?;
    let fits = |cell: Cell| {
        stated
            .value(cell)
            .is_some_and(|digit| board.value(cell) == Some(digit) || board.has(Candidate { cell, digit }))
    };
    ensure!(board.all_cells().all(fits), "the stated solution does not complete the last position");
    check_clues(&stated)
}
