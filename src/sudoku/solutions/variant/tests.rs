use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::sudoku::clue_tests::{random_grid, true_clues};
use crate::sudoku::{Area, Position, Puzzle};
use crate::testing::variants::generated;

/// Its little killers cover three boxes between them, with the diagonal.
const LITTLE_KILLERS: &str = "rules=diagonal+little-killer-43-r1c7r7c1+little-killer-44-r1c8r8c1\
    +little-killer-34-r9c2r2c9+little-killer-52-r9c3r3c9+cage-14-r3c5r4c4r4c5";

fn solutions(schedule: Schedule, board: &Board<Layout>) -> Vec<Candidates> {
    let mut found = Vec::new();
    let mut visit = |solution| {
        found.push(solution);
        ControlFlow::Continue(())
    };
    search_by(schedule, board, WORK_LIMIT, None, &mut |_, digits| digits.first(), &mut visit).unwrap();
    found
}

#[test]
fn fresh_starts_neither_lose_a_solution_nor_repeat_one() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    let mut total = 0;
    for (size, givens) in [(4, 0), (5, 4), (6, 8)].repeat(5) {
        let grid = random_grid(size, random);
        let layout = true_clues(&grid, random.random_range(3..7), random);
        let filled = grid.iter().sample(random, givens).into_iter().collect();
        let board = Position::new(layout, filled, Area::EMPTY, Candidates::EMPTY).board().unwrap();
        let straight = solutions(Schedule { patience: usize::MAX, hard: u64::MAX }, &board);
        let restless = solutions(Schedule { patience: 2, hard: 0 }, &board);
        assert_eq!(restless.len(), straight.len(), "{}", Puzzle::from_board(&board));
        assert!(straight.iter().all(|solution| restless.contains(solution)));
        total += straight.len();
    }
    assert!(total > 50, "{total}");
}

#[test]
fn solutions_found_between_fresh_starts_are_counted_once() {
    let puzzle: Puzzle = format!("rules=6x6+nonconsecutive:{}", ".".repeat(36)).parse().unwrap();
    let found = solutions(Schedule { patience: 2, hard: 0 }, &puzzle.position().board().unwrap());
    assert_eq!(found.len(), 48);
    assert!((0..48).all(|at| !found[..at].contains(&found[at])));
}

#[test]
fn tight_sums_hold_in_the_solution() {
    let mut count = 0;
    for (seed, rules) in (0..).zip(["6x6,killer", "6x6,killer,diagonal", "6x6,arrow", "6x6,arrow,killer"]) {
        let puzzle = generated(rules, seed);
        let grid = *puzzle.solution().unwrap().candidates();
        let total = |cells: Area| cells.map(|cell| i32::from(grid.digits_in(cell).total())).sum::<i32>();
        for sum in tight_sums(&puzzle.position().layout) {
            assert_eq!(total(sum.left.added) - total(sum.left.subtracted), sum.left.total, "{puzzle}");
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn diagonals_are_taken_from_boxes_that_only_meet_at_corners() {
    let puzzle: Puzzle = format!("{LITTLE_KILLERS}:{}", ".".repeat(81)).parse().unwrap();
    let sums = tight_sums(&puzzle.position().layout);
    assert!(sums.iter().any(|sum| sum.left.subtracted.len() == 12 && sum.left.total == -83));
}
