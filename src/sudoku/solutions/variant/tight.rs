//! The sums that only a hard puzzle repays the search for: those whose totals are far from the average.
//!
//! Each is a block of houses, less one equation after another. The boxes need not touch, and the equations
//! may be other houses, so this finds such things as little killers that cover three boxes between them.

use std::cmp::Reverse;

use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::remainders::blocks;
use crate::sudoku::{Area, Geometry, House, HouseKind, Layout, Relation};

/// The most cells of a sum, the most boxes of a block, and the most sums.
const MOST_CELLS: usize = 12;
const MOST_BOXES: usize = 3;
const MOST_SUMS: usize = 12;
/// About one total in twelve is so far from the average.
const LEAST_TIGHTNESS: usize = 30;

/// The `added` cells come to the `subtracted` ones and the total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Equality {
    pub added: Area,
    pub subtracted: Area,
    pub total: i32,
}

/// Houses, less some equalities.
pub(crate) struct Tight {
    pub houses: Vec<House>,
    pub taken: Vec<Equality>,
    pub left: Equality,
}

impl Equality {
    /// The relation, if it is a sum without weights. One with no total comes once for each side.
    pub fn stated_by(relation: &Relation) -> Vec<Self> {
        let Relation::Sum { terms, total } = relation else { return Vec::new() };
        let side = |weight: i32| terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
        let sum = Self { added: side(1), subtracted: side(-1), total: *total };
        match sum.total {
            _ if sum.cells().len() < terms.len() => Vec::new(),
            ..0 => Vec::new(),
            0 => vec![sum, sum.reversed()],
            1.. => vec![sum],
        }
    }

    pub fn relation(&self) -> Relation {
        let terms = self.added.map(|cell| (cell, 1)).chain(self.subtracted.map(|cell| (cell, -1)));
        Relation::Sum { terms: terms.collect(), total: self.total }
    }

    fn of_houses(layout: &Layout, houses: &[House]) -> Self {
        Self {
            added: houses.iter().fold(Area::EMPTY, |all, &house| all | layout.cells(house)),
            subtracted: Area::EMPTY,
            total: houses.len() as i32 * i32::from(layout.all_digits().total()),
        }
    }

    pub fn cells(&self) -> Area {
        self.added | self.subtracted
    }

    fn reversed(self) -> Self {
        Self { added: self.subtracted, subtracted: self.added, total: -self.total }
    }

    /// Nothing if no added cell would go, or if some cell would count twice.
    fn less(&self, other: &Self) -> Option<Self> {
        let doubles = self.added.meets(other.subtracted) || self.subtracted.meets(other.added);
        (self.added.meets(other.added) && !doubles).then(|| Self {
            added: (self.added - other.added) | (other.subtracted - self.subtracted),
            subtracted: (self.subtracted - other.subtracted) | (other.added - self.added),
            total: self.total - other.total,
        })
    }

    /// The square of the standard deviations between its total and that of random digits, in tenths.
    fn tightness(&self, size: usize) -> usize {
        let weight = self.added.len() as i32 - self.subtracted.len() as i32;
        let twice_off = (2 * self.total - weight * (size as i32 + 1)).unsigned_abs() as usize;
        30 * twice_off * twice_off / ((size * size - 1) * self.cells().len())
    }
}

/// The tightest first.
pub(crate) fn tight_sums(layout: &Layout) -> Vec<Tight> {
    let stated = Vec::from_iter(layout.relations().flat_map(|(_, relation)| Equality::stated_by(relation)));
    if stated.is_empty() {
        return Vec::new();
    }
    let extra = layout.extra_kinds().iter().flat_map(|&kind| layout.houses_of_kind(kind));
    let mut known = stated.clone();
    known.extend(extra.map(|house| Equality::of_houses(layout, &[house])));
    let mut sums = Vec::new();
    for houses in blocks_with_any_boxes(layout) {
        let mut left = Equality::of_houses(layout, &houses);
        let mut taken = Vec::new();
        let mut unused = known.clone();
        loop {
            let each = unused.iter().enumerate().filter_map(|(at, other)| Some((at, left.less(other)?)));
            let Some((at, next)) = each.min_by_key(|(_, next)| (next.cells().len(), next.added.len())) else {
                break;
            };
            let other = unused.remove(at);
            unused.retain(|&each| each != other.reversed());
            taken.push(other);
            left = next;
            let is_short = (1..=MOST_CELLS).contains(&left.cells().len());
            if is_short && left.tightness(layout.size()) >= LEAST_TIGHTNESS {
                sums.push(Tight { houses: houses.clone(), taken: taken.clone(), left });
            }
        }
    }
    sums.order_by_cached_key(|sum| (Reverse(sum.left.tightness(layout.size())), sum.taken.len()));
    let mut seen = Vec::from_iter(stated.iter().map(Equality::cells));
    seen.extend(super::implied_sums(layout).iter().map(|sum| sum.added | sum.subtracted));
    let mut kept = Vec::new();
    for sum in sums {
        if kept.len() < MOST_SUMS && !seen.contains(&sum.left.cells()) {
            seen.push(sum.left.cells());
            kept.push(sum);
        }
    }
    kept
}

fn blocks_with_any_boxes(layout: &Layout) -> Vec<Vec<House>> {
    let mut all = vec![Vec::new()];
    for house in layout.houses_of_kind(HouseKind::Box) {
        let smaller = all.iter().filter(|boxes| boxes.len() < MOST_BOXES);
        all.extend(Vec::from_iter(smaller.map(|boxes| [&boxes[..], &[house]].concat())));
    }
    all.remove(0);
    all.extend(blocks(layout).into_iter().filter(|houses| houses[0].kind() != HouseKind::Box));
    all
}
