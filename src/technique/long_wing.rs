//! The wings of four cells: the WXYZ-wing and the M-wing.

use super::cluster::paired;
use super::locked::bit_count;
use super::{Finder, Flow, GO_ON, Query, Report, report_removal};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Truth};

/// Four cells with four digits, of which only z could be used twice.
pub(super) struct WxyzWing;

impl Finder for WxyzWing {
    fn find(&mut self, &Query { board, solution, .. }: &Query, report: &mut Report) -> Flow {
        let [_, two, _, _, five] = board.cells_with_at_least();
        for z in Digit::all() {
            let mut search = WingSearch { board, z, report };
            let mut open = two - five;
            // Some cell of a wing is z, so the search may start from those that are.
            let starts = open & solution.map_or(board.places(z), |solution| solution[z]);
            for start in starts {
                open = open.without(start);
                search.add(start, Partial { open, targets: board.places(z), ..Partial::default() })?;
            }
        }
        GO_ON
    }
}

#[derive(Clone, Copy, Default)]
struct Partial {
    cells: CellSet,
    size: u8,
    digits: DigitSet,
    /// The cells that may still join: each sees those with which it shares a digit other than z.
    open: CellSet,
    /// The cells that share such a digit.
    linked: CellSet,
    targets: CellSet,
}

struct WingSearch<'a, 'r> {
    board: &'a Board,
    z: Digit,
    report: &'a mut Report<'r>,
}

impl WingSearch<'_, '_> {
    fn add(&mut self, cell: Cell, mut wing: Partial) -> Flow {
        let board = self.board;
        let z = self.z;
        wing.digits |= board.digits(cell);
        if board.digits(cell).has(z) {
            wing.targets &= cell.peers();
        }
        if wing.targets.is_empty() {
            return GO_ON;
        }
        wing.cells = wing.cells.with(cell);
        wing.size += 1;
        if wing.size == 4 {
            return self.finish(wing);
        }
        let sharers =
            board.digits(cell).without(z).fold(CellSet::EMPTY, |all, digit| all | board.places(digit));
        wing.open -= sharers - cell.peers();
        wing.linked |= sharers;
        for next in wing.open & wing.linked {
            wing.open = wing.open.without(next);
            if bit_count((wing.digits | board.digits(next)).0) <= 4 {
                self.add(next, wing)?;
            }
        }
        GO_ON
    }

    fn finish(&mut self, Partial { cells, digits, targets, .. }: Partial) -> Flow {
        // If the cells with z all saw each other too, the four would be a locked set.
        let is_restricted = (cells & self.board.places(self.z)).shared_houses().next().is_some();
        if digits.len() < 4 || is_restricted {
            return GO_ON;
        }
        let removals = CandidateSet::of_digit(self.z, targets);
        report_removal(self.report, Technique::WxyzWing, removals, &|| Net::of_cells(cells).into())
    }
}

/// A cell that is x or z, and that if it is x passes the x on to a cell, which passes a z on.
pub(super) struct MWing;

impl Finder for MWing {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let paired = board.candidates().0.map(paired);
        for start in board.bivalue() {
            let digits = board.digits(start);
            let bends = digits.fold(CellSet::ALL, |all, digit| all & paired[digit.index()]).without(start);
            for (bend, x) in bends.flat_map(|bend| digits.map(move |x| (bend, x))) {
                let Some(z) = digits.without(x).first() else { continue };
                let mut entries = partners(board, Candidate::new(bend, x));
                let Some((inward, _)) = entries.find(|&(_, near)| near.sees(start)) else { continue };
                for (outward, end) in
                    partners(board, Candidate::new(bend, z)).filter(|&(_, end)| end != start)
                {
                    let removals = CandidateSet::of_digit(z, board.places(z) & start.peers() & end.peers());
                    report_removal(report, Technique::MWing, removals, &|| {
                        let houses =
                            [(inward, x), (outward, z)].map(|(house, digit)| Truth::House { house, digit });
                        let truths = [Truth::Cell { cell: start }].into_iter().chain(houses).collect();
                        Net { truths, links: Vec::new(), anchors: vec![bend] }.into()
                    })?;
                }
            }
        }
        GO_ON
    }
}

/// The houses in which the candidate has just one rival, each with the rival's cell.
fn partners(board: &Board, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (House, Cell)> {
    let others = board.places(digit).without(cell);
    cell.houses().into_iter().filter_map(move |house| Some((house, (others & house.cells()).only()?)))
}
