//! Rules as people name them: `Sudoku X`, `anti knight`, `killer`.

use serde_json::Value;

use super::vocabulary::{Meaning, meaning, words};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Puzzle, Rules};

/// Variants that a puzzle's `type` may name, whose clues it would have to carry.
const OTHER_KINDS: [&str; 14] = [
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "samurai",
    "consecutive",
    "evenodd",
    "oddeven",
    "greater",
    "xv",
    "renban",
    "whisper",
    "kenken",
    "futoshiki",
];
/// More words than these are prose.
const MOST_WORDS: usize = 4;
/// How much of an unknown rule a message quotes.
const LONGEST_QUOTE: usize = 60;
/// A longer text is no title.
const LONGEST_TITLE: usize = 80;

/// The rules that have been stated for a puzzle.
#[derive(Default)]
pub(in crate::read) struct Named {
    pub rules: Rules,
    is_killer: bool,
    is_jigsaw: bool,
}

impl Named {
    pub fn is_empty(&self) -> bool {
        !self.needs_shapes() && self.rules == Rules::default()
    }

    pub fn add(&mut self, rules: &Rules) -> Result<(), Unreadable> {
        self.rules = std::mem::take(&mut self.rules).and(rules)?;
        Ok(())
    }

    /// Adds a list of names, all of which must be known.
    pub fn add_text(&mut self, text: &str) -> Result<(), Unreadable> {
        if let Ok(rules) = text.parse() {
            return self.add(&rules);
        }
        for item in text.split([',', '+', ';', '&', '/', '|', '、']) {
            if self.add_name(item.trim())? {
                continue;
            }
            let words = words(item);
            let mut rest = &words[..];
            while !rest.is_empty() {
                let length = self.add_opening(rest)?;
                rest = &rest[length.ok_or_else(|| Unreadable::Constraint { name: quote(item) })?..];
            }
        }
        Ok(())
    }

    /// Adds the rule with the longest name that the words begin with, and returns how many it has.
    fn add_opening(&mut self, words: &[String]) -> Result<Option<usize>, Unreadable> {
        for length in (1..=words.len().min(MOST_WORDS)).rev() {
            if self.add_name(&words[..length].concat())? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// Whether it has a kind of puzzle whose cages or regions must come from elsewhere.
    pub fn needs_shapes(&self) -> bool {
        self.is_killer || self.is_jigsaw
    }

    /// Adds what a puzzle's kind names, unless it is no variant's name.
    pub fn add_if_known(&mut self, kind: &str) -> Result<(), Unreadable> {
        let name = words(kind).concat();
        self.is_killer |= name.starts_with("killer");
        match self.add_text(kind) {
            Err(Unreadable::Constraint { .. }) if !OTHER_KINDS.iter().any(|other| name.contains(other)) => {
                Ok(())
            }
            result => result,
        }
    }

    /// Adds one rule, and returns whether there is one of that name.
    fn add_name(&mut self, name: &str) -> Result<bool, Unreadable> {
        let name = if let Some(Meaning::Rule(id)) = meaning(name) { id } else { name };
        match name {
            "" => {}
            "killer" => self.is_killer = true,
            "jigsaw" => self.is_jigsaw = true,
            _ => match name.parse() {
                Ok(rules) => self.add(&rules)?,
                Err(_) => return Ok(false),
            },
        }
        Ok(true)
    }

    /// The puzzle under these rules. A killer must have its cages, and a jigsaw its regions.
    pub fn apply(&self, puzzle: Puzzle) -> Reading {
        let puzzle = if self.rules == Rules::default() { puzzle } else { puzzle.with_rules(&self.rules)? };
        if self.is_killer && puzzle.rules().is_none_or(|rules| !rules.has_cages()) {
            return Err(Unreadable::MissingCages);
        }
        if self.is_jigsaw && puzzle.rules().is_none_or(|rules| rules.regions.is_none()) {
            return Err(Unreadable::MissingRegions);
        }
        Ok(puzzle)
    }
}

/// As much of a rule as a message quotes.
pub(super) fn quote(rule: &str) -> String {
    let rule = rule.trim();
    let end = rule.char_indices().nth(LONGEST_QUOTE);
    end.map_or_else(|| rule.into(), |(end, _)| format!("{}…", &rule[..end]))
}

/// Whether a text has nothing but the names of rules, which may yet be at odds.
pub(super) fn are_known(text: &str) -> bool {
    !matches!(Named::default().add_text(text), Err(Unreadable::Constraint { .. }))
}

pub(in crate::read) fn is_yes(value: &Value) -> bool {
    let is_yes =
        |text: &str| ["true", "yes", "y", "1", "x"].iter().any(|yes| yes.eq_ignore_ascii_case(text.trim()));
    *value == true || *value == 1 || value.as_str().is_some_and(is_yes)
}

/// Whether a text is a short list of names, and not prose.
pub(in crate::read) fn is_list(text: &str) -> bool {
    let is_ordinary = |word: &&String| meaning(word) == Some(Meaning::Ordinary);
    text.split([',', '+']).all(|item| words(item).len() <= MOST_WORDS)
        && words(text).iter().filter(is_ordinary).count() <= MOST_WORDS
}

/// Whether a puzzle's kind names a variant, and not a level or a source.
pub(in crate::read) fn is_variant(kind: &str) -> bool {
    let mut named = Named::default();
    named.add_if_known(kind).is_err() || !named.is_empty()
}

/// Whether a text names a variant and says nothing else, as `Killer Sudoku` and `thermo` do.
pub(in crate::read) fn is_only_rules(text: &str) -> bool {
    let mut named = Named::default();
    named.add_text(text).is_ok() && !named.is_empty() || OTHER_KINDS.contains(&&*words(text).concat())
}

/// The rules of the puzzles that a collection keeps under this key, such as `diagonal_puzzles`.
pub(in crate::read) fn in_key(key: &str) -> Option<String> {
    let name = key.to_lowercase().replace("puzzles", "").replace("puzzle", "");
    // Data for machine learning keeps its puzzles under `x`.
    (name != "x" && is_only_rules(&name)).then_some(name)
}

/// The rules of a title that says nothing else but a number, such as `Sudoku X, No. 3`.
pub(in crate::read) fn in_title(title: &str) -> Option<Rules> {
    if title.len() > LONGEST_TITLE || !title.contains(char::is_alphabetic) {
        return None;
    }
    let mut names = words(&title.replace(|symbol: char| symbol.is_ascii_digit(), " "));
    names.retain(|word| meaning(word) != Some(Meaning::Numbering));
    // Most notes name nothing, and there may be millions.
    let is_name = |words: &[String]| matches!(meaning(&words.concat()), Some(Meaning::Rule(_)));
    if !(1..=names.len().min(2)).any(|length| is_name(&names[..length])) {
        return None;
    }
    let mut named = Named::default();
    (named.add_text(&names.join(" ")).is_ok() && !named.needs_shapes()).then_some(named.rules)
}

/// The rule that ends a note, as the last column of a table in text does.
pub(in crate::read) fn in_last_word(note: &str) -> Option<Rules> {
    in_title(note.rsplit([' ', '\t', ',', ';', '|']).next()?)
}
