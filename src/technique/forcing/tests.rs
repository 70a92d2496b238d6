//! The chain families against the scale's ratings, the checker, and each other.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use rand::SeedableRng;
use serde_json::{Value, json};

use super::SharedWorkspace;
use super::finding::{length_bonus, longest};
use crate::cpu::PORTABLE_ONLY;
use crate::explain::notation;
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::argument::{Argument, Reason};
use crate::step::{Effect, Evidence, Family, Level, Rating, Step, Technique, Technique::*};
use crate::sudoku::{CandidateSet, Puzzle, Shuffle};
use crate::technique::{self, GO_ON, Query, Want};
use crate::testing::{assert_sound, check, claim, example, path, state, wording};
use crate::verify::Claim;

const FORCING: [Technique; 6] = [
    ForcingChain,
    Nishio,
    MultipleForcingChain,
    DynamicForcingChain,
    DynamicForcingChainPlus,
    NestedForcingChain,
];

/// The puzzles that need a chain, each with Sudoku Explainer's ER/EP/ED.
fn rated() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../../../tests/data/rated.txt").lines();
    let needs_chain = |ratings: &str| ratings.split('/').next().unwrap().parse::<f64>().unwrap() >= 6.5;
    lines
        .map(|line| (&line[..81], line.split(' ').nth(1).unwrap()))
        .filter(move |&(_, ratings)| needs_chain(ratings))
}

/// Puzzles that need patterns or inner chains, with Sudoku Explainer's ER/EP/ED. The first is from
/// "top1465", and the rest from the Sudoku Players' Forum's hardest database.
const BEYOND_NINE: [(&str, &str); 5] = [
    ("9.4..5...25.6..1..31......8.7...9...4..26......147....7.......2...3..8.6.4.....9.", "9.3/9.3/2.6"),
    ("..3.9....1...4..36..8..21...4..8..73...9................4.7..686........7.....5.4", "9.7/9.7/2.6"),
    ("..3......4...8..36..8...1...4..6..73...9..........2.....4.7..686...2....7..6..5..", "10.4/10.4/2.6"),
    ("...4.......7.8...66......5...1.6.3.839.........6.7...1.....7..271..2......26.8...", "11.0/1.2/1.2"),
    ("1.....7....71.9...68..7......1.9.6.....3...2..4......3..8.6.1..5......4......2..5", "11.4/11.4/2.6"),
];

/// The chains on those puzzles' paths.
static STEPS: LazyLock<Vec<(State, Step)>> = LazyLock::new(|| {
    let pipeline = Pipeline::se();
    let steps = rated().flat_map(|(puzzle, _)| path(&pipeline, puzzle));
    steps.filter(|(_, step)| step.technique == Cycle || step.technique.family() == Family::Forcing).collect()
});

/// A technique with its options.
#[derive(Debug)]
struct Configured(Technique, Value);

impl Configured {
    /// Every family up to a depth of nesting.
    fn each(rules: &str, deepest: u8) -> Vec<Self> {
        let flat =
            [Cycle].iter().chain(&FORCING[..5]).map(|&technique| Self(technique, json!({"rules": rules})));
        let nested =
            (2..=deepest).map(|depth| Self(NestedForcingChain, json!({"rules": rules, "depth": depth})));
        flat.chain([Self(ForcingChain, json!({"rules": rules, "cycles": true}))]).chain(nested).collect()
    }

    /// The first steps that it reports, each rated by its bonus.
    fn ask(&self, query: &Query, most: usize) -> Vec<Step> {
        self.ask_in(&SharedWorkspace::default(), query, most)
    }

    fn ask_in(&self, workspace: &SharedWorkspace, query: &Query, most: usize) -> Vec<Step> {
        let options = serde_json::from_value(self.1.clone()).unwrap();
        let mut finder = technique::build(self.0, &options).unwrap().unwrap();
        let mut steps = Vec::new();
        finder.share(workspace);
        let _ = finder.find(query, &mut |found, prove| {
            let technique = found.technique;
            let effect = found.effect;
            let rating = Rating(found.bonus);
            if steps.len() < most {
                steps.push(Step {
                    finishes: None,
                    technique,
                    effect: effect.cast(),
                    rating,
                    level: Level::Extreme,
                    evidence: prove(),
                });
            }
            GO_ON
        });
        steps
    }

    fn all(&self, state: &State, most: usize) -> Vec<Step> {
        self.ask(&query(state), most)
    }
}

fn query(state: &State) -> Query<'_> {
    Query { board: &state.board, solution: None, want: Want::All, max_bonus: 99 }
}

fn outline(steps: &[Step]) -> Vec<(Rating, Effect, &Evidence)> {
    steps.iter().map(|step| (step.rating, step.effect.cast(), &step.evidence)).collect()
}

