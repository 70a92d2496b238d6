//! Direct techniques: a pattern whose eliminations would expose a hidden single places that single.

mod sieve;
#[cfg(test)]
mod tests;

use super::intersection::confinements;
use super::locked::Masks;
use super::locked::{bit_count, locked_sets};
use super::subset::houses_with_subset;
use super::{Built, Finder, Flow, Found, GO_ON, Options, Query, Report};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Candidate, DigitSet, HouseSet};

pub(super) fn intersection(technique: Technique, options: &Options) -> Built {
    super::plain(Intersection(technique), options)
}

pub(super) fn hidden_set(technique: Technique, size: usize, options: &Options) -> Built {
    super::plain(HiddenSet { technique, size }, options)
}

struct Intersection(Technique);

impl Finder for Intersection {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let from_box = self.0 == Technique::DirectPointing;
        if !sieve::has_direct_intersection(board, from_box) {
            return GO_ON;
        }
        confinements(board, from_box, |base, cover, digit| {
            let places = board.places(digit);
            let removed = places & (cover.cells() - base.cells());
            for house in removed.map(|cell| cell.house(base.kind())).collect::<HouseSet>() {
                if let Some(cell) = (places & (house.cells() - removed)).only() {
                    report(&Found::placing(self.0, Candidate { cell, digit }), &|| {
                        Pattern::of_houses([(base, digit), (house, digit)]).covered_by([cover]).into()
                    })?;
                }
            }
            GO_ON
        })
    }
}

struct HiddenSet {
    technique: Technique,
    size: usize,
}

impl Finder for HiddenSet {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        for (house, by_cell) in houses_with_subset(board, true, self.size, self.size + 1) {
            let places = by_cell.transposed();
            locked_sets(&places, self.size, &mut |set, taken| {
                for digit in DigitSet::ALL - DigitSet(set) {
                    let left = places[digit.index()] & !taken;
                    if left != places[digit.index()] && bit_count(left) == 1 {
                        let cell = house.members()[left.trailing_zeros() as usize];
                        report(&Found::placing(self.technique, Candidate { cell, digit }), &|| {
                            Pattern::of_houses(DigitSet(set).chain([digit]).map(|digit| (house, digit)))
                                .into()
                        })?;
                    }
                }
                GO_ON
            })?;
        }
        GO_ON
    }
}
