//! One relation of a clue as a solver reads it, knowing which of its cells must differ.

use super::Relation;
use super::balance::Balance;
use crate::grid::BitSet;
use crate::sudoku::{
    Area, Board, Candidate, Candidates, Cell, DigitSet, Geometry, Layout, MAX_SIZE, Transition,
};

/// One relation of a clue. Its methods take and give digits for each of its cells, in order.
pub(crate) struct Part {
    /// An index into [`Layout::clues`].
    pub clue: usize,
    pub relation: Relation,
    pub cells: Vec<Cell>,
    pub area: Area,
    /// For each cell, the places of the others that must differ from it.
    pub(super) apart: Vec<Vec<usize>>,
    /// For each cell of a pair and each of its digits, what the other may hold.
    partners: [[DigitSet; MAX_SIZE]; 2],
    /// A sum's cells, in groups that have one weight and all differ.
    pub(super) groups: Vec<Vec<usize>>,
}

/// A longer sum is bounded cell by cell, as if its digits could all repeat.
const LONGEST_GROUPED_SUM: usize = 12;

impl Part {
    /// `distinct` has the cells that the clue itself keeps apart.
    pub fn new(layout: &Layout, clue: usize, relation: Relation, distinct: Area) -> Self {
        let cells = match &relation {
            Relation::Digits { cell, .. } => vec![*cell],
            Relation::Differ(cells) => cells.in_reading_order(),
            Relation::Pair { cells, .. } => cells.into(),
            Relation::Sum { terms, .. } => terms.iter().map(|term| term.0).collect(),
            Relation::Fillings { cells, .. } | Relation::Walk { cells, .. } => cells.clone(),
        };
        let differ = |a: Cell, b: Cell| layout.sees(a, b) || a != b && distinct.has(a) && distinct.has(b);
        let apart_from = |&cell: &Cell| (0..cells.len()).filter(|&at| differ(cell, cells[at])).collect();
        let apart: Vec<Vec<usize>> = cells.iter().map(apart_from).collect();

        let mut partners = [[DigitSet::EMPTY; MAX_SIZE]; 2];
        if let Relation::Pair { allowed, .. } = &relation {
            for first in layout.each_digit() {
                for second in allowed[first.index()].filter(|&it| it != first || apart[0].is_empty()) {
                    partners[0][first.index()] |= DigitSet::of(second);
                    partners[1][second.index()] |= DigitSet::of(first);
                }
            }
        }

        let mut groups: Vec<Vec<usize>> = Vec::new();
        if let Relation::Sum { terms, .. } = &relation {
            for at in 0..terms.len() {
                let goes_with = |other: &usize| terms[*other].1 == terms[at].1 && apart[at].contains(other);
                match groups.iter_mut().find(|group| group.iter().all(goes_with)) {
                    Some(group) if terms.len() <= LONGEST_GROUPED_SUM => group.push(at),
                    _ => groups.push(vec![at]),
                }
            }
        }
        Self { clue, relation, area: cells.iter().copied().collect(), cells, apart, partners, groups }
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.relation, Relation::Pair { .. })
    }

    /// Whether it is a pair that reads the same from either cell.
    pub fn is_mutual(&self) -> bool {
        self.is_pair() && self.partners[0] == self.partners[1]
    }

    /// The other cell of a pair, and what it may hold if `from` holds one of the digits.
    pub fn across(&self, from: Cell, digits: DigitSet) -> (Cell, DigitSet) {
        let side = usize::from(self.cells[0] != from);
        let allowed = digits.fold(DigitSet::EMPTY, |all, digit| all | self.partners[side][digit.index()]);
        (self.cells[1 - side], allowed)
    }

    /// What each of its cells holds or may hold.
    pub fn digits(&self, board: &Board<Layout>) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| board.held(cell)).collect()
    }

    /// The board's candidates in its cells, but for those that are kept.
    pub fn losses(&self, board: &Board<Layout>, kept: &[DigitSet]) -> Candidates {
        let mut losses = Candidates::EMPTY;
        for (&cell, &kept) in self.cells.iter().zip(kept) {
            (board.digits(cell) - kept).for_each(|digit| losses.insert(Candidate { cell, digit }));
        }
        losses
    }

    /// What is plain at a glance: a pair's partners, a sum's bounds, and the fillings that suit every cell.
    /// A cell is left with nothing if the relation cannot be met.
    pub fn narrowed(&self, digits: &[DigitSet]) -> Vec<DigitSet> {
        match &self.relation {
            Relation::Digits { digits: allowed, .. } => vec![digits[0] & *allowed],
            Relation::Differ(_) => self.without_repeats(digits),
            Relation::Pair { cells, .. } => {
                Vec::from([0, 1].map(|at| digits[at] & self.across(cells[1 - at], digits[1 - at]).1))
            }
            Relation::Sum { terms, total } => Balance::new(self, terms, *total, digits).narrowed(),
            Relation::Fillings { .. } => {
                let digits = self.without_repeats(digits);
                let mut kept = vec![DigitSet::EMPTY; digits.len()];
                for filling in self.fillings().filter(|filling| self.suits(filling, &digits)) {
                    (0..kept.len()).for_each(|at| kept[at] |= filling[at] & digits[at]);
                }
                kept
            }
            Relation::Walk { moves, .. } => on_some_walk(moves, digits),
        }
    }

    /// The listed fillings, if it has any.
    pub fn fillings(&self) -> impl Iterator<Item = &[DigitSet]> {
        let all = if let Relation::Fillings { fillings, .. } = &self.relation { &fillings[..] } else { &[] };
        all.chunks(self.cells.len().max(1))
    }

    /// Whether each cell has a digit of the filling, and cells that share a set of it have enough to differ.
    pub fn suits(&self, filling: &[DigitSet], digits: &[DigitSet]) -> bool {
        let has_enough = |at: usize| {
            let alike = || (0..filling.len()).filter(|&other| filling[other] == filling[at]);
            let mut offered = DigitSet::EMPTY;
            let mut count = 0;
            for other in alike() {
                offered |= digits[other] & filling[at];
                count += 1;
            }
            let all_differ = |a: usize| alike().all(|b| a == b || self.apart[a].contains(&b));
            offered.len() >= count || !alike().all(all_differ)
        };
        let is_new = |&at: &usize| at == 0 || filling[at - 1] != filling[at];
        filling.iter().zip(digits).all(|(&set, &held)| set.meets(held))
            && (0..filling.len()).filter(is_new).all(has_enough)
    }

    /// The digits, less those that a cell which must differ is down to.
    pub fn without_repeats(&self, digits: &[DigitSet]) -> Vec<DigitSet> {
        let mut kept = digits.to_vec();
        for at in (0..digits.len()).filter(|&at| !digits[at].has_several()) {
            self.apart[at].iter().for_each(|&other| kept[other] -= digits[at]);
        }
        kept
    }
}

/// The digits of the moves that lie on a walk from the first cell to the last.
fn on_some_walk(moves: &[Vec<Transition>], digits: &[DigitSet]) -> Vec<DigitSet> {
    let mut reached = vec![[false; 256]; moves.len() + 1];
    reached[0][0] = true;
    for (at, moves) in moves.iter().enumerate() {
        for step in moves.iter().filter(|step| step.digits.meets(digits[at])) {
            reached[at + 1][usize::from(step.to)] |= reached[at][usize::from(step.from)];
        }
    }
    let mut kept = vec![DigitSet::EMPTY; digits.len()];
    let mut finishes = [true; 256];
    for (at, moves) in moves.iter().enumerate().rev() {
        let later = std::mem::replace(&mut finishes, [false; 256]);
        for step in moves.iter().filter(|step| step.digits.meets(digits[at])) {
            if reached[at][usize::from(step.from)] && later[usize::from(step.to)] {
                finishes[usize::from(step.from)] = true;
                kept[at] |= step.digits & digits[at];
            }
        }
    }
    kept
}