/// The example's step as the handbook shows it.
fn shown(technique: Technique) -> (State, Step) {
    let state = example(technique);
    let steps = Configured(technique, json!({})).all(&state, 20);
    let step = steps.into_iter().min_by_key(|step| (step.rating, step.evidence.proof().size()));
    (state, step.unwrap())
}

#[test]
fn the_bonus_rises_at_the_scales_limits() {
    for (bonus, limit) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770]) {
        assert_eq!((longest(bonus), length_bonus(limit), length_bonus(limit + 1)), (limit, bonus, bonus + 1));
    }
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    let mut solver = Solver::new(&Pipeline::se());
    for (puzzle, ratings) in rated().chain(BEYOND_NINE) {
        let grade = solver.grade(&puzzle.parse().unwrap()).unwrap();
        assert_eq!(format!("{}/{}/{}", grade.rating, grade.pearl, grade.diamond), ratings, "{puzzle}");
    }
}

#[test]
fn the_chains_of_the_scales_paths_are_sound() {
    for (state, step) in STEPS.iter() {
        assert_eq!(
            check(&state.board, &claim(step)),
            Ok(()),
            "{} {step:?}",
            Puzzle::from_board(&state.board)
        );
    }
    for technique in [Cycle].iter().chain(&FORCING[..4]) {
        assert!(STEPS.iter().any(|(_, step)| step.technique == *technique), "no {technique}");
    }
}

#[test]
fn the_nested_chains_of_a_path_are_sound() {
    let mut steps = path(&Pipeline::se(), BEYOND_NINE[2].0);
    steps.retain(|(_, step)| FORCING[4..].contains(&step.technique));
    assert!(steps.iter().any(|(_, step)| step.technique == NestedForcingChain));
    for (state, step) in steps {
        assert_sound(&state, &step);
    }
}

#[test]
fn listed_chains_are_sound_and_can_be_told() {
    for search in Configured::each("textbook", 4) {
        let mut placing = 0;
        let mut removing = 0;
        for technique in [Cycle, ForcingChain, Nishio, NestedForcingChain] {
            let state = example(technique);
            let (places, removes): (Vec<_>, Vec<_>) =
                search.all(&state, 40).into_iter().partition(|step| step.placement().is_some());
            for step in places.iter().step_by(9).chain(removes.iter().step_by(19)) {
                assert_sound(&state, step);
            }
            (placing, removing) = (placing + places.len(), removing + removes.len());
        }
        assert!(removing > 0 && (placing > 0 || search.0 == Cycle), "{search:?}");
    }
}

#[test]
fn boards_with_singles_and_many_candidates_are_searched_soundly() {
    let state = state(".......71..83......2.......41....6.....87....7........6.3.4.......5..82..........");
    assert!(state.board.candidates().len() > 256);
    let mut found = 0;
    for search in Configured::each("se", 2) {
        for step in search.ask(&Query { want: Want::Best, ..query(&state) }, 1) {
            assert_sound(&state, &step);
            found += 1;
        }
    }
    assert!(found > 5);
}

#[test]
fn the_best_is_the_first_of_all_whatever_is_known_and_wanted() {
    for (mut state, _) in STEPS.iter().step_by(29).cloned() {
        let solution = *state.solution().unwrap();
        for search in Configured::each("se", 2) {
            let first = search.all(&state, 1);
            let bonus = first.first().map_or(99, |step| step.rating.0);
            let best = |max_bonus| {
                search.ask(
                    &Query { want: Want::Best, solution: Some(&solution), max_bonus, ..query(&state) },
                    1,
                )
            };
            assert_eq!(outline(&best(99)), outline(&first), "{search:?}");
            assert_eq!(outline(&best(bonus)), outline(&first), "{search:?}");
            assert!(bonus == 0 || best(bonus - 1).is_empty(), "{search:?}");
        }
    }
}

#[test]
fn the_portable_path_with_no_memos_finds_the_same() {
    let used = SharedWorkspace::default();
    for (state, _) in STEPS.iter().step_by(61) {
        for search in Configured::each("se", 3) {
            PORTABLE_ONLY.store(true, Ordering::Relaxed);
            let portable = search.all(state, 10);
            PORTABLE_ONLY.store(false, Ordering::Relaxed);
            assert_eq!(outline(&search.ask_in(&used, &query(state), 10)), outline(&portable), "{search:?}");
        }
    }
}

