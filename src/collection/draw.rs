//! Random puzzles with a pattern of givens, and small random changes to them.

use std::ops::ControlFlow;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::given_pattern::GivenPattern;
use crate::record::span::Span;
use crate::sudoku::{
    Board, Candidate, CandidateSet, Cell, CellSet, Classic, Digit, Failure, House, HouseKind, Puzzle,
    Searchable, Shuffle, count_solutions, first_solution, has_solution, solve_uniquely,
};

/// Counting more solutions than this would cost more than the count is worth as a guide.
const MOST_COUNTED: usize = 400;
/// Among more solutions than this, one given seldom singles any out.
const MOST_TO_TELL_APART: usize = 50;
/// The givens that single out one solution make puzzles that are much alike.
const SWAPS_A_SOLUTION: usize = 2;

/// A full grid, and which of its cells are given. Only under a mask may those allow other solutions.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DraftGrid {
    pub solution: CandidateSet,
    pub clues: CellSet,
}

impl DraftGrid {
    pub fn givens(&self) -> CandidateSet {
        self.solution & CandidateSet::from([self.clues; 9])
    }

    pub fn board(&self) -> Board {
        Board::new(self.givens(), self.clues).expect("the clues come from one solution")
    }

    pub fn puzzle(&self) -> Puzzle {
        let mut values = [0; 81];
        self.givens().iter().for_each(|given| values[given.cell.index()] = given.digit.get());
        Puzzle::from_values(values)
    }
}

/// The stream with this index among a seed's, so it does not matter which thread draws from it.
pub(super) fn stream(seed: u64, index: u64) -> Pcg64Mcg {
    let key = u128::from(seed) << 64 | u128::from(index);
    Pcg64Mcg::seed_from_u64(xxhash_rust::xxh3::xxh3_64(&key.to_le_bytes()))
}

/// One random stream of drafts.
pub(super) struct Drawer<'a> {
    pattern: &'a GivenPattern,
    random: Pcg64Mcg,
    /// Clues are taken away until this many are left, or none can be spared.
    target: usize,
}

impl<'a> Drawer<'a> {
    pub fn new(pattern: &'a GivenPattern, seed: u64, index: u64) -> Self {
        let mut random = stream(seed, index);
        let target = match pattern.givens {
            Some(Span { min: Some(_), max: Some(_) }) => random.random_range(pattern.counts()),
            _ => *pattern.counts().start(),
        };
        Self { pattern, random, target }
    }

    pub fn fresh(&mut self) -> DraftGrid {
        let solution = full_grid(&mut self.random).filled();
        self.thinned(DraftGrid { solution, clues: self.pattern.mask.unwrap_or(CellSet::ALL) })
    }

    pub fn has_mask(&self) -> bool {
        self.pattern.mask.is_some()
    }

    /// Puzzles with another orbit of givens in place of this one, or with none if it can be spared.
    /// They are far more often about as hard as the draft than a [`neighbour`](Self::neighbour) is.
    pub fn swaps(&mut self, draft: &DraftGrid, orbit: CellSet) -> Vec<DraftGrid> {
        let kept = DraftGrid { clues: draft.clues - orbit, ..*draft };
        let solutions = few_solutions(&kept.board());
        if solutions.len() == 1 && kept.clues.len() >= self.target {
            return vec![kept];
        }
        let is_open =
            |other: &CellSet| !other.meets(kept.clues) && (kept.clues | *other).len() >= self.target;
        let open = Vec::from_iter(self.pattern.orbits.iter().copied().filter(is_open));
        let mut swaps = Vec::new();
        let mut telling = Vec::new();
        for &solution in &solutions {
            telling.clone_from(&open);
            for &rival in solutions.iter().filter(|&&rival| rival != solution) {
                let differing = (solution - rival).cells();
                telling.retain(|other| other.meets(differing));
                if telling.is_empty() {
                    break;
                }
            }
            let (chosen, _) = telling.partial_shuffle(&mut self.random, SWAPS_A_SOLUTION);
            swaps.extend(chosen.iter().map(|&other| DraftGrid { solution, clues: kept.clues | other }));
        }
        swaps
    }

