//! Whether some cells can come to a total, by trying their digits.

use std::collections::HashSet;

use super::Plain;
use crate::sudoku::{Candidate, Cell};

/// The most partial fillings that one question may take.
const WORK_LIMIT: u32 = 2_000_000;

/// Cells, each counted so many times, and what they come to.
pub(super) struct Weighted {
    pub terms: Vec<(Cell, i64)>,
    pub total: i64,
}

impl Weighted {
    /// Whether the cells can make the total, with the candidate true if there is one.
    pub fn can_be_made(&self, board: &Plain, assumed: Option<Candidate>) -> Result<bool, String> {
        let bits = |&(cell, _): &(Cell, i64)| {
            let all = board.may_hold(cell).into_iter().map(|digit| Candidate { cell, digit });
            let left = all.filter(|&option| assumed.is_none_or(|assumed| !board.clash(option, assumed)));
            left.fold(0, |bits, option| bits | 1 << option.digit.get())
        };
        let mut search = SumSearch { board, failed: HashSet::new(), work: WORK_LIMIT };
        search.can_finish(&self.terms, self.terms.iter().map(bits).collect(), self.total)
    }
}

struct SumSearch<'a> {
    board: &'a Plain,
    /// The last cells' digits and what they had to make, where they could not.
    failed: HashSet<(Vec<u32>, i64)>,
    work: u32,
}

impl SumSearch<'_> {
    /// `digits` has a bit for each digit that each cell may still hold.
    fn can_finish(&mut self, terms: &[(Cell, i64)], digits: Vec<u32>, left: i64) -> Result<bool, String> {
        self.work = self.work.checked_sub(1).ok_or("the sum has too many cells to check")?;
        let mut least = 0;
        let mut most = 0;
        for (&(_, weight), bits) in terms.iter().zip(&digits) {
            let Some(highest) = bits.checked_ilog2() else { return Ok(false) };
            let ends = [bits.trailing_zeros(), highest].map(|digit| weight * i64::from(digit));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        let Some((&(cell, weight), later)) = terms.split_first() else { return Ok(left == 0) };
        let state = (digits, left);
        if !(least..=most).contains(&left) || self.failed.contains(&state) {
            return Ok(false);
        }
        for digit in (1..=self.board.size).filter(|digit| state.0[0] >> digit & 1 == 1) {
            let after = |(&(other, _), &bits): (&(Cell, i64), &u32)| {
                if self.board.sees(cell, other) { bits & !(1 << digit) } else { bits }
            };
            let rest = later.iter().zip(&state.0[1..]).map(after).collect();
            if self.can_finish(later, rest, left - weight * digit as i64)? {
                return Ok(true);
            }
        }
        self.failed.insert(state);
        Ok(false)
    }
}
