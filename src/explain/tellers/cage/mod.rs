//! Cages, innies and outies, with their arithmetic.

mod groups;
mod total;

pub(super) use self::groups::state_difference;
use super::{Scene, Telling};
use crate::explain::{notation, parts};
use crate::grid::BitSet;
use crate::step::Evidence;
use crate::step::variant::Total;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Cell, Digit, DigitSet, Geometry, House, Layout};
use crate::technique::cage::total::caged_cells;
use crate::technique::cage::{cages_in, cells_of};

/// A total as the sentences take it.
pub(super) struct TotalFacts {
    cells: Area,
    first: Option<Cell>,
    total: u16,
    /// For innies and outies: the houses, and the sums of the cages.
    houses: Vec<House>,
    is_inside: bool,
    cages: Vec<u16>,
    /// What the houses add up to, and the cages.
    whole: usize,
    caged: u16,
    /// The digits filled in, the empty cells with their candidates, and what those must make.
    filled: Vec<Digit>,
    open: Area,
    members: Vec<(Cell, DigitSet)>,
    left: i32,
}

parts!(TotalFacts { cells, first, total, houses, cages, whole, caged, filled, open, members, left });

impl TotalFacts {
    /// The one of three sentences that suits the total.
    pub fn choose<'a>(&self, [cage, innies, outies]: [&'a str; 3]) -> &'a str {
        match (self.houses.is_empty(), self.is_inside) {
            (true, _) => cage,
            (false, true) => innies,
            (false, false) => outies,
        }
    }

    pub fn new(board: &Board<Layout>, Total { houses, cells, total, .. }: &Total) -> Self {
        let is_inside = cells.within(cells_of(board, houses));
        let open = *cells & board.empty();
        let cages = cages_in(board, caged_cells(board, houses, *cells));
        let cages = Vec::from_iter(cages.into_iter().map(|(_, sum)| sum));
        let in_order = cells.in_reading_order();
        Self {
            cells: *cells,
            first: in_order.first().copied(),
            total: *total,
            houses: houses.clone(),
            is_inside,
            whole: usize::from(board.all_digits().total()) * houses.len(),
            caged: cages.iter().sum(),
            cages,
            filled: in_order.iter().filter_map(|&cell| board.value(cell)).collect(),
            open,
            members: members(board, open),
            left: Sum::on(board, *cells, *total).total,
        }
    }
}

/// `r1c12=16`
pub(super) fn notation(total: &Total) -> String {
    format!("sum {}={}", notation::cells(total.cells), total.total)
}

/// Each cell with its candidates.
fn members(board: &Board<Layout>, cells: Area) -> Vec<(Cell, DigitSet)> {
    cells.in_reading_order().into_iter().map(|cell| (cell, board.digits(cell))).collect()
}

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    match scene.evidence {
        Evidence::Difference(proof) => groups::difference(scene, proof),
        Evidence::Combined(proof) => groups::combined(scene, proof),
        _ => total::tell(scene, scene.proof()?),
    }
}
