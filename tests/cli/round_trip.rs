//! Whatever the tool writes, it reads back.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::run::*;

const RULES: [&str; 10] = [
    "9x9",
    "4x4",
    "6x6,boxes-3x2",
    "6x6,diagonal",
    "6x6,jigsaw",
    "4x4,killer",
    "4x4,thermo",
    "4x4,kropki,xv",
    "windoku",
    "8x8",
];

#[test]
fn each_command_reads_what_the_others_write() {
    let position = MEDIUM.replacen('.', "+4", 1) + ":414 621";
    let full = run("solve -f jsonl", EXTREME).column("solution").concat();
    let input = format!("{HARD}\n{position}\n{full}\n");
    let expected = run("filter --template %g", &input).ok();
    assert_eq!(expected.lines().count(), 3);
    let lists = ["grade", "filter"]
        .into_iter()
        .flat_map(|command| ["table", "csv", "json", "jsonl", "yaml"].map(|format| (command, format)));
    let others = [
        ("dedupe", "csv"),
        ("dedupe", "yaml"),
        ("solve", "json"),
        ("solve", "yaml"),
        ("steps -t pointing", "jsonl"),
    ];
    for (command, format) in lists.chain(others) {
        let written = run(&format!("{command} -f {format}"), &input).ok();
        assert_eq!(run("filter --template %g", &written).ok(), expected, "{command} {format}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn names_and_columns_survive_every_format(name in "[=+@'\"a-c0-9,;:# é数-]{1,12}", memo in "[=+@'\"a-c0-9,;:#\n\t -]{0,20}") {
        let input = json!({"name": name, "memo": memo, "puzzle": MEDIUM}).to_string();
        for format in ["csv", "json", "yaml", "lines"] {
            let record = run(&format!("filter -f {format} | tesuji grade -f jsonl"), &input).exits(0).record();
            prop_assert_eq!((&record["name"], &record["columns"], &record["puzzle"]), (&json!(name), &json!({"memo": memo}), &json!(MEDIUM)), "{}", format);
        }
    }
}

/// Seeded puzzles of each kind, through every form that prints a puzzle or a position.
#[test]
fn every_printed_puzzle_reads_back_with_its_rules() {
    for (seed, rules) in RULES.iter().enumerate() {
        let line = run(&format!("generate --rules {rules} --seed {seed} --level easy"), "").exits(0).out;
        let graded = |text: &str| run("grade -f jsonl --with solution", text).exits(0).records();
        let original = graded(&line).remove(0);
        let is_same =
            |record: &serde_json::Value| ["rules", "solution"].iter().all(|key| record[key] == original[key]);
        let printed = |command: &str| run(command, &line).exits(0).out;

        let lists = ["csv", "jsonl", "yaml", "table"].map(|format| format!("grade -f {format}"));
        let write_ups = ["solve --diagrams", "solve -f markdown", "solve -f html"];
        let pictures = ["sheet", "picture", "picture --candidates"];
        for command in lists.iter().map(String::as_str).chain(write_ups).chain(pictures) {
            let records = graded(&printed(command));
            assert!(records.len() == 1 && is_same(&records[0]), "{command}: {line}");
            assert_eq!(records[0]["puzzle"], original["puzzle"], "{command}");
        }

        let prefix = line.rsplit_once(':').map_or(String::new(), |(rules, _)| format!("{rules}:"));
        let full = format!("{prefix}{}\n", original["solution"].as_str().unwrap());
        assert_eq!(run("dedupe -f csv | tesuji dedupe", &full).ok(), full);

        let stopped = printed("solve --stop-at hidden-single");
        assert!(graded(&stopped).iter().all(is_same), "{stopped}");
        let pencil_marks = stopped.split_once("These candidates remain.").map(|(_, grid)| grid.to_owned());
        let drawn = printed("solve -f markdown").split("```").nth(1).unwrap().replacen("text", "", 1);
        let posts =
            ["solve --detail forum", "hint --reveal step --detail forum", "picture --step 2"].map(printed);
        for grid in posts.into_iter().chain([drawn]).chain(pencil_marks) {
            let records = graded(&grid);
            assert!(records.len() == 1 && is_same(&records[0]), "{grid}");
        }
    }
}

#[test]
fn a_steps_diagram_is_a_position_of_the_line_above_it() {
    for rules in ["6x6,thermo", "6x6,jigsaw", "6x6,killer"] {
        let line = run(&format!("generate --rules {rules} --seed 1 --level medium"), "").exits(0).out;
        let write_up = run("solve --diagrams", &line).exits(0).out;
        // The last drawing is the solution.
        let diagram = format!("rules: {}", write_up.rsplit("rules: ").nth(1).unwrap());
        let records = run("grade -f jsonl", &format!("{line}\n{diagram}")).exits(0).records();
        assert!(records.len() == 2 && records[0]["rules"] == records[1]["rules"], "{line}{diagram}");
        let hint = |text: &str| run("hint --reveal step", text).exits(0).out;
        assert_ne!(hint(&format!("{line}\n{diagram}")), hint(&line));
        assert_eq!(hint(&write_up), hint(&line));
        let alone = run("grade -f jsonl", &diagram).exits(1).record();
        assert!(alone["message"].as_str().unwrap().contains("diagram of a step"), "{alone}");
    }
}
