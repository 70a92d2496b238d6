//! Puzzles that sites and apps pack into one word, bare or in a link.

use std::io::Read as _;

use serde_json::Value;

use super::cells::{self, CellContent};
use super::error::LINE_LIMIT;
use super::found::Found;
use super::line::Placed;
use super::variants::{self, regions};
use crate::record::{Labels, Reading, Unreadable};
use crate::sudoku::{Layout, Rules};

/// Parts of the host names of puzzle sites.
const SITES: [&str; 7] = ["sudoku", "puzz", "cryptic", "penpa", "nikoli", "nanpre", "logic-masters"];
/// Parts of the addresses of pages that hold variants.
const VARIANT_PAGES: [&str; 8] =
    ["load=", "fpuz", "sudokux.", "jigsaw.", "killersudoku.", "windoku.", "coloursudoku.", "kenken"];

/// The packed puzzles of a line, and its links to puzzle sites that hold none.
pub(super) fn find(text: &str) -> Vec<Placed> {
    if !text.contains(['/', '?', 'B', 'S']) {
        return Vec::new();
    }
    let words = text.split(|symbol: char| !symbol.is_ascii_graphic() || "\"'()<>[],;|".contains(symbol));
    let packed = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let word = word.trim_end_matches(['!', '?']);
        let coach = word.split_once("SCv7_32_").map(|(_, code)| {
            sudoku_coach(leading(code)).unwrap_or(Err(Unreadable::Damaged { program: "sudoku.coach" }))
        });
        let game = match coach {
            Some(saved) => Found::saved_game(0, saved, Labels::default()),
            None => Found::new(0, sudokuwiki(word).or_else(|| link(word))?),
        };
        Some((start..start + word.len(), game))
    };
    words.filter(|word| word.len() > 10).filter_map(packed).collect()
}

/// The letters and digits that the text begins with.
fn leading(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn link(word: &str) -> Option<Reading> {
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let (host, page) = address.split_at(address.find(['/', '?'])?);
    let host = host.to_ascii_lowercase();
    let lower = page.to_ascii_lowercase();
    // A home page or a forum's thread is where a puzzle came from, and not a puzzle.
    let is_source = page.trim_matches(['/', '.']).is_empty() || host.starts_with("forum");
    if is_source || !host.contains('.') || !SITES.iter().any(|site| host.contains(site)) {
        return None;
    }
    let code = page.split(['?', '&']).find_map(|part| part.strip_prefix("s="));
    Some(match code.filter(|code| host.contains("sudokuexchange") && !code.contains("..")) {
        Some(code) => {
            sudoku_exchange(leading(code)).ok_or(Unreadable::Damaged { program: "Sudoku Exchange" }).flatten()
        }
        None if VARIANT_PAGES.iter().any(|part| lower.contains(part)) => Err(Unreadable::Variant),
        None => Err(Unreadable::Link { site: host }),
    })
}

/// Each character is a cell and a number of empty cells after it.
fn sudoku_exchange(code: &str) -> Option<Reading> {
    let mut marks = Vec::new();
    for symbol in code.chars() {
        let number = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        marks.push(CellContent::number(number as usize % 10, 9).filter(|_| number < 60)?);
        marks.extend((0..number / 10).map(|_| CellContent::Empty));
    }
    Some(cells::classic(&marks))
}

/// `S9B`, then two base-36 characters a cell. Another first letter names a variant.
fn sudokuwiki(word: &str) -> Option<Reading> {
    let code = leading(word.rsplit_once("bd=").map_or(word, |(_, code)| code));
    let (prefix, body) = code.split_at_checked(3).filter(|(_, body)| body.len() >= 100)?;
    let mark = |pair: &[u8]| match u32::from_str_radix(std::str::from_utf8(pair).ok()?, 36).ok()? {
        number @ 0..=9 => CellContent::number(number as usize, 9),
        number @ 10..=18 => CellContent::number(number as usize - 9, 9).map(CellContent::entered),
        number => CellContent::mask(number - 18),
    };
    match prefix.as_bytes() {
        b"S9B" => {
            let marks = body.as_bytes().chunks(2).map(mark).collect::<Option<Vec<_>>>();
            let damaged = Err(Unreadable::Damaged { program: "SudokuWiki" });
            Some(marks.filter(|_| body.len() == 162).map_or(damaged, |marks| cells::classic(&marks)))
        }
        [b'A'..=b'Z', b'0'..=b'9', b'B'] => Some(Err(Unreadable::Variant)),
        _ => None,
    }
}

/// Base 32, then zlib, then JSON.
fn sudoku_coach(code: &str) -> Option<Reading> {
    let mut bytes = Vec::new();
    let mut bits = 0_u32;
    let mut count = 0;
    for symbol in code.chars() {
        (bits, count) = (bits << 5 | symbol.to_digit(32)?, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    let mut json = Vec::new();
    flate2::read::ZlibDecoder::new(&bytes[..]).take(LINE_LIMIT as u64).read_to_end(&mut json).ok()?;
    let game: Value = serde_json::from_slice(&json).ok()?;
    let are_boxes = |rules: Rules| Layout::new(rules).is_ok_and(|layout| layout.is_classic());
    let has_regions = variants::is_set(&game["regions"])
        && !regions::of_value(&game["regions"], 9).is_some_and(|regions| regions.is_ok_and(are_boxes));
    if game.get("gridSize").is_some_and(|size| size != 9)
        || variants::is_set(&game["givenConstraints"])
        || has_regions
    {
        return Some(Err(Unreadable::Variant));
    }
    let mark =
        |symbol: char| CellContent::number(symbol.to_digit(10).or((symbol == '.').then_some(0))? as usize, 9);
    let digits = |key: &str| game[key].as_str()?.chars().map(mark).collect::<Option<Vec<_>>>();
    let notes = game["userCellCandidates"].as_str().and_then(|masks| {
        masks
            .split('-')
            .map(|mask| CellContent::mask(mask.parse::<u32>().ok()? / 2))
            .collect::<Option<Vec<_>>>()
    });
    let mut marks = digits("givenDigits")?;
    for layer in [digits("userDigits"), notes].into_iter().flatten().filter(|layer| layer.len() == 81) {
        let empty = marks.iter_mut().zip(layer).filter(|(mark, _)| mark.is_empty());
        empty.for_each(|(mark, added)| *mark = added.entered());
    }
    Some(cells::classic(&marks))
}
