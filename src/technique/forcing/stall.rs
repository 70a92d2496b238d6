//! The patterns that are tried when propagation stalls.
//!
//! A pattern that was not there at the last look has a truth that has lost a candidate since, so only
//! such truths are examined.

use super::graph::{Graph, Id};
use super::pattern::{Instance, Rule};
use super::propagate::{MET, Propagator, Setting};
use super::trace::{Ground, Source, Trace};
use super::truths::{TruthId, house_truth, is_pair, truth};
use crate::grid::Bits;
use crate::sort::Sort;
use crate::sudoku::{Cell, Digit, House, HouseKind, Truth};

/// For a mask of two or three places: bit 0 if they lie in one run of three, bit 1 if they are three
/// or six apart.
static ALIGNED: [u8; 512] = {
    let mut table = [0; 512];
    let mut mask = 1_usize;
    while mask < 512 {
        let first = mask.trailing_zeros();
        if mask.count_ones() > 1 {
            table[mask] = (mask & !(7 << (first / 3 * 3)) == 0) as u8
                | ((mask & !(0o111 << (first % 3)) == 0) as u8) << 1;
        }
        mask += 1;
    }
    table
};

/// Patterns scan boxes, then columns, then rows.
fn scan_place(house: House) -> u8 {
    [0, 18, 9][house.kind() as usize] + house.number() as u8
}

/// Queues the removals of all the rule's instances that involve an off node from `since` on.
#[inline(always)]
pub(super) fn apply<const W: usize>(
    rule: Rule,
    setting: Setting<W>,
    since: u16,
    instances: &mut Vec<Instance>,
    propagator: &mut Propagator<W>,
    trace: &mut Trace<W>,
) {
    let graph = setting.graph;
    instances.clear();
    let mut scan = Scan { graph, masks: &propagator.masks, open: propagator.open, rule, instances };
    // First the truths that may be the base of a new instance are listed in `changed`, each once.
    // Whether one qualifies is too random to branch on, so every truth is written to the next free
    // slot, and `count` moves past it only if it does. `% 512` only spares the bounds checks.
    let mut changed = [0; 512];
    let mut count = 0;
    let mut is_listed = [false; 512];
    for id in propagator.off_since(since) {
        let truths = graph.vertices[id].truths;
        // The kinds are cell, box, row and column. A box's places may line up either way (bits 0
        // and 1 of `ALIGNED`); a line's lie in one box only as a run of three (bit 0).
        for kind in 0..4 {
            let at = usize::from(truths[kind]);
            let mask = scan.masks[usize::from(truths[kind])];
            let is_wanted = match (rule, kind) {
                (Rule::Intersection, 1..) => ALIGNED[usize::from(mask & 511)] & [0, 3, 1, 1][kind] != 0,
                (Rule::HiddenPair, 1..) | (Rule::NakedPair, 0) | (Rule::XWing, 2..) => is_pair(mask),
                _ => continue,
            };
            changed[count % 512] = truths[kind];
            count += usize::from(
                is_wanted & (mask & MET == 0) & !std::mem::replace(&mut is_listed[at % 512], true),
            );
        }
    }
    // Then each is searched for its partner, and the instances are applied in the scale's order.
    for &base in &changed[..count] {
        match (rule, truth(base)) {
            (_, Truth::Cell { cell }) => scan.naked_pairs(cell),
            (Rule::Intersection, Truth::House { house, digit }) => scan.intersection(house, digit),
            (Rule::XWing, Truth::House { house, digit }) => scan.x_wings(house, digit),
            (_, Truth::House { house, digit }) if setting.grid.roomy.has(house) => {
                scan.hidden_pairs(house, digit)
            }
            _ => {}
        }
    }
    instances.order();
    for instance in instances {
        let bases = union(graph, instance.bases);
        let covers = union(graph, instance.covers);
        let removals = (covers - bases) & propagator.open;
        let parents = (bases - covers) & setting.grid.live;
        if !removals.is_empty() && !parents.is_empty() {
            let ground = Ground { parents, length: 0, source: Source::Pattern(*instance) };
            propagator.add_ground(ground, removals, trace);
        }
    }
}

