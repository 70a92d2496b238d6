//! Propagation that keeps its reasons, from a step's position down to the present case.
//!
//! The single with the least to read behind it is always taken next, so that the contradiction that
//! is met first has a short proof.

use std::ops::Range;
use std::rc::Rc;

use super::grid::{Grid, Lock, Subsets};
use super::tables::{Id, TruthId};
use crate::technique::Scannable;

/// What a reader reads, in rough English words: a line that fills a cell, opens a case or ends one,
/// and a line with an intersection, a subset or a rule.
pub(super) const LINE: u32 = 13;
const LOCK_LINE: u32 = 21;

/// Lines of the trail, a bit each. It only ranks proofs, so lines from the 128th on may share a bit.
pub(super) type Lines = u128;

fn bit(line: usize) -> Lines {
    1 << line.min(127)
}

#[derive(Clone, Copy)]
pub(super) enum Deed {
    Assume(Id),
    /// The last option of a truth.
    Single(TruthId, Id),
    Lock(Lock),
    /// What the sum with this index rules out.
    AddUp(usize),
    /// The rule with this index, and the candidate that it places.
    Obey(usize, Option<Id>),
}

impl Deed {
    pub fn filled(self) -> Option<Id> {
        match self {
            Self::Assume(id) | Self::Single(_, id) => Some(id),
            Self::Lock(_) | Self::AddUp(_) => None,
            Self::Obey(_, filled) => filled,
        }
    }
}

/// Where the lines of a case end.
#[derive(Clone, Copy)]
pub(super) enum End {
    /// At a truth with no option, or with options that are to be refuted in turn.
    Truth(TruthId),
    /// At a tridagon's guardians, of which those that are left are to be refuted in turn.
    Guardians,
    /// At the rule with this index, which says the opposite of what is known of a candidate.
    Defied(usize, Id),
    /// At the sum with this index, which can no longer be made.
    Sum(usize),
}

/// A candidate that has to be gone, and the line that removes it; or for a rule, one that has to be
/// filled in, and the line that does so.
pub(super) type Cause = (Id, usize);

struct Line {
    deed: Deed,
    causes: Range<usize>,
    /// The line itself, and all that it rests on.
    ancestry: Lines,
    /// How many lines that is.
    size: u32,
}

pub(super) struct Trail {
    /// The masks of the step's position, whose missing candidates need no reason.
    start: Vec<u32>,
    subsets: Subsets,
    lines: Vec<Line>,
    causes: Vec<Cause>,
    locks: Lines,
    /// The line that removed each candidate, and the one that met each truth. An entry is stale, and
    /// not read, unless the present case has lost that candidate or met that truth.
    removers: Vec<u16>,
    fillers: Vec<u16>,
}

