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
            ("Our archive\nGrid 01", json!({"name": "Grid 01", "heading": "Our archive"})),
            ("#SA weekly paper\n#LEasy", json!({"heading": "#SA weekly paper\n#LEasy"})),
        ] {
            assert_eq!(labels(&format!("{above}\n{a}\n")), json!([expected]), "{above}\n{a}");
        }
    }
}

#[test]
fn a_caption_stays_with_the_grid_above_it() {
    for [a, b] in [[A, B].map(|cells| grid(cells, "", "0")), [A, B].map(framed)] {
        let names = json!([{"name": "Monday"}, {"name": "Tuesday"}]);
        assert_eq!(labels(&format!("{a}\nMonday\n\n{b}\nTuesday\n")), names, "{a}");
        assert_eq!(labels(&format!("Monday\n{a}\nTuesday\n{b}\n")), names, "{a}");
        assert_eq!(labels(&format!("Monday\n\n{a}\n\nTuesday\n\n{b}\n")), names, "{a}");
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
    assert_eq!(labels(&format!("{A}\nGivens: 25\nDifficulty: easy\n{B}")), json!([{}, {}]));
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
}
