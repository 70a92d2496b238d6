use serde_json::json;
use tesuji::record::{HintOptions, Item, Reveal};
use tesuji::{Pipeline, Solver};

use crate::run::*;

fn hint(entries: &str, options: &str) -> Ran {
    run(&format!("hint {MEDIUM} --entries '{entries}' {options}"), "")
}

#[test]
fn mistakes_come_before_anything_else() {
    let solution = run("solve -f jsonl", MEDIUM).column("solution").concat();
    for (entries, cell, digit) in [
        (MEDIUM.replacen('.', "2", 1), "r1c2", 2),
        (MEDIUM.replacen('.', "9", 1), "r1c2", 9),
        (MEDIUM.replacen('9', "2", 1), "r1c1", 2),
        (format!("{MEDIUM}:412"), "r1c2", 4),
        (solution.replacen('4', "6", 1), "r1c2", 6),
    ] {
        let record = hint(&entries, "--reveal answer -f json").exits(1).record();
        assert_eq!(
            (&record["mistakes"], &record["steps"]),
            (&json!([{"cell": cell, "digit": digit}]), &json!([]))
        );
    }
    assert_eq!(
        hint(&MEDIUM.replacen('.', "2", 1), "").out,
        "Put this right first. The 2 in r1c2 is wrong.\n"
    );
    assert_eq!(hint(&solution, "").ok(), "The grid is complete, and right.\n");
    hint(&MEDIUM[1..], "").refuses("--entries is not a grid: found 80 cells");
}

#[test]
fn a_hint_reveals_by_degrees() {
    let [place, technique, answer] = ["where", "technique", "answer"]
        .map(|degree| hint(MEDIUM, &format!("--reveal {degree} -f json")).exits(0).record());
    assert_eq!((&place["mistakes"], &place["steps"], place.get("technique")), (&json!([]), &json!([]), None));
    assert_eq!(
        (&technique["technique"], &technique["steps"]),
        (&answer["steps"][0]["technique"], &json!([]))
    );
    let cell = answer["steps"][0]["place"][0]["cell"].as_str().unwrap();
    assert!(!technique.to_string().contains(cell) && answer["text"].as_str().unwrap().contains(cell));
    insta::assert_snapshot!(
        ["en", "ja"]
            .map(|language| hint(MEDIUM, &format!("--reveal answer --lang {language}")).ok())
            .join("\n")
    );
}

#[test]
fn the_answer_has_just_the_eliminations_that_the_placement_needs() {
    let record = run("solve --steps full -f jsonl", HARD).record();
    let (all, mut grid) = (record["steps"].as_array().unwrap(), HARD.as_bytes().to_vec());
    let singles = all.iter().take_while(|step| step["place"][0].is_object()).count();
    for placed in all[..singles].iter().map(|step| &step["place"][0]) {
        let cell = placed["cell"].as_str().unwrap().as_bytes();
        grid[usize::from(cell[1] - b'1') * 9 + usize::from(cell[3] - b'1')] =
            b'0' + placed["digit"].as_u64().unwrap() as u8;
    }
    let entries = String::from_utf8(grid).unwrap();
    let answer =
        run(&format!("hint {HARD} --entries {entries} --reveal answer -f json"), "").exits(0).record();
    let (last, eliminations) = answer["steps"].as_array().unwrap().split_last().unwrap();
    assert!(last["place"][0].is_object() && !eliminations.is_empty());
    let used = Vec::from_iter(
        answer["steps"].as_array().unwrap().iter().flat_map(|step| step["uses"].as_array().unwrap()),
    );
    assert!((1..=eliminations.len()).all(|number| used.contains(&&json!(number))), "{answer}");
}

#[test]
fn entries_are_read_in_the_encoding_given() {
    let folder = Folder::new();
    folder.write(
        "entries.txt",
        Vec::from_iter(MEDIUM.replacen('.', "2", 1).bytes().flat_map(|byte| [byte, 0])),
    );
    let ran = folder.run(&format!("hint {MEDIUM} --entries entries.txt --encoding utf-16le"));
    assert!(ran.exits(1).out.contains("r1c2"));
}

const LONG_WAY: &str = "...2.65......9.2.....83.97.97.3284.18.19..32.3..561789.8.6..197..7.896.2...7..84.";

