//! The symmetries of a pattern of givens.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::{Area, Cell, CellSet};
use crate::grid::BitSet;
use crate::invalid::InvalidValue;
use crate::yaml::written;

/// A symmetry of the cells that hold givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// None.
    #[default]
    None,
    /// A half turn.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Left and right.
    Mirror,
    /// Top and bottom.
    Flip,
    /// About the main diagonal.
    Diagonal,
    /// About the other diagonal.
    AntiDiagonal,
    /// Every turn and every reflection.
    Eightfold,
}

impl FromStr for Symmetry {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let id = match text {
            "rotational" | "central" => "rotate180".into(),
            "full" | "dihedral" => "eightfold".into(),
            _ => text.replace('-', ""),
        };
        let found = Self::ALL.iter().copied().find(|symmetry| symmetry.id() == id);
        let ids = || Vec::from_iter(Self::ALL.iter().map(|symmetry| symmetry.id())).join(", ");
        found.ok_or_else(|| InvalidValue(format!("the symmetries are {}", ids())))
    }
}

impl<'de> Deserialize<'de> for Symmetry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        written::one(deserializer)
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Eightfold,
    ];

    /// Its name on the command line and in files.
    pub fn id(self) -> &'static str {
        ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "eightfold"]
            [self as usize]
    }

    /// The cell and its images in a grid of this size: four or eight in all, some of which may be the same.
    pub(crate) fn images(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let image = move |cell: &Cell| {
            let row = cell.row();
            let column = cell.column();
            let last = size - 1;
            Some(match self {
                Self::None => *cell,
                Self::Rotate180 => Cell::of(last - row, last - column),
                Self::Rotate90 | Self::Eightfold => Cell::of(column, last - row),
                Self::Mirror => Cell::of(row, last - column),
                Self::Flip => Cell::of(last - row, column),
                Self::Diagonal => Cell::of(column, row),
                Self::AntiDiagonal => Cell::of(last - column, last - row),
            })
        };
        let reflected = (self == Self::Eightfold).then(|| Cell::of(cell.column(), cell.row()));
        [cell]
            .into_iter()
            .chain(reflected)
            .flat_map(move |start| std::iter::successors(Some(start), image).take(4))
    }

    /// Those of the classic grid, as a set.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        self.images(cell, 9).collect()
    }

    /// The sets of cells that are given or empty together.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        CellSet::ALL
            .filter_map(|cell| Some(self.orbit(cell)).filter(|orbit| orbit.first() == Some(cell)))
            .collect()
    }

    /// The single turns and reflections that a pattern of cells has. An empty or a full one is taken to have none.
    pub(crate) fn of(cells: Area, size: usize) -> Vec<Self> {
        let is_pattern = !cells.is_empty() && cells.len() < size * size;
        let keeps = |symmetry: &Self| {
            cells.into_iter().all(|cell| symmetry.images(cell, size).all(|it| cells.has(it)))
        };
        Self::ALL
            .iter()
            .copied()
            .filter(|&symmetry| is_pattern && !matches!(symmetry, Self::None | Self::Eightfold))
            .filter(keeps)
            .collect()
    }

    /// The orbits under all the symmetries of a pattern, which has every turn that two of them make.
    pub(crate) fn shared_orbits(symmetries: &[Self], size: usize) -> Vec<Area> {
        let orbit = |cell: Cell| {
            let images = symmetries.iter().flat_map(|symmetry| symmetry.images(cell, size));
            Some(Area::from_iter(images).with(cell)).filter(|orbit| orbit.first() == Some(cell))
        };
        Cell::of_grid(size).filter_map(orbit).collect()
    }
}
