//! One puzzle of an input, with what the input says about it.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Caveat, Unreadable, caveat};
use crate::catalogue::Language;
use crate::sudoku::Puzzle;

/// A puzzle, or why what looked like one is not.
pub(crate) type Reading = Result<Puzzle, Unreadable>;

/// One puzzle of an input, readable or not, with its name and other labels.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Item {
    /// The name of the input, such as its file's.
    pub source: Arc<str>,
    /// The line that the puzzle begins on, from 1.
    pub line: usize,
    /// The puzzle or position.
    pub puzzle: Result<Puzzle, Unreadable>,
    pub(crate) labels: Option<Box<Labels>>,
}

/// What the input says about a puzzle. Most have none of this, so it is kept out of line.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Labels {
    pub name: Option<String>,
    pub note: Option<String>,
    pub columns: Map<String, Value>,
    pub written: Option<String>,
    pub entries: Option<Reading>,
    /// Rules and solutions that are stated for it, outside its own columns.
    pub claims: Vec<(String, Value)>,
    pub caveats: Vec<Caveat>,
    /// The texts of claims whose rules were not all understood.
    pub unread_rules: Vec<String>,
    /// What else stood with the puzzle, such as its link. A grade has no use for it, but a list keeps it.
    pub asides: Map<String, Value>,
    /// The player's digits, where no column has them.
    pub played: Option<Puzzle>,
    /// Whether it is a drawing of a later position of the item before it.
    pub continues_last: bool,
}

impl Labels {
    /// Adds a column. Two may share a heading, and the later one then gets a number.
    pub fn add_column(&mut self, name: String, value: Value) {
        let numbers = (2..10).chain(self.columns.len()..);
        let mut spellings =
            std::iter::once(name.clone()).chain(numbers.map(|number| format!("{name}_{number}")));
        let free = spellings.find(|name| !self.columns.contains_key(name));
        self.columns.extend(free.map(|name| (name, value)));
    }
}

#[cfg(feature = "read")]
impl Labels {
    /// Whether the game has more than tesuji's line for its puzzle can hold.
    pub fn adds_to_puzzle(&self) -> bool {
        self.entries.is_some() || !self.caveats.is_empty()
    }

    /// Adds the name, note and columns of a record around the puzzle, or of the JSON after it.
    pub fn merge(&mut self, more: Self) {
        match self.name {
            None => self.name = more.name,
            Some(_) => self.asides.extend(more.name.map(|name| ("collection".into(), name.into()))),
        }
        self.note =
            self.note.take().into_iter().chain(more.note).reduce(|own, more| format!("{own}; {more}"));
        more.columns.into_iter().for_each(|(name, value)| self.add_column(name, value));
    }

    /// Takes over what the text of the puzzle's own field says about it.
    pub fn adopt(&mut self, inner: Option<Box<Self>>) {
        let Some(inner) = inner else { return };
        self.name = self.name.take().or(inner.name);
        self.columns.extend(inner.columns);
        self.asides.extend(inner.asides);
        self.asides.extend(inner.note.as_deref().map(|note| ("remark".into(), note.into())));
        self.claims.extend(inner.note.map(|note| ("note".into(), note.into())));
        self.entries = self.entries.take().or(inner.entries);
        self.claims.extend(inner.claims);
        self.caveats.extend(inner.caveats);
    }
}

impl Item {
    /// A puzzle without labels, such as a generated one.
    pub fn new(source: impl Into<Arc<str>>, line: usize, puzzle: Puzzle) -> Self {
        Self { source: source.into(), line, puzzle: Ok(puzzle), labels: None }
    }

    /// The title above a grid, or a record's `name` or `title`.
    pub fn name(&self) -> Option<&str> {
        self.labels.as_ref()?.name.as_deref()
    }

    /// The rest of the puzzle's line, or a record's `note`.
    pub fn note(&self) -> Option<&str> {
        self.labels.as_ref()?.note.as_deref()
    }

    /// The other columns of its row, or fields of its record.
    pub fn columns(&self) -> Option<&Map<String, Value>> {
        self.labels.as_ref().map(|labels| &labels.columns).filter(|columns| !columns.is_empty())
    }

    /// Adds a column, which records pass on.
    pub fn set_column(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        self.labels.get_or_insert_default().columns.insert(name.into(), value.into());
    }

    /// The field or run of text that held the puzzle, if the reader was asked to keep it.
    pub fn written(&self) -> Option<&str> {
        self.labels.as_ref()?.written.as_deref()
    }

    /// The grid as a player has it: a record's `entries`, or the progress in a saved game.
    pub fn entries(&self) -> Option<Result<&Puzzle, &Unreadable>> {
        self.labels.as_ref()?.entries.as_ref().map(Result::as_ref)
    }

    /// The grid as its player has it, for an item that is handed in as entries.
    pub fn into_played(self) -> Result<Puzzle, Unreadable> {
        let Some(entries) = self.entries() else { return self.puzzle };
        entries.cloned().map_err(Clone::clone)
    }

    /// Whether it is a drawing of a later position of the item before it, such as a step's diagram.
    pub fn continues_last(&self) -> bool {
        self.labels.as_ref().is_some_and(|labels| labels.continues_last)
    }

    pub(crate) fn caveats(&self) -> &[Caveat] {
        self.labels.as_ref().map_or(&[], |labels| &labels.caveats)
    }

    /// What solving leaves out of it, in words.
    pub(crate) fn left_out(&self, language: Language) -> Option<String> {
        caveat::in_words(self.caveats(), language)
    }

    /// The note of its record. Rules that were not understood join it, so that they are read again.
    pub(super) fn note_with_rules(&self) -> Option<String> {
        let labels = self.labels.as_ref()?;
        let rules = Some(&labels.unread_rules[..]).filter(|rules| !rules.is_empty());
        let rules = rules.map(|rules| format!("rules={}", Value::from(rules)));
        labels.note.clone().into_iter().chain(rules).reduce(|note, rules| format!("{note}; {rules}"))
    }

    /// The columns of its record. A player's digits join them, so that a hint finds them there.
    pub(super) fn columns_with_entries(&self) -> Option<Map<String, Value>> {
        let labels = self.labels.as_ref()?;
        let mut columns = labels.columns.clone();
        columns.extend(labels.played.as_ref().map(|played| ("entries".into(), played.to_string().into())));
        Some(columns).filter(|columns| !columns.is_empty())
    }

    /// The same item for a list that may take the place of its input, with its asides as columns.
    pub(crate) fn passed_on(mut self) -> Self {
        let Some(labels) = &mut self.labels else { return self };
        for (name, aside) in std::mem::take(&mut labels.asides) {
            let is_in_note =
                labels.note.as_deref().zip(aside.as_str()).is_some_and(|(note, text)| note.contains(text));
            if !is_in_note && !labels.columns.values().any(|value| *value == aside) {
                labels.add_column(name, aside);
            }
        }
        self
    }

    /// Whether its labels hold bytes that could not be decoded.
    pub fn has_lost_characters(&self) -> bool {
        let columns = self
            .columns()
            .into_iter()
            .flatten()
            .flat_map(|(key, value)| [Some(key.as_str()), value.as_str()]);
        self.labels.is_some()
            && [self.name(), self.note()]
                .into_iter()
                .chain(columns)
                .flatten()
                .any(|text| text.contains('\u{fffd}'))
    }

    /// `book.txt:3`
    pub fn place(&self) -> String {
        format!("{}:{}", self.source, self.line)
    }
}
