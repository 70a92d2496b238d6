//! The position inside a case, and the singles, intersections, subsets and sums that it holds.

use std::rc::Rc;

use super::rules::Rule;
use super::tables::{Id, Slot, Sums, Tables, TruthId, TruthSet, candidate, id};
use crate::grid::BitSet;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Board, Candidate, Candidates, Classic, DigitSet};
use crate::technique::locked::{Masks, locked_sets};
use crate::technique::{GO_ON, Scannable};

/// Marks the mask of a truth that a filled cell meets. That cell's bit stays beside it.
pub(super) const MET: u32 = 1 << 16;

/// The most cells that two houses of the classic grid share.
const CROSSING: usize = 3;

/// The size of the largest subset that may be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subsets {
    Pairs = 2,
    Triples = 3,
}

/// An intersection or subset: base truths whose options all lie in as many cover truths, which can
/// therefore have no others.
#[derive(Clone, Copy)]
pub(super) struct Lock {
    bases: [TruthId; 3],
    covers: [TruthId; 3],
    size: u8,
}

impl Lock {
    pub fn bases(&self) -> &[TruthId] {
        &self.bases[..self.size.into()]
    }

    pub fn covers(&self) -> &[TruthId] {
        &self.covers[..self.size.into()]
    }
}

#[derive(Clone)]
pub(super) struct Grid<G: Scannable = Classic> {
    geometry: G,
    pub tables: Rc<Tables>,
    /// Those of a premise, if there is one.
    pub rules: Rc<[Rule]>,
    /// Each truth's options.
    pub masks: G::PerTruth,
    pub live: Candidates<G::Cells>,
    /// The unmet truths with one option or none.
    pub forced: TruthSet<G::Words>,
    /// The truths that may be the base of a lock that has not been used.
    pub unscanned: TruthSet<G::Words>,
    /// The sums whose cells have changed since they last ruled nothing out.
    pub unsummed: Sums,
}

impl<G: Scannable> Grid<G> {
    pub fn new(board: &Board<G>, rules: Vec<Rule>) -> Self {
        let tables = Tables::of(board.layout());
        let (mut masks, mut forced, mut unscanned) =
            (G::zeroes(tables.truths.len()), TruthSet::default(), TruthSet::default());
        for (candidates, mark) in [(board.candidates(), 0), (board.filled(), MET)] {
            for slot in candidates.iter().flat_map(|candidate| tables.slots(id(candidate))) {
                masks.as_mut()[usize::from(slot.truth)] |= u32::from(slot.bit) | mark;
            }
        }
        for (truth, mask) in masks.as_ref().iter().enumerate() {
            forced.insert_if(truth, mask.count_ones() < 2);
            unscanned.insert_if(truth, true);
        }
        let (geometry, live, unsummed) = (board.geometry().clone(), *board.candidates(), tables.all_sums);
        Self { geometry, tables, rules: rules.into(), masks, live, forced, unscanned, unsummed }
    }

    /// Every truth.
    #[inline]
    pub fn truths(&self) -> std::ops::Range<TruthId> {
        0..self.masks.as_ref().len() as TruthId
    }

    #[inline]
    pub fn mask(&self, truth: TruthId) -> u32 {
        self.masks.as_ref()[usize::from(truth)]
    }

    #[inline]
    pub fn is_met(&self, truth: TruthId) -> bool {
        self.mask(truth) & MET != 0
    }

    /// How many options a truth has; a met one has none.
    #[inline]
    pub fn count(&self, truth: TruthId) -> usize {
        if self.is_met(truth) { 0 } else { G::Masks::count(self.mask(truth) as u16) }
    }

    /// A truth's options, or the candidate that meets it.
    #[inline]
    pub fn options(&self, truth: TruthId) -> impl Iterator<Item = Id> + Clone + use<G> {
        self.tables.members(truth, self.mask(truth))
    }

    /// Whether a candidate is true or false, if that is known.
    #[inline]
    pub fn value(&self, id: Id) -> Option<bool> {
        let Slot { truth, bit } = self.tables.slots(id)[0];
        if self.mask(truth) & u32::from(bit) == 0 { Some(false) } else { self.is_met(truth).then_some(true) }
    }

