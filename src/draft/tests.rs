use super::*;
use crate::catalogue::Language;
use crate::pipeline::Pipeline;
use crate::record::causes::explained;
use crate::step::{Level, Rating};

const ONE: &str = "....41.5...35.9.2......84.9.59.....834.....918.....24.2.46......3.1.59...9.38....";
const SEVERAL: &str = ".5.12.93.........7..18.......73.9.4...........9.2.43.....4.62.37.8.......23.91.5.";
const NONE: &str = "6.....4...15.23..........1.3..91..25.49...67.82..54..3.7..........59.34...3.....8";

fn findings(text: &str) -> (Puzzle, Findings) {
    let puzzle = text.parse().unwrap();
    let findings = diagnose(&puzzle, &Monitor::new()).unwrap().findings;
    (puzzle, findings)
}

fn written(candidates: Candidates) -> String {
    Vec::from_iter(candidates.iter().map(|it| format!("{}={}", it.cell, it.digit))).join(" ")
}

fn count_after(edit: Option<Edit>, puzzle: &Puzzle) -> usize {
    edit.unwrap().applied_to(puzzle).count_solutions(2).unwrap()
}

#[test]
fn a_draft_without_a_solution_has_suspects_and_a_repair() {
    let (puzzle, Findings::Broken(broken)) = findings(NONE) else { panic!() };
    assert_eq!(written(broken.suspects.unwrap()), "r4c9=5 r5c2=4");
    let message = explained(&Failure::NoSolution, &puzzle, false, Language::English);
    assert!(message.contains("r4c9=5 or r5c2=4"), "{message}");

    let (puzzle, Findings::Broken(broken)) = findings(&ONE.replacen("41", "44", 1)) else { panic!() };
    assert!(written(broken.changes.unwrap()).contains("r1c6=1"));
    assert_eq!(count_after(broken.repair, &puzzle), 1);
}

#[test]
fn two_faults_are_removed_together() {
    let (puzzle, Findings::Broken(broken)) = findings("rules=4x4:11..........22..") else { panic!() };
    assert!(broken.suspects.unwrap().is_empty());
    assert_eq!(broken.repair.unwrap().remove.len(), 2);
    assert!(count_after(broken.repair, &puzzle) > 0);
}

#[test]
fn a_clue_can_be_the_suspect() {
    let text = "rules=even-r1c1+odd-r1c1+odd-r4c4:................";
    let (_, Findings::Broken(broken)) = findings(text) else { panic!() };
    assert_eq!(broken.suspect_clues.unwrap().len(), 2);
}

#[test]
fn several_solutions_are_counted_and_settled() {
    let (puzzle, Findings::Open(open)) = findings(SEVERAL) else { panic!() };
    assert_eq!((open.count, open.cells.unwrap().count(), open.additions.unwrap().len()), (12, 35, 12));
    assert_eq!(count_after(open.repair, &puzzle), 1);
}

#[test]
fn a_repair_keeps_the_symmetry() {
    let (puzzle, Findings::Open(open)) = findings("rules=4x4:1..............2") else { panic!() };
    let symmetries = |puzzle: &Puzzle| Symmetry::of(puzzle.position().filled.cells(), 4);
    let mended = open.repair.unwrap().applied_to(&puzzle);
    assert_eq!(mended.count_solutions(2), Ok(1));
    assert!(symmetries(&puzzle).iter().all(|symmetry| symmetries(&mended).contains(symmetry)));
    assert_eq!(symmetries(&puzzle), [Symmetry::Rotate180, Symmetry::Diagonal, Symmetry::AntiDiagonal]);
}

#[test]
fn an_empty_grid_is_open_everywhere() {
    let (puzzle, Findings::Open(open)) = findings(&".".repeat(81)) else { panic!() };
    assert!(open.count > MOST_SOLUTIONS && open.additions.unwrap().is_empty());
    assert_eq!(open.cells.unwrap().count(), 81);
    assert_eq!(count_after(open.repair, &puzzle), 1);
}

#[test]
fn one_solution_has_redundant_givens_backdoors_and_a_depth() {
    let (_, Findings::Unique(unique)) = findings(ONE) else { panic!() };
    assert_eq!(written(unique.redundant.unwrap()), "r2c4=5 r3c9=9 r5c2=4 r5c8=9 r6c8=4 r8c7=9 r9c2=9 r9c5=8");
    assert_eq!((unique.backdoors.len(), unique.trial_depth), (17, Some(1)));

    let easter_monster = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let (_, Findings::Unique(unique)) = findings(easter_monster) else { panic!() };
    assert_eq!((unique.backdoors.len(), unique.trial_depth), (0, Some(2)));
}

#[test]
fn one_given_more_makes_a_puzzle_with_a_backdoor_easy() {
    let (puzzle, Findings::Unique(unique)) = findings(ONE) else { panic!() };
    let aim = Aim { levels: vec![Level::Easy], least: Rating(0), most: Rating::MAX };
    let found = aim.reach(&puzzle, unique.solution, &Pipeline::standard(), &Monitor::new()).unwrap().unwrap();
    assert_eq!((found.edit.add.len(), found.edit.remove.len(), found.grade.level), (1, 0, Level::Easy));
}

#[test]
fn a_cancelled_monitor_stops_it() {
    let monitor = Monitor::new();
    monitor.cancel();
    assert!(matches!(diagnose(&ONE.parse().unwrap(), &monitor), Err(Failure::Cancelled)));
}

#[test]
fn a_drafts_steps_hold_in_every_solution_and_pass_the_checker() {
    use crate::{Detail, Ending, Hint, Solver, Steps};

    let mut solver = Solver::new(&Pipeline::standard().for_drafts());
    for text in [SEVERAL, "rules=4x4:123.....3......."] {
        let (puzzle, Findings::Open(open)) = findings(text) else { panic!() };
        let path = solver.solve(&puzzle, Steps::Short).unwrap();
        assert!(path.grade.ending == Ending::Stuck && !path.steps.is_empty());
        let end = Puzzle::from_board(&path.end());
        assert_eq!(end.count_solutions(100), Ok(open.count));
        assert_eq!(crate::verify(&path.to_json(Language::English, Detail::Normal)), Ok(path.steps.len()));
        assert!(!solver.steps(&puzzle).unwrap().is_empty());
        assert!(
            matches!(solver.hint(&puzzle), Ok(Hint::Next(_))) && matches!(solver.hint(&end), Ok(Hint::Stuck))
        );
    }
}
