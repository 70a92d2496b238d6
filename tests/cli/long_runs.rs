//! Long runs lose nothing.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::run::*;

#[test]
fn a_cut_output_resumes_to_the_same_bytes() {
    let folder = Folder::new();
    folder.write("in.txt", puzzles(40) + &MEDIUM[1..]);
    for format in ["table", "csv", "json", "jsonl", "yaml"] {
        let whole = folder.run(&format!("grade in.txt -f {format}")).exits(1);
        for length in [0, 7, whole.out.len() / 2, whole.out.len()] {
            folder.write("out", &whole.out[..length]);
            let resumed = folder.run(&format!("grade in.txt -f {format} --output out --resume")).exits(1);
            assert_eq!(
                (folder.read("out"), resumed.err),
                (whole.out.clone(), whole.err.clone()),
                "{format} {length}"
            );
        }
    }
}

#[test]
fn a_killed_run_resumes_from_its_checkpoint_and_only_with_its_own_input_and_options() {
    resumes_after_a_kill(&Folder::new(), None);
}

#[test]
fn a_killed_run_leaves_the_file_that_it_was_to_replace_and_resumes() {
    let folder = Folder::new();
    folder.write("out.json", "earlier");
    resumes_after_a_kill(&folder, Some("earlier"));
    assert!(!folder.path(".out.json.partial").exists());
}

