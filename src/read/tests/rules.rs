//! Nothing vanishes, a stated rule is obeyed or refused, and a stated solution is compared.

use proptest::prelude::*;
use serde_json::json;

use super::forms::{FOUR, SIX, SIXTEEN, grid, only, refused};
use super::*;
use crate::record::{Record, Status};

const JIGSAW: &str = "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

/// A part of a file, and the cells of the puzzle in it, if it has one that can be read.
fn part(kind: usize) -> (String, Option<&'static str>) {
    let numbers = |count: usize| Vec::from_iter((0..count).map(|n| (n * 7 % 26).to_string()));
    let puzzles = [A, B, FOUR, SIX, SIXTEEN];
    let (puzzle, form) = (puzzles[kind % 5], kind / 5);
    let text = match form {
        0 => puzzle.into(),
        1 => grid(puzzle, "", "."),
        2 => grid(puzzle, " ", "0"),
        3 => grid(puzzle, "", "-"),
        4 => grid(puzzle, " ", ".").lines().map(|row| format!("| {row} |\n")).collect(),
        _ => {
            let unknown = match kind % 5 {
                0 => Vec::from_iter(numbers(625).chunks(25).map(|row| row.join(" "))).join("\n"),
                1 => format!("KX7:{}", numbers(70).join("~")),
                2 => rows(A, " ", ".")[..7].join("\n"),
                3 => A[..50].into(),
                _ => rows(A, "", ".")[..2].join("\n"),
            };
            return (unknown, None);
        }
    };
    (text.trim_end().into(), Some(puzzle))
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn every_part_of_a_mixed_file_gets_one_record(kinds in prop::collection::vec(0..30_usize, 1..7), is_titled: bool) {
        let (texts, expected): (Vec<_>, Vec<_>) = kinds.into_iter().map(part).unzip();
        let text = texts.join(if is_titled { "\n\nAnother one\n" } else { "\n\n" });
        let found = Vec::from_iter(items(&text).into_iter().map(|item| item.puzzle.ok().map(|puzzle| puzzle.cells())));
        prop_assert_eq!(Vec::from_iter(found.iter().map(Option::as_deref)), expected, "{}", text);
    }
}

#[test]
fn a_record_that_is_mostly_cells_is_reported_wherever_it_stands() {
    let unknown = json!({"code": Vec::from_iter(100..140)});
    let known = json!({"puzzle": A});
    for text in [format!("{unknown}\n{known}\n"), json!({"all": [unknown, known]}).to_string()] {
        let found = items(&text);
        assert!(found.len() == 2 && found[0].puzzle.is_err() && found[1].puzzle.is_ok(), "{text}");
    }
}

#[test]
fn cells_in_an_unknown_layout_are_reported_beside_a_puzzle() {
    let table = |before: &str, between: &str, after: &str| {
        String::from_iter(rows(B, between, "").iter().map(|row| format!("{before}{row}{after}\n")))
    };
    let list = |form: fn(usize, usize, char) -> String| {
        let givens = B.chars().enumerate().filter(|&(_, cell)| cell != '.');
        String::from_iter(givens.map(|(at, digit)| form(at / 9 + 1, at % 9 + 1, digit)))
    };
    for block in [
        table("<tr>\n<td class=\"cell\">", "&nbsp;</td>\n<td>", "</td>\n</tr>"),
        table("", " & ", " \\\\ \\hline"),
        list(|row, column, digit| format!("{row} {column} {digit}\n")),
        list(|row, column, digit| format!("r{row}c{column}={digit}\n")),
        list(|row, column, digit| format!("R{row}C{column}={digit} ")),
    ] {
        let found = readings(&format!("{A}\n\n{block}\n{A}"));
        let line = if block.starts_with("<tr>") { 4 } else { 3 };
        assert!(found.len() == 3 && found[1].starts_with(&format!("{line}: ")), "{found:?}: {block}");
    }
    assert_eq!(readings(&format!("{A}\n\nr1c2=4 r1c4=3\n12\n2026-12-31\n{B}")), [A, B]);
}

