//! Random puzzles under mixed rules.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::collection::full_grid;
use crate::grid::BitSet;
use crate::sudoku::{
    Area, Cage, Candidates, Cell, Geometry, Layout, Position, Puzzle, Regions, Rules, solve_uniquely,
};

fn are_beside(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn position(rules: &Rules, filled: Candidates) -> Position {
    Position::new(Layout::new(rules.clone()).unwrap(), filled, Area::EMPTY, Candidates::EMPTY)
}

/// A minimal puzzle under the named rules. Regions, extra regions and cages are fitted to its solution,
/// in odder ways than the generator has: regions in pieces, cages without sums, and cells without cages.
pub fn random_puzzle(named: &str, seed: u64) -> (Puzzle, Candidates) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut rules = named.parse::<Rules>().unwrap();
    let grid =
        full_grid(&Layout::new(rules.clone()).unwrap(), 1_000_000, &mut random, &crate::Monitor::new())
            .unwrap();
    let solution = grid.filled;
    let size = grid.layout.size();
    let mut cells = Vec::from_iter(Cell::of_grid(size));
    let digit = |cell| solution.digits_in(cell);
    if random.random_bool(0.5) && !rules.windoku && !rules.disjoint_groups {
        let mut labels = rules.regions().labels(size);
        for _ in 0..size * size {
            let [a, b] = [0, 1].map(|_| random.random_range(0..size * size));
            if digit(cells[a]) == digit(cells[b])
                && cells[a].row().abs_diff(cells[b].row()) < 3
                && cells[a].column().abs_diff(cells[b].column()) < 3
            {
                labels.swap(a, b);
            }
        }
        rules.regions = Some(Regions::Jigsaw(labels));
    }
    if random.random_bool(0.3) {
        let one = |&places: &Area| Vec::from_iter(places).choose(&mut random).copied();
        rules.extra.push(solution.0.iter().filter_map(one).collect());
    }
    cells.shuffle(&mut random);
    let mut free = Area::from_iter(cells.iter().copied());
    let share = [0.0, 0.3, 1.0][seed as usize % 3];
    for &start in &cells {
        if free.has(start) && random.random_bool(share) {
            let mut cage = Area::of(start);
            for _ in 0..random.random_range(1..5) {
                let joins = |&cell: &Cell| {
                    cage.into_iter().any(|other| are_beside(cell, other))
                        && cage.into_iter().all(|other| digit(other) != digit(cell))
                };
                cage = cage | (free - cage).filter(joins).take(1).collect();
            }
            free -= cage;
            let sum = random.random_bool(0.95).then(|| cage.map(|cell| digit(cell).total()).sum());
            rules.clues.push(Cage { cells: cage, sum }.into());
        }
    }
    let mut puzzle = position(&rules, solution);
    // Fewer clues than this make case analysis too slow for a quick test.
    for &cell in cells.iter().take(if size > 6 {
        size * size * 3 / 4 - 2 * size.saturating_sub(9)
    } else {
        cells.len()
    }) {
        let fewer = Position {
            filled: Candidates::from_fn(|digit| puzzle.filled[digit].without(cell)),
            ..puzzle.clone()
        };
        if solve_uniquely(&fewer.board().unwrap()).is_ok() {
            puzzle = fewer;
        }
    }
    (puzzle.into(), solution)
}
