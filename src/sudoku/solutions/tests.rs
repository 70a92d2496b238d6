use super::*;
use crate::search::Finish;
use crate::sudoku::{Candidate, CellSet, Puzzle};
use crate::testing::puzzles;

/// From Peter Norvig's "Solving Every Sudoku Puzzle", on which plain backtracking takes minutes;
/// then two shuffles of it that lure a search into cells far from the fault.
const UNSOLVABLE: [&str; 3] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    "..3....8...........9.....3...8..319....4.1.7...................7..8.9...98...7...",
    "2.5..6...4...28.7...................8.7...6..6.....8.7.....4..8..............7.4.",
];

fn board(puzzle: &str) -> Board {
    puzzle.parse::<Puzzle>().unwrap().board().unwrap()
}

fn allowed(board: &Board) -> CandidateSet {
    *board.candidates() | *board.filled()
}

fn assert_completes(board: &Board, solution: &CandidateSet) {
    let full = Board::new(*solution, CellSet::ALL).expect("no two digits clash");
    assert!(full.empty().is_empty() && solution.len() == 81);
    assert!((*solution - allowed(board)).is_empty());
}

/// The number of solutions, by trying each digit of the fullest cell.
fn plain_count(board: &Board) -> usize {
    let Some(cell) = board.empty().min_by_key(|&cell| board.digits(cell).len()) else { return 1 };
    let count = |digit| {
        let mut next = board.clone();
        next.place(Candidate { cell, digit });
        plain_count(&next)
    };
    board.digits(cell).map(count).sum()
}

#[test]
fn a_proper_puzzle_has_its_one_solution() {
    for board in puzzles().map(board) {
        assert_completes(&board, &solve_uniquely(&board).unwrap());
    }
}

#[test]
fn every_solution_is_visited_once() {
    for mut puzzle in puzzles().take(40).map(String::from) {
        let given = puzzle.find(|symbol| symbol != '.').unwrap();
        puzzle.replace_range(given..=given, ".");
        let (board, mut count) = (board(&puzzle), 0);
        search(&allowed(&board), |bands| {
            assert_completes(&board, &bands.to_set());
            count += 1;
            ControlFlow::Continue(())
        });
        assert_eq!(count, plain_count(&board), "{puzzle}");
    }
}

#[test]
fn only_a_true_candidate_is_missed() {
    for board in puzzles().take(10).map(board) {
        let solution = solve_uniquely(&board).unwrap();
        for candidate in board.candidates().iter() {
            let without = allowed(&board) - CandidateSet::from_iter([candidate]);
            assert_eq!(has_solution(&without), !solution.has(candidate));
        }
    }
}

#[test]
fn the_empty_grid_shows_two_solutions() {
    let board = board(&".".repeat(81));
    let Err(Failure::MultipleSolutions(both)) = solve_uniquely(&board) else { panic!("it has many") };
    both.iter().for_each(|solution| assert_completes(&board, &solution.candidates().cast()));
    assert_ne!(both[0], both[1]);
}

#[test]
fn digits_squeezed_into_too_few_cells_are_noticed_at_once() {
    for board in UNSOLVABLE.map(board) {
        let finish = backtrack(Bands::new(&allowed(&board)), &mut 10, &mut |_| ControlFlow::Break(()));
        assert_eq!(finish, Finish::Exhausted);
        assert_eq!(solve_uniquely(&board), Err(Failure::NoSolution));
    }
}

fn variant(text: &str) -> Board<Layout> {
    text.parse::<Puzzle>().unwrap().position().board().unwrap()
}

#[test]
fn a_search_that_runs_out_of_work_says_so() {
    let board = variant(&format!("rules=6x6+anti-knight:{}", ".".repeat(36)));
    let first = |work| some_solution(&board, work, &mut |_, digits| digits.first()).err();
    assert_eq!((first(30), first(variant::WORK_LIMIT)), (Some(Failure::Limit), None));
}

#[test]
fn an_observer_can_cancel_a_long_search() {
    let board = variant(&format!("rules=anti-knight+anti-king+diagonal:{}", ".".repeat(81)));
    let monitor = Monitor::observing(|_| ControlFlow::Break(()));
    assert_eq!(count_watched(&board, usize::MAX, Some(&monitor)), Err(Failure::Cancelled));
}