#[test]
fn a_rule_is_obeyed_however_it_is_stated() {
    for text in [
        format!("Rules=diagonal+anti-king:{A}"),
        format!("rules=diagonal, anti-king:{A}"),
        format!("{A} variant: Sudoku X, Anti King"),
        format!("Rules: diagonal, antiking\n{}", grid(A, " ", ".")),
        format!("{}\nrules: diagonal, antiking", grid(A, " ", ".")),
        format!("Variant;puzzle\nDiagonal + Anti-King;{A}\n"),
        json!({"puzzle": A, "rules": ["diagonal", "anti_king"]}).to_string(),
        json!({"puzzle": A, "type": "X-Sudoku", "metadata": {"antiking": true}}).to_string(),
        json!({"variant": "diagonal", "puzzles": [{"puzzle": A, "rules": {"antiKing": true}}]}).to_string(),
    ] {
        assert_eq!(only(&text).to_string(), format!("rules=diagonal+anti-king:{A}"), "{text}");
    }
    for text in [
        json!({"puzzle": A, "variant": "Classic", "type": "easy", "rules": []}).to_string(),
        format!("Rules: fill the grid so that every row has each digit once.\n{A}"),
    ] {
        assert_eq!(only(&text).to_string(), A);
    }
    let list = readings(&format!("rules: diagonal\n{A}\n{B}\nrules: classic\n{A}\n"));
    assert_eq!(list, [format!("rules=diagonal:{A}"), format!("rules=diagonal:{B}"), A.into()]);
}

#[test]
fn a_rule_that_cannot_be_obeyed_is_refused() {
    refused(&format!("rules,puzzle\nwobbly,{A}\n"), "\"wobbly\"");
    refused(&json!({"puzzle": A, "variant": "killer"}).to_string(), "no cages");
    refused(&json!({"puzzle": A, "type": "Jigsaw"}).to_string(), "no regions");
    refused(&json!({"puzzle": A, "groups": [{"sum": 3, "at": [1, 2]}]}).to_string(), "\"groups\"");
    refused(&json!({"puzzle": A, "thermos": [[1, 2]]}).to_string(), "\"thermos\"");
    let mistyped = JIGSAW.replacen('4', "5", 1);
    refused(&format!("{A} {mistyped}"), "region labels");
    refused(&format!("{A} {}", &JIGSAW[1..]), "region labels");
    refused(
        &format!("{}\n\n{}", grid(&JIGSAW.replacen('4', "5", 1), "", "."), grid(A, "", ".")),
        "region labels",
    );
}

#[test]
fn a_stated_solution_is_compared() {
    let right = solution(A);
    let broken = format!("{}1{}", &right[..1], &right[2..]);
    let rows = |full: &str| json!(rows(full, "", "."));
    let forms = |full: &str| {
        [
            format!("{A} {full}"),
            format!("{A}:1:{full}"),
            format!("puzzle,solution\n{A},{full}\n"),
            json!({"puzzle": A, "answer": rows(full)}).to_string(),
        ]
    };
    forms(&right).iter().for_each(|text| assert_eq!(only(text).to_string(), A));
    forms(FULL).iter().for_each(|text| refused(text, "differ in r1c1"));
    forms(&broken).iter().for_each(|text| refused(text, "breaks the puzzle's rules"));
    refused(&json!({"puzzle": A, "solution": right, "rules": "anti-king"}).to_string(), "breaks");
}

fn f_puzzle(cells: &str, more: Value) -> String {
    let cell =
        |cell: char| cell.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells = Vec::from_iter(cells.chars().map(cell));
    let mut file = json!({"size": 9, "grid": Vec::from_iter(cells.chunks(9))});
    file.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    file.to_string()
}

#[test]
fn drawings_fog_and_prose_are_told_of() {
    let record = |cells: &str, more: Value| {
        crate::collection::Grader::default().grade(&items(&f_puzzle(cells, more))[0])
    };
    let says = |record: Record, status: Status, words: &str| {
        assert!(
            record.status == status && record.message.as_ref().is_some_and(|m| m.contains(words)),
            "{record:?}"
        );
    };
    let (open, line) =
        (format!("{}{}", &A[..40], ".".repeat(41)), json!({"line": [{"lines": [["R1C1", "R1C2"]]}]}));
    says(record(A, line.clone()), Status::Solved, "drawings went unused");
    says(record(&open, line), Status::Unreadable, "drawings (line)");
    says(record(A, json!({"fogofwar": ["R1C1"]})), Status::Solved, "fog");
    says(record(&open, json!({"ruleset": "No two alike."})), Status::MultipleSolutions, "ruleset");
    let cage = |sum: &str| json!({"killercage": [{"cells": ["R1C2", "R2C2"], "value": sum}]});
    says(record(&open, cage("18")), Status::NoSolution, "the cage of r1c2 and r2c2 cannot be met");
    assert_eq!(record(A, cage("?")).status, Status::Solved);
    assert_eq!(record(A, json!({"cage": [{"value": "msgcorrect: Yes"}]})).message, None);
    let knight = only(&f_puzzle(A, json!({"metadata": {"antiknight": true}})));
    assert_eq!(knight.to_string(), format!("rules=anti-knight:{A}"));
}

