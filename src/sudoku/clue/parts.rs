//! The parts of all of a grid's clues, and the pairs of candidates that they forbid.

use std::ops::Range;

use super::{Part, Relation};
use crate::grid::BitSet;
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, DigitSet, Geometry, Layout};

/// Cages are left out, since they have techniques of their own.
pub(crate) struct Parts {
    /// In the order of their clues.
    pub all: Vec<Part>,
    /// By clue, where its parts lie among all.
    by_clue: Vec<Range<usize>>,
    /// By cell, the indices of its pairs.
    pairs: Vec<Vec<usize>>,
    /// By cell, the clues that keep other cells from sharing its digit, with those cells.
    apart: Vec<Vec<(usize, Area)>>,
}

impl Parts {
    pub fn new(layout: &Layout) -> Self {
        let mut parts = Self {
            all: Vec::new(),
            by_clue: vec![0..0; layout.clues().len()],
            pairs: vec![Vec::new(); 256],
            apart: vec![Vec::new(); 256],
        };
        for clue in layout.cages().len()..layout.clues().len() {
            let relations = layout.relations_of(clue);
            for cells in relations.iter().filter_map(Relation::differing) {
                cells.for_each(|cell| parts.apart[cell.index()].push((clue, cells.without(cell))));
            }
            let has_pairs = relations.iter().any(|relation| matches!(relation, Relation::Pair { .. }));
            let distinct = relations.iter().find_map(|relation| match relation {
                Relation::Differ(cells) => Some(*cells),
                _ => None,
            });
            let first = parts.all.len();
            for relation in relations {
                // The other parts of the clue say as much.
                let is_redundant = match relation {
                    Relation::Differ(_) => relations.len() > 1,
                    Relation::Sum { terms, .. } => has_pairs || terms.is_empty(),
                    _ => false,
                };
                if !is_redundant {
                    parts.add(Part::new(layout, clue, relation.clone(), distinct.unwrap_or(Area::EMPTY)));
                }
            }
            parts.by_clue[clue] = first..parts.all.len();
        }
        parts
    }

    fn add(&mut self, part: Part) {
        if part.is_pair() {
            part.area.for_each(|cell| self.pairs[cell.index()].push(self.all.len()));
        }
        self.all.push(part);
    }

    pub fn of_clue(&self, clue: usize) -> &[Part] {
        &self.all[self.by_clue[clue].clone()]
    }

    pub fn pairs_at(&self, cell: Cell) -> impl Iterator<Item = &Part> + Clone {
        self.pairs[cell.index()].iter().map(|&index| &self.all[index])
    }

    /// Whether any clue forbids two candidates together.
    pub fn forbids_pairs(&self) -> bool {
        self.pairs.iter().any(|pairs| !pairs.is_empty()) || self.apart.iter().any(|apart| !apart.is_empty())
    }

    /// The cells that some clue keeps from sharing a digit with this one.
    pub fn apart_from(&self, cell: Cell) -> Area {
        self.apart[cell.index()].iter().fold(Area::EMPTY, |all, &(_, cells)| all | cells)
    }

    /// The first clue that keeps two cells from sharing a digit.
    pub fn keeping_apart(&self, a: Cell, b: Cell) -> Option<usize> {
        self.apart[a.index()].iter().find(|(_, cells)| cells.has(b)).map(|&(clue, _)| clue)
    }

    /// The candidates that a true one leaves a partner, by the pairs that join them.
    pub fn left_by(
        &self,
        board: &Board<Layout>,
        Candidate { cell, digit }: Candidate,
        partner: Cell,
    ) -> DigitSet {
        let joining = self.pairs_at(cell).filter(|pair| pair.area.has(partner));
        joining.fold(board.digits(partner), |left, pair| left & pair.across(cell, DigitSet::of(digit)).1)
    }

    /// The board's candidates that cannot be true together with this one.
    pub fn excluded_by(&self, board: &Board<Layout>, candidate: Candidate) -> Candidates {
        let mut excluded = Candidates::rivals(board.geometry(), candidate);
        excluded[candidate.digit] |= self.apart_from(candidate.cell);
        for pair in self.pairs_at(candidate.cell) {
            let (cell, allowed) = pair.across(candidate.cell, DigitSet::of(candidate.digit));
            (board.digits(cell) - allowed).for_each(|digit| excluded.insert(Candidate { cell, digit }));
        }
        excluded & *board.candidates()
    }

    /// The first clue that forbids two candidates together, unless they clash anyway.
    pub fn forbidding(&self, layout: &Layout, a: Candidate, b: Candidate) -> Option<usize> {
        if a.cell == b.cell || a.digit == b.digit && layout.sees(a.cell, b.cell) {
            return None;
        }
        let mut joining = self.pairs_at(a.cell).filter(|pair| pair.area.has(b.cell));
        let pair = joining.find(|pair| !pair.across(a.cell, DigitSet::of(a.digit)).1.has(b.digit));
        pair.map(|pair| pair.clue)
            .or_else(|| self.keeping_apart(a.cell, b.cell).filter(|_| a.digit == b.digit))
    }
}
