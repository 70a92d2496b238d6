//! What `filter` and `dedupe` write can take the place of their input.

use serde_json::{Value, json};

use crate::run::*;

const BLUE: &str = "The blue cells hold all the digits too; so do the red (see the picture).";

/// Each way to list some puzzles.
fn lists() -> impl Iterator<Item = String> {
    let formats = ["lines", "csv", "jsonl", "yaml"];
    ["dedupe", "filter"]
        .into_iter()
        .flat_map(move |command| formats.map(|format| format!("{command} -f {format}")))
}

fn graded(text: &str) -> Vec<Value> {
    run("grade -f jsonl", text).exits(0).records()
}

fn distinct(text: &str) -> usize {
    run("dedupe", text).ok().lines().count()
}

fn turned(cells: &str) -> String {
    cells.chars().rev().collect()
}

/// An f-puzzles file of the medium puzzle, with more keys.
fn f_puzzles(keys: Value) -> String {
    let cell =
        |cell: char| cell.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    let cells = Vec::from_iter(MEDIUM.chars().map(cell));
    let mut file = json!({"size": 9, "grid": Vec::from_iter(cells.chunks(9))});
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file.to_string()
}

#[test]
fn a_rule_that_was_not_understood_stays_with_its_puzzle() {
    for input in [
        format!("Rules: {BLUE}\n{MEDIUM}\n"),
        format!("puzzle,rules\n{MEDIUM},{BLUE}\n"),
        json!({"rules": BLUE, "puzzles": [{"puzzle": MEDIUM}]}).to_string(),
    ] {
        let message = graded(&input)[0]["message"].clone();
        assert!(message.as_str().unwrap().contains("blue cells"));
        for list in lists().chain(["grade -f csv".into(), "grade -f table".into()]) {
            let written = run(&list, &input).ok();
            assert!(written.contains(BLUE), "{list}: {written}");
            assert_eq!(graded(&written)[0]["message"], message, "{list}: {written}");
        }
        let line = run("dedupe", &input).ok();
        assert_eq!(run("dedupe", &line).ok(), line);
        assert!(run("dedupe --canonical", &input).ok().contains(BLUE));
    }
}

#[test]
fn such_a_rule_sets_a_puzzle_apart_from_its_plain_twin() {
    for input in [
        format!("{MEDIUM}\n\nRules: {BLUE}\n{MEDIUM}\n"),
        format!("Rules: {BLUE}\n{MEDIUM}\n\nRules: classic\n{MEDIUM}\n"),
        format!("Rules: {BLUE}\n{MEDIUM}\n\nRules: {}\n{MEDIUM}\n", BLUE.replace("red", "green")),
    ] {
        let ran = run("dedupe", &input).exits(0);
        assert!(
            ran.out.lines().count() == 2 && ran.err.contains("1 puzzle kept that would be a copy"),
            "{ran:?}"
        );
        assert_eq!(distinct(&ran.out), 2);
    }
    assert_eq!(distinct(&format!("Rules: {BLUE}\n{MEDIUM}\n{}\n", turned(MEDIUM))), 1);
}

#[test]
fn drawings_fog_and_a_ruleset_are_kept_in_a_link() {
    let line = |cell: &str| json!({"line": [{"lines": [["R1C1", cell]]}]});
    let files =
        [line("R1C2"), line("R2C1"), json!({"fogofwar": ["R5C5"]}), json!({"ruleset": BLUE})].map(f_puzzles);
    let mut lines = format!("{MEDIUM}\n");
    for file in &files {
        let message = graded(file)[0]["message"].clone();
        assert!(message.is_string());
        for list in lists() {
            let again = graded(&run(&list, file).ok());
            assert!(again.len() == 1 && again[0]["message"] == message, "{list}: {again:?}");
        }
        lines += &run("dedupe", file).ok();
    }
    assert_eq!(run("dedupe", &lines.repeat(2)).ok(), lines);

    let link = graded(&lines)[1]["columns"]["link"].as_str().unwrap().to_owned();
    assert_eq!(graded(&run("filter", &link).ok())[0]["columns"]["link"], link);
    assert_eq!(
        distinct(&format!("{MEDIUM}\n{}", f_puzzles(json!({"ruleset": "Normal sudoku rules apply."})))),
        1
    );
}

