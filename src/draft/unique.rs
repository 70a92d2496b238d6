//! A draft with one solution.

use super::search::Draft;
use super::singles::{Trials, backdoors, place_singles};
use crate::grid::BitSet;
use crate::sudoku::{Candidates, Clue, Failure, Searchable};

pub(crate) struct Unique {
    pub solution: Candidates,
    /// The givens whose removal, alone, leaves one solution.
    pub redundant: Option<Candidates>,
    /// The same among the clues.
    pub redundant_clues: Option<Vec<Clue>>,
    /// The true candidates after whose placing singles finish it; none if they do anyway.
    pub backdoors: Candidates,
    /// How many nested trials singles need, unless finding out takes too long.
    pub trial_depth: Option<usize>,
}

impl Unique {
    pub(super) fn of<G: Searchable>(
        draft: &Draft<G>,
        solution: Candidates<G::Cells>,
    ) -> Result<Self, Failure> {
        let mut board = draft.board(draft.givens).ok_or(Failure::NoSolution)?;
        place_singles(&mut board);
        let backdoors = backdoors(&board, solution).cast();
        let trial_depth = match Trials::new(draft, solution).depth(board) {
            Err(Failure::Limit) => None,
            depth => Some(depth?),
        };
        Ok(Self {
            solution: solution.cast(),
            redundant: draft.within_limit(redundant(draft))?,
            redundant_clues: draft.within_limit(draft.clues_leaving_one(2))?,
            backdoors,
            trial_depth,
        })
    }
}

fn redundant<G: Searchable>(draft: &Draft<G>) -> Result<Candidates, Failure> {
    let mut found = Candidates::EMPTY;
    for given in draft.givens.iter() {
        let others = draft.givens - Candidates::from_iter([given]);
        let mut board = draft.board(others).ok_or(Failure::NoSolution)?;
        // Any other solution has another digit there.
        board.remove_digit(given.digit, G::Cells::of(given.cell));
        if board.digits(given.cell).is_empty() || draft.solutions_of(&board, 1)?.is_empty() {
            found.insert(given);
        }
    }
    Ok(found)
}
