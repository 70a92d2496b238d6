mod documents;
mod exports;
mod forms;
mod keys;
mod markup;
mod noise;
mod prose;
mod rules;
mod titles;
mod variants;

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::error::{LINE_LIMIT, Read};
use super::*;
use crate::Language;

const A: &str = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";
const B: &str = "7.43........8.56....1.7.4..8..1.....3....2..1..5....86.4.5..8..63...1............";
const FULL: &str = "123456789457189236689237145214573698376918452598624371731892564842365917965741823";

fn samples(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder)
}

fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> (Vec<Item>, Read) {
    let mut items = Vec::new();
    let ending = Reader::new(bytes.as_ref(), options).try_for_each(|item| item.map(|item| items.push(item)));
    (items, ending)
}

fn sample(path: &str) -> (Vec<Item>, Read) {
    read(std::fs::read(samples(path)).unwrap(), &ReadOptions::new().name(path))
}

fn items(text: &str) -> Vec<Item> {
    let (items, ending) = read(text, &ReadOptions::new());
    ending.unwrap_or_else(|error| panic!("{error}: {text:.2000}"));
    items
}

fn solution(puzzle: &str) -> String {
    let solved =
        crate::Solver::new(&crate::Pipeline::standard()).solve(&puzzle.parse().unwrap(), crate::Steps::Full);
    solved.unwrap().solution.to_string()
}

/// Each puzzle, or the line and cause of an unreadable one.
fn readings(text: &str) -> Vec<String> {
    let shown = |item: Item| {
        item.puzzle.map_or_else(|cause| format!("{}: {cause}", item.line), |puzzle| puzzle.to_string())
    };
    items(text).into_iter().map(shown).collect()
}

fn refusal(text: &str) -> String {
    read(text, &ReadOptions::new()).1.unwrap_err().to_string()
}

fn rows(puzzle: &str, separator: &str, blank: &str) -> Vec<String> {
    let row = |row: usize| {
        Vec::from_iter(puzzle[row * 9..][..9].chars().map(|c| c.to_string().replace('.', blank)))
            .join(separator)
    };
    (0..9).map(row).collect()
}

#[test]
fn every_sample_reads_as_expected() {
    for folder in ["formats", "exports"] {
        let expected = std::fs::read(samples(folder).join("expected.json")).unwrap();
        let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
        assert!(expected.len() > 15);
        for (name, puzzles) in expected {
            let (items, ending) = sample(&format!("{folder}/{name}"));
            let found =
                items.iter().map(|item| item.puzzle.as_ref().ok().map(|puzzle| puzzle.givens().to_string()));
            assert!(ending.is_ok(), "{name}: {ending:?}");
            assert_eq!(Value::from_iter(found), puzzles, "{name}");
        }
    }
}

#[test]
fn a_damaged_puzzle_is_reported_and_shifts_nothing() {
    assert_eq!(
        readings(&format!("{A}\n{}\n{B}", &A[..80])),
        [A, "2: found 80 cells where a puzzle has 81", B]
    );
    let short = rows(A, "", ".")[..8].join("\n");
    assert_eq!(
        readings(&format!("{short}\n\n{}", rows(B, " ", ".").join("\n"))),
        ["1: found 8 rows, up to line 8, where a grid has 9", B]
    );
    assert_eq!(readings(&A.replacen('5', "S", 1)), ["1: cell 12 holds 'S', which is no digit or blank"]);
    assert!(
        readings(&format!("id,puzzle\n1,1.54E+80\n2,{A}"))[0]
            .starts_with("2: 1.54E+80 is a puzzle that was rounded")
    );
    assert_eq!(readings(&format!("{} {FULL}", &A[1..])), ["1: found 80 cells where a puzzle has 81"]);
}

#[test]
fn a_puzzle_in_a_form_that_is_not_read_is_still_reported() {
    for (written, cause) in [
        (A.replace('.', "o"), "cell 2 holds 'o'"),
        (A.replace('.', " "), "spaces seem to stand for empty cells"),
        (format!("{A}:314,221"), "\"314,\" is not a deleted candidate"),
        (format!("{A}:314, 221"), "\"314,\" is not a deleted candidate"),
    ] {
        let found = readings(&format!("{written}\n\n{B}\n"));
        assert!(
            found.len() == 2 && found[0].starts_with(&format!("1: {cause}")) && found[1] == B,
            "{found:?}"
        );
    }
    assert_eq!(items(&format!("{A}:314,easy"))[0].note(), Some("easy"));
}

