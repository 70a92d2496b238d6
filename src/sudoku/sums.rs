//! Cells with a known total, and the digits that can make it.

use super::{Area, Board, Candidate, Cell, Digit, DigitSet, Geometry, Layout, MAX_SIZE};
use crate::grid::BitSet;
use crate::sort::Sort;

/// Empty cells that have to make up a total.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    cells: [Cell; MAX_SIZE],
    /// Each cell's candidates.
    pub digits: [DigitSet; MAX_SIZE],
    /// For each cell, a bit for each earlier one that it sees.
    seen: [u16; MAX_SIZE],
    count: usize,
    pub total: i32,
}

/// What all the ways to make a total have between them.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    /// For each cell, the digits that some way gives it.
    pub digits: [DigitSet; MAX_SIZE],
    /// The digits that every way uses.
    pub needed: DigitSet,
    pub exist: bool,
    /// How many partial fillings it took to find them.
    pub work: u64,
}

impl Sum {
    /// What is left to do for these cells to come to a total.
    pub fn on(board: &Board<Layout>, cells: Area, total: u16) -> Self {
        let filled = (cells - board.empty()).filter_map(|cell| board.value(cell));
        let left = i32::from(total) - filled.map(|digit| i32::from(digit.get())).sum::<i32>();
        Self::new(board, (cells & board.empty()).map(|cell| (cell, board.digits(cell))), left)
    }

    pub fn new(layout: &Layout, cells: impl Iterator<Item = (Cell, DigitSet)>, total: i32) -> Self {
        let mut sum =
            Self { cells: [Cell::of(0, 0); _], digits: [DigitSet::EMPTY; _], seen: [0; _], count: 0, total };
        for (cell, digits) in cells {
            let at = sum.count;
            let peers = layout.peers(cell);
            sum.seen[at] =
                (0..at).fold(0, |seen, earlier| seen | u16::from(peers.has(sum.cells[earlier])) << earlier);
            sum.cells[at] = cell;
            sum.digits[at] = digits;
            sum.count = at + 1;
        }
        sum
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.count]
    }

    /// Whether the cells all see each other.
    pub fn are_distinct(&self) -> bool {
        (0..self.count).all(|at| self.seen[at].count_ones() as usize == at)
    }

    /// The least and the most that each cell can hold, added up over the cells that are `counted`.
    pub fn bounds(&self, counted: impl Fn(usize) -> bool) -> [i32; 2] {
        let cells = (0..self.count).filter(|&at| counted(at)).map(|at| self.digits[at].0);
        cells.fold([0, 0], |[least, most], mask| {
            [least + mask.trailing_zeros() as i32 + 1, most + 16 - mask.leading_zeros() as i32]
        })
    }

    pub fn ways(&self) -> Ways {
        self.each_combination(|_| {})
    }

    /// The candidates that none of its ways uses.
    pub fn unused(&self, ways: &Ways) -> impl Iterator<Item = Candidate> {
        let cells = self.cells().iter().zip(self.digits).zip(ways.digits);
        cells.flat_map(|((&cell, had), used)| (had - used).map(move |digit| Candidate { cell, digit }))
    }

    /// The sets of digits that can be arranged in the cells, which must all see each other.
    pub fn combinations(&self) -> Vec<DigitSet> {
        let mut all = Vec::new();
        self.each_combination(|digits| all.extend((!all.contains(&digits)).then_some(digits)));
        all.order_by_key(|digits| std::cmp::Reverse(digits.0.reverse_bits()));
        all
    }

    fn each_combination(&self, visit: impl FnMut(DigitSet)) -> Ways {
        let ways = Ways { digits: [DigitSet::EMPTY; _], needed: DigitSet(u16::MAX), exist: false, work: 0 };
        // Among distinct digits, what can follow depends only on which have been used.
        let used = self.digits.iter().fold(0, |all, digits| all | usize::from(digits.0));
        let memo = vec![None; if self.count > 4 && self.are_distinct() { used + 1 } else { 0 }];
        let mut rest = [[0; 2]; MAX_SIZE + 1];
        (0..self.count).for_each(|from| rest[from] = self.bounds(|at| at >= from));
        let mut walk = Walk { sum: self, rest, chosen: [DigitSet::EMPTY; _], memo, ways, visit };
        walk.ways.exist = walk.extend(0, DigitSet::EMPTY, self.total);
        walk.ways
    }
}

struct Walk<'a, V> {
    sum: &'a Sum,
    /// The bounds of the cells from each on.
    rest: [[i32; 2]; MAX_SIZE + 1],
    chosen: [DigitSet; MAX_SIZE],
    memo: Vec<Option<bool>>,
    ways: Ways,
    visit: V,
}

impl<V: FnMut(DigitSet)> Walk<'_, V> {
    /// Whether the cells from `at` on can make up what is `left`.
    fn extend(&mut self, at: usize, used: DigitSet, left: i32) -> bool {
        if left < self.rest[at][0] || left > self.rest[at][1] {
            return false;
        }
        if let Some(&Some(known)) = self.memo.get(usize::from(used.0)) {
            return known;
        }
        self.ways.work += 1;
        let mut is_possible = at == self.sum.count;
        if is_possible {
            self.ways.needed &= used;
            (self.visit)(used);
        } else {
            let seen = DigitSet(self.sum.seen[at]).map(Digit::index);
            for digit in seen.fold(self.sum.digits[at], |free, earlier| free - self.chosen[earlier]) {
                self.chosen[at] = DigitSet::of(digit);
                if self.extend(at + 1, used.with(digit), left - i32::from(digit.get())) {
                    self.ways.digits[at] |= DigitSet::of(digit);
                    is_possible = true;
                }
            }
        }
        if let Some(known) = self.memo.get_mut(usize::from(used.0)) {
            *known = Some(is_possible);
        }
        is_possible
    }
}
