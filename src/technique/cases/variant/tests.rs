//! The last resort alone finishes variants: no step is false or misnamed, and the checker refuses any tampering.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::Value;

use super::rules::{Rules, Source};
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::Technique::{self, *};
use crate::step::argument::Argument;
use crate::step::clue::ClueSum;
use crate::step::{Effect, Level, Rating, Step};
use crate::sudoku::{Board, Candidate, Cell, Digit, Failure, Layout, Puzzle};
use crate::technique::clue::tests::random_puzzle;
use crate::testing::variants::generated;
use crate::testing::{check, claim, wording};
use crate::{Detail, Language, Monitor, Steps};

/// A hard classic puzzle, with a clue that is true of it and of no help.
const HARD: &str =
    "rules=odd-r1c1:1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn solver() -> Solver {
    Solver::new(&Pipeline::standard().only(&[NakedSingle, HiddenSingle, CaseAnalysis]))
}

/// Each step of the last resort, with its position.
fn last_resorts(puzzle: &Puzzle) -> Vec<(Board<Layout>, Step)> {
    let mut solver = solver();
    let mut state = State::of_variant(puzzle).unwrap();
    let solution = *state.solution().unwrap();
    let mut steps = Vec::new();
    while let Some(step) = solver.next_step(&mut state, Rating::MAX).unwrap() {
        let before = state.board.clone();
        step.effect.apply(&mut state.board);
        steps.extend((step.level == Level::Extreme).then_some((before, step)));
    }
    assert_eq!(*state.board.filled(), solution, "{puzzle}");
    steps
}

/// Copies of some evidence, each with one fault in the first or the last place that can have it.
fn tamperings(evidence: &Value) -> Vec<Value> {
    fn places(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Array(items) => {
                (0..).zip(items).for_each(|(at, it)| places(it, format!("{path}/{at}"), found))
            }
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| places(it, format!("{path}/{key}"), found))
            }
            _ => {}
        }
        found.push(path);
    }
    let mut paths = Vec::new();
    places(evidence, String::new(), &mut paths);
    let mut copies = Vec::new();
    for key in ["/cases", "/excess", "/total", "/lemma/branches/0/clash"] {
        let mut fitting = paths.iter().filter(|path| path.ends_with(key));
        for path in fitting.next().into_iter().chain(fitting.next_back()) {
            let mut copy = evidence.clone();
            match copy.pointer_mut(path).unwrap() {
                Value::Array(cases) => _ = cases.pop(),
                Value::Number(number) => *number = (number.as_i64().unwrap() + 1).into(),
                clash => *clash = Value::Null,
            }
            copies.push(copy);
        }
    }
    copies
}

