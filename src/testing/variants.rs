//! Random grids under mixed rules: every step keeps the solution, passes the checker and can be told.

use std::collections::BTreeSet;

use super::random_variant::random_puzzle;
use super::{check, claim, wording};
use crate::collection::{Batch, Generator, Grader};
use crate::grid::BitSet;
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::variant::Difference;
use crate::step::{Effect, Evidence, Level, Rating, Step, Technique};
use crate::sudoku::{Area, Candidates, Geometry, Layout, Puzzle};
use crate::{Detail, Failure, Language, Steps};

pub fn generated(rules: &str, seed: u64) -> Puzzle {
    let generator = Generator::new(Grader::default(), seed).with_rules(rules).unwrap().without_grades();
    generator.generate(1, &Batch::default().with_jobs(1)).unwrap().remove(0).puzzle.unwrap()
}

const MIXES: [&str; 12] = [
    "4x4",
    "6x6",
    "6x6,diagonal-up",
    "6x6,boxes-3x2,anti-king",
    "6x6,anti-knight",
    "6x6,diagonal",
    "8x8,diagonal,anti-king",
    "8x8,disjoint-groups",
    "windoku",
    "diagonal",
    "windoku,diagonal",
    "10x10",
];

#[test]
fn every_step_open_under_random_rules_is_sound_checked_and_told() {
    let mut solver = Solver::new(&Pipeline::standard());
    let mut met = BTreeSet::new();
    let mut bounds = Solver::new(&Pipeline::standard().only(&[Technique::CageBounds]));
    for (named, seed) in MIXES.iter().flat_map(|named| (0..3).map(move |seed| (named, seed))) {
        let (puzzle, solution) = random_puzzle(named, seed + 3 * named.len() as u64);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        let mut state = State::of_variant(&puzzle).unwrap();
        for turn in 0.. {
            let Some(next) = solver.next_step(&mut state, Rating::MAX).unwrap() else { break };
            let mut steps = vec![next.clone()];
            if turn % 16 == 3 {
                let mut counts = [0; Technique::COUNT];
                let listed = solver.each_step(
                    &mut state,
                    Rating::MAX,
                    |entry| entry.level < Level::Extreme,
                    |_, choice, evidence| {
                        counts[choice.found.technique as usize] += 1;
                        let step = choice.with(evidence);
                        assert!((step.effect.removals() & solution).is_empty(), "{puzzle} {step:?}");
                        steps.extend((counts[step.technique as usize] <= 2).then_some(step));
                    },
                );
                listed.unwrap();
                // A listing gives these to the combinations.
                steps.extend(bounds.next_step(&mut state, Rating::MAX).unwrap());
            }
            for step in &steps {
                let here = Puzzle::from_board(&state.board);
                assert!(step.placement().is_none_or(|placed| solution.has(placed)), "{here} {step:?}");
                assert_eq!(check(&state.board, &claim(step)), Ok(()), "{here} {step:?}");
                assert!(wording(&state.board, step).lines().count() > 2, "{here} {step:?}");
                met.insert(step.technique);
            }
            next.effect.apply(&mut state.board);
        }
        assert_eq!(*state.board.filled(), solution, "{puzzle}");
    }
    let own = Technique::ALL
        .iter()
        .filter(|technique| technique.is_for_variants() && technique.family() != crate::step::Family::Clue);
    let shared = [
        Technique::FinnedXWing,
        Technique::EmptyRectangle,
        Technique::XyzWing,
        Technique::AlsXz,
        Technique::AlsAic,
    ];
    assert_eq!(
        Vec::from_iter(own.chain(&shared).filter(|technique| !met.contains(technique))),
        [&Technique::Trial; 0]
    );
    assert!(!met.iter().any(|technique| technique.assumes_uniqueness()));
}

/// How many steps of a path remove only candidates that no later proof counts on.
fn idle_steps(puzzle: &Puzzle, steps: &[Step]) -> usize {
    let mut board = State::of_variant(puzzle).unwrap().board;
    let mut unused: Vec<Candidates> = Vec::new();
    for step in steps {
        let needed = step.needs(&board);
        unused.retain(|&removals| (removals & needed).is_empty());
        if let Effect::Remove(removals) = step.effect {
            unused.push(removals);
        }
        step.effect.apply(&mut board);
    }
    unused.len()
}

