//! Other programs' files and links, and games that are written more than once.

use serde_json::json;

use super::*;
use crate::read::history::LOOK_BACK;

const VARIANT: &str = "it seems to be a variant";

fn skipped(text: &str) -> (usize, usize) {
    let mut reader = Reader::new(text.as_bytes(), &ReadOptions::new());
    (reader.by_ref().count(), reader.skipped())
}

fn export(name: &str) -> String {
    std::fs::read_to_string(samples("exports").join(name)).unwrap()
}

#[track_caller]
fn is_unreadable(text: &str, cause: &str) {
    let found = readings(text);
    assert!(found.len() == 1 && found[0].contains(cause), "{text}: {found:?}");
}

#[test]
fn a_game_written_more_than_once_is_one_item_unless_all_are_wanted() {
    for (name, games, repeats) in [
        ("qqwing-solutions.txt", 4, 4),
        ("answer-key.txt", 2, 2),
        ("clipboard.txt", 1, 1),
        ("app-backup.json", 2, 2),
    ] {
        assert_eq!(skipped(&export(name)), (games, repeats), "{name}");
        assert_eq!(read(export(name), &ReadOptions::new().keep_solutions(true)).0.len(), games + repeats);
    }
    assert_eq!(skipped(&format!("id,puzzle\n1,{A}\n2,{}", solution(A))), (1, 1));
    assert_eq!(skipped(&json!([A, B, solution(B), solution(A)]).to_string()), (2, 2));
}

#[test]
fn other_full_grids_and_positions_keep_their_records() {
    let (solved, empty) = (solution(A), ".".repeat(81));
    let further = format!("{}{}", &solved[..9], &A[9..]);
    let wrong = solved.replacen('4', "9", 1);
    for lines in [[FULL, FULL], [&solved, A], [A, FULL], [A, &further], [&empty, FULL], [A, &wrong]] {
        assert_eq!(readings(&lines.join("\n")), lines);
    }
}

#[test]
fn a_solution_is_matched_as_far_back_as_stated() {
    let after =
        |count: usize| skipped(&format!("{B}\n{A}\n{}{}", format!("{B}\n").repeat(count), solution(A))).1;
    assert_eq!((after(LOOK_BACK - 1), after(LOOK_BACK)), (1, 0));
}

#[test]
fn simple_sudoku_copies_one_game_as_up_to_three_grids() {
    let clipboard = export("clipboard.txt");
    let (givens, candidates) = clipboard.split_once("\n\n").unwrap();
    let current = givens.replacen("|...|..3|", "|2..|..3|", 1);
    let candidates = candidates.replacen("268 ", "2   ", 1);
    let game = items(&format!("{givens}\n\n{current}\n\n{candidates}\n{givens}\n\n{candidates}"));
    assert_eq!(game.len(), 2);
    assert!(game[0].puzzle.as_ref().unwrap().to_string().starts_with(".....3459"));
    assert!(game[0].entries().unwrap().unwrap().to_string().starts_with("2....3459"));
    assert_eq!(skipped(&format!("{givens}\n\n{current}\n\n{current}\n")), (3, 0));
}

#[test]
fn saved_progress_is_entries_and_never_part_of_the_puzzle() {
    for name in ["opensudoku-export.opensudoku", "sudoku-coach.txt", "app-backup.json"] {
        let games = items(&export(name));
        assert!(games.iter().all(|game| !game.puzzle.as_ref().unwrap().is_position()), "{name}");
        let (puzzle, entries) = (games[1].puzzle.as_ref().unwrap(), games[1].entries().unwrap().unwrap());
        assert!(entries.filled().len() > puzzle.filled().len(), "{name}");
    }
    let orphan = json!({"savedGames": [{"uid": 1, "currentBoard": A}, {"uid": 7, "currentBoard": B}], "boards": [{"uid": 1, "initialBoard": A}]});
    assert_eq!(readings(&orphan.to_string()), [A, B]);
}

#[test]
fn each_version_of_opensudoku_gives_its_notes() {
    for (version, none, notes) in [(1, "-|", "2,4,|"), (2, "0||", "10||"), (2, "0|", "10|"), (3, "0|", "10|")]
    {
        let group = |(index, cell): (usize, char)| match (index, cell) {
            (1, _) => format!("0|{notes}1|"),
            (3, _) => format!("2|{none}1|"),
            (_, '.') => format!("0|{none}1|"),
            _ => format!("{cell}|{none}0|"),
        };
        let groups = String::from_iter(A.chars().enumerate().map(group));
        let xml = format!(
            "<!DOCTYPE opensudoku SYSTEM 'x.dtd'><opensudoku><game data='version: {version}\n{groups}'/></opensudoku>"
        );
        let game = items(&xml).remove(0);
        assert_eq!(game.puzzle, Ok(A.parse().unwrap()));
        assert!(game.entries().unwrap().unwrap().to_string().starts_with("9.7+2.1"), "{game:?}");
        assert_eq!(game.entries().unwrap().unwrap().deleted().len(), 1, "{game:?}");
        is_unreadable(&xml.replace("version: ", "version: 1"), "OpenSudoku data");
    }
    assert!(refusal("<!DOCTYPE opensudoku [<!ENTITY a 'b'>]><opensudoku/>").contains("entities"));
}

