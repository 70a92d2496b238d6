//! The rules of a variant, as people state them.

mod houses;
mod stated;
mod text;

use serde::{Deserialize, Serialize};
pub(crate) use stated::Stated;

use super::{Area, Cell, Clue, ClueKind, MAX_SIZE};
use crate::sort::Sort;

/// A grid's size and regions, and its extra houses, moves and [clues](Clue).
///
/// It parses from and prints as a list with commas or plus signs; `docs/variants.md` has every item.
/// It serialises as the `rules` of a record.
///
/// ```
/// use tesuji::{Pipeline, Puzzle, Solver};
///
/// let givens: Puzzle = "......5.46...2..9......1..........................4..8.9...6...3..........1...9..".parse()?;
/// let mut solver = Solver::new(&Pipeline::standard());
/// assert!(solver.grade(&givens).is_err());
/// assert!(solver.grade(&givens.with_rules(&"anti-knight".parse()?)?).is_ok());
///
/// let small = Puzzle::variant(".1....2..3....3.", &"4x4".parse()?)?;
/// assert_eq!(small.size(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Unless it is left to the puzzle.
    pub(crate) size: Option<usize>,
    /// Unless they are the usual boxes.
    pub(crate) regions: Option<Regions>,
    /// From the top left, and from the bottom left.
    pub(crate) diagonals: [bool; 2],
    pub(crate) windoku: bool,
    pub(crate) disjoint_groups: bool,
    pub(crate) moves: Vec<ChessMove>,
    /// Regions without repeats. Once the rules are settled, each has as many cells as there are digits.
    pub(crate) extra: Vec<Area>,
    /// Once the rules are settled, cages come first.
    pub(crate) clues: Vec<Clue>,
}

/// Why some rules cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(pub(crate) String);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Regions {
    Boxes {
        rows: usize,
        columns: usize,
    },
    /// A label for each cell, in reading order.
    Jigsaw(Vec<u8>),
}

/// Cells that are this move apart differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Move"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum ChessMove {
    Knight,
    King,
}

/// Cells without a repeated digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Cage {
    pub cells: Area,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u16>,
}

/// More cages than cells say nothing that a puzzle needs.
const MOST_CAGES: usize = 256;
/// These leave room for a dot on every edge of the largest grid, and bound the memory of the search.
const MOST_CLUES: usize = 1024;
const MOST_CLUE_CELLS: usize = 4096;

macro_rules! require {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            return Err(RulesError(format!($($cause)+)));
        }
    };
}

impl ChessMove {
    pub fn joins(self, a: Cell, b: Cell) -> bool {
        let steps = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        match self {
            Self::Knight => matches!(steps, (1, 2) | (2, 1)),
            Self::King => steps.0.max(steps.1) == 1,
        }
    }
}

impl From<Cage> for Clue {
    fn from(cage: Cage) -> Self {
        Self::new(ClueKind::Cage, cage.cells.in_reading_order()).with_values(cage.sum)
    }
}

impl Regions {
    /// The boxes that a grid usually has: as square as can be, and wider than tall.
    pub fn usual(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        Self::Boxes { rows, columns: size / rows }
    }

    /// Each cell's region in reading order, numbered by first cell.
    pub fn labels(&self, size: usize) -> Vec<u8> {
        let mut seen = Vec::new();
        let number = |&label: &u8| {
            seen.extend((!seen.contains(&label)).then_some(label));
            seen.iter().position(|&known| known == label).unwrap_or(0) as u8
        };
        match self {
            &Self::Boxes { rows, columns } => Cell::of_grid(size)
                .map(|cell| (cell.row() / rows * rows + cell.column() / columns) as u8)
                .collect(),
            Self::Jigsaw(labels) => labels.iter().map(number).collect(),
        }
    }

    /// The same regions, as boxes if they are such.
    fn settled(self, size: usize) -> Result<Self, RulesError> {
        if let Self::Boxes { rows, columns } = self {
            require!(
                rows * columns == size,
                "boxes of {rows}x{columns} cells do not fit a {size}x{size} grid"
            );
            return Ok(self);
        }
        let labels = self.labels(size);
        let is_whole =
            |region: usize| labels.iter().filter(|&&label| usize::from(label) == region).count() == size;
        require!(
            labels.len() == size * size && (0..size).all(is_whole),
            "a {size}x{size} grid needs {size} regions of {size} cells"
        );
        let shapes = (1..=size).filter(|&rows| size.is_multiple_of(rows));
        let mut boxes = shapes.map(|rows| Self::Boxes { rows, columns: size / rows });
        Ok(boxes.find(|boxes| boxes.labels(size) == labels).unwrap_or(Self::Jigsaw(labels)))
    }
}

impl Rules {
    /// The side of the grid, if they state it.
    pub fn size(&self) -> Option<usize> {
        self.size.or(match self.regions {
            Some(Regions::Boxes { rows, columns }) => Some(rows * columns),
            Some(Regions::Jigsaw(ref labels)) => Some(labels.len().isqrt()),
            None => None,
        })
    }

    /// These rules with more clues, which are checked when a puzzle is made.
    #[must_use]
    pub fn with_clues(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        self.clues.extend(clues);
        self
    }

