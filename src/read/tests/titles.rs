//! Which puzzle the words around it belong to.

use serde_json::json;

use super::forms::{FOUR, grid, only};
use super::*;

/// It has one solution only with the diagonals.
const DIAGONAL: &str = "....................2..1....6..4..5.";

/// Each puzzle's name and columns, as a list keeps them.
fn labels(text: &str) -> Value {
    let labels = |item: Item| {
        let mut labels = item.columns().cloned().unwrap_or_default();
        labels.extend(item.name().map(|name| ("name".into(), name.into())));
        Value::from(labels)
    };
    items(text).into_iter().map(Item::passed_on).map(labels).collect()
}

fn framed(cells: &str) -> String {
    let rule = "+-------+-------+-------+\n";
    let row = |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
    let bands =
        Vec::from_iter(rows(cells, " ", ".").chunks(3).map(|band| String::from_iter(band.iter().map(row))));
    format!("{rule}{}{}", bands.join(rule), rule.trim_end())
}

#[test]
fn a_title_names_a_grid_and_the_lines_with_it_are_kept() {
    for a in [grid(A, " ", "."), framed(A), A.into(), FOUR.into()] {
        for (above, expected) in [
            ("Spring Cup", json!({"name": "Spring Cup"})),
            ("Spring Cup\nby the club", json!({"name": "Spring Cup", "heading": "by the club"})),
            ("Spring Cup\nLevel: easy", json!({"name": "Spring Cup", "heading": "Level: easy"})),
            ("Title: Dew\nAuthor: the club", json!({"name": "Dew", "heading": "Author: the club"})),
            ("Dew\nA gentle one.", json!({"name": "Dew", "heading": "A gentle one."})),
            ("Our archive\nGrid 01", json!({"name": "Grid 01", "heading": "Our archive"})),
            ("#SA weekly paper\n#LEasy", json!({"heading": "#SA weekly paper\n#LEasy"})),
        ] {
            assert_eq!(labels(&format!("{above}\n{a}\n")), json!([expected]), "{above}\n{a}");
        }
    }
}

#[test]
fn a_caption_stays_with_the_grid_above_it() {
    for [a, b] in [[A, B].map(|cells| grid(cells, "", "0")), [A, B].map(framed), [A, B].map(String::from)] {
        let names = json!([{"name": "Monday"}, {"name": "Tuesday"}]);
        assert_eq!(labels(&format!("{a}\nMonday\n\n{b}\nTuesday\n")), names, "{a}");
        assert_eq!(labels(&format!("Monday\n{a}\nTuesday\n{b}\n")), names, "{a}");
        if a != A {
            assert_eq!(labels(&format!("Monday\n\n{a}\n\nTuesday\n\n{b}\n")), names, "{a}");
        }
        assert_eq!(labels(&format!("Monday\n{a}\nTuesday\nRules: classic\n{b}\n")), names, "{a}");
        for between in ["", "\n"] {
            assert_eq!(
                labels(&format!("Dew\n{a}\nby the club\n{between}Star\n{b}\n© 2026 the paper")),
                json!([{"name": "Dew", "caption": "by the club"}, {"name": "Star", "caption": "© 2026 the paper"}])
            );
        }
        assert_eq!(labels(&format!("{a}\n\nNumber of Givens: 25\nDifficulty: Easy\n{b}")), json!([{}, {}]));
        assert_eq!(
            labels(&format!("Monday\n{a}\nTime: 5 minutes\n\n{b}\n")),
            json!([{"name": "Monday", "caption": "Time: 5 minutes"}, {}])
        );
    }
}

#[test]
fn text_names_a_line_only_where_it_cannot_belong_to_another() {
    assert_eq!(labels(&format!("One\n{A}\nTwo\n{B}")), json!([{"name": "One"}, {"name": "Two"}]));
    assert_eq!(labels(&format!("{A}\nHard ones\n{B}")), json!([{}, {"heading": "Hard ones"}]));
    assert_eq!(
        labels(&format!("{A}\nGivens: 25\nLevel: 1\n{B}")),
        json!([{"caption": "Givens: 25\nLevel: 1"}, {}])
    );
    assert_eq!(labels(&format!("Our archive\n\n{A}\n\n{}", grid(B, " ", "."))), json!([{}, {}]));
    assert_eq!(items(&format!("id   cells\n1    {A}"))[0].name(), None);
    assert_eq!(labels(&format!("puzzles = [\n\"{A}\"\n]")), json!([{}]));
}

