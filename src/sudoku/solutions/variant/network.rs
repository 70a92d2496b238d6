//! A grid's houses and relations, laid out for the search.

use super::fillings::{List, Walk};
use super::houses::Houses;
use super::implied::implied_sums;
use super::sum::Sum;
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::{Area, Cell, Digit, DigitSet, Geometry, Layout, MAX_SIZE, Relation};

pub(crate) struct Network {
    pub(super) cells: Vec<Cell>,
    /// By cell: the digits that it may hold at all, and how much it is bound by clues.
    pub(super) start: [DigitSet; 256],
    pub involvement: [f32; 256],
    /// The cells of long sums with repeats, which only bounds can narrow.
    pub(super) bounded: Area,
    /// By cell: the cells that differ from it, as a set and as a list.
    pub(super) sight: Vec<Area>,
    pub(super) peers: Vec<Vec<Cell>>,
    pub(super) houses: Houses,
    pub(super) partners: Vec<Vec<Partner>>,
    /// The cheapest come first, and are made first.
    pub(super) checks: Vec<(Vec<Cell>, Check)>,
    /// For each cell, so many words with a bit for each check that it is in.
    pub(super) words: usize,
    watchers: Vec<u64>,
}

/// What the digits of the first cell allow in the second.
#[derive(Clone)]
pub(super) struct Partner {
    pub cells: [Cell; 2],
    /// For each four digits, and each set of those.
    allowed: [[DigitSet; 16]; MAX_SIZE / 4],
}

impl Partner {
    fn new(cells: [Cell; 2], by_digit: &[DigitSet; MAX_SIZE]) -> Self {
        let mut allowed = [[DigitSet::EMPTY; 16]; _];
        for (table, four) in allowed.iter_mut().zip(by_digit.chunks(4)) {
            for set in 1..16_usize {
                table[set] = table[set & (set - 1)] | four[set.trailing_zeros() as usize];
            }
        }
        Self { cells, allowed }
    }

    #[inline]
    pub fn allowed_by(&self, digits: DigitSet) -> DigitSet {
        let by_four = |four: usize| self.allowed[four][usize::from(digits.0 >> (4 * four) & 15)];
        by_four(0) | by_four(1) | by_four(2) | by_four(3)
    }
}

pub(super) enum Check {
    Subsets,
    Sum(Sum),
    List(List),
    Walk(Walk),
    /// The cells that lose whatever digits the check's own cells all lack.
    Crossing(Vec<Cell>),
}

/// In a network for proofs, a longer sum is bounded as if its digits could all repeat, as the checker does.
const LONGEST_GROUPED_SUM: usize = 12;

impl Network {
    pub(in crate::sudoku) fn new(layout: &Layout) -> Self {
        Self::with_sums(layout, &[])
    }

    /// With some more sums that follow from the rules.
    pub(super) fn with_sums(layout: &Layout, sums: &[Relation]) -> Self {
        let houses = layout.all_houses().map(|house| layout.cells(house));
        let houses = Vec::from_iter(houses.chain(layout.hidden_windows().iter().copied()));
        let mut network = Self::of_houses(layout, &houses, sight(layout, &houses));
        layout.relations().for_each(|(_, relation)| network.add(relation, layout.size()));
        for (cells, check) in &network.checks {
            if matches!(check, Check::Sum(_)) && cells.len() > 4 && !network.are_distinct(cells) {
                network.bounded |= cells.iter().copied().collect();
            }
        }
        implied_sums(layout).iter().for_each(|sum| network.add(&sum.relation(), layout.size()));
        sums.iter().for_each(|sum| network.add(sum, layout.size()));
        network.checks.order_by_key(|(cells, check)| match check {
            Check::Sum(_) => (1, cells.len()),
            Check::List(_) | Check::Walk(_) | Check::Crossing(_) | Check::Subsets => (2, cells.len()),
        });
        network.watch();
        network
    }

    /// A network for proofs, which has only the houses so far. In it no check knows what another clue keeps
    /// apart, so each narrowing has one reason. Checks are made in the order that they are added.
    pub fn plain(layout: &Layout) -> Self {
        let houses = Vec::from_iter(layout.all_houses().map(|house| layout.cells(house)));
        Self::of_houses(layout, &houses, peers(layout))
    }

    fn of_houses(layout: &Layout, houses: &[Area], sight: Vec<Area>) -> Self {
        Self {
            cells: layout.all_cells().collect(),
            start: [layout.all_digits(); 256],
            involvement: [1.0; 256],
            peers: sight.iter().map(|&cells| cells.collect()).collect(),
            partners: vec![Vec::new(); sight.len()],
            sight,
            houses: Houses::new(houses, layout.size()),
            checks: Vec::new(),
            bounded: Area::EMPTY,
            words: 0,
            watchers: Vec::new(),
        }
    }

