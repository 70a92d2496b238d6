//! Clues in words: one by its name in a sentence, and several under a label.

use super::writer::Writer;
use super::{Fact, Speaker, Words, facts, notation};
use crate::sudoku::{Cell, Clue, ClueKind, Digit, House, HouseKind, Symbols};

/// The messages of a clue's name and of its kind's label.
fn messages(clue: &Clue) -> (&'static str, &'static str) {
    let is_v = clue.value() == Some(5);
    match clue.kind() {
        ClueKind::Cage => ("clue-rules.the-cage", "clue-rules.label-cage"),
        ClueKind::Thermometer => ("clue-rules.the-thermometer", "clue-rules.label-thermometer"),
        ClueKind::SlowThermometer => ("clue-rules.the-slow-thermometer", "clue-rules.label-slow-thermometer"),
        ClueKind::Whispers => ("clue-rules.the-whispers", "clue-rules.label-whispers"),
        ClueKind::Renban => ("clue-rules.the-renban", "clue-rules.label-renban"),
        ClueKind::Palindrome => ("clue-rules.the-palindrome", "clue-rules.label-palindrome"),
        ClueKind::RegionSum => ("clue-rules.the-region-sum", "clue-rules.label-region-sum"),
        ClueKind::Between => ("clue-rules.the-between", "clue-rules.label-between"),
        ClueKind::Lockout => ("clue-rules.the-lockout", "clue-rules.label-lockout"),
        ClueKind::Entropic => ("clue-rules.the-entropic", "clue-rules.label-entropic"),
        ClueKind::Modular => ("clue-rules.the-modular", "clue-rules.label-modular"),
        ClueKind::Zipper => ("clue-rules.the-zipper", "clue-rules.label-zipper"),
        ClueKind::Nabner => ("clue-rules.the-nabner", "clue-rules.label-nabner"),
        ClueKind::DoubleArrow => ("clue-rules.the-double-arrow", "clue-rules.label-double-arrow"),
        ClueKind::Arrow => ("clue-rules.the-arrow", "clue-rules.label-arrow"),
        ClueKind::WhiteDot => ("clue-rules.the-white-dot", "clue-rules.label-white-dot"),
        ClueKind::BlackDot => ("clue-rules.the-black-dot", "clue-rules.label-black-dot"),
        ClueKind::Xv if is_v => ("clue-rules.the-v", "clue-rules.label-v"),
        ClueKind::Xv => ("clue-rules.the-x", "clue-rules.label-x"),
        ClueKind::GreaterThan => ("clue-rules.the-greater-than", "clue-rules.label-greater-than"),
        ClueKind::Nonconsecutive => ("clue-rules.the-nonconsecutive", "clue-rules.label-nonconsecutive"),
        ClueKind::NegativeRatio => ("clue-rules.the-negative-ratio", "clue-rules.label-negative-ratio"),
        ClueKind::NegativeXv => ("clue-rules.the-negative-xv", "clue-rules.label-negative-xv"),
        ClueKind::Quadruple => ("clue-rules.the-quadruple", "clue-rules.label-quadruple"),
        ClueKind::Odd => ("clue-rules.the-odd", "clue-rules.label-odd"),
        ClueKind::Even => ("clue-rules.the-even", "clue-rules.label-even"),
        ClueKind::Candidates => ("clue-rules.the-candidates", "clue-rules.label-candidates"),
        ClueKind::Maximum => ("clue-rules.the-maximum", "clue-rules.label-maximum"),
        ClueKind::Minimum => ("clue-rules.the-maximum", "clue-rules.label-minimum"),
        ClueKind::Clone => ("clue-rules.the-clone", "clue-rules.label-clone"),
        ClueKind::ColumnIndexer => ("clue-rules.the-column-indexer", "clue-rules.label-column-indexer"),
        ClueKind::RowIndexer => ("clue-rules.the-row-indexer", "clue-rules.label-row-indexer"),
        ClueKind::BoxIndexer => ("clue-rules.the-box-indexer", "clue-rules.label-box-indexer"),
        ClueKind::LittleKiller => ("clue-rules.the-little-killer", "clue-rules.label-little-killer"),
        ClueKind::Sandwich => ("clue-rules.the-sandwich", "clue-rules.label-sandwich"),
        ClueKind::XSum => ("clue-rules.the-x-sum", "clue-rules.label-x-sum"),
        ClueKind::Skyscraper => ("clue-rules.the-skyscraper", "clue-rules.label-skyscraper"),
    }
}

