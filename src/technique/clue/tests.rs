//! Random puzzles with mixed clues: no step is false, the checker takes each, and refuses it once tampered with.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::grid::BitSet;
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::{Effect, Evidence, Family, Level, Rating, Step, Technique};
use crate::sudoku::clue_tests::{random_grid, true_clues};
use crate::sudoku::{Area, Board, Candidates, Cell, Layout, Position, Puzzle, solve_uniquely};
use crate::testing::{check, claim, wording};
use crate::{Detail, Language, Steps};

/// A puzzle with as few givens as its clues allow.
pub fn random_puzzle(size: usize, clues: usize, seed: u64) -> (Puzzle, Candidates) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let solution = random_grid(size, &mut random);
    let layout = true_clues(&solution, clues, &mut random);
    let position = |filled| Position::new(layout.clone(), filled, Area::EMPTY, Candidates::EMPTY);
    let mut cells = Vec::from_iter(Cell::of_grid(size));
    cells.shuffle(&mut random);
    let mut givens = solution;
    for cell in cells {
        let fewer = Candidates::from_fn(|digit| givens[digit].without(cell));
        if solve_uniquely(&position(fewer).board().unwrap()).is_ok() {
            givens = fewer;
        }
    }
    (position(givens).into(), solution)
}

fn assert_tampering_is_refused(board: &Board<Layout>, step: &Step, solution: Candidates) {
    let is_refused = |step: Step| check(board, &claim(&step)).is_err();
    let touched = step.effect.conclusions().cells();
    for candidate in board.candidates().iter().filter(|candidate| touched.has(candidate.cell)) {
        let effect = match solution.has(candidate) {
            true => Effect::Remove([candidate].into_iter().collect()),
            false => Effect::Place(candidate),
        };
        assert!(is_refused(Step { effect, ..step.clone() }), "{effect:?} by {step:?}");
    }
    let invented = "odd-r1c1".parse().unwrap();
    let mut evidence = step.evidence.clone();
    match &mut evidence {
        _ if board.clues().contains(&invented) => return,
        Evidence::Clued(clued) => clued.clues[0] = invented,
        Evidence::ClueChain(chain) => chain.clues[0] = invented,
        Evidence::ClueSum(sum) => sum.sums[0].total += 1,
        _ => unreachable!("{step:?}"),
    }
    assert!(is_refused(Step { evidence, ..step.clone() }), "{step:?}");
}

#[test]
fn every_step_about_random_clues_is_sound_checked_and_told() {
    let mut solver = Solver::new(&Pipeline::standard());
    let mut met = BTreeSet::new();
    let random = (0..60).map(|seed| random_puzzle([4, 6, 6][seed as usize % 3], 4 + seed as usize % 9, seed));
    // A random grid seldom keeps a negative constraint.
    let negative: Puzzle = crate::catalogue::example(Technique::NegativeConstraint).parse().unwrap();
    let its_solution = solve_uniquely(&negative.position().board().unwrap()).unwrap();
    for (puzzle, solution) in random.chain([(negative, its_solution)]) {
        let mut state = State::of_variant(&puzzle).unwrap();
        for turn in 0.. {
            let Some(next) = solver.next_step(&mut state, Rating::MAX).unwrap() else { break };
            let mut steps = vec![next.clone()];
            if turn % 12 == 2 {
                let is_own = |entry: &crate::pipeline::Entry| entry.technique.family() == Family::Clue;
                let listed = solver.each_step(&mut state, Rating::MAX, is_own, |_, choice, evidence| {
                    let step = choice.with(evidence);
                    assert!((step.effect.removals() & solution).is_empty(), "{puzzle} {step:?}");
                    if steps.iter().all(|known| known.technique != step.technique) {
                        steps.push(step);
                    }
                });
                listed.unwrap();
            }
            for step in steps.iter().filter(|step| step.technique.family() == Family::Clue) {
                let here = Puzzle::from_board(&state.board);
                assert!(step.placement().is_none_or(|placed| solution.has(placed)), "{here} {step:?}");
                assert_eq!(check(&state.board, &claim(step)), Ok(()), "{here} {step:?}");
                assert!(wording(&state.board, step).lines().count() > 2, "{here} {step:?}");
                assert_tampering_is_refused(&state.board, step, solution);
                met.insert(step.technique);
            }
            next.effect.apply(&mut state.board);
        }
        assert_eq!(*state.board.filled(), solution, "{puzzle}");
    }
    let own = Technique::ALL.iter().filter(|technique| technique.family() == Family::Clue);
    assert_eq!(Vec::from_iter(own.filter(|technique| !met.contains(technique))), [&Technique::Trial; 0]);
}

#[test]
fn short_write_ups_of_random_clues_hold() {
    let mut solver = Solver::new(&Pipeline::standard());
    for seed in 100..112 {
        let (puzzle, _) = random_puzzle(6, 10, seed);
        let short = solver.solve(&puzzle, Steps::Short).unwrap();
        let record = short.to_json(Language::English, Detail::Normal);
        assert_eq!(crate::verify(&record), Ok(short.steps.len()), "{puzzle}");
    }
}

#[test]
fn trials_and_cases_read_clues() {
    let supposing = [Technique::NakedSingle, Technique::Trial, Technique::CaseAnalysis];
    let mut solver = Solver::new(&Pipeline::standard().only(&supposing));
    let mut records = String::new();
    for seed in 200..212 {
        let (puzzle, _) = random_puzzle([4, 6][seed as usize % 2], 8, seed);
        let walkthrough = solver.solve(&puzzle, Steps::Full).unwrap();
        assert_eq!(Ok(&walkthrough.solution), puzzle.solution().as_ref());
        assert!(walkthrough.steps.iter().any(|step| step.level >= Level::Expert), "{puzzle}");
        for &language in Language::ALL {
            let record = walkthrough.to_json(language, Detail::Normal);
            assert_eq!(crate::verify(&record), Ok(walkthrough.steps.len()), "{puzzle}");
            records += &record;
        }
    }
    assert!(records.contains(r#""by":"clue""#) && records.contains(r#""kind":"clue""#));
}

#[test]
fn a_sandwich_gets_no_credit_for_what_its_row_gives() {
    let position = "\
        rules=sandwich-3-r1c1r1c9+sandwich-0-r1c2r9c2+sandwich-8-r1c4r9c4+sandwich-3-r1c6r9c6+sandwi\
        ch-6-r1c8r9c8+sandwich-28-r1c9r9c9+sandwich-7-r3c1r3c9+sandwich-0-r4c1r4c9+sandwich-18-r5c1r\
        5c9+sandwich-13-r6c1r6c9+sandwich-3-r7c1r7c9+sandwich-7-r8c1r8c9+sandwich-15-r9c1r9c9:......\
        ...4............2..........9+1.......8...9..................5...............:311 112 313 814 \
        914 316 119 319 619 819 122 124 924 126 926 729 132 134 834 336 736 938 844 551 651 751 153 \
        154 954 155 156 356 556 656 756 161 163 164 864 371 874 378 179 379 979 181 981 182 184 984 \
        185 186 287 687 787 988 789 192 894 396 998 699 899";
    let steps = Solver::new(&Pipeline::standard()).steps(&position.parse().unwrap()).unwrap();
    let target = crate::Candidate::new("r7c7".parse().unwrap(), crate::Digit::new(1).unwrap());
    let removes_it = |technique| {
        steps.iter().any(|step| step.technique == technique && step.effect.removals().has(target))
    };
    assert!(removes_it(Technique::BoxLine));
    assert!(!removes_it(Technique::ClueDigit));
}
