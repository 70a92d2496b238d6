use std::collections::HashSet;

use super::removals;
use crate::pipeline::State;
use crate::step::Step;
use crate::step::Technique::{self, AlignedPairExclusion, AlignedTripleExclusion};
use crate::step::aligned::Aligned;
use crate::sudoku::{Board, CellSet, Puzzle};
use crate::testing::suite::{POSITIONS, examine, lister};

const TECHNIQUES: [Technique; 2] = [AlignedPairExclusion, AlignedTripleExclusion];

fn evidence(step: &Step) -> Aligned {
    *<&Aligned>::try_from(&step.evidence).unwrap()
}

#[test]
fn each_technique_is_found_checked_and_told() {
    let wording = examine(&[(AlignedPairExclusion, "r8c4<>8"), (AlignedTripleExclusion, "r6c1<>3")]);
    insta::assert_snapshot!(wording);
}

/// Every productive base of a size, by trying them all.
fn productive_bases(board: &Board, size: usize) -> HashSet<CellSet> {
    let small: CellSet =
        board.empty().filter(|&cell| (2..=size).contains(&board.digits(cell).len())).collect();
    let mut bases = HashSet::from([CellSet::EMPTY]);
    for _ in 0..size {
        let grown = bases.iter().flat_map(|&base| (board.empty() - base).map(move |cell| base.with(cell)));
        bases = grown.filter(|base| (base.common_peers() & small).has_several()).collect();
    }
    bases.retain(|&base| {
        (size == 2 || (base & small).any(|third| third.peers().meets(base)))
            && removals(board, Aligned { base, excluders: base.common_peers() & small }).is_some()
    });
    bases
}

#[test]
fn the_filters_lose_no_base() {
    let mut basics = lister(&[Technique::NakedSingle, Technique::NakedPair]);
    let positions: Vec<&State> =
        POSITIONS.iter().filter(|state| basics(state).is_empty()).take(150).collect();
    for (technique, size) in TECHNIQUES.into_iter().zip(2..) {
        let mut list = lister(&[technique]);
        let mut count = 0;
        for state in &positions {
            let found: HashSet<CellSet> = list(state).iter().map(|step| evidence(step).base).collect();
            assert_eq!(found, productive_bases(&state.board, size), "{}", Puzzle::from_board(&state.board));
            count += found.len();
        }
        assert!(count > 10, "{technique} is hardly tried");
    }
}
