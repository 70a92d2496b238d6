//! The least and the most that the two sides of a sum can come to.

use super::{Part, Relation};
use crate::sort::Sort;
use crate::sudoku::{Cell, DigitSet, MAX_SIZE};

/// Which end of a range.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extreme {
    Least,
    Most,
}

impl Extreme {
    pub fn opposite(self) -> Self {
        if self == Self::Least { Self::Most } else { Self::Least }
    }
}

/// A sum with digits for its cells. A side is the sign of its weights: side 1 makes side -1 and the total.
pub(crate) struct Balance<'a> {
    groups: &'a [Vec<usize>],
    pub terms: &'a [(Cell, i32)],
    pub total: i32,
    digits: &'a [DigitSet],
}

impl<'a> Balance<'a> {
    pub(super) fn new(part: &'a Part, terms: &'a [(Cell, i32)], total: i32, digits: &'a [DigitSet]) -> Self {
        Self { groups: &part.groups, terms, total, digits }
    }

    pub fn of(part: &'a Part, digits: &'a [DigitSet]) -> Option<Self> {
        let Relation::Sum { terms, total } = &part.relation else { return None };
        Some(Self::new(part, terms, *total, digits))
    }

    /// Visits what each cell of a side adds at one extreme, leaving out the cell at `skipped`.
    pub fn each_addend(
        &self,
        side: i32,
        skipped: Option<usize>,
        extreme: Extreme,
        visit: &mut dyn FnMut(i32),
    ) {
        for group in self.groups.iter().filter(|group| self.terms[group[0]].1.signum() == side) {
            // The most is the least of the digits counted from the top.
            let mut lowest = [0; MAX_SIZE];
            let mut count = 0;
            let mut offered = 0;
            for &at in group.iter().filter(|&&at| Some(at) != skipped) {
                let bits = self.digits[at].0;
                let bits = if extreme == Extreme::Least { bits } else { bits.reverse_bits() };
                offered |= u64::from(bits);
                lowest[count] = bits.trailing_zeros();
                count += 1;
            }
            lowest[..count].order();
            // Cells that differ each take the next digit that the group has, or one beyond any.
            offered |= u64::MAX << MAX_SIZE;
            let mut next = 0;
            for &low in &lowest[..count] {
                let from = low.max(next);
                let bit = from + (offered >> from).trailing_zeros();
                next = bit + 1;
                let digit =
                    if extreme == Extreme::Least { bit as i32 + 1 } else { MAX_SIZE as i32 - bit as i32 };
                visit(digit * self.terms[group[0]].1.abs());
            }
        }
    }

    pub fn reach(&self, side: i32, skipped: Option<usize>, extreme: Extreme) -> i32 {
        let mut sum = 0;
        self.each_addend(side, skipped, extreme, &mut |addend| sum += addend);
        sum
    }

    /// The least or the most that the cell at a place can hold.
    pub fn limit(&self, at: usize, extreme: Extreme) -> i32 {
        let weight = self.terms[at].1;
        let side = weight.signum();
        let left = self.reach(-side, None, extreme) + side * self.total
            - self.reach(side, Some(at), extreme.opposite());
        let rounding = if extreme == Extreme::Least { weight.abs() - 1 } else { 0 };
        (left + rounding).div_euclid(weight.abs())
    }

    pub(super) fn narrowed(&self) -> Vec<DigitSet> {
        let room = |side: i32| {
            self.reach(-side, None, Extreme::Most) + side * self.total
                - self.reach(side, None, Extreme::Least)
        };
        let room = room(1).min(room(-1));
        if room < 0 {
            return vec![DigitSet::EMPTY; self.digits.len()];
        }
        let narrowed = |(at, &digits): (usize, &DigitSet)| {
            let spread = 15 - (digits.0.leading_zeros() + digits.0.trailing_zeros()) as i32;
            if spread * self.terms[at].1.abs() <= room {
                return digits;
            }
            let allowed = self.limit(at, Extreme::Least)..=self.limit(at, Extreme::Most);
            digits.filter(|digit| allowed.contains(&digit.get().into())).collect()
        };
        self.digits.iter().enumerate().map(narrowed).collect()
    }
}