#[test]
fn a_binary_file_is_named_but_a_stray_byte_loses_no_puzzle() {
    assert!(refusal(&format!("PK\x03\x04\x14\0\n{}", &A[..50])).starts_with("not a text file"));
    assert_eq!(readings(&format!("\0\0\n{A}\n")), [A]);
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    assert!(refusal(&format!("[\"{A}\", \"9.7")).starts_with("line 1: not valid JSON: EOF while parsing"));
}

#[test]
fn loose_digits_are_never_gathered() {
    let log = (1..40)
        .map(|n| format!("2024-03-{:02} move {n}: r{}c{}=5\n", n % 28 + 1, n % 9 + 1, n % 7 + 1))
        .collect::<String>();
    assert!(refusal(&log).starts_with("no puzzle found"));
    assert_eq!(readings(&format!("{log}no. 12 of 2024-01-05 {A} rated 2.6\n")), [A]);
}

#[test]
fn a_spreadsheet_grid_survives_stray_lines_and_names_a_stray_cell() {
    let mut sheet = rows(A, ",", "");
    let titled = items(&format!("sep=,\n{}", sheet.join("\r\n")));
    assert_eq!((titled.len(), titled[0].name()), (1, None));
    assert_eq!(readings(&format!("{}\n\n{}", sheet[..2].join("\n"), sheet[2..].join("\n"))), [A]);
    sheet[2] = sheet[2].replace('5', "NaN");
    assert_eq!(readings(&sheet.join("\n")), ["1: the row on line 3 has 8 readable cells where a grid has 9"]);
}

#[test]
fn names_and_columns_pass_through() {
    for text in [
        format!("Title;Author;Puzzle\n\"One; two\";Ann;{A}\n"),
        format!("{{\"name\":\"One; two\",\"Author\":\"Ann\",\"puzzle\":\"{A}\"}}"),
        format!("- name: One; two\n  Author: Ann\n  puzzle: {}\n", A.replace('.', "0")),
    ] {
        let [item] = &items(&text)[..] else { panic!("{text}") };
        assert_eq!((item.name(), &item.columns().unwrap()["Author"]), (Some("One; two"), &"Ann".into()));
        assert_eq!(item.puzzle, Ok(A.parse().unwrap()));
    }
}

#[test]
fn two_columns_of_puzzles_need_a_choice() {
    let table = format!("left,right\n{A},{B}\n");
    assert!(refusal(&table).contains("all hold puzzles"));
    for column in ["Right", "2"] {
        let options = ReadOptions::new().column(Some(column));
        assert_eq!(read(&table, &options).0[0].puzzle, Ok(B.parse().unwrap()));
    }
}