#[test]
fn textbook_rules_rate_every_shuffle_alike() {
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for (position, _) in STEPS.iter().step_by(61) {
        let shuffle = Shuffle::random(&mut random);
        let shuffled = State::new(&shuffle.apply(&Puzzle::from_board(&position.board))).unwrap();
        for search in Configured::each("textbook", 2) {
            let seen = |state, shuffle: Shuffle| -> Vec<(Rating, CandidateSet)> {
                let touched = |step: &Step| {
                    step.removals().chain(step.placement()).map(|c| shuffle.candidate(c)).collect()
                };
                search.all(state, 20).iter().map(|step| (step.rating, touched(step))).collect()
            };
            assert_eq!(seen(position, shuffle), seen(&shuffled, Shuffle::NONE), "{search:?}");
        }
    }
}

#[test]
fn each_example_is_told() {
    let told = FORCING.map(|technique| {
        let (state, step) = shown(technique);
        assert_sound(&state, &step);
        format!("{technique}: {}\n", wording(&state.board, &step))
    });
    insta::assert_snapshot!(told.concat());
}

/// A change to these levels' order of work seldom moves a rating, but shows here.
#[test]
fn each_level_keeps_its_lengths() {
    let state = example(DynamicForcingChain);
    let searches = Configured::each("se", 5).into_iter().filter(|search| FORCING[4..].contains(&search.0));
    let lines = searches.map(|search| {
        let steps = search.all(&state, 12);
        steps.iter().for_each(|step| assert_eq!(check(&state.board, &claim(step)), Ok(()), "{search:?}"));
        let brief = |step: &Step| {
            format!(
                "{} +{} ({})",
                notation::effect(&step.effect, Default::default()),
                step.rating,
                step.evidence.proof().size()
            )
        };
        format!("{} {}: {}\n", search.0, search.1, steps.iter().map(brief).collect::<Vec<_>>().join(", "))
    });
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn tampering_is_refused() {
    for technique in FORCING {
        let (state, step) = shown(technique);
        let honest = claim(&step);
        let refuse = |claim: Claim| assert!(check(&state.board, &claim).is_err(), "accepted {claim:?}");
        // Every chain without patterns is a dynamic one too, and a refutation may be a single case.
        let is_refutation = <&Argument>::try_from(&step.evidence).unwrap().branches.len() == 1;
        let is_true_name = |name| {
            name == technique
                || name == DynamicForcingChain && FORCING[..3].contains(&technique)
                || name == CaseAnalysis && is_refutation && technique != NestedForcingChain
        };
        for &name in Technique::ALL.iter().filter(|&&name| !is_true_name(name)) {
            refuse(Claim { technique: name, ..honest.clone() });
        }
        let solution = *state.clone().solution().unwrap();
        for other in state
            .board
            .candidates()
            .iter()
            .filter(|&other| !step.removals().chain(step.placement()).any(|own| own == other))
        {
            let (place, remove) = if solution.has(other) {
                (vec![other], vec![])
            } else {
                (vec![], [&honest.remove[..], &[other]].concat())
            };
            refuse(Claim { place, remove, ..honest.clone() });
        }
        for altered in alterations((&step.evidence).try_into().unwrap()) {
            refuse(Claim { evidence: altered.into(), ..honest.clone() });
        }
    }
}

/// The argument, or one of its lemmas, with a part dropped or a fact reversed.
fn alterations(argument: &Argument) -> Vec<Argument> {
    let mut all = Vec::new();
    let mut alter = |change: &dyn Fn(&mut Argument)| {
        let mut altered = argument.clone();
        change(&mut altered);
        all.extend((altered != *argument).then_some(altered));
    };
    alter(&|argument| argument.split = None);
    for (b, branch) in argument.branches.iter().enumerate() {
        alter(&|argument| _ = argument.branches.remove(b));
        alter(&|argument| argument.branches[b].clash = None);
        for (i, inference) in branch.inferences.iter().enumerate() {
            alter(&|argument| _ = argument.branches[b].inferences.remove(i));
            alter(&|argument| argument.branches[b].inferences[i].fact.holds ^= true);
            alter(&|argument| argument.branches[b].inferences[i].reason = Reason::Assumption);
            for parent in 0..inference.parents.len() {
                alter(&|argument| _ = argument.branches[b].inferences[i].parents.remove(parent));
            }
            if let Reason::Lemma { lemma } = &inference.reason
                && let Evidence::Argument(lemma) = &**lemma
            {
                for lemma in alterations(lemma) {
                    let reason = Reason::Lemma { lemma: Box::new(lemma.into()) };
                    alter(&|argument| argument.branches[b].inferences[i].reason = reason.clone());
                }
            }
        }
    }
    all
}

#[test]
fn a_depth_out_of_range_is_refused() {
    let options = serde_json::from_value(json!({"depth": 6})).unwrap();
    assert_eq!(
        technique::build(NestedForcingChain, &options).unwrap().err().unwrap(),
        "`depth` is from 2 to 5, not 6"
    );
}
