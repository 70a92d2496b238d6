//! What all the ways to fill a clue have in common: digits that a cell never takes, or that the clue always holds.

use serde::Deserialize;

use super::{conclude, whole};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::sudoku::{Area, Board, Candidate, Candidates, Digit, DigitSet, Geometry, Layout, Part, Way};
use crate::technique::{Finder, Flow, Found, GO_ON, Query, Report, report_removal};

/// No one tries out more empty cells than this.
const MOST_CELLS: usize = 9;

fn open_parts(board: &Board<Layout>) -> impl Iterator<Item = &Part> {
    board.parts().all.iter().filter(|part| {
        let open = part.area & board.empty();
        open.has_several() && (part.cells.len() <= MOST_CELLS || open.len() <= MOST_CELLS)
    })
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Combinations {
    /// The most ways that a clue with more than two empty cells may have.
    combinations: Option<usize>,
}

impl Finder<Layout> for Combinations {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        for part in open_parts(board).filter(|part| !part.is_pair()) {
            let digits = part.digits(board);
            let are_few = |most: usize| part.ways(&digits, most + 1).is_some_and(|ways| ways.len() <= most);
            if (part.area & board.empty()).is_pair() || self.combinations.is_none_or(are_few) {
                let removals = part.losses(board, &part.used(&digits));
                conclude(board, report, Technique::ClueCombinations, removals, &|_| {
                    whole(board, part).into()
                })?;
            }
        }
        GO_ON
    }
}

pub(super) struct NeededDigit;

impl Finder<Layout> for NeededDigit {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        for part in open_parts(board).filter(|part| !part.is_pair() || pair_needs_a_digit(board, part)) {
            let digits = part.digits(board);
            let Way::Found(way) = part.some_way(&digits) else { continue };
            let mut ways = vec![way];
            for digit in board.digits_of(part.area) {
                let places = board.places(digit) & part.area;
                if let Some(cell) = places.only()
                    && board.digits(cell).has_several()
                    && is_needed(board, part, digit, places, &mut ways)
                    && !a_house_needs(board, digit, places)
                {
                    let found = Found::placing(Technique::ClueDigit, Candidate { cell, digit });
                    report(&found, &|| whole(board, part).into())?;
                    continue;
                }
                let mut outside = board.places(digit) - part.area;
                while let Some(cell) = outside.next() {
                    let seen = board.peers(cell) & places;
                    if !seen.is_empty() && is_needed(board, part, digit, seen, &mut ways) {
                        let victims = board.common_peers(seen) & outside.with(cell);
                        outside -= victims;
                        if a_house_needs(board, digit, seen) {
                            continue;
                        }
                        let removals = Candidates::of_digit(digit, victims);
                        report_removal(report, Technique::ClueDigit, removals, &|| {
                            whole(board, part).into()
                        })?;
                    }
                }
            }
        }
        GO_ON
    }
}

/// Whether some house has the digit only in these cells. A single or an intersection then gives the
/// step, and a clue that covers the house, such as a sandwich, has no part in it.
fn a_house_needs(board: &Board<Layout>, digit: Digit, cells: Area) -> bool {
    board.all_houses().any(|house| {
        let places = board.places(digit) & board.cells(house);
        !places.is_empty() && places.within(cells)
    })
}

/// A quick test that most pairs fail. A needed digit is one of the two of the first way.
fn pair_needs_a_digit(board: &Board<Layout>, pair: &Part) -> bool {
    let [from, to] = [pair.cells[0], pair.cells[1]];
    let beside = |digits: DigitSet| pair.across(from, digits).1 & board.digits(to);
    let mut ways = board.digits(from).filter_map(|first| Some([first, beside(DigitSet::of(first)).first()?]));
    let is_needed = |digit| beside(board.digits(from).without(digit)).without(digit).is_empty();
    ways.next().is_some_and(|way| way.into_iter().any(is_needed))
}

/// Whether every way has the digit in one of the cells. `known` has some ways, and gains any that is found.
pub(super) fn is_needed(
    board: &Board<Layout>,
    part: &Part,
    digit: Digit,
    cells: Area,
    known: &mut Vec<Vec<Digit>>,
) -> bool {
    let has_it =
        |way: &Vec<Digit>| part.cells.iter().zip(way).any(|(&cell, &own)| own == digit && cells.has(cell));
    if !known.iter().all(has_it) {
        return false;
    }
    let without = |&cell| if cells.has(cell) { board.held(cell).without(digit) } else { board.held(cell) };
    match part.some_way(&Vec::from_iter(part.cells.iter().map(without))) {
        Way::Impossible => return true,
        Way::Found(way) => known.push(way),
        Way::TooMuchWork => {}
    }
    false
}
