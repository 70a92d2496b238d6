//! The signs that a text is meant as a puzzle, where none can be read from it.

use super::found::is_full;
use super::tokens::{LARGEST_SIDE, is_cell};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Digit, DigitSet, MAX_SIZE};

/// A shorter run of digits is a date or an id, not a damaged puzzle.
pub(super) const LEAST_SUSPECT: usize = 27;
/// No classic puzzle has fewer.
pub(super) const FEWEST_GIVENS: usize = 17;

/// Whether a text is mostly cells. Hashes, addresses, ruled lines and steps are not.
pub(super) fn is_mostly_cells(text: &str) -> bool {
    if tells_of_cells(text) {
        return false;
    }
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\"',;|[]{}()".contains(symbol));
    let symbols = words
        .filter(|word| !is_hash(word) && !is_combination(word) && !word.contains("://"))
        .flat_map(str::chars);
    let mut length = 0;
    let mut cells = 0;
    let mut digits = 0;
    for symbol in symbols {
        length += 1;
        cells += usize::from(is_cell(symbol));
        digits += usize::from(symbol.is_ascii_digit());
    }
    cells >= LEAST_SUSPECT && digits * 8 >= cells && cells * 5 >= length * 3
}

/// Whether a text names a cell, and goes on as a step or a sentence does, not as a list of givens.
fn tells_of_cells(text: &str) -> bool {
    let is_cell_name = |part: &[u8]| matches!(part, [b'0'..=b'9', b'c', b'0'..=b'9']);
    let names_a_cell =
        text.as_bytes().windows(3).any(is_cell_name) || text.contains('行') && text.contains('列');
    names_a_cell
        && [" => ", " or ", " oder ", "或", "(", ")", "、", "。"].iter().any(|sign| text.contains(sign))
}

/// Whether a word has a sum or the digits along a line, as a step lists them: `3+4+6` or `5-2-3-4`.
fn is_combination(word: &str) -> bool {
    let terms =
        |part: &str, sign| part.split(sign).map(|term| term.parse().ok()).collect::<Option<Vec<u8>>>();
    let is_sum = |part| terms(part, '+').is_some_and(|terms| terms.len() > 1);
    // Three numbers may be a given's row, column and digit, and nine a row of a grid.
    let is_order = |terms: Vec<u8>| {
        let digits: DigitSet = terms.iter().filter_map(|&term| Digit::new(term)).collect();
        (4..9).contains(&terms.len()) && digits.len() == terms.len()
    };
    let mut parts = word.trim_end_matches('.').split(['、', '。']);
    parts.any(|part| is_sum(part) || terms(part, '-').is_some_and(is_order))
}

/// How many small numbers a line has, if it has nothing else but blanks, names of cells and LaTeX's commands.
pub(super) fn loose_cells(line: &str) -> Option<usize> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '\\';
    if tells_of_cells(line) || line.split([' ', ',']).any(is_combination) {
        return None;
    }
    let mut count = 0;
    for word in line.split(|symbol| !is_in_word(symbol)) {
        match word.to_ascii_lowercase().as_bytes() {
            [b'0'..=b'9'] | [b'1', b'0'..=b'6'] => count += 1,
            [] | [b'\\', ..] | [b'a'..=b'p', b'1'..=b'9'] | [b'r', b'0'..=b'9', b'c', b'0'..=b'9'] => {}
            _ => return None,
        }
    }
    Some(count)
}

fn is_hash(word: &str) -> bool {
    [32, 36, 40, 64].contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}

/// Refuses a full grid if the `record` that it stands in has room for a puzzle as well: digits enough,
/// or a long word of code. Hashes and addresses do not count.
pub(super) fn unless_solution(reading: Reading, record: &str) -> Reading {
    // The rules before a variant's cells are part of it.
    let variant = reading.as_ref().ok().filter(|grid| grid.rules().is_some());
    let bare = variant.map(|variant| record.replacen(&variant.to_string(), &variant.cells(), 1));
    let record = bare.as_deref().unwrap_or(record);
    let words = record.split(|symbol: char| !symbol.is_ascii_graphic() || "\\\"',;[]{}".contains(symbol));
    let words = words.filter(|word| !is_hash(word) && !word.contains("://"));
    let digits = |word: &str| word.chars().filter_map(Digit::from_char).count();
    let is_code = |word: &str| word.len() >= LEAST_SUSPECT && digits(word) < 81;
    // The word of a grid of another size is neither code nor more digits than a grid has.
    let cells = reading.as_ref().map_or(81, |grid| grid.size().pow(2));
    let own_word = words.clone().position(|word| cells != 81 && word.len() == cells);
    let others = words.enumerate().filter(|&(at, _)| Some(at) != own_word).map(|(_, word)| word);
    let own_digits = if own_word.is_some() { 0 } else { 81 };
    let has_room = || {
        others.clone().map(digits).sum::<usize>() >= own_digits + FEWEST_GIVENS || others.clone().any(is_code)
    };
    if is_full(&reading) && has_room() { Err(Unreadable::SolutionAlone) } else { reading }
}

