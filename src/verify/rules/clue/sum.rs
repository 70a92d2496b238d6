//! Houses less the sums of clues: each sum is one that its clue states, and what is left cannot be made
//! if the effect is denied.

use std::collections::BTreeMap;

use super::{Claim, Plain, Verdict, denials, ensure, options};
use crate::step::clue::{ClueSum, Equation};
use crate::sudoku::{Candidate, Cell, ClueKind};

/// The most cells that may be left.
const MOST_CELLS: usize = 8;

/// How often each cell counts. None has the weight 0.
type Weights = BTreeMap<Cell, i64>;

fn add(weights: &mut Weights, cells: impl IntoIterator<Item = Cell>, weight: i64) {
    cells.into_iter().for_each(|cell| *weights.entry(cell).or_default() += weight);
    weights.retain(|_, weight| *weight != 0);
}

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let sum: &ClueSum = claim.proof()?;
    let mut weights = Weights::new();
    let mut total = 0;
    for &house in &sum.houses {
        ensure!(board.cells_of(house).count() == board.size, "the grid has no {house}");
        add(&mut weights, board.cells_of(house), 1);
        total += (board.size * (board.size + 1) / 2) as i64;
    }
    for equation in &sum.sums {
        ensure!(is_stated(board, equation), "the puzzle has no clue {} with such a sum", equation.clue);
        add(&mut weights, equation.left, -1);
        add(&mut weights, equation.right, 1);
        total -= i64::from(equation.total);
    }
    ensure!(weights.keys().copied().eq(sum.cells), "the sums leave other cells");
    ensure!(weights.len() <= MOST_CELLS, "the sum has too many cells to check");
    for denied in denials(board, claim) {
        let list = |(&cell, &weight): (&Cell, &i64)| {
            let all = options(board, cell).into_iter().map(|digit| Candidate { cell, digit });
            (weight, Vec::from_iter(all.filter(|&option| !board.clash(option, denied))))
        };
        let lists = Vec::from_iter(weights.iter().map(list));
        ensure!(
            !can_make(board, &lists, &mut Vec::new(), total),
            "the sums do not rule out {} in {}",
            denied.digit,
            denied.cell
        );
    }
    Ok(())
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

fn can_make(board: &Plain, lists: &[(i64, Vec<Candidate>)], chosen: &mut Vec<Candidate>, left: i64) -> bool {
    let mut least = 0;
    let mut most = 0;
    for (weight, options) in lists {
        let addends = || options.iter().map(|option| weight * i64::from(option.digit.get()));
        least += addends().min().unwrap_or(0);
        most += addends().max().unwrap_or(0);
    }
    let Some(((weight, options), later)) = lists.split_first() else { return left == 0 };
    (least..=most).contains(&left)
        && options.iter().any(|&option| {
            if chosen.iter().any(|&other| board.clash(other, option)) {
                return false;
            }
            chosen.push(option);
            let can_make = can_make(board, later, chosen, left - weight * i64::from(option.digit.get()));
            chosen.pop();
            can_make
        })
}
