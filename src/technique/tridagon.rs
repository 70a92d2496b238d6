//! The tridagon: twelve cells that three digits cannot fill, so that one of their guardians is true.

use std::sync::LazyLock;

use super::{Finder, Flow, GO_ON, Query, Report, report_removal};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::net::{Net, rises};
use crate::sudoku::{Board, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind};

/// The most cells that may have guardians.
const MOST_GUARDED: usize = 4;

/// Each box's six ways to take three cells on different rows and columns.
static DIAGONALS: LazyLock<[[CellSet; 6]; 9]> = LazyLock::new(|| {
    std::array::from_fn(|number| {
        let cells = House::new(HouseKind::Box, number).members();
        [[0, 4, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6], [1, 3, 8], [0, 5, 7]]
            .map(|places| places.into_iter().map(|place| cells[place]).collect())
    })
});

/// The sets of four boxes in two bands and two stacks.
const RECTANGLES: [[usize; 4]; 9] = [
    [0, 1, 3, 4],
    [0, 2, 3, 5],
    [1, 2, 4, 5],
    [0, 1, 6, 7],
    [0, 2, 6, 8],
    [1, 2, 7, 8],
    [3, 4, 6, 7],
    [3, 5, 6, 8],
    [4, 5, 7, 8],
];

/// Removes what every guardian excludes.
pub(super) struct Direct;

impl Finder for Direct {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let mut untold = *board.candidates();
        for net in tridagons(board) {
            let guardians = net.unlinked(board);
            let excluded =
                guardians.iter().fold(*board.candidates(), |all, g| all & CandidateSet::excluded_by(g));
            // What a lone guardian removes from its peers is left to the single that follows.
            let reach = if guardians.cells().has_several() { CellSet::ALL } else { guardians.cells() };
            let removals = excluded & CandidateSet::from([reach; 9]);
            if !(removals & untold).is_empty() {
                untold = untold - removals;
                report_removal(report, Technique::Tridagon, removals, &|| net.clone().into())?;
            }
        }
        GO_ON
    }
}

/// The board's tridagons, those with the fewest guardians first.
pub(super) fn tridagons(board: &Board) -> Vec<Net> {
    let mut found = Vec::new();
    for digits in (0..512).map(DigitSet).filter(|digits| super::locked::bit_count(digits.0) == 3) {
        let holders = |digits: DigitSet| digits.fold(CellSet::EMPTY, |all, digit| all | board.places(digit));
        let guarded = holders(DigitSet::ALL - digits);
        if (board.empty() - guarded).len() < 12 - MOST_GUARDED {
            continue;
        }
        let search = TridagonSearch { usable: holders(digits), guarded };
        for boxes in RECTANGLES {
            search.extend(&boxes, CellSet::EMPTY, false, &mut |cells| {
                let houses = boxes.into_iter().map(|number| House::new(HouseKind::Box, number));
                let links = houses.clone().flat_map(|house| digits.map(move |digit: Digit| (house, digit)));
                found.push(Net::of_cells(houses.flat_map(|house| house.cells() & cells)).linked_by(links));
            });
        }
    }
    found.order_by_cached_key(|net| net.unlinked(board).len());
    found
}

/// The search for one set of three digits.
struct TridagonSearch {
    /// The cells that have one of the digits.
    usable: CellSet,
    /// The cells that have another.
    guarded: CellSet,
}

impl TridagonSearch {
    /// Adds a diagonal of each box to `cells`, and visits the choices in which an odd number rise.
    fn extend(&self, boxes: &[usize], cells: CellSet, is_odd: bool, visit: &mut impl FnMut(CellSet)) {
        let [number, rest @ ..] = boxes else {
            return if is_odd {
                visit(cells)
            };
        };
        for &diagonal in &DIAGONALS[*number] {
            if diagonal.within(self.usable) && ((cells | diagonal) & self.guarded).len() <= MOST_GUARDED {
                self.extend(rest, cells | diagonal, is_odd != rises(diagonal), visit);
            }
        }
    }
}
