use crate::grid::BitSet;
use crate::step::Technique::{self, *};
use crate::step::sets::Sets;
use crate::testing::suite::{POSITIONS, examine_on, first_specimen, lister, ruled_out};

#[test]
fn each_technique_is_found_checked_and_told() {
    let techniques = [
        (SueDeCoq, "r8c4<>1, r9c2<>5"),
        (AlsXz, "r5c1<>7"),
        (AlsXyWing, "r7c2<>8"),
        (DeathBlossom, "r8c8<>8"),
    ];
    insta::assert_snapshot!(examine_on(&POSITIONS[..60], &techniques));
}

fn variant(technique: Technique, fits: impl Fn(&Sets) -> bool) -> String {
    first_specimen(&[technique], |_, step| fits((&step.evidence).try_into().unwrap()))
}

#[test]
fn the_variants_are_checked_and_told() {
    let told = [
        variant(AlsXz, |sets| sets.wings[0].links.is_pair() && sets.hub.has_several()),
        variant(AlsXz, |sets| sets.hub.meets(sets.wings[0].cells)),
        variant(AlsXyWing, |sets| sets.wings[0].cells.meets(sets.wings[1].cells)),
        variant(DeathBlossom, |sets| sets.wings.len() == 3 && sets.wings[0].cells.len() == 1),
        variant(SueDeCoq, |sets| sets.hub.len() == 3 && sets.cells().len() == 5),
    ];
    insta::assert_snapshot!(told.join("\n"));
}

/// The two finders share only their graph, so each checks the other.
#[test]
fn chains_of_sets_remove_whatever_linked_sets_do() {
    let mut basics = lister(&[HiddenSingle, NakedSingle, NakedPair, NakedTriple]);
    let mut linked = lister(&[AlsXz, AlsXyWing]);
    let mut chains = lister(&[AlsAic]);
    for state in POSITIONS.iter().filter(|state| basics(state).is_empty()).take(40) {
        let missed = ruled_out(&state.board, &linked(state)) - ruled_out(&state.board, &chains(state));
        assert!(missed.is_empty(), "{missed:?} {:?}", state.board);
    }
}
