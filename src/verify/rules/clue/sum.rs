//! Houses less the sums of clues: each sum is one that its clue states, and what is left cannot be made
//! if the effect is denied.

use std::collections::BTreeMap;

use super::{Claim, Plain, Verdict, denials, ensure};
use crate::step::clue::{ClueSum, Equation};
use crate::sudoku::{Cell, ClueKind};
use crate::verify::rules::weighted::Weighted;

/// How often each cell counts. None has the weight 0.
type Weights = BTreeMap<Cell, i64>;

fn add(weights: &mut Weights, cells: impl IntoIterator<Item = Cell>, weight: i64) {
    cells.into_iter().for_each(|cell| *weights.entry(cell).or_default() += weight);
    weights.retain(|_, weight| *weight != 0);
}

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let sum = weighted(board, claim.proof()?)?;
    for denied in denials(board, claim) {
        ensure!(
            !sum.can_be_made(board, Some(denied))?,
            "the sums do not rule out {} in {}",
            denied.digit,
            denied.cell
        );
    }
    Ok(())
}

/// The sum that is left, if the clues bear it out.
pub(in crate::verify::rules) fn weighted(board: &Plain, sum: &ClueSum) -> Result<Weighted, String> {
    let mut weights = Weights::new();
    let mut total = 0;
    for (houses, sign) in [(&sum.houses, 1), (&sum.less, -1)] {
        for &house in houses {
            ensure!(board.cells_of(house).count() == board.size, "the grid has no {house}");
            add(&mut weights, board.cells_of(house), sign);
            total += sign * (board.size * (board.size + 1) / 2) as i64;
        }
    }
    for equation in &sum.sums {
        ensure!(is_stated(board, equation), "the puzzle has no clue {} with such a sum", equation.clue);
        add(&mut weights, equation.left, -1);
        add(&mut weights, equation.right, 1);
        total -= i64::from(equation.total);
    }
    ensure!(weights.keys().copied().eq(sum.cells), "the sums leave other cells");
    Ok(Weighted { terms: weights.into_iter().collect(), total })
}

fn is_stated(board: &Plain, Equation { clue, left, right, total }: &Equation) -> bool {
    let setting = board.setting();
    let cells = clue.cells();
    let difference = |left: &[Cell], right: &[Cell]| {
        let mut weights = Weights::new();
        add(&mut weights, left.iter().copied(), 1);
        add(&mut weights, right.iter().copied(), -1);
        weights
    };
    let claimed = difference(&Vec::from_iter(*left), &Vec::from_iter(*right));
    if clue.kind() == ClueKind::Cage {
        return right.count() == 0 && board.cages.contains(&(Vec::from_iter(*left), Some(*total)));
    }
    if !setting.clues.contains(clue) {
        return false;
    }
    if matches!(clue.kind(), ClueKind::Xv | ClueKind::LittleKiller) {
        return clue.values() == [*total] && claimed == difference(cells, &[]);
    }
    let groups = clue.equal_groups(&setting);
    *total == 0 && groups.iter().any(|a| groups.iter().any(|b| claimed == difference(a, b)))
}