#[test]
fn a_short_killer_write_up_holds_and_has_no_idle_step() {
    let mut solver = Solver::new(&Pipeline::standard());
    let mut shortened = 0;
    for seed in 0..6 {
        let puzzle = generated("6x6,killer", seed);
        let full = solver.solve(&puzzle, Steps::Full).unwrap();
        let short = solver.solve(&puzzle, Steps::Short).unwrap();
        let record = short.to_json(Language::English, Detail::Normal);
        assert_eq!(crate::verify(&record), Ok(short.steps.len()), "{puzzle}");
        assert_eq!(idle_steps(&puzzle, &short.steps), 0, "{puzzle}");
        if idle_steps(&puzzle, &full.steps) > 0 {
            assert!(short.steps.len() < full.steps.len(), "{puzzle}");
            shortened += 1;
        }
    }
    assert!(shortened >= 3, "only {shortened} of the grading paths have an idle step to drop");
}

#[test]
fn a_short_write_up_holds_under_random_rules() {
    let mut solver = Solver::new(&Pipeline::standard());
    for (named, seed) in [("6x6", 2), ("6x6,anti-king", 5), ("diagonal", 8), ("8x8", 11)] {
        let (puzzle, _) = random_puzzle(named, seed);
        let short = solver.solve(&puzzle, Steps::Short).unwrap();
        let record = short.to_json(Language::English, Detail::Normal);
        assert_eq!(crate::verify(&record), Ok(short.steps.len()), "{puzzle}");
        assert_eq!(idle_steps(&puzzle, &short.steps), 0, "{puzzle}");
    }
}

#[test]
fn a_step_cites_just_the_steps_that_it_fails_without() {
    let mut solver = Solver::new(&Pipeline::standard());
    let (mut idle, mut missing) = (0, 0);
    for (named, seed) in [("6x6", 2), ("6x6,anti-king", 5), ("windoku", 3), ("8x8", 11)] {
        let (puzzle, _) = random_puzzle(named, seed);
        let full = solver.solve(&puzzle, Steps::Full).unwrap();
        let record: serde_json::Value =
            serde_json::from_str(&full.to_json(Language::English, Detail::Brief)).unwrap();
        assert_eq!(crate::verify(&record.to_string()), Ok(full.steps.len()), "{puzzle}");
        let Some(first) = full.steps.iter().position(|step| step.placement().is_none()) else { continue };
        for at in (first + 1..full.steps.len()).step_by(7) {
            let mut tampered = record.clone();
            let uses = tampered["steps"][at]["uses"].as_array_mut().unwrap();
            let fault = if uses.pop().is_some() {
                missing += 1;
                "does not cite it"
            } else {
                idle += 1;
                uses.push((first + 1).into());
                "holds without it"
            };
            let refusal = crate::verify(&tampered.to_string()).unwrap_err();
            assert!(refusal.step == Some(at + 1) && refusal.reason.ends_with(fault), "{refusal}");
            tampered.as_object_mut().unwrap().remove("exact_uses");
            assert!(crate::verify(&tampered.to_string()).is_ok(), "stored records cite loosely");
        }
    }
    assert!(idle > 2 && missing > 2, "{idle} {missing}");
}

