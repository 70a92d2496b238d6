use serde_json::json;

use crate::run::*;

#[test]
fn classic_and_se_grades_equal_the_reference_answers() {
    let (rows, input) = (rated(), puzzles(rated().len()));
    let classic = run("grade --pipeline classic --template '%R'", &input).out;
    assert_eq!(Vec::from_iter(classic.lines()), Vec::from_iter(rows.iter().map(|row| row[2])));
    let se = run("grade --pipeline se --template '%g ED=%r/%p/%d'", &input).ok();
    assert_eq!(se, String::from_iter(rows.iter().map(|row| format!("{} ED={}\n", row[0], row[1]))));
}

#[test]
fn bad_puzzles_get_records_of_their_own_and_the_batch_goes_on() {
    let lines = [
        &MEDIUM.replacen('.', "9", 1),
        &MEDIUM.replacen('.', "2", 1),
        &MEDIUM.replace(['9', '7'], "."),
        &MEDIUM[1..],
        HARD,
    ];
    let ran = run("grade --format jsonl", &lines.join("\n")).exits(1);
    assert_eq!(
        ran.column("status"),
        ["conflict", "no-solution", "multiple-solutions", "unreadable", "solved"]
    );
    assert_eq!(ran.column("rating")[..4], ["null"; 4]);
    let messages = ran.column("message");
    assert!(messages[0].starts_with("r1c1 and r1c2 both hold a 9"), "{messages:?}");
    assert_eq!(messages[3], "Line 4 is not a puzzle: found 80 cells where a puzzle has 81.");
    let solutions = &ran.records()[2]["solutions"];
    assert!(
        solutions[0] != solutions[1]
            && !messages[2].contains(solutions[1].as_str().unwrap())
            && messages[2].contains("given")
    );
    assert_eq!(
        ran.err,
        "5 puzzles: 1 solved, 1 conflict, 1 no-solution, 1 multiple-solutions, 1 unreadable. Levels: 1 hard.\n"
    );
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let input = puzzles(2000);
    assert_eq!(run("grade -f csv --jobs 1", &input).ok(), run("grade -f csv --jobs 5", &input).ok());
}

#[test]
fn max_rating_stops_exactly_the_puzzles_that_pass_it() {
    let ran = run("grade --pipeline se --max-rating 4.2 -f jsonl", &puzzles(150)).exits(0);
    let expected = rated()
        .into_iter()
        .take(150)
        .map(|row| if &row[1][..3] > "4.2" { "over-max-rating" } else { "solved" });
    assert_eq!(ran.column("status"), Vec::from_iter(expected));
}

#[test]
fn a_pipeline_file_can_reorder_drop_and_rerate() {
    let folder = Folder::new();
    let entries = "techniques:\n- {id: hidden-single, rating: 1, level: easy}\n- {id: naked-single, rating: 2, level: easy}\n";
    folder.write("mine.yaml", format!("{entries}- {{id: pointing, rating: 7.7, level: expert}}\n"));
    assert_eq!(
        folder.run(&format!("grade {MEDIUM} -p mine.yaml --template '%r %l %R'")).ok(),
        "7.7 expert pointing\n"
    );
    folder.write("mine.yaml", entries);
    assert_eq!(
        folder.run(&format!("grade {MEDIUM} -p mine.yaml -f jsonl")).exits(1).column("status"),
        ["stuck"]
    );
    for (mistake, cause) in [
        ("{id: x-wnig, rating: 3, level: hard}", "x-wing"),
        ("{id: x-wing, rating: 3.25, level: hard}", "one decimal"),
        ("{id: x-wing, rating: 3, level: tough}", "tough"),
        ("{id: x-wing, rating: 3, level: hard, options: {depth: 2}}", "depth"),
    ] {
        folder.write("mine.yaml", format!("{entries}- {mistake}\n"));
        let ran = folder.run(&format!("grade {MEDIUM} -p mine.yaml")).exits(2);
        assert!(ran.err.contains(cause) && ran.err.contains("line 4"), "{}", ran.err);
    }
}

#[test]
fn no_uniqueness_turns_those_techniques_off() {
    let puzzle = rated()[1][0];
    assert!(run("grade -f jsonl", puzzle).ok().contains("unique-rectangle"));
    assert!(!run("grade -f jsonl --no-uniqueness", puzzle).ok().contains("rectangle"));
}

#[test]
fn users_text_stays_text() {
    let input = format!("name,puzzle,memo\n=1+1,{},\u{1b}[31mred\n", MEDIUM.replace('.', "0"));
    let csv = run("grade -f csv", &input).ok();
    assert!(csv.contains(&format!(",'=1+1,{MEDIUM},")), "{csv}");
    let table = run("grade", &input).ok();
    assert!(!table.contains('\u{1b}') && table.contains("=1+1"), "{table}");
    let full = run("solve -f jsonl", MEDIUM).column("solution").concat();
    assert!(run("grade -f csv", &full).ok().contains(&format!(",'{full},")));
}

