//! The readers that callers hold.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::documents::Piece;
use super::error::{PIECE_LIMIT, Read, VALUE_LIMIT, too_many};
use super::found::{Finder, Found};
use super::games::Games;
use super::json::Json;
use super::saves::SoloSave;
use super::sniff::{self, Form};
use super::stream::{self, Decoded, Stream};
use super::structured::{Structured, Syntax};
use super::table::Table;
use super::text::Text;
#[cfg(feature = "workbook")]
use super::workbook;
use super::xml::Xml;
use super::yaml::Yaml;
use super::yaml_lines::Lexer;
use super::{ReadError, ReadOptions};
use crate::record::{Item, Unreadable};

/// The puzzles of an input, in order and as they arrive.
///
/// What looks like a puzzle and is not one is an [`Item`] too, with the cause. An `Err` is a fault of
/// the whole input, and is the last thing given; an input without any item gives [`ReadError::NoPuzzle`].
pub struct Reader<R> {
    input: Input<R>,
    stages: Stages,
}

enum Input<R> {
    Text(Box<Decoded<R>>),
    #[cfg(feature = "workbook")]
    Workbook(R),
    /// The sheet being read, and those after it.
    #[cfg(feature = "workbook")]
    Sheets(Box<Decoded<io::Cursor<String>>>, VecDeque<workbook::Sheet>),
}

struct Stages {
    options: ReadOptions,
    source: Arc<str>,
    finder: Option<Box<dyn Finder>>,
    found: Vec<Found>,
    games: Games,
    has_given: bool,
    /// How the input ended, once it has. A fault is taken out to be given.
    ending: Option<Read>,
}

impl<R: io::Read> Reader<R> {
    /// Nothing is read until the first item is asked for. The input needs no buffer of its own.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let stages = Stages {
            options: options.clone(),
            source: options.name.as_str().into(),
            finder: None,
            found: Vec::new(),
            games: Games::new(options),
            has_given: false,
            ending: None,
        };
        #[cfg(feature = "workbook")]
        if matches!(options.extension().as_deref(), Some("xlsx" | "xlsm")) && !options.is_gzip() {
            return Self { input: Input::Workbook(input), stages };
        }
        Self { input: Input::Text(Box::new(stream::open(input, options))), stages }
    }

    /// How many grids so far were left out as the solution of an earlier puzzle, or as progress on it.
    pub fn skipped(&self) -> usize {
        self.stages.games.skipped
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.input {
            Input::Text(stream) => self.stages.next(&mut **stream),
            #[cfg(feature = "workbook")]
            Input::Workbook(input) => {
                let sheets = workbook::sheets(input);
                let (mut sheets, fault) =
                    sheets.map_or_else(|fault| (VecDeque::new(), Some(fault)), |all| (all, None));
                let is_one_of_several = sheets.len() > 1;
                let first = self.stages.begin(sheets.pop_front().unwrap_or_default(), is_one_of_several);
                self.stages.ending = fault.map(Err);
                self.input = Input::Sheets(first, sheets);
                self.next()
            }
            #[cfg(feature = "workbook")]
            Input::Sheets(stream, later) => loop {
                match self.stages.next(&mut **stream) {
                    None | Some(Err(ReadError::NoPuzzle)) if !later.is_empty() => {
                        *stream = self.stages.begin(later.pop_front()?, true);
                    }
                    Some(Err(fault)) => {
                        later.clear();
                        return Some(Err(fault));
                    }
                    item => return item,
                }
            },
        }
    }
}

impl Stages {
    /// Starts on a sheet, whose name joins the source's if the workbook has others.
    #[cfg(feature = "workbook")]
    fn begin(&mut self, sheet: workbook::Sheet, is_one_of_several: bool) -> Box<Decoded<io::Cursor<String>>> {
        if is_one_of_several {
            self.source = format!("{}#{}", self.options.name, sheet.name).into();
        }
        self.games.is_in_solutions = super::subject::heads_solutions(&sheet.name);
        self.finder = None;
        self.ending = None;
        Box::new(stream::open(io::Cursor::new(sheet.text), &ReadOptions::new()))
    }

    fn next(&mut self, stream: &mut Stream) -> Option<Read<Item>> {
        while self.games.ready.is_empty() && self.ending.is_none() {
            let goes_on = self.advance(stream);
            let has_ended = !matches!(goes_on, Ok(true));
            if has_ended && let Some(finder) = &mut self.finder {
                finder.finish(&mut self.found);
            }
            self.found.drain(..).for_each(|found| self.games.add(found));
            if has_ended {
                self.games.finish();
                let is_empty = !self.has_given && self.games.ready.is_empty();
                self.ending = Some(goes_on.and(if is_empty { Err(ReadError::NoPuzzle) } else { Ok(()) }));
            }
        }
        let Some(Found { line, puzzle, labels, .. }) = self.games.ready.pop_front() else {
            return self.ending.replace(Ok(()))?.err().map(Err);
        };
        self.has_given = true;
        Some(Ok(Item { source: self.source.clone(), line, puzzle, labels }))
    }

