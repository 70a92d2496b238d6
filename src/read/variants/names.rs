//! Rules as people name them: `Sudoku X`, `anti knight`, `killer`.

use serde_json::Value;

use crate::record::{Reading, Unreadable};
use crate::sudoku::{Puzzle, Rules};

/// Words that say nothing about the rules.
const FILLERS: [&str; 22] = [
    "sudoku",
    "classic",
    "classical",
    "standard",
    "normal",
    "regular",
    "plain",
    "usual",
    "default",
    "vanilla",
    "original",
    "mini",
    "none",
    "nan",
    "false",
    "rules",
    "apply",
    "and",
    "with",
    "通常",
    "標準",
    "标准",
];
/// Other names of tesuji's rules, without spaces or hyphens.
const ALIASES: [(&str, &str); 24] = [
    ("x", "diagonal"),
    ("diagonals", "diagonal"),
    ("対角線", "diagonal"),
    ("hyper", "windoku"),
    ("window", "windoku"),
    ("windows", "windoku"),
    ("nrc", "windoku"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjoint", "disjoint-groups"),
    ("disjointgroups", "disjoint-groups"),
    ("diagonaldown", "diagonal-down"),
    ("diagonalup", "diagonal-up"),
    ("キラー", "killer"),
    ("irregular", "jigsaw"),
    ("squiggly", "jigsaw"),
    ("ジグソー", "jigsaw"),
    ("hexadoku", "16x16"),
    ("对角线", "diagonal"),
    ("窗口", "windoku"),
    ("无马", "anti-knight"),
    ("无缘", "anti-king"),
    ("杀手", "killer"),
    ("锯齿", "jigsaw"),
];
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
/// The words of the rules that need no clues, which a title may therefore name.
const TITLE_RULES: [&str; 11] = [
    "x",
    "diagonal",
    "windoku",
    "hyper",
    "anti",
    "knight",
    "king",
    "antiknight",
    "antiking",
    "disjoint",
    "groups",
];
/// More words than these are prose.
const MOST_WORDS: usize = 4;
/// How much of an unknown rule a message quotes.
const LONGEST_QUOTE: usize = 60;

/// The rules that have been stated for a puzzle.
#[derive(Default)]
pub(in crate::read) struct Named {
    pub rules: Rules,
    is_killer: bool,
    is_jigsaw: bool,
}

impl Named {
    fn is_empty(&self) -> bool {
        !self.is_killer && !self.is_jigsaw && self.rules == Rules::default()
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
            let words = words(item);
            let is_known = self.add_name(item.trim())? || self.add_name(&words.concat())?;
            for word in words.iter().filter(|_| !is_known) {
                if !self.add_name(word)? {
                    return Err(Unreadable::Constraint {
                        name: item.trim().chars().take(LONGEST_QUOTE).collect(),
                    });
                }
            }
        }
        Ok(())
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
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, own)| own);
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

/// The words of a name that say something, in lower case.
fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase().replace("sudoku", " ").replace("数独", " ");
    let words = name.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(String::from).collect()
}

pub(in crate::read) fn are_classic(text: &str) -> bool {
    words(text).is_empty()
}

pub(in crate::read) fn is_yes(value: &Value) -> bool {
    let is_yes =
        |text: &str| ["true", "yes", "y", "1", "x"].iter().any(|yes| yes.eq_ignore_ascii_case(text.trim()));
    *value == true || *value == 1 || value.as_str().is_some_and(is_yes)
}

/// Whether a text is a short list of names, and not prose.
pub(in crate::read) fn is_list(text: &str) -> bool {
    text.split([',', '+']).all(|item| words(item).len() <= MOST_WORDS)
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
    let mut names = Vec::new();
    for word in title.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        if is_among(&TITLE_RULES) {
            names.push(word);
        } else if !is_among(&FILLERS) && !is_among(&["no", "puzzle"]) {
            return None;
        }
    }
    let mut named = Named::default();
    (!names.is_empty() && named.add_text(&names.join(" ")).is_ok()).then_some(named.rules)
}

/// The rule that ends a note, as the last column of a table in text does.
pub(in crate::read) fn in_last_word(note: &str) -> Option<Rules> {
    in_title(note.rsplit([' ', '\t', ',', ';', '|']).next()?)
}
