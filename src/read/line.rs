//! Puzzles and positions written on one line, among notes.

use std::ops::Range;

use super::cells::{self, Mark, OTHER_BLANKS, is_blank, is_cell};
use super::found::{Found, are_related, is_full, is_open};
use super::{links, variants};
use crate::record::{Labels, Reading, Unreadable};
use crate::sort::Sort;
use crate::sudoku::{Digit, DigitSet};

/// A shorter run of digits is a date or an id, not a damaged puzzle.
const LEAST_SUSPECT: usize = 27;

/// A grid and where it stands in its line.
type Run = (Range<usize>, Reading);

/// Whether a short text, such as a command-line argument, is meant as a puzzle and not as a file's name.
pub fn looks_like_puzzle(text: &str) -> bool {
    let text = cells::plain(text);
    text.chars().filter(|&symbol| is_cell(symbol)).count() >= 60
        || words(&text).any(|word| suspicion(word).is_some())
        || !links::find(&text).is_empty()
        || variants::find(&text).is_some()
}

/// The puzzles of a plain line and their places in it. A solution beside its puzzle is part of the note.
pub(super) fn find(line: usize, text: &str) -> Vec<(Range<usize>, Found)> {
    let whole = |reading| vec![(0..text.len(), Found::new(line, reading))];
    if let Some(position) = library_position(text) {
        return whole(position);
    }
    // A link that holds nothing is only a note, where the line has a puzzle.
    let (links, packed): (Vec<_>, Vec<_>) =
        links::find(text).into_iter().partition(|word| matches!(word.reading, Err(Unreadable::Link { .. })));
    let mut grids = runs(text);
    grids.extend(bracketed(text));
    grids.retain(|(span, _)| !packed.iter().any(|word| word.span.contains(&span.start)));
    grids.extend(packed.iter().map(|word| (word.span.clone(), word.reading.clone())));
    grids.order_by_key(|(span, _)| span.start);
    let Some(first) = grids.iter().position(|(_, reading)| !is_full(reading)) else {
        // A puzzle that was not read must not be replaced by the solution beside it.
        let damage = words(text).filter(|word| runs(word).is_empty()).find_map(suspicion).map(Err);
        let link = links.into_iter().next().map(|link| link.reading).filter(|_| grids.is_empty());
        return match (separated(text).or(damage).or(link).or_else(|| spaced_out(text)), grids.first()) {
            (Some(reading), _) => whole(reading),
            (None, Some((span, full))) => {
                let reading =
                    if grids.len() == 1 { unless_solution(full.clone(), text) } else { full.clone() };
                let labels = Labels { note: note(text, span), ..Labels::default() };
                vec![(span.clone(), Found::labelled(line, reading, labels))]
            }
            (None, None) => Vec::new(),
        };
    };
    let first = grids.remove(first);
    grids.retain(|(_, other)| match (&first.1, other) {
        (Ok(first), Ok(grid)) => is_open(other) && !are_related(first, grid),
        _ => !is_full(other),
    });
    let note = note(text, &first.0).filter(|_| grids.is_empty());
    let found = |(span, reading): Run| {
        let is_saved_game = packed.iter().any(|word| word.is_saved_game && word.span == span);
        let new = if is_saved_game { Found::saved_game } else { Found::labelled };
        (span, new(line, reading, Labels { note: note.clone(), ..Labels::default() }))
    };
    std::iter::once(first).chain(grids).map(found).collect()
}

/// Refuses a full grid if the `record` that it stands in has room for a puzzle as well: digits enough,
/// or a long word of code. Hashes and addresses do not count.
pub(super) fn unless_solution(reading: Reading, record: &str) -> Reading {
    let is_hash = |word: &str| {
        [32, 36, 40, 64].contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
    };
    let words = record.split(|symbol: char| !symbol.is_ascii_graphic() || "\\\"',;[]{}".contains(symbol));
    let words = words.filter(|word| !is_hash(word) && !word.contains("://"));
    let digits = |word: &str| word.chars().filter_map(Digit::from_char).count();
    let is_code = |word: &str| word.len() >= LEAST_SUSPECT && digits(word) < 81;
    let has_room = || words.clone().map(digits).sum::<usize>() >= 81 + 17 || words.clone().any(is_code);
    if is_full(&reading) && has_room() { Err(Unreadable::SolutionAlone) } else { reading }
}

