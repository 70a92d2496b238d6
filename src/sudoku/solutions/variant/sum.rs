//! The check of a weighted sum. Its cells are split into groups that have one weight and see each
//! other, since different digits have tighter bounds, and few combinations.

use std::ops::Range;
use std::sync::OnceLock;

use super::domains::Domains;
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::{Area, Cell, DigitSet, MAX_SIZE};

/// A group with more combinations than this to go through is left for later.
const MOST_COMBINATIONS: usize = 600;
/// One more than the largest total of different digits.
const TOTALS: usize = MAX_SIZE * (MAX_SIZE + 1) / 2 + 1;

pub(super) struct Sum {
    /// Each group's weight, and its places among the cells.
    groups: Vec<(i32, Range<usize>)>,
    total: i32,
    size: usize,
    combinations: &'static Combinations,
}

/// The empty cells of a group.
pub(super) struct Span {
    weight: i32,
    cells: [Cell; MAX_SIZE],
    count: usize,
    digits: DigitSet,
    least: i32,
    most: i32,
}

/// Every set of a grid's digits, in order of size and then of total.
struct Combinations {
    sets: Vec<DigitSet>,
    starts: Vec<u32>,
}

impl Combinations {
    fn of(size: usize) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        TABLES[size].get_or_init(|| {
            let key = |set: &DigitSet| set.len() * TOTALS + usize::from(set.total());
            let mut keyed =
                Vec::from_iter((0..=DigitSet::up_to(size).0).map(DigitSet).map(|set| (key(&set), set)));
            keyed.order();
            let start = |wanted: usize| keyed.partition_point(|&(key, _)| key < wanted) as u32;
            let starts = (0..=(size + 1) * TOTALS).map(start).collect();
            Self { sets: keyed.iter().map(|&(_, set)| set).collect(), starts }
        })
    }

    #[inline]
    fn between(&self, count: usize, least: i32, most: i32) -> &[DigitSet] {
        let start = |total: i32| self.starts[count * TOTALS + total as usize] as usize;
        &self.sets[start(least)..start(most + 1)]
    }
}

impl Sum {
    /// The sum, and its cells in the order of its groups.
    pub fn new(terms: &[(Cell, i32)], total: i32, size: usize, sight: &[Area]) -> (Vec<Cell>, Self) {
        let mut left = Area::from_iter(terms.iter().map(|&(cell, _)| cell));
        let mut cells = Vec::new();
        let mut groups = Vec::new();
        for &(cell, weight) in terms {
            while left.has(cell) {
                let alike = terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
                let group = large_group(left & alike, size, sight);
                groups.push((weight, cells.len()..cells.len() + group.len()));
                cells.extend(group);
                left -= group;
            }
        }
        (cells, Self { groups, total, size, combinations: Combinations::of(size) })
    }

    pub fn check(&self, cells: &[Cell], domains: &mut Domains) -> Option<()> {
        let mut spans = std::mem::take(&mut domains.spans);
        spans.clear();
        let outcome = self.narrow(cells, domains, &mut spans);
        domains.spans = spans;
        outcome
    }

    fn narrow(&self, cells: &[Cell], domains: &mut Domains, spans: &mut Vec<Span>) -> Option<()> {
        let mut left = self.total;
        // The least and the most that the empty cells can come to.
        let mut bounds = [0, 0];
        let mut open = 0;
        for (weight, places) in &self.groups {
            let mut span = Span::new(*weight);
            for &cell in &cells[places.clone()] {
                match domains.of(cell).only() {
                    Some(digit) => left -= weight * i32::from(digit.get()),
                    None => span.add(cell, domains.of(cell)),
                }
            }
            if span.count > 0 {
                span.bound(domains)?;
                bounds[usize::from(*weight < 0)] += weight * span.least;
                bounds[usize::from(*weight > 0)] += weight * span.most;
                open += span.count;
                spans.push(span);
            }
        }
        domains.work += cells.len() as u64 / 4;
        if left < bounds[0] || left > bounds[1] {
            return None;
        }
        if (2..=3).contains(&open) && spans.iter().all(|span| span.weight.abs() == 1) {
            narrow_exactly(spans, left, domains)?;
            if spans.len() > 1 {
                return Some(());
            }
        }
        for span in spans {
            let [rise, fall] = match span.weight {
                1 => [left - bounds[0], bounds[1] - left],
                -1 => [bounds[1] - left, left - bounds[0]],
                weight @ 0.. => [(left - bounds[0]) / weight, (bounds[1] - left) / weight],
                weight => [(left - bounds[1]) / weight, (bounds[0] - left) / weight],
            };
            let least = span.least.max(span.most - fall);
            let most = span.most.min(span.least + rise);
            if least > most {
                return None;
            }
            if span.count == 1 {
                domains.narrow(
                    span.cells[0],
                    DigitSet::up_to(most as usize) - DigitSet::up_to(least as usize - 1),
                )?;
            } else if least == most || rise.min(fall) < self.size as i32 - 1 {
                span.combine(self.combinations.between(span.count, least, most), domains)?;
            }
        }
        Some(())
    }
}

