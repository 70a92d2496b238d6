//! Candidates, sets of them, and the truths that demand one of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use super::{Area, Cell, CellBits, CellSet, Classic, Digit, DigitSet, Geometry, House};
use crate::grid::BitSet;
use crate::sort::Sort;

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two cannot both be true on the classic grid.
    #[inline]
    pub(crate) fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

/// A set of candidates: the cells for each digit. It serialises as a list in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Candidates<S: CellBits = Area>(pub S::PerDigit);

/// Candidates of the classic grid.
pub(crate) type CandidateSet = Candidates<CellSet>;

impl CandidateSet {
    /// The candidates that cannot be true together with this one.
    pub fn excluded_by(candidate: Candidate) -> Self {
        Self::rivals(&Classic, candidate)
    }
}

impl From<[CellSet; 9]> for CandidateSet {
    #[inline]
    fn from(cells: [CellSet; 9]) -> Self {
        Self(cells)
    }
}

impl<S: CellBits> Candidates<S> {
    pub const EMPTY: Self = Self(S::NO_CANDIDATES);

    #[inline(always)]
    pub fn from_fn(mut cells: impl FnMut(Digit) -> S) -> Self {
        let mut set = Self::EMPTY;
        for (index, slot) in set.0.as_mut().iter_mut().enumerate() {
            *slot = cells(Digit::from_index(index));
        }
        set
    }

    #[inline]
    pub fn of_digit(digit: Digit, cells: S) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of the digits in each of the cells.
    #[inline]
    pub fn product(digits: DigitSet, cells: S) -> Self {
        Self::from_fn(|digit| if digits.has(digit) { cells } else { S::EMPTY })
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(geometry: &impl Geometry<Cells = S>, Candidate { cell, digit }: Candidate) -> Self {
        let mut set = Self::product(geometry.all_digits(), S::of(cell));
        set[digit] = geometry.peers(cell);
        set
    }

    /// The same candidates in sets of another width, which they must fit.
    #[inline]
    pub fn cast<T: CellBits>(&self) -> Candidates<T> {
        let cells = |digit: Digit| self.0.as_ref().get(digit.index()).copied().unwrap_or(S::EMPTY);
        Candidates::from_fn(|digit| T::narrowed(cells(digit).widened()))
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self[candidate.digit].has(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit] |= S::of(candidate.cell);
    }

    #[inline]
    pub fn cells(&self) -> S {
        self.0.as_ref().iter().fold(S::EMPTY, |all, &cells| all | cells)
    }

    /// The cells in which two sets differ.
    #[inline]
    pub fn cells_unlike(&self, other: &Self) -> S {
        ((*self - *other) | (*other - *self)).cells()
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        (0..S::DIGITS).map(Digit::from_index).filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        (0..S::DIGITS).map(Digit::from_index).filter(|&digit| self[digit].has(cell)).collect()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|&cells| cells.len()).sum()
    }

    /// The members in reading order.
    pub fn listed(self) -> Vec<Candidate> {
        let mut members = Vec::from_iter(self.iter());
        members.order_by_key(|member| member.cell.coordinates());
        members
    }

    /// The members by cell, then by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        self.cells().flat_map(move |cell| self.digits_in(cell).map(move |digit| Candidate { cell, digit }))
    }
}

impl<S: CellBits> Default for Candidates<S> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<S: CellBits> Index<Digit> for Candidates<S> {
    type Output = S;
    #[inline]
    fn index(&self, digit: Digit) -> &S {
        &self.0.as_ref()[digit.index()]
    }
}

impl<S: CellBits> IndexMut<Digit> for Candidates<S> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut S {
        &mut self.0.as_mut()[digit.index()]
    }
}

macro_rules! digitwise {
    ($($op:ident $method:ident),*) => {$(
        impl<S: CellBits> $op for Candidates<S> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|digit| $op::$method(self[digit], other[digit]))
            }
        }
    )*};
}

digitwise!(BitAnd bitand, BitOr bitor, Sub sub);

impl<S: CellBits> BitOrAssign for Candidates<S> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<S: CellBits> FromIterator<Candidate> for Candidates<S> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl<S: CellBits> fmt::Debug for Candidates<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<C: CellBits> Serialize for Candidates<C> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.listed())
    }
}

impl<'de, S: CellBits> Deserialize<'de> for Candidates<S> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Candidate>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A demand of the rules, which exactly one of its candidates meets. The classic grid has 324.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields, expecting = "expected a cell, or a house with a digit")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Truth {
    /// The cell must hold some digit.
    Cell { cell: Cell },
    /// The house must hold the digit somewhere.
    House { house: House, digit: Digit },
}

impl Truth {
    /// That each of these cells holds some digit.
    pub(crate) fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Vec<Self> {
        cells.into_iter().map(|cell| Self::Cell { cell }).collect()
    }

    /// Its number on the classic grid: the cells, then each digit of each box, row and column.
    #[inline]
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Cell { cell } => cell.index(),
            Self::House { house, digit } => 81 + 9 * house.index() + digit.index(),
        }
    }

    /// Its nine candidates on the classic grid, whether or not they are still possible.
    pub(crate) fn candidates(self) -> CandidateSet {
        self.candidates_in(&Classic)
    }

    /// Its candidates, whether or not they are still possible.
    #[inline]
    pub(crate) fn candidates_in<G: Geometry>(self, geometry: &G) -> Candidates<G::Cells> {
        match self {
            Self::Cell { cell } => Candidates::product(geometry.all_digits(), G::Cells::of(cell)),
            Self::House { house, digit } => Candidates::of_digit(digit, geometry.cells(house)),
        }
    }

    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell { cell } => Some(cell),
            Self::House { .. } => None,
        }
    }

    pub(crate) fn house_digit(self) -> Option<(House, Digit)> {
        match self {
            Self::Cell { .. } => None,
            Self::House { house, digit } => Some((house, digit)),
        }
    }
}