#[test]
fn usage_and_io_errors_exit_2_and_say_what_to_do() {
    run("grade missing.txt", "").refuses("missing.txt is neither a puzzle nor a file");
    run("grade", "Nothing here.\n").refuses("no puzzle found");
    run("grade --pipeline fast", MEDIUM).refuses("use standard, se, classic");
    run("grade --template %z", MEDIUM).refuses("%r %p %d");
    run("grade --template %e", MEDIUM).refuses("serate's elapsed time");
    run("grade --csv plain -f jsonl", MEDIUM).refuses("--csv is for CSV output");
    run("grade --output out.csv.gz --resume", MEDIUM).refuses("cannot be resumed");
    run("grade --shard 0/4", MEDIUM).refuses("K from 1 to N");
    run("grade --format html", MEDIUM).refuses("possible values: table, csv");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let ran = Folder::new().shell("tesuji grade -p classic | head -n 1", &puzzles(5000)).exits(0);
    assert_eq!((ran.out.lines().count(), ran.err.as_str()), (1, ""));
}

#[test]
fn extra_fields_join_a_row_to_its_input() {
    let (zeros, solution) =
        (MEDIUM.replace('.', "0"), run("solve -f jsonl", MEDIUM).column("solution").concat());
    let table = format!("puzzle,solution,memo\n{zeros},page 9,=1\n");
    let csv = run("grade --with solution,givens --csv plain", &table).ok();
    assert!(csv.contains(",techniques,solution,givens,message,note,input_solution,memo\n"), "{csv}");
    assert!(csv.ends_with(&format!(",{solution},25,,,page 9,=1\n")), "{csv}");
    assert_eq!(run("grade -f jsonl", &csv).column("columns"), [r#"{"input_solution":"page 9","memo":"=1"}"#]);
    let input = format!("{zeros}\n");
    assert!(run("grade --with input --csv plain", &input).ok().ends_with(&format!(",{zeros},,\n")));
    let record = run("filter --with givens,input,solution -f jsonl", &input).record();
    assert_eq!(json!([record["givens"], record["input"], record["solution"]]), json!([25, zeros, solution]));
    assert_eq!(
        run("grade --template '%I %i%t%S %G %f'", &input).ok(),
        format!("{zeros} {zeros}\t{solution} 25 stdin\n")
    );
    let made = run("generate --seed 1 --with solution", "").ok();
    assert_eq!(made, run("grade --template '%g %S'", &made[..81]).ok());
}

#[test]
fn csv_for_excel_has_a_byte_order_mark() {
    let input = format!("name,puzzle\n=朝刊,{MEDIUM}\n");
    for command in ["grade", "dedupe"] {
        let safe = run(&format!("{command} -f csv"), &input).ok();
        assert_eq!(run(&format!("{command} --csv excel"), &input).ok(), format!("\u{feff}{safe}"));
    }
}

#[test]
fn passed_values_keep_their_types_and_digits() {
    let fields =
        r#""a":"no","on":"12:30","c":"2024-01-02","d":"1_000","e":1e-7,"f":"@'@","g":0.21291890726713458"#;
    let input = format!(r#"{{"puzzle":"{MEDIUM}",{fields}}}"#);
    assert!(run("grade -f jsonl", &input).ok().contains(fields));
    let yaml = run("grade -f yaml", &input).ok();
    for line in
        [r#"a: "no""#, r#""on": "12:30""#, r#"c: "2024-01-02""#, r#"d: "1_000""#, "e: 1.0e-7", "f: '@''@'"]
    {
        assert!(yaml.contains(&format!("    {line}\n")), "{yaml}");
    }
}

#[test]
fn no_color_wins_and_every_command_can_be_quiet() {
    let table = |settings: &str| {
        Folder::new().shell(&format!("env -u NO_COLOR {settings} tesuji grade"), MEDIUM).ok()
    };
    assert!(table("CLICOLOR_FORCE=1").contains('\u{1b}'));
    assert!(!table("CLICOLOR_FORCE=1 NO_COLOR=1").contains('\u{1b}'));
    for command in ["grade", "dedupe", "solve"] {
        assert_eq!(run(&format!("{command} -q"), MEDIUM).exits(0).err, "");
    }
}

#[test]
fn one_puzzle_on_many_threads_gets_the_same_grade() {
    let nested = "..3......4...8..36..8...1...4..6..73...9..........2.....4.7..686...2....7..6..5..";
    let [alone, shared] =
        [1, 3].map(|jobs| run(&format!("grade -p se -f jsonl --jobs {jobs}"), nested).record());
    assert_eq!((&alone["rating"], &alone), (&serde_json::json!(10.4), &shared));
}

#[test]
fn a_write_ups_own_fields_do_not_come_back_as_columns() {
    let graded = Folder::new().shell("tesuji solve -f jsonl | tesuji grade -f jsonl", HARD).exits(0).record();
    assert!(graded["rating"].is_number() && graded["columns"].is_null(), "{graded}");
}