/// Whether a line is one of a table of contents: words, a row of dots and a page's number.
pub(super) fn is_contents_line(text: &str) -> bool {
    let numbered = text.trim_end().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let dotted = numbered.trim_end();
    let words = dotted.trim_end_matches('.');
    (1..=3).contains(&(text.trim_end().len() - numbered.len()))
        && dotted.len() >= words.len() + 4
        && words.ends_with(|last: char| last == ' ' || last.is_lowercase())
        && words.split(' ').all(|word| word.chars().filter(|&symbol| is_cell(symbol)).count() <= 4)
        && words.contains(char::is_lowercase)
}

/// Spaces for empty cells cannot be trusted, since editors trim and join them.
pub(super) fn spaced_out(text: &str) -> Option<Reading> {
    let digits = text.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
    let is_like_one = (72..=81).contains(&text.len())
        && (FEWEST_GIVENS..=45).contains(&digits)
        && digits + text.matches(' ').count() == text.len()
        && text.contains("   ");
    is_like_one.then_some(Err(Unreadable::SpacesForBlanks))
}

/// Whether a line that may pass for a row is a whole puzzle, which a spreadsheet or an editor has spoilt.
pub(super) fn is_spoilt(text: &str) -> bool {
    spaced_out(text).is_some()
        || text.contains(['e', 'E'])
            && words(text).any(|word| matches!(suspicion(word), Some(Unreadable::Rounded { .. })))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !(symbol.is_alphanumeric() || is_cell(symbol) || "+\u{fffd}".contains(symbol)))
}

/// Why a word that looks like a puzzle is not one.
pub(super) fn suspicion(word: &str) -> Option<Unreadable> {
    if let Some((_, exponent)) = word.split_once(['e', 'E'])
        && word.parse::<f64>().is_ok()
        && exponent.parse::<u32>().is_ok_and(|exponent| (60..=81).contains(&exponent))
    {
        return Some(Unreadable::Rounded { number: word.into() });
    }
    if word.len() < LEAST_SUSPECT {
        return None;
    }
    let word = word.replace('+', "");
    let length = word.chars().count();
    let cells = word.chars().filter(|&symbol| is_cell(symbol)).count();
    let size = length.isqrt();
    let has_holes = word.matches(['.', '0']).count() * 5 >= length;
    if length > 100 && length != 729 && has_holes && word.is_ascii() && cells < length {
        let is_too_large = size * size == length && (MAX_SIZE + 1..=LARGEST_SIDE).contains(&size);
        let is_damaged = word.contains("..") && cells * 10 < length * 9;
        if is_too_large || is_damaged {
            return Some(if is_too_large { Unreadable::Size { size } } else { Unreadable::UnknownForm });
        }
    }
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    let stray = word.chars().find(|&symbol| !is_cell(symbol));
    let has_odd_blank = length == 81 && word.chars().all(|symbol| is_cell(symbol) || Some(symbol) == stray);
    if length < LEAST_SUSPECT
        || cells * 10 < length * 9 && !has_odd_blank
        || digits.len() < 3 && !word.contains("..")
        || digits.is_empty() && !(72..=90).contains(&length)
    {
        return None;
    }
    // A small grid lacks the larger digits, and is off by a few cells.
    let is_near = |size: &usize| {
        (1..=size / 2).contains(&length.abs_diff(size * size)) && (digits - DigitSet::up_to(*size)).is_empty()
    };
    if let Some(size) = [6, 8].into_iter().find(is_near).filter(|_| stray.is_none()) {
        return Some(Unreadable::SmallCellCount { count: length, size });
    }
    Some(match word.chars().zip(1..).find(|&(symbol, _)| !is_cell(symbol)) {
        Some((symbol, index)) => Unreadable::StraySymbol { index, symbol: Some(symbol) },
        None if length == 81 => Unreadable::MixedBlanks,
        None if length == 82 && word.ends_with('.') => Unreadable::FullStop,
        None if length < 81 && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            Unreadable::LostZeros { count: length }
        }
        None => Unreadable::CellCount { count: length },
    })
}