impl Trail {
    pub fn new(grid: &Grid<impl Scannable>, subsets: Subsets) -> Self {
        let (lines, causes) = (Vec::new(), Vec::new());
        Self {
            start: grid.masks.as_ref().into(),
            subsets,
            lines,
            causes,
            locks: 0,
            removers: vec![0; grid.tables.candidates()],
            fillers: vec![0; grid.truths().len()],
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> (Deed, &[Cause]) {
        (self.lines[index].deed, &self.causes[self.lines[index].causes.clone()])
    }

    pub fn words(&self, lines: Lines) -> u32 {
        LINE * lines.count_ones() + (LOCK_LINE - LINE) * (lines & self.locks).count_ones()
    }

    /// Leaves the case that began at this line. Gives the words of those `needed` lines that it held,
    /// its assumption included, and the needed lines that remain.
    pub fn leave(&mut self, first: usize, needed: Lines) -> (u32, Lines) {
        let outer = bit(first) - 1;
        let words = self.words(needed & !outer | bit(first));
        self.causes.truncate(self.lines[first].causes.start);
        self.lines.truncate(first);
        self.locks &= outer;
        (words, needed & outer)
    }

    /// Assumes a candidate and follows it, making no use of the `shunned` singles. Gives the
    /// contradiction, if it meets one.
    pub fn enter(&mut self, grid: &mut Grid<impl Scannable>, assumed: Id, shunned: &[Id]) -> Option<End> {
        self.add(grid, Deed::Assume(assumed));
        loop {
            // A deed costs its own line too, so a contradiction goes before any that might match it.
            let by_sums = self.cheapest_sum(grid);
            let singles = grid.forced.iter().map(|truth| truth as TruthId).filter_map(|truth| {
                let (words, next) = match grid.options(truth).next() {
                    None => (0, Err(End::Truth(truth))),
                    Some(last) if shunned.contains(&last) => return None,
                    Some(last) => (LINE + 1, Ok(Deed::Single(truth, last))),
                };
                Some((words + self.words(self.needs(grid, End::Truth(truth), |_| {})), next))
            });
            let by_rules = grid.rules.iter().enumerate().filter_map(|(index, rule)| {
                Some(match grid.pending(rule)? {
                    Ok(()) => {
                        let deed = Deed::Obey(index, rule.places.then(|| rule.then[0]));
                        (LOCK_LINE + self.words(self.rule_needs(grid, index, None, |_| {})), Ok(deed))
                    }
                    Err(id) => {
                        let end = End::Defied(index, id);
                        (LOCK_LINE + self.words(self.needs(grid, end, |_| {})), Err(end))
                    }
                })
            });
            let deed = match singles.chain(by_rules).chain(by_sums).min_by_key(|&(words, _)| words) {
                Some((_, Err(end))) => return Some(end),
                Some((_, Ok(deed))) => deed,
                None => Deed::Lock(self.cheapest_lock(grid)?),
            };
            self.add(grid, deed);
        }
    }

    /// The words of the sum that is least to read, and what it does.
    fn cheapest_sum<G: Scannable>(&self, grid: &mut Grid<G>) -> Option<(u32, Result<Deed, End>)> {
        let mut best: Option<(u32, Result<Deed, End>)> = None;
        for sum in grid.unsummed.iter().take(if G::IS_CLASSIC { 0 } else { usize::MAX }) {
            let (words, next) = match grid.unused_by(sum) {
                None => (LINE, Err(End::Sum(sum))),
                Some(unused) if !unused.is_empty() => (LOCK_LINE, Ok(Deed::AddUp(sum))),
                Some(_) => {
                    grid.unsummed.remove(sum);
                    continue;
                }
            };
            let houses = grid.tables.sums[sum].houses.len() as u32;
            let words = words + houses + self.words(self.needs(grid, End::Sum(sum), |_| {}));
            best = best.filter(|best| best.0 <= words).or(Some((words, next)));
        }
        best
    }

    fn cheapest_lock(&self, grid: &mut Grid<impl Scannable>) -> Option<Lock> {
        let mut best: Option<(u32, Lock)> = None;
        for base in grid.unscanned.iter() {
            let mut is_idle = true;
            grid.each_lock(base as TruthId, self.subsets, |lock| {
                let cost = self.words(self.lock_needs(grid, &lock, |_| {})) + lock.bases().len() as u32;
                best = best.filter(|best| best.0 <= cost).or(Some((cost, lock)));
                is_idle = false;
            });
            if is_idle {
                grid.unscanned.remove(base);
            }
        }
        best.map(|(_, lock)| lock)
    }

    fn add(&mut self, grid: &mut Grid<impl Scannable>, deed: Deed) {
        let (index, mut causes) = (self.lines.len(), std::mem::take(&mut self.causes));
        let first_cause = causes.len();
        let needs = match deed {
            Deed::Assume(_) => 0,
            Deed::Single(truth, _) => self.needs(grid, End::Truth(truth), |cause| causes.push(cause)),
            Deed::Lock(lock) => self.lock_needs(grid, &lock, |cause| causes.push(cause)),
            Deed::AddUp(sum) => self.needs(grid, End::Sum(sum), |cause| causes.push(cause)),
            Deed::Obey(rule, _) => self.rule_needs(grid, rule, None, |cause| causes.push(cause)),
        };
        let ancestry = needs | bit(index);
        self.lines.push(Line {
            deed,
            causes: first_cause..causes.len(),
            ancestry,
            size: ancestry.count_ones(),
        });
        self.causes = causes;
        let removed = |id: Id| self.removers[usize::from(id)] = index as u16;
        match deed {
            Deed::Assume(id) | Deed::Single(_, id) => grid.place(id, removed),
            Deed::Lock(lock) => grid.apply(&lock, removed),
            Deed::AddUp(sum) => _ = grid.add_up(sum, removed),
            Deed::Obey(rule, _) => grid.obey(&Rc::clone(&grid.rules)[rule], removed),
        }
        if matches!(deed, Deed::Lock(_) | Deed::AddUp(_) | Deed::Obey(..)) {
            self.locks |= bit(index);
        }
        for slot in deed.filled().into_iter().flat_map(|id| grid.tables.slots(id)) {
            self.fillers[usize::from(slot.truth)] = index as u16;
        }
    }

    /// The lines that bring an end about. Tells of each cause.
    #[inline]
    pub fn needs(&self, grid: &Grid<impl Scannable>, end: End, tell: impl FnMut(Cause)) -> Lines {
        match end {
            End::Truth(truth) => self.choose_causes(grid, self.lost(grid, truth), tell),
            End::Guardians => {
                self.choose_causes(grid, grid.guardians().filter(|&id| grid.value(id) == Some(false)), tell)
            }
            End::Sum(sum) => {
                let lost = grid.tables.cells_of(sum).flat_map(|(_, truth)| self.lost(grid, truth));
                self.choose_causes(grid, lost, tell)
            }
            End::Defied(rule, id) => self.rule_needs(grid, rule, Some(id), tell),
        }
    }

    fn rule_needs(
        &self,
        grid: &Grid<impl Scannable>,
        rule: usize,
        defiant: Option<Id>,
        tell: impl FnMut(Cause),
    ) -> Lines {
        self.choose_causes(grid, grid.rules[rule].when.iter().map(|&(id, _)| id).chain(defiant), tell)
    }

    fn lock_needs(&self, grid: &Grid<impl Scannable>, lock: &Lock, tell: impl FnMut(Cause)) -> Lines {
        let lost = lock.bases().iter().flat_map(|&base| self.lost(grid, base));
        self.choose_causes(grid, lost.filter(|&id| !grid.tables.is_in(id, lock.covers())), tell)
    }

    #[inline]
    fn lost<G: Scannable>(
        &self,
        grid: &Grid<G>,
        truth: TruthId,
    ) -> impl Iterator<Item = Id> + Clone + use<G> {
        grid.tables.members(truth, self.start[usize::from(truth)] & !grid.mask(truth))
    }

    /// Few lines that settle all these candidates. The dearest candidate chooses first, as the others
    /// can often reuse what it needs.
    #[inline]
    fn choose_causes(
        &self,
        grid: &Grid<impl Scannable>,
        gone: impl Iterator<Item = Id> + Clone,
        mut tell: impl FnMut(Cause),
    ) -> Lines {
        let alone = gone.clone().map(|id| self.cheapest_cause(grid, id, |line| line.size));
        let dearest = alone.max_by_key(|&line| (self.lines[line].size, line));
        let mut paid = dearest.map_or(0, |line| self.lines[line].ancestry);
        for id in gone {
            let line = self.cheapest_cause(grid, id, |line| (line.ancestry | paid).count_ones());
            paid |= self.lines[line].ancestry;
            tell((id, line));
        }
        paid
    }

    /// Of the lines that settle a candidate, the one that costs least. Most have just one to choose from.
    #[inline]
    fn cheapest_cause(&self, grid: &Grid<impl Scannable>, id: Id, cost: impl Fn(&Line) -> u32) -> usize {
        let (slots, filler) =
            (grid.tables.slots(id), |truth: TruthId| self.fillers[usize::from(truth)].into());
        if grid.value(id) == Some(true) {
            return filler(slots[0].truth);
        }
        let later = slots.iter().filter(|slot| grid.is_met(slot.truth)).map(|slot| filler(slot.truth));
        let rank = |line: usize| (cost(&self.lines[line]), line);
        later.fold(self.removers[usize::from(id)].into(), |best, line| {
            if line != best && rank(line) < rank(best) { line } else { best }
        })
    }
}
