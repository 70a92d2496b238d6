//! Unique loops: cells with two digits in common, two in every house that has one. The scale counts
//! rectangles among them.

use super::loop_search::{Loop, all_loops};
use super::shortlist::{Rank, Shortlist};
use super::tracing::trace;
use super::trap::{DeadlyPattern, Deduction};
use crate::step::Technique;
use crate::step::uniqueness::Kind;
use crate::sudoku::Board;
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Rules, Want};

pub(super) struct Loops {
    rules: Rules,
    found: Vec<Loop>,
    traced: Vec<Loop>,
}

impl Finder for Loops {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        let Self { rules, found, traced } = self;
        found.clear();
        all_loops(query.board, found);
        let loops = if *rules == Rules::Se {
            // Tracing is slow, so it is kept to the loops from which something follows.
            let listing = Query { want: Want::All, ..*query };
            found
                .retain(|each| offer_all(*rules, &[*each], &listing, &mut |_, _| Flow::Break(())).is_break());
            trace(query.board, found, traced);
            traced
        } else {
            found
        };
        offer_all(*rules, loops, query, report)
    }
}

impl Loops {
    pub fn new(rules: Rules) -> Self {
        Self { rules, found: Vec::new(), traced: Vec::new() }
    }
}

fn offer_all(rules: Rules, loops: &[Loop], query: &Query, report: &mut Report) -> Flow {
    Shortlist::run(rules, query, report, |list| {
        loops.iter().try_for_each(|&each| offer(rules, query.board, each, list))
    })
}

fn offer(rules: Rules, board: &Board, Loop { cells, pair }: Loop, list: &mut Shortlist) -> Flow {
    let length = cells.len();
    let technique = if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
    let over_rectangle = if length < 10 { length as u16 / 2 - 2 } else { 5 };
    // Textbook rectangles have a finder of their own, so the base rating is that of six cells.
    let Some(for_length) = over_rectangle.checked_sub((rules == Rules::Textbook).into()) else {
        return GO_ON;
    };
    let Some(spare) = list.max_bonus().checked_sub(for_length) else { return GO_ON };
    let trap = DeadlyPattern::of_pair(board, cells, pair);
    let visit = &mut |step: &Deduction| {
        let bonus = for_length + step.set_bonus();
        let kind = step.escape.kind;
        // The scale adds in binary floating point, where these sums fall just short of 4.7 and 4.9.
        let falls_short = rules == Rules::Se
            && length == 6
            && matches!((kind, bonus), (Kind::NakedSet | Kind::HiddenSet, 2 | 4));
        let rank = if falls_short { Rank::ahead_of(bonus) } else { Rank::of(bonus, kind) };
        list.offer(technique, bonus, rank, &trap, step)
    };
    trap.lone_extra(visit)?;
    trap.sets(rules, spare, visit)?;
    trap.conjugate_pair(visit)
}
