//! The tests that every technique has to pass.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub use super::tampering::assert_tampering_is_refused;
use super::{assert_sound, example, path, puzzles, steps_of, wording};
use crate::explain::notation;
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::{Effect, Rating, Step, Technique};
use crate::sudoku::{Board, Candidate, CandidateSet, Cell, Digit, Puzzle, Shuffle};

/// Positions in which the basics are spent, and a sample of earlier ones, where patterns degenerate.
pub static POSITIONS: LazyLock<Vec<State>> = LazyLock::new(|| {
    let pipeline = Pipeline::classic();
    let visited = puzzles().flat_map(|puzzle| path(&pipeline, puzzle)).enumerate();
    let kept = visited.filter(|(i, (_, step))| step.technique == Technique::Trial || i % 97 == 0);
    kept.map(|(_, (state, _))| state).collect()
});

/// Shuffled copies of a position, each a different way further on towards its solution.
pub fn variations(state: &State, count: usize) -> Vec<State> {
    let solution = *state.clone().solution().unwrap();
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let vary = |round: usize| {
        let mut board = state.board.clone();
        for candidate in state.board.candidates().iter() {
            if !solution.has(candidate) && random.random_range(0..40) < round % 8 {
                board.remove(&[candidate].into_iter().collect());
            } else if solution.has(candidate) && random.random_range(0..40) < round % 3 {
                board.place(candidate);
            }
        }
        State::new(&Shuffle::random(&mut random).apply(&Puzzle::from_board(&board))).unwrap()
    };
    (0..count).map(vary).collect()
}

/// Lists the steps of some techniques, with one solver, so that its memos are put to the test.
pub fn lister(techniques: &[Technique]) -> impl FnMut(&State) -> Vec<Step> + use<> {
    let mut solver = Solver::new(&Pipeline::standard().only(techniques));
    move |state| {
        let mut steps = Vec::new();
        let listed = solver.each_step(
            &mut state.clone(),
            Rating::MAX,
            |_| true,
            |_, choice, evidence| {
                steps.push(choice.with(evidence));
            },
        );
        listed.map(|()| steps).unwrap()
    }
}

/// All that the steps place or remove.
pub fn touched(steps: &[Step]) -> CandidateSet {
    steps.iter().flat_map(|step| step.removals().chain(step.placement())).collect()
}

/// Runs every test on the techniques, given with the effect of their examples, and returns the
/// examples' wording.
pub fn examine(techniques: &[(Technique, &str)]) -> String {
    examine_on(&POSITIONS, techniques)
}

/// The same on positions of the caller's choice, such as fewer for a slow finder.
pub fn examine_on(positions: &[State], techniques: &[(Technique, &str)]) -> String {
    let examine_one = |&(technique, effect): &(Technique, &str)| {
        let state = example(technique);
        let step = &steps_of(technique, &state)[0];
        assert_eq!(
            (step.technique, notation::effect(&step.effect, Default::default())),
            (technique, effect.into())
        );
        assert_sound_and_symmetric(technique, positions);
        format!("{technique}: {}\n", specimen(&state, step))
    };
    techniques.iter().map(examine_one).collect()
}

/// The wording of a step that is sound and cannot be tampered with.
pub fn specimen(state: &State, step: &Step) -> String {
    assert_sound(state, step);
    assert_tampering_is_refused(state, step);
    wording(&state.board, step)
}

/// The [`specimen`] of the first step on the positions that fits.
pub fn first_specimen(techniques: &[Technique], fits: impl Fn(&Board, &Step) -> bool) -> String {
    let mut list = lister(techniques);
    let find = |state: &State| {
        list(state).iter().find(|step| fits(&state.board, step)).map(|step| specimen(state, step))
    };
    POSITIONS.iter().find_map(find).expect("some position has such a step")
}

pub fn assert_sound_and_symmetric(technique: Technique, positions: &[State]) {
    let mut list = lister(&[technique]);
    let mut found = 0;
    for position in positions {
        let steps = list(position);
        for step in steps.first().into_iter().chain(steps.iter().skip(1).last()) {
            assert_sound(position, step);
            // A short write-up may keep a single removal.
            if let Some(last) = step.removals().skip(1).last() {
                let effect = Effect::Remove([last].into_iter().collect());
                assert_sound(position, &Step { effect, ..step.clone() });
            }
        }
        let expected: CandidateSet = ruled_out(&position.board, &steps).iter().map(turned).collect();
        let other = turn(position);
        let name = Puzzle::from_board(&position.board);
        assert_eq!(ruled_out(&other.board, &list(&other)), expected, "{technique} {name}");
        found += steps.len();
    }
    assert!(found > 0, "{technique} never applies");
}

/// The live candidates that the steps remove, or that their placements exclude.
pub fn ruled_out(board: &Board, steps: &[Step]) -> CandidateSet {
    let of_step =
        |step: &Step| step.placement().map_or(step.effect.removals().cast(), CandidateSet::excluded_by);
    steps.iter().map(of_step).fold(CandidateSet::EMPTY, |all, more| all | more) & *board.candidates()
}

/// A symmetry that transposes the grid and moves every band, line and digit.
fn turned(Candidate { cell, digit }: Candidate) -> Candidate {
    const ORDER: [usize; 9] = [5, 3, 4, 7, 6, 8, 1, 2, 0];
    Candidate::new(Cell::at(ORDER[cell.column()], 8 - cell.row()), Digit::from_index(ORDER[digit.index()]))
}

fn turn(State { board, .. }: &State) -> State {
    let all = |set: CandidateSet| set.iter().map(turned).collect::<CandidateSet>();
    let givens = all(*board.filled() & CandidateSet::from([board.givens(); 9])).cells();
    let mut other = Board::new(all(*board.filled()), givens).unwrap();
    other.remove(&all(board.deleted()));
    State::new(&Puzzle::from_board(&other)).unwrap()
}
