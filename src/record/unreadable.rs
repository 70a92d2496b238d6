//! Why something that looks like a puzzle is not one. Each language's `reading.ftl` has the words.

use std::fmt;

use serde::Serialize;

use crate::catalogue::Language;
use crate::explain::{Facts, Speaker, facts};
use crate::sudoku::{Malformed, ParsePuzzleError, RulesError};

/// Why an [`Item`](super::Item) has no puzzle. Cells, rows, columns and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Unreadable {
    /// There are `count` cells, not 81.
    CellCount { count: usize },
    /// There are `count` cells, which is nearly a small grid of this `size`.
    SmallCellCount { count: usize, size: usize },
    /// There is one cell too many, and the last may be a full stop.
    FullStop,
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
    /// Its rules have this sentence, which is not understood.
    Prose { text: String },
    /// It is the diagram of a write-up's step, without the line that has its clues.
    LoneDiagram,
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
    /// The stated solution has `count` cells.
    SolutionLength { count: usize, expected: usize },
    /// A grid is called a solution, and solves none of the puzzles before it.
    StraySolution,
    /// A grid is called a solution, and solves another puzzle than the one that it stands for.
    MisplacedSolution,
    /// A rule seems to stand only in the drawings under these keys, and in prose.
    Drawings { names: String },
    /// A player's entries are a grid of this `size`, which is not the puzzle's.
    EntriesSize { size: usize, expected: usize },
    /// Its size, regions or cages are faulty. `detail` is in English.
    Rules { detail: String },
}

impl Unreadable {
    /// The whole message of the record of an item on this line.
    pub(crate) fn sentence(&self, line: usize, language: Language) -> String {
        let frame = match self {
            Self::OtherSolution { .. }
            | Self::BrokenSolution
            | Self::SolutionLength { .. }
            | Self::StraySolution
            | Self::MisplacedSolution => "reading.wrong-solution",
            Self::EntriesSize { .. } => "hint.unfit-entries",
            _ => "failure.unreadable",
        };
        let cause = self.message(language);
        Speaker::new(language).say(frame, facts! { line, cause })
    }

    /// The cause in words, without a closing full stop.
    pub fn message(&self, language: Language) -> String {
        let say = |path, facts: Facts| Speaker::new(language).say(path, facts);
        match self {
            Self::CellCount { count: count @ ..81 } => say("reading.too-few-cells", facts! { count }),
            Self::CellCount { count } => say("reading.too-many-cells", facts! { count }),
            Self::SmallCellCount { count, size } => {
                say("reading.small-cell-count", facts! { count, size, expected = size * size })
            }
            Self::FullStop => say("reading.full-stop", facts! {}),
            Self::LostZeros { count } => say("reading.lost-zeros", facts! { count }),
            Self::Rounded { number } => say("reading.rounded", facts! { number }),
            Self::StraySymbol { index, symbol: None } => say("reading.stray-value", facts! { index }),
            Self::StraySymbol { index, symbol } => say("reading.stray-symbol", facts! { index, symbol }),
            Self::LonePlus { index } => say("reading.lone-plus", facts! { index }),
            Self::DeletedCandidate { text } => say("reading.deleted-candidate", facts! { text }),
            Self::MixedBlanks => say("reading.mixed-blanks", facts! {}),
            Self::SpacesForBlanks => say("reading.spaces-for-blanks", facts! {}),
            Self::RowCount { count, last, size } => {
                let sentence = match count {
                    _ if count < size => "reading.too-few-rows",
                    _ if *count > size + 1 => "reading.rows-of-several-grids",
                    _ => "reading.too-many-rows",
                };
                say(sentence, facts! { count, last, size })
            }
            Self::RowOnLine { line, count, size } => say("reading.row-on-line", facts! { line, count, size }),
            Self::RowInList { row, count, size } => say("reading.row-in-list", facts! { row, count, size }),
            Self::ColumnCount { count, size } => say("reading.column-count", facts! { count, size }),
            Self::UnknownForm => say("reading.unknown-form", facts! {}),
            Self::Size { size } => say("reading.size", facts! { size }),
            Self::PlaceOnSheet => say("reading.place-on-sheet", facts! {}),
            Self::EmptyColumn { name } => say("reading.empty-column", facts! { name }),
            Self::NotInColumn { name } => say("reading.not-in-column", facts! { name }),
            Self::NotInField { name } => say("reading.not-in-field", facts! { name }),
            Self::NotInRecord => say("reading.not-in-record", facts! {}),
            Self::SeveralPuzzles => say("reading.several-puzzles", facts! {}),
            Self::SolutionAlone => say("reading.solution-alone", facts! {}),
            Self::OpenQuote => say("reading.open-quote", facts! {}),
            Self::Syntax { format, detail } => say("reading.syntax", facts! { format, detail }),
            Self::Damaged { program } => say("reading.damaged", facts! { program }),
            Self::Link { site } => say("reading.link", facts! { site }),
            Self::Variant => say("reading.variant", facts! {}),
            Self::Constraint { name } => say("reading.constraint", facts! { name }),
            Self::Prose { text } => say("reading.prose", facts! { text }),
            Self::LoneDiagram => say("reading.lone-diagram", facts! {}),
            Self::Regions { size } => say("reading.regions", facts! { size }),
            Self::LoneRegions => say("reading.lone-regions", facts! {}),
            Self::DrawnRegions => say("reading.drawn-regions", facts! {}),
            Self::MissingCages => say("reading.missing-cages", facts! {}),
            Self::MissingRegions => say("reading.missing-regions", facts! {}),
            Self::RuleField { name } => say("reading.rule-field", facts! { name }),
            Self::OtherSolution { cell } => say("reading.other-solution", facts! { cell }),
            Self::BrokenSolution => say("reading.broken-solution", facts! {}),
            Self::SolutionLength { count, expected } => {
                say("reading.solution-length", facts! { count, expected })
            }
            Self::StraySolution => say("reading.stray-solution", facts! {}),
            Self::MisplacedSolution => say("reading.misplaced-solution", facts! {}),
            Self::Drawings { names } => say("reading.drawings", facts! { names }),
            Self::EntriesSize { size, expected } => say("hint.entries-size", facts! { size, expected }),
            Self::Rules { detail } => say("reading.rules", facts! { detail }),
        }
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