pub(super) fn note(text: &str, span: &Range<usize>) -> Option<String> {
    let is_padding = |symbol: char| symbol.is_whitespace() || ",;:|#\"'".contains(symbol);
    let [before, after] = [&text[..span.start], &text[span.end..]].map(|part| part.trim_matches(is_padding));
    let note = if text[..span.end].contains("://") && span.len() < 300 {
        text.trim().into()
    } else {
        [before, after].join(" ").trim().to_owned()
    };
    Some(note).filter(|note| !note.is_empty())
}

/// HoDoKu's `:code:digits:grid:deleted:…`.
fn library_position(text: &str) -> Option<Reading> {
    let fields: Vec<&str> = text.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let grid = fields.get(2).filter(|grid| grid.len() >= LEAST_SUSPECT)?;
    Some(parse(&format!("{grid}:{}", fields.get(3).unwrap_or(&""))))
}

fn parse(text: &str) -> Reading {
    Ok(text.parse()?)
}

/// The unbroken runs of 81 or 729 cells. Each sort of blank is tried alone, so that the hyphen in
/// `no-53..7…` is not taken for a cell.
fn runs(text: &str) -> Vec<Run> {
    let with_blank = |blank: u8| {
        let belongs = |byte: &u8| byte.is_ascii_digit() || *byte == blank || blank == b'.' && *byte == b'+';
        let mut end = 0;
        let spans = text.as_bytes().chunk_by(|a, b| belongs(a) == belongs(b)).filter_map(|run| {
            end += run.len();
            (run.len() >= 81 && belongs(&run[0])).then_some(end - run.len()..end)
        });
        spans.filter_map(|span| read_run(text, span, blank.into())).collect::<Vec<_>>()
    };
    let blanks =
        std::iter::once('.').chain(OTHER_BLANKS).filter(|&blank| blank == '.' || text.contains(blank));
    let mut found: Vec<_> = blanks.flat_map(|blank| with_blank(blank as u8)).collect();
    found.order_by_key(|(span, _)| span.start);
    found.dedup_by_key(|(span, _)| span.start);
    found
}

