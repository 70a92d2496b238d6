use std::io::Write;

use crate::run::*;

/// The same puzzle, transposed and relabelled.
fn disguised(puzzle: &str) -> String {
    let relabel = |symbol: u8| if symbol == b'.' { '.' } else { char::from(b'1' + (symbol - b'0') % 9) };
    (0..81).map(|index| relabel(puzzle.as_bytes()[index % 9 * 9 + index / 9])).collect()
}

#[test]
fn the_editors_job_is_one_pipe() {
    let folder = Folder::new();
    let wanted = std::fs::read_to_string(project("corpus/techniques.txt")).unwrap();
    let wanted =
        Vec::from_iter(wanted.lines().filter(|line| line.ends_with(" x-wing")).map(|line| &line[..81]));
    assert_eq!(wanted.len(), 10);
    folder.write("inbox/a.txt", puzzles(1).replace('\n', " a note\r\n") + &wanted[..4].join("\n"));
    folder.write(
        "inbox/b/copies.csv",
        format!(
            "title,puzzle\n{}",
            String::from_iter(wanted[..4].iter().map(|puzzle| format!("Copy,{}\n", disguised(puzzle))))
        ),
    );
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(serde_json::json!(wanted).to_string().as_bytes()).unwrap();
    folder.write("inbox/c.json.gz", packed.finish().unwrap());
    folder.write("inbox/d.sdm", puzzles(100));
    folder.write("inbox/readme.md", "Puzzles for the spring issue.");
    let pipe = "tesuji dedupe inbox | tesuji filter --needs x-wing --limit 10 | tee chosen.txt | tesuji sheet --output sheet.html";
    assert!(folder.shell(pipe, "").exits(0).err.contains("readme.md holds no puzzle"));
    assert_eq!(Vec::from_iter(folder.read("chosen.txt").lines()), wanted);
    assert_eq!(folder.read("sheet.html").matches("<svg").count(), 20);
}

#[test]
fn the_corpus_has_the_grades_that_it_states() {
    for name in ["easy", "medium", "hard", "expert", "extreme", "techniques"] {
        let text = std::fs::read_to_string(project(&format!("corpus/{name}.txt"))).unwrap();
        let sample = String::from_iter(text.lines().step_by(5).map(|line| format!("{line}\n")));
        assert_eq!(run("grade --template '%g %l %r %R'", &sample).ok(), sample);
        assert!(name == "techniques" || text.lines().all(|line| line.contains(name)));
    }
}

#[test]
fn at_least_keeps_what_the_whole_grade_would() {
    let input = puzzles(150) + EXTREME;
    for (pipeline, least) in [("se", "1.5"), ("se", "4.2"), ("se", "8.3"), ("standard", "2.6")] {
        let kept = |options: String| run(&format!("filter -p {pipeline} {options}"), &input).out;
        let expected = kept(format!("--rating {least}.."));
        assert!(!expected.is_empty() && expected.len() < input.len(), "{pipeline} {least}");
        assert_eq!(kept(format!("--at-least {least}")), expected, "{pipeline} {least}");
    }
    assert_eq!(run("filter -p classic --at-least 4.0", EXTREME).ok().trim(), EXTREME);
    assert_eq!(run("filter --at-least 2.0", &MEDIUM.replace('9', ".")).exits(1).out, "");
    run("filter --at-least 5.0 --level hard", MEDIUM).refuses("cannot be used with");
}

