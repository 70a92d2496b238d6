//! The families that compare the consequences of assumptions: which they try.
//!
//! A rank holds the scale's order of discovery, so the order of the work here is free.

use super::family::{Family, Regions};
use super::finding::{Literal, Reasoning};
use super::graph::{ByCandidate, Id, Vertex};
use super::offers::{Assumptions, both, is_nothing};
use super::outlook::Outlook;
use super::propagate::Setting;
use super::trace::Outcome;
use super::truths::{ALL_TRUTHS, TRUTHS, TruthId, TruthSet, house_truths, is_pair, places};
use crate::grid::Bits;
use crate::sudoku::{Digit, DigitSet};

impl<const W: usize> Assumptions<'_, W> {
    /// Skips each digit whose candidates are those in `barren`, and keeps that up to date.
    #[inline(always)]
    pub fn nishio(&mut self, barren: &mut [Bits<W>; 9], outlook: &mut Outlook<W>) {
        let Setting { graph, grid, .. } = self.setting;
        let places = |digit: Digit| graph.of_digit[digit.index()] & grid.live;
        let changed: DigitSet =
            Digit::all().filter(|&digit| places(digit) != barren[digit.index()]).collect();
        let assumed = changed.fold(Bits::EMPTY, |all, digit| all | places(digit));
        outlook.survey(graph, grid, assumed, house_truths(changed));
        for digit in changed {
            let mut doubtful = Bits::<W>::EMPTY;
            for id in (places(digit) & outlook.unsettled).iter().map(|id| id as Id) {
                self.try_state(Literal::new(id, true));
                if !matches!(self.follow(Literal::new(id, true)).outcome, Outcome::Settled) {
                    doubtful.insert(id.into());
                }
            }
            if doubtful.is_empty() {
                barren[digit.index()] = places(digit);
                continue;
            }
            for id in places(digit).iter().map(|id| id as Id) {
                if self.partner(id).is_some_and(|partner| doubtful.contains(partner.into())) {
                    self.try_state(Literal::new(id, false));
                }
            }
        }
    }

    /// `closure` has all that each candidate turns off, which leaves few cases worth tracing.
    #[inline(always)]
    pub fn multiple(&mut self, regions: Regions, closure: &ByCandidate<Bits<W>, W>) {
        for truth in self.agreeing(closure).iter().map(|truth| truth as TruthId) {
            self.offer_split(truth, if truth < 81 || regions == Regions::Se { 3 } else { 2 });
        }
    }

    /// The truths with several candidates that all turn off some other one.
    #[inline(always)]
    fn agreeing(&self, off: &ByCandidate<Bits<W>, W>) -> TruthSet {
        let Setting { graph, grid, .. } = self.setting;
        let mut truths = Bits::EMPTY;
        for truth in 0..TRUTHS as TruthId {
            let mask = grid.mask(truth);
            let ([first, second, last], more) = graph.three_members(truth, mask);
            let common = (grid.live - graph.members_of(truth)) & off[first] & off[second] & off[last];
            if (mask & mask.wrapping_sub(1) != 0) & !common.is_empty()
                && !places(more).fold(common, |common, at| common & off[graph.member(truth, at)]).is_empty()
            {
                truths.insert(truth.into());
            }
        }
        truths
    }

    /// Dynamic chains with singles alone, where the outlook leaves few assumptions worth tracing.
    #[inline(always)]
    pub fn dynamic(&mut self, outlook: &mut Outlook<W>) {
        let Setting { graph, grid, .. } = self.setting;
        outlook.survey(graph, grid, grid.live, ALL_TRUTHS);
        outlook.list_by_assumption(grid.live);
        let mut doubtful = Bits::<W>::EMPTY;
        for id in outlook.unsettled.iter().map(|id| id as Id) {
            self.try_state(Literal::new(id, true));
            let trace = self.follow(Literal::new(id, true));
            outlook.off[id] = trace.known[0];
            if !matches!(trace.outcome, Outcome::Settled) {
                doubtful.insert(id.into());
                // A trace that was cut short may have an on node whose rivals are not off yet.
                trace.known[1].iter().for_each(|on| outlook.off[id] |= graph.weak[on as Id]);
            }
        }
        // Branches that agree on a candidate on agree on its rivals off, so what is off tells all.
        for truth in self.agreeing(&outlook.off).iter() {
            self.offer_split(truth as TruthId, 2);
        }
        let partnered = grid.pairs.iter().fold(Bits::EMPTY, |all, truth| all | graph.members[truth]);
        for id in (partnered & grid.live).iter().map(|id| id as Id) {
            let Some(partner) = self.partner(id) else { continue };
            let is_doubtful = doubtful.contains(partner.into());
            if is_doubtful {
                self.try_state(Literal::new(id, false));
            }
            if self.choices(id) > 2 && (is_doubtful || !(outlook.off[id] & outlook.off[partner]).is_empty()) {
                self.offer_common(Reasoning::Double(id), 0, id);
            }
        }
    }

    /// Dynamic chains with patterns, and perhaps inner chains.
    #[inline(always)]
    pub fn advanced(&mut self) {
        let Setting { graph, grid, .. } = self.setting;
        for id in grid.live.iter().map(|id| id as Id) {
            self.try_state(Literal::new(id, true));
            // A truth is taken up at its last candidate, when the others have been followed.
            let Vertex { truths, bits, .. } = graph.vertices[id];
            for (truth, bit) in truths.into_iter().zip(bits) {
                if (bit + 1..2 * bit).contains(&grid.mask(truth)) && self.may_agree(truth) {
                    self.offer_split(truth, 2);
                }
            }
        }
        for id in grid.live.iter().map(|id| id as Id) {
            self.try_denial(id);
        }
    }

    /// Whether those of a truth's cases that have been followed have anything in common.
    #[inline(always)]
    fn may_agree(&self, truth: TruthId) -> bool {
        let Setting { graph, grid, .. } = self.setting;
        let mut common = [grid.live - graph.members_of(truth); 2];
        for case in grid.options(graph, truth).filter(|&case| self.tracer.followed_on().contains(case.into()))
        {
            common = both(common, self.tracer.trace(Literal::new(case, true)).known);
        }
        !is_nothing(common)
    }

    /// Offers the contradiction from a candidate off, and its doubles. A rival on leads to all that
    /// it off does, so the traces of its rivals mostly show that there is neither.
    #[inline(always)]
    fn try_denial(&mut self, id: Id) {
        let Setting { graph, grid, .. } = self.setting;
        let mut most = [grid.live - Bits::of(id.into()); 2];
        let mut may_clash = true;
        for rival in (graph.weak[id] & self.tracer.followed_on()).iter() {
            let trace = self.tracer.trace(Literal::new(rival as Id, true));
            if trace.is_exhaustive {
                most = both(most, trace.known);
                may_clash = false;
            }
        }
        if may_clash {
            self.try_state(Literal::new(id, false));
        }
        if self.choices(id) > 2
            && !is_nothing(most)
            && !is_nothing(both(most, self.follow(Literal::new(id, true)).known))
        {
            self.offer_common(Reasoning::Double(id), 0, id);
        }
    }

    /// Traces one share of the candidates as on, which is nearly all that [`Self::advanced`] needs.
    pub fn trace_share(&mut self, share: usize, shares: usize) {
        for id in self.setting.grid.live.iter().filter(|id| id % shares == share).map(|id| id as Id) {
            self.try_state(Literal::new(id, true));
            self.follow(Literal::new(id, true));
        }
    }

    /// The other candidate of one of its pairs. With singles alone, a candidate off leads to no more
    /// than that one on does, and to nothing if it is in no pair.
    #[inline(always)]
    fn partner(&self, id: Id) -> Option<Id> {
        let Setting { graph, grid, family } = self.setting;
        let vertex = graph.vertices[id];
        let mut pairs = 0_u32;
        for kind in 0..4 {
            pairs |= u32::from(is_pair(grid.mask(vertex.truths[kind]))) << kind;
        }
        pairs &= !u32::from(family == Family::Nishio);
        let kind = (pairs != 0).then(|| pairs.trailing_zeros() as usize % 4)?;
        let place = (grid.mask(vertex.truths[kind]) ^ vertex.bits[kind]).trailing_zeros();
        Some(graph.member(vertex.truths[kind], place as usize))
    }
}