    /// Their cages, lines, dots and other clues.
    pub fn clues(&self) -> Vec<Clue> {
        self.clues.clone()
    }

    pub(crate) fn with_cages(self, cages: impl IntoIterator<Item = Cage>) -> Self {
        self.with_clues(cages.into_iter().map(Clue::from))
    }

    pub(crate) fn cages(&self) -> impl Iterator<Item = Cage> + Clone {
        let cages = self.clues.iter().filter(|clue| clue.kind() == ClueKind::Cage);
        cages.map(|clue| Cage { cells: clue.area(), sum: clue.values().first().copied() })
    }

    pub(crate) fn has_cages(&self) -> bool {
        self.cages().next().is_some()
    }

    /// The clues that are no cages.
    pub(crate) fn other_clues(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(|clue| clue.kind() != ClueKind::Cage)
    }

    /// These rules and others together.
    pub(crate) fn and(mut self, more: &Self) -> Result<Self, RulesError> {
        if let (Some(own), Some(other)) = (self.size(), more.size()) {
            require!(own == other, "the rules are for a {other}x{other} grid, and this one is {own}x{own}");
        }
        if let (Some(own), Some(other), Some(size)) = (&self.regions, &more.regions, self.size()) {
            require!(
                own.labels(size) == other.labels(size),
                "the regions are stated twice, in different ways"
            );
        }
        self.size = self.size.or(more.size);
        self.regions = self.regions.or_else(|| more.regions.clone());
        self.diagonals = [0, 1].map(|which| self.diagonals[which] || more.diagonals[which]);
        self.windoku |= more.windoku;
        self.disjoint_groups |= more.disjoint_groups;
        self.moves.extend(&more.moves);
        self.extra.extend(&more.extra);
        self.clues.extend_from_slice(&more.clues);
        Ok(self)
    }

    /// The rules checked, and in the one form that all ways of stating them share.
    pub(super) fn settled(mut self) -> Result<Self, RulesError> {
        let size = self.size().unwrap_or(9);
        require!(
            (4..=MAX_SIZE).contains(&size),
            "a grid is from 4x4 to 16x16, and this one is {size}x{size}"
        );
        let regions = self.regions.take().unwrap_or_else(|| Regions::usual(size)).settled(size)?;
        self.size = Some(size);
        self.regions = Some(regions).filter(|regions| *regions != Regions::usual(size));
        require!(
            !self.windoku || !self.windows().is_empty(),
            "windoku needs a 9x9 or 16x16 grid with square boxes"
        );
        require!(
            !self.disjoint_groups || !self.groups().is_empty(),
            "disjoint groups need a grid with boxes"
        );
        self.moves.order();
        self.moves.dedup();

        // An extra region is a cage without a sum, and is a house if it has every digit.
        let regions = self.extra.drain(..).map(|cells| Clue::from(Cage { cells, sum: None }));
        self.clues.extend(regions);
        self.settle_clues(size)?;
        require!(
            self.cages().count() <= MOST_CAGES,
            "there are more than {MOST_CAGES} cages and extra regions"
        );
        let is_house = |clue: &Clue| {
            clue.kind() == ClueKind::Cage && clue.values().is_empty() && clue.cells().len() == size
        };
        self.extra = self.clues.extract_if(.., |clue| is_house(clue)).map(|clue| clue.area()).collect();
        self.name_houses();
        require!(
            self.extra.len() <= MAX_SIZE,
            "there are more than {MAX_SIZE} extra regions of {size} cells"
        );
        Ok(self)
    }

    fn settle_clues(&mut self, size: usize) -> Result<(), RulesError> {
        require!(self.clues.len() <= MOST_CLUES, "there are more than {MOST_CLUES} clues");
        self.clues = self.clues.drain(..).map(|clue| clue.settled(size)).collect::<Result<_, _>>()?;
        self.clues.order_by_cached_key(Clue::sort_key);
        self.clues.dedup();
        let cells: usize = self.clues.iter().map(|clue| clue.head().len() + clue.cells().len()).sum();
        require!(cells <= MOST_CLUE_CELLS, "the clues have more than {MOST_CLUE_CELLS} cells between them");
        Ok(())
    }

    /// Takes the diagonals, windows and disjoint groups out of the extra regions.
    fn name_houses(&mut self) {
        let diagonals = [0, 1].map(|which| self.diagonal(which));
        let windows = self.windows();
        let groups = self.groups();
        let mut take = |is_named: &mut bool, houses: &[Area]| {
            *is_named |= !houses.is_empty() && houses.iter().all(|house| self.extra.contains(house));
            self.extra.retain(|house| !*is_named || !houses.contains(house));
        };
        take(&mut self.diagonals[0], &diagonals[..1]);
        take(&mut self.diagonals[1], &diagonals[1..]);
        take(&mut self.windoku, &windows);
        take(&mut self.disjoint_groups, &groups);
    }

    fn side(&self) -> usize {
        self.size().unwrap_or(9)
    }

    pub(crate) fn regions(&self) -> Regions {
        self.regions.clone().unwrap_or_else(|| Regions::usual(self.side()))
    }
}
