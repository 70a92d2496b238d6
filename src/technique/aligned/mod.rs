//! Aligned pair and triple exclusion.
//!
//! A base candidate, the *target*, goes when no filling of the other base cells, the *stems*, can
//! stand beside it. Quick filters name the few bases that might lose a candidate, and only those
//! are tried in full, in the scale's order.

mod pairs;
#[cfg(test)]
mod tests;
mod triples;

use super::{Finder, Flow, GO_ON, Options, Query, Report, report_removal};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::aligned::Aligned;
use crate::sudoku::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

pub(super) fn build(technique: Technique, options: &Options) -> Result<Box<dyn Finder>, String> {
    super::plain(Exclusion { technique, suspects: Vec::new() }, options)
}

/// A base that might lose a candidate. Suspects sort into scan order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suspect {
    first_two: CellSet,
    /// Where the third cell comes among the peers of the first two.
    third: Option<(usize, Cell)>,
}

impl Suspect {
    fn base(self) -> CellSet {
        self.third.map_or(self.first_two, |(_, cell)| self.first_two.with(cell))
    }
}

/// What the filters read and write.
struct Screening<'a> {
    board: &'a Board,
    bivalue: CellSet,
    /// The cells with few enough candidates to be excluders.
    small: CellSet,
    suspects: &'a mut Vec<Suspect>,
}

/// The empty cells that lie, for each of their digits, within that digit's reach.
#[inline]
fn within_reach(board: &Board, reach: &[CellSet]) -> CellSet {
    Digit::all().fold(board.empty(), |cells, digit| cells - (board.places(digit) - reach[digit.index()]))
}

struct Exclusion {
    technique: Technique,
    suspects: Vec<Suspect>,
}

impl Finder for Exclusion {
    fn find(&mut self, &Query { board, solution, .. }: &Query, report: &mut Report) -> Flow {
        let [_, two, three, four] = board.cells_with_at_least();
        let is_pair = self.technique == Technique::AlignedPairExclusion;
        let small = two - if is_pair { three } else { four };
        self.suspects.clear();
        let mut search = Screening { board, bivalue: two - three, small, suspects: &mut self.suspects };
        if is_pair {
            search.pairs();
        } else {
            search.triples(solution.expect("aligned exclusion runs on checked boards"));
        }
        self.suspects.order();
        self.suspects.dedup();
        for base in self.suspects.iter().map(|suspect| suspect.base()) {
            let aligned = Aligned { base, excluders: base.common_peers() & small };
            if let Some(removals) = removals(board, aligned) {
                report_removal(report, self.technique, removals, &|| {
                    trimmed(board, aligned, &removals).into()
                })?;
            }
        }
        GO_ON
    }
}

/// What a base loses, unless that has a simpler name: all within one house it is a subset, and so
/// it is without excluders; and a triple may do no more than its pairs.
fn removals(board: &Board, aligned: Aligned) -> Option<CandidateSet> {
    let Aligned { base, excluders } = aligned;
    if !excluders.has_several() || (base | excluders).shared_houses().next().is_some() {
        return None;
    }
    let without_excluders = excluded(board, Aligned { base, excluders: CellSet::EMPTY });
    let simpler = base
        .map(|cell| excluded(board, Aligned { base: base.without(cell), excluders }))
        .fold(without_excluders, |all, more| all | more);
    Some(excluded(board, aligned)).filter(|&removals| !(removals - simpler).is_empty())
}

/// The base candidates that occur in no possible filling.
fn excluded(board: &Board, aligned: Aligned) -> CandidateSet {
    let mut unused = CandidateSet::product(DigitSet::ALL, aligned.base) & *board.candidates();
    let mut filling = [Candidate::new(Cell::from_index(0), Digit::from_index(0)); 3];
    strike_used(board, aligned, &mut filling, 0, &mut unused);
    unused
}

/// Extends the first `done` candidates of a filling over the base cells that are left.
fn strike_used(
    board: &Board,
    mut left: Aligned,
    filling: &mut [Candidate; 3],
    done: usize,
    unused: &mut CandidateSet,
) {
    let Some(cell) = left.base.next() else {
        let used: DigitSet = filling[..done].iter().map(|candidate| candidate.digit).collect();
        if !left.excluders.any(|excluder| board.digits(excluder).within(used)) {
            filling[..done]
                .iter()
                .for_each(|candidate| unused[candidate.digit] -= CellSet::of(candidate.cell));
        }
        return;
    };
    for candidate in board.digits(cell).map(|digit| Candidate { cell, digit }) {
        if !filling[..done].iter().any(|earlier| earlier.excludes(candidate)) {
            filling[done] = candidate;
            strike_used(board, left, filling, done + 1, unused);
        }
    }
}

/// The evidence without the excluders that the removals can do without.
fn trimmed(board: &Board, aligned: Aligned, removals: &CandidateSet) -> Aligned {
    aligned.excluders.fold(aligned, |kept, excluder| {
        let fewer = Aligned { excluders: kept.excluders.without(excluder), ..kept };
        if excluded(board, fewer) == *removals { fewer } else { kept }
    })
}