#[test]
fn filter_applies_each_condition() {
    let (input, kept) = (puzzles(150), |options: &str| run(&format!("filter {options}"), &puzzles(150)).ok());
    let grades = run("grade --minutes -f jsonl", &input).records();
    let expect = |options: &str, admits: &dyn Fn(&serde_json::Value) -> bool| {
        let expected = String::from_iter(
            grades
                .iter()
                .filter(|grade| admits(grade))
                .map(|grade| format!("{}\n", grade["puzzle"].as_str().unwrap())),
        );
        assert!(!expected.is_empty() && expected != input, "{options}");
        assert_eq!(kept(options), expected, "{options}");
    };
    expect("--level medium,expert", &|grade| grade["level"] == "medium" || grade["level"] == "expert");
    expect("--rating 2.3..4.2", &|grade| (2.3..=4.2).contains(&grade["rating"].as_f64().unwrap()));
    expect("--rating 7..", &|grade| grade["rating"].as_f64() >= Some(7.0));
    expect("--needs pointing", &|grade| grade["hardest"] == "pointing");
    expect("--uses pointing --without box-line", &|grade| {
        grade["techniques"]["pointing"].is_number() && grade["techniques"]["box-line"].is_null()
    });
    expect("--minutes-range 5..8", &|grade| (5.0..=8.0).contains(&grade["minutes"].as_f64().unwrap()));
    let mut sorted = grades.clone();
    sorted.sort_by(|a, b| b["minutes"].as_f64().partial_cmp(&a["minutes"].as_f64()).unwrap());
    assert_eq!(
        Vec::from_iter(kept("--sort minutes --reverse --limit 5").lines()),
        Vec::from_iter(sorted[..5].iter().map(|grade| grade["puzzle"].as_str().unwrap()))
    );
    run("filter --pipeline classic --needs x-wing", &input).refuses("the classic pipeline has no x-wing");
    run("filter --rating 5..3", &input).refuses("the minimum is above the maximum");
}

#[test]
fn a_range_of_minutes_counts_the_variants_that_it_leaves_out() {
    let input = format!(".1....2..3....3.\n{MEDIUM}\nrules=diagonal:{}\n", ".".repeat(81));
    let ran = run("filter --minutes-range 1..", &input).exits(1);
    assert_eq!(ran.out.trim_end(), MEDIUM);
    assert!(ran.err.contains("Left out 1 variant,") && ran.err.contains("stdin:3: multiple"), "{}", ran.err);
}

#[test]
fn commands_that_print_only_puzzles_name_the_bad_ones() {
    for command in ["filter", "dedupe", "sheet"] {
        let ran = run(command, &format!("{}\n{HARD}\n", &MEDIUM[1..])).exits(1);
        assert!(
            ran.err.starts_with("stdin:1: unreadable: ") && !ran.out.is_empty(),
            "{command}: {}",
            ran.err
        );
    }
}

#[test]
fn dedupe_keeps_the_first_and_lists_the_copies() {
    let input = format!("{MEDIUM}\n{HARD}\n{}\n", disguised(MEDIUM));
    assert_eq!(run("dedupe", &input).ok(), format!("{MEDIUM}\n{HARD}\n"));
    assert_eq!(
        run("dedupe --list-copies", &input).ok(),
        format!("{} # stdin:3 is a copy of stdin:1\n", disguised(MEDIUM))
    );
    assert_eq!(run("dedupe --list-copies -f jsonl", &input).record()["columns"]["copy_of"], "stdin:1");
    assert_eq!(run("dedupe --canonical", MEDIUM).ok(), run("dedupe --canonical", &disguised(MEDIUM)).ok());
}

#[test]
fn generate_is_reproducible_and_meets_its_conditions() {
    let made = |options: &str| {
        run(&format!("generate --count 8 --level medium --symmetry rotate180 {options}"), "").ok()
    };
    let puzzles = made("--seed 5 --jobs 1");
    assert_eq!(puzzles, made("--seed 5 --jobs 4"));
    assert_ne!(puzzles, made("--seed 6"));
    assert_eq!(run("grade -f jsonl", &puzzles).exits(0).column("level"), ["medium"; 8]);
    assert!(
        puzzles
            .lines()
            .all(|line| line.bytes().zip(line.bytes().rev()).all(|(a, b)| (a == b'.') == (b == b'.')))
    );
    let rare = run("generate --seed 1 --needs jellyfish --max-attempts 30", "").exits(1);
    assert!(rare.out.is_empty() && rare.err.contains("made 0 of 1, then 30 attempts"), "{rare:?}");
}

#[test]
fn a_report_counts_what_grade_gives() {
    let input = puzzles(60) + &MEDIUM[1..];
    let (report, levels) =
        (run("report -f json", &input).exits(1).record(), run("grade -f jsonl", &input).column("level"));
    assert_eq!(report["levels"]["hard"], levels.iter().filter(|level| *level == "hard").count());
    assert_eq!((&report["total"], &report["bad_records"][0]["place"]), (&61.into(), &"stdin:61".into()));
    insta::assert_snapshot!(run("report --pipeline classic", &input).out);
}

