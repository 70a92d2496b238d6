use rand::{RngExt, SeedableRng};

use crate::explain::notation;
use crate::pipeline::{Pipeline, Solver, State};
use crate::step::Technique::{self, *};
use crate::step::uniqueness::Uniqueness;
use crate::step::{Rating, Step};
use crate::sudoku::{Puzzle, Shuffle};
use crate::testing::suite::{POSITIONS, assert_sound_and_symmetric, lister, specimen};
use crate::testing::{assert_sound, check, claim, example, path, state, steps_of};

const TECHNIQUES: [Technique; 5] = [UniqueRectangle, HiddenRectangle, AvoidableRectangle, UniqueLoop, Bug];

/// Between them and the catalogue's examples, these show every kind of every technique.
const SAMPLES: [&str; 11] = [
    "+2+5.7..+6+9...+7.+9524.+9+4..2.753.7..1..3+5+53+2.68.1+741+95+7+386+27.+41+5.+386....8+7+5+24..5...+17+9",
    "2+8.+6..4..+4+3.285...+5+61+4+9+7.3.+3+7+5.+2+6.+4.6+98.74...1428..6..+9.67+4....8.3.627.4+7243.....:118 119 369 184 877 879 897 899 968",
    "...3.+4..545.1.+7..+81..+586.+4.9.+4.+5.8.+7....4......1.+7..6.+3+158+6+2.7.84+2+7+193+5+6+67+9+43+5+2+81",
    "7...25.+3+1.3..1..2+51+2+58.3..4..+1+53.2.....+2.71.8..2+1.64.+3618.5.3+4...7...51.+2+5...+1.+86:638",
    ".8.+2.1+4.+94.2.+93+58+11+9.+85+47.+2+9....8+62+5....2.394.+24..+91+7+82+3+7+915+8+4+6.....+29.7..9...+2.3",
    "+98+617+32+4+52+349+5+8.+6.+51+72+46+8+39+6.1.8........156.....6+2....+3+68+7+9+1+45+24+95+8+32..6+172+5+64+98+3:747 167 767",
    "+6+849+7+12+359+3+1+285+46+7+527+4+36+1+98..+674.+8.....1+2.6.9...+5+6.+7.....+3+1+4+58+6.+4.6+579+1216+5+8+9+2+3+74:363 863 351 851",
    "+6+7..49.5..+5...+6.....2.8+56...+39652...815+4+97.6...+6+8..+59.5.+7.6...8.8+1+574..+6+36492+81+7+5:927 269 169 369 377 378",
    "6+941+8+32+7+5+3+7+1+9+5+2..8+528..4+193+2.+9+8.5+7+1..1+52..3+8+9+8...9+1+52.1.2..8+95+7953.+2.8.1.8.+5+1+9.+3+2:645 664",
    "1+65+9+48+3+27+9+3+8.+6.4+5+1+47+2+3+1+58+6+9...+83..+943.+4.+9+67+82.89.+24.+135.+7+48.9+3+6+89..732+4+5.43.5+9+1+7+8",
    ".+6+1+9.+2+8+3+7.+897+136..237.8..+9.+62+4+1+3+8+5+7+915+3+4+7+92+8+69+78+2+65..38.6+32+795.+3...9.7.8+7+9.+8.1+3+6.",
];

fn evidence(step: &Step) -> Uniqueness {
    *<&Uniqueness>::try_from(&step.evidence).unwrap()
}

/// One step of each kind of each technique.
fn specimens() -> Vec<(State, Step)> {
    let states = SAMPLES.map(state).into_iter().chain(TECHNIQUES.map(example));
    let mut list = lister(&TECHNIQUES);
    let mut all: Vec<_> =
        states.flat_map(|state| list(&state).into_iter().map(move |step| (state.clone(), step))).collect();
    let key = |(_, step): &(State, Step)| (step.technique, evidence(step).escape.kind as u8);
    all.sort_by_key(key);
    all.dedup_by_key(|specimen| key(specimen));
    all
}

