//! Fireworks: digits that must each lie in a pivot or one of its two wings, and that fill them.

use super::locked::bit_count;
use super::{Finder, Flow, GO_ON, Query, Report, report_removal};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, DigitSet, HouseKind, Truth};

pub(super) struct Fireworks;

impl Finder for Fireworks {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let [in_rows, in_columns] = [HouseKind::Row, HouseKind::Column].map(|kind| confined(board, kind));
        let fireworks = |pivot: Cell, row: usize, column: usize| {
            in_rows[pivot.row()][pivot.column() / 3][column]
                & in_columns[pivot.column()][pivot.row() / 3][row]
        };
        for pivot in board.empty() {
            let has_two = |digits: &[DigitSet; 9], place: usize| digits[place].has_several();
            let rows = (0..9).filter(|&row| has_two(&in_columns[pivot.column()][pivot.row() / 3], row));
            for row in rows {
                for column in 0..9 {
                    let digits = fireworks(pivot, row, column);
                    if !digits.has_several() {
                        continue;
                    }
                    let wings = [Cell::at(pivot.row(), column), Cell::at(row, pivot.column())];
                    if bit_count(digits.0) == 3 {
                        fill(board, wings, &[(pivot, digits)], report)?;
                    }
                    let opposite = Cell::at(row, column);
                    let others = fireworks(opposite, pivot.row(), pivot.column());
                    for own in pairs(digits).filter(|_| pivot < opposite) {
                        for theirs in pairs(others - own) {
                            fill(board, wings, &[(pivot, own), (opposite, theirs)], report)?;
                        }
                    }
                }
            }
        }
        GO_ON
    }
}

/// By line, third of the line and place outside that third: the digits that the line still needs
/// and has nowhere else outside the third.
fn confined(board: &Board, kind: HouseKind) -> [[[DigitSet; 9]; 3]; 9] {
    let mut table = [[[DigitSet::EMPTY; 9]; 3]; 9];
    for (line, thirds) in kind.houses().zip(&mut table) {
        let digits = line.members().map(|cell| board.digits(cell));
        let needed = digits.iter().fold(DigitSet::EMPTY, |all, &more| all | more);
        for (third, places) in thirds.iter_mut().enumerate() {
            let outside = (0..9).filter(|place| place / 3 != third && !digits[*place].is_empty());
            let mut once = DigitSet::EMPTY;
            let mut twice = DigitSet::EMPTY;
            for place in outside.clone() {
                twice |= once & digits[place];
                once |= digits[place];
            }
            outside.for_each(|place| places[place] = needed - twice - (once - digits[place]));
        }
    }
    table
}

fn pairs(digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    digits.flat_map(move |low| {
        digits.filter(move |&high| high > low).map(move |high| DigitSet::of(low).with(high))
    })
}

/// Reports pivots whose digits are as many as they and the wings.
fn fill(board: &Board, wings: [Cell; 2], pivots: &[(Cell, DigitSet)], report: &mut Report) -> Flow {
    let others = pivots.iter().fold(DigitSet::ALL, |others, &(_, digits)| others - digits);
    let mut removals = CandidateSet::product(others, wings.into_iter().collect());
    for &(pivot, digits) in pivots {
        let [home, row, column] = pivot.houses().map(|house| house.cells());
        removals |= CandidateSet::product(DigitSet::ALL - digits, CellSet::of(pivot));
        removals |= CandidateSet::product(digits, home - row - column);
    }
    report_removal(report, Technique::Fireworks, removals & *board.candidates(), &|| {
        let lines = |&(pivot, digits): &(Cell, DigitSet)| {
            let [_, row, column] = pivot.houses();
            digits.flat_map(move |digit| [row, column].map(|house| Truth::House { house, digit }))
        };
        let anchors = wings.into_iter().chain(pivots.iter().map(|&(pivot, _)| pivot)).collect();
        Net { truths: pivots.iter().flat_map(lines).collect(), links: Vec::new(), anchors }.into()
    })
}
