//! Wings: two cells with two candidates, of which at least one must hold a digit that they share.

#[cfg(test)]
mod tests;
mod w_wing;

use super::{Built, Finder, Flow, GO_ON, Options, Query, Report, Scannable, report_removal};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Board, Candidates, Cell, CellBits, HouseKind};

pub(super) fn build<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    options.none()?;
    Ok(if technique == Technique::WWing { Box::new(w_wing::WWing) } else { Box::new(Pivoted(technique)) })
}

/// An XY-wing, whose pivot has two candidates, or an XYZ-wing, whose pivot has three.
struct Pivoted(Technique);

impl<G: Scannable> Finder<G> for Pivoted {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        let [_, two, three, four] = board.cells_with_at_least();
        let bivalue = two - three;
        let is_xyz = self.0 == Technique::XyzWing;
        for pivot in if is_xyz { three - four } else { bivalue } {
            let mut shares_one = G::Cells::EMPTY;
            let mut shares_two = G::Cells::EMPTY;
            for digit in board.digits(pivot) {
                shares_two |= shares_one & board.places(digit);
                shares_one |= board.places(digit);
            }
            let pincers =
                board.peers(pivot) & bivalue & if is_xyz { shares_two } else { shares_one - shares_two };
            if pincers.has_several() {
                self.pair_up(board, pivot, pincers, report)?;
            }
        }
        GO_ON
    }
}

impl Pivoted {
    /// Tries the pairs of pincers in peer order: the pivot's box, then its row, then its column.
    /// Two pincers in one house with the pivot would be a naked triple, and are left to that.
    fn pair_up<G: Scannable>(
        &self,
        board: &Board<G>,
        pivot: Cell,
        pincers: G::Cells,
        report: &mut Report<G::Cells>,
    ) -> Flow {
        let [in_box, in_row, in_column] =
            HouseKind::ALL.map(|kind| board.cells(board.house(pivot, kind)) & pincers);
        let (row_only, column_only) = (in_row - in_box, in_column - in_box);
        for first in in_box {
            for second in unless(in_row.has(first), row_only).chain(unless(in_column.has(first), column_only))
            {
                self.try_wing(board, [pivot, first, second], report)?;
            }
        }
        for first in row_only {
            for second in column_only {
                self.try_wing(board, [pivot, first, second], report)?;
            }
        }
        // A variant's pivot sees further, and these go last.
        let mut earlier = in_box | in_row | in_column;
        for second in pincers - earlier {
            for first in earlier {
                if board.shared_houses(G::Cells::of(pivot).with(first).with(second)).next().is_none() {
                    self.try_wing(board, [pivot, first, second], report)?;
                }
            }
            earlier = earlier.with(second);
        }
        GO_ON
    }

    #[inline]
    fn try_wing<G: Scannable>(
        &self,
        board: &Board<G>,
        cells: [Cell; 3],
        report: &mut Report<G::Cells>,
    ) -> Flow {
        let [pivot, first, second] = cells.map(|cell| board.digits(cell));
        let Some(digit) = (first & second).only().filter(|_| (first ^ second).within(pivot)) else {
            return GO_ON;
        };
        let holders = cells.into_iter().filter(|&cell| board.digits(cell).has(digit));
        let targets = holders.fold(board.places(digit), |targets, cell| targets & board.peers(cell));
        report_removal(report, self.0, Candidates::of_digit(digit, targets), &|| {
            Pattern::of_cells(cells).into()
        })
    }
}

#[inline]
fn unless<S: CellBits>(is_barred: bool, cells: S) -> S {
    if is_barred { S::EMPTY } else { cells }
}
