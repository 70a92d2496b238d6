//! Extra rules in the forms that carry them, and the signs of a variant that cannot be read, which must
//! not be graded as if it were classic.

pub(super) mod cages;
pub(super) mod f_puzzles;
mod f_puzzles_clues;
mod lines;
pub(super) mod names;
pub(super) mod prose;
pub(super) mod regions;
pub(super) mod solo;
mod vocabulary;

use serde_json::Value;

use super::found::Found;
use super::line::Placed;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Puzzle, RULES_PREFIX};

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !["", "null", "[]", "{}", "0"].contains(&text.trim()),
        Value::Array(elements) => !elements.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
        Value::Number(number) => number.as_u64() != Some(0),
        Value::Bool(true) => true,
    }
}

/// Whether what was read as a grid is a jigsaw's region labels.
pub(super) fn are_labels(reading: &Reading) -> bool {
    match reading {
        Ok(grid) => {
            grid.is_full() && grid.rules().is_none() && regions::of_labels(grid.values(), 9).is_some()
        }
        Err(cause) => matches!(cause, Unreadable::LoneRegions | Unreadable::Regions { .. }),
    }
}

/// The puzzles of a line that are written with their rules, as one word.
pub(super) fn codes(text: &str) -> Vec<Placed> {
    if !text.contains([':', '=', '<', '^', '/']) {
        return Vec::new();
    }
    let mut codes = under_rules(text);
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let mut add = |word: &str, game| codes.push((start(word)..start(word) + word.len(), game));
    for chunk in text.split(|symbol: char| symbol.is_whitespace() || "\"'()[];|".contains(symbol)) {
        if let Some((word, killer)) = chunk.split(',').find_map(|word| Some((word, lines::arrows(word)?))) {
            add(word, Found::new(0, killer));
            continue;
        }
        for word in chunk.split(['<', '>']).filter(|word| word.contains([':', '=', '/'])) {
            let id = word.rsplit('#').next().unwrap_or(word);
            if let Some((code, reading)) = lines::read(word) {
                add(code, Found::new(0, reading));
            } else if let Some((id, reading)) = solo_id(id) {
                add(id, Found::new(0, reading));
            } else if let Some(game) = f_puzzles::link(word) {
                add(word, game);
            }
        }
    }
    codes
}

/// The first Solo ID among fields that commas part, though some of those may be its own.
fn solo_id(word: &str) -> Option<(&str, Reading)> {
    let params = word[..word.find(':')?].rfind(',').map_or(0, |comma| comma + 1);
    let id = &word[params..][..solo::length(&word[params..])?];
    Some((id, solo::read(id)?))
}

/// The puzzles in tesuji's own form, `rules=diagonal:…`, however their rules are spelt.
fn under_rules(text: &str) -> Vec<Placed> {
    let mut games = Vec::<Placed>::new();
    for (equals, _) in text.match_indices('=') {
        let start = (equals + 1).saturating_sub(RULES_PREFIX.len());
        let is_prefix = text.as_bytes()[start..=equals].eq_ignore_ascii_case(RULES_PREFIX.as_bytes());
        if !is_prefix || games.last().is_some_and(|(last, _)| last.end > start) {
            continue;
        }
        let after = &text[equals + 1..];
        let Some(sign) = after.find([':', '=']) else { break };
        let (rules, rest) = after.split_at(sign);
        // A note may have a field of that name, and a colon within or after it.
        let Some(rest) = rest.strip_prefix(':').filter(|_| !rules.starts_with(['{', '['])) else { continue };
        let body = rest.trim_start();
        let length = position_length(body);
        let end = text.len() - body.len() + length;
        let mut named = names::Named::default();
        let reading =
            named.add_text(rules).and_then(|()| named.apply(Puzzle::variant(&body[..length], &named.rules)?));
        games.push((start..end, Found::new(0, reading)));
    }
    games
}

/// The length of the `grid` or `grid:deleted` that a text begins with.
fn position_length(text: &str) -> usize {
    let is_end = |symbol: char| symbol.is_whitespace() || "\"'`()<>[],;|".contains(symbol);
    let word = text.find(is_end).unwrap_or(text.len());
    let is_triple =
        |word: &&str| word.trim().len() == 3 && word.trim().chars().all(|symbol| symbol.is_digit(17));
    let Some(more) = text[word..].strip_prefix(' ').filter(|_| text[..word].contains(':')) else {
        return word;
    };
    let list = more.split(|symbol| symbol != ' ' && is_end(symbol)).next().unwrap_or_default();
    let triples: usize = list.split_inclusive(' ').take_while(is_triple).map(str::len).sum();
    word + triples + usize::from(triples > 0)
}

/// Whether a line holds a code whose commas are its own, and not a table's.
pub(super) fn has_bare_id(line: &str) -> bool {
    let has_own_commas = |(span, game): &Placed| {
        game.puzzle.is_ok() && line[span.clone()].contains(',') && !line[..span.start].ends_with('"')
    };
    line.split_whitespace().any(solo::is_whole_with_commas)
        || !line.contains(['\t', ';'])
            && codes(line).iter().any(|code| code.0.start == 0 && has_own_commas(code))
}
