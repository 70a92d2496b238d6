//! The ways to fill one part of a clue, digit by digit, with no repeats in cells that must differ.

use std::ops::ControlFlow;

use super::{Part, Relation};
use crate::sudoku::{Digit, DigitSet};

/// The most digits that one question tries. A person would give up far sooner.
const WORK_LIMIT: u32 = 4_000;

/// What came of looking for one way.
pub(crate) enum Way {
    Found(Vec<Digit>),
    Impossible,
    TooMuchWork,
}

impl Part {
    pub fn some_way(&self, digits: &[DigitSet]) -> Way {
        match self.ways(digits, 1) {
            Some(mut ways) => ways.pop().map_or(Way::Impossible, Way::Found),
            None => Way::TooMuchWork,
        }
    }

    /// The first ways, up to `most` of them, unless finding them is too much work.
    pub fn ways(&self, digits: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
        let digits = self.without_repeats(digits);
        let mut search = WaySearch { part: self, chosen: Vec::new(), found: Vec::new(), most, work: 0 };
        if digits.contains(&DigitSet::EMPTY) {
            return Some(Vec::new());
        }
        if matches!(self.relation, Relation::Fillings { .. }) {
            let _ = self.fillings().filter(|filling| self.suits(filling, &digits)).try_for_each(|filling| {
                let within = Vec::from_iter(filling.iter().zip(&digits).map(|(&set, &held)| set & held));
                search.extend(&self.without_repeats(&within), 0)
            });
        } else {
            let _ = search.extend(&self.narrowed(&digits), 0);
        }
        (search.work <= WORK_LIMIT).then_some(search.found)
    }

    /// For each cell, the digits that some way gives it, or may for all that is known.
    pub fn used(&self, digits: &[DigitSet]) -> Vec<DigitSet> {
        let mut used = vec![DigitSet::EMPTY; digits.len()];
        let mut trial = digits.to_vec();
        for at in 0..digits.len() {
            for digit in digits[at] {
                if used[at].has(digit) {
                    continue;
                }
                trial[at] = DigitSet::of(digit);
                match self.some_way(&trial) {
                    Way::Found(way) => {
                        used.iter_mut().zip(way).for_each(|(used, digit)| *used = used.with(digit))
                    }
                    Way::Impossible => {}
                    Way::TooMuchWork => used[at] |= trial[at],
                }
            }
            trial[at] = digits[at];
        }
        used
    }
}

struct WaySearch<'a> {
    part: &'a Part,
    chosen: Vec<Digit>,
    found: Vec<Vec<Digit>>,
    most: usize,
    work: u32,
}

impl WaySearch<'_> {
    /// `state` is a sum so far, or a walk's state.
    fn extend(&mut self, digits: &[DigitSet], state: i32) -> ControlFlow<()> {
        let at = self.chosen.len();
        if at == digits.len() {
            // Fillings may overlap.
            if !self.found.contains(&self.chosen) {
                self.found.push(self.chosen.clone());
            }
            return if self.found.len() < self.most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            };
        }
        let earlier = self.part.apart[at].iter().filter_map(|&other| self.chosen.get(other));
        for digit in earlier.fold(digits[at], |free, &taken| free.without(taken)) {
            self.work += 1;
            if self.work > WORK_LIMIT {
                return ControlFlow::Break(());
            }
            if let Some(next) = self.after(digits, state, digit) {
                self.chosen.push(digit);
                self.extend(digits, next)?;
                self.chosen.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// The state once the next cell has the digit, unless the relation refuses it.
    fn after(&self, digits: &[DigitSet], state: i32, digit: Digit) -> Option<i32> {
        let at = self.chosen.len();
        match &self.part.relation {
            Relation::Pair { allowed, .. } if at == 1 => {
                allowed[self.chosen[0].index()].has(digit).then_some(0)
            }
            Relation::Sum { terms, total } => {
                let sum = state + terms[at].1 * i32::from(digit.get());
                let mut least = sum;
                let mut most = sum;
                for (&(_, weight), later) in terms.iter().zip(digits).skip(at + 1) {
                    let low = weight * (later.0.trailing_zeros() as i32 + 1);
                    let high = weight * (16 - later.0.leading_zeros() as i32);
                    least += low.min(high);
                    most += low.max(high);
                }
                (least..=most).contains(total).then_some(sum)
            }
            Relation::Walk { moves, .. } => {
                let first = moves[at].partition_point(|step| i32::from(step.from) < state);
                let mut open = moves[at][first..].iter().take_while(|step| i32::from(step.from) == state);
                open.find(|step| step.digits.has(digit)).map(|step| step.to.into())
            }
            _ => Some(0),
        }
    }
}
