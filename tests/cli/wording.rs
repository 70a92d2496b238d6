use crate::run::*;

#[test]
fn a_folder_replaces_messages_and_a_mistake_names_its_line() {
    let folder = Folder::new();
    folder.write("own/techniques.ftl", "naked-single = Sole candidate\n");
    assert!(folder.run("techniques naked-single --wording own").ok().starts_with("Sole candidate\n"));
    folder.write("own/single.ftl", "\nhidden = { $nothing }\n");
    folder.run("techniques --wording own").refuses("single.ftl, line 2");
}

#[test]
fn a_book_reads_its_wording() {
    let folder = Folder::new();
    folder.write("book.yaml", "title: Tea\nwording: own\nchapters:\n- {title: One, count: 1}\n");
    folder.write("own/book.ftl", "contents = { $nothing }\n");
    folder.run("book book.yaml --output book.pdf").refuses("book.ftl, line 1");
    folder.write("own/book.ftl", "contents = Inside\n");
    folder.run("book book.yaml --output book.pdf").ok();
    folder.write("own/hints.ftl", "done = Done\n");
    folder.run("book book.yaml --output book.pdf").refuses("hints.ftl");
}

#[test]
fn a_file_as_an_editor_may_save_it_is_not_passed_over() {
    let folder = Folder::new();
    folder.write("own/hint.ftl", b"\ndone = Pr\xfcfung\n");
    folder.run("techniques --wording own").refuses("line 2 is not UTF-8");
    folder.write("own/hint.ftl", "done = Done\n");
    folder.write("own/book.ftl.txt", "contents = Inside\n");
    folder.run("techniques --wording own").refuses("book.ftl.txt");
}

#[test]
fn generate_gives_up_in_the_language_asked_for() {
    let limit = run("generate --seed 1 --givens 17 --max-attempts 3 --lang de", "").exits(1).err;
    assert!(limit.contains("0 von 1 erzeugt") && limit.contains("erhöhen Sie --max-attempts"), "{limit}");
    run("generate --seed 1 --rules 4x4,anti-king --lang de", "").refuses("kein vollständiges 4x4-Gitter");
    run("practice innies --seed 1 --lang ja", "").refuses("ルール");
}

#[test]
fn a_grid_that_is_copied_from_any_language_keeps_its_rules() {
    let puzzle = run("generate --seed 1 --rules diagonal --level easy", "").ok();
    for language in ["ja", "de", "zh"] {
        let text = run(&format!("solve --lang {language}"), &puzzle).ok();
        let grid = text.split("\n\n").find(|part| part.starts_with("rules: diagonal\n")).unwrap();
        assert_eq!(run("dedupe --quiet", grid).ok(), puzzle, "{grid}");
    }
}
