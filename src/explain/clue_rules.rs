//! The rule of each kind of clue, as a write-up opens with it.

use super::{Speaker, Words, facts};
use crate::sudoku::{ClueKind, Digit, DigitSet, Geometry, Layout};

impl Speaker {
    /// Adds a sentence for each kind that the grid has, and for each gap that its lines or dots keep.
    pub(super) fn add_clue_rules(&self, layout: &Layout, words: &mut Words) {
        let size = layout.size();
        let [smallest, largest] = [0, size - 1].map(Digit::from_index);
        let outer = (size + 1) / 3;
        let lows = DigitSet::up_to(outer);
        let highs = layout.all_digits() - DigitSet::up_to(size - outer);
        let mut said = Vec::new();
        for clue in layout.clues() {
            let value = clue.values().first();
            let sentence = match clue.kind() {
                ClueKind::Cage => continue,
                ClueKind::Thermometer => "clue-rules.thermometer",
                ClueKind::SlowThermometer => "clue-rules.slow-thermometer",
                ClueKind::Arrow if clue.head().len() == 1 => "clue-rules.arrow",
                ClueKind::Arrow => "clue-rules.pill",
                ClueKind::Whispers => "clue-rules.whispers",
                ClueKind::Renban => "clue-rules.renban",
                ClueKind::Palindrome => "clue-rules.palindrome",
                ClueKind::RegionSum => "clue-rules.region-sum",
                ClueKind::Between => "clue-rules.between",
                ClueKind::Lockout => "clue-rules.lockout",
                ClueKind::Entropic => "clue-rules.entropic",
                ClueKind::Modular => "clue-rules.modular",
                ClueKind::Zipper => "clue-rules.zipper",
                ClueKind::Nabner => "clue-rules.nabner",
                ClueKind::DoubleArrow => "clue-rules.double-arrow",
                ClueKind::WhiteDot => "clue-rules.white-dot",
                ClueKind::BlackDot => "clue-rules.black-dot",
                ClueKind::Xv => "clue-rules.xv",
                ClueKind::Nonconsecutive => "clue.nonconsecutive",
                ClueKind::NegativeRatio => "clue.negative-ratio",
                ClueKind::NegativeXv => "clue.negative-xv",
                ClueKind::Quadruple => "clue-rules.quadruple",
                ClueKind::GreaterThan => "clue-rules.greater-than",
                ClueKind::Odd => "clue-rules.odd",
                ClueKind::Even => "clue-rules.even",
                ClueKind::Candidates => "clue-rules.candidates",
                ClueKind::Maximum => "clue-rules.maximum",
                ClueKind::Minimum => "clue-rules.minimum",
                ClueKind::Clone => "clue-rules.clone",
                ClueKind::ColumnIndexer => "clue-rules.column-indexer",
                ClueKind::RowIndexer => "clue-rules.row-indexer",
                ClueKind::BoxIndexer => "clue-rules.box-indexer",
                ClueKind::LittleKiller => "clue-rules.little-killer",
                ClueKind::Sandwich => "clue-rules.sandwich",
                ClueKind::XSum => "clue-rules.x-sum",
                ClueKind::Skyscraper => "clue-rules.skyscraper",
            };
            let rule = self.words(sentence, facts! { value, smallest, largest, lows, highs });
            if !said.iter().any(|known: &Words| known.as_str() == rule.as_str()) {
                self.append(words, &rule);
                said.push(rule);
            }
        }
    }
}
