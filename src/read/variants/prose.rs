//! Rules that are told in sentences. Those that only name rules are obeyed, those that restate the
//! ordinary rules add nothing, and the rest are not understood.

use super::names::{self, Named};
use super::vocabulary::{Meaning, meaning, words};
use crate::record::{Caveat, Unreadable};
use crate::sudoku::{Failure, Puzzle, Regions, Rules};

/// The sentences among a puzzle's rules that were not understood.
#[derive(Default)]
pub(in crate::read) struct Unread {
    sentences: Vec<String>,
    /// The whole texts that they stood in.
    pub texts: Vec<String>,
}

impl Unread {
    /// Takes in a text that is labelled as rules, and adds those that it names.
    pub fn add(&mut self, text: &str, named: &mut Named) -> Result<(), Unreadable> {
        if names::are_known(text) {
            return named.add_text(text);
        }
        if self.texts.iter().any(|earlier| earlier == text) {
            return Ok(());
        }
        let is_one_sentence = sentences(text).count() == 1;
        let earlier = self.sentences.len();
        for sentence in sentences(text).filter(|sentence| !is_ordinary(sentence)) {
            if names::are_known(sentence) || is_one_sentence && names::is_list(sentence) {
                named.add_text(sentence)?;
            } else {
                self.sentences.push(sentence.into());
            }
        }
        if self.sentences.len() > earlier {
            self.texts.push(text.into());
        }
        Ok(())
    }

    /// Takes in the ruleset of an f-puzzles file. Its typed rules are the puzzle, so this adds none.
    pub fn of_ruleset(text: &str, puzzle: &Puzzle) -> Self {
        let adds_rule = |sentence: &&str| !is_ordinary(sentence) && !words(sentence).is_empty();
        // With typed rules, the words are there to explain those.
        let unread = sentences(text).filter(|_| !has_extra_rule(puzzle)).filter(adds_rule);
        Self { sentences: unread.map(String::from).collect(), texts: Vec::new() }
    }

    /// The caveat for a puzzle that is taken without them.
    pub fn caveat(&self) -> Option<Caveat> {
        let quote = names::quote(self.of_variant().or(self.sentences.first())?);
        // Lines may be broken elsewhere in another copy.
        let sentences = self.sentences.join(".").to_lowercase().replace(char::is_whitespace, "");
        Some(Caveat::Prose { quote, sentences })
    }

    fn of_variant(&self) -> Option<&String> {
        self.sentences.iter().find(|sentence| speaks_of_variant(sentence))
    }

    /// As with drawings, the puzzle is taken without them only if it needs no further rule, and its record
    /// says so. It is never taken as a classic if they speak of a variant.
    pub fn leave_out(&self, puzzle: &Puzzle) -> Result<Option<Caveat>, Unreadable> {
        match self.caveat() {
            Some(Caveat::Prose { quote, .. })
                if self.of_variant().is_some() && !has_extra_rule(puzzle) || lacks_rule(puzzle) =>
            {
                Err(Unreadable::Prose { text: quote })
            }
            caveat => Ok(caveat),
        }
    }
}

/// A remark in brackets counts as a sentence if it ends one.
fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let sentences = text.split(['.', '!', '?', '。', '！', '\n']).map(str::trim);
    let parts = sentences.flat_map(|sentence| {
        let remarked = sentence.strip_suffix(')').and_then(|open| open.rsplit_once('('));
        remarked.map_or([sentence, ""], Into::into)
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// Whether it has only the words of the ordinary rules, and numbers such as `9` and `3x3`.
fn is_ordinary(sentence: &str) -> bool {
    let is_number = |word: &str| word.split('x').all(|side| side.parse::<u8>().is_ok());
    let is_plain = |word: &String| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        let is_listed = |word| matches!(meaning(word), Some(Meaning::Ordinary | Meaning::Numbering));
        is_listed(word) || is_listed(singular) || is_number(word) || word == "x"
    };
    !names::are_known(sentence) && !speaks_of_variant(sentence) && words(sentence).iter().all(is_plain)
}

/// Whether a text has a word, or a pair of words, that belongs to some variant.
pub(in crate::read) fn speaks_of_variant(text: &str) -> bool {
    let is_listed = |word: &str| matches!(meaning(word), Some(Meaning::Rule(_) | Meaning::Variant));
    // The x of `3 x 3` is no diagonal.
    let is_sign =
        |word: &str| word != "x" && (is_listed(word) || word.strip_suffix('s').is_some_and(is_listed));
    let words = words(text);
    words.iter().any(|word| is_sign(word)) || words.windows(2).any(|pair| is_sign(&pair.concat()))
}

/// Whether a text that is labelled as rules names one, known or not, or speaks of a variant.
pub(in crate::read) fn adds_rule(text: &str) -> bool {
    let mut named = Named::default();
    Unread::default().add(text, &mut named).is_err() || !named.is_empty() || speaks_of_variant(text)
}

/// Whether a puzzle may need a further rule to have just one solution.
pub(in crate::read) fn lacks_rule(puzzle: &Puzzle) -> bool {
    matches!(puzzle.givens().solution(), Err(Failure::MultipleSolutions(_) | Failure::Limit))
}

fn has_extra_rule(puzzle: &Puzzle) -> bool {
    puzzle.rules().is_some_and(|rules| {
        let regions = rules.regions.clone().filter(|regions| !matches!(regions, Regions::Boxes { .. }));
        Rules { size: None, regions, ..rules.clone() } != Rules::default()
    })
}
