//! Propagation that keeps its reasons, from a step's position down to the present case.
//!
//! The single with the least to read behind it is always taken next, so that the contradiction that
//! is met first has a short proof.

use std::ops::Range;
use std::rc::Rc;

use super::grid::{Grid, Lock, Subsets};
use super::tables::{Id, TruthId};
use crate::cpu::fastest;
use crate::technique::Scannable;

/// What a reader reads, in rough English words: a line that fills a cell, opens a case or ends one,
/// and a line with an intersection, a subset or a rule.
pub(super) const LINE: u32 = 13;
const LOCK_LINE: u32 = 21;

/// Lines of the trail, a bit each. It only ranks proofs, so lines from the 128th on may share a bit.
pub(super) type Lines = u128;

pub(super) fn bit(line: usize) -> Lines {
    1 << line.min(127)
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Assume(Id),
    /// The last option of a truth.
    Single(TruthId, Id),
    Lock(Lock),
    /// What the sum with this index rules out.
    AddUp(usize),
    /// The rule with this index, and the candidate that it places.
    Obey(usize, Option<Id>),
}

impl Action {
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
    action: Action,
    causes: Range<usize>,
    /// The line itself, and all that it rests on.
    ancestry: Lines,
}

/// The words behind the options that a truth had lost when it had this mask.
#[derive(Clone, Copy)]
struct Counted {
    mask: u16,
    words: u16,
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
    /// By truth, the words behind its lost options, kept while one case is followed.
    counted: Vec<Option<Counted>>,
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
            counted: vec![None; grid.truths().len()],
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> (Action, &[Cause]) {
        (self.lines[index].action, &self.causes[self.lines[index].causes.clone()])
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
        self.counted.fill(None);
        self.add(grid, Action::Assume(assumed));
        loop {
            // An action costs its own line too, so a contradiction goes before any that might match it.
            let by_sums = self.cheapest_sum(grid);
            let single = self.cheapest_single(grid, shunned);
            let by_rules = grid.rules.iter().enumerate().filter_map(|(index, rule)| {
                Some(match grid.pending(rule)? {
                    Ok(()) => {
                        let action = Action::Obey(index, rule.places.then(|| rule.then[0]));
                        (LOCK_LINE + self.words(self.rule_needs(grid, index, None, None)), Ok(action))
                    }
                    Err(id) => {
                        let end = End::Defied(index, id);
                        (LOCK_LINE + self.words(self.needs(grid, end, None)), Err(end))
                    }
                })
            });
            let action =
                match single.into_iter().chain(by_rules).chain(by_sums).min_by_key(|&(words, _)| words) {
                    Some((_, Err(end))) => return Some(end),
                    Some((_, Ok(action))) => action,
                    None => Action::Lock(self.cheapest_lock(grid)?),
                };
            self.add(grid, action);
        }
    }

    /// The words of the single or empty truth that is least to read, and what it does.
    fn cheapest_single(
        &mut self,
        grid: &Grid<impl Scannable>,
        shunned: &[Id],
    ) -> Option<(u32, Result<Action, End>)> {
        let mut best: Option<(u32, TruthId)> = None;
        for truth in grid.forced.iter().map(|truth| truth as TruthId) {
            let own = if grid.mask(truth) == 0 { 0 } else { LINE + 1 };
            let words = own + self.words_behind(grid, truth);
            let is_shunned = || grid.options(truth).any(|last| shunned.contains(&last));
            if best.is_none_or(|(least, _)| words < least) && !is_shunned() {
                best = Some((words, truth));
            }
        }
        let (words, truth) = best?;
        let last = grid.options(truth).next();
        Some((words, last.map(|last| Action::Single(truth, last)).ok_or(End::Truth(truth))))
    }

    /// The words of the lines that took a truth's lost options. Most lines leave them as they were.
    #[inline]
    fn words_behind(&mut self, grid: &Grid<impl Scannable>, truth: TruthId) -> u32 {
        let mask = grid.mask(truth) as u16;
        if let Some(counted) = self.counted[usize::from(truth)].filter(|counted| counted.mask == mask) {
            return counted.words.into();
        }
        let words = self.words(self.needs(grid, End::Truth(truth), None));
        self.counted[usize::from(truth)] = Some(Counted { mask, words: words as u16 });
        words
    }

    /// Forgets the words behind each truth that has lost a rival of this candidate, since placing it
    /// may be a shorter reason for the loss.
    fn forget_words(&mut self, grid: &Grid<impl Scannable>, placed: Id) {
        for slot in grid.tables.slots(placed) {
            for rival in self.lost(grid, slot.truth) {
                for other in grid.tables.slots(rival) {
                    self.counted[usize::from(other.truth)] = None;
                }
            }
        }
    }

    /// The words of the sum that is least to read, and what it does.
    fn cheapest_sum<G: Scannable>(&self, grid: &mut Grid<G>) -> Option<(u32, Result<Action, End>)> {
        let mut best: Option<(u32, Result<Action, End>)> = None;
        for sum in grid.unsummed.iter().take(if G::IS_CLASSIC { 0 } else { usize::MAX }) {
            let (words, next) = match grid.unused_by(sum) {
                None => (LINE, Err(End::Sum(sum))),
                Some(unused) if !unused.is_empty() => (LOCK_LINE, Ok(Action::AddUp(sum))),
                Some(_) => {
                    grid.unsummed.remove(sum);
                    continue;
                }
            };
            let houses = grid.tables.sums.get(sum).map_or(0, |sum| sum.houses.len() as u32);
            let words = words + houses + self.words(self.needs(grid, End::Sum(sum), None));
            best = best.filter(|best| best.0 <= words).or(Some((words, next)));
        }
        best
    }

