//! Evidence as a net: truths that must each be met, and links that each allow one candidate at most.

use serde::{Deserialize, Serialize};

use super::Proof;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Truth};

/// Truths that must each be met, and links that each allow one candidate at most.
///
/// | Technique | Truths | Links | Anchors |
/// |---|---|---|---|
/// | MSLS | The cells | As many digits in houses | |
/// | SK loop | The cells | The same, in the loop's order | The four pivots, in that order |
/// | Tridagon | The twelve cells | The three digits in each box | |
/// | Exocet | The base, then digits in houses | Each digit's covers | Base, base, target, target; twice if double |
/// | Fireworks | Each digit in its pivot's row and column | | Row wing, column wing, the pivots |
/// | Franken and mutant fish | The bases | The covers | |
/// | WXYZ-wing | The cells | | |
/// | M-wing | The cell, then two digits in houses | | The cell where those meet |
/// | Colourings | Strong links, each joined to an earlier one of its cluster | | A cell that a colour would empty |
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Net {
    /// Each has one true candidate.
    pub truths: Vec<Truth>,
    /// Each has one true candidate at most.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Truth>,
    /// The cells that the technique's words single out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub anchors: Vec<Cell>,
}

impl Net {
    pub(crate) fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { truths: Truth::of_cells(cells), ..Self::default() }
    }

    pub(crate) fn linked_by(self, links: impl IntoIterator<Item = (House, Digit)>) -> Self {
        Self {
            links: links.into_iter().map(|(house, digit)| Truth::House { house, digit }).collect(),
            ..self
        }
    }

    /// The cells among the truths.
    pub(crate) fn cells(&self) -> CellSet {
        self.truths.iter().filter_map(|truth| truth.cell()).collect()
    }

    /// The links house by house, in order of first mention.
    pub(crate) fn links_by_house(&self) -> Vec<(House, DigitSet)> {
        let mut houses: Vec<(House, DigitSet)> = Vec::new();
        for (house, digit) in self.links.iter().filter_map(|link| link.house_digit()) {
            match houses.iter_mut().find(|(known, _)| *known == house) {
                Some((_, digits)) => *digits = digits.with(digit),
                None => houses.push((house, DigitSet::of(digit))),
            }
        }
        houses
    }

    /// The truths' candidates that lie in no link: the fins of a fish, the guardians of a tridagon.
    pub(crate) fn unlinked(&self, board: &Board) -> CandidateSet {
        let all =
            |sets: &[Truth]| sets.iter().fold(CandidateSet::EMPTY, |all, &set| all | board.options(set));
        all(&self.truths) - all(&self.links)
    }
}

impl Proof for Net {
    fn truths(&self) -> Vec<Truth> {
        self.truths.clone()
    }
}

/// Whether three cells on a diagonal of a box, which may wrap round, go left as they go down.
pub(crate) fn rises(diagonal: CellSet) -> bool {
    diagonal.zip(diagonal.skip(1)).all(|(upper, lower)| (lower.column() + 1) % 3 == upper.column() % 3)
}
