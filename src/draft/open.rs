//! A draft with several solutions.

use std::collections::HashSet;

use super::search::Draft;
use super::{Edit, MOST_SOLUTIONS};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::sudoku::{Area, Candidates, CellBits, Failure, Searchable, Symmetry};

/// Where there are too many solutions to list, each further given is chosen from so many.
const SAMPLE: usize = 64;

pub(crate) struct Open {
    /// One more than [`MOST_SOLUTIONS`] stands for any more.
    pub count: usize,
    /// The cells that differ between solutions.
    pub cells: Option<Area>,
    /// The candidates that, given alone, leave exactly one solution.
    pub additions: Option<Candidates>,
    /// A few givens that together leave one, and keep the draft's symmetries.
    pub repair: Option<Edit>,
}

/// The candidates met in one solution or more, and in two or more.
#[derive(Default)]
pub(super) struct Tally<S: CellBits> {
    once: Candidates<S>,
    twice: Candidates<S>,
}

impl<S: CellBits> Tally<S> {
    pub fn of(solutions: &[Candidates<S>]) -> Self {
        let mut tally = Self::default();
        solutions.iter().for_each(|&solution| tally.add(solution));
        tally
    }

    fn add(&mut self, solution: Candidates<S>) {
        self.twice |= self.once & solution;
        self.once |= solution;
    }

    pub fn additions(&self) -> Candidates {
        (self.once - self.twice).cast()
    }

    pub fn open_cells(&self) -> Area {
        self.once.cells().filter(|&cell| self.once.digits_in(cell).has_several()).collect()
    }
}

impl Open {
    pub(super) fn of<G: Searchable>(
        draft: &Draft<G>,
        solutions: Vec<Candidates<G::Cells>>,
        symmetries: &[Symmetry],
    ) -> Result<Self, Failure> {
        let count = solutions.len();
        let tally = draft.within_limit(full_tally(draft, &solutions))?;
        let additions = tally.as_ref().map(Tally::additions);
        let add = match additions.and_then(|all| all.iter().next()) {
            Some(addition) if symmetries.is_empty() => Some(Candidates::from_iter([addition])),
            _ => draft.within_limit(settle(draft, solutions, symmetries))?,
        };
        Ok(Self {
            count,
            cells: tally.as_ref().map(Tally::open_cells),
            additions,
            repair: add.map(|add| Edit { add, ..Edit::default() }),
        })
    }
}

/// The tally of all solutions. Beyond those listed, each candidate still in doubt gets a search.
fn full_tally<G: Searchable>(
    draft: &Draft<G>,
    listed: &[Candidates<G::Cells>],
) -> Result<Tally<G::Cells>, Failure> {
    let mut tally = Tally::of(listed);
    let Some(board) = draft.board(draft.givens).filter(|_| listed.len() > MOST_SOLUTIONS) else {
        return Ok(tally);
    };
    let mut met: HashSet<_> = listed.iter().copied().collect();
    for candidate in board.candidates().iter() {
        if !tally.twice.has(candidate) {
            let found = draft.solutions(draft.givens | Candidates::from_iter([candidate]), 2)?;
            found
                .into_iter()
                .filter(|&solution| met.insert(solution))
                .for_each(|solution| tally.add(solution));
        }
    }
    Ok(tally)
}

/// Adds the orbit that leaves the fewest solutions until one is left, then drops any that is needless.
fn settle<G: Searchable>(
    draft: &Draft<G>,
    mut solutions: Vec<Candidates<G::Cells>>,
    symmetries: &[Symmetry],
) -> Result<Candidates, Failure> {
    let orbits = Symmetry::shared_orbits(symmetries, draft.geometry.size());
    let mut is_whole_list = solutions.len() <= MOST_SOLUTIONS;
    let mut givens = draft.givens;
    let mut added = Vec::new();
    while solutions.len() > 1 {
        let open = Tally::of(&solutions).open_cells();
        let fillings =
            orbits.iter().filter(|orbit| orbit.meets(open)).map(|&orbit| rarest(&solutions, orbit));
        let Some((_, filling)) = fillings.min_by_key(|(count, filling)| (*count, filling.len())) else {
            break;
        };
        givens |= filling;
        added.push(filling);
        if is_whole_list {
            solutions.retain(|&solution| (filling - solution).is_empty());
        } else {
            solutions = draft.solutions(givens, SAMPLE)?;
            is_whole_list = solutions.len() < SAMPLE;
        }
    }
    for filling in added {
        if draft.count(givens - filling, 2)? == 1 {
            givens = givens - filling;
        }
    }
    Ok((givens - draft.givens).cast())
}

/// The digits of an orbit that the fewest solutions have, after that count.
fn rarest<S: CellBits>(solutions: &[Candidates<S>], orbit: Area) -> (usize, Candidates<S>) {
    let cells = S::narrowed(orbit);
    // An orbit has at most eight cells, of 16 bits each.
    let key = |solution: &Candidates<S>| {
        cells.fold(0_u128, |key, cell| key << 16 | u128::from(solution.digits_in(cell).0))
    };
    let mut keyed = Vec::from_iter(solutions.iter().map(key).zip(0_usize..));
    keyed.order();
    let alike = keyed.chunk_by(|a, b| a.0 == b.0).min_by_key(|alike| alike.len());
    let alike = alike.expect("there are solutions");
    let solution = &solutions[alike[0].1];
    (alike.len(), Candidates::from_fn(|digit| solution[digit] & cells))
}
