use std::collections::HashMap;

use crate::grid::BitSet;
use crate::pipeline::{Pipeline, Solver};
use crate::step::Technique::{self, *};
use crate::step::chain::{Chain, Within};
use crate::step::{Rating, Step};
use crate::sudoku::{Board, Candidate, CandidateSet, Truth};
use crate::sudoku::{CellBits, CellSet};
use crate::testing::example;
use crate::testing::suite::{POSITIONS, examine_on, first_specimen, lister, ruled_out};

fn chain(step: &Step) -> &Chain {
    (&step.evidence).try_into().unwrap()
}

#[test]
fn each_technique_is_found_checked_and_told() {
    let techniques = [
        (XChain, "r2c2<>6"),
        (XyChain, "r8c4<>9"),
        (Aic, "r5c8<>5"),
        (GroupedAic, "r5c2<>6"),
        (AlsAic, "r3c2<>1"),
    ];
    insta::assert_snapshot!(examine_on(&POSITIONS[..60], &techniques));
}

fn variant(technique: Technique, fits: impl Fn(&Step, &Chain) -> bool) -> String {
    first_specimen(&[technique], |_, step| step.technique == technique && fits(step, chain(step)))
}

#[test]
fn the_variants_are_checked_and_told() {
    let ends = |chain: &Chain| (chain.links[0].from, chain.links[chain.links.len() - 1].to);
    let has_tip = |chain: &Chain, outward: bool| {
        chain
            .links
            .iter()
            .any(|link| matches!(link.within, Within::Bent { tip, .. } if link.to.cells.has(tip) == outward))
    };
    let told = [
        variant(Aic, |_, chain| !chain.closed && ends(chain).0.digit != ends(chain).1.digit),
        variant(Aic, |step, _| step.placement().is_some()),
        variant(Aic, |_, chain| chain.closed && chain.links.len() > 2),
        variant(GroupedAic, |step, chain| ends(chain).0 == ends(chain).1 && step.placement().is_none()),
        variant(AlsAic, |step, chain| chain.closed && step.removals().count() > 2),
        variant(AlsAic, |_, chain| has_tip(chain, true)),
        variant(AlsAic, |_, chain| has_tip(chain, false)),
    ];
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_loop_locks_the_digits_of_a_bent_set() {
    let is_bent = |within| matches!(within, Within::Bent { .. });
    let told = first_specimen(&[AlsAic], |board, step| {
        let bent = chain(step).links.iter().filter(|link| chain(step).closed && is_bent(link.within));
        let mut locked = bent.flat_map(|link| link.locked(board));
        locked.any(|node| {
            step.effect.removals()[node.digit].meets(CellSet::narrowed(node.cells).common_peers().widened())
        })
    });
    insta::assert_snapshot!(told);
}

/// For each candidate, the fewest strong links from its being true to its being false, by a plain
/// search from one candidate at a time.
fn shortest_refutations(board: &Board) -> HashMap<Candidate, usize> {
    let excluded = |on: Candidate| CandidateSet::excluded_by(on) & *board.candidates();
    let partners = |off @ Candidate { cell, digit }: Candidate| {
        let truths = cell
            .houses()
            .map(|house| Truth::House { house, digit })
            .into_iter()
            .chain([Truth::Cell { cell }]);
        let pairs = truths.map(|truth| board.options(truth)).filter(|options| options.len() == 2);
        pairs.flat_map(CandidateSet::iter).filter(move |&other| other != off)
    };
    let length = |assumed: Candidate| {
        let mut off = excluded(assumed);
        for links in 1.. {
            let before = off;
            before.iter().flat_map(partners).for_each(|on| off |= excluded(on));
            if off.has(assumed) || off == before {
                return off.has(assumed).then_some((assumed, links));
            }
        }
        None
    };
    board.candidates().iter().filter_map(length).collect()
}

#[test]
fn every_conclusion_is_listed_with_its_shortest_chain() {
    let mut basics = lister(&[NakedSingle, HiddenSingle, Pointing, BoxLine]);
    let mut list = lister(&[Aic]);
    for state in POSITIONS.iter().filter(|state| basics(state).is_empty()).take(25) {
        let mut listed = HashMap::new();
        for step in list(state) {
            let links = chain(&step).links.len();
            for victim in ruled_out(&state.board, &[step]).iter() {
                listed.entry(victim).and_modify(|least| *least = links.min(*least)).or_insert(links);
            }
        }
        assert_eq!(listed, shortest_refutations(&state.board), "{:?}", state.board);
    }
}

#[test]
fn the_best_chain_is_a_shortest_and_longer_ones_rate_higher() {
    let mut solver = Solver::new(&Pipeline::standard().only(&[GroupedAic]));
    let mut list = lister(&[GroupedAic]);
    let mut rated = Vec::new();
    for state in POSITIONS.iter().take(80) {
        let listed: Vec<_> = list(state).iter().map(|step| (chain(step).links.len(), step.rating)).collect();
        let best = solver.next_step(&mut state.clone(), Rating::MAX).unwrap();
        assert_eq!(best.map(|step| (chain(&step).links.len(), step.rating)), listed.iter().copied().min());
        rated.extend(listed);
    }
    rated.sort();
    rated.dedup();
    assert!(rated.is_sorted_by_key(|&(_, rating)| rating));
    assert_eq!(rated[..3], [(2, Rating(72)), (3, Rating(73)), (4, Rating(74))]);
}

#[test]
fn a_general_finder_gives_a_plain_chain_its_own_name() {
    let position = example(XyChain);
    let [plain, general, both] =
        [&[XyChain][..], &[AlsAic], &[XyChain, AlsAic]].map(|names| lister(names)(&position));
    assert!((ruled_out(&position.board, &plain) - ruled_out(&position.board, &general)).is_empty());
    assert!(general.iter().all(|step| step.technique == chain(step).name()));
    assert_eq!(both.iter().filter(|step| step.technique == XyChain).count(), plain.len());
}
