//! A grid of any size on one line: a word with a character a cell, or cells with separators between them.

use super::runs::Run;
use super::square::{self, BOXED_SIDES};
use super::tokens::{self, LARGEST_SIDE, Token};
use super::variants::regions;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{MAX_SIZE, Rules};

const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

/// The words of a line that are puzzles, other than plain runs of 81 digits, or givens with their regions.
pub(super) fn words(text: &str) -> Vec<Run> {
    let words = text.split([' ', '\t', ',', ';', ':', '|', '"', '\'', '`']).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.take(1000));
    let read = |(at, &each): (usize, &&str)| {
        let start = each.as_ptr().addr() - text.as_ptr().addr();
        let halves = each.split_at_checked(each.len() / 2);
        let joined =
            halves.and_then(|(givens, labels)| jigsaw(givens, labels).or_else(|| jigsaw(labels, givens)));
        let has_labels = || words.get(at + 1).is_some_and(|labels| jigsaw(each, labels).is_some());
        let apart = || has_labels().then(|| square::read(&tokens::of_symbols(each), Rules::default()));
        Some((start..start + each.len(), joined.or_else(apart).or_else(|| word(each, words.len() == 1))?))
    };
    words
        .iter()
        .enumerate()
        .filter(|(_, word)| (16..=2 * MOST_CELLS).contains(&word.len()))
        .filter_map(read)
        .collect()
}

fn jigsaw(givens: &str, labels: &str) -> Option<Reading> {
    let size = givens.len().isqrt();
    let cells = tokens::of_symbols(givens);
    let are_givens =
        size * size == cells.len() && tokens::strays(&cells) == 0 && regions::of_tokens(&cells).is_none();
    let regions = regions::of_word(labels, size).filter(|_| are_givens)?;
    Some(regions.and_then(|rules| square::read(&cells, rules)))
}

/// A hash or an id has few blanks, or digits that clash.
fn word(word: &str, is_alone: bool) -> Option<Reading> {
    let size = word.len().isqrt();
    let cells = tokens::of_symbols(word);
    let signs = cells.iter().filter(|cell| cell.is_blank()).count();
    let is_lettered = word.contains(|symbol: char| symbol.is_ascii_alphabetic() && !tokens::is_blank(symbol));
    let is_side =
        if size == 9 { is_lettered && signs > 0 } else { BOXED_SIDES.contains(&size) || word.contains("..") };
    if size * size != cells.len() || !is_side || size > MAX_SIZE {
        return None;
    }
    let reading = square::read(&cells, Rules::default());
    let Ok(puzzle) = &reading else {
        let is_slip = size != 9 && size != 10 && word.matches('.').count() * 3 >= word.len();
        // Japanese lists a cell's candidates in brackets, with dots between them.
        let is_list = word.contains(['(', ')']) && !word.contains("..");
        return (is_slip && !is_list).then_some(reading);
    };
    let blanks = word.len() - puzzle.position().filled.len();
    let is_sound = || puzzle.position().board().is_ok();
    let is_like_one = match word.matches('.').count() {
        _ if blanks == word.len() => {
            is_alone && word.contains('.') && size < 9 && BOXED_SIDES.contains(&size)
        }
        0 if blanks > 0 => {
            blanks * 3 >= word.len() && blanks + 3 <= word.len() && (size > 4 || is_alone && is_sound())
        }
        0 => is_sound() || is_alone && size > 4 && repeats_in_rows(word, size) <= size / 2,
        // A large grid that is nearly full may hold a player's mistake.
        dots => dots * 3 >= word.len() || size > 10 && is_alone || is_sound(),
    };
    (is_like_one && has_own_digits(&cells)).then_some(reading)
}

/// A line of sixteen digits up to 4. If some clash, it would pass for an id anywhere but among solutions.
pub(super) fn full_four_by_four(line: &str) -> Option<Reading> {
    let word = line.trim();
    let is_one = word.len() == 16 && word.bytes().all(|digit| (b'1'..=b'4').contains(&digit));
    is_one.then(|| square::read(&tokens::of_symbols(word), Rules::default()))
}

/// How many cells repeat an earlier one of their row: a few in a player's grid, and a third in a hash.
fn repeats_in_rows(word: &str, size: usize) -> usize {
    let repeats = |row: &[u8]| (0..row.len()).filter(|&at| row[..at].contains(&row[at])).count();
    word.as_bytes().chunks(size).map(repeats).sum()
}

