//! Sets of indices, of any width.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of indices below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set of one index. It is read from a table, since a wide load must wait for a set that was
    /// stored word by word.
    #[inline(always)]
    pub fn of(index: usize) -> Self {
        const MOST_WORDS: usize = 12;
        /// For each bit, a word that has only that one, amid enough empty words to cut any set from.
        static PADDED: [[u64; 2 * MOST_WORDS]; 64] = {
            let mut table = [[0; 2 * MOST_WORDS]; 64];
            let mut bit = 0;
            while bit < 64 {
                table[bit][MOST_WORDS - 1] = 1 << bit;
                bit += 1;
            }
            table
        };
        const { assert!(WORDS <= MOST_WORDS) };
        let words = &PADDED[index % 64][MOST_WORDS - 1 - index / 64 % WORDS..];
        Self(std::array::from_fn(|word| words[word]))
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The members, ascending.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut words = self.0;
        let mut at = 0;
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(at * 64 + bit)
        })
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.insert(index));
        set
    }
}

macro_rules! wordwise {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $op for Bits<WORDS> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|i| {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    $word
                }))
            }
        }

        impl<const WORDS: usize> $assign for Bits<WORDS> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

wordwise!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
wordwise!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
wordwise!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
