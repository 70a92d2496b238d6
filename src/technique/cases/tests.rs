use super::{Limits, Refutations, bonus};
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::Technique::{self, *};
use crate::step::argument::Argument;
use crate::step::{Effect, Level, Rating, Step};
use crate::sudoku::Puzzle;
use crate::technique::{GO_ON, Query, Want, build};
use crate::testing::suite::{POSITIONS, assert_tampering_is_refused, specimen, variations};
use crate::testing::{assert_sound, check, claim, example, state, steps_of};
use crate::verify::Claim;

const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const TWO_GUARDIANS: &str =
    "........1.....2.......34.5..1264.7.875.8..6....6....15.27..6...1.5....6768......2";

fn limits(max_bonus: u16, work: u64) -> Limits {
    Limits { max_bonus, work }
}

fn step_of(proof: Argument) -> Step {
    let technique = proof.premise.as_ref().map_or(CaseAnalysis, |premise| premise.technique);
    let effect = Effect::Remove([proof.conclusion().unwrap().candidate].into_iter().collect());
    Step {
        technique,
        rating: Rating(bonus(&proof)),
        level: Level::Extreme,
        effect,
        evidence: proof.into(),
        finishes: None,
    }
}

fn apply_basics(state: &mut State) {
    let basics: [Technique; 6] = [NakedSingle, HiddenSingle, Pointing, BoxLine, NakedPair, HiddenPair];
    Solver::new(&Pipeline::classic().only(&basics)).run(state, &mut Vec::new()).unwrap();
}

/// The steps of a route, each with its position.
fn routed(mut state: State, limits: Limits) -> Option<Vec<(State, Step)>> {
    let solution = *state.solution().unwrap();
    let (mut route, mut steps) = (Refutations::find(&state.board, &solution, None, limits)?, Vec::new());
    apply_basics(&mut state);
    while !state.board.empty().is_empty() {
        let step = step_of(route.next(&state.board, None).expect("a route finishes its puzzle"));
        steps.push((state.clone(), step.clone()));
        step.effect.apply(&mut state.board);
        apply_basics(&mut state);
    }
    Some(steps)
}

#[test]
fn the_example_is_found_checked_and_told() {
    let state = example(CaseAnalysis);
    let step = &steps_of(CaseAnalysis, &state)[0];
    assert!(!<&Argument>::try_from(&step.evidence).unwrap().branches[0].cases().is_empty());
    insta::assert_snapshot!(specimen(&state, step));
}

#[test]
fn a_route_finishes_its_puzzle_soundly() {
    for position in POSITIONS.iter().step_by(9).cloned().chain([state(EASTER_MONSTER)]) {
        for (state, step) in routed(position, limits(99, 20_000)).unwrap() {
            assert_sound(&state, &step);
        }
    }
}

#[test]
fn a_route_keeps_within_its_bonus() {
    assert!(routed(state(EASTER_MONSTER), limits(0, 20_000)).is_none());
    let steps = routed(example(CaseAnalysis), limits(6, 20_000)).unwrap();
    assert!(steps.iter().all(|(_, step)| step.rating <= Rating(6)));
}

#[test]
fn a_wider_search_finds_a_shorter_route() {
    let mut state = state(EASTER_MONSTER);
    let solution = *state.solution().unwrap();
    let words = |work| Refutations::find(&state.board, &solution, None, limits(99, work)).unwrap().words;
    assert!(words(100_000) < words(1));
}

#[test]
fn nested_cases_cannot_be_tampered_with_or_renamed() {
    let steps = routed(state(EASTER_MONSTER), limits(99, 20_000)).unwrap();
    let nested = steps.iter().filter(|(_, step)| step.rating >= Rating(6));
    let (state, step) = nested.min_by_key(|(_, step)| step.evidence.proof().size()).unwrap();
    assert_tampering_is_refused(state, step);
    for &technique in Technique::ALL.iter().filter(|&&other| other != CaseAnalysis) {
        assert!(check(&state.board, &Claim { technique, ..claim(step) }).is_err(), "{technique}");
    }
}

fn by_cases(technique: Technique) -> impl FnMut(&State) -> Vec<Step> {
    let yaml =
        format!("techniques: [{{id: {technique}, rating: 9.0, level: extreme, options: {{cases: true}}}}]");
    let mut solver = Solver::new(&Pipeline::from_yaml(&yaml).unwrap());
    move |state| solver.steps(&Puzzle::from_board(&state.board)).unwrap()
}

#[test]
fn the_cases_of_a_pattern_are_found_checked_and_told() {
    let told = [(GOLDEN_NUGGET, Exocet), (TWO_GUARDIANS, Tridagon)].map(|(position, technique)| {
        let mut state = state(position);
        apply_basics(&mut state);
        let steps = by_cases(technique)(&state);
        let has_cases = |step: &&Step| bonus((&step.evidence).try_into().unwrap()) > 0;
        specimen(
            &state,
            steps.iter().filter(has_cases).min_by_key(|step| step.evidence.proof().size()).unwrap(),
        )
    });
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn the_cases_of_a_pattern_are_sound_on_shuffled_positions() {
    for (position, technique) in [(GOLDEN_NUGGET, Exocet), (TWO_GUARDIANS, Tridagon)] {
        let (mut list, mut found) = (by_cases(technique), 0);
        for state in variations(&state(position), 10) {
            // Without the solution, the finder has to try the true candidates too.
            let options = serde_json::from_str(r#"{"cases": true}"#).unwrap();
            let query = Query { board: &state.board, solution: None, want: Want::All, max_bonus: 0 };
            let solution = *state.clone().solution().unwrap();
            let _ = build(technique, &options).unwrap().unwrap().find(&query, &mut |step, _| {
                assert!(
                    (step.effect.removals() & solution).is_empty(),
                    "{}",
                    Puzzle::from_board(&state.board)
                );
                GO_ON
            });
            for step in list(&state).iter().step_by(10) {
                assert_sound(&state, step);
                found += 1;
            }
        }
        assert!(found > 4, "{technique} applies only {found} times");
    }
}
