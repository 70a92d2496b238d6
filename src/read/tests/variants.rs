use serde_json::json;

use super::forms::{SIX, SIXTEEN, only};
use super::*;
use crate::{Detail, Pipeline, Solver, Steps};

#[test]
fn f_puzzles_files_and_links_have_their_solutions() {
    let expected = std::fs::read(samples("f-puzzles/expected.json")).unwrap();
    for (name, solution) in serde_json::from_slice::<Map<String, Value>>(&expected).unwrap() {
        let (items, _) = sample(&format!("f-puzzles/{name}"));
        assert_eq!(items[0].puzzle.as_ref().unwrap().solution().unwrap().to_string(), solution, "{name}");
    }
    let link = std::fs::read_to_string(samples("f-puzzles/killer-link.txt")).unwrap();
    let payload = link.trim().split_once("load=").unwrap().1;
    for page in ["fpuzzles", "fpuz", "?puzzleid=fpuzzles"] {
        assert_eq!(
            only(&format!("https://sudokupad.app/{page}{}", payload.replace("%2F", "/"))),
            only(&link)
        );
    }
    assert!(readings(&link[..90])[0].contains("f-puzzles"));
}

#[test]
fn a_constraint_that_is_not_known_is_refused_by_name() {
    let file = |cell: Value, key: &str, value: Value| {
        json!({"size": 4, "grid": vec![vec![cell; 4]; 4], key: value}).to_string()
    };
    assert!(readings(&file(json!({}), "snake", json!([{"lines": [["R1C1"]]}])))[0].contains("snake"));
    assert!(readings(&file(json!({"givenColour": [1]}), "title", json!("")))[0].contains("givenColour"));
    assert!(
        readings(&file(json!({}), "killercage", json!([{"cells": ["R5C1"]}])))[0]
            .contains("r5c1 lies outside")
    );
    assert_eq!(
        only(&file(json!({"c": "#ff0000"}), "arrow", json!([]))).to_string(),
        format!("rules=4x4:{}", ".".repeat(16))
    );
}

#[test]
fn solo_ids_are_read_with_their_walls_and_sums() {
    assert_eq!(only("2x2:a1d2b3d3a").to_string(), "rules=4x4:.1....2..3....3.");
    assert_eq!(
        only("4j:f1_2_4_1f,_a_a_a_adbd").to_string(),
        "rules=4x4+jigsaw-1223122314431443:......1241......"
    );
    let killer = "2x3k:zj,_aa_a__a_______a____aab_a___b_b_aa_a_bb_,5_10a6a6a6a9_5a9a7b14_11_12a7f12c7c";
    assert_eq!(only(killer).solution().unwrap().to_string(), "346152215634451326632541564213123465");
    assert_eq!(readings(&format!("{killer}\n{killer}\n")).len(), 2);
    assert_eq!(only(&format!("id,puzzle\n1,\"{killer}\"\n")), only(killer));
    assert!(readings(&killer[..killer.len() - 4])[0].contains("Solo"));
    assert!(readings("5x5:zzzz")[0].contains("25x25"));
}

#[test]
fn other_sizes_are_read_as_people_write_them() {
    let rows = |cells: &str, size: usize, cell: &dyn Fn(char) -> String, between: &str| {
        let cells = Vec::from_iter(cells.chars().map(cell));
        Vec::from_iter(cells.chunks(size).map(|row| row.join(between)))
    };
    let number = |symbol: char| symbol.to_digit(17).unwrap_or(0).to_string();
    for (cells, size) in [(SIX, 6), (SIXTEEN, 16)] {
        let (plain, numbers) =
            (rows(cells, size, &|symbol| symbol.into(), ""), rows(cells, size, &number, ","));
        for text in [
            cells.into(),
            cells.replace('.', "0"),
            format!("{cells} # a note"),
            format!("id,puzzle\n7,{cells}\n"),
            plain.join("\n"),
            format!("Monday\n{}\n", rows(cells, size, &number, " ").join("\n---+---\n")),
            rows(cells, size, &number, " ").join(" "),
            numbers.join("\n"),
            format!("[[{}]]", numbers.join("],[")),
        ] {
            assert_eq!(only(&text).cells(), cells, "{text}");
        }
    }
    for first in ["0123456789ABCDEF", "abcdefghijklmnop"] {
        let shift = |symbol: char| {
            symbol.to_digit(17).map_or('.', |value| first.as_bytes()[value as usize - 1].into())
        };
        assert_eq!(only(&String::from_iter(SIXTEEN.chars().map(shift))).cells(), SIXTEEN);
    }
    assert_eq!(readings(&".1....2..3....3.\n".repeat(16)).len(), 16);
    let hash = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
    assert_eq!(readings(&format!("{hash}\n1000020000300004 {A}\n2024010112000000\n")), [A]);
}

#[test]
fn a_jigsaw_is_its_givens_and_then_its_regions() {
    let regions = format!("111122333111222333112222333{}", "444555666".repeat(3) + &"777888999".repeat(3));
    let expected = format!("rules=jigsaw-{regions}:{A}");
    for text in [
        format!("{A} {regions}"),
        format!("{A}{regions}"),
        json!({"puzzle": A, "regions": regions}).to_string(),
    ] {
        assert_eq!(only(&text).to_string(), expected);
    }
    assert_eq!(only("......1241...... ABBCABBCADDCADDC"), only("4j:f1_2_4_1f,_a_a_a_adbd"));
}

#[test]
fn rules_are_added_and_come_back_from_lines_and_records() {
    let options = ReadOptions::new().rules("diagonal,anti-king".parse::<crate::Rules>().unwrap());
    assert_eq!(
        read(A, &options).0[0].puzzle.as_ref().unwrap().to_string(),
        format!("rules=diagonal+anti-king:{A}")
    );
    assert!(
        read(SIX, &ReadOptions::new().rules("windoku".parse::<crate::Rules>().unwrap())).0[0].puzzle.is_err()
    );
    let position = "rules=4x4+cage-3-r1c1r1c2:+21....2..3....3.:413 442";
    assert_eq!(only(&format!("{position} # note")).to_string(), position);
    let puzzle = only("2x2:a1d2b3d3a");
    let record = Solver::new(&Pipeline::standard())
        .solve(&puzzle, Steps::Full)
        .unwrap()
        .to_json(Language::English, Detail::Brief);
    assert_eq!(only(&record), puzzle);
}
