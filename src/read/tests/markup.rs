//! XML, HTML and source code, and the puzzles and rules that stand deep in a record.

use serde_json::json;

use super::forms::{only, refused};
use super::*;

/// It has one solution only with the diagonals.
const DIAGONAL: &str = ".........98.........5813.4..5........695.......8.3......14.2..3.2.....7..........";

#[test]
fn a_rule_is_obeyed_in_markup_and_in_source_code() {
    let diagonal = format!("rules=diagonal:{A}");
    for text in [
        format!("<puzzle rules=\"diagonal\">\n{A}\n</puzzle>"),
        format!("<puzzle rules=\"diagonal\">{A}</puzzle>"),
        format!("<?xml version=\"1.0\"?>\n<all variant=\"Sudoku X\">\n<game data=\"{A}\"/>\n</all>"),
        format!(
            "<sudoku diagonal=\"true\">\n<row>{}</row>\n</sudoku>",
            rows(A, "", ".").join("</row>\n<row>")
        ),
        format!("<html><body><br>\n<pre data-rules=\"diagonal\">\n{A}\n</pre>"),
        format!("<p><b>Rules:</b> diagonal<br>\n{A}"),
        format!("**Rules:** diagonal\n\n{A}"),
        format!("Type: Diagonal\n{A}"),
        format!("diagonal = true\n{A}"),
        format!("const daily = {{\n  cells: \"{A}\",\n  rules: \"diagonal\",\n}};"),
    ] {
        assert_eq!(only(&text).to_string(), diagonal, "{text}");
    }
    for text in [format!("Type: easy\nDiagonal: no\n{A}"), format!("<Alice> try {A}")] {
        assert_eq!(only(&text).to_string(), A, "{text}");
    }
    refused(&format!("<sudoku type=\"killer\"><grid>{A}</grid></sudoku>"), "no cages");
    refused(&format!("<sudoku><grid>{A}</grid><solution>{FULL}</solution></sudoku>"), "differ in r1c1");
}

#[test]
fn a_grid_may_be_quoted_or_stand_between_tags() {
    let lines = rows(A, " ", ".");
    let numbered =
        String::from_iter(lines.iter().zip(1..).map(|(row, n)| format!("<row n='{n}'>{row}</row>\n")));
    let in_columns = rows(A, "</col><col>", "").join("</col></row>\n<row><col>");
    for text in [
        format!("> {}", lines.join("\n> ")),
        format!("<html><h2>One</h2><pre>{}</pre></html>", lines.join("\n")),
        format!("<sudoku>\n{numbered}</sudoku>"),
        format!("<sudoku>\n<row><col>{in_columns}</col></row></sudoku>"),
    ] {
        assert_eq!(only(&text).to_string(), A, "{text}");
    }
    let misnumbered = format!("<sudoku>\n{}</sudoku>", numbered.replace("n='2'", "n='7'"));
    assert!(read(misnumbered, &ReadOptions::new()).0.iter().all(|item| item.puzzle.is_err()));
}

#[test]
fn a_rule_in_xml_holds_for_its_own_element() {
    let text = format!(
        "\n<sudoku>\n<title>One</title>\n<grid>{A}</grid>\n<level>2</level>\n<rules>diagonal</rules>\n</sudoku>\n\
         <sudoku>\n<grid>{B}</grid>\n</sudoku>"
    );
    assert_eq!(readings(&text), [format!("rules=diagonal:{A}"), B.into()]);
    let found = items(&text);
    assert_eq!((found[0].name(), found[0].line, found[1].line), (Some("One"), 4, 9));
    let list = readings(&format!("<puzzles rules=\"diagonal\">\n{A}\n{B}\n</puzzles>"));
    assert_eq!(list, [A, B].map(|cells| format!("rules=diagonal:{cells}")));
    assert!(refusal(&format!("<puzzles>\n{A}\n</other>")).contains("not valid XML"));
}

/// Each given as an element, with rows and columns counted from `first`.
fn placed(puzzle: &str, first: usize) -> String {
    let givens = puzzle.chars().enumerate().filter(|&(_, cell)| cell != '.');
    givens
        .map(|(at, digit)| {
            format!("<cell row='{}' col='{}' value='{digit}'/>", at / 9 + first, at % 9 + first)
        })
        .collect()
}

#[test]
fn cells_may_say_where_they_stand() {
    for first in [0, 1] {
        assert_eq!(only(&format!("<sudoku>{}</sudoku>", placed(A, first))).to_string(), A);
    }
    // Without a last row and column, the first may be 0 or 1.
    let cells = String::from_iter(rows(A, "", ".")[..8].iter().map(|row| format!("{}.", &row[..8])));
    refused(&format!("<sudoku>{}</sudoku>", placed(&cells, 1)), "does not know");
}

