//! A classic puzzle or position as one unbroken run of cells.

use std::ops::Range;

use super::damage::{LEAST_SUSPECT, words};
use super::tokens::{self, OTHER_BLANKS, Token};
use super::{cells, square};
use crate::record::Reading;
use crate::sort::Sort;
use crate::sudoku::{Puzzle, Rules, count_solutions};

/// A grid and where it stands in its line.
pub(super) type Run = (Range<usize>, Reading);

/// HoDoKu's `:code:digits:grid:deleted:…`.
pub(super) fn library_position(text: &str) -> Option<Reading> {
    let fields: Vec<&str> = text.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let grid = fields.get(2).filter(|grid| grid.len() >= LEAST_SUSPECT)?;
    Some(parse(&format!("{grid}:{}", fields.get(3).unwrap_or(&""))))
}

fn parse(text: &str) -> Reading {
    Ok(text.parse()?)
}

/// The unbroken runs of 81 or 729 cells. Each sort of blank is tried alone, so that the hyphen in
/// `no-53..7…` is not taken for a cell.
pub(super) fn runs(text: &str) -> Vec<Run> {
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
    if let Some(puzzle) = before_full_stop(text, &span) {
        return Some((span, Ok(puzzle)));
    }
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
            let token = |cell: &[u8]| {
                let digits = cell.iter().filter(|symbol| (b'1'..=b'9').contains(symbol));
                Token::parse(&String::from_iter(digits.map(|&digit| char::from(digit))))
            };
            Some((span, square::read(&Vec::from_iter(run.as_bytes().chunks(9).map(token)), Rules::default())))
        }
        81 if run.contains('0')
            && run.contains('.')
            && !run.contains('+')
            && !text[span.end..].starts_with(':') =>
        {
            Some((span, square::read(&tokens::of_symbols(&run), Rules::default())))
        }
        81 => {
            let rest = &text[span.end..];
            let end = span.end + if is_count(&run, rest) { 0 } else { deleted_length(rest) };
            Some((span.start..end, parse(&(run + &text[span.end..end]))))
        }
        _ => None,
    }
}

/// The puzzle that ends a sentence. A dot too many among its cells would shift them, and all but never
/// leave one solution.
fn before_full_stop(text: &str, span: &Range<usize>) -> Option<Puzzle> {
    let puzzle = cells::bare(text[span.clone()].strip_suffix('.')?)?;
    let before = text[..span.start].strip_suffix(' ')?;
    let is_sentence = before.contains(char::is_alphabetic)
        && text[span.end..].chars().next().is_none_or(|next| next == ' ');
    (is_sentence && puzzle.solution().is_ok()).then_some(puzzle)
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

/// Whether the three digits of a `:106` after a grid count its solutions, and name no deleted candidate.
fn is_count(grid: &str, rest: &str) -> bool {
    let Some(rest) = rest.strip_prefix(':') else { return false };
    let mut numbers = rest.split([' ', ':', '\t', ',', ';']).map_while(|word| word.parse::<u16>().ok());
    let (Some(number @ 100..1000), None) = (numbers.next(), numbers.next()) else { return false };
    let board = || grid.parse::<Puzzle>().ok()?.board().ok();
    let count = usize::from(number);
    number.to_string().contains('0')
        || board().is_some_and(|board| count_solutions(&board, count + 1) == count)
}