    fn cheapest_lock(&self, grid: &mut Grid<impl Scannable>) -> Option<Lock> {
        let mut best: Option<(u32, Lock)> = None;
        for base in grid.unscanned.iter() {
            let mut is_idle = true;
            grid.each_lock(base as TruthId, self.subsets, |lock| {
                let cost = self.words(self.lock_needs(grid, &lock, None)) + lock.bases().len() as u32;
                best = best.filter(|best| best.0 <= cost).or(Some((cost, lock)));
                is_idle = false;
            });
            if is_idle {
                grid.unscanned.remove(base);
            }
        }
        best.map(|(_, lock)| lock)
    }

    fn add(&mut self, grid: &mut Grid<impl Scannable>, action: Action) {
        let (index, mut causes) = (self.lines.len(), std::mem::take(&mut self.causes));
        let first_cause = causes.len();
        let needs = match action {
            Action::Assume(_) => 0,
            Action::Single(truth, _) => self.needs(grid, End::Truth(truth), Some(&mut causes)),
            Action::Lock(lock) => self.lock_needs(grid, &lock, Some(&mut causes)),
            Action::AddUp(sum) => self.needs(grid, End::Sum(sum), Some(&mut causes)),
            Action::Obey(rule, _) => self.rule_needs(grid, rule, None, Some(&mut causes)),
        };
        let ancestry = needs | bit(index);
        self.lines.push(Line { action, causes: first_cause..causes.len(), ancestry });
        self.causes = causes;
        if let Some(placed) = action.filled() {
            self.forget_words(grid, placed);
        }
        let removed = |id: Id| self.removers[usize::from(id)] = index as u16;
        match action {
            Action::Assume(id) | Action::Single(_, id) => grid.place(id, removed),
            Action::Lock(lock) => grid.apply(&lock, removed),
            Action::AddUp(sum) => _ = grid.add_up(sum, removed),
            Action::Obey(rule, _) => grid.obey(&Rc::clone(&grid.rules)[rule], removed),
        }
        if matches!(action, Action::Lock(_) | Action::AddUp(_) | Action::Obey(..)) {
            self.locks |= bit(index);
        }
        for slot in action.filled().into_iter().flat_map(|id| grid.tables.slots(id)) {
            self.fillers[usize::from(slot.truth)] = index as u16;
        }
    }

    /// The lines that bring an end about. Adds their causes to the list, if there is one.
    #[inline]
    pub fn needs(&self, grid: &Grid<impl Scannable>, end: End, causes: Option<&mut Vec<Cause>>) -> Lines {
        match end {
            End::Truth(truth) => self.choose_causes(grid, self.lost(grid, truth), causes),
            End::Guardians => {
                self.choose_causes(grid, grid.guardians().filter(|&id| grid.value(id) == Some(false)), causes)
            }
            End::Sum(sum) => {
                let lost = grid.counted_by(sum).flat_map(|cell| self.lost(grid, grid.tables.truth_of(cell)));
                self.choose_causes(grid, lost, causes)
            }
            End::Defied(rule, id) => self.rule_needs(grid, rule, Some(id), causes),
        }
    }

    fn rule_needs(
        &self,
        grid: &Grid<impl Scannable>,
        rule: usize,
        defiant: Option<Id>,
        causes: Option<&mut Vec<Cause>>,
    ) -> Lines {
        self.choose_causes(grid, grid.rules[rule].when.iter().map(|&(id, _)| id).chain(defiant), causes)
    }

    fn lock_needs(&self, grid: &Grid<impl Scannable>, lock: &Lock, causes: Option<&mut Vec<Cause>>) -> Lines {
        let lost = lock.bases().iter().flat_map(|&base| self.lost(grid, base));
        self.choose_causes(grid, lost.filter(|&id| !grid.tables.is_in(id, lock.covers())), causes)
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
        mut causes: Option<&mut Vec<Cause>>,
    ) -> Lines {
        fastest(
            #[inline(always)]
            || {
                let mut dearest = None;
                for id in gone.clone() {
                    let line = self.cheapest_cause(grid, id, 0);
                    dearest = dearest.max(Some((self.lines[line].ancestry.count_ones(), line)));
                }
                let mut paid = dearest.map_or(0, |(_, line)| self.lines[line].ancestry);
                for id in gone {
                    let line = self.cheapest_cause(grid, id, paid);
                    paid |= self.lines[line].ancestry;
                    if let Some(causes) = &mut causes {
                        causes.push((id, line));
                    }
                }
                paid
            },
        )
    }

    /// Of the lines that settle a candidate, the one that adds fewest to those `paid` for.
    #[inline(always)]
    fn cheapest_cause(&self, grid: &Grid<impl Scannable>, id: Id, paid: Lines) -> usize {
        let slots = grid.tables.slots(id);
        if grid.value(id) == Some(true) {
            return self.fillers[usize::from(slots[0].truth)].into();
        }
        let mut best = usize::from(self.removers[usize::from(id)]);
        for slot in slots {
            let line = usize::from(self.fillers[usize::from(slot.truth)]);
            if grid.is_met(slot.truth) && line != best {
                let added = (self.lines[line].ancestry | paid).count_ones();
                if (added, line) < ((self.lines[best].ancestry | paid).count_ones(), best) {
                    best = line;
                }
            }
        }
        best
    }
}