/// Ten cells a side without a tenth digit are more likely a 9x9 gone wrong.
pub(super) fn has_own_digits(cells: &[Token]) -> bool {
    let has_ten_from_zero =
        || (0..10).all(|digit| cells.contains(&Token::Number(digit))) && cells.contains(&Token::Blank);
    cells.len() <= 81 || tokens::least_side(cells.iter()) > 9 || cells.len() == 100 && has_ten_from_zero()
}

/// The puzzle in a flat list of cells. One that is not a 9x9 must be plainly a puzzle.
pub(super) fn listed(cells: &[Token]) -> Option<Reading> {
    let size = cells.len().isqrt();
    let strays = tokens::strays(cells);
    if size * size != cells.len() || size < 4 {
        return None;
    }
    let reading = square::read(cells, Rules::default());
    let is_open =
        cells.iter().any(|cell| cell.may_be_blank()) && !cells.iter().all(|cell| cell.may_be_blank());
    let is_like_one = match size {
        9 => strays <= 21,
        _ if size > MAX_SIZE => strays == 0 && is_open && tokens::least_side(cells.iter()) <= size,
        _ => BOXED_SIDES.contains(&size) && reading.is_ok() && is_open && has_own_digits(cells),
    };
    is_like_one.then_some(reading)
}

/// The lists in brackets that hold a grid, flat or by rows, as programs print them.
pub(super) fn bracketed(text: &str) -> Vec<Run> {
    let mut open = Vec::new();
    let mut lists = Vec::<Run>::new();
    for at in memchr::memchr2_iter(b'[', b']', text.as_bytes()) {
        if text.as_bytes()[at] == b'[' {
            open.push(at);
        } else if let Some(start) = open.pop()
            && open.len() < 8
            && (32..6 * MOST_CELLS).contains(&(at - start))
            && let Some(reading) = separated(&text[start..=at])
        {
            // Sixteen cells may be one row of a larger grid.
            let is_inside = |(inner, _): &Run| inner.start > start;
            let are_rows = reading.as_ref().is_ok_and(|puzzle| puzzle.size() == 16)
                && lists.iter().rev().take_while(|inner| is_inside(inner)).count() < 16;
            if are_rows || !lists.last().is_some_and(is_inside) {
                lists.truncate(lists.len() - lists.iter().rev().take_while(|inner| is_inside(inner)).count());
                lists.push((start..at + 1, reading));
            }
        }
    }
    lists
}

/// A whole text of cells with separators between them, or between their rows.
pub(super) fn separated(text: &str) -> Option<Reading> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;|/[]{}()\"'".contains(symbol);
    let groups =
        Vec::from_iter(text.split(is_separator).filter(|group| !group.is_empty()).take(MOST_CELLS + 1));
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| text.contains(delimiter));
    let fields = delimiter
        .map(|delimiter| Vec::from_iter(text.split(delimiter).take(MOST_CELLS + 1).map(Token::parse)));
    let cells = Vec::from_iter(groups.iter().map(|group| Token::parse(group)));
    let is_clean = |cells: &&Vec<Token>| tokens::strays(cells) == 0;
    // Groups such as `12 34` are pieces of rows, unless the grid is large enough for such numbers.
    let is_plain = cells.len() > 81 || !cells.iter().any(|cell| cell.is_long());
    let ways = fields.iter().chain(is_plain.then_some(&cells));
    if let Some(reading) = ways.filter(is_clean).find_map(|cells| listed(cells)) {
        return Some(reading);
    }
    if cells.len() == 81 && tokens::strays(&cells) <= 64 && text.starts_with('[') {
        let index = cells.iter().position(|cell| cell.is_stray())? + 1;
        return Some(Err(Unreadable::StraySymbol { index, symbol: None }));
    }
    let cells = tokens::of_symbols(&groups.concat());
    let even = groups.iter().filter(|group| group.len() == groups[0].len()).count();
    let are_rows = groups.len() == even && cells.len() == even * even;
    let is_damaged = groups.len() >= 3
        && even + 1 >= groups.len()
        && (72..=90).contains(&cells.len())
        && groups.iter().all(|group| group.chars().all(tokens::is_cell))
        && !cells.iter().all(|cell| cell.may_be_blank());
    match is_damaged {
        true => Some(square::read(&cells, Rules::default())),
        false => (are_rows && tokens::strays(&cells) == 0 && text.contains(tokens::is_blank))
            .then(|| listed(&cells))?,
    }
}