#[test]
fn marked_candidates_stay_and_the_players_digits_are_not_givens() {
    let marked = export("step-marks.txt");
    let plain = marked
        .replace("2-368", "2368 ")
        .replace("1-2459", "12459 ")
        .replace("-268", " 268")
        .replace(['*', '#'], " ");
    assert_eq!(readings(&marked), readings(&plain));
    assert_eq!(readings(&marked.replace('*', "A").replace('#', "@")), readings(&plain));
    assert_eq!(items(&export("sdx.sdx"))[0].puzzle.as_ref().unwrap().placed().len(), 3);
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_in_an_unknown_form() {
    let (games, _) = sample("exports/refused/solution-instead.jsonl");
    assert!(games.len() == 3 && games.iter().all(|game| !game.puzzle.as_ref().unwrap().is_full()));
    let solved = solution(A);
    let given = A.chars().enumerate().filter(|&(_, cell)| cell != '.');
    let listed =
        Vec::from_iter(given.map(|(at, digit)| format!("r{}c{}={digit}", at / 9 + 1, at % 9 + 1))).join(" ");
    let lettered = String::from_iter(A.bytes().map(|cell| char::from(cell + 52)));
    for unknown in [listed, lettered] {
        for text in [
            json!({"prompt": unknown, "answer": solved}).to_string(),
            json!({"puzzle": unknown, "moves": [], "solution": solved}).to_string(),
            json!({"messages": [{"content": unknown}, {"content": solved}]}).to_string(),
            format!("prompt,answer\n{unknown},{solved}\n"),
            format!("puzzle,solution\n{unknown},{solved}\n"),
            format!("{unknown} {solved}\n"),
        ] {
            assert!(items(&text).iter().all(|item| item.puzzle.is_err()), "{text}");
        }
    }
    assert_eq!(readings(&json!({"id": 7, "solution": solved}).to_string()), [&*solved]);
    assert_eq!(readings(&format!("d41d8cd98f71b234e9866998ecf8427e {solved}")), [&*solved]);
    assert_eq!(readings(&json!({"grid": solved, "masked": A}).to_string()), [A]);
    is_unreadable(&json!({"prompt": format!("Example: {A}\nNow: {B}")}).to_string(), "several puzzles");
}

#[test]
fn a_binary_file_is_refused_by_name() {
    let (items, ending) = sample("exports/refused/binary.parquet");
    assert!(items.is_empty() && ending.unwrap_err().to_string().contains("a Parquet file"));
    for (start, kind) in
        [(&b"\x80\x04\x95\0]\x94(\x8cQ"[..], "a Python pickle"), (b"]q\0(XQ\0\0\0", "not a text file")]
    {
        let (items, ending) = read([start, A.as_bytes(), b"\x94e."].concat(), &ReadOptions::new());
        assert!(items.is_empty() && ending.unwrap_err().to_string().contains(kind));
    }
}

#[test]
fn no_link_is_dropped_in_silence() {
    for name in ["short-link.txt", "sudoku-coach.txt", "sudokuwiki-packed.txt"] {
        let text = export(name);
        let link = text.lines().next().unwrap();
        let puzzle = &readings(link)[0];
        for text in [
            format!("{B}\n{link}"),
            format!("{B} {link}"),
            format!("id,puzzle\n1,{B}\n2,{link}"),
            json!([B, link]).to_string(),
        ] {
            assert_eq!(readings(&text), [B, puzzle]);
        }
        assert!(items(&link[..link.len() - 5])[0].puzzle.is_err(), "{name}");
    }
    let other = "https://sudokupad.app/7Qh3tBm4mj";
    assert!(readings(&format!("{A}\n{other}"))[1].starts_with("2: the link to sudokupad.app"));
    assert_eq!(items(&format!("{A} {other}"))[0].note(), Some(other));
    assert_eq!(readings(&format!("From https://www.sudokuwiki.org/\nhttps://example.org/a\n{A}")), [A]);
    assert_eq!(readings(&json!({"url": other, "puzzles": [A, B]}).to_string()), [A, B]);
}

#[test]
fn a_variant_that_cannot_be_read_is_never_taken_for_a_classic_puzzle() {
    let boxes = String::from_iter((0..81).map(|cell| char::from(b'1' + cell / 27 * 3 + cell % 9 / 3)));
    let samurai =
        [vec![format!("{}   {}", &A[..9], &B[..9]); 6], vec![A[..21].into(); 3]].concat().join("\n");
    for text in [
        export("sudokuwiki-packed.txt").lines().next().unwrap().replace("S9B", "X9B"),
        format!("https://www.sudokuwiki.org/sudokux.htm?bd={}", A.replace('.', "0")),
        samurai,
    ] {
        is_unreadable(&text, VARIANT);
    }
    is_unreadable(&json!({"initialBoard": A, "killerCages": "[{\"sum\": 3}]"}).to_string(), "killerCages");
    assert_eq!(readings(&format!("{A} {boxes}")), [A]);
    assert_eq!(readings("3x3:1_2zzz9"), [format!("12{}9", ".".repeat(78))]);
}

#[test]
fn grids_side_by_side_take_their_own_titles() {
    let lines = rows(A, " ", ".").into_iter().zip(rows(B, " ", ".")).map(|(a, b)| format!("{a}    {b}\n"));
    let found = items(&format!("No. 1      No. 2\n{}", String::from_iter(lines)));
    assert_eq!(Vec::from_iter(found.iter().map(Item::name)), [Some("No. 1"), Some("No. 2")]);
}
