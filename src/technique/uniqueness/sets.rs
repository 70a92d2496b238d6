//! Type 3: the escapes of a deadly pattern, taken as one cell, in a naked or hidden set.

use super::trap::{DeadlyPattern, Visit};
use crate::step::uniqueness::{Escape, Kind};
use crate::sudoku::{CellSet, Digit, DigitSet, House, HouseSet};
use crate::technique::{Flow, GO_ON, Rules};

/// With the escapes as one cell, a house has eight at most, so a larger set has a smaller complement.
const LARGEST: usize = 4;

impl DeadlyPattern<'_> {
    /// The sets of a rectangle or a loop, in the scale's order, as far as they add `max_bonus`.
    pub fn sets(&self, rules: Rules, max_bonus: u16, visit: &mut Visit) -> Flow {
        if !self.escapes.is_pair() || !self.extras.has_several() {
            return GO_ON;
        }
        let (smallest, unaided) = match rules {
            Rules::Textbook => (2, self.extras),
            Rules::Se => {
                (self.extras.len(), self.escapes.fold(self.extras, |all, c| all & self.board.digits(c)))
            }
        };
        for size in smallest..=LARGEST.min(usize::from(max_bonus) + 2) {
            for house in self.escapes.shared_houses() {
                let room = if rules == Rules::Se { (house.cells() & self.board.empty()).len() } else { 9 };
                if 2 * size <= room {
                    self.naked_sets(house, size, unaided, visit)?;
                }
                if 2 * size < room {
                    self.hidden_sets(house, size, visit)?;
                }
            }
        }
        GO_ON
    }

    /// Naked sets of `size` digits. Every extra but the `unaided` ones must occur in a partner.
    pub fn naked_sets(&self, house: House, size: usize, unaided: DigitSet, visit: &mut Visit) -> Flow {
        let others = (house.cells() & self.board.empty()) - self.escapes;
        let fitting = others.filter(|&cell| (self.board.digits(cell) | self.extras).len() <= size);
        for partners in subsets(fitting.collect::<CellSet>().0, size - 1).map(CellSet) {
            let digits = self.board.digits_of(partners) | unaided;
            if self.extras.within(digits) && digits.len() == size {
                let escape = self.set(Kind::NakedSet, house, digits, partners);
                self.remove(digits, others - partners, escape, visit)?;
            }
        }
        GO_ON
    }

    /// Hidden sets of the pattern's two digits and `size - 2` more.
    fn hidden_sets(&self, house: House, size: usize, visit: &mut Visit) -> Flow {
        let others = house.cells() - self.escapes;
        let places = |digit: Digit| self.board.places(digit) & others;
        let gather = |start: CellSet, digits: DigitSet| digits.fold(start, |all, digit| all | places(digit));
        let of_pair = gather(CellSet::EMPTY, self.shared);
        if of_pair.len() >= size {
            return GO_ON;
        }
        let fitting = (DigitSet::ALL - self.shared - self.extras)
            .filter(|&digit| !places(digit).is_empty() && (places(digit) | of_pair).len() < size);
        for more in
            subsets(fitting.collect::<DigitSet>().0.into(), size - 2).map(|bits| DigitSet(bits as u16))
        {
            let digits = self.shared | more;
            let partners = gather(of_pair, more);
            if partners.len() == size - 1 {
                let escape = self.set(Kind::HiddenSet, house, digits, partners);
                self.remove(DigitSet::ALL - digits, partners, escape, visit)?;
            }
        }
        GO_ON
    }

    fn set(&self, kind: Kind, house: House, digits: DigitSet, partners: CellSet) -> Escape {
        Escape { kind, cells: self.escapes, digits, houses: HouseSet::of(house), partners }
    }
}

/// The masks of `size` of these few bits, ascending.
fn subsets(bits: u128, size: usize) -> impl Iterator<Item = u128> {
    let next = move |&subset: &u128| (subset != bits).then(|| subset.wrapping_sub(bits) & bits);
    let first = (bits.count_ones() as usize >= size).then_some(0);
    std::iter::successors(first, next).filter(move |subset| subset.count_ones() as usize == size)
}
