use serde_json::{Value, json};

use crate::run::*;

/// Tampers with the first step of a technique, and expects a refusal with that step's number.
fn assert_refused(technique: &str, tamper: impl Fn(&mut Value, &str)) {
    let mut record = run("solve --pipeline classic --steps full -f jsonl", HARD).record();
    let solution = record["solution"].as_str().unwrap().to_owned();
    let index =
        record["steps"].as_array().unwrap().iter().position(|step| step["technique"] == technique).unwrap();
    tamper(&mut record["steps"][index], &solution);
    let out = run("verify", &record.to_string()).exits(1).out;
    assert!(out.starts_with(&format!("stdin:1: refused: step {}: ", index + 1)), "{out}");
}

#[test]
fn a_true_but_unjustified_elimination_is_refused() {
    assert_refused("trial", |step, solution| {
        assert_ne!(&solution[1..2], "7");
        step["remove"].as_array_mut().unwrap().push(json!({"cell": "r1c2", "digit": 7}));
    });
}

#[test]
fn a_true_but_unjustified_placement_is_refused() {
    assert_refused("hidden-single", |step, solution| {
        step["place"] = json!([{"cell": "r1c2", "digit": solution[1..2].parse::<u8>().unwrap()}])
    });
}

#[test]
fn a_missing_inference_is_refused() {
    assert_refused("trial", |step, _| {
        drop(step["evidence"]["branches"][0]["inferences"].as_array_mut().unwrap().remove(1))
    });
}

#[test]
fn a_wrong_name_is_refused() {
    assert_refused("hidden-single", |step, _| step["technique"] = json!("naked-single"));
    assert_refused("trial", |step, _| step["technique"] = json!("x-wing"));
}

#[test]
fn the_steps_must_end_in_the_stated_solution() {
    let mut record = run("solve -f jsonl", MEDIUM).record();
    let mut short = record.clone();
    short["steps"].as_array_mut().unwrap().pop();
    record["solution"] = json!(String::from_iter(record["solution"].as_str().unwrap().chars().rev()));
    let ran = run("verify -f jsonl", &format!("{short}\n{record}\nnot json\n")).exits(1);
    assert_eq!(
        ran.column("message")[..2],
        ["the steps leave cells empty", "the steps do not end in the stated solution"]
    );
    assert_eq!(ran.column("status"), ["refused"; 3]);
}

#[test]
fn an_unfinished_record_must_say_where_it_stopped() {
    let solved = run("solve -f jsonl", MEDIUM).record();
    let stuck = run("solve -p classic -f jsonl", EXTREME).record();
    run("verify", &stuck.to_string()).ok();
    for (record, field, value, cause) in [
        (&solved, "status", json!("stuck"), "the steps fill the grid"),
        (&solved, "status", json!("no-solution"), "can have no steps"),
        (&stuck, "remaining", json!(EXTREME), "stated as remaining"),
        (&stuck, "solution", solved["solution"].clone(), "does not complete the last position"),
    ] {
        let mut record = record.clone();
        record[field] = value;
        assert!(run("verify", &record.to_string()).exits(1).out.contains(cause), "{cause}");
    }
}

#[test]
fn every_data_format_is_read_and_nothing_else_passes() {
    for format in ["json", "jsonl", "yaml"] {
        let records = run(&format!("solve -f {format}"), &format!("{MEDIUM}\n{HARD}")).ok();
        assert!(run("verify", &records).ok().starts_with("2 records: 2 accepted"), "{format}");
    }
    assert!(run("verify", &run("grade -f jsonl", MEDIUM).ok()).exits(1).out.contains("no steps to check"));
    run("verify", MEDIUM).refuses("expected records");
    run("verify", "[]").refuses("no records");
}

/// Expects the honest record to pass, and each change to it to be refused with its cause.
fn assert_each_refused(record: &Value, changes: &[(&str, Value, &str)]) {
    tesuji::verify(&record.to_string()).unwrap();
    for (path, value, cause) in changes {
        let mut changed = record.clone();
        match changed.pointer_mut(path) {
            Some(field) => *field = value.clone(),
            None => changed[&path[1..]] = value.clone(),
        }
        let refusal = tesuji::verify(&changed.to_string()).expect_err(path);
        assert!(refusal.reason.contains(cause), "{path}: {refusal}");
    }
}

