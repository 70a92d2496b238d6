//! W-wings: twin cells that cannot both hold one of their digits, since a house would lose it.

use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Board, Candidates, Cell, House, Truth};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Scannable, report_removal};

pub(super) struct WWing;

impl<G: Scannable> Finder<G> for WWing {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        let mut later = board.bivalue();
        while let Some(first) = later.next() {
            let digits = board.digits(first);
            // Twins that see each other are a naked pair.
            let twins = digits.fold(later - board.peers(first), |twins, digit| twins & board.places(digit));
            for second in twins {
                for (digit, linked) in
                    digits.flat_map(|digit| digits.without(digit).map(move |other| (digit, other)))
                {
                    let targets = board.places(digit) & board.peers(first) & board.peers(second);
                    if !targets.is_empty()
                        && let Some(house) = bridge(board, board.places(linked), first, second)
                    {
                        let evidence = || {
                            let mut pattern = Pattern::of_cells([first, second]);
                            pattern.truths.push(Truth::House { house, digit: linked });
                            pattern.into()
                        };
                        report_removal(
                            report,
                            Technique::WWing,
                            Candidates::of_digit(digit, targets),
                            &evidence,
                        )?;
                    }
                }
            }
        }
        GO_ON
    }
}

/// A house with two of the places, one that sees `first` and another that sees `second`.
fn bridge<G: Scannable>(board: &Board<G>, places: G::Cells, first: Cell, second: Cell) -> Option<House> {
    let far_ends = places & board.peers(second);
    (places & board.peers(first)).find_map(|near| {
        board.houses(near).iter().copied().find(|&house| {
            let others = (places & board.cells(house)).without(near);
            others.meets(far_ends) && !others.has_several()
        })
    })
}