fn resumes_after_a_kill(folder: &Folder, earlier: Option<&str>) {
    let written = ".out.json.partial";
    let batch = puzzles(900);
    let arguments = "grade --pipeline classic --output out.json";
    let mut child = Command::new(BINARY)
        .args(arguments.split(' '))
        .current_dir(folder.path(""))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = String::new();
    while !std::fs::read(folder.path("out.json.resume")).is_ok_and(|bytes| bytes.ends_with(b"}")) {
        child.stdin.as_ref().unwrap().write_all(batch.as_bytes()).unwrap();
        input += &batch;
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    input += &batch;

    assert_eq!(std::fs::read_to_string(folder.path("out.json")).ok().as_deref(), earlier);
    let (cut, resume) = (folder.read(written), format!("tesuji {arguments} --resume"));
    folder.shell(&resume, &input.replacen(MEDIUM, HARD, 1)).refuses("other input");
    folder.shell(&format!("{resume} --minutes"), &input).refuses("options");
    assert_eq!(folder.read(written), cut);
    let (resumed, whole) =
        (folder.shell(&resume, &input).exits(1), run("grade --pipeline classic -f json", &input));
    assert!(folder.read("out.json") == whole.out && resumed.err == whole.err);
    assert!(!folder.path("out.json.resume").exists());
}

#[test]
fn a_file_from_other_input_or_options_is_refused_and_kept() {
    let folder = Folder::new();
    folder.shell("tesuji grade --output out.csv", &puzzles(20)).ok();
    let before = folder.read("out.csv");
    for (options, input) in
        [("--pipeline se", puzzles(20)), ("", puzzles(10)), ("", format!("{HARD}\n{}", puzzles(20)))]
    {
        folder
            .shell(&format!("tesuji grade --output out.csv --resume {options}"), &input)
            .refuses("cannot resume");
        assert_eq!(folder.read("out.csv"), before);
    }
}

#[test]
fn an_output_never_overwrites_an_input() {
    let folder = Folder::new();
    folder.write("in/a.txt", MEDIUM);
    folder.shell("ln -s in/a.txt link.txt", "").ok();
    for line in [
        "grade in/a.txt -o in/../in/a.txt",
        "dedupe in -o link.txt",
        "solve -o link.txt < in/a.txt",
        "filter in/a.txt >> in/a.txt",
    ] {
        folder.run(line).refuses("the output is also an input");
    }
    folder.write("empty.txt", "");
    folder.run("grade empty.txt --output in/a.txt").refuses("no puzzle found");
    assert_eq!(folder.read("in/a.txt"), MEDIUM);
}

#[test]
fn one_unreadable_file_does_not_stop_the_others() {
    let folder = Folder::new();
    folder.write("broken.txt.gz", "not gzip");
    let ran = folder.run(&format!("grade broken.txt.gz {MEDIUM} -f json")).exits(2);
    assert!(
        ran.err.starts_with("error: broken.txt.gz: ") && ran.record()[0]["status"] == "solved",
        "{ran:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in
        ["grade --output /dev/full", "grade > /dev/full", "sheet --output /dev/full", "filter > /dev/full"]
    {
        run(line, MEDIUM).refuses("No space left");
    }
}

#[test]
fn a_run_resumes_into_its_input_folder_and_spares_a_file_of_puzzles() {
    let folder = Folder::new();
    folder.write("in/a.txt", puzzles(20));
    folder.write("in/b.txt", MEDIUM);
    folder.run("grade in -o in/grades.csv --resume").ok();
    let whole = folder.read("in/grades.csv");
    folder.write("in/grades.csv", &whole[..500]);
    folder.run("grade in -o in/grades.csv --resume").ok();
    assert_eq!(folder.read("in/grades.csv"), whole);
    folder.run("grade in -o in/b.txt --resume").refuses("cannot resume");
    assert_eq!(folder.read("in/b.txt"), MEDIUM);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_piped_in_is_replaced_whole_with_its_links_and_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, input) = (Folder::new(), puzzles(12_000) + HARD);
    folder.write("c.txt", &input);
    folder.shell("chmod 640 c.txt; ln -s c.txt soft", "").ok();
    let expected = run("dedupe -f jsonl", &input).exits(0);
    assert_eq!(folder.shell("cat c.txt | tesuji dedupe -f jsonl -o soft; ls -A", "").ok(), "c.txt\nsoft\n");
    assert!(["c.txt", "soft"].iter().all(|name| folder.read(name) == expected.out));
    assert_eq!(folder.path("c.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(folder.path("soft").is_symlink());
    folder.shell("tesuji grade c.txt -o /dev/null; test -c /dev/null", "").ok();
}

#[test]
fn a_run_that_could_not_read_all_its_input_replaces_nothing() {
    let folder = Folder::new();
    folder.write("broken.txt.gz", "not gzip");
    folder.write("out.txt", HARD);
    folder
        .run(&format!("dedupe {MEDIUM} broken.txt.gz -o out.txt"))
        .refuses("results are in .out.txt.partial");
    assert_eq!([folder.read("out.txt"), folder.read(".out.txt.partial")], [HARD, &format!("{MEDIUM}\n")]);
}

#[test]
fn a_name_with_no_room_for_a_checkpoint_or_a_draft_is_still_written() {
    let (folder, name) = (Folder::new(), "x".repeat(250));
    folder.write(&name, "earlier");
    folder.write("in.txt", puzzles(900));
    folder.shell(&format!("(cat in.txt; sleep 0.7; cat in.txt) | tesuji grade -f csv -o {name}"), "").ok();
    assert_eq!(folder.read(&name).lines().count(), 1801);
}

#[test]
fn an_output_named_gz_is_compressed() {
    let (folder, input) = (Folder::new(), puzzles(500));
    folder.shell("tesuji grade -o out.jsonl.gz", &input).ok();
    let (file, mut text) = (std::fs::File::open(folder.path("out.jsonl.gz")).unwrap(), String::new());
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    assert!(text == run("grade -f jsonl", &input).ok());
}

#[test]
fn shards_of_several_files_sort_back_together_by_ordinal() {
    let folder = Folder::new();
    folder.write("b.txt", puzzles(11));
    folder.write("a.txt", puzzles(7));
    let grade = "tesuji grade b.txt a.txt --template '%o %f:%n %r'";
    let merged = folder.shell(&format!("for k in 1 2 3; do {grade} --shard $k/3; done | sort -n"), "").ok();
    assert!(merged.contains("\n12 a.txt:1 ") && merged == folder.shell(grade, "").ok(), "{merged}");
    assert_eq!(
        folder.run("grade b.txt --shard 2/4 --with ordinal -f jsonl").column("ordinal"),
        ["2", "6", "10"]
    );
}

#[test]
fn a_part_without_puzzles_can_be_allowed() {
    for part in ["", "\n", "# Rated in March\n"] {
        assert_eq!(run("grade --allow-empty --template %g", part).ok(), "");
    }
}
