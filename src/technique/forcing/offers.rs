//! Turns the traces of assumptions into findings: contradictions, and what several branches have in common.

use super::family::Family;
use super::finding::{Finding, Findings, Goal, Literal, Rank, Reasoning, longest};
use super::graph::Id;
use super::propagate::Setting;
use super::trace::{Outcome, Trace};
use super::tracer::Tracer;
use super::truths::TruthId;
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
        tracer.start(setting);
        Self { setting, goal, tracer, findings }
    }

    /// How many candidates share the cell.
    #[inline(always)]
    pub fn choices(&self, id: Id) -> u32 {
        self.setting.grid.mask(self.setting.graph.vertices[id].truths[0]).count_ones()
    }

    /// Offers a truth's cell or region chains, if its first candidate's cell has `least` or more.
    #[inline(always)]
    pub fn offer_split(&mut self, truth: TruthId, least: u32) {
        let first = self.setting.graph.member(truth, self.setting.grid.mask(truth).trailing_zeros() as usize);
        if self.choices(first) >= least {
            self.offer_common(Reasoning::Split(truth), u32::from(truth / 81), first);
        } else {
            self.findings.has_skipped = true;
        }
    }

    #[inline(always)]
    pub fn follow(&mut self, assumption: Literal) -> &Trace<W> {
        // Every result has a second branch.
        self.tracer.follow(self.setting, assumption, self.findings.ceiling().length() - 1)
    }

    /// Offers an assumption's contradiction, if it has one. What is true has none.
    #[inline(always)]
    pub fn try_state(&mut self, assumption: Literal) {
        let id = assumption.id();
        let is_true = |solution: Bits<W>| solution.contains(id.into()) == assumption.is_on();
        if self.choices(id) < 2 || self.goal.solution.is_some_and(is_true) {
            return;
        }
        let trace = self.follow(assumption);
        let Outcome::Clash(literal, node) = trace.outcome else { return };
        let other = trace.nodes[literal.id()];
        let conclusion = assumption.opposite();
        let discovery = u32::from(assumption.id()) << 1 | u32::from(conclusion.is_on());
        let sums = (u32::from(node.size() + other.size()), node.nested().max(other.nested()));
        self.offer(Reasoning::Contradiction, conclusion, sums, (3, discovery));
    }

    /// Offers what all the branches of a double, cell or region chain have in common. `house` is 1
    /// to 3 for a region, and `start` is the first branch's candidate.
    #[inline(always)]
    pub fn offer_common(&mut self, reasoning: Reasoning, house: u32, start: Id) {
        let Setting { graph, grid, .. } = self.setting;
        let first = Literal::new(start, true);
        let branches = self.tracer.branches(graph, grid, reasoning, first);
        let mut common = [grid.live; 2];
        for &(assumption, _) in branches.as_slice() {
            common = both(common, self.follow(assumption).known);
            if is_nothing(common) {
                return;
            }
        }
        let kind = if matches!(reasoning, Reasoning::Double(_)) { 0 } else { 1 + house.min(1) };
        for on in [true, false] {
            for id in common[usize::from(on)].iter().map(|id| id as Id) {
                let mut size = 0;
                let mut nested = 0;
                for &(assumption, _) in branches.as_slice() {
                    let node = self.tracer.trace(assumption).nodes[id];
                    size += u32::from(node.size());
                    nested = node.nested().max(nested);
                }
                let order = self.tracer.trace(first).nodes[id].order();
                let discovery =
                    u32::from(start) << 13 | house << 11 | u32::from(!on) << 10 | u32::from(order);
                self.offer(reasoning, Literal::new(id, on), (size, nested), (kind, discovery));
            }
        }
    }

    /// `size` is that of all the branches, and `nested` the most that inner chains add to any one.
    #[inline(always)]
    fn offer(
        &mut self,
        reasoning: Reasoning,
        conclusion: Literal,
        (size, nested): (u32, u16),
        (kind, discovery): (u32, u32),
    ) {
        let rank = |nested| Rank::new(0, size + nested, kind, discovery);
        if rank(nested.into()) >= self.findings.to_beat(conclusion) {
            return;
        }
        let nested = match self.setting.family {
            _ if nested > 0 => self.tracer.grounds_length(self.setting, reasoning, conclusion),
            Family::Dynamic { level: 1, .. } if self.goal.earns_name => {
                self.tracer.grounds_length(self.setting, reasoning, conclusion)
            }
            Family::Dynamic { level: 2.., .. } if self.goal.earns_name => None,
            _ => Some(0),
        };
        if let Some(nested) = nested {
            self.findings.offer(Finding { rank: rank(nested), conclusion, reasoning });
        }
    }
}

/// The off and the on candidates that two traces share.
#[inline(always)]
pub(super) fn both<const W: usize>(one: [Bits<W>; 2], other: [Bits<W>; 2]) -> [Bits<W>; 2] {
    [one[0] & other[0], one[1] & other[1]]
}

#[inline(always)]
pub(super) fn is_nothing<const W: usize>([off, on]: [Bits<W>; 2]) -> bool {
    (off | on).is_empty()
}