/// Some of the cells that all see each other, chosen greedily.
fn large_group(mut cells: Area, size: usize, sight: &[Area]) -> Area {
    let mut group = Area::EMPTY;
    while let Some(cell) =
        cells.max_by_key(|cell| (sight[cell.index()] & cells).len()).filter(|_| group.len() < size)
    {
        group = group.with(cell);
        cells &= sight[cell.index()];
    }
    group
}

impl Span {
    #[inline]
    fn new(weight: i32) -> Self {
        Self { weight, cells: [Cell::of(0, 0); _], count: 0, digits: DigitSet::EMPTY, least: 0, most: 0 }
    }

    #[inline]
    fn add(&mut self, cell: Cell, digits: DigitSet) {
        self.cells[self.count] = cell;
        self.count += 1;
        self.digits |= digits;
    }

    /// Each cell in turn takes the lowest unused digit that is not below its candidates, and the highest likewise.
    #[inline]
    fn bound(&mut self, domains: &Domains) -> Option<()> {
        let mut rising = u32::from(self.digits.0);
        let mut falling = rising;
        for &cell in &self.cells[..self.count] {
            let own = u32::from(domains.of(cell).0);
            let low = (rising & (own | own.wrapping_neg())).trailing_zeros();
            let high = (falling & u32::MAX >> own.leading_zeros()).checked_ilog2().filter(|_| low < 32)?;
            rising ^= 1 << low;
            falling ^= 1 << high;
            self.least += low as i32 + 1;
            self.most += high as i32 + 1;
        }
        Some(())
    }

    /// Keeps the digits of those combinations that give each cell something.
    fn combine(&self, combinations: &[DigitSet], domains: &mut Domains) -> Option<()> {
        if combinations.len() > MOST_COMBINATIONS {
            return Some(());
        }
        domains.work += combinations.len() as u64 / 16;
        let cells = &self.cells[..self.count];
        let mut allowed = DigitSet::EMPTY;
        let mut needed = self.digits;
        for &set in combinations {
            if set.within(self.digits) && cells.iter().all(|&cell| domains.of(cell).meets(set)) {
                allowed |= set;
                needed &= set;
            }
        }
        cells.iter().try_for_each(|&cell| domains.narrow(cell, allowed))?;
        needed.try_for_each(|digit| domains.require(cells, digit))
    }
}

/// Keeps just the digits that some filling uses, of two or three cells with weights of 1 or -1.
fn narrow_exactly(spans: &[Span], total: i32, domains: &mut Domains) -> Option<()> {
    let mut terms =
        spans.iter().flat_map(|span| span.cells[..span.count].iter().map(|&cell| (cell, span.weight)));
    let (b, b_sign) = terms.next()?;
    let (c, c_sign) = terms.next()?;
    let sight = &domains.network.sight;
    let is_sum = b_sign == c_sign;
    let differ = sight[b.index()].has(c);
    // The digits of the two cells that together make up a total.
    let pair = |of_b: DigitSet, of_c: DigitSet, total: i32| {
        let of_b = of_b & partners(of_c, b_sign * total, is_sum, differ);
        (of_b, partners(of_b, c_sign * total, is_sum, differ))
    };
    let mut kept = (DigitSet::EMPTY, DigitSet::EMPTY);
    if let Some((a, a_sign)) = terms.next() {
        let mut of_a = DigitSet::EMPTY;
        for digit in domains.of(a) {
            let beside = |cell: Cell| {
                if sight[a.index()].has(cell) { domains.of(cell).without(digit) } else { domains.of(cell) }
            };
            let (of_b, of_c) = pair(beside(b), beside(c), total - a_sign * i32::from(digit.get()));
            if !of_b.is_empty() {
                of_a = of_a.with(digit);
                kept = (kept.0 | of_b, kept.1 | of_c);
            }
        }
        domains.work += 1;
        domains.narrow(a, of_a)?;
    } else {
        kept = pair(domains.of(b), domains.of(c), total);
    }
    domains.narrow(b, kept.0)?;
    domains.narrow(c, kept.1)
}

/// The digits that come to the total when one of the others is added, or else taken away.
#[inline]
fn partners(others: DigitSet, total: i32, is_sum: bool, differ: bool) -> DigitSet {
    let shifted = |bits: u16, by: i32| match by {
        0..16 => bits << by,
        -15..0 => bits >> -by,
        _ => 0,
    };
    DigitSet(if is_sum {
        let half = if differ && total % 2 == 0 { shifted(1, total / 2 - 1) } else { 0 };
        shifted(others.0.reverse_bits(), total - 17) & !half
    } else if differ && total == 0 {
        0
    } else {
        shifted(others.0, total)
    })
}
