//! Two cages whose empty cells share a house, so that their combinations may share no digit.

use super::Limits;
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::{Combined, Total};
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidate, Candidates, DigitSet, Geometry, Layout};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, report_removal};

/// The most empty cells in both, and the most combinations of each.
const MOST_CELLS: usize = 7;
const MOST_COMBINATIONS: usize = 8;

pub(super) struct CombinedCages {
    pub limits: Limits,
}

impl Finder<Layout> for CombinedCages {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        let open = |cage: &Total| cage.cells & board.empty();
        let most = MOST_COMBINATIONS.min(self.limits.combinations);
        for house in board.all_houses() {
            let cages =
                board.sums().map(|(cells, total)| Total { houses: Vec::new(), cells, total, last: None });
            let cages =
                cages.filter(|cage| open(cage).has_several() && open(cage).within(board.cells(house)));
            let cages = Vec::from_iter(cages.filter(|cage| combinations(board, cage).len() <= most));
            for (at, second) in cages.iter().enumerate() {
                for first in cages[..at].iter().filter(|first| !first.cells.meets(second.cells)) {
                    if (open(first) | open(second)).len() <= MOST_CELLS.min(self.limits.cells) {
                        let proof = Combined { house, cages: [first.clone(), second.clone()] };
                        let removals = ruled_out(board, &proof);
                        report_removal(report, Technique::CombinedCages, removals, &|| proof.clone().into())?;
                    }
                }
            }
        }
        GO_ON
    }
}

pub(crate) fn combinations(board: &Board<Layout>, cage: &Total) -> Vec<DigitSet> {
    Sum::on(board, cage.cells, cage.total).combinations()
}

/// The combinations of the two cages that go together.
pub(crate) fn pairings(board: &Board<Layout>, proof: &Combined) -> Vec<[DigitSet; 2]> {
    let [firsts, seconds] = proof.cages.each_ref().map(|cage| combinations(board, cage));
    let pairs = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| [first, second]));
    pairs.filter(|[first, second]| !first.meets(*second)).collect()
}

/// In the cages, what no pairing uses. In the rest of the house, the digits that every pairing uses.
pub(in crate::technique) fn ruled_out(board: &Board<Layout>, proof: &Combined) -> Candidates {
    let pairings = pairings(board, proof);
    let open = (proof.cages[0].cells | proof.cages[1].cells) & board.empty();
    let mut kept = Candidates::EMPTY;
    for pairing in &pairings {
        let spare = board.all_digits() - pairing[0] - pairing[1];
        kept |= Candidates::product(spare, board.cells(proof.house) - open);
        for (cage, &digits) in proof.cages.iter().zip(pairing) {
            let mut sum = Sum::on(board, cage.cells, cage.total);
            sum.digits.iter_mut().for_each(|own| *own &= digits);
            for (&cell, used) in sum.cells().iter().zip(sum.ways().digits) {
                used.for_each(|digit| kept.insert(Candidate { cell, digit }));
            }
        }
    }
    (Candidates::product(board.all_digits(), board.cells(proof.house)) & *board.candidates()) - kept
}