#[test]
fn trials_and_cases_add_up_cages() {
    let mut solver = Solver::new(&Pipeline::standard().only(&[
        Technique::NakedSingle,
        Technique::Trial,
        Technique::CaseAnalysis,
    ]));
    let mut has_added_up = false;
    for seed in 0..6 {
        let puzzle = generated("6x6,killer", seed);
        let walkthrough = solver.solve(&puzzle, Steps::Full).unwrap();
        assert_eq!(Ok(&walkthrough.solution), puzzle.solution().as_ref());
        for &language in Language::ALL {
            let record = walkthrough.to_json(language, Detail::Normal);
            assert_eq!(crate::verify(&record), Ok(walkthrough.steps.len()), "{puzzle}");
            has_added_up |= record.contains(r#""by":"total""#);
        }
    }
    assert!(has_added_up);
}

fn example(technique: Technique) -> (State<Layout>, Step) {
    let position = crate::catalogue::example(technique).parse().unwrap();
    let steps = Solver::new(&Pipeline::standard().only(&[technique])).steps(&position).unwrap();
    (State::of_variant(&position).unwrap(), steps[0].clone())
}

#[test]
fn each_example_is_told_and_cannot_be_tampered_with() {
    let mut told = String::new();
    for &technique in Technique::ALL.iter().filter(|technique| technique.is_for_variants()) {
        let (mut state, step) = example(technique);
        let solution = *state.solution().unwrap();
        let board = &state.board;
        let is_refused = |step: Step| check(board, &claim(&step)).is_err();
        assert!(!is_refused(step.clone()), "{step:?}");
        for candidate in board.candidates().iter() {
            let effect = if solution.has(candidate) {
                Effect::Remove([candidate].into_iter().collect())
            } else {
                Effect::Place(candidate)
            };
            assert!(is_refused(Step { effect, ..step.clone() }), "{technique} {effect:?}");
        }
        let mut altered: Vec<Evidence> = Vec::new();
        for cell in board.all_cells() {
            let toggled = |cells: Area| if cells.has(cell) { cells.without(cell) } else { cells.with(cell) };
            let mut evidence = step.evidence.clone();
            match &mut evidence {
                Evidence::Total(sum) => sum.cells = toggled(sum.cells),
                Evidence::Difference(proof) => proof.outies = toggled(proof.outies),
                Evidence::Combined(proof) => proof.cages[1].cells = toggled(proof.cages[1].cells),
                Evidence::Leftovers(proof) => proof.innies = toggled(proof.innies),
                Evidence::Window(window) => window.cells = toggled(window.cells),
                _ => continue,
            }
            altered.push(evidence);
        }
        if let Evidence::Total(sum) = &step.evidence {
            altered.extend(
                [sum.total - 1, sum.total + 1]
                    .map(|total| crate::step::variant::Total { total, ..sum.clone() }.into()),
            );
        }
        if let Evidence::Difference(proof) = &step.evidence {
            let excesses = [proof.excess - 1, proof.excess + 1];
            altered.extend(excesses.map(|excess| Difference { excess, ..proof.clone() }.into()));
        }
        altered
            .into_iter()
            .for_each(|evidence| assert!(is_refused(Step { evidence, ..step.clone() }), "{technique}"));
        told += &format!("{technique}: {}\n", wording(board, &step));
    }
    insta::assert_snapshot!(told);
}

#[test]
fn a_record_is_checked_against_its_own_rules() {
    let puzzle = generated("6x6,diagonal,killer", 2);
    let walkthrough = Solver::new(&Pipeline::standard()).solve(&puzzle, Steps::Short).unwrap();
    let record: serde_json::Value =
        serde_json::from_str(&walkthrough.to_json(Language::English, Detail::Brief)).unwrap();
    assert!(crate::verify(&record.to_string()).is_ok());
    let placing = walkthrough.steps.iter().position(|step| step.placement().is_some()).unwrap();
    let place = format!("/steps/{placing}/place");
    let changes = [
        ("/rules/cages", serde_json::json!([])),
        ("/rules/cages/0/sum", 1.into()),
        ("/steps/0/technique", "unique-rectangle".into()),
        (
            "/steps/0/evidence",
            serde_json::json!({"form": "pattern", "truths": [{"house": "w1", "digit": 1}]}),
        ),
        (&place, serde_json::json!([{"cell": "r16c16", "digit": 16}])),
    ];
    for (pointer, value) in changes {
        let mut tampered = record.clone();
        *tampered.pointer_mut(pointer).unwrap() = value;
        assert!(crate::verify(&tampered.to_string()).is_err(), "{pointer}");
    }
}

#[test]
fn a_faulty_variant_gets_its_cause() {
    let grade = |text: &str| Solver::new(&Pipeline::standard()).grade(&text.parse().unwrap()).unwrap_err();
    // Singles fill this grid, against its cage.
    assert!(matches!(grade("rules=4x4+cage-7-r1c1r1c2:.1.3342143121234"), Failure::BrokenClue(_)));
    assert!(matches!(grade("rules=4x4+anti-knight:1.....1........."), Failure::BrokenRule { .. }));
    assert!(matches!(grade("rules=4x4:1..............."), Failure::MultipleSolutions(_)));
    let small = "rules=4x4:.1....2..3....3.".parse().unwrap();
    assert_eq!(Solver::new(&Pipeline::se()).grade(&small), Err(Failure::ClassicOnly));
}

#[test]
fn a_variant_is_a_copy_only_under_symmetries_that_keep_its_rules() {
    let form =
        |rules: &str, cells: &str| Puzzle::variant(cells, &rules.parse().unwrap()).unwrap().canonical();
    let cells = "12....3....4....";
    let turned = "....4....3....21";
    let relabelled = "21....4....3....";
    let swapped = "..3.12.....4....";
    for copy in [turned, relabelled] {
        assert_eq!(form("anti-king", cells), form("anti-king", copy));
    }
    assert_eq!(form("4x4", cells), form("4x4", swapped));
    assert_ne!(form("anti-king", cells), form("anti-king", swapped));
    assert_ne!(form("cage-7-r4c1r4c2", cells), form("cage-7-r4c1r4c2", relabelled));
    assert_ne!(form("diagonal", cells), form("4x4", cells));
}