    /// Adds a sum, a list or a walk, whose own clue keeps the `distinct` cells apart. Gives its check's number.
    pub fn add_stated(&mut self, relation: &Relation, distinct: Area, size: usize) -> usize {
        match relation {
            Relation::Sum { terms, total } if terms.len() > LONGEST_GROUPED_SUM => {
                let (cells, sum) = Sum::new(terms, *total, size, &[Area::EMPTY; 256]);
                self.add_check(cells, Check::Sum(sum));
            }
            Relation::Fillings { cells, fillings } if cells.iter().all(|&cell| distinct.has(cell)) => {
                self.add_check(
                    cells.clone(),
                    Check::List(List { fillings: fillings.clone(), are_distinct: true }),
                );
            }
            _ => self.add(relation, size),
        }
        self.checks.len() - 1
    }

    /// Adds that a digit which the `base` house has only where it crosses the `cover` leaves the rest of
    /// that. Gives the check's number.
    pub fn add_crossing(&mut self, base: Area, cover: Area) -> usize {
        self.checks.push(((base - cover).collect(), Check::Crossing((cover - base).collect())));
        self.checks.len() - 1
    }

    /// Adds a house's naked and hidden subsets.
    pub fn add_subsets(&mut self, house: Area) {
        self.checks.push((house.collect(), Check::Subsets));
    }

    /// Notes which checks each cell is in, once all are added.
    pub fn watch(&mut self) {
        self.words = self.checks.len().div_ceil(64);
        self.watchers = vec![0; self.words * self.sight.len()];
        for (index, (cells, _)) in self.checks.iter().enumerate() {
            for cell in cells {
                self.watchers[cell.index() * self.words + index / 64] |= 1 << (index % 64);
            }
        }
    }

    /// The cells that a check reads.
    pub fn cells_of(&self, check: usize) -> &[Cell] {
        &self.checks[check].0
    }

    #[inline]
    pub(super) fn watchers(&self, cell: Cell) -> &[u64] {
        &self.watchers[cell.index() * self.words..][..self.words]
    }

    fn add(&mut self, relation: &Relation, size: usize) {
        match relation {
            Relation::Digits { cell, digits } => self.start[cell.index()] &= *digits,
            Relation::Differ(_) => {}
            &Relation::Pair { cells, allowed } => self.add_pair(cells, allowed),
            Relation::Sum { terms, total } if terms.is_empty() => {
                if *total != 0 {
                    self.start.fill(DigitSet::EMPTY);
                }
            }
            Relation::Sum { terms, total } => {
                let (cells, sum) = Sum::new(terms, *total, size, &self.sight);
                self.add_check(cells, Check::Sum(sum));
            }
            Relation::Fillings { cells, fillings } => {
                let are_distinct = self.are_distinct(cells);
                self.add_check(cells.clone(), Check::List(List { fillings: fillings.clone(), are_distinct }));
            }
            Relation::Walk { cells, moves } => self.add_check(cells.clone(), Check::Walk(Walk::new(moves))),
        }
    }

    fn are_distinct(&self, cells: &[Cell]) -> bool {
        let all = Area::from_iter(cells.iter().copied());
        cells.iter().all(|&cell| all.without(cell).within(self.sight[cell.index()]))
    }

    pub fn add_pair(&mut self, [a, b]: [Cell; 2], mut allowed: [DigitSet; MAX_SIZE]) {
        let mut reversed = [DigitSet::EMPTY; MAX_SIZE];
        for digit in (0..MAX_SIZE).map(Digit::from_index) {
            if self.sight[a.index()].has(b) {
                allowed[digit.index()] -= DigitSet::of(digit);
            }
            allowed[digit.index()].for_each(|other| reversed[other.index()] |= DigitSet::of(digit));
        }
        self.partners[a.index()].push(Partner::new([a, b], &allowed));
        self.partners[b.index()].push(Partner::new([b, a], &reversed));
        self.involve(&[a, b]);
    }

    fn add_check(&mut self, cells: Vec<Cell>, check: Check) {
        self.involve(&cells);
        self.checks.push((cells, check));
    }

    fn involve(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|cell| self.involvement[cell.index()] += 2.0 / cells.len() as f32);
    }
}

/// By cell, the cells that it sees by a house, a move or a cage.
fn peers(layout: &Layout) -> Vec<Area> {
    let bound = layout.all_cells().last().map_or(0, |cell| cell.index() + 1);
    let mut peers = vec![Area::EMPTY; bound];
    layout.all_cells().for_each(|cell| peers[cell.index()] = layout.peers(cell));
    peers
}

/// By cell, the cells that differ from it for any reason.
fn sight(layout: &Layout, houses: &[Area]) -> Vec<Area> {
    let mut sight = peers(layout);
    let differing = layout.relations().filter_map(|(_, relation)| relation.differing());
    for cells in houses.iter().copied().chain(differing) {
        cells.for_each(|cell| sight[cell.index()] |= cells.without(cell));
    }
    // A cell differs from whatever its equal differs from.
    for [a, b] in layout.relations().filter_map(|(_, relation)| relation.equal()) {
        let both = (sight[a.index()] | sight[b.index()]).without(a).without(b);
        sight[a.index()] |= both;
        sight[b.index()] |= both;
        both.for_each(|cell| sight[cell.index()] |= Area::of(a).with(b));
    }
    sight
}