#[test]
fn a_long_way_to_the_next_digit_is_hinted_one_step_at_a_time() {
    let puzzle = include_str!("../../corpus/expert.txt").lines().nth(14).unwrap();
    let ask = |reveal| run(&format!("hint -e {LONG_WAY} -r {reveal} -f json"), puzzle).exits(0).record();
    let [place, step, answer] = ["where", "step", "answer"].map(ask);
    assert!(answer["steps"].as_array().unwrap().len() > 2);
    assert_eq!(step["steps"], json!([answer["steps"][0]]));
    assert_eq!(step["highlights"], step["steps"][0]["highlights"]);
    assert_eq!(step["highlights"]["removed"], step["steps"][0]["remove"]);
    let digit = &step["steps"][0]["remove"][0]["digit"];
    assert!(place["text"].as_str().unwrap().contains(&format!("Where can a {digit} go")), "{place}");
    assert_eq!(
        (&place["highlights"]["houses"], &place["highlights"]["removed"]),
        (&place["where"], &json!([]))
    );
}

#[test]
fn following_next_finishes_the_puzzle() {
    let (mut solver, mut options) = (Solver::new(&Pipeline::standard()), HintOptions::default());
    options.reveal = Reveal::Step;
    let (mut position, mut eliminations) = (HARD.to_string(), 0);
    while position.contains('.') {
        let hint = solver.hint_record(&Item::new("player", 1, position.parse().unwrap()), &options);
        let [step] = &hint.steps[..] else { panic!("{hint:?}") };
        eliminations += usize::from(step.place.is_empty());
        let next = hint.next.unwrap().to_string();
        assert_ne!(std::mem::replace(&mut position, next.clone()), next);
    }
    assert!(eliminations > 0);
    assert_eq!(run("hint", &position).ok(), "The grid is complete, and right.\n");
}

#[test]
fn notes_rule_nothing_out() {
    // r1c2 is 4, but the player has noted only a 2 and a 6 there, and nothing elsewhere.
    let cell = |(index, given): (usize, char)| match given {
        _ if index == 1 => ".2...6...".into(),
        _ => "123456789".replace(|digit| digit != given, "."),
    };
    let notes = String::from_iter(MEDIUM.chars().enumerate().map(cell));
    assert!(hint(&notes, "--marks complete").exits(1).out.contains("--marks partial"));
    for marks in ["", "--marks partial"] {
        assert_eq!(hint(&notes, &format!("{marks} -r step")).ok(), hint(MEDIUM, "-r step").ok());
    }
}

#[test]
fn a_wrong_digit_is_noticed_wherever_the_entries_come_from() {
    let cell = |(index, given): (usize, char)| match given.to_digit(10) {
        Some(value) => json!({"value": value, "given": true}),
        None if index == 1 => json!({"value": 2}),
        None => json!({}),
    };
    let cells = Vec::from_iter(MEDIUM.chars().enumerate().map(cell));
    let f_puzzles = json!({"size": 9, "grid": Vec::from_iter(cells.chunks(9))}).to_string();
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&f_puzzles));
    let object = json!({"puzzle": MEDIUM, "entries": MEDIUM.replacen('.', "2", 1)}).to_string();
    let folder = Folder::new();
    for played in [f_puzzles, link, object] {
        folder.write("played", &played);
        for arguments in ["played".into(), format!("{MEDIUM} --entries played")] {
            let record = folder.run(&format!("hint {arguments} -f json")).exits(1).record();
            assert_eq!(record["mistakes"], json!([{"cell": "r1c2", "digit": 2}]), "{arguments}: {played}");
        }
    }
}

#[test]
fn a_rubbed_out_candidate_is_named_only_at_the_last_degree() {
    let cell = |(index, given): (usize, char)| match given {
        _ if index == 1 => ".2...6...".into(),
        '.' => "123456789".into(),
        _ => "123456789".replace(|digit| digit != given, "."),
    };
    let marks = String::from_iter(MEDIUM.chars().enumerate().map(cell));
    for degree in ["where", "technique", "step"] {
        let mut record = hint(&marks, &format!("-r {degree} -f json")).exits(1).record();
        assert_eq!(record["mistaken_cells"], json!(["r1c2"]));
        // The position is the player's own.
        record["position"].take();
        assert!(!record.to_string().contains('4'), "{record}");
        let text = hint(&marks, &format!("-r {degree} --lang ja")).out;
        assert!(text.contains("1行2列") && !text.contains('4'), "{text}");
    }
    let answer = hint(&marks, "-r answer -f json").record();
    assert_eq!(answer["rubbed_out"], json!([{"cell": "r1c2", "digit": 4}]));
}

#[test]
fn entries_of_another_size_are_refused_in_the_players_language() {
    let message = |language: &str| {
        let options = format!("--lang {language} -f json");
        hint("rules=4x4:1...............", &options).exits(1).record()["message"].clone()
    };
    assert_eq!(message("en"), "The entries do not fit: the grid entered is 4x4, and the puzzle is 9x9.");
    assert_eq!(message("zh"), "所填内容与题目不符：所填盘面是4x4，而题目是9x9。");
}