    /// A draft with most of the same givens. It may have some to spare.
    pub fn neighbour(&mut self, draft: &DraftGrid) -> DraftGrid {
        let Some(mask) = self.pattern.mask else {
            let kept = DraftGrid { clues: draft.clues - self.orbit_among(draft.clues), ..*draft };
            let (cell, solution) = self.resolved(&kept, CellSet::ALL - kept.clues);
            return self
                .completed(DraftGrid { solution, clues: kept.clues | self.pattern.symmetry.orbit(cell) });
        };
        let count = self.random.random_range(1..=3);
        let freed = CellSet::from_iter((0..count).map(|_| self.cell_among(mask)));
        DraftGrid {
            solution: self.resolved(&DraftGrid { clues: mask - freed, ..*draft }, freed).1,
            clues: mask,
        }
    }

    /// How far a draft is from a puzzle of the pattern: zero if it is one.
    pub fn misfit(&self, draft: &DraftGrid) -> usize {
        if self.pattern.mask.is_none() {
            return draft.clues.len().saturating_sub(*self.pattern.counts().end());
        }
        let board = draft.board();
        match count_solutions(&board, MOST_COUNTED) {
            MOST_COUNTED => MOST_COUNTED + board.candidates().len(),
            count => count - 1,
        }
    }

    fn cell_among(&mut self, mut cells: CellSet) -> Cell {
        let index = self.random.random_range(0..cells.len());
        cells.nth(index).expect("the index is in range")
    }

    pub fn orbit_among(&mut self, cells: CellSet) -> CellSet {
        self.pattern.symmetry.orbit(self.cell_among(cells))
    }

    /// One of the open cells, and a solution of the draft's givens with a random digit there.
    fn resolved(&mut self, draft: &DraftGrid, open: CellSet) -> (Cell, CandidateSet) {
        let board = draft.board();
        // It ends, since the draft's own solution is among the choices.
        loop {
            let cell = self.cell_among(open);
            let digits = board.digits(cell);
            let digit = digits.choose(&mut self.random).expect("an empty cell has its true candidate");
            let others = CandidateSet::product(digits.without(digit), CellSet::of(cell));
            if let Some(solution) = first_solution(&((*board.candidates() | *board.filled()) - others)) {
                return (cell, solution);
            }
        }
    }

    /// Adds clues until they leave one solution and reach the target.
    fn completed(&mut self, mut draft: DraftGrid) -> DraftGrid {
        while let Err(Failure::MultipleSolutions(two)) = solve_uniquely(&draft.board()) {
            draft.clues |= self.orbit_among((*two[0].candidates() - *two[1].candidates()).cast().cells());
        }
        while draft.clues.len() < self.target {
            draft.clues |= self.orbit_among(CellSet::ALL - draft.clues);
        }
        draft
    }

    /// Takes away the clues that can be spared.
    pub fn thinned(&mut self, DraftGrid { solution, clues }: DraftGrid) -> DraftGrid {
        if self.pattern.mask.is_some() {
            return DraftGrid { solution, clues };
        }
        let mut orbits =
            Vec::from_iter(self.pattern.orbits.iter().copied().filter(|orbit| orbit.within(clues)));
        orbits.shuffle(&mut self.random);
        let clues = orbits.into_iter().fold(clues, |clues, orbit| {
            let fewer = clues - orbit;
            if fewer.len() >= self.target && is_spare(&solution, fewer, orbit) { fewer } else { clues }
        });
        DraftGrid { solution, clues }
    }
}

/// A board's solutions, or none if it has too many.
fn few_solutions(board: &Board) -> Vec<CandidateSet> {
    let mut solutions = Vec::new();
    let _ = Classic::each_solution(board, None, |solution| {
        if solutions.len() == MOST_TO_TELL_APART {
            solutions.clear();
            return ControlFlow::Break(());
        }
        solutions.push(solution);
        ControlFlow::Continue(())
    });
    solutions
}