#[test]
fn positions_keep_givens_apart_from_placed_digits() {
    let grid = A.replacen('.', "+4", 1);
    let position = format!("{grid}:314 221");
    for text in [position.clone(), format!(":0100:2:{position}:::"), format!("{position} from a forum")] {
        let puzzle = items(&text).remove(0).puzzle.unwrap();
        assert_eq!(
            (puzzle.givens().to_string(), puzzle.placed().len(), puzzle.deleted().len()),
            (A.into(), 1, 2),
            "{text}"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(
        refusal(&format!("{A}\n{}", "x".repeat(LINE_LIMIT + 1))),
        "line 2: the line passes the limit of 1 MiB"
    );
    assert!(
        refusal(&format!("id,puzzle\n1,{A}\n2,\"{}", "x\n".repeat(LINE_LIMIT)))
            .contains("the row passes the limit")
    );
    for deep in [
        "{\"a\":\n".repeat(200),
        format!("- puzzle: {}", "[".repeat(200)),
        format!("- name: a\n  puzzle:\n  {}", "- ".repeat(200)),
        format!("<opensudoku>{}", "<a>".repeat(200)),
    ] {
        assert!(refusal(&deep).contains("nesting passes the limit of 128"), "{}", refusal(&deep));
    }
}

#[test]
fn a_stray_quotation_mark_spoils_only_its_own_row() {
    let open = "3: a quotation mark opens a field and is never closed; close it, or remove it";
    for delimiter in [",", "\t", ";"] {
        for later in ["fine", "6\"", "\"quoted\""] {
            let table = format!("puzzle,note\n{A},fine\n{B},\"5 inch\n{B},{later}\n{A},fine\n");
            assert_eq!(readings(&table.replace(',', delimiter)), [A, open, B, A]);
        }
    }
    assert_eq!(readings(&format!("note,puzzle\nx,{A}\n\"5 inch,{B}\ny,{A}")), [A, open, A]);
    assert_eq!(readings(&format!("puzzle,note\n{A},fine\n{B},\"5 inch\n")), [A, open]);
    let sound = items(&format!("puzzle,note\n{A},\"\"\"see\"\"\n{B}\"\n{B},5\" wide\n"));
    assert_eq!([sound[0].note(), sound[1].note()], [Some(&*format!("\"see\"\n{B}")), Some("5\" wide")]);
    assert_eq!(sound[1].line, 4);
}

#[test]
fn an_item_carries_its_puzzle_as_written_only_on_request() {
    let (zeros, wide) = (A.replace('.', "0"), A.replace('.', "・").replace('1', "１"));
    let grid = rows(A, " ", "_").join("\n");
    for (text, written) in [
        (format!("{zeros}\n"), &zeros),
        (format!("no. 1 {zeros} easy\n"), &zeros),
        (format!("第１問　{wide}　やさしい\n"), &wide),
        (format!("Title\n{grid}\n"), &grid),
        (format!("id,puzzle\n1,{zeros}\n"), &zeros),
        (format!("{{\"puzzle\":\"{zeros}\"}}"), &zeros),
        (format!("- puzzle: {zeros}"), &zeros),
        (format!("<opensudoku><game data='{zeros}'/></opensudoku>"), &zeros),
    ] {
        assert_eq!(read(&text, &ReadOptions::new().keep_written(true)).0[0].written(), Some(&**written));
        assert_eq!(items(&text)[0].written(), None);
    }
}

#[test]
fn every_cause_is_worded_in_both_languages() {
    let name = || "x".to_owned();
    let causes = [
        Unreadable::CellCount { count: 80 },
        Unreadable::LostZeros { count: 79 },
        Unreadable::Rounded { number: "1E+80".into() },
        Unreadable::StraySymbol { index: 1, symbol: Some('S') },
        Unreadable::StraySymbol { index: 1, symbol: None },
        Unreadable::LonePlus { index: 1 },
        Unreadable::DeletedCandidate { text: name() },
        Unreadable::MixedBlanks,
        Unreadable::SpacesForBlanks,
        Unreadable::RowCount { count: 17, last: 17, size: 9 },
        Unreadable::RowOnLine { line: 1, count: 8, size: 9 },
        Unreadable::RowInList { row: 1, count: 8, size: 9 },
        Unreadable::ColumnCount { count: 11, size: 9 },
        Unreadable::EmptyColumn { name: name() },
        Unreadable::NotInColumn { name: name() },
        Unreadable::NotInField { name: name() },
        Unreadable::NotInRecord,
        Unreadable::SeveralPuzzles,
        Unreadable::SolutionAlone,
        Unreadable::OpenQuote,
        Unreadable::Syntax { format: "JSON", detail: "expected value".into() },
        Unreadable::Damaged { program: "SudokuWiki" },
        Unreadable::Link { site: "sudoku.com".into() },
        Unreadable::Variant,
    ];
    for cause in causes {
        let japanese = cause.message(Language::Japanese);
        let has_english = japanese.split(' ').any(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
        assert!(cause.to_string().is_ascii() && !japanese.is_ascii() && !has_english, "{japanese}");
    }
    for text in [&A[1..], &A.replace('5', "S"), &A.replacen('.', "+.", 1), &format!("{A}:31")] {
        let error = text.parse::<crate::Puzzle>().unwrap_err();
        assert_eq!(Unreadable::from(error.clone()).to_string(), error.to_string());
    }
}
