//! Fish of every size, with and without fins: N lines whose places for a digit lie in N crossing lines.

mod finned;
mod regions;
#[cfg(test)]
mod tests;

use super::locked::{Masks, locked_sets};
use super::single_digit::barren::Barren;
use super::{Built, Finder, Flow, GO_ON, Options, Query, Report, Rules, Scannable, Want, report_removal};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Candidates, Digit, DigitSet, Geometry, HouseKind};

pub(super) fn build<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    let (size, finned) = match technique {
        Technique::XWing => (2, false),
        Technique::Swordfish => (3, false),
        Technique::Jellyfish => (4, false),
        Technique::FinnedXWing => (2, true),
        Technique::FinnedSwordfish => (3, true),
        _ => (4, true),
    };
    // The scale leaves a fish to its smaller complement when few of the digit are missing.
    let least_open = match options.rules()? {
        Rules::Textbook => size + 1,
        Rules::Se => 2 * size,
    };
    let kind = FishKind { size, finned, least_open };
    Ok(Box::new(FishFinder { technique, kind, barren: Barren::default() }))
}

#[derive(Clone, Copy)]
struct FishKind {
    size: usize,
    finned: bool,
    /// The fewest lines that must still lack the digit.
    least_open: usize,
}

#[derive(Clone)]
pub(crate) struct Fish<G: Geometry> {
    bases: G::Houses,
    covers: G::Houses,
    targets: G::Cells,
}

/// One digit's places, read along the lines that are to be bases.
pub(crate) struct Lines<'a, G: Scannable> {
    grid: &'a G,
    places: G::Cells,
    /// The kinds of the bases and of the covers.
    kinds: [HouseKind; 2],
    /// For each line, the crossing lines in which it has a place.
    masks: G::Masks,
}

impl<G: Scannable> Lines<'_, G> {
    /// The fish on two masks of line numbers.
    fn fish(&self, bases: u16, covers: u16) -> Fish<G> {
        let houses = |lines: u16, kind: HouseKind| {
            DigitSet(lines).map(|line| self.grid.nth_house(kind, line.index())).collect()
        };
        let cells =
            |houses: G::Houses| houses.fold(G::Cells::EMPTY, |all, house| all | self.grid.cells(house));
        let bases = houses(bases, self.kinds[0]);
        let covers = houses(covers, self.kinds[1]);
        Fish { bases, covers, targets: self.places & (cells(covers) - cells(bases)) }
    }

    /// The crossing lines in which any of these lines has a place.
    #[inline]
    fn union(&self, lines: u16) -> u16 {
        (0..self.grid.size())
            .fold(0, |union, i| union | if lines >> i & 1 != 0 { self.masks.as_ref()[i] } else { 0 })
    }

    fn basic_fish(&self, size: usize, visit: &mut dyn FnMut(Fish<G>) -> Flow) -> Flow {
        locked_sets(&self.masks, size, &mut |bases, covers| {
            if self.union(!bases) & covers == 0 { GO_ON } else { visit(self.fish(bases, covers)) }
        })
    }
}

impl FishKind {
    fn search<G: Scannable>(
        self,
        grid: &G,
        places: G::Cells,
        visit: &mut dyn FnMut(Fish<G>) -> Flow,
    ) -> Flow {
        let rows = G::rows(places);
        if G::Masks::count(rows.as_ref().iter().fold(0, |open, row| open | row)) < self.least_open {
            return GO_ON;
        }
        for lines in [
            Lines { grid, places, kinds: [HouseKind::Column, HouseKind::Row], masks: rows.transposed() },
            Lines { grid, places, kinds: [HouseKind::Row, HouseKind::Column], masks: rows },
        ] {
            if self.finned {
                G::finned_fish(&lines, self.size, visit)?
            } else {
                lines.basic_fish(self.size, visit)?
            }
        }
        GO_ON
    }
}

impl<G: Geometry> Fish<G> {
    /// Its turn in the scale's scan: column bases, then row bases, each in subset order.
    fn turn(&self) -> (bool, G::Houses) {
        (self.bases.first().is_some_and(|base| base.kind() == HouseKind::Row), self.bases)
    }
}

struct FishFinder {
    technique: Technique,
    kind: FishKind,
    barren: Barren,
}

impl<G: Scannable> Finder<G> for FishFinder {
    fn find(&mut self, &Query { board, want, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        let mut tell = |digit: Digit, fish: Fish<G>| {
            report_removal(report, self.technique, Candidates::of_digit(digit, fish.targets), &|| {
                Pattern::of_houses(fish.bases.map(|base| (base, digit))).covered_by(fish.covers).into()
            })
        };
        // The search goes digit by digit, for the memo's sake, but the scale's scan takes digits last.
        let mut first: Option<(Digit, Fish<G>)> = None;
        let visit = |digit, fish: Fish<G>| {
            if want == Want::All {
                return tell(digit, fish);
            }
            if first.as_ref().is_none_or(|(_, first)| fish.turn() < first.turn()) {
                first = Some((digit, fish));
            }
            GO_ON
        };
        self.barren.scan(board, |places, visit| self.kind.search(board.geometry(), places, visit), visit)?;
        first.map_or(GO_ON, |(digit, fish)| tell(digit, fish))
    }
}