#[inline(always)]
fn union<const W: usize>(graph: &Graph<W>, truths: [TruthId; 2]) -> Bits<W> {
    graph.members_of(truths[0]) | graph.members_of(truths[1])
}

struct Scan<'a, const W: usize> {
    graph: &'a Graph<W>,
    masks: &'a [u16],
    open: Bits<W>,
    rule: Rule,
    instances: &'a mut Vec<Instance>,
}

impl<const W: usize> Scan<'_, W> {
    /// The truths of a kind (cell, box, row, column) of a base's first and last candidates.
    #[inline(always)]
    fn covers(&self, base: TruthId, kind: usize) -> [TruthId; 2] {
        let mask = self.masks[usize::from(base)];
        let ends: [Id; 2] =
            [mask.trailing_zeros(), mask.ilog2()].map(|at| self.graph.member(base, at as usize));
        ends.map(|id| self.graph.vertices[id].truths[kind])
    }

    #[inline(always)]
    fn are_twins(&self, one: TruthId, other: TruthId) -> bool {
        (self.masks[usize::from(one)] == self.masks[usize::from(other)]) & (one != other)
    }

    #[inline(always)]
    fn add(&mut self, order: [u8; 4], [one, other]: [TruthId; 2], covers: [TruthId; 2]) {
        let bases = [one.min(other), one.max(other)];
        if !((union(self.graph, covers) - union(self.graph, bases)) & self.open).is_empty() {
            self.instances.push(Instance { order, rule: self.rule, bases, covers });
        }
    }

    #[inline(always)]
    fn intersection(&mut self, house: House, digit: Digit) {
        let base = house_truth(house, digit);
        let (stage, cover_kind) = match house.kind() {
            HouseKind::Box if ALIGNED[usize::from(self.masks[usize::from(base)])] == 2 => (0, 3),
            HouseKind::Box => (1, 2),
            HouseKind::Column => (2, 1),
            _ => (3, 1),
        };
        let covers = self.covers(base, cover_kind);
        self.add([stage, house.number() as u8, (covers[0] / 9) as u8, digit.get()], [base; 2], covers);
    }

    #[inline(always)]
    fn hidden_pairs(&mut self, house: House, digit: Digit) {
        let base = house_truth(house, digit);
        for other in Digit::all() {
            if self.are_twins(base, house_truth(house, other)) {
                let order = [scan_place(house), digit.max(other).get(), digit.min(other).get(), 0];
                self.add(order, [base, house_truth(house, other)], self.covers(base, 0));
            }
        }
    }

    #[inline(always)]
    fn naked_pairs(&mut self, cell: Cell) {
        let base = cell.index() as TruthId;
        for (kind, house) in cell.houses().into_iter().enumerate() {
            for other in house.members().map(|other| other.index() as TruthId) {
                if self.are_twins(base, other) {
                    let order = [scan_place(house), base.max(other) as u8, base.min(other) as u8, 0];
                    self.add(order, [base, other], self.covers(base, kind + 1));
                }
            }
        }
    }

    #[inline(always)]
    fn x_wings(&mut self, line: House, digit: Digit) {
        let base = house_truth(line, digit);
        let is_row = line.kind() == HouseKind::Row;
        for other in line.kind().houses() {
            if self.are_twins(base, house_truth(other, digit)) {
                let order = [
                    is_row.into(),
                    line.max(other).number() as u8,
                    line.min(other).number() as u8,
                    digit.get(),
                ];
                self.add(
                    order,
                    [base, house_truth(other, digit)],
                    self.covers(base, 2 + usize::from(is_row)),
                );
            }
        }
    }
}
