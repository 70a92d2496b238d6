use super::basics::is_basic;
use super::goal::reading;
use crate::step::sets::{Sets, Wing};
use crate::step::{Effect, Evidence};
use crate::sudoku::{Area, Cell, DigitSet};
use crate::{
    Detail, Finish, Hint, Language, Level, Pipeline, Puzzle, Solver, Step, Steps, Technique, verify,
};

/// Rated 4.6, by a unique loop that a removal left half done would spoil.
const WITH_FRAGILE_LOOP: &str =
    "48..6.1.7.1..9.5....2..5...24........5.87...3...4...1......1.7.1.8.2.....6..5....";
const ONE_STEP_IS_ENOUGH: &str =
    ".6.9.....9.7..1.263.5...7.1.93.7.................9.63.5.8...3.227.3..9.8.....5.1.";

fn standard() -> Solver {
    Solver::new(&Pipeline::standard())
}

fn after(position: &Puzzle, step: &Step) -> Puzzle {
    let mut board = position.position().board().unwrap();
    step.effect.apply(&mut board);
    Puzzle::from_board(&board)
}

/// Each hint of a player who takes only its first step, with the position.
fn hints(puzzle: &Puzzle) -> Vec<(Puzzle, Vec<Step>)> {
    let mut solver = standard();
    let mut position = puzzle.clone();
    let mut hints = Vec::new();
    while let Hint::Next(steps) = solver.hint(&position).unwrap() {
        let next = after(&position, &steps[0]);
        hints.push((std::mem::replace(&mut position, next), steps));
    }
    assert!(matches!(solver.hint(&position), Ok(Hint::Done)));
    hints
}

fn harder_steps(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !is_basic(step.technique)).count()
}

fn solved_by(techniques: &[Technique], position: &Puzzle) -> bool {
    Solver::new(&Pipeline::standard().only(techniques)).grade(position).unwrap().empty_cells == 0
}

#[test]
fn hints_are_never_harder_than_the_puzzle() {
    let puzzle = WITH_FRAGILE_LOOP.parse().unwrap();
    let grade = standard().grade(&puzzle).unwrap().rating;
    for (position, steps) in hints(&puzzle) {
        assert!(steps.iter().all(|step| step.rating <= grade), "{position}");
    }
}

#[test]
fn a_hint_opens_with_the_easiest_of_its_steps_that_is_open() {
    let mut compared = 0;
    let puzzles = crate::testing::puzzles().map(|text| text.parse::<Puzzle>().unwrap());
    for puzzle in puzzles.filter(|puzzle| standard().grade(puzzle).unwrap().level == Level::Expert).take(3) {
        for (position, steps) in hints(&puzzle) {
            let board = position.position().board().unwrap();
            let mut later = board.clone();
            for step in steps.iter().filter(|step| !step.technique.is_single()) {
                let is_open = (step.needs(&later) & *board.candidates()).is_empty();
                assert!(!is_open || step.rating >= steps[0].rating, "{position}");
                compared += usize::from(is_open && later != board);
                step.effect.apply(&mut later);
            }
        }
    }
    assert!(compared > 0);
}

#[test]
fn open_steps_say_what_finishes_the_puzzle_after_them() {
    use Technique::{BoxLine, HiddenPair, HiddenSingle, NakedPair, NakedSingle, Pointing};
    let basics = [NakedSingle, HiddenSingle, Pointing, BoxLine, NakedPair, HiddenPair];
    let puzzle = ONE_STEP_IS_ENOUGH.parse().unwrap();
    let stuck = Solver::new(&Pipeline::standard().only(&basics)).solve(&puzzle, Steps::Full).unwrap();
    let position = Puzzle::from_board(&stuck.end());
    let steps = standard().steps(&position).unwrap();
    for step in &steps {
        let next = after(&position, step);
        let by_basics = solved_by(&basics, &next).then_some(Finish::Basics);
        let expected = if solved_by(&basics[..2], &next) { Some(Finish::Singles) } else { by_basics };
        assert_eq!(step.finishes(), expected, "{step:?}");
    }
    assert!(steps.iter().any(|step| step.finishes().is_some()));
    assert!(steps.iter().any(|step| step.finishes().is_none()));
}

#[test]
fn the_fewest_steps_may_be_harder_than_the_grade() {
    let mut solver = standard();
    let one = solver.solve(&ONE_STEP_IS_ENOUGH.parse().unwrap(), Steps::Fewest).unwrap();
    assert_eq!(harder_steps(&one.steps), 1);

    let mut saved_by_harder_steps = 0;
    let puzzles = crate::testing::puzzles().map(|text| text.parse::<Puzzle>().unwrap());
    for puzzle in puzzles.filter(|puzzle| standard().grade(puzzle).unwrap().level == Level::Hard).take(12) {
        let short = solver.solve(&puzzle, Steps::Short).unwrap();
        let fewest = solver.solve(&puzzle, Steps::Fewest).unwrap();
        assert!(harder_steps(&fewest.steps) <= harder_steps(&short.steps), "{puzzle}");
        assert_eq!(verify(&fewest.to_json(Language::English, Detail::Brief)), Ok(fewest.steps.len()));
        saved_by_harder_steps +=
            usize::from(fewest.steps.iter().any(|step| step.rating > fewest.grade.rating));
    }
    assert!(saved_by_harder_steps > 0);
}

#[test]
fn large_and_overlapping_sets_cost_more_than_their_cells() {
    let step = |hub: std::ops::Range<usize>, wing: std::ops::Range<usize>| {
        let cells = |range: std::ops::Range<usize>| range.map(Cell::from_index).collect::<Area>();
        let sets = Sets { hub: cells(hub), wings: vec![Wing { cells: cells(wing), links: DigitSet::EMPTY }] };
        Step {
            technique: Technique::AlsXz,
            rating: crate::Rating(73),
            level: Level::Expert,
            effect: Effect::Remove(Default::default()),
            evidence: Evidence::Sets(sets),
            finishes: None,
        }
    };
    let plain = reading(&step(0..4, 4..7));
    assert!(reading(&step(0..5, 5..6)) > plain);
    assert!(reading(&step(0..3, 2..5)) > plain);
}

#[test]
fn a_hint_sees_that_a_bulb_below_a_two_is_one() {
    let puzzle = "rules=thermometer-r1c9r1c8r1c7r1c6+thermometer-r3c5r3c4r3c3r3c2\
        +thermometer-r4c1r3c1r2c1r1c1r1c2+thermometer-r4c7r4c8r4c9r3c9r2c9\
        +thermometer-r5c3r6c2r6c1r7c1r7c2r7c3+thermometer-r7c4r6c4r5c4r4c4\
        +thermometer-r7c7r6c6r5c5r4c6r5c7r6c7+thermometer-r9c6r9c5r8c5r7c5r6c5\
        :...7............6.2................6...................8................7.......8";
    let Ok(Hint::Next(steps)) = standard().hint(&puzzle.parse().unwrap()) else { panic!() };
    let bulb: Cell = "r4c1".parse().unwrap();
    assert_eq!(steps.len(), 2);
    assert_eq!(steps[0].effect.removals().cells(), Area::from_iter([bulb]));
    assert_eq!(steps[1].placement().unwrap().cell, bulb);
}
