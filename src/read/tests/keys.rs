//! Answer keys, which must fit their puzzles and are no puzzles themselves.

use serde_json::json;

use super::forms::{grid, only};
use super::*;
use crate::collection::{Batch, Generator, Grader};

#[test]
fn a_grid_among_the_solutions_must_be_one() {
    let [of_a, of_b] = [A, B].map(solution);
    for write in [|cells: &str| cells.to_owned(), |cells: &str| grid(cells, " ", ".")] {
        let [a, b, of_a, of_b] = [A, B, &of_a, &of_b].map(write);
        let key = |first: &str, second: &str| {
            readings(&format!("{a}\n\n{b}\n\nSolutions\n\nDew\n{first}\n\nStar\n{second}"))
        };
        assert_eq!(key(&of_a, &of_b), [A, B]);
        assert!(key(&of_a, &write(FULL))[2].contains("fits none"));
        assert!(key(&of_a, &of_a)[2].contains("another puzzle"));
        let each = |second: &str| readings(&format!("{a}\nSolution:\n{of_a}\n\n{b}\nSolution:\n{second}"));
        assert_eq!(each(&of_b), [A, B]);
        assert!(each(&of_a)[2].contains("another puzzle"));
    }
    assert_eq!(
        readings(&format!("{A}\nSolution: {of_a}\n{B}\nSolution: {of_b}\nSolutions\n{of_a}\n{of_b}")),
        [A, B]
    );
}

#[test]
fn a_wrong_key_is_known_under_any_heading() {
    let is_refused = |text: &str| matches!(&readings(text)[..], [first, key] if first == A && key.contains("stated solution"));
    for heading in
        ["Puzzle 1 - Answer", "Puzzle 1 (solution)", "The answer is:", "## Solutions to the puzzles"]
    {
        assert!(is_refused(&format!("{A}\n\n{heading}\n{FULL}")), "{heading}");
        assert_eq!(readings(&format!("{A}\n\n{heading}\n{}", solution(A))), [A]);
    }
    assert!(is_refused(&format!("{A}\n\nSolutions\n.{}", &solution(A)[1..])));
    let lists = json!({"puzzles": [A, B], "solutions": [solution(A), FULL]});
    assert!(readings(&lists.to_string())[2].contains("fits none"));
    assert!(readings(&format!("Puzzle,Correct answer\n{A},{FULL}"))[0].contains("stated solution"));
}

#[test]
fn a_numbered_solution_is_that_puzzles() {
    let key = |first, second| {
        let [first, second] = [first, second].map(solution);
        readings(&format!("Puzzle 1\n{A}\n\nPuzzle 2\n{B}\n\nSolution 1\n{first}\n\nSolution 2\n{second}"))
    };
    assert_eq!(key(A, B), [A, B]);
    assert_eq!(key(B, A).iter().filter(|reading| reading.contains("another puzzle")).count(), 2);
}

#[test]
fn variants_have_keys_too() {
    for rules in ["4x4", "6x6,diagonal", "4x4,killer", "6x6,jigsaw"] {
        let generator = Generator::new(Grader::default(), 1).with_rules(rules).unwrap().without_grades();
        let records = generator.generate(3, &Batch::default()).unwrap();
        let puzzles = Vec::from_iter(records.iter().map(|record| record.input().unwrap().to_string()));
        let mut key =
            Vec::from_iter(puzzles.iter().map(|puzzle| only(puzzle).solution().unwrap().to_string()));
        let text = |heading: &str, key: &[String]| {
            format!("{}\n\n{heading}\n{}\n", puzzles.join("\n"), key.join("\n"))
        };
        assert_eq!(readings(&text("Solutions", &key)), puzzles, "{rules}");
        assert_eq!(readings(&text("", &key)), puzzles, "{rules}");
        key[0] = format!("{}{}", &key[0][1..2], &key[0][1..]);
        assert!(readings(&text("Solutions", &key))[3].contains("fits none"), "{rules}");
    }
}
