//! What a 9x9 may do, at every size, and other programs' killers and saves.

use serde_json::json;

use super::*;
use crate::{Puzzle, Symbols};

pub(super) const FOUR: &str = ".1....2..3....3.";
pub(super) const SIX: &str = "1..4.6.5..2..3..4.6....1.2..5..4..3.";
pub(super) const SIXTEEN: &str = "...3..AC...5.8GF........64D3E..28...1..E.F.7.9D.G167.....8EB..A4F...93...D.C.2.7EG.A....41.2.36..D7......A...F.....16...F.7..A.G9.E..1.5...68.....2...F......63..AF.B.E6....2.71B.4.G.2...C1...E7F..3B8.....GECA.5D.F.6.1..A...9A..6D279........489.E...G7..D...";

#[track_caller]
pub(super) fn only(text: &str) -> Puzzle {
    let [item] = &items(text)[..] else { panic!("{text}: {:?}", readings(text)) };
    item.puzzle.clone().unwrap_or_else(|cause| panic!("{cause}: {text}"))
}

#[track_caller]
pub(super) fn refused(text: &str, cause: &str) {
    let found = items(text);
    assert!(
        found.len() == 1 && found[0].puzzle.is_err() && readings(text)[0].contains(cause),
        "{text}: {found:?}"
    );
}

pub(super) fn grid(cells: &str, between: &str, blank: &str) -> String {
    let cells = Vec::from_iter(cells.chars().map(|cell| cell.to_string().replace('.', blank)));
    Vec::from_iter(cells.chunks(cells.len().isqrt()).map(|row| row.join(between))).join("\n")
}

#[test]
fn a_row_without_givens_is_a_row() {
    for cells in [FOUR, SIX, A, SIXTEEN] {
        let size = cells.len().isqrt();
        for row in [0, 2, size - 1] {
            let mut cells = cells.to_owned();
            cells.replace_range(row * size..(row + 1) * size, &".".repeat(size));
            let markdown = format!(
                "|{}\n|{}\n|{}|",
                " |".repeat(size),
                "---|".repeat(size),
                grid(&cells, "|", " ").replace('\n', "|\n|")
            );
            for text in [grid(&cells, "", "-"), grid(&cells, " ", "_"), grid(&cells, ",", ""), markdown] {
                assert_eq!(only(&text).cells(), cells, "{text}");
            }
        }
    }
}

#[test]
fn grids_of_any_size_may_be_stacked_or_be_lists_of_strings() {
    let all = [SIX, SIX, A, FOUR, FOUR, SIXTEEN];
    let stacked = items(&all.map(|cells| grid(cells, "", ".")).join("\n"));
    assert_eq!(Vec::from_iter(stacked.iter().map(|item| item.puzzle.as_ref().unwrap().cells())), all);
    for cells in all {
        assert_eq!(
            only(&json!({"grid": Vec::from_iter(grid(cells, "", ".").lines())}).to_string()).cells(),
            cells
        );
        assert_eq!(only(&grid(cells, "\t", "-1")).cells(), cells);
    }
}

#[test]
fn a_frame_shows_the_boxes_and_may_have_spaces_for_blanks() {
    let framed = |columns: usize, blank: &str| {
        let row = |row: &str| {
            let cells = Vec::from_iter(row.chars().map(|cell| cell.to_string().replace('.', blank)));
            format!("| {} |\n", Vec::from_iter(cells.chunks(columns).map(|part| part.join(" "))).join(" | "))
        };
        let rows = Vec::from_iter(grid(SIX, "", ".").lines().map(row));
        String::from_iter(rows.chunks(6 / columns).map(|band| band.concat() + "+-----+-----+\n"))
    };
    for blank in [".", " "] {
        assert_eq!(only(&framed(3, blank)).to_string(), format!("rules=6x6:{SIX}"));
        assert_eq!(only(&framed(2, blank)).to_string(), format!("rules=6x6+boxes-3x2:{SIX}"));
    }
}

#[test]
fn a_puzzle_keeps_the_symbols_that_it_was_written_in() {
    for symbols in Symbols::ALL {
        let name =
            |cell: char| Symbols::Standard.digit(&cell.to_string()).map_or(".", |digit| symbols.name(digit));
        let cells = Vec::from_iter(SIXTEEN.chars().map(name));
        let puzzle = only(&Vec::from_iter(cells.chunks(16).map(|row| row.join(" "))).join("\n"));
        assert_eq!((puzzle.cells(), puzzle.symbols()), (SIXTEEN.into(), symbols));
        let record = crate::record::Record::listed(&Item::new("a", 1, puzzle), Language::English);
        assert_eq!(only(&serde_json::to_string(&record).unwrap()).symbols(), symbols);
    }
    let from_zero =
        only(&Value::from_iter(A.chars().map(|cell| cell.to_digit(10).map(|n| n - 1))).to_string());
    assert_eq!((from_zero.to_string(), from_zero.symbols()), (A.into(), Symbols::FromZero));
}

