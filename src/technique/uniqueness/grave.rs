//! The bivalue universal grave: a deadly pattern that takes in every empty cell.

use super::shortlist::{Rank, Shortlist};
use super::trap::{DeadlyPattern, Deduction};
use crate::step::Technique;
use crate::step::uniqueness::Kind;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Rules};

const LARGEST_SET: usize = 6;

pub(super) struct BugFinder {
    pub rules: Rules,
}

impl Finder for BugFinder {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        let Some(trap) = grave(query.board) else { return GO_ON };
        Shortlist::run(self.rules, query, report, |list| {
            let visit = &mut |step: &Deduction| {
                let kind = step.escape.kind;
                let bonus = u16::from(kind != Kind::OneCell) + step.set_bonus();
                // The scale takes the first that it finds, which need not be the cheapest.
                let rank = if self.rules == Rules::Se { Rank::FIRST } else { Rank::of(bonus, kind) };
                list.offer(Technique::Bug, bonus, rank, &trap, step)
            };
            trap.lone_extra(visit)?;
            if self.rules == Rules::Textbook || !trap.shared.has_several() {
                trap.conjugate_pair(visit)?;
            }
            if trap.escapes.has_several() && trap.extras.has_several() {
                let unaided = if self.rules == Rules::Se { DigitSet::EMPTY } else { trap.extras };
                for house in trap.escapes.shared_houses() {
                    (2..=LARGEST_SET).try_for_each(|size| trap.naked_sets(house, size, unaided, visit))?;
                }
            }
            GO_ON
        })
    }
}

/// The board as a grave with extras, if it is one from which something might follow.
fn grave(board: &Board) -> Option<DeadlyPattern<'_>> {
    let [_, two, escapes] = board.cells_with_at_least();
    // Every type needs a cell that sees all the escapes, and on most boards a few of them rule that out.
    let seeing = |all: CellSet, cell: Cell| Some(all & cell.peers()).filter(|all| !all.is_empty());
    escapes.into_iter().try_fold(CellSet::ALL, seeing)?;
    if escapes.is_empty() || two != board.empty() {
        return None;
    }
    let mut deadly = CandidateSet::EMPTY;
    for digit in Digit::all() {
        deadly[digit] = twice_a_house(board.places(digit), escapes)?;
    }
    let mut trap = DeadlyPattern { board, deadly, escapes, extras: DigitSet::EMPTY, shared: DigitSet::ALL };
    for cell in escapes {
        let pair = Some(deadly.digits_in(cell)).filter(|digits| digits.is_pair())?;
        trap.extras |= board.digits(cell) - pair;
        trap.shared &= pair;
    }
    Some(trap)
}

/// A digit's places without its extras, if that leaves none or two in every house. An extra is the
/// only escape among the places in a house that has some other number of them.
fn twice_a_house(places: CellSet, escapes: CellSet) -> Option<CellSet> {
    let uneven = |places: CellSet| {
        HouseSet::ALL
            .map(move |house| places & house.cells())
            .filter(|here| !here.is_empty() && !here.is_pair())
    };
    let mut rest = places;
    for here in uneven(places) {
        match here & escapes {
            CellSet::EMPTY => return None,
            suspects if suspects.has_several() => {}
            extra => rest -= extra,
        }
    }
    uneven(rest).next().is_none().then_some(rest)
}
