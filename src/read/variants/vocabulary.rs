//! The words in which people state rules, from every language's own files.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::catalogue::{Language, listed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// The rule with this id.
    Rule(&'static str),
    /// It says nothing about the rules, as `classic` does.
    Filler,
    /// It numbers a puzzle in a title.
    Numbering,
    /// It belongs to some variant's rules.
    Variant,
    /// The ordinary rules are told with it.
    Ordinary,
}

/// The messages that list words. A word that is in several has the first meaning.
const LISTS: [(&str, Meaning); 11] = [
    ("techniques.for-killer", Meaning::Rule("killer")),
    ("techniques.for-jigsaw", Meaning::Rule("jigsaw")),
    ("techniques.for-windoku", Meaning::Rule("windoku")),
    ("techniques.for-diagonal", Meaning::Rule("diagonal")),
    ("techniques.for-anti-knight", Meaning::Rule("anti-knight")),
    ("techniques.for-anti-king", Meaning::Rule("anti-king")),
    ("techniques.sudoku", Meaning::Filler),
    ("reading.filler-words", Meaning::Filler),
    ("reading.numbering-words", Meaning::Numbering),
    ("reading.variant-words", Meaning::Variant),
    ("reading.ordinary-words", Meaning::Ordinary),
];
/// What programs call some rules, in any language.
const CODES: [(&str, &str); 7] = [
    ("x", "diagonal"),
    ("nrc", "windoku"),
    ("disjoint", "disjoint-groups"),
    ("disjointgroups", "disjoint-groups"),
    ("diagonaldown", "diagonal-down"),
    ("diagonalup", "diagonal-up"),
    ("hexadoku", "16x16"),
];
/// The most characters in a word of a script without spaces.
const LONGEST_WORD: usize = 8;

/// The meaning of a word, or of several run together, in lower case.
pub(super) fn meaning(word: &str) -> Option<Meaning> {
    static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
        let mut meanings = HashMap::from(CODES.map(|(code, id)| (code.to_owned(), Meaning::Rule(id))));
        for (path, meaning) in LISTS {
            for word in Language::ALL.iter().flat_map(|language| listed(language.wording().text(path, None)))
            {
                meanings.entry(word.to_lowercase().replace([' ', '-'], "")).or_insert(meaning);
            }
        }
        meanings
    });
    MEANINGS.get(word).copied()
}

/// The words of a text that say something, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("sudoku", " ");
    let mut words = Vec::new();
    for mut run in text.split(|symbol: char| !symbol.is_alphanumeric()) {
        while !run.is_empty() {
            let word;
            (word, run) = run.split_at(first_word_length(run));
            if meaning(word) != Some(Meaning::Filler) {
                words.push(word.to_owned());
            }
        }
    }
    words
}

/// In Chinese and Japanese, a word is the longest that is known, or else one character.
fn first_word_length(run: &str) -> usize {
    let is_unspaced = |symbol: char| symbol >= '\u{3040}';
    let Some(first) = run.chars().next().filter(|&first| is_unspaced(first)) else {
        return run.find(is_unspaced).unwrap_or(run.len());
    };
    let ends = run.char_indices().take(LONGEST_WORD).map(|(at, symbol)| at + symbol.len_utf8());
    ends.filter(|&end| meaning(&run[..end]).is_some()).max().unwrap_or(first.len_utf8())
}
