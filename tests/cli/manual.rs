//! The commands of the README, the manual and `--help` all run.

use crate::run::*;

/// A folder with the corpus and the files that examples speak of.
fn readers_folder() -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir(project("corpus")).unwrap().map(Result::unwrap) {
        folder
            .write(&format!("corpus/{}", entry.file_name().display()), std::fs::read(entry.path()).unwrap());
    }
    folder.write("docs/book.yaml", std::fs::read(project("docs/book.yaml")).unwrap());
    folder.write("book.txt", puzzles(35));
    folder.write("puzzle.txt", MEDIUM);
    folder.write("my-grid.txt", MEDIUM.replacen('.', "4", 1));
    folder.write("times.csv", format!("puzzle,seconds\n{}", puzzles(35).replace('\n', ",300\n")));
    folder
}

/// Runs each `sh` block, and holds it to a `text` block that follows directly. A `shell` block
/// needs outside data or programs, and is not run.
#[test]
fn the_manuals_commands_run_and_print_what_it_shows() {
    let mut pages =
        Vec::from_iter(std::fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path()));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    let mut count = 0;
    for page in pages.into_iter().chain([project("README.md")]) {
        let (text, folder) = (std::fs::read_to_string(&page).unwrap(), readers_folder());
        for rest in text.split("```sh\n").skip(1) {
            let (commands, after) = rest.split_once("```\n").unwrap();
            let ran = folder.shell(&commands.replace("cargo run --", "tesuji"), "");
            assert_eq!(
                ran.code,
                i32::from(commands.contains("# exits 1")),
                "{}: {commands}{}",
                page.display(),
                ran.err
            );
            let shown =
                after.strip_prefix("\n```text\n").map_or("", |block| block.split("```").next().unwrap());
            assert!(
                shown.split("…\n").all(|part| ran.out.contains(part)),
                "{}: {commands}{}",
                page.display(),
                ran.out
            );
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let help = run("--help", "").ok();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let commands =
        Vec::from_iter(names.filter(|name| *name != "help").chain(["", "puzzles place", "puzzles jump"]));
    assert!(commands.len() > 15, "{commands:?}");
    for command in commands {
        let help = run(&format!("{command} --help"), "").ok();
        let examples = Vec::from_iter(
            help.lines().skip_while(|line| *line != "Examples:").skip(1).take_while(|line| !line.is_empty()),
        );
        assert!(!examples.is_empty(), "{command}");
        readers_folder().shell(&examples.join("\n"), "").ok();
    }
}

/// A registry shows these pages without the files beside them.
#[test]
fn the_registries_front_pages_have_no_relative_links() {
    let pages = ["docs/rust.md", "bindings/python/README.md"].map(project);
    // The packaged crate has no bindings.
    for page in &pages[..if project("bindings").exists() { 2 } else { 1 }] {
        let text = std::fs::read_to_string(page).unwrap();
        for target in text.split("](").skip(1) {
            assert!(target.starts_with("https://") || target.starts_with('#'), "{}", page.display());
        }
    }
}
