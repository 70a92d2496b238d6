//! Output files are whole or absent, and hold nothing that they should not.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::run::*;

fn names(folder: &Folder) -> String {
    folder.shell("LC_ALL=C ls -A | xargs", "").ok().trim().into()
}

/// A run that has written to the file `written`, and waits for more input.
fn waiting(folder: &Folder, arguments: &str, written: &str) -> Child {
    let mut command = Command::new(BINARY);
    let child = command.args(arguments.split(' ')).current_dir(folder.path("")).stdin(Stdio::piped()).spawn();
    let child = child.unwrap();
    while !folder.path(written).metadata().is_ok_and(|data| data.len() > 0) {
        writeln!(child.stdin.as_ref().unwrap(), "{HARD}").unwrap();
        std::thread::sleep(Duration::from_millis(200));
    }
    child
}

#[test]
fn a_second_run_on_one_output_is_refused_and_the_first_finishes() {
    let folder = Folder::new();
    let mut first = waiting(&folder, "filter -o out.txt", ".out.txt.partial");
    folder.run(&format!("filter {MEDIUM} -o out.txt")).refuses("another run is writing it");
    assert!(first.wait().unwrap().success());
    assert!(folder.read("out.txt").lines().all(|line| line == HARD));
    assert_eq!(names(&folder), "out.txt");
}

#[test]
fn a_killed_run_leaves_nothing_under_the_name_of_a_new_output() {
    let folder = Folder::new();
    let mut child = waiting(&folder, "filter -o out.txt", ".out.txt.partial");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(names(&folder), ".out.txt.partial");
    folder.run(&format!("filter {MEDIUM} -o out.txt")).ok();
    assert_eq!([names(&folder), folder.read("out.txt")], ["out.txt", &format!("{MEDIUM}\n")]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_post_keeps_its_earlier_text_and_pictures_and_leaves_no_drafts() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::new();
    folder.run(&format!("solve {MEDIUM} -o post.md")).ok();
    let contents = || (names(&folder), folder.shell("cat post* | cksum", "").ok());
    let before = contents();
    assert!(before.0.contains(".svg"));
    let mut child = waiting(&folder, "solve -o post.md", ".post.md.partial");
    let _still_open = child.stdin.take();
    folder.shell(&format!("kill -TERM {}", child.id()), "").ok();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(contents(), before);
}

#[cfg(unix)]
#[test]
fn a_run_that_has_no_room_leaves_the_earlier_file_whole() {
    let folder = Folder::new();
    folder.write("out.jsonl", "earlier");
    folder.write("in.txt", puzzles(200));
    folder.shell("trap '' XFSZ; ulimit -f 4; tesuji dedupe in.txt -o out.jsonl", "").refuses("cannot write");
    assert_eq!([names(&folder), folder.read("out.jsonl")], ["in.txt out.jsonl", "earlier"]);
}

#[test]
fn input_that_breaks_off_gives_no_finished_file() {
    let folder = Folder::new();
    folder.write("broken.gz", "not gzip");
    for command in
        ["grade -o x.csv", "report -o x.html", "sheet -o x.html", "solve -o x.md", "picture -o x.svg"]
    {
        folder.run(&format!("{command} {MEDIUM} {HARD} broken.gz")).refuses("some input was not read");
        assert_eq!(folder.shell("ls", "").ok(), "broken.gz\n", "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn descriptors_pipes_and_dangling_links_are_written_through() {
    let folder = Folder::new();
    let filter = format!("tesuji filter {MEDIUM} -o");
    let script = format!(
        "echo first > log; {filter} /dev/stdout >> log; mkfifo pipe; {filter} pipe & cat pipe >> log
        ln -s new link; {filter} link; test -L link; cat log new"
    );
    assert_eq!(folder.shell(&script, "").ok(), format!("first\n{MEDIUM}\n{MEDIUM}\n{MEDIUM}\n"));
}

#[test]
fn a_list_keeps_its_notes_and_is_not_replaced_if_a_line_was_unreadable() {
    let folder = Folder::new();
    let list = format!("{MEDIUM} Tuesday, by Ann\n{HARD} ED=4.2/1.2/1.2\n");
    let damaged = format!("{list}{}\n", &EXTREME[1..]);
    for command in ["dedupe", "filter"] {
        let in_place = format!("cat c.txt | tesuji {command} -o c.txt");
        folder.write("c.txt", &damaged);
        folder.shell(&in_place, "").refuses("left as it was");
        assert_eq!(folder.read("c.txt"), damaged);
        folder.write("c.txt", &list);
        folder.shell(&in_place, "").ok();
        assert_eq!(folder.read("c.txt"), list);
    }
}

#[test]
fn an_extension_of_another_format_is_refused() {
    let folder = Folder::new();
    folder.write("b.yaml", "{title: T, chapters: [{title: E, count: 1}]}");
    for line in [
        "solve -o x.parquet",
        "grade -f csv -o x.XLS",
        "grade --template %g -o x.zip",
        "grade -o x.tsv.gz",
        "picture -o x.tif",
        "picture -f png -o x.jpg",
        "sheet -o x.txt",
        "hint -o x.docx",
        "book b.yaml -o x.csv",
        "book b.yaml -o x.epub",
        "pipeline -o x.json",
    ] {
        folder.shell(&format!("tesuji {line}"), MEDIUM).refuses("does not write");
    }
    assert_eq!(names(&folder), "b.yaml");
    for line in
        ["filter -o x.sdm", "grade -o part.1", "grade --template %g%t%r -o x.tsv", "grade -f jsonl -o x.json"]
    {
        folder.shell(&format!("tesuji {line}"), MEDIUM).ok();
    }
}

#[test]
fn no_field_that_a_user_wrote_is_a_formula() {
    let folder = Folder::new();
    folder.write("levels.yaml", "levels: [{name: '=1+1'}]");
    folder.write("=in.csv", format!("puzzle,name,=heading\n{MEDIUM},@name,+A1\n"));
    let pipeline = "tesuji pipeline | sed 's/^name: .*/name: =mine/' > mine.yaml";
    let csv = folder
        .shell(&format!("{pipeline}; tesuji grade =in.csv --levels levels.yaml -p mine.yaml -f csv"), "")
        .ok();
    let guarded = Vec::from_iter(csv.split([',', '\n']).filter_map(|field| field.strip_prefix('\'')));
    assert_eq!(guarded, ["=heading", "=in.csv", "@name", "=mine", "=1+1", "+A1"]);
}

#[test]
fn nothing_made_for_publishing_names_a_local_folder() {
    let folder = Folder::new();
    folder.write("private/in.txt", format!("{MEDIUM}\n{}\n", &HARD[1..]));
    let script =
        "mkdir out; for job in solve:md solve:html steps:md report:html sheet:html sheet:pdf picture:svg
        do tesuji ${job%:*} $PWD/private/in.txt -o $PWD/out/${job/:/.} || test $? = 1; done
        grep -rlaF -e private -e $PWD out || true";
    assert_eq!(folder.shell(script, "").ok(), "");
    assert!(
        folder.read("out/solve.md").contains("in.txt:1")
            && folder.read("out/report.html").contains("in.txt:2")
    );
}
