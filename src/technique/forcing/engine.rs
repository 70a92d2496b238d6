//! Searches a grid for one family of chains.

use super::family::Family;
use super::finding::{Findings, Goal, Rank};
use super::offers::Assumptions;
use super::outlook::Outlook;
use super::propagate::Setting;
use super::simple::SimpleChains;
use super::tracer::{Nest, Tracer};
use crate::cpu::fastest;
use crate::grid::Bits;

pub(super) struct Engine<const W: usize> {
    pub findings: Findings<W>,
    /// These three are boxed because an engine is made deep in a recursion, and they are large.
    pub simple: Box<SimpleChains<W>>,
    pub tracer: Box<Tracer<W>>,
    outlook: Box<Outlook<W>>,
    /// For each digit, candidates among which Nishio is known to find nothing.
    barren: [Bits<W>; 9],
}

impl<const W: usize> Engine<W> {
    pub fn new(nest: Nest<W>) -> Self {
        Self {
            findings: Findings::new(),
            simple: SimpleChains::new(),
            tracer: Tracer::new(nest),
            outlook: Outlook::new(),
            barren: [Bits::EMPTY; 9],
        }
    }

    /// Drops what is remembered by candidate number.
    pub fn forget(&mut self) {
        self.barren = [Bits::EMPTY; 9];
        self.simple.forget();
        self.tracer.forget();
    }

    /// Leaves the results in `findings`, and their derivations in `simple` or `tracer`. In the families
    /// with patterns, each of the `helpers` traces a share of the assumptions on a thread of its own.
    #[inline(never)]
    pub fn search(&mut self, setting: Setting<W>, goal: Goal<W>, helpers: &mut [Self]) {
        let Self { findings, simple, tracer, outlook, barren } = self;
        let Setting { graph, grid, family } = setting;
        if let Family::Simple(forms) = family {
            findings.start(goal.only_best, Rank::new(2 * goal.max_bonus.min(99) + 2, 0, 0, 0));
            fastest(
                #[inline(always)]
                || simple.search(graph, grid, forms, findings),
            );
            return findings.finish();
        }
        let mut assumptions = Assumptions::start(setting, goal, tracer, findings);
        match family {
            Family::Nishio => fastest(
                #[inline(always)]
                || assumptions.nishio(barren, outlook),
            ),
            Family::Multiple(regions) => fastest(
                #[inline(always)]
                || assumptions.multiple(regions, simple.links.closure(graph, grid)),
            ),
            _ if family.has_patterns() => {
                if !helpers.is_empty() {
                    Self::share_out(&mut assumptions, helpers);
                }
                fastest(
                    #[inline(always)]
                    || assumptions.advanced(),
                );
            }
            _ => fastest(
                #[inline(always)]
                || assumptions.dynamic(outlook),
            ),
        }
        findings.finish();
    }

    /// A helper keeps the same candidates from one search to the next, which is what its memos hold.
    fn share_out(own: &mut Assumptions<W>, helpers: &mut [Self]) {
        let setting = own.setting;
        let goal = own.goal;
        let shares = helpers.len() + 1;
        std::thread::scope(|scope| {
            for (Self { tracer, findings, .. }, share) in helpers.iter_mut().zip(1..) {
                scope.spawn(move || {
                    Assumptions::start(setting, goal, tracer, findings).trace_share(share, shares)
                });
            }
            own.trace_share(0, shares);
        });
        for helper in helpers {
            own.tracer.adopt(&mut helper.tracer);
            helper.findings.list.iter().for_each(|&finding| _ = own.findings.offer(finding));
        }
    }
}
