//! The likeliest cause of a bad puzzle, as far as a few searches show it. A collection may hold many.

use super::broken::suspects;
use super::open::Tally;
use super::search::Draft;
use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::sudoku::{Area, Candidates, Classic, FEWEST_GIVENS, Failure, Puzzle, Searchable, Symmetry};

/// A sentence names no more suspects than this.
const MOST_SUSPECTS: usize = 4;
/// Solutions are listed only this far.
const FEW_SOLUTIONS: usize = 32;
/// See [`FULL_BUDGET`](super::search::FULL_BUDGET).
const BUDGET: usize = 4;

pub(crate) enum Cause {
    /// Removing any one of these givens leaves a solution, and no other.
    Suspects(Box<Candidates>),
    ManySuspects,
    /// No one given is to blame.
    SeveralFaults,
    TooFewGivens {
        count: usize,
        fewest: usize,
    },
    /// This empty cell is all that spoils a symmetry, and its digit is open.
    Gap(Area),
    /// A given in any one of these cells can leave one solution.
    OneMissing {
        count: usize,
        cells: Area,
    },
    SeveralMissing {
        count: usize,
    },
    ManySolutions {
        count: usize,
    },
}

/// Nothing, if the failure says enough or the search is too long.
pub(crate) fn likeliest_cause(failure: &Failure, puzzle: &Puzzle) -> Option<Cause> {
    if !matches!(failure, Failure::NoSolution | Failure::MultipleSolutions(_)) {
        return None;
    }
    let position = puzzle.position();
    let unwatched = Monitor::new();
    let has_none = *failure == Failure::NoSolution;
    match puzzle.rules() {
        None => cause(&Draft::new(Classic, &position, &unwatched, BUDGET), has_none),
        Some(_) => cause(&Draft::new(position.layout.clone(), &position, &unwatched, BUDGET), has_none),
    }
}

fn cause<G: Searchable>(draft: &Draft<G>, has_none: bool) -> Option<Cause> {
    if has_none { of_none(draft) } else { of_several(draft) }
}

fn of_none<G: Searchable>(draft: &Draft<G>) -> Option<Cause> {
    let suspects = suspects(draft, MOST_SUSPECTS + 1).ok()?;
    match suspects.len() {
        0 => draft.position.layout.is_classic().then_some(Cause::SeveralFaults),
        1..=MOST_SUSPECTS => Some(Cause::Suspects(Box::new(suspects.cast()))),
        _ => Some(Cause::ManySuspects),
    }
}

fn of_several<G: Searchable>(draft: &Draft<G>) -> Option<Cause> {
    let count = draft.givens.len();
    if G::IS_CLASSIC && count < FEWEST_GIVENS && draft.position.deleted.is_empty() {
        return Some(Cause::TooFewGivens { count, fewest: FEWEST_GIVENS });
    }
    let solutions = draft.solutions(draft.givens, FEW_SOLUTIONS + 1).ok()?;
    let count = solutions.len();
    let tally = Tally::of(&solutions);
    let filled = draft.position.filled.cells();
    let size = draft.geometry.size();
    let images: Area = filled.flat_map(|cell| Symmetry::Rotate180.images(cell, size)).collect();
    let gaps = images - filled;
    let cells = tally.additions().cells();
    Some(if gaps.len() == 1 && filled.len() > 1 && gaps.within(tally.open_cells()) {
        Cause::Gap(gaps)
    } else if count > FEW_SOLUTIONS {
        Cause::ManySolutions { count: FEW_SOLUTIONS }
    } else if cells.is_empty() {
        Cause::SeveralMissing { count }
    } else {
        Cause::OneMissing { count, cells: cells.take(MOST_SUSPECTS).collect() }
    })
}