#[test]
fn a_grade_must_agree_with_itself_and_its_steps() {
    let either = [
        ("/level", json!("easy"), "`level`"),
        ("/level", json!("extreme"), "`level`"),
        ("/hardest", json!("jellyfish"), "`hardest`"),
        ("/step_count", json!(3), "`step_count`"),
        ("/techniques/hidden-single", json!(1), "`techniques`"),
        ("/rating", json!("banana"), "malformed"),
        ("/rating", json!(1.2), "rated above"),
        ("/line", json!("first"), "malformed"),
        ("/steps/0/rating", json!("banana"), "malformed"),
        ("/steps/5/uses", json!([9999]), "cites step 9999"),
        ("/steps/5/uses", json!([1]), "cites step 1"),
    ];
    assert_each_refused(&run("solve -f jsonl", HARD).record(), &either);
    let full = run("solve --steps full -f jsonl", HARD).record();
    assert_each_refused(&full, &either);
    let path = [
        ("/hardest", json!("hidden-single"), "`hardest`"),
        ("/rating", json!(9.9), "`rating`"),
        ("/pearl", full["rating"].clone(), "`pearl`"),
    ];
    assert_each_refused(&full, &path);
}

#[test]
fn claims_about_solutions_must_be_true() {
    let record = |puzzle: &str| run("solve -p classic -f jsonl", puzzle).record();
    let (mut stuck, several) = (record(EXTREME), record(&MEDIUM.replace('9', ".")));
    (stuck["steps"], stuck["remaining"], stuck["grading_path"]) = (json!([]), Value::Null, json!(false));
    assert_each_refused(&stuck, &[("/solution", json!("1".repeat(81)), "in a stated solution")]);
    let changes = [
        ("/solutions/1", several["solutions"][0].clone(), "the same"),
        ("/solutions", Value::Null, "no `solutions`"),
        ("/puzzle", json!(MEDIUM), "does not complete"),
    ];
    assert_each_refused(&several, &changes);
    assert_each_refused(&record(&"1".repeat(81)), &[("/puzzle", json!(MEDIUM), "no two digits clash")]);
    assert_each_refused(
        &record(&MEDIUM.replacen('.', "2", 1)),
        &[("/puzzle", json!(MEDIUM), "has a solution")],
    );
    assert_each_refused(&record(&MEDIUM[1..]), &[("/puzzle", json!(MEDIUM), "unreadable")]);
    let ends = |last: char| format!("1{}{last}", ".".repeat(79));
    let clash = run("solve --rules diagonal -f jsonl", &ends('1')).record();
    assert_each_refused(&clash, &[("/puzzle", json!(ends('2')), "no two digits clash")]);
}

#[test]
fn a_pipeline_of_ones_own_may_borrow_a_built_in_name() {
    let folder = Folder::new();
    folder.write("mine.yaml", run("pipeline standard", "").ok().replace("level: medium", "level: hard"));
    let solved = folder.run(&format!("solve -p mine.yaml -f jsonl {MEDIUM}")).ok();
    assert!(solved.contains(r#""level":"hard""#) && tesuji::verify(&solved).is_ok());
}

#[test]
fn claims_about_a_variants_solutions_are_checked() {
    let killer = run("generate --rules 6x6,killer --seed 1", "").ok();
    let solved = run("solve -f jsonl", &killer).record();
    let relabelled = json!({
        "format_version": 1, "kind": "solve", "status": "no-solution", "puzzle": solved["puzzle"], "rules": solved["rules"],
    });
    assert_eq!(tesuji::verify(&relabelled.to_string()).unwrap_err().reason, "the puzzle has a solution");

    let mut listed = run("steps -f jsonl", &killer).record();
    listed["steps"] = json!([]);
    assert_eq!(tesuji::verify(&listed.to_string()), Ok(0));
    assert_each_refused(
        &listed,
        &[
            ("/rules/cages", json!([]), "not exactly one solution"),
            ("/rules/cages/0/sum", json!(40), "not exactly one solution"),
            ("/rules/cages/0/cells", json!(["r7c7"]), "the grid has no r7c7"),
            ("/rules/regions", json!("1".repeat(36)), "b1 must have 6 cells"),
            ("/rules/size", json!(99), "no grid has the size"),
        ],
    );
}

#[test]
fn a_claim_that_takes_too_long_to_check_is_named() {
    // The two cages make a row, whose total is 136, but a plain search does not see that.
    let cage = |row: usize, columns: std::ops::RangeInclusive<usize>, sum: usize| {
        format!("+cage-{sum}-{}", String::from_iter(columns.map(|column| format!("r{row}c{column}"))))
    };
    let rules = cage(16, 1..=8, 68) + &cage(16, 9..=16, 69);
    let mut record = run("dedupe -f jsonl", &format!("rules=16x16{rules}:{}", ".".repeat(256))).record();
    (record["kind"], record["status"]) = (json!("solve"), json!("no-solution"));
    let said = run("verify", &record.to_string()).ok();
    assert!(said.contains("unchecked, for too long a search: that the puzzle has no solution"), "{said}");
}
