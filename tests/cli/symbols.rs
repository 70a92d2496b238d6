//! A puzzle is answered in the symbols that it was written in.

use crate::run::*;

const STANDARD: &str = "123456789ABCDEFG";

/// A 16x16 that lacks its first row, which is `1` to `G`, as the names write it.
fn written(names: &str) -> String {
    let cell = |place: usize| {
        let (row, column) = (place / 16, place % 16);
        if row == 0 { '.' } else { names.as_bytes()[(row % 4 * 4 + row / 4 + column) % 16].into() }
    };
    (0..256).map(cell).collect()
}

#[test]
fn words_grids_and_pictures_have_its_symbols_and_fields_their_numbers() {
    for names in [STANDARD, "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
        let puzzle = written(names);
        let record = run("solve --steps full --detail brief -f jsonl", &puzzle).exits(0).record();
        assert_eq!(record["puzzle"], written(STANDARD));
        for step in record["steps"].as_array().unwrap() {
            let placed = &step["place"][0];
            let name = &names[placed["digit"].as_u64().unwrap() as usize - 1..][..1];
            let effect = format!("{}={name}", placed["cell"].as_str().unwrap());
            assert!(step["text"].as_str().unwrap().contains(&effect), "{effect}: {}", step["text"]);
        }
        let second_row = Vec::from_iter(puzzle[16..20].chars().map(String::from));
        let text = run("solve", &puzzle).ok();
        let words = Vec::from_iter(text.split_whitespace());
        assert!(words.windows(4).any(|four| four == second_row) && text.contains(&puzzle), "{text}");
        for command in ["picture --solution", "sheet"] {
            let drawn = run(command, &puzzle).ok();
            let is_drawn = |name: char| drawn.contains(&format!(">{name}</"));
            // A sheet sets the solved row as one run.
            assert!(
                drawn.contains(&format!(">{names}</")) || names.chars().all(is_drawn),
                "{command} {names}"
            );
        }
    }
}

#[test]
fn a_puzzle_that_is_passed_on_keeps_them() {
    let puzzle = written("0123456789ABCDEF") + "\n";
    for first in ["filter", "dedupe -f csv", "grade -f jsonl"] {
        assert_eq!(run(&format!("{first} | tesuji dedupe"), &puzzle).ok(), puzzle, "{first}");
    }
    let diagonal = run("dedupe --rules diagonal | tesuji dedupe | tesuji dedupe -f jsonl", &puzzle).record();
    assert_eq!([&diagonal["symbols"], &diagonal["note"]], ["0-F", "symbols=0-F"]);
    let copies = format!("{puzzle}{}\n{}\n", written("ABCDEFGHIJKLMNOP"), written(STANDARD));
    assert_eq!(run("dedupe", &copies).ok(), puzzle);
}

#[test]
fn entries_are_typed_in_them() {
    let puzzle = written("0123456789ABCDEF");
    let hint = |entry: &str| run(&format!("hint --entries {}", puzzle.replacen('.', entry, 1)), &puzzle);
    hint("0").ok();
    assert_eq!(hint("F").exits(1).out, "Put this right first. The F in r1c1 is wrong.\n");
}

#[test]
fn entries_without_a_zero_are_in_the_puzzles_symbols() {
    let puzzle = written("0123456789ABCDEF");
    let hint = |entries: &str| run(&format!("hint --entries {entries:.<256}"), &puzzle);
    hint(".123456789AB").ok();
    assert_eq!(hint(".1F3456789AB").exits(1).out, "Put this right first. The F in r1c3 is wrong.\n");
    hint(&written(STANDARD).replacen('.', "1", 1)).ok();
}

#[test]
fn a_full_grid_with_a_clash_gets_a_hint() {
    for names in [STANDARD, "0123456789ABCDEF"] {
        let puzzle = written(names);
        let full = format!("5{}{}", &names[1..], &puzzle[16..]);
        let ran = run(&format!("hint --entries {full}"), &puzzle).exits(1);
        assert_eq!(ran.out, "Put this right first. The 5 in r1c1 is wrong.\n");
    }
}
