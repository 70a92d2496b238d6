use crate::pipeline::{Pipeline, Solver};
use crate::step::Rating;
use crate::step::Technique::*;
use crate::sudoku::{Board, CandidateSet, CellSet, HouseKind, HouseSet, Puzzle};
use crate::testing::suite::{POSITIONS, examine, lister, touched};
use crate::testing::{example, steps_of, wording};

#[test]
fn each_technique_is_found_checked_and_told() {
    let wording = examine(&[
        (XWing, "r1c8,r9c58<>8"),
        (Swordfish, "r4c2,r5c23,r7c239<>9"),
        (Jellyfish, "r5c56,r6c2,r9c6<>6"),
        (FinnedXWing, "r7c9<>1"),
        (FinnedSwordfish, "r3c9<>2"),
        (FinnedJellyfish, "r8c7<>8"),
    ]);
    insta::assert_snapshot!(wording);
}

/// What finned fish of a size remove, by trying every choice of bases and covers.
fn by_definition(board: &Board, size: u32) -> CandidateSet {
    let choices = |kind: HouseKind| {
        let masks = (0..512_u32).filter(|mask| mask.count_ones() == size);
        masks.map(|mask| HouseSet(mask << (9 * kind as usize))).collect::<Vec<_>>()
    };
    let cells = |lines: HouseSet| lines.fold(CellSet::EMPTY, |all, line| all | line.cells());
    let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(choices);
    CandidateSet::from(board.candidates().0.map(|places| {
        let mut targets = CellSet::EMPTY;
        for (bases, covers) in [(&rows, &columns), (&columns, &rows)] {
            for &bases in bases.iter().filter(|&&bases| { bases }.all(|base| places.meets(base.cells()))) {
                for &covers in covers {
                    let fins = places & (cells(bases) - cells(covers));
                    targets |= places & (cells(covers) - cells(bases)) & fins.common_peers();
                }
            }
        }
        targets
    }))
}

#[test]
fn finned_fish_miss_nothing_once_simpler_steps_are_spent() {
    let mut simpler = vec![HiddenSingle, Pointing, BoxLine];
    for (size, basic, finned) in
        [(2, XWing, FinnedXWing), (3, Swordfish, FinnedSwordfish), (4, Jellyfish, FinnedJellyfish)]
    {
        simpler.push(basic);
        let mut list_simpler = lister(&simpler);
        let mut list = lister(&[finned]);
        let mut found = 0;
        for position in POSITIONS.iter().filter(|position| list_simpler(position).is_empty()) {
            let removals = touched(&list(position));
            assert_eq!(
                removals,
                by_definition(&position.board, size),
                "{}",
                Puzzle::from_board(&position.board)
            );
            found += removals.len();
        }
        assert!(found > 0);
    }
}

#[test]
fn the_scale_skips_a_fish_of_a_digit_that_is_nearly_placed() {
    let scale = Pipeline::se().only(&[Swordfish]);
    let mut solver = Solver::new(&scale);
    let mut list = lister(&[Swordfish]);
    let mut skipped = 0;
    for position in POSITIONS.iter() {
        let digits = touched(&list(position)).digits();
        let filled = position.board.filled();
        let allowed = digits.filter(|&digit| filled[digit].len() <= 3).count();
        assert_eq!(solver.next_step(&mut position.clone(), Rating::MAX).unwrap().is_some(), allowed > 0);
        skipped += digits.len() - allowed;
    }
    assert!(skipped > 0);
}

#[test]
fn a_sashimi_fish_is_called_so() {
    let position = example(Skyscraper);
    insta::assert_snapshot!(wording(&position.board, &steps_of(FinnedXWing, &position)[0]));
}