#[test]
fn a_rule_in_a_title_is_obeyed_in_any_layout() {
    let rows = grid(DIAGONAL, " ", ".");
    for text in [
        format!("Sudoku X, No. 3\n{DIAGONAL}"),
        format!("Sudoku X\nby the club\n{rows}"),
        format!("Sudoku X\nMonday\n{rows}"),
        format!("{rows}\nSudoku X\n"),
    ] {
        assert_eq!(only(&text).to_string(), format!("rules=6x6+diagonal:{DIAGONAL}"), "{text}");
    }
}

#[test]
fn a_record_around_one_puzzle_labels_it() {
    let wrapped = json!([{"name": "Spring", "by": "the club", "data": {"puzzle": A}}]);
    assert_eq!(labels(&wrapped.to_string()), json!([{"name": "Spring", "by": "the club"}]));
    let keyed = json!({"Spring": {"puzzle": A}, "Summer": {"puzzle": B, "name": "Final"}});
    assert_eq!(labels(&keyed.to_string()), json!([{"name": "Spring"}, {"name": "Final"}]));
    let collection = json!({"title": "Our archive", "puzzles": [A, B]});
    assert_eq!(labels(&collection.to_string()), json!([{}, {}]));
    let credited = json!({"licence": "CC0", "puzzles": [A, B]});
    assert_eq!(labels(&credited.to_string()), json!([{"licence": "CC0"}, {"licence": "CC0"}]));
}

#[test]
fn captions_do_not_depend_on_where_a_read_ends() {
    let first = format!("{A}\nMonday\n\n");
    let rest = format!("{B}\nTuesday\n\n{A}\nRules: anti-king\n\n{B}\n");
    let expected = items(&format!("{first}{rest}"));
    for (at, _) in rest.match_indices('\n') {
        let before = format!("{first}{}", &rest[..=at]);
        let input = std::io::Read::chain(before.as_bytes(), &rest.as_bytes()[at + 1..]);
        let found = Vec::from_iter(Reader::new(input, &ReadOptions::new()).map(Result::unwrap));
        assert_eq!(found, expected, "{before}");
    }
}

#[test]
fn rules_between_a_titled_line_and_the_next_title_are_that_lines() {
    let text = format!("Cross\n{DIAGONAL}\nRules: diagonal\nPlain\n{A}\n");
    assert_eq!(readings(&text), [format!("rules=6x6+diagonal:{DIAGONAL}"), A.into()]);
}

#[test]
fn an_editors_source_line_and_status_are_not_taken_for_ours() {
    let columns = json!({"source": "Times", "line": "3", "status": "accepted"});
    assert_eq!(labels(&format!("puzzle,source,line,status\n{A},Times,3,accepted")), json!([columns]));
}

#[test]
fn grids_side_by_side_share_out_their_bylines() {
    let rows = grid(FOUR, " ", ".");
    let rows = String::from_iter(rows.lines().map(|row| format!("{row}     {row}\n")));
    assert_eq!(
        labels(&format!("One    Two\nby the club   by the paper\n{rows}")),
        json!([{"name": "One", "heading": "by the club"}, {"name": "Two", "heading": "by the paper"}])
    );
}

#[test]
fn a_line_of_contents_is_no_puzzle() {
    for dots in [30, 50, 70] {
        assert_eq!(readings(&format!("Easy puzzles {}3\n\n{A}", ".".repeat(dots))), [A]);
    }
    assert_eq!(readings(&format!("Easy one {}", &A[..79])).len(), 1);
    // With just a grid's count of cells, it may as well be a draft, and must not vanish.
    for dots in [15, 80] {
        let draft = format!("{}3", ".".repeat(dots));
        assert_eq!(readings(&format!("draft {draft}\n\n{A}")), [only(&draft).to_string(), A.into()]);
    }
}

#[test]
fn rules_above_a_table_hold_for_its_rows() {
    for title in ["Rules: diagonal,", "Rules:,diagonal", "Our list,\nRules,diagonal\n,"] {
        let text = format!("{title}\nName,Puzzle\nOne,{DIAGONAL}\n");
        assert_eq!(only(&text).to_string(), format!("rules=6x6+diagonal:{DIAGONAL}"), "{text}");
    }
}
