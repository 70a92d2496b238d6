//! Sets that are locked across several houses: N cells whose candidates N links cover.

mod msls;
mod sk_loop;

pub(super) use self::msls::Msls;
pub(super) use self::sk_loop::SkLoop;
use super::{Flow, GO_ON, Report, report_removal};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, Digit, House, HouseSet};

/// Cells that are as many as the links that cover them.
struct LockedSet {
    cells: CellSet,
    /// For each digit, its smallest covers. Any one of them will do.
    covers: [Vec<HouseSet>; 9],
    /// The houses of the covers, in the order that they are told.
    houses: Vec<House>,
    pivots: Vec<Cell>,
}

/// Reports the sets, smallest first, passing over any that removes nothing new.
fn report_all(board: &Board, technique: Technique, mut sets: Vec<LockedSet>, report: &mut Report) -> Flow {
    sets.order_by_key(|set| set.cells.len());
    let mut untold = *board.candidates();
    for set in &sets {
        let cleared = |digit: Digit, cover: HouseSet| {
            (cover.fold(CellSet::EMPTY, |all, house| all | house.cells()) - set.cells) & board.places(digit)
        };
        // Where covers tie, each may remove something that the others do not.
        loop {
            let covers: [HouseSet; 9] = std::array::from_fn(|index| {
                let digit = Digit::from_index(index);
                let gain = |cover: &HouseSet| (cleared(digit, *cover) & untold[digit]).len();
                set.covers[index].iter().copied().rev().max_by_key(gain).unwrap_or_default()
            });
            let removals =
                CandidateSet::from(std::array::from_fn(|i| cleared(Digit::from_index(i), covers[i])));
            if (removals & untold).is_empty() {
                break;
            }
            untold = untold - removals;
            report_removal(report, technique, removals, &|| {
                let links =
                    set.houses.iter().flat_map(|&house| Digit::all().map(move |digit| (house, digit)));
                let links = links.filter(|&(house, digit)| covers[digit.index()].has(house));
                Net { anchors: set.pivots.clone(), ..Net::of_cells(set.cells).linked_by(links) }.into()
            })?;
        }
    }
    GO_ON
}