#[test]
fn each_step_is_checked_told_and_refused_once_tampered_with() {
    let mixed = (0..10).map(|seed| random_puzzle(6, 8 + seed as usize, 300 + seed).0);
    let killers = (0..4).map(|seed| generated("6x6,killer", seed));
    let mut names = BTreeSet::new();
    let mut all_evidence = String::new();
    for puzzle in mixed.chain(killers).chain([HARD.parse().unwrap()]) {
        let solution = *State::of_variant(&puzzle).unwrap().solution().unwrap();
        for (number, (board, step)) in last_resorts(&puzzle).into_iter().enumerate() {
            assert_eq!(check(&board, &claim(&step)), Ok(()), "{puzzle} {step:?}");
            let proof: &Argument = (&step.evidence).try_into().unwrap();
            assert_eq!(step.technique == CaseAnalysis, !proof.branches[0].cases().is_empty());
            let evidence = serde_json::to_value(&step.evidence).unwrap();
            all_evidence += &evidence.to_string();
            if !names.insert(step.technique) && number % 4 != 0 {
                continue;
            }
            assert!(wording(&board, &step).lines().count() > 4);
            let is_refused = |step: Step| check(&board, &claim(&step)).is_err();
            for tampered in tamperings(&evidence) {
                assert!(is_refused(Step {
                    evidence: serde_json::from_value(tampered).unwrap(),
                    ..step.clone()
                }));
            }
            // The same argument, about the cell's true digit.
            let assumed = step.removals().next().unwrap();
            let truth = solution.iter().find(|each| each.cell == assumed.cell).unwrap();
            let mut forged = proof.clone();
            forged.branches[0].inferences[0].fact.candidate = truth;
            let effect = Effect::Remove([truth].into_iter().collect());
            assert!(
                is_refused(Step { effect, evidence: forged.into(), ..step.clone() }),
                "{puzzle} {step:?}"
            );
        }
    }
    assert!(
        names.is_superset(&BTreeSet::<Technique>::from([CaseAnalysis, DynamicForcingChain])),
        "{names:?}"
    );
    for reason in ["clue", "total", "implied", "pattern", "lemma"] {
        assert!(all_evidence.contains(&format!(r#""by":"{reason}""#)), "{reason}");
    }
    assert!(all_evidence.contains(r#""form":"difference""#) && all_evidence.contains(r#""form":"clue-sum""#));
}

#[test]
fn a_write_up_with_cases_reads_back() {
    let walkthrough = solver().solve(&HARD.parse().unwrap(), Steps::Short).unwrap();
    assert!(walkthrough.steps.iter().any(|step| step.technique == CaseAnalysis));
    assert_eq!(
        crate::verify(&walkthrough.to_json(Language::English, Detail::Brief)),
        Ok(walkthrough.steps.len())
    );
}

#[test]
fn a_refutation_of_thousands_of_inferences_is_left_to_the_record() {
    let mut walkthrough = solver().solve(&HARD.parse().unwrap(), Steps::Short).unwrap();
    let at = walkthrough.steps.iter().position(|step| step.technique == CaseAnalysis).unwrap();
    walkthrough.steps.truncate(at + 1);
    assert!(walkthrough.explain(Language::English, Detail::Normal)[at].contains("Every case fails"));
    let crate::step::Evidence::Argument(argument) = &mut walkthrough.steps[at].evidence else { panic!() };
    let inferences = &mut argument.branches[0].inferences;
    inferences.extend(vec![inferences[0].clone(); 5000]);
    let text = walkthrough.explain(Language::English, Detail::Normal).remove(at);
    assert!(text.contains("too many to print") && text.lines().count() == 1, "{text}");
}

#[test]
fn it_can_be_cancelled_within_a_step() {
    let (board, _) =
        last_resorts(&HARD.parse().unwrap()).into_iter().max_by_key(|(_, step)| step.rating).unwrap();
    let reports = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&reports);
    let monitor = Monitor::observing(move |_| match counted.fetch_add(1, Relaxed) {
        0..2 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let mut state = State::of_variant(&Puzzle::from_board(&board)).unwrap();
    let ended = solver().with_monitor(monitor).next_step(&mut state, Rating::MAX);
    assert_eq!(ended.err(), Some(Failure::Cancelled));
    assert_eq!(reports.load(Relaxed), 3);
}

#[test]
fn a_tight_sum_that_takes_away_a_diagonal_is_checked_and_told() {
    let rules = "diagonal+little-killer-43-r1c7r7c1+little-killer-44-r1c8r8c1\
        +little-killer-34-r9c2r2c9+little-killer-52-r9c3r3c9";
    let cells = format!("{:.<22}{:.<16}{:.<43}", "", 1, 1);
    let board = format!("rules={rules}:{cells}").parse::<Puzzle>().unwrap().position().board().unwrap();
    let strongest = Rules::weakest_first(&board).pop().unwrap();
    let sums = strongest.all.iter().filter_map(|rule| match &rule.source {
        Source::Implied(sum) => <&ClueSum>::try_from(&**sum).ok(),
        _ => None,
    });
    let sum = sums.max_by_key(|sum| sum.sums.len()).unwrap();
    let step = |digit: usize, sum: ClueSum| Step {
        technique: Technique::ClueSum,
        rating: Rating(33),
        level: Level::Hard,
        effect: Effect::Remove(
            [Candidate::new(Cell::of(6, 3), Digit::from_index(digit - 1))].into_iter().collect(),
        ),
        evidence: sum.into(),
        finishes: None,
    };
    // Twelve cells in four boxes come to 83. With two 1s they make at most 84, where r7c4 counts as 7.
    assert_eq!(check(&board, &claim(&step(5, sum.clone()))), Ok(()));
    assert!(check(&board, &claim(&step(7, sum.clone()))).is_err());
    assert!(check(&board, &claim(&step(5, ClueSum { less: Vec::new(), ..sum.clone() }))).is_err());
    let told = wording(&board, &step(5, sum.clone()));
    assert!(told.contains("adds up to 45") && told.contains("= 83"), "{told}");
}