#[test]
fn shards_share_the_work_exactly() {
    let graded =
        |shard: &str| run(&format!("grade -p classic --template '%n %g %r' {shard}"), &puzzles(50)).ok();
    let parts = ["1/3", "2/3", "3/3"].map(|shard| graded(&format!("--shard {shard}"))).concat();
    let mut lines = Vec::from_iter(parts.lines());
    lines.sort_by_key(|line| line.split(' ').next().unwrap().parse::<usize>().unwrap());
    assert_eq!(lines, Vec::from_iter(graded("").lines()));
}

#[test]
fn text_in_another_encoding_is_named_or_read() {
    let folder = Folder::new();
    folder.write("old.csv", encoding_rs::SHIFT_JIS.encode(&format!("name,puzzle\n朝刊,{MEDIUM}\n")).0);
    assert!(folder.run("grade old.csv").exits(0).err.contains("--encoding"));
    assert_eq!(folder.run("grade old.csv --encoding shift_jis --template %N").ok(), "朝刊\n");
}

#[test]
fn pictures_and_broken_links_do_not_stop_a_folder() {
    let folder = Folder::new();
    folder.write("in/a.png", std::fs::read(project("docs/step.png")).unwrap());
    folder.write("in/z.txt", MEDIUM);
    let ran = folder.shell("ln -s gone in/.#lock; ln -s . in/loop; tesuji grade in -f jsonl", "").exits(0);
    assert!(ran.err.contains("a.png is ") && ran.column("status") == ["solved"], "{ran:?}");
    let ran = folder.shell("ln -s gone in/b.txt; tesuji grade in -f jsonl", "").exits(2);
    assert!(ran.err.contains("in/b.txt") && ran.column("status") == ["solved"], "{ran:?}");
    folder.run("grade in/a.png").refuses("not a text file");
}

#[test]
fn a_users_own_fields_survive_a_second_grading() {
    let table = format!("name,puzzle,solution\nGood,{MEDIUM},page 9\nBad,1.54E+80,page 8\n");
    for format in ["csv", "jsonl"] {
        let once = run(&format!("grade --minutes -f {format}"), &table).exits(1).out;
        let twice = run("grade -f jsonl", &once).exits(1);
        assert_eq!(twice.column("name"), ["Good", "Bad"], "{format}");
        assert_eq!(
            twice.column("columns"),
            [r#"{"solution":"page 9"}"#, r#"{"solution":"page 8"}"#],
            "{format}"
        );
    }
}

#[test]
fn a_file_name_does_not_promise_a_format_that_is_not_written() {
    let folder = Folder::new();
    folder.run(&format!("solve {MEDIUM} -o book.pdf")).refuses("print that from a browser");
    folder.run(&format!("grade {MEDIUM} -o grades.html")).refuses("does not write .html");
    assert!(!folder.path("book.pdf").exists() && !folder.path("grades.html").exists());
    folder.run(&format!("grade {MEDIUM} --template '| %l |' -o table.md")).ok();
    assert_eq!(folder.read("table.md"), "| medium |\n");
}

#[test]
fn a_fruitless_search_leaves_an_earlier_file_alone() {
    let folder = Folder::new();
    folder.write("made.txt", MEDIUM);
    folder.run("generate --seed 1 --needs jellyfish --max-attempts 5 -o made.txt").exits(1);
    assert_eq!(folder.read("made.txt"), MEDIUM);
}

#[test]
fn generate_searches_for_rare_puzzles_that_are_varied_and_reproducible() {
    let order = "generate --count 3 --seed 1 --needs naked-quad,hidden-triple,x-wing --with solution";
    let made = run(&format!("{order} --jobs 1"), "").ok();
    assert_eq!(made, run(&format!("{order} --jobs 3"), "").ok());
    let puzzles = String::from_iter(made.lines().map(|line| format!("{}\n", &line[..81])));
    assert_eq!(run("filter --needs naked-quad,hidden-triple,x-wing", &puzzles).ok(), puzzles);
    let solutions = Vec::from_iter(made.lines().map(|line| &line.as_bytes()[82..]));
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert!(solutions[a].iter().zip(solutions[b]).filter(|(a, b)| a == b).count() < 30, "{made}");
    }
}

