//! One puzzle of an input, with what the input says about it.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::Unreadable;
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
    pub whole_line: Option<String>,
    pub entries: Option<Reading>,
    /// Rules and solutions that are stated for it, outside its own columns.
    pub claims: Vec<(String, Value)>,
    pub caveats: Vec<Caveat>,
    /// Whether it is a drawing of a later position of the item before it.
    pub continues_last: bool,
}

/// A part of the input that bears on the puzzle, and that solving leaves out.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Caveat {
    /// There are drawings under these keys.
    Drawings(String),
    Fog,
    /// Its rules are also told in prose.
    Ruleset,
    /// This sentence of its rules was not understood.
    Prose(String),
}

#[cfg(feature = "read")]
impl Labels {
    /// Takes over what the text of the puzzle's own field says about it.
    pub fn adopt(&mut self, inner: Option<Box<Self>>) {
        let Some(inner) = inner else { return };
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

    /// The line of text that held this puzzle and no other, if the reader was asked to keep what was written.
    pub fn whole_line(&self) -> Option<&str> {
        self.labels.as_ref()?.whole_line.as_deref()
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
