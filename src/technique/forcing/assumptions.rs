//! The families that compare the consequences of assumptions: which they try, and what follows.
//!
//! A rank holds the scale's order of discovery, so the order of the work here is free.

use super::family::{Family, Regions};
use super::finding::{Finding, Findings, Goal, Literal, Rank, Reasoning, longest};
use super::graph::{Each, Id, Vertex};
use super::outlook::Outlook;
use super::propagate::Setting;
use super::trace::{Outcome, Trace};
use super::tracer::Tracer;
use super::truths::{TRUTHS, TruthId, is_pair};
use crate::grid::Bits;

pub(super) struct Assumptions<'a, const W: usize> {
    pub setting: Setting<'a, W>,
    pub goal: Goal<W>,
    pub tracer: &'a mut Tracer<W>,
    pub findings: &'a mut Findings<W>,
}

impl<'a, const W: usize> Assumptions<'a, W> {
    /// Begins a search.
    pub fn start(
        setting: Setting<'a, W>,
        goal: Goal<W>,
        tracer: &'a mut Tracer<W>,
        findings: &'a mut Findings<W>,
    ) -> Self {
        findings.start(goal.only_best, Rank::new(0, longest(goal.max_bonus) + 1, 0, 0));
        tracer.start(setting.graph);
        Self { setting, goal, tracer, findings }
    }

    /// Skips each digit whose candidates are those in `barren`, and keeps that up to date.
    #[inline(always)]
    pub fn nishio(&mut self, barren: &mut [Bits<W>; 9]) {
        for (&numbered, barren) in self.setting.graph.of_digit.iter().zip(barren) {
            let places = numbered & self.setting.grid.live;
            if places == *barren {
                continue;
            }
            let mut is_barren = true;
            for id in places.iter().map(|id| id as Id) {
                is_barren &= self.try_both_states(id);
            }
            if is_barren {
                *barren = places;
            }
        }
    }

    /// `closure` has all that each candidate turns off, which leaves few cases worth tracing.
    #[inline(always)]
    pub fn multiple(&mut self, regions: Regions, closure: &Each<Bits<W>, W>) {
        let Setting { graph, grid, .. } = self.setting;
        for truth in 0..TRUTHS as TruthId {
            let mask = grid.mask(truth);
            if mask & mask.wrapping_sub(1) == 0 {
                continue;
            }
            let mut common = grid.live;
            for case in grid.options(graph, truth) {
                common &= closure[case];
            }
            if !common.is_empty() {
                self.offer_split(truth, if truth < 81 || regions == Regions::Se { 3 } else { 2 });
            }
        }
    }

