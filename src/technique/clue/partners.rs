//! Cells that must differ, and have few digits to do it with.

use std::ops::ControlFlow;

use super::clues;
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::clue::Clued;
use crate::sudoku::{Area, Candidate, Candidates, Cell, DigitSet, Geometry, Layout};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, report_removal};

const LARGEST_SET: usize = 4;

/// Visits each set of cells that all differ, with their digits, as long as those are few enough for a subset.
fn each_set(
    (set, digits): (Area, DigitSet),
    mut more: Area,
    held: &dyn Fn(Cell) -> DigitSet,
    apart: &dyn Fn(Cell) -> Area,
    visit: &mut dyn FnMut(Area, DigitSet) -> Flow,
) -> Flow {
    while let Some(cell) = more.next() {
        let larger = set.with(cell);
        let digits = digits | held(cell);
        if digits.len() <= LARGEST_SET {
            visit(larger, digits)?;
            if larger.len() < LARGEST_SET {
                each_set((larger, digits), more & apart(cell), held, apart, visit)?;
            }
        }
    }
    GO_ON
}

/// A digit that would leave its cell's partners, which see each other, fewer digits than they are cells.
pub(super) struct Crowded;

impl Finder<Layout> for Crowded {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        for centre in board.empty() {
            let pairs = board.parts().pairs_at(centre);
            let partners =
                pairs.clone().fold(Area::EMPTY, |all, pair| all | pair.area).without(centre) & board.empty();
            if !partners.has_several() {
                continue;
            }
            let mut found: Vec<(Area, DigitSet)> = Vec::new();
            for digit in board.digits(centre) {
                let held = |cell| board.parts().left_by(board, Candidate::new(centre, digit), cell);
                let _ = each_set(
                    (Area::EMPTY, DigitSet::EMPTY),
                    partners,
                    &held,
                    &|cell| board.peers(cell),
                    &mut |set, digits| {
                        if digits.is_empty() || digits.len() >= set.len() {
                            return GO_ON;
                        }
                        match found.iter_mut().find(|known| known.0 == set) {
                            Some(known) => known.1 = known.1.with(digit),
                            None => found.push((set, DigitSet::of(digit))),
                        }
                        ControlFlow::Break(())
                    },
                );
            }
            for (cells, digits) in found {
                let removals = Candidates::product(digits, Area::of(centre));
                report_removal(report, Technique::CrowdedPartners, removals, &|| {
                    let used = pairs.clone().filter(|pair| pair.area.meets(cells)).map(|pair| pair.clue);
                    Clued { clues: clues(board, used), cells, links: Vec::new() }.into()
                })?;
            }
        }
        GO_ON
    }
}

/// A naked subset of cells that differ because they see each other, or because a clue says so.
pub(super) struct Subsets;

impl Finder<Layout> for Subsets {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        let parts = board.parts();
        let apart = |cell: Cell| board.peers(cell) | parts.apart_from(cell);
        if board.empty().all(|cell| apart(cell) == board.peers(cell)) {
            return GO_ON;
        }
        each_set(
            (Area::EMPTY, DigitSet::EMPTY),
            board.empty(),
            &|cell| board.digits(cell),
            &apart,
            &mut |cells, digits| {
                if digits.len() != cells.len() || !cells.has_several() {
                    return GO_ON;
                }
                let victims = cells.fold(board.empty(), |all, cell| all & apart(cell));
                let removals = Candidates::product(digits, victims) & *board.candidates();
                let all = cells | removals.cells();
                let unseen = cells.flat_map(|a| (all - board.peers(a)).without(a).map(move |b| (a, b)));
                let used = Vec::from_iter(unseen.filter_map(|(a, b)| parts.keeping_apart(a, b)));
                if used.is_empty() {
                    return GO_ON;
                }
                report_removal(report, Technique::ClueSubset, removals, &|| {
                    Clued { clues: clues(board, used.iter().copied()), cells, links: Vec::new() }.into()
                })
            },
        )
    }
}
