//! Killer's arithmetic: the cells have the total that is claimed, and cannot make it if the effect is denied.

use super::weighted::Weighted;
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::variant::Total;
use crate::sudoku::{Candidate, Cell, Digit};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    match name {
        Technique::InnieOutieDifference => return super::sums::difference(board, claim),
        Technique::CombinedCages => return super::sums::combined(board, claim),
        _ => {}
    }
    let sum: &Total = claim.proof()?;
    let side = side_of(board, sum)?;
    let expected =
        [Technique::Innies, Technique::Outies, Technique::OverlappingHouses].contains(&name).then_some(name);
    ensure!(side == expected, "the cells are not those of {name}");
    let empty = Vec::from_iter(sum.cells.filter(|&cell| board.value(cell).is_none()));
    ensure!(sum.last.is_none_or(|last| empty == [last]), "the last cell is not the only empty one");
    ensure!(
        side.is_some() || sum.last.is_some() == (name == Technique::CageLastCell),
        "the evidence is not that of {name}"
    );
    for placed in &claim.place {
        let filled: u16 =
            sum.cells.filter_map(|cell| board.value(cell)).map(|digit| u16::from(digit.get())).sum();
        let fits = sum.last == Some(placed.cell) && filled + u16::from(placed.digit.get()) == sum.total;
        ensure!(fits, "the total does not force {} to be {}", placed.cell, placed.digit);
    }
    for &removed in &claim.remove {
        let is_inside = empty.contains(&removed.cell);
        ensure!(
            sum.last.is_none() && (is_inside || name == Technique::CageDigit),
            "{name} does not reach {}",
            removed.cell
        );
        let is_possible = match name {
            Technique::CageBounds => is_in_bounds(board, sum, removed),
            _ => can_be_made(board, sum, Some(removed))?,
        };
        ensure!(!is_possible, "the total does not rule out {} in {}", removed.digit, removed.cell);
    }
    Ok(())
}

/// Checks the total. Gives the technique that leaves the cells over, unless they are a cage.
pub(super) fn side_of(
    board: &Plain,
    Total { houses, cells, total, .. }: &Total,
) -> Result<Option<Technique>, String> {
    let cells = Vec::from_iter(*cells);
    if houses.is_empty() {
        ensure!(board.cages.contains(&(cells, Some(*total))), "no cage has these cells and the sum {total}");
        return Ok(None);
    }
    // A cell comes once for each of the houses that it is in.
    let mut left = Vec::from_iter(houses.iter().flat_map(|&house| board.cells_of(house)));
    let do_overlap = distinct(&left).len() < left.len();
    let is_inside = cells.iter().all(|cell| left.contains(cell));
    ensure!(
        is_inside || !do_overlap && cells.iter().all(|cell| !left.contains(cell)),
        "the cells lie on both sides of the houses"
    );
    // The cages must fill the houses less the innies, or with the outies.
    for cell in cells {
        match left.iter().position(|&other| other == cell) {
            Some(at) => _ = left.swap_remove(at),
            None => left.push(cell),
        }
    }
    let caged = cages_total(board, left)?;
    let whole = (houses.len() * board.size * (board.size + 1) / 2) as i64;
    ensure!(
        i64::from(*total) == if is_inside { whole - caged } else { caged - whole },
        "the cages do not leave {total}"
    );
    Ok(Some(match (do_overlap, is_inside) {
        (true, _) => Technique::OverlappingHouses,
        (false, true) => Technique::Innies,
        (false, false) => Technique::Outies,
    }))
}

/// The sum of the cages that fill exactly these cells.
pub(super) fn cages_total(board: &Plain, mut left: Vec<Cell>) -> Result<i64, String> {
    ensure!(distinct(&left).len() == left.len(), "a cell is counted twice");
    let mut total = 0;
    for (cage, sum) in board.cages.iter().filter_map(|(cage, sum)| Some((cage, (*sum)?))) {
        if cage.iter().all(|cell| left.contains(cell)) {
            left.retain(|cell| !cage.contains(cell));
            total += i64::from(sum);
        }
    }
    ensure!(left.is_empty(), "no cage accounts for {}", left[0]);
    Ok(total)
}

fn is_in_bounds(board: &Plain, sum: &Total, candidate: Candidate) -> bool {
    let others = || sum.cells.filter(|&cell| cell != candidate.cell).map(|cell| board.may_hold(cell));
    let value = |digit: Option<&Digit>| digit.map_or(0, |digit| u16::from(digit.get()));
    let (least, most) = others()
        .fold((0, 0), |(least, most), digits| (least + value(digits.first()), most + value(digits.last())));
    sum.total.checked_sub(candidate.digit.get().into()).is_some_and(|rest| (least..=most).contains(&rest))
}

/// Whether the cells can make their total, with the candidate true if there is one.
pub(super) fn can_be_made(board: &Plain, sum: &Total, assumed: Option<Candidate>) -> Result<bool, String> {
    side_of(board, sum)?;
    let terms = sum.cells.map(|cell| (cell, 1)).collect();
    Weighted { terms, total: sum.total.into() }.can_be_made(board, assumed)
}
