//! How hard a single is to see.

use super::Explanation;
use crate::grid::BitSet;
use crate::step::Technique;
use crate::sudoku::{Area, Board, Geometry, House, HouseKind, Layout};

/// How many cells a single could fill now.
pub(super) fn open_cells(board: &Board<Layout>) -> usize {
    let hidden =
        HouseKind::ALL.iter().chain(board.extra_kinds()).copied().flat_map(|kind| board.hidden_singles(kind));
    hidden.chain(board.naked_singles()).map(|single| single.cell).collect::<Area>().len()
}

/// How hard a single is to see: the cells or digits that must be ruled out, weighted by the kind of
/// scan, over the number of singles to choose from. Scanning a box is the habit, so it counts least.
pub(super) fn obscurity(told: &Explanation) -> usize {
    let (board, Some(placed)) = (&told.board, told.step.placement()) else { return 0 };
    let empty = |house: House| (board.cells(house) & board.empty()).len();
    let work = match (told.step.technique, told.step.single_house()) {
        (Technique::NakedSingle, _) => {
            3 * board.houses(placed.cell).iter().copied().map(empty).min().unwrap_or(0)
        }
        (_, Some(house)) if house.kind() == HouseKind::Box => empty(house),
        (_, house) => 2 * house.map_or(0, empty),
    };
    // A single that an elimination has just exposed is where the reader is already looking.
    if told.uses.is_empty() { 10 * work / open_cells(board).max(1) } else { 0 }
}

/// From here on a single is told in full: such as the only one open, in a line with four gaps.
pub(super) const HARD_TO_SEE: usize = 75;
/// A puzzle of singles has a bottleneck from here on.
const NARROW: usize = 30;

/// The single that is hardest to see, in a puzzle that needs nothing else.
pub(super) fn bottleneck<'t, 'a>(told: &'t [Explanation<'a>]) -> Option<&'t Explanation<'a>> {
    let hardest = told.iter().rev().map(|told| (obscurity(told), told)).max_by_key(|&(score, _)| score);
    hardest.filter(|&(score, _)| score >= NARROW).map(|(_, told)| told)
}