/// "the thermometer from r1c1 to r1c3"
impl Fact for Clue {
    fn say(&self, writer: &mut Writer) {
        let cells = self.cells();
        let head = self.head();
        let first = cells.first();
        let last = cells.last();
        let house = first.zip(last).map(|(first, last)| {
            if first.row() == last.row() {
                House::of(HouseKind::Row, first.row())
            } else {
                House::of(HouseKind::Column, first.column())
            }
        });
        let facts = facts! { cells, head, first, last, house, original = head.first(), value = self.value() };
        writer.say(messages(self).0, facts);
    }
}

/// Whether one label serves both.
pub(super) fn share_a_label(a: &Clue, b: &Clue) -> bool {
    messages(a).1 == messages(b).1
}

/// Whether the clue is a dot with a number in it, which its label does not tell.
pub(super) fn is_numbered_dot(clue: &Clue) -> bool {
    match clue.kind() {
        ClueKind::WhiteDot => clue.value() != Some(1),
        ClueKind::BlackDot => clue.value() != Some(2),
        _ => false,
    }
}

impl Speaker {
    /// "White dots", for so many clues like this one.
    pub(crate) fn label(&self, clue: &Clue, count: usize) -> Words {
        self.words(messages(clue).1, facts! { count })
    }

    /// A line for each kind of clue, with their places. A rule for the whole grid has none.
    pub fn clue_list(&self, clues: &[Clue]) -> Vec<Words> {
        let mut kinds: Vec<Vec<&Clue>> = Vec::new();
        for clue in clues.iter().filter(|clue| !clue.cells().is_empty()) {
            match kinds.iter_mut().find(|alike| share_a_label(alike[0], clue)) {
                Some(alike) => alike.push(clue),
                None => kinds.push(vec![clue]),
            }
        }
        let line = |alike: &Vec<&Clue>| {
            let places = Vec::from_iter(alike.iter().map(|clue| place(clue, self.symbols)));
            self.words("clue-rules.listed", facts! { label = self.label(alike[0], alike.len()), places })
        };
        kinds.iter().map(line).collect()
    }
}

/// A clue's cells in order, with any numbers that its label does not tell: `r1c1-r1c2-r1c3`.
fn place(clue: &Clue, symbols: Symbols) -> String {
    let joined = |cells: &[Cell], sign| Vec::from_iter(cells.iter().map(Cell::to_string)).join(sign);
    let cells = clue.cells();
    let value = clue.value().unwrap_or_default();
    match clue.kind() {
        ClueKind::Arrow => format!("{}={}", joined(clue.head(), "&"), joined(cells, "+")),
        ClueKind::Clone => format!("{}={}", joined(clue.head(), "-"), joined(cells, "-")),
        ClueKind::GreaterThan => joined(cells, ">"),
        ClueKind::Thermometer => joined(cells, "<"),
        ClueKind::SlowThermometer => joined(cells, "<="),
        ClueKind::Quadruple | ClueKind::Candidates => {
            let digits = clue.values().iter().filter_map(|&value| Digit::new(value as u8));
            let digits = notation::run(digits.map(|digit| symbols.name(digit)));
            format!("{} ({digits})", notation::cells(clue.area()))
        }
        ClueKind::LittleKiller | ClueKind::Sandwich | ClueKind::XSum | ClueKind::Skyscraper => {
            format!("{}..{} ({value})", cells[0], cells[cells.len() - 1])
        }
        ClueKind::Whispers if value != 5 => format!("{} ({value})", joined(cells, "-")),
        _ if is_numbered_dot(clue) => format!("{} ({value})", joined(cells, "-")),
        _ => joined(cells, "-"),
    }
}