#[test]
fn generate_keeps_to_a_count_of_givens_or_a_mask() {
    let made = run("generate -n 12 --seed 1 --givens 36..40 --level easy --symmetry rotate180", "").ok();
    let counts = Vec::from_iter(made.lines().map(|line| 81 - line.matches('.').count()));
    assert!(
        counts.iter().all(|count| (36..=40).contains(count))
            && counts.iter().any(|&count| count != counts[0])
    );
    assert_eq!(run("filter --givens 36..40 --level easy", &made).ok(), made);
    assert_eq!(run("filter --givens ..35", &made).ok(), "");
    assert_eq!(run("generate --seed 1 --givens ..21 --template %G", "").ok(), "21\n");

    let mask = MEDIUM.replace(|symbol| symbol != '.', "x");
    let made = run(&format!("generate -n 2 --seed 1 --mask {mask}"), "").ok();
    assert_eq!(made.replace(|symbol: char| symbol.is_ascii_digit(), "x"), format!("{mask}\n{mask}\n"));
    assert_eq!(run("grade -f jsonl", &made).exits(0).column("status"), ["solved"; 2]);
}

#[test]
fn generate_refuses_what_no_puzzle_can_be() {
    for (conditions, cause) in [
        ("--givens ..16", "fewer than 17"),
        ("--givens 81", "an empty cell"),
        ("--givens 30..31 --symmetry rotate90", "no count of givens"),
        ("--level easy --needs x-wing", "no puzzle needs x-wing and is easy"),
        ("--level extreme --needs x-wing", "no puzzle needs x-wing and is extreme"),
        ("--level medium --uses swordfish", "is medium and uses swordfish"),
        ("--level hard --rating ..3.0", "is rated ..3.0 and is hard"),
        ("--rating 1.6..2.2", "no puzzle is rated 1.6..2.2"),
        ("--needs x-wing --without x-wing", "does without x-wing"),
        ("--needs pointing --uses xy-wing", "needs pointing and uses xy-wing"),
        (&format!("--mask {MEDIUM} --symmetry mirror"), "lacks the symmetry"),
        (&format!("--mask {MEDIUM} --givens 30.."), "has 25 givens"),
        (&format!("--mask {}{}", ".".repeat(18), "x".repeat(63)), "rows 1 and 2"),
        ("--mask xx..", "this has 4"),
    ] {
        run(&format!("generate --seed 1 {conditions}"), "").refuses(cause);
    }
}

#[test]
fn a_publishers_levels_are_printed_counted_filtered_and_generated() {
    let folder = Folder::new();
    folder.write("in.txt", format!("{HARD}\n{MEDIUM}\n"));
    folder.write(
        "house.yaml",
        "levels:\n- {name: Quick, minutes: ..1}\n- {name: Mild, rating: ..2.6}\n- {name: Hot}\n",
    );
    let with = |command: &str| folder.run(&format!("{command} --levels house.yaml"));
    let graded = with("grade in.txt -f jsonl").exits(0);
    assert!(graded.column("level") == ["Hot", "Mild"] && graded.err.contains("1 Mild, 1 Hot"), "{graded:?}");
    assert_eq!(with("filter in.txt --level mild").ok(), format!("{MEDIUM}\n"));
    assert_eq!(with("filter in.txt --sort level --template %l").ok(), "Mild\nHot\n");
    assert_eq!(with("report in.txt -f json").record()["levels"].to_string(), r#"{"Mild":1,"Hot":1}"#);
    assert_eq!(with("generate -n 2 --seed 1 --level Hot --template %l").ok(), "Hot\nHot\n");
    with("generate --seed 1 --level Mild --needs x-wing").refuses("no puzzle needs x-wing and is Mild");
    with("filter in.txt --level hard").refuses("the levels are Quick, Mild, Hot");
    with("grade in.txt -o house.yaml").refuses("also an input");
}

#[test]
fn a_variant_passes_over_levels_of_minutes() {
    let folder = Folder::new();
    folder.write(
        "house.yaml",
        "levels: [{name: Quick, minutes: ..3}, {name: Gentle, rating: ..2.3}, {name: Rest}]",
    );
    let easy = run("generate --rules 6x6 --level easy --seed 1", "").ok();
    assert_eq!(folder.shell("tesuji filter --levels house.yaml --level gentle", &easy).ok(), easy);
    assert_eq!(folder.shell("tesuji solve --levels house.yaml -f jsonl", &easy).column("level"), ["Gentle"]);
}
