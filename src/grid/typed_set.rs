//! Sets of cells, digits or houses, each held in one machine integer.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// What code that is generic over the width of a set may ask of it. A set is its own ascending iterator.
pub(crate) trait BitSet<T>:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + Iterator<Item = T>
    + FromIterator<T>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    const EMPTY: Self;

    fn of(item: T) -> Self;
    fn has(self, item: T) -> bool;
    fn len(self) -> usize;
    fn first(self) -> Option<T>;

    /// The set without its first member.
    fn rest(self) -> Self;

    #[inline]
    fn with(self, item: T) -> Self {
        self | Self::of(item)
    }

    #[inline]
    fn without(self, item: T) -> Self {
        self - Self::of(item)
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn has_several(self) -> bool {
        !self.rest().is_empty()
    }

    #[inline]
    fn is_pair(self) -> bool {
        self.has_several() && !self.rest().has_several()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    fn only(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }
}

/// Defines a set of `$item`, which needs `index` and `from_index`, held in one `$word`.
///
/// `a - b` is the difference. The set is its own ascending iterator, and serialises as a list.
macro_rules! typed_set {
    ($(#[$doc:meta])* $set:ident of $item:ident in $word:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $set(pub $word);

        #[allow(dead_code, reason = "no set type needs every operation")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            #[inline]
            pub const fn has(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            #[inline]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::of(item).0)
            }

            #[inline]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are two members or more. Cheaper than `len` on a baseline processor.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            #[inline]
            pub const fn is_pair(self) -> bool {
                let rest = Self(self.0 & self.0.wrapping_sub(1));
                !rest.is_empty() && !rest.has_several()
            }

            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::from_index(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn only(self) -> Option<$item> {
                if self.has_several() { None } else { self.first() }
            }
        }

        impl $crate::grid::BitSet<$item> for $set {
            const EMPTY: Self = Self(0);

            #[inline]
            fn of(item: $item) -> Self {
                Self::of(item)
            }

            #[inline]
            fn has(self, item: $item) -> bool {
                Self::has(self, item)
            }

            #[inline]
            fn len(self) -> usize {
                Self::len(self)
            }

            #[inline]
            fn first(self) -> Option<$item> {
                Self::first(self)
            }

            #[inline]
            fn rest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }
        }

        impl Iterator for $set {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.first()?;
                self.0 &= self.0 - 1;
                Some(item)
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$item>::deserialize(deserializer)?.into_iter().collect())
            }
        }

        $crate::grid::typed_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::grid::typed_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::grid::typed_set!(@op $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::grid::typed_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@op $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($word)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use typed_set;
