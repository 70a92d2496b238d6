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
        let bits = |&Term { cell, .. }: &Term| {
            let all = board.may_hold(cell).into_iter().map(|digit| Candidate { cell, digit });
            let left = all.filter(|&option| assumed.is_none_or(|assumed| !board.clash(option, assumed)));
            left.fold(0, |bits, option| bits | 1 << option.digit.get())
        };
        let mut search = SumSearch { board, failed: HashSet::new(), work: WORK_LIMIT };
        let terms = self.grouped(board);
        search.can_finish(&terms, terms.iter().map(bits).collect(), self.total)
    }

    /// The terms in groups, the largest first.
    fn grouped(&self, board: &Plain) -> Vec<Term> {
        let mut left = self.terms.clone();
        let mut terms = Vec::new();
        while let Some(group) = left.iter().map(|&first| group_of(board, first, &left)).max_by_key(Vec::len) {
            left.retain(|term| !group.contains(term));
            let number = terms.len();
            terms.extend(group.into_iter().map(|(cell, weight)| Term { cell, weight, group: number }));
        }
        terms
    }
}

/// The cells of a group have one weight, and all see each other.
struct Term {
    cell: Cell,
    weight: i64,
    group: usize,
}

fn group_of(board: &Plain, first: (Cell, i64), terms: &[(Cell, i64)]) -> Vec<(Cell, i64)> {
    let mut group = vec![first];
    for &(cell, weight) in terms {
        if weight == first.1 && group.iter().all(|&(other, _)| other != cell && board.sees(cell, other)) {
            group.push((cell, weight));
        }
    }
    group
}

/// The least and the most that a group's digits come to, cell by cell and as different digits.
fn bounds(digits: &[u32]) -> Option<[i64; 2]> {
    let mut by_cell = [0, 0];
    let mut different = [0, 0];
    let mut rising = digits.iter().fold(0, |all, bits| all | bits);
    let mut falling = rising;
    for bits in digits {
        by_cell[1] += bits.checked_ilog2()?;
        by_cell[0] += bits.trailing_zeros();
        let highest = falling.checked_ilog2()?;
        let lowest = rising.trailing_zeros();
        different[0] += lowest;
        different[1] += highest;
        rising -= 1 << lowest;
        falling -= 1 << highest;
    }
    Some([by_cell[0].max(different[0]).into(), by_cell[1].min(different[1]).into()])
}

struct SumSearch<'a> {
    board: &'a Plain,
    /// The last cells' digits and what they had to make, where they could not.
    failed: HashSet<(Vec<u32>, i64)>,
    work: u32,
}

impl SumSearch<'_> {
    /// `digits` has a bit for each digit that each cell may still hold.
    fn can_finish(&mut self, terms: &[Term], digits: Vec<u32>, left: i64) -> Result<bool, String> {
        self.work = self.work.checked_sub(1).ok_or("the sum has too many cells to check")?;
        let mut least = 0;
        let mut most = 0;
        let mut rest = &digits[..];
        for group in terms.chunk_by(|a, b| a.group == b.group) {
            let own;
            (own, rest) = rest.split_at(group.len());
            let Some(ends) = bounds(own) else { return Ok(false) };
            let ends = ends.map(|end| group[0].weight * end);
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        let Some((&Term { cell, weight, .. }, later)) = terms.split_first() else { return Ok(left == 0) };
        let state = (digits, left);
        if !(least..=most).contains(&left) || self.failed.contains(&state) {
            return Ok(false);
        }
        for digit in (1..=self.board.size).filter(|digit| state.0[0] >> digit & 1 == 1) {
            let after = |(other, &bits): (&Term, &u32)| {
                if self.board.sees(cell, other.cell) { bits & !(1 << digit) } else { bits }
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