fn read_run(text: &str, span: Range<usize>, blank: char) -> Option<Run> {
    let run = &text[span.clone()];
    // A row of dashes is a rule.
    if blank != '.' && !run.contains(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    let rows = run.strip_suffix(blank).filter(|_| run.len() == 90).unwrap_or(run);
    if rows.len() == 89 && rows.split(blank).all(|row| row.len() == 9) {
        return Some((span, parse(&rows.replace(blank, ""))));
    }
    // Where zeros are the blanks, a dash beside them is not one, and nor is a dot between rows.
    if run.contains('0') && (blank != '.' || run.split('.').filter(|row| row.len() == 9).count() >= 6) {
        return None;
    }
    let run = run.replace(blank, ".");
    match run.len() - run.matches('+').count() {
        729 => {
            let digits =
                |cell: &[u8]| cell.iter().filter_map(|&symbol| Digit::from_char(symbol.into())).collect();
            let marks: Vec<Mark> = run.as_bytes().chunks(9).map(digits).map(Mark::of).collect();
            Some((span, cells::puzzle(&marks)))
        }
        81 => {
            let end = span.end + deleted_length(&text[span.end..]);
            Some((span.start..end, parse(&(run + &text[span.end..end]))))
        }
        _ => None,
    }
}

/// The length of the `:425 426` that may follow a grid.
fn deleted_length(rest: &str) -> usize {
    let Some(list) = rest.strip_prefix(':') else { return 0 };
    let list = list.split([':', ',', ';', '\t', '"', '\'']).next().unwrap_or_default();
    let is_number =
        |word: &&str| word.trim().len() <= 4 && word.trim().bytes().all(|byte| byte.is_ascii_digit());
    let numbers: Vec<&str> = list.split_inclusive(' ').take_while(is_number).collect();
    // One mistyped triple among others is a fault to report; a lone `:42` is a note.
    let is_list = numbers.iter().any(|word| word.trim().len() == 3);
    let length = numbers.concat().len();
    // After a single triple, a comma may divide the list or end a field: leave it in, to be refused.
    let next = rest[1 + length..].strip_prefix(',').and_then(|after| words(after.trim_start()).next());
    let is_unclear = numbers.len() == 1 && next.is_some_and(|word| word.len() == 3 && is_number(&word));
    if is_list { 1 + length + usize::from(is_unclear) } else { 0 }
}

/// The lists in brackets that hold a grid, flat or by rows, as programs print them.
fn bracketed(text: &str) -> Vec<Run> {
    let (mut open, mut lists) = (Vec::new(), Vec::<Run>::new());
    for at in memchr::memchr2_iter(b'[', b']', text.as_bytes()) {
        if text.as_bytes()[at] == b'[' {
            open.push(at);
        } else if let Some(start) = open.pop()
            && (81..1000).contains(&(at - start))
            && lists.last().is_none_or(|(last, _)| last.start < start)
        {
            lists.extend(separated(&text[start..=at]).map(|reading| (start..at + 1, reading)));
        }
    }
    lists
}

/// A whole text of cells with separators between them, or between their rows.
fn separated(text: &str) -> Option<Reading> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;|/[]{}()\"'".contains(symbol);
    let groups = Vec::from_iter(text.split(is_separator).filter(|group| !group.is_empty()).take(100));
    let by_group = || groups.iter().map(|group| Mark::parse(group).filter(|mark| !mark.is_notes())).collect();
    let is_whole = |marks: &Vec<Mark>| marks.len() == 81;
    if let Some(marks) =
        cells::delimited(text).filter(is_whole).or_else(|| Option::filter(by_group(), is_whole))
    {
        return Some(cells::puzzle(&marks));
    }
    let is_stray = |group: &&str| Mark::parse(group).is_none();
    if groups.len() == 81
        && (1..=64).contains(&groups.iter().copied().filter(is_stray).count())
        && text.starts_with('[')
    {
        let index = groups.iter().position(is_stray).unwrap_or(0) + 1;
        return Some(Err(Unreadable::StraySymbol { index, symbol: None }));
    }
    let symbols = groups.concat();
    let is_like_one = groups.len() >= 3
        && groups.iter().filter(|group| group.len() == groups[0].len()).count() + 1 >= groups.len()
        && (72..=90).contains(&symbols.len())
        && symbols.chars().all(is_cell)
        && symbols.contains(|symbol| Digit::from_char(symbol).is_some());
    is_like_one.then(|| parse(&symbols.replace(is_blank, ".")))
}

/// Spaces for empty cells cannot be trusted, since editors trim and join them.
fn spaced_out(text: &str) -> Option<Reading> {
    let digits = text.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
    let is_like_one = (72..=81).contains(&text.len())
        && (17..=45).contains(&digits)
        && digits + text.matches(' ').count() == text.len()
        && text.contains("   ");
    is_like_one.then_some(Err(Unreadable::SpacesForBlanks))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !(symbol.is_alphanumeric() || is_cell(symbol) || "+\u{fffd}".contains(symbol)))
}

/// Why a word that looks like a puzzle is not one.
fn suspicion(word: &str) -> Option<Unreadable> {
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
    let (length, cells) = (word.chars().count(), word.chars().filter(|&symbol| is_cell(symbol)).count());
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
    Some(match word.chars().zip(1..).find(|&(symbol, _)| !is_cell(symbol)) {
        Some((symbol, index)) => Unreadable::StraySymbol { index, symbol: Some(symbol) },
        None if length == 81 => Unreadable::MixedBlanks,
        None if length < 81 && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            Unreadable::LostZeros { count: length }
        }
        None => Unreadable::CellCount { count: length },
    })
}