#[test]
fn an_output_without_messages_tells_what_it_leaves_out() {
    let input = format!("Rules: {BLUE}\n{MEDIUM}\n");
    for command in ["picture", "sheet", "hint"] {
        assert!(run(command, &input).exits(0).err.contains("blue cells"), "{command}");
    }
    assert!(run("solve --detail forum", &input).ok().contains("blue cells"));
    let folder = Folder::new();
    folder.write("club.txt", format!("{input}{HARD}\n"));
    folder.write("book.yaml", "{title: Club, chapters: [{title: All, files: [club.txt]}]}");
    assert_eq!(folder.run("book book.yaml").exits(0).err.matches("blue cells").count(), 1);
}

#[test]
fn names_and_columns_are_read_again_as_what_they_were() {
    let records = [
        json!({"puzzle": MEDIUM}),
        json!({"puzzle": HARD, "name": "Cup・Ｘ <b>\u{202e}", "note": "7.2", "comment": "Rules: see the club's sheet", "like": format!("see {HARD}")}),
        json!({"puzzle": format!("{}:414", EXTREME), "name": "# 3", "note": "\"hard\", they said \"twice\""}),
        json!({"puzzle": ".1....2..3....3.", "name": "Small", "note": "two\nlines"}),
    ];
    let input = String::from_iter(records.iter().map(|record| format!("{record}\n")));
    let labels = |text: &str| {
        let labels =
            |record: &Value| ["puzzle", "position", "name", "note", "columns"].map(|key| record[key].clone());
        Vec::from_iter(run("dedupe -f jsonl", text).exits(0).records().iter().map(labels))
    };
    for format in ["lines", "csv"] {
        assert_eq!(labels(&run(&format!("dedupe -f {format}"), &input).ok()), labels(&input), "{format}");
    }
    assert!(
        run("dedupe | tesuji sheet", &format!("name,puzzle\nCup final,{MEDIUM}"))
            .ok()
            .contains(">Cup final<")
    );
}

#[test]
fn a_players_digits_reach_a_hint_through_any_list() {
    let wrong = MEDIUM.replacen('.', "2", 1);
    let cell = |(given, played): (char, char)| json!({"value": played.to_digit(10).unwrap_or(0), "given": given != '.'});
    let cells = Vec::from_iter(MEDIUM.chars().zip(wrong.chars()).map(cell));
    for input in [
        json!({"puzzle": MEDIUM, "current": wrong}).to_string(),
        format!("puzzle,current\n{MEDIUM},{wrong}\n"),
        json!({"cells": cells}).to_string(),
    ] {
        let hint = run("hint", &input).exits(1).out;
        assert!(hint.contains("r1c2"), "{hint}");
        for list in lists().chain(["grade -f csv".into(), "grade -f table".into()]) {
            assert_eq!(run("hint", &run(&list, &input).ok()).exits(1).out, hint, "{list}");
        }
    }
}

#[test]
fn a_canonical_puzzle_keeps_only_the_labels_that_still_hold() {
    let solution = run("grade --template %S", MEDIUM).ok();
    let input = json!({"puzzle": MEDIUM, "name": "Cup", "by": "the club", "solution": solution.trim(), "current": MEDIUM.replacen('.', "4", 1)});
    let record = graded(&run("dedupe --canonical -f jsonl", &input.to_string()).ok()).remove(0);
    assert_ne!(record["puzzle"], MEDIUM);
    assert_eq!((&record["name"], &record["columns"]), (&json!("Cup"), &json!({"by": "the club"})));
    assert_eq!(graded(&run("dedupe --canonical -f csv", &format!("{MEDIUM} {solution}")).ok()).len(), 1);
}

#[test]
fn a_table_reads_back_with_its_bad_rows_and_without_its_paths() {
    let folder = Folder::new();
    folder.write("my club/week.txt", format!("Cup\n{MEDIUM} Monday\n{}\n{HARD}\n", &HARD[1..]));
    let table = folder.run("grade 'my club/week.txt' -f table").exits(1).out;
    let ran = run("dedupe", &table).exits(1);
    assert_eq!(ran.out, format!("{MEDIUM} Monday {{\"name\":\"Cup\"}}\n{HARD}\n"));
    assert!(ran.err.contains("stdin:3: unreadable"), "{ran:?}");
}