    /// The guardians of a tridagon that is the premise. Each of its rules places one.
    pub fn guardians(&self) -> impl Iterator<Item = Id> + Clone {
        self.rules.iter().map(|rule| rule.then[0])
    }

    /// What a rule has yet to do, if it applies: `Err` with a candidate that defies it, or else `Ok`.
    pub fn pending(&self, rule: &Rule) -> Option<Result<(), Id>> {
        if !rule.when.iter().all(|&(id, holds)| self.value(id) == Some(holds)) {
            return None;
        }
        let defiant = rule.then.iter().find(|&&id| self.value(id) == Some(!rule.places));
        defiant
            .map(|&id| Err(id))
            .or_else(|| rule.then.iter().any(|&id| self.value(id).is_none()).then_some(Ok(())))
    }

    /// Applies a rule that nothing defies, and tells of each candidate that this removes.
    pub fn obey(&mut self, rule: &Rule, mut removed: impl FnMut(Id)) {
        for &id in &rule.then {
            if rule.places {
                self.place(id, &mut removed);
            } else if self.value(id).is_none() {
                self.remove(id);
                removed(id);
            }
        }
    }

    #[inline]
    fn remove(&mut self, id: Id) {
        let Candidate { cell, digit } = candidate(id);
        self.live[digit] = self.live[digit].without(cell);
        for &Slot { truth, bit } in self.tables.slots(id) {
            let truth = usize::from(truth);
            let left = self.masks.as_ref()[truth] & !u32::from(bit);
            self.masks.as_mut()[truth] = left;
            self.unscanned.insert_if(truth, true);
            self.forced.insert_if(truth, left & left.wrapping_sub(1) == 0);
        }
        if !G::IS_CLASSIC {
            self.unsummed |= self.tables.sums_of[cell.index()];
        }
    }

    /// Fills a cell, and tells of each candidate that this removes.
    #[inline]
    pub fn place(&mut self, placed: Id, mut removed: impl FnMut(Id)) {
        let (Candidate { cell, digit }, slots) = (candidate(placed), self.tables.slots(placed));
        self.live[digit] = self.live[digit].without(cell);
        for slot in slots {
            self.masks.as_mut()[usize::from(slot.truth)] |= MET;
            self.forced.remove(slot.truth.into());
        }
        let in_cell =
            self.tables.members(slots[0].truth, self.mask(slots[0].truth) & !u32::from(slots[0].bit));
        let seen = (self.live[digit] & self.geometry.peers(cell)).map(|cell| id(Candidate { cell, digit }));
        in_cell.chain(seen).for_each(|rival| {
            self.remove(rival);
            removed(rival);
        });
    }

    /// Removes what a lock rules out, and tells of each.
    pub fn apply(&mut self, lock: &Lock, mut removed: impl FnMut(Id)) {
        for &cover in lock.covers() {
            for option in self.options(cover) {
                if !self.tables.is_in(option, lock.bases()) {
                    self.remove(option);
                    removed(option);
                }
            }
        }
    }