#[test]
fn a_jigsaw_may_be_two_grids_in_either_order() {
    let (givens, labels) = (grid("1....1.........2", "", "."), grid("0112011203320332", " ", "."));
    for text in [format!("{givens}\n\n{labels}"), format!("{labels}\nGivens\n{givens}")] {
        assert_eq!(only(&text), only("1....1.........2 ABBCABBCADDCADDC"));
    }
    refused(&labels, "region labels");
}

/// The candidates of each cell of a puzzle, where a given is its only one.
fn candidates(puzzle: &Puzzle) -> Vec<String> {
    let digits = |cell| puzzle.get(cell).map_or_else(|| puzzle.candidates(cell), |digit| vec![digit]);
    crate::sudoku::Cell::of_grid(9)
        .map(|cell| digits(cell).iter().map(ToString::to_string).collect())
        .collect()
}

#[test]
fn a_lone_digit_that_its_peers_list_is_a_candidate() {
    let mut cells = candidates(&A.parse().unwrap());
    cells[1] = solution(A)[1..2].into();
    let line = String::from_iter(cells.iter().map(|cell| format!("{cell:.<9}")));
    let rows = |cells: &[String]| Vec::from_iter(cells.chunks(9).map(|row| row.join("  "))).join("\n");
    let position = only(&line);
    assert_eq!((position.givens().to_string(), candidates(&position)), (A.into(), cells.clone()));
    assert_eq!(only(&rows(&cells)), position);
    let long = Vec::from_iter((0..81).filter(|&cell| cells[cell].len() > 2));
    let split = |cell: usize| (cells[cell][..1].to_owned(), cells[cell][1..].to_owned());
    let [(a, b), (c, d)] = [split(long[0]), split(long[1])];
    (cells[long[0]], cells[long[1]]) = (format!("{b}-{a}"), format!("c({c}){d}"));
    assert_eq!(only(&rows(&cells)), position);
}

#[test]
fn a_count_of_solutions_is_no_deleted_candidate() {
    let sparse = "....25..88..9...4.96.8..........8..9........23..2..65.......1....5..12...9.5.7...";
    assert_eq!(only(&format!("{sparse}:106")).to_string(), sparse);
    assert!(only(&format!("{A}:314")).is_position());
}

#[test]
fn a_quoted_line_break_may_stand_in_the_first_column() {
    let found = items(&format!("name,puzzle\n\"Monday\nwarm-up\",{A}\nTuesday,{B}\n"));
    assert_eq!(Vec::from_iter(found.iter().map(Item::name)), [Some("Monday\nwarm-up"), Some("Tuesday")]);
}

#[test]
fn a_killer_is_the_same_in_every_form() {
    // Each third of a row is a cage.
    let sums = Vec::from_iter(
        FULL.as_bytes().chunks(3).map(|cage| cage.iter().map(|d| usize::from(d - b'0')).sum::<usize>()),
    );
    let each_cell = |write: &dyn Fn(usize, bool) -> String| {
        String::from_iter((0..81).map(|cell| write(cell / 3, cell % 3 == 0)))
    };
    let cages =
        |sum: &str, cells: &str, place: &dyn Fn(usize) -> Value| {
            Value::from_iter((0..27).map(
                |cage| json!({sum: sums[cage], cells: Vec::from_iter((3 * cage..3 * cage + 3).map(place))}),
            ))
        };
    let expected = only(&cages("sum", "cells", &|cell| json!([cell / 9, cell % 9])).to_string());
    assert_eq!(expected.rules().unwrap().cages().count(), 27);
    let from_one = cages("result", "indices", &|cell| json!({"row": cell / 9 + 1, "col": cell % 9 + 1}));
    for text in [
        format!("{from_one:#}"),
        json!({"puzzle": ".".repeat(81), "areas": from_one, "solution": FULL}).to_string(),
        format!("3x3::k:{}", each_cell(&|cage, _| format!("{}:", 256 * sums[cage] + cage))),
        each_cell(&|cage, is_first| {
            if is_first { char::from_digit(sums[cage] as u32, 36).unwrap().to_ascii_uppercase() } else { '<' }
                .into()
        }),
        format!(
            "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
            each_cell(&|cage, _| (cage % 2 + 1).to_string()),
            each_cell(&|cage, is_first| format!("{:02}", if is_first { sums[cage] } else { 0 }))
        ),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }
}

