//! How far singles get, alone and with nested trials.

use super::search::Draft;
use crate::grid::BitSet;
use crate::sudoku::{Board, Candidate, Candidates, DigitSet, Failure, Geometry, Searchable};

/// Places singles until there is none. Gives nothing if a cell or a house runs out of candidates.
pub(super) fn place_singles<G: Geometry>(board: &mut Board<G>) -> Option<()> {
    loop {
        let before = board.empty();
        let [one, two] = board.cells_with_at_least();
        if one != before {
            return None;
        }
        for cell in one - two {
            board.place(Candidate::new(cell, board.digits(cell).first()?));
        }
        if one == two {
            place_hidden_singles(board)?;
        }
        if board.empty() == before || board.empty().is_empty() {
            return Some(());
        }
    }
}

fn place_hidden_singles<G: Geometry>(board: &mut Board<G>) -> Option<()> {
    for house in board.all_houses() {
        let cells = board.cells(house) & board.empty();
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for &cell in board.members(house) {
            twice |= once & board.digits(cell);
            once |= board.digits(cell);
        }
        if once.len() < cells.len() {
            return None;
        }
        for digit in once - twice {
            board.place(Candidate::new((board.places(digit) & cells).first()?, digit));
        }
    }
    Some(())
}

/// The true candidates after whose placing singles finish a board that has no single.
pub(super) fn backdoors<G: Geometry>(
    board: &Board<G>,
    solution: Candidates<G::Cells>,
) -> Candidates<G::Cells> {
    let mut found = Candidates::EMPTY;
    // What follows from a digit that is no backdoor is none either.
    let mut untried = board.empty();
    for candidate in (solution & *board.candidates()).iter() {
        if untried.has(candidate.cell) {
            let mut after = board.clone();
            after.place(candidate);
            place_singles(&mut after);
            if after.empty().is_empty() {
                found.insert(candidate);
            } else {
                untried &= after.empty();
            }
        }
    }
    found
}

/// Trials in which only singles are placed, and a broken clue is a contradiction too.
pub(super) struct Trials<'a, G: Searchable> {
    draft: &'a Draft<'a, G>,
    solution: Candidates<G::Cells>,
    left: usize,
}

impl<'a, G: Searchable> Trials<'a, G> {
    pub fn new(draft: &'a Draft<'a, G>, solution: Candidates<G::Cells>) -> Self {
        // Singles know nothing of clues, so a grid with those is seldom finished however many are allowed.
        let left = match draft.position.layout.has_clues() {
            _ if G::IS_CLASSIC => 20_000_000,
            false => 500_000,
            true => 20_000,
        };
        Self { draft, solution, left }
    }

    /// How deeply trials must be nested to finish a board that has no single.
    pub fn depth(&mut self, mut board: Board<G>) -> Result<usize, Failure> {
        let mut depth = 0;
        while !board.empty().is_empty() {
            depth += 1;
            self.refutes(&mut board, depth)?;
        }
        Ok(depth)
    }

    /// Removes what trials of this depth refute, and says whether that ends in a contradiction.
    fn refutes(&mut self, board: &mut Board<G>, depth: usize) -> Result<bool, Failure> {
        if depth > 1 && self.refutes(board, depth - 1)? || is_contradictory(board) {
            return Ok(true);
        }
        if depth == 0 {
            return Ok(false);
        }
        self.draft.report()?;
        // A true candidate cannot be refuted, unless a false one has been assumed.
        let is_on_course = (*board.filled() - self.solution).is_empty();
        let spared = if is_on_course { self.solution } else { Candidates::EMPTY };
        loop {
            let before = *board.candidates();
            // What follows from a candidate that stands would stand too.
            let mut standing = spared;
            for candidate in before.iter() {
                if standing.has(candidate) || !board.has(candidate) {
                    continue;
                }
                self.left = self.left.checked_sub(1).ok_or(Failure::Limit)?;
                let mut trial = board.clone();
                trial.place(candidate);
                if !self.refutes(&mut trial, depth - 1)? {
                    standing |= *trial.filled();
                    continue;
                }
                board.remove_digit(candidate.digit, G::Cells::of(candidate.cell));
                if self.refutes(board, depth - 1)? {
                    return Ok(true);
                }
            }
            if *board.candidates() == before {
                return Ok(false);
            }
        }
    }
}

/// Places the singles, and says whether they break a rule.
fn is_contradictory<G: Geometry>(board: &mut Board<G>) -> bool {
    if place_singles(board).is_none() {
        return true;
    }
    if G::IS_CLASSIC || !board.layout().has_clues() {
        return false;
    }
    let setting = board.layout().setting();
    let filling = board.filled().iter().collect();
    board.layout().clues().iter().any(|clue| !clue.allows(&setting, &filling))
}
