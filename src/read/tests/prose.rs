//! Puzzles and rules among sentences, as posts, newspapers and write-ups have them.

use serde_json::json;

use super::forms::{SIX, grid, only, refused};
use super::*;
use crate::collection::Grader;

/// It has one solution only with the diagonals.
const DIAGONAL: &str = "....................2..1....6..4..5.";

fn under(text: &str, cells: &str) -> String {
    format!("{text}\n{}", grid(cells, " ", "."))
}

fn message(text: &str) -> Option<String> {
    Grader::default().grade(&items(text)[0]).message
}

#[test]
fn a_named_rule_is_obeyed_under_any_heading_and_in_any_language() {
    for text in [
        "[b]Rules:[/b] diagonal",
        "Extra rule: diagonal",
        "Rules - diagonal",
        "Rules: standard, plus diagonal",
        "Rules: diagonal (see my last post)",
        "Rules: diagonal. Have fun!",
        "Rules: Normal sudoku rules apply. Diagonal.",
        "## Rules\n\n- Normal sudoku rules apply\n- Diagonal",
        "Zusatzregel: Diagonale",
        "ルール：対角線ナンプレ",
        "规则：标准数独规则，对角线",
        "第1题 对角线数独",
        "对角线数独",
        "Diagonal-Sudoku Nr. 4",
    ] {
        assert_eq!(
            only(&under(text, DIAGONAL)).to_string(),
            format!("rules=6x6+diagonal:{DIAGONAL}"),
            "{text}"
        );
    }
    for text in [
        json!({"grid": A, "gameMode": "anti-king"}).to_string(),
        format!("Regeln: Anti-König\n{A}"),
        format!("{A} id=3; rules={{\"rule\":\"anti king\"}}; time=1:30"),
        format!("{A} rules=Anti King; time=1:30"),
        format!("puzzle,rules\n{A},\"{{\"\"rule\"\":\"\"anti-king\"\"}}\"\n"),
    ] {
        assert_eq!(only(&text).to_string(), format!("rules=anti-king:{A}"), "{text}");
    }
}

#[test]
fn prose_that_speaks_of_a_variant_is_refused() {
    for (text, quoted) in [
        (
            "Rules: Normal sudoku rules apply. Digits may not repeat on the two main diagonals.",
            "main diagonals",
        ),
        (
            "Rules: Normal sudoku rules apply.\nDigits may not repeat on the two main\ndiagonals.",
            "main diagonals",
        ),
        ("Rules: cells a knight's move apart must differ", "knight's move"),
        ("Rules: Digits may repeat in a box.", "may repeat"),
        ("规则：标准数独规则，两条对角线上数字不重复", "对角线"),
    ] {
        refused(&under(text, A), quoted);
    }
    refused(&json!({"puzzle": A, "ruleset": "Cells that touch at a corner differ."}).to_string(), "touch");
}

#[test]
fn the_ordinary_rules_in_prose_add_nothing() {
    for rules in [
        "Normal sudoku rules apply.",
        "Fill the grid so that every row, column and 3 x 3 box contains the digits 1-9.",
        "Each row, column and box holds the digits 1 to 9 once.",
        "Jede Zeile, jede Spalte und jeder Block enthält die Ziffern 1 bis 9 genau einmal.",
        "どの行・列・ボックスにも、1から9が1つずつ入ります。",
        "每行、每列、每宫都要填入1～9，不能重复。",
    ] {
        for text in [
            under(&format!("Rules: {rules}\nMonday"), A),
            format!("{A}\n\nRules: {rules}"),
            json!({"puzzle": A, "rules": rules}).to_string(),
        ] {
            assert_eq!((only(&text).to_string(), message(&text)), (A.into(), None), "{text}");
        }
    }
}

#[test]
fn other_prose_is_told_of_and_needs_one_solution_without_it() {
    let rules = "Rules: The blue cells hold all the digits too.";
    assert!(message(&under(rules, A)).unwrap().contains("\"The blue cells hold all the digits too\""));
    refused(&under(rules, DIAGONAL), "blue cells");
}

#[test]
fn a_posts_marks_and_full_stops_are_no_cells() {
    assert_eq!(readings(&format!("[code]{}[/code]", grid(A, " ", ".").trim_end())), [A]);
    assert_eq!(readings(&format!("Try this one: {A}.")), [A]);
    refused(&format!("{A}."), "full stop");
    refused(&format!("Try this one: .{A}"), "82 cells");
    refused(&format!("Mini 2 {}", &SIX[1..]), "35 cells where a 6x6 puzzle has 36");
}

#[test]
fn a_write_ups_sentences_are_not_mostly_cells() {
    for line in [
        "7 8), r8c3 (5), r8c4 (2 3 4 6 7 8), r8c5 (3 4 6 7 8 9), r8c6 (2 3 4 6 7 8 9), r8c7 (1 3 4), r8c8",
        "r1c9..r9c9 (28)，r3c1..r3c9 (7)，r4c1..r4c9 (0)，r5c1..r5c9 (18)，r6c1..r6c9 (13)，r7c1..r7c9",
        "3・6・7・8）、8行2列（2・3・4・6・7・8）、8行3列（5）、8行4列（2・3・4・6・7・8）、8行5列（3・",
        "<p><b>8行6列</b>（2・3・4・6・7・8・9）、<b>8行7列</b></p>",
        "1-2-3-4-5, 2-3-4-5-6, 3-4-5-6-7, 4-5-6-7-8 or 5-6-7-8-9. A 5 must go in r2c8, r3c5, r3c6, r3c7",
        "r3c5, r3c6, r3c7 and r3c8 fit only as 9-5-6-7-8, 9-5-6-8-7, 9-5-7-6-8, 9-5-7-8-6, 9-6-5-7-8,",
        "3+4+5+6, 2+4+5+7, 2+3+6+7, 5+6+7, 4+6+8, 3+7+8, 1+2+7+8, 1+3+6+8, 1+4+5+8,",
        &format!("![A sudoku grid. Row: {}.](end.svg)", rows(FULL, ", ", ".").join(". Row: ")),
        "<title>题目（thermo-medium.txt:1） · 中等 3.1 · .35..............2…</title>",
    ] {
        assert_eq!(readings(&format!("{A}\n\n{line}\n")), [A], "{line}");
    }
}