#[test]
fn a_second_puzzle_in_a_record_gets_a_record() {
    let in_rows = format!("<row>{}</row>", rows(B, " ", "0").join("</row><row>"));
    for other in [B.into(), in_rows, placed(B, 1), format!("<grid>{B}</grid>")] {
        assert_eq!(readings(&format!("<set><puzzle>{A}</puzzle><other>{other}</other></set>")), [A, B]);
        assert_eq!(readings(&format!("<set><sudoku>{other}</sudoku><p>{A}</p></set>")), [B, A]);
    }
    let found = items(&json!({"puzzle": A, "by": "Ann", "bonus": {"name": "Two", "cells": B}}).to_string());
    assert_eq!((found[0].columns(), found[1].name()), (json!({"by": "Ann"}).as_object(), Some("Two")));
    let unknown = format!("<sudoku>{}</sudoku>", placed(B, 1).replace("value", "n"));
    for other in [unknown, format!("<other>{}</other>", &B[1..])] {
        let found = items(&format!("<set><puzzle>{A}</puzzle>{other}</set>"));
        assert!(found.len() == 2 && found[1].puzzle.is_err(), "{other}");
    }
}

#[test]
fn other_views_of_a_records_puzzle_stay_its_columns() {
    let mask = A.replace(|cell| cell != '.', "1").replace('.', "0");
    let right = solution(A);
    let entered =
        String::from_iter(A.chars().zip(right.chars()).map(|(a, b)| if a == '.' { b } else { '.' }));
    let record = json!({
        "puzzle": A, "fixed": mask, "typed": entered, "canonical": B, "full": right,
        "times": Vec::from_iter(100..170), "link": "https://sudokupad.app/abcdefghij",
    });
    let [item] = &items(&record.to_string())[..] else { panic!("{:?}", readings(&record.to_string())) };
    assert_eq!((item.puzzle.is_ok(), item.columns().unwrap().len()), (true, 6));
}

#[test]
fn a_rule_is_obeyed_in_a_property_list_a_key_and_a_row_of_sql() {
    let entry = |more: &str, cells| format!("<dict>{more}<key>puzzle</key><string>{cells}</string></dict>");
    let plist = |more| format!("<plist><array>{}{}</array></plist>", entry("", A), entry(more, DIAGONAL));
    let sql = |kind: &str| format!("INSERT INTO p VALUES (1,'{A}','classic',3),(2,'{DIAGONAL}','{kind}',3);");
    for text in [
        plist("<key>variant</key><string>diagonal</string>"),
        plist("<key>diagonal</key><true/>"),
        format!("<all><a><p>{A}</p></a><a><p>{DIAGONAL}</p><string name='rules'>diagonal</string></a></all>"),
        json!({"classic": [A], "diagonal": [DIAGONAL]}).to_string(),
        json!({"x": [A], "diagonalPuzzles": [{"grid": DIAGONAL}]}).to_string(),
        json!([{"classic": A}, {"diagonal": DIAGONAL}]).to_string(),
        sql("diagonal"),
        sql("Sudoku X").replace("),(", "),\n("),
    ] {
        assert_eq!(readings(&text), [A.into(), format!("rules=diagonal:{DIAGONAL}")], "{text}");
    }
    assert!(readings(&sql("killer"))[1].contains("no cages"));
    refused(&json!({"thermo": [A]}).to_string(), "\"thermo\"");
    // Here the word is the symmetry of the givens.
    assert_eq!(readings(&format!("INSERT INTO p VALUES ('{A}','diagonal',3);")), [A]);
}

#[test]
fn a_page_is_read_in_the_lines_that_it_shows() {
    let table =
        String::from_iter(rows(A, "</td><td>", "").iter().map(|row| format!("<tr><td>{row}</td></tr>")));
    for first in [
        format!("<pre>{}</pre>", rows(A, " ", ".").join("\n")),
        format!("<p>{}</p>", rows(A, "&nbsp;", ".").join("<br>")),
        format!("<table>{table}</table>"),
        format!("<div class=\"a\" data-puzzle=\"{A}\"></div>"),
        format!("<style>\n.a{{b:{}}}\n</style><script>\nplay(\"{A}\");\n</script>", &B[1..]),
    ] {
        let page =
            format!("<html><body><h2>One</h2>{first}<h2>Two</h2><p><code>{B}</code></p></body></html>");
        assert_eq!(readings(&page), [A, B], "{page}");
    }
}

#[test]
fn rules_on_a_page_stay_with_their_puzzle() {
    for first in [
        format!("<div><p>{A}</p><p>Rules: diagonal</p></div>"),
        format!("<p>{A}<br>Rules: diagonal</p>"),
        format!("<p data-rules='diagonal'>{A}</p>"),
    ] {
        assert_eq!(
            readings(&format!("{first}\n<p>{B}</p>")),
            [format!("rules=diagonal:{A}"), B.into()],
            "{first}"
        );
    }
    let page = format!("<p>{A}</p>\n<h2>Two</h2><p>Rules: diagonal</p><p>{B}</p>");
    assert_eq!(readings(&page), [A.into(), format!("rules=diagonal:{B}")]);
}

#[test]
fn a_stray_tag_neither_hides_a_puzzle_nor_ends_a_comment() {
    assert_eq!(readings(&format!("<style> is my name\n{A} one\n# <p>{A}</p>\n{B} two\n")), [A, B]);
}
