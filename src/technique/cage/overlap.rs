//! Houses that cross. Adding them up counts the shared cells twice, so those are left over too.

use super::{cages_in, cells_of};
use crate::grid::BitSet;
use crate::step::variant::Total;
use crate::sudoku::{Area, Geometry, House, HouseKind, Layout};

/// The totals that two crossing groups of houses leave, where neither group gives as much alone.
pub(super) fn overlaps(layout: &Layout) -> Vec<Total> {
    let mut groups = Vec::from_iter(layout.all_houses().map(|house| vec![house]));
    for kind in [HouseKind::Row, HouseKind::Column] {
        groups.extend((1..layout.size()).map(|line| vec![House::of(kind, line - 1), House::of(kind, line)]));
    }
    let mut totals: Vec<Total> = Vec::new();
    for (at, second) in groups.iter().enumerate() {
        for total in groups[..at].iter().filter_map(|first| left_over(layout, first, second)) {
            let is_known = totals.iter().any(|known| known.cells == total.cells)
                || layout.remainders().iter().any(|known| known.cells == total.cells);
            if !is_known {
                totals.push(total);
            }
        }
    }
    totals
}

fn left_over(layout: &Layout, first: &[House], second: &[House]) -> Option<Total> {
    let [one, other] = [first, second].map(|houses| cells_of(layout, houses));
    if !one.meets(other) {
        return None;
    }
    let cages = cages_in(layout, one | other);
    let caged = cages.iter().fold(Area::EMPTY, |all, &(cells, _)| all | cells);
    let turns_corner = cages.iter().any(|(cells, _)| !cells.within(one) && !cells.within(other));
    let shared = one & other;
    let cells = ((one | other) - caged) | shared;
    // A shared cell that no cage takes would be left over twice.
    if !turns_corner || !shared.within(caged) || cells.len() > layout.size() {
        return None;
    }
    let houses = [first, second].concat();
    let whole = houses.len() as u16 * layout.all_digits().total();
    let total = whole.checked_sub(cages.iter().map(|&(_, sum)| sum).sum())?;
    Some(Total { houses, cells, total, last: None })
}