    fn advance(&mut self, stream: &mut Stream) -> Read<bool> {
        let finder = match &mut self.finder {
            Some(finder) => finder,
            None => self.finder.insert(finder(stream, &self.options)?),
        };
        finder.advance(stream, &mut self.found)
    }
}

fn finder(stream: &mut Stream, options: &ReadOptions) -> Read<Box<dyn Finder>> {
    Ok(match sniff::form(stream, options)? {
        Form::Text => Box::new(Text::new(options.keeps_written)),
        Form::Table(sample) => Box::new(Table::new(sample, options)?),
        Form::Json { is_lines } => {
            Box::new(Structured::new(Syntax::Json(Json::new(is_lines, false)), options))
        }
        Form::Yaml => Box::new(Structured::new(Syntax::Yaml(Box::new(Yaml::new(false))), options)),
        Form::Xml => Box::new(Xml::new(options)),
        Form::SoloSave => Box::new(SoloSave),
    })
}

/// One record of a JSON, JSON Lines or YAML input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredRecord {
    /// The line that it begins on, from 1.
    pub line: usize,
    /// The record as JSON, or why this line or item is malformed.
    pub json: Result<String, Unreadable>,
}

/// The records of a JSON, JSON Lines or YAML input, in order and as they arrive. An `Err` is the last
/// thing given.
///
/// ```
/// use tesuji::read::{ReadOptions, Records};
/// use tesuji::{Detail, Language, Pipeline, Solver, Steps};
///
/// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
/// let walkthrough = Solver::new(&Pipeline::standard()).solve(&puzzle, Steps::Short)?;
/// let stored = walkthrough.to_json(Language::English, Detail::Brief);
///
/// for record in Records::new(stored.as_bytes(), &ReadOptions::new()) {
///     assert!(tesuji::verify(&record?.json?)? > 0);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Records<R> {
    stream: Decoded<R>,
    options: ReadOptions,
    syntax: Option<Syntax>,
    ready: VecDeque<StoredRecord>,
    has_ended: bool,
}

impl<R: io::Read> Records<R> {
    /// Of the options, the name, the format and the encoding apply.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let stream = stream::open(input, options);
        Self { stream, options: options.clone(), syntax: None, ready: VecDeque::new(), has_ended: false }
    }

    fn advance(&mut self) -> Read<bool> {
        let stream: &mut Stream = &mut self.stream;
        let syntax = match &mut self.syntax {
            Some(syntax) => syntax,
            None => self.syntax.insert(match sniff::form(stream, &self.options)? {
                Form::Json { is_lines } => Syntax::Json(Json::new(is_lines, true)),
                Form::Yaml => Syntax::Yaml(Box::new(Yaml::new(true))),
                Form::Text | Form::Table(_) | Form::Xml | Form::SoloSave => return Err(ReadError::NoRecords),
            }),
        };
        let (line, records) = match syntax {
            Syntax::Json(json) => match json.next::<IgnoredAny>(stream)? {
                Some(Piece { line, text, value, .. }) => (line, vec![value.map(|_| text)]),
                None => return Ok(false),
            },
            Syntax::Yaml(yaml) => match yaml.next(stream)? {
                Some(Piece { line, value: Ok(Value::Array(records)), .. }) => {
                    (line, records.iter().map(|record| Ok(record.to_string())).collect())
                }
                Some(Piece { line, value, .. }) => (line, vec![value.map(|record| record.to_string())]),
                None => return Ok(false),
            },
        };
        self.ready.extend(records.into_iter().map(|json| StoredRecord { line, json }));
        Ok(true)
    }
}

impl<R: io::Read> Iterator for Records<R> {
    type Item = Result<StoredRecord, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            let goes_on = self.advance();
            self.has_ended = !matches!(goes_on, Ok(true));
            if let Err(error) = goes_on {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// The whole text of a small YAML or JSON input, such as a pipeline, decoded as puzzles are. One that
/// is too large or too deeply nested to parse safely is refused.
pub(crate) fn settings(input: impl io::Read, options: &ReadOptions) -> Result<String, ReadError> {
    let stream: &mut Stream = &mut stream::open(input, options);
    let text = stream.rest(PIECE_LIMIT)?;
    let mut lexer = Lexer::default();
    let mut weight = 0;
    for (line, number) in text.lines().zip(1..) {
        weight += lexer.line(number, line)?.weight;
        if weight > VALUE_LIMIT {
            return Err(too_many(number, "the document"));
        }
    }
    Ok(text.into())
}