#[test]
fn a_players_entries_come_through_links_and_records() {
    let mut file: Value = serde_json::from_str(&f_puzzle(A, json!({}))).unwrap();
    file["grid"][0][1] = json!({"value": 6});
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&file.to_string()));
    let listed = serde_json::to_string(&Record::as_read(items(&link).remove(0), Language::English)).unwrap();
    for text in [json!({"puzzle": link}).to_string(), format!("id,puzzle\n1,{link}\n"), link, listed] {
        let game = items(&text).remove(0);
        assert_eq!(game.puzzle, Ok(A.parse().unwrap()));
        assert!(game.entries().unwrap().unwrap().to_string().starts_with("9+67"), "{text}");
    }
}

#[test]
fn a_jigsaw_may_be_two_lines_in_either_order() {
    let givens = ".3.......1.9...4...4......59.....8......6...1.....3..8.7.....6....7...5....2.....";
    let from_zero = "000001223044401233045411233045511233645111223645557223645587777666888777666888887";
    let shifted =
        |first: u8| String::from_iter(from_zero.bytes().map(|label| char::from(label - b'0' + first)));
    let jigsaw = only(&format!("{givens} {}", shifted(b'1'))).to_string();
    for labels in [b'0', b'1', b'A'].map(shifted) {
        for pair in [
            format!("{givens}\n{labels}"),
            format!("{labels}\n{givens}"),
            format!("Givens: {givens}\n\nRegions: {labels}"),
        ] {
            assert_eq!(readings(&format!("{A}\n{pair}\n{pair}\n{B}\n")), [A, &jigsaw, &jigsaw, B], "{pair}");
        }
    }
    refused(&format!("{givens}\n{}", JIGSAW.replacen('4', "5", 1)), "mistyped");
}

#[test]
fn rules_under_a_line_are_its_own_if_an_empty_line_follows() {
    let diagonal = |cells| format!("rules=diagonal:{cells}");
    assert_eq!(readings(&format!("{A}\nRules: diagonal\n\n{B}\n")), [diagonal(A), B.into()]);
    assert_eq!(readings(&format!("{A}\nRules: diagonal\n{B}\n")), [A.into(), diagonal(B)]);
}

#[test]
fn a_rule_in_a_title_is_obeyed_if_it_gives_one_solution() {
    let cells = "....................2..1....6..4..5.";
    for text in [
        format!("{cells} (diagonal)"),
        format!("| Monday | {cells} | diagonal |"),
        format!("Sudoku X, No. 3\n{}", grid(cells, " ", ".")),
    ] {
        assert_eq!(only(&text).to_string(), format!("rules=6x6+diagonal:{cells}"));
    }
    assert_eq!(only(&format!("{A} diagonal")).to_string(), A);
}

#[test]
fn a_solution_is_compared_under_any_of_its_names_and_on_its_own_line() {
    let right = solution(A);
    assert_eq!(readings(&format!("Puzzle: {A}\nSolution: {right}\n")), [A]);
    for wrong in [format!("Solution: {FULL}"), format!("Answer 1\n{}", grid(FULL, "", "."))] {
        assert!(readings(&format!("{A}\n{wrong}\n"))[1].contains("fits none"), "{wrong}");
    }
    refused(&format!("Aufgabe;Lösung\n{A};{FULL}\n"), "differ in r1c1");
    refused(&json!({"puzzle": A, "fullSolution": right[1..]}).to_string(), "has 80 cells");
}

#[test]
fn givens_by_their_places_do_not_vanish() {
    let named = Map::from_iter((10..30).map(|place| (format!("c{place}"), json!(place % 9 + 1))));
    let listed = Vec::from_iter((0..20).map(|at| json!({"x": at % 9, "y": at / 9, "n": 1})));
    for unknown in [Value::from(named), json!({"givens": listed})] {
        let found = items(&json!([unknown, {"puzzle": A}]).to_string());
        assert!(found.len() == 2 && found[0].puzzle.is_err(), "{unknown}");
    }
}

#[test]
fn a_players_grid_is_found_under_other_names() {
    let played = A.replacen('.', "6", 1);
    for record in [json!({"puzzle": A, "current": played}), json!({"board": played, "initial": A})] {
        let game = items(&record.to_string()).remove(0);
        assert_eq!(game.puzzle, Ok(A.parse().unwrap()));
        assert_eq!(game.entries().unwrap().unwrap().to_string(), played);
    }
    assert!(items(&json!({"puzzle": A, "board": solution(A)}).to_string())[0].entries().is_none());
}
