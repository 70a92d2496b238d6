use crate::grid::BitSet;
use crate::step::Evidence;
use crate::step::Technique::{self, *};
use crate::{Detail, Hint, Language, Level, Pipeline, Puzzle, Solver, Step, Steps, Walkthrough, verify};

const WITH_DOUBLE_EXOCET: &str =
    "..3......4...8..36..8...1...4..6..73...9..........2.....4.7..686...2....7..6..5..";
const WITH_TWO_GUARDIANS: &str =
    "........1.....2.......34.5..1264.7.875.8..6....6....15.27..6...1.5....6768......2";
const WITHOUT_PATTERN: &str =
    "..3.9....1...4..36..8..21...4..8..73...9................4.7..686........7.....5.4";

fn solve(pipeline: &Pipeline, puzzle: &str, which: Steps) -> Walkthrough {
    Solver::new(pipeline).solve(&puzzle.parse().unwrap(), which).unwrap()
}

fn uses(walkthrough: &Walkthrough, technique: Technique) -> bool {
    walkthrough.steps.iter().any(|step| step.technique == technique)
}

#[test]
fn a_short_path_draws_on_patterns_and_cases_within_the_grade() {
    for (puzzle, technique) in
        [(WITH_DOUBLE_EXOCET, DoubleExocet), (WITH_TWO_GUARDIANS, Tridagon), (WITHOUT_PATTERN, CaseAnalysis)]
    {
        let short = solve(&Pipeline::standard(), puzzle, Steps::Short);
        assert!(uses(&short, technique), "{technique}");
        assert!(short.steps.iter().all(|step| step.rating <= short.grade.rating));
        let on_master = Solver::new(&Pipeline::master()).grade(&puzzle.parse().unwrap()).unwrap().rating;
        assert_eq!(short.master_rating, Some(on_master));
        for step in short.steps.iter().filter(|step| step.technique == CaseAnalysis) {
            let Evidence::Argument(proof) = &step.evidence else { panic!("{step:?}") };
            assert!(!proof.branches[0].cases().is_empty());
        }
        assert_eq!(verify(&short.to_json(Language::English, Detail::Normal)).unwrap(), short.steps.len());
        assert!(short.end().empty().is_empty());
    }
}

#[test]
fn the_full_path_and_a_file_keep_to_their_techniques() {
    let (standard, copy) =
        (Pipeline::standard(), Pipeline::from_yaml(Pipeline::source("standard").unwrap()).unwrap());
    for (pipeline, which) in [(&standard, Steps::Full), (&copy, Steps::Short)] {
        let path = solve(pipeline, WITH_DOUBLE_EXOCET, which);
        assert!(path.steps.iter().all(|step| standard.uses(step.technique)) && path.master_rating.is_none());
    }
}

#[test]
fn no_uniqueness_is_assumed_unless_the_pipeline_does() {
    let master = super::master_for(&Pipeline::standard().without_uniqueness()).unwrap();
    assert!(master.uses(Exocet) && !master.entries.iter().any(|entry| entry.technique.assumes_uniqueness()));
}

#[test]
fn hints_and_open_steps_draw_on_what_the_write_up_does() {
    let mut solver = Solver::new(&Pipeline::standard());
    let mut position = WITH_DOUBLE_EXOCET.parse().unwrap();
    assert!(solver.steps(&position).unwrap().iter().any(|step| step.technique == DoubleExocet));
    let mut used = Vec::new();
    while !used.iter().any(|step: &Step| step.level == Level::Extreme) {
        let Ok(Hint::Next(steps)) = solver.hint(&position) else { panic!("no hint for {position}") };
        let mut board = position.position().board().unwrap();
        steps.iter().for_each(|step| step.effect.apply(&mut board));
        position = Puzzle::from_board(&board);
        used = steps;
    }
    assert!(used.iter().any(|step| step.technique == DoubleExocet), "{position}");
}
