//! One harness for every finder: its steps are sound, pass the checker, and can be told.

mod alterations;
mod random_variant;
pub mod suite;
mod tampering;
pub mod variants;

use proptest::test_runner::{Config, RngSeed};

use crate::catalogue::Language;
use crate::explain::{Scene, Speaker, notation};
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::{Effect, Rating, Step, Technique};
use crate::sudoku::{Board, Geometry, Puzzle};
use crate::verify::{self, Claim, Verdict};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn state(position: &str) -> State {
    State::new(&position.parse().unwrap()).unwrap()
}

/// The board of a technique's example in the catalogue.
pub fn example(technique: Technique) -> State {
    state(crate::catalogue::example(technique))
}

/// Every step that one technique finds, easiest first.
pub fn steps_of(technique: Technique, state: &State) -> Vec<Step> {
    let mut steps = suite::lister(&[technique])(state);
    steps.sort_by_key(|step| step.rating);
    steps
}

/// Each position on a pipeline's path, with the step taken there.
pub fn path(pipeline: &Pipeline, puzzle: &str) -> Vec<(State, Step)> {
    let mut solver = Solver::new(pipeline);
    let mut state = state(puzzle);
    let mut path = Vec::new();
    while !state.board.empty().is_empty()
        && let Some(step) = solver.next_step(&mut state, Rating::MAX).unwrap()
    {
        path.push((state.clone(), step.clone()));
        step.effect.apply(&mut state.board);
    }
    path
}

/// The step as `verify` would read it from a record, ready to be tampered with.
pub fn claim(step: &Step) -> Claim {
    step.into()
}

pub fn check(board: &Board<impl Geometry>, claim: &Claim) -> Verdict {
    let mut plain = verify::starting_board(&Puzzle::from_board(board))?;
    plain.givens_are_unique = true;
    verify::check(&plain, claim)
}

/// The step's notation, then its sentences in each language, for snapshots.
pub fn wording(board: &Board<impl Geometry>, step: &Step) -> String {
    let tellings = [Language::English, Language::Japanese]
        .map(|language| Scene::new(&board.widened(), step, Speaker::new(language)).tell());
    let lines = tellings.iter().flat_map(|telling| &telling.lines).map(|line| format!("{line}\n"));
    format!(
        "{} => {}\n{}",
        tellings[0].notation,
        notation::effect(&step.effect, board.layout().symbols()),
        lines.collect::<String>()
    )
}

/// Panics unless the step keeps the solution, passes the checker, can be told in every language,
/// and still does both with every elimination undone that its truths do not need.
pub fn assert_sound(state: &State, step: &Step) {
    let position = Puzzle::from_board(&state.board);
    let solution = state.clone().solution().unwrap().cast();
    match step.effect {
        Effect::Place(candidate) => assert!(solution.has(candidate), "{position} {step:?}"),
        Effect::Remove(removals) => assert!((removals & solution).is_empty(), "{position} {step:?}"),
    }
    let loosened =
        position.clone().with_progress(position.placed(), step.needs(&state.board)).board().unwrap();
    for board in [&state.board, &loosened] {
        assert_eq!(check(board, &claim(step)), Ok(()), "{} {step:?}", Puzzle::from_board(board));
        assert!(wording(board, step).lines().count() > 2, "{position} {step:?}");
    }
}

/// Puzzles of every everyday difficulty.
pub fn puzzles() -> impl Iterator<Item = &'static str> {
    include_str!("../../tests/data/rated.txt").lines().map(|line| &line[..81])
}