#[test]
fn a_saved_game_is_its_givens() {
    let givens = || A.chars().enumerate().filter_map(|(at, cell)| Some((at, cell.to_digit(10)?)));
    let cell = |(at, value): (usize, u32)| json!({"position": [at / 9, at % 9], "value": value, "fixed": at != 1, "earmarks": []});
    let gnome = json!({"cells": Vec::from_iter(givens().chain([(1, 6)]).map(cell))}).to_string();
    let opensudoku = |version: u32, colour: &str| {
        let cells = A.replacen('.', "e", 1);
        let group = |cell: char| match cell {
            '.' => format!("0|0|0|{colour}1|"),
            'e' => format!("6|0|0|{colour}1|"),
            given => format!("{given}|0|0|{colour}0|"),
        };
        format!(
            "<opensudoku><game cells_data='version: {version}&#10;{}'/></opensudoku>",
            String::from_iter(cells.chars().map(group))
        )
    };
    let desc = Vec::from_iter(A.chars().map(|cell| cell.to_string().replace('.', "a"))).join("_");
    let solo = format!(
        "SAVEFILE:5:Simon\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :161:{desc}\nSTATEPOS:1:2\nMOVE    :6:R1,0,6\n"
    );
    for text in [gnome, opensudoku(4, ""), opensudoku(5, "0|"), solo] {
        assert_eq!(only(&text).to_string(), A);
        assert!(items(&text)[0].entries().unwrap().unwrap().to_string().starts_with("9+67"), "{text}");
    }
    let letter =
        |at: usize| A[at % 9 * 9 + at / 9..][..1].parse::<u8>().map_or('_', |digit| (b'a' + digit).into());
    let values = String::from_iter((0..81).map(letter));
    let ksudoku = format!(
        "<ksudoku><game><graph type='sudoku' specific-type='Plain'/><values>{values}</values></game></ksudoku>"
    );
    assert_eq!(only(&ksudoku).to_string(), A);
    refused(&ksudoku.replace("Plain", "Aztec"), "variant");
}

#[test]
fn a_small_grid_with_margins_is_not_cut_in_four() {
    let rows = [",,,,,,,", ",4,,3,,,,", ",,,,,,,", ",,,,,,,", ",,1,,2,,,", ",,,,,,,", ",,,,,,,", ",,,,,,,"];
    assert_eq!(only(&rows.join("\n").replace(',', "\t")).cells(), "4.3..........1.2");
}

#[test]
fn a_line_of_any_size_may_be_quoted_as_code() {
    for cells in [FOUR, SIX, SIXTEEN] {
        assert_eq!(only(&format!("`{cells}`")), only(cells));
    }
}

#[cfg(feature = "workbook")]
#[test]
fn a_workbook_has_grids_anywhere_and_tables() {
    use std::io::Write;
    let sheet = |text: &str, top: usize, left: u8| {
        let row = |(line, row): (&str, usize)| {
            let cells = line.split(',').zip(left..).filter(|(field, _)| !field.is_empty());
            let cell = |(field, column): (&str, u8)| {
                format!("<c r=\"{}{row}\" t=\"inlineStr\"><is><t>{field}</t></is></c>", char::from(column))
            };
            format!("<row r=\"{row}\">{}</row>", String::from_iter(cells.map(cell)))
        };
        format!(
            "<worksheet><sheetData>{}</sheetData></worksheet>",
            String::from_iter(text.lines().zip(top..).map(row))
        )
    };
    let link = |id: &str, kind: &str, target: &str| {
        format!(
            "<Relationship Id=\"{id}\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}\" Target=\"{target}\"/>"
        )
    };
    let links = link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", format!("<Relationships>{}</Relationships>", link("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Grid" sheetId="1" r:id="a"/><sheet name="List" sheetId="2" r:id="b"/></sheets></workbook>"#.into()),
        ("xl/worksheets/a.xml", sheet(&grid(B, ",", ""), 4, b'C')),
        ("xl/worksheets/b.xml", sheet(&format!("name,puzzle\nMonday,{A}"), 1, b'A')),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    let bytes = archive.finish().unwrap().into_inner();
    let (found, ending) = read(&bytes, &ReadOptions::new().name("week.xlsx"));
    ending.unwrap();
    let found = Vec::from_iter(
        found.iter().map(|item| format!("{} {}", item.place(), item.puzzle.as_ref().unwrap())),
    );
    assert_eq!(found, [format!("week.xlsx#Grid:4 {B}"), format!("week.xlsx#List:2 {A}")]);
    assert!(
        read(&bytes[..200], &ReadOptions::new().name("cut.xlsx"))
            .1
            .unwrap_err()
            .to_string()
            .contains("workbook")
    );
}