    /// Dynamic chains with singles alone, where the outlook leaves few assumptions worth tracing.
    #[inline(always)]
    pub fn dynamic(&mut self, outlook: &mut Outlook<W>) {
        let Setting { graph, grid, .. } = self.setting;
        outlook.survey(graph, grid);
        let mut doubtful = Bits::<W>::EMPTY;
        for id in outlook.unsettled.iter().map(|id| id as Id) {
            if self.choices(id) > 1 && self.may_be(id, false) {
                self.try_state(Literal::new(id, true));
            }
            let trace = self.follow(Literal::new(id, true));
            // A trace that was cut short may have an on node whose rivals are not off yet.
            outlook.off[id] =
                trace.known[1].iter().fold(trace.known[0], |off, on| off | graph.weak[on as Id]);
            if !matches!(trace.outcome, Outcome::Settled) {
                doubtful.insert(id.into());
            }
        }
        // Branches that agree on a candidate on agree on its rivals off, so what is off tells all.
        let mut partnered = Bits::EMPTY;
        for truth in 0..TRUTHS as TruthId {
            if grid.mask(truth) == 0 {
                continue;
            }
            if grid.pairs.contains(truth.into()) {
                partnered |= graph.members_of(truth);
            }
            if !grid
                .options(graph, truth)
                .fold(grid.live, |common, case| common & outlook.off[case])
                .is_empty()
                && grid.mask(truth).count_ones() > 1
            {
                self.offer_split(truth, 2);
            }
        }
        for id in (partnered & grid.live).iter().map(|id| id as Id) {
            let Some(partner) = self.partner(id) else { continue };
            let is_doubtful = doubtful.contains(partner.into());
            if is_doubtful && self.choices(id) > 1 && self.may_be(id, true) {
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
        for id in self.setting.grid.live.iter().map(|id| id as Id) {
            self.try_both_states(id);
            if self.choices(id) > 2 {
                self.offer_common(Reasoning::Double(id), 0, id);
            }
            // A truth is taken up at its last candidate, when the others have been followed.
            let Vertex { truths, bits, .. } = self.setting.graph.vertices[id];
            for (truth, bit) in truths.into_iter().zip(bits) {
                if (bit + 1..2 * bit).contains(&self.setting.grid.mask(truth)) {
                    self.offer_split(truth, 2);
                }
            }
        }
    }

    /// Traces what [`Self::advanced`] will need of one share of the candidates.
    pub fn trace_share(&mut self, share: usize, shares: usize) {
        for id in self.setting.grid.live.iter().filter(|id| id % shares == share).map(|id| id as Id) {
            self.try_both_states(id);
            self.follow(Literal::new(id, true));
            if self.choices(id) > 2 {
                self.follow(Literal::new(id, false));
            }
        }
    }

    /// How many candidates share the cell.
    #[inline(always)]
    fn choices(&self, id: Id) -> u32 {
        self.setting.grid.mask(self.setting.graph.vertices[id].truths[0]).count_ones()
    }

    /// Offers a truth's cell or region chains, if its first candidate's cell has `least` or more.
    #[inline(always)]
    fn offer_split(&mut self, truth: TruthId, least: u32) {
        let first = self.setting.graph.member(truth, self.setting.grid.mask(truth).trailing_zeros() as usize);
        if self.choices(first) >= least {
            self.offer_common(Reasoning::Split(truth), u32::from(truth / 81), first);
        }
    }

    #[inline(always)]
    fn follow(&mut self, assumption: Literal) -> &Trace<W> {
        // Every result has a second branch.
        self.tracer.follow(self.setting, assumption, self.findings.ceiling().length() - 1)
    }

    /// Whether the candidate can be true, or false, for all that is known of the solution.
    #[inline(always)]
    fn may_be(&self, id: Id, is_true: bool) -> bool {
        self.goal.solution.is_none_or(|solution| solution.contains(id.into()) == is_true)
    }

    /// Offers the contradictions from a candidate on and off, and says whether there surely is none.
    #[inline(always)]
    fn try_both_states(&mut self, id: Id) -> bool {
        if self.choices(id) < 2 {
            return false;
        }
        let on_stands = !self.may_be(id, false) || self.try_state(Literal::new(id, true));
        let off_stands =
            !self.may_be(id, true) || self.denial_settles(id) || self.try_state(Literal::new(id, false));
        on_stands && off_stands
    }

    #[inline(always)]
    fn try_state(&mut self, assumption: Literal) -> bool {
        let trace = self.follow(assumption);
        let Outcome::Clash(literal, node) = trace.outcome else {
            return matches!(trace.outcome, Outcome::Settled);
        };
        let other = trace.nodes[literal.id()];
        let conclusion = assumption.opposite();
        let discovery = u32::from(assumption.id()) << 1 | u32::from(conclusion.is_on());
        let sums = (u32::from(node.size + other.size), node.nested.max(other.nested));
        self.offer(Reasoning::Contradiction, conclusion, sums, (3, discovery));
        false
    }

    /// Whether a candidate off is known to have no clash, without tracing it.
    #[inline(always)]
    fn denial_settles(&mut self, id: Id) -> bool {
        !self.setting.family.has_patterns()
            && self.partner(id).is_none_or(|partner| {
                matches!(self.follow(Literal::new(partner, true)).outcome, Outcome::Settled)
            })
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

    /// Offers what all the branches of a double, cell or region chain have in common. `house` is 1
    /// to 3 for a region, and `start` is the first branch's candidate.
    #[inline(always)]
    fn offer_common(&mut self, shape: Reasoning, house: u32, start: Id) {
        let Setting { graph, grid, .. } = self.setting;
        let first = Literal::new(start, true);
        let branches = self.tracer.branches(graph, grid, shape, first);
        let mut common = [grid.live; 2];
        for &(assumption, _) in branches.as_slice() {
            let known = self.follow(assumption).known;
            common = [common[0] & known[0], common[1] & known[1]];
            if (common[0] | common[1]).is_empty() {
                return;
            }
        }
        let kind = if matches!(shape, Reasoning::Double(_)) { 0 } else { 1 + house.min(1) };
        for on in [true, false] {
            for id in common[usize::from(on)].iter().map(|id| id as Id) {
                let mut size = 0;
                let mut nested = 0;
                for &(assumption, _) in branches.as_slice() {
                    let node = self.tracer.trace(assumption).nodes[id];
                    (size, nested) = (size + u32::from(node.size), node.nested.max(nested));
                }
                let order = self.tracer.trace(first).nodes[id].order;
                let discovery =
                    u32::from(start) << 13 | house << 11 | u32::from(!on) << 10 | u32::from(order);
                self.offer(shape, Literal::new(id, on), (size, nested), (kind, discovery));
            }
        }
    }

    /// `size` is that of all the branches, and `nested` the most that inner chains add to any one.
    #[inline(always)]
    fn offer(
        &mut self,
        shape: Reasoning,
        conclusion: Literal,
        (size, nested): (u32, u16),
        (kind, discovery): (u32, u32),
    ) {
        let rank = |nested| Rank::new(0, size + nested, kind, discovery);
        if rank(nested.into()) >= self.findings.to_beat(conclusion) {
            return;
        }
        let nested = match self.setting.family {
            _ if nested > 0 => self.tracer.grounds_length(self.setting, shape, conclusion),
            Family::Dynamic { level: 1, .. } if self.goal.earns_name => {
                self.tracer.grounds_length(self.setting, shape, conclusion)
            }
            Family::Dynamic { level: 2.., .. } if self.goal.earns_name => None,
            _ => Some(0),
        };
        if let Some(nested) = nested {
            self.findings.offer(Finding { rank: rank(nested), conclusion, shape });
        }
    }
}
