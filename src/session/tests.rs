use serde_json::{Value, json};

use super::*;

pub(super) const PUZZLE: &str =
    "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";

pub(super) fn call(job: &str, input: &str, options: Value) -> Result<Value, JobError> {
    let result = Session::default().call(job, input.as_bytes(), &options.to_string())?;
    Ok(serde_json::from_slice(&result).unwrap_or_else(|_| String::from_utf8(result).unwrap().into()))
}

#[test]
fn a_bare_line_is_read_as_any_other() {
    for options in [json!({"name": "mine"}), json!({"with": "input"}), json!({"rules": "diagonal"})] {
        let [bare, ended] = ["", "\n"].map(|end| {
            call("grade", &format!("{PUZZLE}{end}"), options.clone()).map_err(|error| error.message)
        });
        assert_eq!(bare, ended, "{options}");
    }
}

#[test]
fn only_the_grade_of_a_classic_puzzle_is_quick() {
    let mut session = Session::default();
    let named = format!("{PUZZLE} Monday");
    let record = session.call("grade", named.as_bytes(), "{}").unwrap();
    assert_eq!(session.call_if_quick("grade", named.as_bytes(), "{}"), Ok(Some(record)));
    assert!(session.call_if_quick("grade", &PUZZLE.as_bytes()[1..], "{}").is_err());
    for (job, input, options) in [
        ("solve", PUZZLE, "{}"),
        ("grade", PUZZLE, r#"{"rules": "diagonal"}"#),
        ("grade", ".1....2..3....3.", "{}"),
    ] {
        assert_eq!(
            session.call_if_quick(job, input.as_bytes(), options),
            Ok(None),
            "{job} {input} {options}"
        );
    }
}

#[test]
fn a_range_of_minutes_drops_no_variant_unless_told_to() {
    let input = format!(".1....2..3....3.\n{PUZZLE}\n");
    let error = call("filter", &input, json!({"minutes_range": "1.."})).unwrap_err();
    assert_eq!(error.cause, job::Cause::NoMinutes);
    let kept = call("filter", &input, json!({"minutes_range": "1..", "skip_bad": true})).unwrap();
    assert_eq!(kept[0]["puzzle"], PUZZLE);
}

#[test]
fn a_grader_is_kept_only_for_the_same_options() {
    let mut session = Session::default();
    let names = ["se", "se", "classic", "se"].map(|name| {
        let record = session.call("grade", PUZZLE.as_bytes(), &json!({"pipeline": name}).to_string());
        serde_json::from_slice::<Value>(&record.unwrap()).unwrap()["pipeline"].clone()
    });
    assert_eq!(names, ["se", "se", "classic", "se"]);
}

#[test]
fn a_bad_puzzle_fails_every_job_with_its_record() {
    let two = format!("{PUZZLE}\n{}", PUZZLE.replace('9', "."));
    for job in ["grade", "solve", "steps", "hint", "write_up", "picture"] {
        let options = if job == "picture" { json!({"show": "solution"}) } else { json!({}) };
        for (input, status) in
            [("", "unreadable"), ("hello", "unreadable"), (&two, "unreadable"), (&"1".repeat(81), "conflict")]
        {
            let error = call(job, input, options.clone()).unwrap_err();
            let record: Value = serde_json::from_str(&error.record.unwrap()).unwrap();
            assert_eq!(
                (&record["status"], &record["message"]),
                (&json!(status), &json!(error.message)),
                "{job}"
            );
        }
    }
}

#[test]
fn a_bad_option_is_named() {
    for (job, options, cause) in [
        ("grade", json!({"langauge": "ja"}), "langauge"),
        ("grade", json!({"pipeline": "best"}), "best"),
        ("solve", json!({"detail": "loud"}), "loud"),
        ("generate", json!({"levle": "hard"}), "levle"),
        ("picture", json!({"step": 99}), "no step"),
        ("grade", json!({"dpi": 300}), "grade has no option called \"dpi\""),
        ("grade", json!({"pipeline": {"path": "Cargo.toml"}}), "no file can be opened"),
        ("sheet", json!({"per_page": 7}), "per_page: the most is 6"),
        ("filter", json!({"reverse": true}), "reverse: it needs sort"),
        ("filter", json!({"at_least": 3, "level": "hard"}), "at_least: it cannot be given with level"),
        ("jump", json!({"from": 0, "jumps": [1]}), "to: it must be given"),
        ("guess", json!({}), "guess"),
    ] {
        let error = call(job, PUZZLE, options).unwrap_err();
        assert!(error.message.contains(cause) && error.record.is_none(), "{error:?}");
    }
}

#[test]
fn one_jobs_result_is_anothers_input() {
    let made = call("generate", "", json!({"seed": 3, "level": "medium"})).unwrap();
    let solved = call("solve", &made[0].to_string(), json!({"lang": "ja"})).unwrap();
    assert_eq!((&solved["puzzle"], &solved["level"]), (&made[0]["puzzle"], &json!("medium")));
    assert_eq!(call("verify", &solved.to_string(), json!({})).unwrap()[0]["status"], "accepted");
}

#[test]
fn a_seed_may_be_any_text() {
    let puzzle = |seed: Value| call("generate", "", json!({"seed": seed})).unwrap()[0]["puzzle"].clone();
    assert_eq!(puzzle(json!("7")), puzzle(json!(7)));
    assert_eq!(puzzle(json!("2027-01-01")), puzzle(json!("2027-01-01")));
    assert_ne!(puzzle(json!("2027-01-01")), puzzle(json!("2027-01-02")));
}

#[test]
fn a_generated_puzzle_has_a_whole_grade_and_carries_its_rules() {
    let killer = &call("generate", "", json!({"seed": 1, "rules": "4x4,killer"})).unwrap()[0];
    for passed_on in [killer["puzzle"].as_str().unwrap(), &killer.to_string()] {
        assert_eq!(call("grade", passed_on, json!({})).unwrap()["rules"], killer["rules"]);
    }
    let singles = "name: singles\ntechniques: [{id: hidden-single, rating: 1, level: easy}]";
    for options in [json!({"pipeline": singles}), json!({"levels": "levels: [{name: soft, rating: ..1.5}]"})]
    {
        let mut options = options;
        options["count"] = 6.into();
        let made = call("generate", "", options).unwrap();
        assert!(made.as_array().unwrap().iter().all(|record| record["level"].is_string()), "{made}");
    }
}

#[test]
fn a_collection_loses_a_bad_puzzle_only_on_request() {
    let turned = String::from_iter(PUZZLE.chars().rev());
    let input = format!("{PUZZLE}\n{}\n{turned}\n", &PUZZLE[1..]);
    for (job, mut options, lines) in [
        ("filter", json!({"level": "medium"}), json!([1, 3])),
        ("dedupe", json!({}), json!([1])),
        ("dedupe", json!({"list_copies": true}), json!([3])),
        ("practice", json!({"technique": "pointing"}), json!([1, 3])),
    ] {
        let error = call(job, &input, options.clone()).unwrap_err();
        assert!(error.message.starts_with("argument:2: unreadable") && error.record.is_some(), "{error:?}");
        options["skip_bad"] = true.into();
        let kept = call(job, &input, options).unwrap();
        assert_eq!(
            Value::from_iter(kept.as_array().unwrap().iter().map(|record| record["line"].clone())),
            lines
        );
    }
    assert_eq!(call("report", &input, json!({})).unwrap()["statuses"], json!({"solved": 2, "unreadable": 1}));
}

#[test]
fn each_row_of_a_data_set_has_the_position_before_its_step() {
    let mut solved = Vec::new();
    let mut texts = [PUZZLE.as_bytes(), b"hello"].into_iter();
    Session::default().solve_each(&mut texts, "{}", &mut |record, rows| solved.push((record, rows))).unwrap();
    let outline = call("outline", PUZZLE, json!({})).unwrap();
    let positions =
        outline["steps"].as_array().unwrap().iter().map(|step| step["position"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(solved[0].1.iter().map(|row| row.position.to_string())),
        Vec::from_iter(positions)
    );
    assert_eq!((solved[1].0.status.id(), solved[1].0.line, solved[1].1.len()), ("unreadable", 2, 0));
}

#[test]
fn a_record_without_words_or_highlights_is_still_checked() {
    let whole = call("solve", PUZZLE, json!({})).unwrap();
    let bare = call("solve", PUZZLE, json!({"omit": "text,highlights"})).unwrap();
    for part in ["text", "highlights"] {
        assert!(whole["steps"][0].get(part).is_some() && bare["steps"][0].get(part).is_none(), "{part}");
    }
    assert_eq!(call("verify", &bare.to_string(), json!({})).unwrap()[0]["status"], "accepted");
    assert!(call("write_up", PUZZLE, json!({"omit": "text"})).unwrap_err().message.contains("no option"));
}

#[test]
fn a_cancelled_job_gives_no_result() {
    let monitor = Monitor::observing(|_| std::ops::ControlFlow::Break(()));
    let error = Session::watched(monitor).call("generate", b"", r#"{"count": 5}"#).unwrap_err();
    assert!(error.message.contains("cancelled"));
}
