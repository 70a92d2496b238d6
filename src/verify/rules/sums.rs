//! Differences and combined cages: the sums are as claimed, and cannot all be met if the effect is denied.

use super::cage::{cages_total, side_of};
use super::weighted::Weighted;
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::variant::{Combined, Difference};
use crate::sudoku::Candidate;

/// The most partial fillings that one question may take.
const WORK_LIMIT: u32 = 2_000_000;

pub(super) fn difference(board: &Plain, claim: &Claim) -> Verdict {
    force(board, &[weighted(board, claim.proof()?)?], claim)
}

/// The sum that a difference states, if the cages bear it out.
pub(super) fn weighted(board: &Plain, difference: &Difference) -> Result<Weighted, String> {
    let Difference { houses, innies, outies, excess } = difference;
    let block = distinct(houses.iter().flat_map(|&house| board.cells_of(house)));
    ensure!(block.len() == houses.len() * board.size, "the houses overlap");
    let [innies, outies] = [*innies, *outies].map(Vec::from_iter);
    ensure!(
        !innies.is_empty() && innies.iter().all(|cell| block.contains(cell)),
        "the innies are not in the houses"
    );
    ensure!(
        !outies.is_empty() && !outies.iter().any(|cell| block.contains(cell)),
        "the outies are not outside the houses"
    );
    let caged = block.iter().filter(|cell| !innies.contains(cell)).chain(&outies);
    let whole = (houses.len() * board.size * (board.size + 1) / 2) as i64;
    let total = i64::from(*excess);
    ensure!(total == whole - cages_total(board, caged.copied().collect())?, "the cages do not leave {total}");
    let terms = innies.iter().map(|&cell| (cell, 1)).chain(outies.iter().map(|&cell| (cell, -1))).collect();
    Ok(Weighted { terms, total })
}

pub(super) fn combined(board: &Plain, claim: &Claim) -> Verdict {
    let Combined { house, cages } = claim.proof()?;
    for cage in cages {
        ensure!(side_of(board, cage)?.is_none() && cage.last.is_none(), "only cages are combined");
    }
    let cells = Vec::from_iter(cages.iter().flat_map(|cage| cage.cells));
    ensure!(distinct(&cells).len() == cells.len(), "the cages overlap");
    let empty = cells.into_iter().filter(|&cell| board.value(cell).is_none());
    let mut involved = empty.chain(claim.remove.iter().map(|removed| removed.cell));
    ensure!(
        claim.place.is_empty() && involved.all(|cell| board.is_in(cell, *house)),
        "the cages' empty cells and the removals do not lie in {house}"
    );
    let equations = cages
        .each_ref()
        .map(|cage| Weighted { terms: cage.cells.map(|cell| (cell, 1)).collect(), total: cage.total.into() });
    force(board, &equations, claim)
}

fn force(board: &Plain, equations: &[Weighted], claim: &Claim) -> Verdict {
    let is_possible = |assumed: Candidate| {
        SumSearch { board, chosen: vec![assumed], work: WORK_LIMIT }.can_meet(equations, 0, 0)
    };
    for &Candidate { cell, digit } in &claim.place {
        let is_term = equations.iter().any(|equation| equation.terms.iter().any(|term| term.0 == cell));
        ensure!(is_term, "{cell} is in no sum");
        for other in board.digits(cell).into_iter().filter(|&other| other != digit) {
            ensure!(
                !is_possible(Candidate { cell, digit: other })?,
                "the sums do not force {cell} to be {digit}"
            );
        }
    }
    for &removed in &claim.remove {
        ensure!(!is_possible(removed)?, "the sums do not rule out {} in {}", removed.digit, removed.cell);
    }
    Ok(())
}

struct SumSearch<'a> {
    board: &'a Plain,
    chosen: Vec<Candidate>,
    work: u32,
}

impl SumSearch<'_> {
    /// Whether the equations can be met, the terms before `at` of the first having come to `so_far`.
    fn can_meet(&mut self, equations: &[Weighted], at: usize, so_far: i64) -> Result<bool, String> {
        self.work = self.work.checked_sub(1).ok_or("the sums have too many cells to check")?;
        let Some(equation) = equations.first() else { return Ok(true) };
        let Some(&(cell, sign)) = equation.terms.get(at) else {
            return Ok(so_far == equation.total && self.can_meet(&equations[1..], 0, 0)?);
        };
        for digit in self.board.may_hold(cell) {
            let option = Candidate { cell, digit };
            if self.chosen.iter().all(|&other| !self.board.clash(other, option)) {
                self.chosen.push(option);
                if self.can_meet(equations, at + 1, so_far + sign * i64::from(digit.get()))? {
                    return Ok(true);
                }
                self.chosen.pop();
            }
        }
        Ok(false)
    }
}
