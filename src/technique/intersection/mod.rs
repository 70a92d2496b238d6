//! Pointing and box-line: a digit's places in one house all lie in a house that crosses it.

#[cfg(test)]
mod tests;

use super::{Built, Finder, Flow, GO_ON, Options, Query, Report, Scannable, report_removal};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Board, Candidates, Cell, Digit, DigitSet, Geometry, House, HouseKind, Layout};

pub(super) fn build<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    super::plain(Intersection(technique), options)
}

/// The confinements of the classic grid. Columns come before rows; then by base, cover and digit.
#[inline]
pub(super) fn confinements(
    board: &Board,
    from_box: bool,
    mut visit: impl FnMut(House, House, Digit) -> Flow,
) -> Flow {
    for line in [HouseKind::Column, HouseKind::Row] {
        // One copy for each kind of line, so that every cell's address is a constant.
        let confined = match line {
            HouseKind::Column => confined_digits(board, HouseKind::Column, from_box),
            _ => confined_digits(board, HouseKind::Row, from_box),
        };
        if confined.as_flattened().iter().fold(0, |all, digits| all | digits) == 0 {
            continue;
        }
        let (base_kind, cover_kind) = if from_box { (HouseKind::Box, line) } else { (line, HouseKind::Box) };
        for base in base_kind.houses() {
            let stride = if (from_box, line) == (true, HouseKind::Column) { 1 } else { 3 };
            for cell in [base.members()[0], base.members()[stride], base.members()[2 * stride]] {
                let third = if line == HouseKind::Row { cell.column() } else { cell.row() } / 3;
                let number = cell.house(line).number();
                for digit in DigitSet((confined[number / 3][third] >> (16 * (number % 3))) as u16) {
                    visit(base, cell.house(cover_kind), digit)?;
                }
            }
        }
    }
    GO_ON
}

/// Where each line crosses each box: the digits with several places there, none in the rest of the
/// base, and some in the rest of the cover. A box's three lines share a word, sixteen bits each,
/// and the boxes along the same lines share an array.
#[inline(always)]
fn confined_digits(board: &Board, line: HouseKind, from_box: bool) -> [[u64; 3]; 3] {
    let mut confined = [[0; 3]; 3];
    for (chute, several) in confined.iter_mut().enumerate() {
        let mut some = [0; 3];
        for third in 0..3 {
            let across = |step| three_cells(board, line, 3 * chute, 3 * third + step);
            let a = across(0);
            let b = across(1);
            let c = across(2);
            (some[third], several[third]) = (a | b | c, (a & b) | ((a | b) & c));
        }
        for (third, digits) in several.iter_mut().enumerate() {
            let in_line = some[(third + 1) % 3] | some[(third + 2) % 3];
            let in_box = some[third] << 16 | some[third] << 32 | some[third] >> 16 | some[third] >> 32;
            *digits &= if from_box { in_line & !in_box } else { in_box & !in_line };
        }
    }
    confined
}

/// The candidates of the cells at one place along three neighbouring lines.
#[inline(always)]
fn three_cells(board: &Board, line: HouseKind, first: usize, along: usize) -> u64 {
    let cell =
        |number| if line == HouseKind::Row { Cell::at(number, along) } else { Cell::at(along, number) };
    let digits = |number| u64::from(board.digits(cell(number)).0);
    digits(first) | digits(first + 1) << 16 | digits(first + 2) << 32
}

/// The confinements of any grid, by base, digit and cover.
pub(super) fn between_any_houses(
    board: &Board<Layout>,
    from_box: bool,
    mut visit: impl FnMut(House, House, Digit) -> Flow,
) -> Flow {
    for base in board.all_houses().filter(|base| (base.kind() == HouseKind::Box) == from_box) {
        for digit in board.digits_of(board.cells(base) & board.empty()) {
            let places = board.places(digit) & board.cells(base);
            let has_more = |&cover: &House| board.places(digit) & board.cells(cover) != places;
            if places.has_several() {
                board
                    .shared_houses(places)
                    .filter(has_more)
                    .try_for_each(|cover| visit(base, cover, digit))?;
            }
        }
    }
    GO_ON
}

struct Intersection(Technique);

impl<G: Scannable> Finder<G> for Intersection {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        G::confinements(board, self.0 == Technique::Pointing, |base, cover, digit| {
            let removals =
                Candidates::of_digit(digit, board.places(digit) & (board.cells(cover) - board.cells(base)));
            report_removal(report, self.0, removals, &|| {
                Pattern::of_houses([(base, digit)]).covered_by([cover]).into()
            })
        })
    }
}
