//! Passes every step on, or keeps the best until the search ends, as the query wants.

use std::cell::OnceCell;
use std::cmp::Ordering;

use super::trap::{DeadlyPattern, Deduction};
use crate::step::uniqueness::{Kind, Uniqueness};
use crate::step::{Effect, Technique};
use crate::sudoku::{Board, CandidateSet, Shuffle};
use crate::technique::{Flow, Found, GO_ON, Query, Report, Rules, Want};

/// A step's place in the ranking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u16);

impl Rank {
    pub const FIRST: Self = Self(0);

    /// By bonus, then by type number.
    pub fn of(bonus: u16, kind: Kind) -> Self {
        let tie = match kind {
            Kind::OneCell => 0,
            Kind::OneDigit => 1,
            Kind::NakedSet | Kind::HiddenSet => 2,
            Kind::ConjugatePair => 3,
            Kind::ParallelLines | Kind::CrossingLines => 4,
        };
        Self(8 * bonus + tie)
    }

    /// Ahead of every other step with this bonus, which is not zero.
    pub fn ahead_of(bonus: u16) -> Self {
        Self(8 * bonus - 1)
    }
}

pub(super) struct Shortlist<'a, 'r> {
    rules: Rules,
    want: Want,
    max_bonus: u16,
    report: &'a mut Report<'r>,
    best: Option<(Rank, Found, Uniqueness)>,
    canonical: OnceCell<Shuffle>,
}

impl<'a, 'r> Shortlist<'a, 'r> {
    /// Runs a search that offers its steps to a shortlist.
    #[inline]
    pub fn run(
        rules: Rules,
        query: &Query,
        report: &'a mut Report<'r>,
        search: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let mut list = Self {
            rules,
            want: query.want,
            max_bonus: query.max_bonus,
            report,
            best: None,
            canonical: OnceCell::new(),
        };
        search(&mut list)?;
        list.best.as_ref().map_or(GO_ON, |(_, found, proof)| (list.report)(found, &|| (*proof).into()))
    }

    /// The highest bonus that can still be chosen.
    pub fn max_bonus(&self) -> u16 {
        self.max_bonus
    }

    pub fn offer(
        &mut self,
        technique: Technique,
        bonus: u16,
        rank: Rank,
        trap: &DeadlyPattern,
        step: &Deduction,
    ) -> Flow {
        if bonus > self.max_bonus || !self.beats_best(rank, trap.board, &step.removals) {
            return GO_ON;
        }
        let found = Found { technique, bonus, effect: Effect::Remove(step.removals) };
        let proof = || Uniqueness { deadly: trap.deadly, escape: step.escape };
        if self.want == Want::All || self.rules == Rules::Se && rank == Rank::FIRST {
            return (self.report)(&found, &|| proof().into());
        }
        self.max_bonus = bonus;
        self.best = Some((rank, found, proof()));
        GO_ON
    }

    /// The scale gives a tie to the first found. But one step can spoil another's deadly pattern, so
    /// textbook rules settle it in the puzzle's canonical form, where every shuffle chooses alike.
    fn beats_best(&self, rank: Rank, board: &Board, removals: &CandidateSet) -> bool {
        let Some((best, found, _)) = &self.best else { return true };
        let in_view = |removals: &CandidateSet| {
            let view = self.canonical.get_or_init(|| board.canonical_shuffle());
            removals.iter().map(|candidate| view.candidate(candidate)).collect::<CandidateSet>().0
        };
        match rank.cmp(best) {
            Ordering::Equal if self.rules == Rules::Textbook => {
                let rival = found.effect.removals();
                *removals != rival && in_view(removals) < in_view(&rival)
            }
            order => order.is_lt(),
        }
    }
}