    /// Visits the locks that have this truth as a base and remove something.
    #[inline]
    pub fn each_lock(&self, base: TruthId, subsets: Subsets, mut visit: impl FnMut(Lock)) {
        let (count, mask) = (self.count(base), self.mask(base));
        if count < 2 || G::IS_CLASSIC && count > CROSSING {
            return;
        }
        let mut options = self.options(base).map(|option| self.tables.slots(option));
        let Some(first) = options.next() else { return };
        for (at, &Slot { truth: cover, .. }) in first.iter().enumerate().skip(1) {
            // Every cell has its box, row and column in the same slots.
            let is_covered = |other: &[Slot]| {
                if at < 4 { other[at].truth == cover } else { other.iter().any(|slot| slot.truth == cover) }
            };
            if options.clone().all(is_covered) && self.count(cover) > count {
                visit(Lock { bases: [base; 3], covers: [cover; 3], size: 1 });
            }
        }
        for size in count..=subsets as usize {
            for group in &self.tables.groups[usize::from(base)] {
                let twins = || group.truths.iter().filter(|&&other| self.mask(other) == mask);
                if size == 2 && twins().count() < 2 {
                    continue;
                }
                let mut masks = G::Masks::default();
                for (slot, &truth) in masks.as_mut().iter_mut().zip(&group.truths) {
                    *slot = if self.is_met(truth) { 0 } else { self.mask(truth) as u16 };
                }
                let _ = locked_sets(&masks, size, &mut |chosen, union| {
                    let mut lock = Lock { bases: [0; 3], covers: [0; 3], size: size as u8 };
                    for (at, (base, cover)) in DigitSet(chosen).zip(DigitSet(union)).enumerate() {
                        (lock.bases[at], lock.covers[at]) =
                            (group.truths[base.index()], group.covers[cover.index()]);
                    }
                    let total =
                        |truths: &[TruthId]| truths.iter().map(|&truth| self.count(truth)).sum::<usize>();
                    if lock.bases().contains(&base) && total(lock.covers()) > total(lock.bases()) {
                        visit(lock);
                    }
                    GO_ON
                });
            }
        }
    }

    /// The candidates that no way of making a sum uses, or `None` if there is no way.
    pub fn unused_by(&self, sum: usize) -> Option<Vec<Id>> {
        if let Some(part) = self.tables.part(sum) {
            return self.unused_by_part(part);
        }
        let cells = self.tables.sums[sum].cells.map(|cell| (cell, self.held(cell)));
        let sum = Sum::new(&self.tables.layout, cells, self.tables.sums[sum].total.into());
        let ways = sum.ways();
        ways.exist.then(|| sum.unused(&ways).map(id).collect())
    }

    /// Removes those candidates, and tells of each.
    pub fn add_up(&mut self, sum: usize, mut removed: impl FnMut(Id)) -> Option<()> {
        let all = self.unused_by(sum)?;
        for &unused in &all {
            self.remove(unused);
            removed(unused);
        }
        // A part may narrow further on a second reading.
        if all.is_empty() || self.tables.part(sum).is_none() {
            self.unsummed.remove(sum);
        }
        Some(())
    }

    /// Draws every consequence by singles, sums, intersections, pairs and rules, keeping no reasons. At a
    /// contradiction it gives the number of rounds that led there, a rough guide to the proof's length.
    pub fn settle(&mut self) -> Result<(), u32> {
        for round in 0.. {
            while !G::IS_CLASSIC
                && self.forced.is_empty()
                && let Some(sum) = self.unsummed.iter().next()
            {
                self.add_up(sum, |_| {}).ok_or(round)?;
            }
            if self.forced.is_empty() && !self.use_a_lock() {
                let rules = Rc::clone(&self.rules);
                match rules.iter().find_map(|rule| Some((rule, self.pending(rule)?))) {
                    Some((rule, Ok(()))) => self.obey(rule, |_| {}),
                    Some((_, Err(_))) => return Err(round),
                    None => break,
                }
            }
            for truth in self.forced.iter().map(|truth| truth as TruthId) {
                if !self.is_met(truth) {
                    self.place(self.options(truth).next().ok_or(round)?, |_| {});
                }
            }
        }
        Ok(())
    }

    /// The rounds of [`settle`](Self::settle) after which an assumption fails, if it does.
    pub fn rounds_to_refute(&self, assumed: Id) -> Option<usize> {
        let mut grid = self.clone();
        grid.place(assumed, |_| {});
        grid.settle().err().map(|rounds| rounds as usize)
    }

    fn use_a_lock(&mut self) -> bool {
        for truth in self.unscanned.iter() {
            let mut found = None;
            self.each_lock(truth as TruthId, Subsets::Pairs, |lock| found = Some(lock));
            if let Some(lock) = found {
                self.apply(&lock, |_| {});
                return true;
            }
            self.unscanned.remove(truth);
        }
        false
    }
}
