//! Innies and outies of the same houses, whose sums differ by a known amount.

use std::collections::HashSet;

use super::{Limits, Memo, cages_in, cells_of};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::Difference;
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, Geometry, Layout, blocks};
use crate::technique::{Finder, Flow, Found, GO_ON, Query, Report, report_removal};

/// The most innies and outies together, and the most of them that are empty.
const MOST_CELLS: usize = 6;
const MOST_EMPTY: usize = 4;

pub(super) struct Differences {
    pub limits: Limits,
    pub known: Memo<Difference>,
}

impl Finder<Layout> for Differences {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        let technique = Technique::InnieOutieDifference;
        for proof in self.known.get(board, differences) {
            let open = (proof.innies | proof.outies) & board.empty();
            let caged = (cells_of(board, &proof.houses) - proof.innies) | proof.outies;
            if !(1..=MOST_EMPTY.min(self.limits.cells)).contains(&open.len())
                || !self.limits.allow_adding(board, &proof.houses, caged)
            {
                continue;
            }
            let evidence = || proof.clone().into();
            let used = usable(board, proof);
            if open.has_several() {
                let held = Candidates::product(board.all_digits(), open) & *board.candidates();
                report_removal(report, technique, held - used, &evidence)?;
            } else if let Some(placed) = used.iter().next() {
                report(&Found::placing(technique, placed), &evidence)?;
            }
        }
        GO_ON
    }
}

/// Fewest houses first. Each cage that crosses the houses' edge gives either innies or outies.
fn differences(layout: &Layout) -> Vec<Difference> {
    let cages = cages_in(layout, layout.all_cells());
    let caged = cages.iter().fold(Area::EMPTY, |all, &(cells, _)| all | cells);
    let mut seen = HashSet::new();
    let mut all = Vec::new();
    for houses in blocks(layout) {
        let block = cells_of(layout, &houses);
        let whole = houses.len() as i32 * i32::from(layout.all_digits().total());
        let mut choices = vec![(block - caged, Area::EMPTY, whole)];
        for &(cells, sum) in cages.iter().filter(|(cells, _)| cells.meets(block)) {
            let mut next = Vec::new();
            for (innies, outies, excess) in choices {
                next.push((innies, outies | (cells - block), excess - i32::from(sum)));
                if !cells.within(block) {
                    next.push((innies | (cells & block), outies, excess));
                }
            }
            next.retain(|&(innies, outies, _)| (innies | outies).len() <= MOST_CELLS);
            choices = next;
        }
        for (innies, outies, excess) in choices {
            if !innies.is_empty() && !outies.is_empty() && seen.insert((innies, outies)) {
                seen.insert((outies, innies));
                all.push(Difference { houses: houses.clone(), innies, outies, excess });
            }
        }
    }
    all
}

/// The candidates that some filling with the right difference uses.
pub(in crate::technique) fn usable(board: &Board<Layout>, proof: &Difference) -> Candidates {
    let signed = |cells: Area, sign| (cells & board.empty()).map(move |cell| (cell, sign));
    let terms = Vec::from_iter(signed(proof.innies, 1).chain(signed(proof.outies, -1)));
    let mut used = Candidates::EMPTY;
    fill(board, &terms, proof.excess_on(board), &mut Vec::new(), &mut used);
    used
}

fn fill(
    board: &Board<Layout>,
    terms: &[(Cell, i32)],
    left: i32,
    chosen: &mut Vec<Candidate>,
    used: &mut Candidates,
) {
    let Some((&(cell, sign), rest)) = terms.split_first() else {
        return chosen.iter().for_each(|&candidate| used.insert(candidate));
    };
    for digit in board.digits(cell) {
        let left = left - sign * i32::from(digit.get());
        let clashes = |other: &Candidate| other.digit == digit && board.peers(cell).has(other.cell);
        if (left == 0 || !rest.is_empty()) && !chosen.iter().any(clashes) {
            chosen.push(Candidate { cell, digit });
            fill(board, rest, left, chosen, used);
            chosen.pop();
        }
    }
}
