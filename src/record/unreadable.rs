//! Why something that looks like a puzzle is not one. techniques/wording/reading.yaml has the words.

use std::fmt;

use minijinja::value::Serde;
use serde::Serialize;

use crate::catalogue::Language;
use crate::explain::Speaker;
use crate::sudoku::{Malformed, ParsePuzzleError, RulesError};

/// Why an [`Item`](super::Item) has no puzzle. Cells, rows, columns and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Unreadable {
    /// There are `count` cells, not 81.
    CellCount { count: usize },
    /// There are too few cells, all digits, as when a spreadsheet takes a puzzle for a number.
    LostZeros { count: usize },
    /// A spreadsheet has rounded the puzzle to this number.
    Rounded { number: String },
    /// The cell at `index` holds something that is no digit or blank.
    StraySymbol { index: usize, symbol: Option<char> },
    /// No digit follows the `+` of a placed digit.
    LonePlus { index: usize },
    /// An entry in the list of deleted candidates is no digit, row and column.
    DeletedCandidate { text: String },
    /// Empty cells are written in more than one way.
    MixedBlanks,
    /// Empty cells are written as spaces.
    SpacesForBlanks,
    /// A block that ends on line `last` has `count` rows, where a grid has `size`.
    RowCount { count: usize, last: usize, size: usize },
    /// The row on this line has `count` cells, where a grid has `size`.
    RowOnLine { line: usize, count: usize, size: usize },
    /// This row of a list has `count` cells, where a grid has `size`.
    RowInList { row: usize, count: usize, size: usize },
    /// A grid has `count` columns, not `size`.
    ColumnCount { count: usize, size: usize },
    /// It is mostly cells, in a form that is not known.
    UnknownForm,
    /// The grid's side is too small or too large.
    Size { size: usize },
    /// A grid with an empty edge may stand in several places on its sheet.
    PlaceOnSheet,
    /// The puzzle's column is empty.
    EmptyColumn { name: String },
    /// The puzzle's column holds something else.
    NotInColumn { name: String },
    /// The puzzle's field holds something else.
    NotInField { name: String },
    /// Other records have a puzzle, and this one has none.
    NotInRecord,
    /// One field holds different puzzles.
    SeveralPuzzles,
    /// A full grid was read, and its puzzle seems to stand beside it in an unknown form.
    SolutionAlone,
    /// A quotation mark in a table's row is never closed.
    OpenQuote,
    /// The text breaks the rules of JSON or YAML. `detail` is the parser's, in English.
    Syntax { format: &'static str, detail: String },
    /// A puzzle in a program's own encoding is cut short or altered.
    Damaged { program: &'static str },
    /// A link to a puzzle site holds no puzzle that can be read.
    Link { site: String },
    /// The puzzle has other rules or another shape, in a form that cannot be read.
    Variant,
    /// The puzzle has a constraint of this name, which tesuji lacks.
    Constraint { name: String },
    /// Its region labels do not make `size` connected regions of as many cells.
    Regions { size: usize },
    /// It is a jigsaw's region labels, without givens.
    LoneRegions,
    /// Its frame shows regions that are not boxes.
    DrawnRegions,
    /// It is called a killer, and has no cages.
    MissingCages,
    /// It is called a jigsaw, and has no regions.
    MissingRegions,
    /// This field states rules in a form that cannot be read.
    RuleField { name: String },
    /// The stated solution has another digit than the puzzle in this cell.
    OtherSolution { cell: String },
    /// The stated solution breaks the puzzle's rules.
    BrokenSolution,
    /// A rule seems to stand only in the drawings under these keys, and in prose.
    Drawings { names: String },
    /// Its size, regions or cages are faulty. `detail` is in English.
    Rules { detail: String },
}

impl Unreadable {
    /// The cause in words, without a closing full stop.
    pub fn message(&self, language: Language) -> String {
        let facts = minijinja::Value::from(Serde(self));
        let key = facts.get_attr("cause").expect("the cause is the tag");
        Speaker::new(language).say(&format!("reading.{key}"), facts)
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Unreadable {}

impl From<ParsePuzzleError> for Unreadable {
    fn from(error: ParsePuzzleError) -> Self {
        match error.0 {
            Malformed::CellCount(count) => Self::CellCount { count },
            Malformed::StraySymbol(index, symbol) => Self::StraySymbol { index, symbol: Some(symbol) },
            Malformed::Rules(detail) => Self::Rules { detail },
            Malformed::LonePlus(index) => Self::LonePlus { index },
            Malformed::DeletedCandidate(text) => Self::DeletedCandidate { text },
        }
    }
}

impl From<RulesError> for Unreadable {
    fn from(error: RulesError) -> Self {
        Self::Rules { detail: error.0 }
    }
}
