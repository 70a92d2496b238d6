//! The sums of clues taken from the total of a house, or of neighbouring lines.

use super::conclude;
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::clue::{ClueSum, Equation};
use crate::sudoku::{Area, ClueKind, Equality, Geometry, House, HouseKind, Layout, Part};
use crate::technique::{Finder, Flow, GO_ON, Query, Report};

/// The most cells of a sum that is left, the most of them that are tried out, and the most lines added up.
const MOST_CELLS: usize = 8;
const MOST_TRIED: usize = 3;
const MOST_LINES: usize = 3;

/// It keeps the sums of the last grid.
#[derive(Default)]
pub(super) struct Sums(Option<(Layout, Vec<(ClueSum, Part)>)>);

impl Finder<Layout> for Sums {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        self.0.take_if(|(layout, _)| layout != board.geometry());
        let (_, sums) = self.0.get_or_insert_with(|| (board.geometry().clone(), sums(board)));
        for (sum, part) in sums.iter().filter(|(sum, _)| sum.cells.meets(board.empty())) {
            let digits = part.digits(board);
            let mut kept = part.narrowed(&digits);
            if kept == digits && (part.area & board.empty()).len() <= MOST_TRIED {
                kept = part.used(&digits);
            }
            conclude(board, report, Technique::ClueSum, part.losses(board, &kept), &|_| sum.clone().into())?;
        }
        GO_ON
    }
}

/// The simplest first.
pub(in crate::technique) fn sums(layout: &Layout) -> Vec<(ClueSum, Part)> {
    if layout.parts().all.is_empty() {
        return Vec::new();
    }
    let equations = equations(layout);
    let mut blocks = Vec::from_iter(layout.all_houses().map(|house| vec![house]));
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines: Vec<House> = layout.houses_of_kind(kind).collect();
        blocks.extend((2..=MOST_LINES).flat_map(|count| lines.windows(count)).map(Vec::from));
    }
    let mut sums = Vec::new();
    for houses in blocks {
        let sum = shortened(layout, houses, &equations);
        let has_clue = sum.sums.iter().any(|each| each.clue.kind() != ClueKind::Cage);
        if has_clue && (1..=MOST_CELLS).contains(&sum.cells.len()) {
            let part = sum.part(layout);
            sums.push((sum, part));
        }
    }
    sums.order_by_key(|(sum, _)| sum.cells.len() + sum.sums.len());
    sums
}

/// The sums without weights. One with no total comes once for each side.
pub(in crate::technique) fn equations(layout: &Layout) -> Vec<Equation> {
    let mut equations = Vec::new();
    for (clue, relation) in layout.relations() {
        for Equality { added: left, subtracted: right, total } in Equality::stated_by(relation) {
            let Ok(total) = u16::try_from(total) else { continue };
            equations.push(Equation { clue: clue.clone(), left, right, total });
        }
    }
    equations
}

/// The houses, less one equation after another for as long as that leaves fewer cells.
fn shortened(layout: &Layout, houses: Vec<House>, equations: &[Equation]) -> ClueSum {
    let block = houses.iter().fold(Area::EMPTY, |all, &house| all | layout.cells(house));
    let mut weights = [0; 256];
    block.for_each(|cell| weights[cell.index()] = 1);
    let mut sum = ClueSum { houses, less: Vec::new(), sums: Vec::new(), cells: block };
    loop {
        let cells_after = |each: &Equation| {
            let cancelled = |side: Area, weight: i32| {
                Area::from_iter(side.filter(|cell| weights[cell.index()] == weight))
            };
            (sum.cells | each.left | each.right) - cancelled(each.left, 1) - cancelled(each.right, -1)
        };
        let touching = equations.iter().filter(|each| each.left.meets(sum.cells));
        let best = touching.map(|each| (cells_after(each), each)).min_by_key(|(cells, _)| cells.len());
        let Some((cells, best)) = best.filter(|(cells, _)| cells.len() < sum.cells.len()) else { return sum };
        best.left.for_each(|cell| weights[cell.index()] -= 1);
        best.right.for_each(|cell| weights[cell.index()] += 1);
        sum.cells = cells;
        sum.sums.push(best.clone());
    }
}
