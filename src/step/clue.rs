//! Evidence that rests on thermometers, arrows, dots and the other clues.
//!
//! As with cages, the truths take in the filled cells that a proof counts on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Proof, Technique};
use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Clue, ClueKind, Geometry, House, Layout, Part, Relation, Truth};

/// Clues that cannot be met, by what some cells may hold, if the effect is denied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clued {
    /// One, but for crowded partners and subsets.
    pub clues: Vec<Clue>,
    /// The cells whose candidates count.
    pub(crate) cells: Area,
    /// Pairs of cells, of which the first narrows the second, in the order that they do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[Cell; 2]>,
}

/// The removed candidate would leave the first truth one option, and that the next, until the last has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClueChain {
    /// The clues that forbid pairs along the way.
    pub clues: Vec<Clue>,
    /// From the first to the last.
    pub truths: Vec<Truth>,
}

/// The total of some houses, with the sums of clues taken from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClueSum {
    /// The houses that are added up.
    pub houses: Vec<House>,
    /// Other houses, whose totals are taken from them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub less: Vec<House>,
    /// The sums of clues that are taken from them.
    pub sums: Vec<Equation>,
    /// The cells that do not cancel out.
    pub(crate) cells: Area,
}

/// By a clue, the cells on the left add up to those on the right and the total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Equation {
    /// The clue that says so.
    pub clue: Clue,
    pub(crate) left: Area,
    pub(crate) right: Area,
    /// What the left has beyond the right.
    pub total: u16,
}

impl Clued {
    /// The cells whose candidates count.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }

    /// The parts of its first clue.
    pub(crate) fn parts<'a>(&self, layout: &'a Layout) -> &'a [Part] {
        let clue = layout.clues().iter().position(|clue| Some(clue) == self.clues.first());
        clue.map_or(&[], |clue| layout.parts().of_clue(clue))
    }

    /// The part that it takes as a whole, if it takes one.
    pub(crate) fn part<'a>(&self, layout: &'a Layout) -> Option<&'a Part> {
        self.parts(layout).iter().find(|part| part.area == self.cells && self.links.is_empty())
    }
}

impl ClueSum {
    /// The cells that do not cancel out.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }

    /// The sum that is left.
    pub(crate) fn part(&self, layout: &Layout) -> Part {
        let mut weights: BTreeMap<Cell, i32> = BTreeMap::new();
        let mut add =
            |cells: Area, weight: i32| cells.for_each(|cell| *weights.entry(cell).or_default() += weight);
        let houses = self.houses.len() as i32 - self.less.len() as i32;
        let mut total = houses * i32::from(layout.all_digits().total());
        self.houses.iter().for_each(|&house| add(layout.cells(house), 1));
        self.less.iter().for_each(|&house| add(layout.cells(house), -1));
        for sum in &self.sums {
            add(sum.left, -1);
            add(sum.right, 1);
            total -= i32::from(sum.total);
        }
        let sign = if total < 0 { -1 } else { 1 };
        let terms =
            weights.into_iter().filter(|term| term.1 != 0).map(|(cell, weight)| (cell, sign * weight));
        Part::new(layout, 0, Relation::Sum { terms: terms.collect(), total: sign * total }, Area::EMPTY)
    }
}

impl Equation {
    /// The cells on the left, and those on the right.
    pub fn sides(&self) -> [Vec<Cell>; 2] {
        [self.left, self.right].map(Area::in_reading_order)
    }
}

impl Proof for Clued {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.cells)
    }
}

impl Proof for ClueChain {
    fn truths(&self) -> Vec<Truth> {
        self.truths.clone()
    }
}

impl Proof for ClueSum {
    fn truths(&self) -> Vec<Truth> {
        Truth::of_cells(self.cells)
    }
}

impl Technique {
    /// The technique that reads one clue of a kind by itself.
    pub(crate) const fn of_kind(kind: ClueKind) -> Self {
        use ClueKind as Kind;
        match kind {
            Kind::Cage => Self::CageCombinations,
            Kind::Thermometer | Kind::SlowThermometer => Self::Thermometer,
            Kind::Arrow => Self::Arrow,
            Kind::Whispers => Self::Whispers,
            Kind::Renban => Self::Renban,
            Kind::Palindrome => Self::Palindrome,
            Kind::RegionSum => Self::RegionSum,
            Kind::Between => Self::BetweenLine,
            Kind::Lockout => Self::LockoutLine,
            Kind::Entropic => Self::EntropicLine,
            Kind::Modular => Self::ModularLine,
            Kind::Zipper => Self::Zipper,
            Kind::Nabner => Self::Nabner,
            Kind::DoubleArrow => Self::DoubleArrow,
            Kind::WhiteDot | Kind::BlackDot => Self::Kropki,
            Kind::Xv => Self::Xv,
            Kind::Nonconsecutive | Kind::NegativeRatio | Kind::NegativeXv => Self::NegativeConstraint,
            Kind::Quadruple => Self::Quadruple,
            Kind::GreaterThan => Self::GreaterThan,
            Kind::Odd | Kind::Even => Self::OddEven,
            Kind::Candidates => Self::GivenCandidates,
            Kind::Maximum | Kind::Minimum => Self::Fortress,
            Kind::Clone => Self::Clone,
            Kind::ColumnIndexer | Kind::RowIndexer | Kind::BoxIndexer => Self::Indexer,
            Kind::LittleKiller => Self::LittleKiller,
            Kind::Sandwich => Self::Sandwich,
            Kind::XSum => Self::XSum,
            Kind::Skyscraper => Self::SkyscraperClue,
        }
    }
}
