//! The patterns that `master` adds, whose evidence is a net.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::pipeline::Pipeline;
use crate::step::Technique::{self, *};
use crate::step::{Effect, Step};
use crate::sudoku::Puzzle;
use crate::testing::suite::{POSITIONS, examine_on, lister, ruled_out, variations};
use crate::testing::{assert_sound, example, state};

const EVERYDAY: [(Technique, &str); 7] = [
    (MWing, "r8c1<>5"),
    (WxyzWing, "r7c3<>4"),
    (MultiColoring, "r4c5<>2"),
    (Medusa, "r2c1<>4"),
    (Fireworks, "r1c1<>679, r1c9<>89, r2c7<>2, r3c8<>1, r9c9<>47"),
    (FrankenFish, "r2c3<>2"),
    (MutantFish, "r1c9<>4"),
];
const EXOTIC: [(Technique, &str); 5] = [
    (
        SkLoop,
        "r7c3<>1, r3c1<>2, r2c5,r5c8<>3, r5c2,r8c5<>4, r8c4<>5, r9c1<>6, r1c3<>7, r2c56,r5c2<>8, r5c8<>9",
    ),
    (Msls, "r2c4,r7c9<>1, r2c4,r47c8<>2, r1c3,r47c8<>3, r5c6,r6c2<>4, r6c57<>6, r6c17,r8c6<>7, r9c57<>9"),
    (Exocet, "r4c8<>29"),
    (
        DoubleExocet,
        "r1c3<>1, r1c5,r2c2,r3c7,r7c689,r8c29<>2, r1c5,r2c1,r3c7,r4c489,r6c18<>3, r2c7<>4, r1c3,r2c5<>5, r1c5,r2c2,r3c7,r4c246,r7c468<>8, r1c5,r2c1,r3c7,r4c469,r7c146<>9",
    ),
    (Tridagon, "r8c8<>357"),
];

fn examine(techniques: &[(Technique, &str)], everyday: usize) -> String {
    let examine_one = |&(technique, effect): &(Technique, &str)| {
        let mut positions = variations(&example(technique), 12);
        positions.extend(POSITIONS.iter().step_by(POSITIONS.len() / everyday).cloned());
        examine_on(&positions, &[(technique, effect)])
    };
    techniques.iter().map(examine_one).collect()
}

#[test]
fn each_everyday_pattern_is_found_checked_and_told() {
    insta::assert_snapshot!(examine(&EVERYDAY, 40));
}

#[test]
fn each_exotic_pattern_is_found_checked_and_told() {
    insta::assert_snapshot!(examine(&EXOTIC, 6));
}

#[test]
fn no_pattern_removes_a_true_digit_from_a_shuffled_position() {
    for (technique, _) in EVERYDAY.into_iter().chain(EXOTIC) {
        let mut list = lister(&[technique]);
        let mut fruitful = 0;
        for mut state in variations(&example(technique), if technique == Msls { 24 } else { 400 }) {
            let removals = ruled_out(&state.board, &list(&state));
            let wrong = removals & *state.solution().unwrap();
            assert!(wrong.is_empty(), "{technique} {} {wrong:?}", Puzzle::from_board(&state.board));
            fruitful += usize::from(!removals.is_empty());
        }
        assert!(fruitful > 10, "{technique} applies only {fruitful} times");
    }
}

#[test]
fn every_rule_of_the_exocet_is_checked_and_told_alone() {
    let mut list = lister(&[Exocet]);
    let mut rules = HashSet::new();
    for state in variations(&example(Exocet), 120) {
        for step in list(&state) {
            let Ok(net) = (&step.evidence).try_into() else { continue };
            let [exocet] = crate::step::exocet::Exocet::all_of(net)[..] else { panic!("{step:?}") };
            for deduction in exocet.deductions(&state.board) {
                rules.insert(discriminant(&deduction.rule));
                assert_sound(
                    &state,
                    &Step { effect: Effect::Remove(deduction.removals.cast()), ..step.clone() },
                );
            }
        }
    }
    assert_eq!(rules.len(), 7);
}

#[test]
fn what_a_premise_implies_holds_in_the_solution() {
    let mut fired = 0;
    for mut state in [Exocet, Tridagon].into_iter().flat_map(|technique| variations(&example(technique), 100))
    {
        let solution = *state.solution().unwrap();
        for premise in super::premises(&state.board) {
            for implication in premise.implications(&state.board) {
                if implication.when.iter().all(|fact| solution.has(fact.candidate) == fact.holds) {
                    assert!((implication.then.removals() & solution).is_empty(), "{implication:?}");
                    assert!(implication.then.placement().is_none_or(|c| solution.has(c)), "{implication:?}");
                    fired += 1;
                }
            }
        }
    }
    assert!(fired > 200);
}

#[test]
fn golden_nugget_has_no_locked_set() {
    let nugget = state(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....");
    assert!(lister(&[SkLoop, Msls])(&nugget).is_empty());
}

#[test]
fn master_keeps_every_entry_of_standard_in_order() {
    let entries =
        |pipeline: Pipeline| Vec::from_iter(pipeline.entries.iter().map(|entry| format!("{entry:?}")));
    let standard = entries(Pipeline::standard());
    let mut master = entries(Pipeline::master());
    master.retain(|entry| standard.contains(entry));
    assert_eq!(master, standard);
}
