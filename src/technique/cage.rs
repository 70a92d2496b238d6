//! Killer's arithmetic: what a cage, or the innies or outies of some houses, can hold.

use serde::Deserialize;

use super::{Built, Finder, Flow, Found, GO_ON, Options, Query, Report, report_removal};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::Total;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidate, Candidates, Digit, Geometry, House, Layout};

/// The work of finding every way grows too fast for more empty innies or outies than this.
const MOST_CELLS: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Limits {
    /// The most empty cells, and the most sets of digits that can fill them.
    cells: usize,
    combinations: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cells: usize::MAX, combinations: usize::MAX }
    }
}

pub(super) fn build(technique: Technique, options: &Options) -> Built<Layout> {
    Ok(Box::new(Arithmetic { technique, limits: options.read()? }))
}

struct Arithmetic {
    technique: Technique,
    limits: Limits,
}

impl Finder<Layout> for Arithmetic {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        if !matches!(self.technique, Technique::Innies | Technique::Outies) {
            return board
                .sums()
                .try_for_each(|(cells, total)| self.conclude(board, &[], cells, total, report));
        }
        let remainders =
            board.remainders().iter().filter(|each| each.is_inside == (self.technique == Technique::Innies));
        remainders
            .filter(|each| (each.cells & board.empty()).len() <= MOST_CELLS)
            .try_for_each(|each| self.conclude(board, &each.houses, each.cells, each.total, report))
    }
}

impl Arithmetic {
    fn conclude(
        &self,
        board: &Board<Layout>,
        houses: &[House],
        cells: Area,
        total: u16,
        report: &mut Report<Area>,
    ) -> Flow {
        let (open, wants_last) = (cells & board.empty(), self.technique == Technique::CageLastCell);
        let is_fitting = if houses.is_empty() { open.has_several() != wants_last } else { true };
        if open.is_empty() || !is_fitting || open.len() > self.limits.cells {
            return GO_ON;
        }
        let (sum, last) = (Sum::on(board, cells, total), open.only());
        let evidence = || Total { houses: houses.into(), cells, total, last }.into();
        if let Some(cell) = last {
            let digit = u8::try_from(sum.total).ok().and_then(Digit::new);
            let placed = digit.map(|digit| Candidate { cell, digit }).filter(|&placed| board.has(placed));
            return placed.map_or(GO_ON, |placed| report(&Found::placing(self.technique, placed), &evidence));
        }
        let removals = ruled_out(board, self.technique, &sum);
        let is_too_wide =
            || self.limits.combinations < usize::MAX && sum.combinations().len() > self.limits.combinations;
        if removals.is_empty() || is_too_wide() {
            return GO_ON;
        }
        report_removal(report, self.technique, removals, &evidence)
    }
}

fn ruled_out(board: &Board<Layout>, technique: Technique, sum: &Sum) -> Candidates {
    match technique {
        Technique::CageBounds => out_of_bounds(sum),
        Technique::CageDigit => seeing_needed_digit(board, sum),
        _ => sum.unused(&sum.ways()).collect(),
    }
}

/// What a sum removes on another board than it was found on, unless it has more than `most` combinations there.
pub(crate) fn add_up_again(
    board: &Board<Layout>,
    technique: Technique,
    total: &Total,
    most: usize,
) -> Candidates {
    let sum = Sum::on(board, total.cells, total.total);
    if sum.combinations().len() > most { Candidates::EMPTY } else { ruled_out(board, technique, &sum) }
}

/// The candidates that are too large or too small for the other cells to make up the rest.
fn out_of_bounds(sum: &Sum) -> Candidates {
    let mut removals = Candidates::EMPTY;
    for (at, &cell) in sum.cells().iter().enumerate() {
        let [least, most] = sum.bounds(|other| other != at);
        let is_out = |digit: &Digit| !(least..=most).contains(&(sum.total - i32::from(digit.get())));
        sum.digits[at].filter(is_out).for_each(|digit| removals.insert(Candidate { cell, digit }));
    }
    removals
}

/// The candidates that see all of the cage's places for a digit that it cannot do without.
fn seeing_needed_digit(board: &Board<Layout>, sum: &Sum) -> Candidates {
    let open = Area::from_iter(sum.cells().iter().copied());
    let (ways, mut removals) = (sum.ways(), Candidates::EMPTY);
    for digit in ways.needed.filter(|_| ways.exist) {
        removals[digit] = board.common_peers(board.places(digit) & open) & board.places(digit);
    }
    removals
}