#[test]
fn the_examples_are_found() {
    let effects = TECHNIQUES.map(|technique| {
        notation::effect(&steps_of(technique, &example(technique))[0].effect, Default::default())
    });
    assert_eq!(effects, ["r9c28<>9", "r6c4<>1", "r9c4<>6", "r47c4<>9", "r4c7<>67"]);
}

#[test]
fn every_kind_is_checked_and_told() {
    let specimens = specimens();
    assert_eq!(specimens.len(), 18);
    let told = specimens
        .iter()
        .map(|(state, step)| format!("{} {}: {}\n", step.technique, step.rating, specimen(state, step)));
    insta::assert_snapshot!(told.collect::<String>());
}

/// Mid-solve positions, and the same with false candidates struck at random.
fn thinned_positions() -> impl Iterator<Item = State> {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    POSITIONS.iter().flat_map(move |state| {
        let mut thinned = state.clone();
        let false_ones = *state.board.candidates() - *thinned.solution().unwrap();
        thinned.board.remove(&false_ones.iter().filter(|_| random.random_ratio(1, 4)).collect());
        [state.clone(), thinned]
    })
}

#[test]
fn the_finders_are_sound_and_symmetric_whatever_has_been_struck() {
    let positions: Vec<State> = thinned_positions().collect();
    TECHNIQUES.into_iter().for_each(|technique| assert_sound_and_symmetric(technique, &positions));
}

/// Each has two steps of one rating, of which either spoils the other.
#[test]
fn a_tie_goes_the_same_way_in_every_shuffle() {
    let mut solver = Solver::new(&Pipeline::standard());
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for text in [
        ".14...76.....4..8...91.........372...5....6.....698.356.1352....2....8...9.8.1...",
        "3.9.875...7.2.....5....38..6....1934......6...3.4.......1.6..738.6.72...7....9.68",
        "..5.6.4..32.1.4..54.95.....1.....8...3...6......2....3.4.6.39.89...7..3......216.",
        ".8....67......23..4.6...5..6.4.57....9..........3...8......64.92.5.7......3......",
    ] {
        let puzzle: Puzzle = text.parse().unwrap();
        let rating = solver.grade(&puzzle).unwrap().rating;
        for _ in 0..20 {
            let shuffled = Shuffle::random(&mut random).apply(&puzzle);
            assert_eq!(solver.grade(&shuffled).unwrap().rating, rating, "{shuffled}");
        }
    }
}

#[test]
fn a_given_corner_makes_no_avoidable_rectangle() {
    let state = example(AvoidableRectangle);
    let step = &steps_of(AvoidableRectangle, &state)[0];
    let position = Puzzle::from_board(&state.board);
    for corner in evidence(step).deadly.cells() & position.placed() {
        let given = position.clone().with_progress(position.placed().without(corner), position.deleted());
        let given = State::new(&given).unwrap();
        assert!(check(&given.board, &claim(step)).unwrap_err().contains("is a given"));
        assert!(steps_of(AvoidableRectangle, &given).iter().all(|other| other.evidence != step.evidence));
    }
}

/// Other solvers have removed true digits here.
#[test]
fn reported_avoidable_rectangles_remove_no_true_digit() {
    let puzzle = "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..";
    let position = "+67+13..9..+3.+85..+61.52.+1.6+38.8+6......+1.35+61.72.+1.......6+28.7..+163+71+3.+62....+56.+31+27.:\
        425 426 443 943 245 446 948 956 459 463 963 864 964 265 965 466 866 966 467 476";
    let on_the_way = path(&Pipeline::standard(), puzzle).into_iter().map(|(state, _)| state);
    let mut list = lister(&TECHNIQUES);
    for state in on_the_way.chain([state(position)]) {
        list(&state).iter().for_each(|step| assert_sound(&state, step));
    }
}

#[test]
fn only_the_scale_counts_rectangles_among_loops() {
    let mut state = example(UniqueRectangle);
    assert!(steps_of(UniqueLoop, &state).iter().all(|step| step.technique == UniqueLoop));
    let mut scale = Solver::new(&Pipeline::se().only(&[UniqueLoop]));
    let step = scale.next_step(&mut state, Rating::MAX).unwrap().unwrap();
    assert_eq!((step.technique, step.rating), (UniqueRectangle, Rating(45)));
}