/// Three boxes that share no line can be filled freely and always completed. The search's own
/// leanings are then shuffled away as far as symmetry can.
fn full_grid(random: &mut Pcg64Mcg) -> Puzzle {
    let mut filled = CandidateSet::EMPTY;
    for house in [0, 4, 8].map(|number| House::new(HouseKind::Box, number)) {
        let mut cells = *house.members();
        cells.shuffle(random);
        cells
            .into_iter()
            .zip(Digit::all())
            .for_each(|(cell, digit)| filled.insert(Candidate { cell, digit }));
    }
    let Some(Err(Failure::MultipleSolutions(grids))) =
        Board::new(filled, filled.cells()).as_ref().map(solve_uniquely)
    else {
        unreachable!("three independent boxes have many completions")
    };
    Shuffle::random(random).apply(&Puzzle::from_values(std::array::from_fn(|index| {
        grids[0].get(Cell::from_index(index)).map_or(0, Digit::get)
    })))
}

/// Whether `clues` decide the cells of `orbit`, given that together they have one solution.
fn is_spare(solution: &CandidateSet, clues: CellSet, mut orbit: CellSet) -> bool {
    let open = |cells: CellSet| {
        (cells & clues).fold(CellSet::ALL - clues, |left, clue| left - clue.peers()) | cells & clues
    };
    let allowed = CandidateSet::from(solution.0.map(open));
    orbit.all(|cell| {
        solution.digits_in(cell).all(|digit| {
            let is_single = cell.houses().iter().any(|house| !(allowed[digit] & house.cells()).has_several())
                || !allowed.digits_in(cell).has_several();
            is_single || !has_solution(&(allowed - CandidateSet::of_digit(digit, CellSet::of(cell))))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::Symmetry;

    #[test]
    fn a_swap_keeps_the_other_givens_and_has_one_solution() {
        for symmetry in [Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90] {
            let speaker = crate::explain::Speaker::new(Default::default());
            let pattern = GivenPattern::new(symmetry, None, None, speaker).unwrap();
            let mut drawer = Drawer::new(&pattern, 7, 0);
            let draft = drawer.fresh();
            let mut changed = 0;
            for &orbit in pattern.orbits.iter().filter(|orbit| orbit.within(draft.clues)) {
                let kept = DraftGrid { clues: draft.clues - orbit, ..draft };
                for swap in drawer.swaps(&draft, orbit) {
                    assert_eq!(solve_uniquely(&swap.board()), Ok(swap.solution));
                    assert!((kept.givens() - swap.givens()).is_empty());
                    assert!(pattern.orbits.contains(&(swap.clues - kept.clues)));
                    changed += usize::from(swap.solution != draft.solution);
                }
            }
            assert!(changed > 0, "{symmetry:?}");
        }
    }

    #[test]
    fn puzzles_are_unique_symmetric_and_minimal() {
        for (&symmetry, index) in Symmetry::ALL.iter().cycle().zip(0..60) {
            let pattern =
                GivenPattern::new(symmetry, None, None, crate::explain::Speaker::new(Default::default()))
                    .unwrap();
            let mut drawer = Drawer::new(&pattern, 7, index);
            let fresh = drawer.fresh();
            let near = drawer.neighbour(&fresh);
            let puzzle = if index < 30 { fresh } else { drawer.thinned(near) }.puzzle();
            let clues = puzzle.filled().cells();
            assert!(solve_uniquely(&puzzle.board().unwrap()).is_ok(), "{puzzle}");
            for orbit in clues.map(|cell| symmetry.orbit(cell)) {
                assert!(orbit.within(clues), "{puzzle}");
                let fewer =
                    Board::new(puzzle.filled() - CandidateSet::from([orbit; 9]), clues - orbit).unwrap();
                assert!(solve_uniquely(&fewer).is_err(), "{puzzle}");
            }
        }
    }
}
