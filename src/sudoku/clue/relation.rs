//! The few relations that all clues reduce to. Searches and finders know these, and no kinds.

use std::collections::BTreeMap;

use crate::sudoku::{Area, Cell, Digit, DigitSet, MAX_SIZE};

/// No cell comes twice in one relation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// The cell holds one of the digits.
    Digits { cell: Cell, digits: DigitSet },
    /// No digit repeats in the cells.
    Differ(Area),
    /// For each digit of the first cell, those that the second may hold.
    Pair { cells: [Cell; 2], allowed: [DigitSet; MAX_SIZE] },
    /// Each cell's digit times its weight, added up, is the total.
    Sum { terms: Vec<(Cell, i32)>, total: i32 },
    /// One of the fillings fits. Each has a set of digits for each cell, and they stand end to end.
    Fillings { cells: Vec<Cell>, fillings: Vec<DigitSet> },
    /// For fillings too many to list. From state 0, each cell in turn makes one of its moves.
    Walk { cells: Vec<Cell>, moves: Vec<Vec<Transition>> },
}

/// From a state before a cell to one after it, by any of some digits. States are below 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    pub from: u8,
    pub to: u8,
    pub digits: DigitSet,
}

impl Relation {
    /// The cells that it makes all differ, if it does.
    pub fn differing(&self) -> Option<Area> {
        match self {
            Self::Differ(cells) => Some(*cells),
            Self::Pair { cells, allowed } => {
                let can_repeat = (0..MAX_SIZE).any(|at| allowed[at].has(Digit::from_index(at)));
                (!can_repeat).then(|| Area::from_iter(*cells))
            }
            _ => None,
        }
    }

    /// The two cells that it makes equal, if it does.
    pub fn equal(&self) -> Option<[Cell; 2]> {
        let Self::Pair { cells, allowed } = self else { return None };
        (0..MAX_SIZE).all(|at| allowed[at].within(DigitSet::of(Digit::from_index(at)))).then_some(*cells)
    }

    /// The cells and their total, if it is a sum without weights.
    pub fn plain_total(&self) -> Option<(Area, i32)> {
        let Self::Sum { terms, total } = self else { return None };
        let cells = terms.iter().map(|&(cell, weight)| (weight == 1).then_some(cell));
        Some((cells.collect::<Option<_>>()?, *total))
    }
}

/// Collects a clue's relations. A cell may be named twice, as on a line that crosses itself.
pub(super) struct Relations {
    size: usize,
    pub list: Vec<Relation>,
}

impl Relations {
    pub fn new(size: usize) -> Self {
        Self { size, list: Vec::new() }
    }

    /// The grid's digits that pass a test.
    pub fn those(&self, passes: impl Fn(i32) -> bool) -> DigitSet {
        DigitSet::up_to(self.size).filter(|digit| passes(digit.get().into())).collect()
    }

    /// Every set of digits from these that has the total.
    pub fn sets_totalling(digits: DigitSet, total: i32) -> impl Iterator<Item = DigitSet> {
        let sets = (0..=digits.0).map(DigitSet);
        sets.filter(move |set| set.within(digits) && i32::from(set.total()) == total)
    }

    pub fn digits(&mut self, cell: Cell, allows: impl Fn(i32) -> bool) {
        self.list.push(Relation::Digits { cell, digits: self.those(allows) });
    }

    pub fn differ(&mut self, cells: Area) {
        self.list.push(Relation::Differ(cells));
    }

    pub fn pair(&mut self, a: Cell, b: Cell, allows: impl Fn(i32, i32) -> bool) {
        if a == b {
            return self.digits(a, |digit| allows(digit, digit));
        }
        let mut allowed = [DigitSet::EMPTY; MAX_SIZE];
        for (first, partners) in (1..).zip(&mut allowed[..self.size]) {
            *partners = self.those(|second| allows(first, second));
        }
        self.list.push(Relation::Pair { cells: [a, b], allowed });
    }

    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut weights = BTreeMap::new();
        for (cell, weight) in terms {
            *weights.entry(cell).or_insert(0) += weight;
        }
        let terms = weights.into_iter().filter(|&(_, weight)| weight != 0).collect();
        self.list.push(Relation::Sum { terms, total });
    }

    pub fn total(&mut self, cells: &[Cell], total: i32) {
        self.sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// The groups have one total. Each is compared with the shortest, which has the narrowest bounds,
    /// and with the next.
    pub fn equal_totals(&mut self, groups: &[Vec<Cell>]) {
        let Some(shortest) = (0..groups.len()).min_by_key(|&at| groups[at].len()) else { return };
        for b in 0..groups.len() {
            for a in (0..b).filter(|&a| a == shortest || b == shortest || a + 1 == b) {
                let signed = |at: usize, weight: i32| groups[at].iter().map(move |&cell| (cell, weight));
                self.sum(signed(a, 1).chain(signed(b, -1)), 0);
            }
        }
    }

    /// Each filling has a set of digits for each of the cells.
    pub fn fillings(&mut self, listed: &[Cell], each: impl IntoIterator<Item = Vec<DigitSet>>) {
        let cells = Vec::from_iter(Area::from_iter(listed.iter().copied()));
        let slots = Vec::from_iter(listed.iter().map(|cell| cells.partition_point(|other| other < cell)));
        let mut fillings = Vec::new();
        for filling in each {
            let mut merged = vec![DigitSet::up_to(self.size); cells.len()];
            slots.iter().zip(filling).for_each(|(&slot, digits)| merged[slot] &= digits);
            if !merged.contains(&DigitSet::EMPTY) {
                fillings.extend(merged);
            }
        }
        self.list.push(Relation::Fillings { cells, fillings });
    }

    /// Reads at most a house's worth of different cells from a state. `next` refuses a digit or gives the
    /// state after it, and the last state must pass `is_end`.
    pub fn walk<S: Copy + Eq>(
        &mut self,
        cells: &[Cell],
        start: S,
        next: impl Fn(S, i32) -> Option<S>,
        is_end: impl Fn(S) -> bool,
    ) {
        let mut states = vec![start];
        let mut moves = Vec::new();
        for at in 0..cells.len() {
            let mut reached = Vec::new();
            let mut ways: BTreeMap<(usize, usize), DigitSet> = BTreeMap::new();
            for (from, &state) in states.iter().enumerate() {
                for digit in (0..self.size).map(Digit::from_index) {
                    let after = next(state, digit.get().into());
                    let Some(after) = after.filter(|&after| at + 1 < cells.len() || is_end(after)) else {
                        continue;
                    };
                    let to = reached.iter().position(|&known| known == after).unwrap_or(reached.len());
                    if to == reached.len() {
                        reached.push(after);
                    }
                    *ways.entry((from, to)).or_default() |= DigitSet::of(digit);
                }
            }
            assert!(reached.len() <= 256, "a walk has at most 256 states between two cells");
            let each = ways.into_iter().map(|((from, to), digits)| Transition {
                from: from as u8,
                to: to as u8,
                digits,
            });
            moves.push(each.collect());
            states = reached;
        }
        self.list.push(Relation::Walk { cells: cells.into(), moves });
    }
}
