//! Tries digits in cells against the plain rules of some clues.

use std::collections::BTreeMap;

use super::{Plain, ensure};
use crate::sort::Sort;
use crate::sudoku::{Candidate, Cell, Clue, Digit, Filling, Setting};

/// The most digits that one question tries in the cells that count, and then in the clues' other cells.
const WORK_LIMIT: u32 = 20_000_000;
const FURTHER_WORK_LIMIT: u32 = 2_000;

/// Cells, with what each may hold.
pub(super) type Lists = BTreeMap<Cell, Vec<Digit>>;

pub(super) struct ClueRules<'a> {
    board: &'a Plain,
    clues: &'a [Clue],
    setting: Setting<'a>,
    /// The cells that the clues speak of, each clue's in its own order. A rule for the whole grid adds none.
    scope: Vec<Cell>,
}

impl<'a> ClueRules<'a> {
    pub fn new(board: &'a Plain, clues: &'a [Clue]) -> Result<Self, String> {
        let setting = board.setting();
        let mut scope = Vec::new();
        for clue in clues {
            ensure!(setting.clues.contains(clue), "the puzzle has no clue {clue}");
            let beyond = clue.scope(&setting).filter(|_| !clue.cells().is_empty());
            for cell in clue.head().iter().chain(clue.cells()).copied().chain(beyond) {
                if !scope.contains(&cell) {
                    scope.push(cell);
                }
            }
        }
        Ok(Self { board, clues, setting, scope })
    }

    /// Whether it is shown that no digits from the lists keep the rules, with the candidate true.
    pub fn refuse(&self, lists: &Lists, assumed: Option<Candidate>) -> bool {
        let mut lists = lists.clone();
        if let Some(Candidate { cell, digit }) = assumed {
            lists.entry(cell).or_insert_with(|| vec![digit]).retain(|&other| other == digit);
        }
        let mut filling = Filling::EMPTY;
        for (&cell, digits) in &lists {
            let [lowest, ..] = digits[..] else { return true };
            filling.limit(cell, lowest..=digits[digits.len() - 1]);
        }
        let others = self.scope.iter().copied().filter(|cell| !lists.contains_key(cell)).collect();
        // Rules that read along a line refuse soonest in its order.
        let mut lists = Vec::from_iter(lists);
        lists.order_by_cached_key(|(cell, digits)| {
            (digits.len() > 1, self.scope.iter().position(|own| own == cell))
        });
        let mut search = FillingSearch { rules: self, filling, chosen: Vec::new(), work: WORK_LIMIT };
        !search.may_fill(&lists, Some(&others))
    }
}

struct FillingSearch<'a> {
    rules: &'a ClueRules<'a>,
    filling: Filling,
    chosen: Vec<Candidate>,
    work: u32,
}

impl FillingSearch<'_> {
    /// False only if the lists cannot be filled, and after them any `others` with any digits.
    fn may_fill(&mut self, lists: &[(Cell, Vec<Digit>)], others: Option<&Vec<Cell>>) -> bool {
        let Some(((cell, digits), later)) = lists.split_first() else {
            return others.is_none_or(|others| self.may_fill_freely(others));
        };
        digits.iter().any(|&digit| {
            if self.work == 0 {
                return true;
            }
            self.work -= 1;
            let candidate = Candidate { cell: *cell, digit };
            if !self.fits(candidate) {
                return false;
            }
            self.filling.set(*cell, Some(digit));
            self.chosen.push(candidate);
            let may_fill = self.may_fill(later, others);
            self.chosen.pop();
            self.filling.set(*cell, None);
            may_fill
        })
    }

    /// The narrowest cells go first, since they are where a rule runs from one cell that counts to another.
    fn may_fill_freely(&mut self, cells: &[Cell]) -> bool {
        let mut lists = Vec::new();
        for &cell in cells {
            let digits = self.rules.board.all_digits();
            lists.push((cell, Vec::from_iter(digits.filter(|&digit| self.fits(Candidate { cell, digit })))));
        }
        lists.order_by_key(|(_, digits)| digits.len());
        let work = std::mem::replace(&mut self.work, FURTHER_WORK_LIMIT);
        let may_fill = self.may_fill(&lists, None);
        self.work = work.saturating_sub(FURTHER_WORK_LIMIT - self.work + 16 * cells.len() as u32);
        may_fill
    }

    fn fits(&mut self, candidate: Candidate) -> bool {
        if self.chosen.iter().any(|&other| self.rules.board.clash(other, candidate)) {
            return false;
        }
        self.filling.set(candidate.cell, Some(candidate.digit));
        let fits = self.rules.clues.iter().all(|clue| clue.allows(&self.rules.setting, &self.filling));
        self.filling.set(candidate.cell, None);
        fits
    }
}
