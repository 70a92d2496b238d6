//! HTML and Markdown as text. tests/web looks at the pages in Chromium.

use crate::run::*;

const TITLE: &str = "<script>alert(1)</script> & *[x](y)*";

fn titled() -> String {
    format!("name,puzzle\n{TITLE},{MEDIUM}\nSecond,{HARD}\nShort,{}\n", &HARD[1..])
}

#[test]
fn a_page_is_self_contained_and_keeps_titles_as_text() {
    for command in ["solve -f html", "steps -t pointing -f html", "sheet"] {
        let page = run(command, &titled()).exits(1).out;
        assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script>alert"), "{command}");
        assert!(
            !page.replace("http://www.w3.org/2000/svg", "").contains("http") && !page.contains("src="),
            "{command}"
        );
    }
    let folder = Folder::new();
    folder.write("<b>.txt", &HARD[1..]);
    assert!(folder.run("report '<b>.txt' -f html").exits(1).out.contains("&lt;b&gt;.txt:1"));
}

#[test]
fn several_puzzles_get_an_index_and_too_many_are_refused() {
    let page = run("solve -f html", &titled()).out;
    assert!(
        (1..=3).all(|n| page.contains(&format!("href=\"#puzzle-{n}\""))
            && page.contains(&format!("id=\"puzzle-{n}\"")))
    );
    run("solve -f html", &puzzles(201)).refuses("at most 200 puzzles");
}

#[test]
fn markdown_has_a_well_formed_diagram_beside_it_for_every_step() {
    let folder = Folder::new();
    folder.shell("mkdir post && tesuji solve --output 'post/my page.md'", &titled()).exits(1);
    let text = folder.read("post/my page.md");
    assert!(text.starts_with("# &lt;script&gt;alert(1)&lt;/script&gt; &amp; \\*\\[x\\](y)\\*\n"));
    let links = Vec::from_iter(
        text.lines().filter_map(|line| line.strip_prefix("![")?.rsplit_once("](")?.1.strip_suffix(')')),
    );
    let steps: usize = run("solve -f jsonl", &titled())
        .records()
        .iter()
        .map(|record| record["steps"].as_array().unwrap().len())
        .sum();
    assert_eq!(links.iter().filter(|link| link.contains("-step-")).count(), steps);
    for link in links {
        let svg = folder.read(&format!("post/{}", link.replace("%20", " ")));
        assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
    }
    assert!(run("solve -f markdown", MEDIUM).ok().contains("](data:image/svg+xml;base64,"));
}

#[test]
fn the_handbook_works_an_example_of_every_technique() {
    let entries = run("techniques -f jsonl", "").exits(0).records();
    let page = run("techniques --lang ja -f html", "").ok();
    assert_eq!(
        page.matches(r#"role="img""#).count() - page.matches(r#"class="case""#).count(),
        entries.len()
    );
    for entry in &entries {
        assert!(
            entry["example"]["technique"] == entry["id"] && page.contains(&format!("id={}", entry["id"]))
        );
    }
    let listed = |entry: &serde_json::Value| {
        let position = entry["position"].as_str().unwrap();
        let givens = position.parse::<tesuji::Puzzle>().unwrap().givens();
        let record = serde_json::json!({"format_version": 1, "kind": "steps", "status": "listed", "puzzle": givens.cells(), "rules": givens.rules(), "position": position, "steps": [entry["example"]]});
        format!("{record}\n")
    };
    run("verify", &String::from_iter(entries.iter().map(listed))).ok();
    assert_eq!(run("techniques --pipeline classic -f jsonl", "").records().len(), 9);
    insta::assert_snapshot!(run("techniques x-wing", "").ok());
}

#[test]
fn a_sheet_has_as_many_pages_as_asked_for() {
    for (per_page, pages) in [(1, 7 + 1), (4, 2 + 1), (6, 2 + 1)] {
        assert_eq!(
            run(&format!("sheet --per-page {per_page}"), &puzzles(7)).ok().matches("class=\"page\"").count(),
            pages
        );
    }
    run("sheet --per-page 7", MEDIUM).refuses("the most is 6");
}
