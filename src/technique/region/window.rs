//! Windoku's hidden windows, which hold every digit once as houses do.

use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::Window;
use crate::sudoku::{Area, Board, Candidate, Candidates, Digit, Geometry, Layout};
use crate::technique::{Finder, Flow, Found, GO_ON, Query, Report, report_removal};

pub(super) struct HiddenWindow;

impl Finder<Layout> for HiddenWindow {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        for &cells in board.hidden_windows() {
            board.each_digit().try_for_each(|digit| conclude(board, cells, digit, report))?;
        }
        GO_ON
    }
}

fn conclude(board: &Board<Layout>, cells: Area, digit: Digit, report: &mut Report<Area>) -> Flow {
    let places = board.places(digit) & cells;
    let holder = (board.filled()[digit] & cells).first();
    let proof = Window { cells, digit, holder, house: None };
    let mut remove = |targets: Area, proof: &Window| {
        report_removal(report, Technique::HiddenWindow, Candidates::of_digit(digit, targets), &|| {
            proof.clone().into()
        })
    };
    if holder.is_some() || places.is_empty() {
        return remove(places, &proof);
    }
    if let Some(cell) = places.only() {
        return report(&Found::placing(Technique::HiddenWindow, Candidate { cell, digit }), &|| {
            proof.clone().into()
        });
    }
    remove(board.common_peers(places) & board.places(digit), &proof)?;
    for house in board.all_houses() {
        let own = board.places(digit) & board.cells(house);
        if own.has_several() && own.within(cells) {
            remove(places - own, &Window { house: Some(house), ..proof.clone() })?;
        }
    }
    GO_ON
}
