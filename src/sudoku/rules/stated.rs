//! Rules as a record holds them, with every house spelt out.

use serde::{Deserialize, Serialize};

use super::{Cage, ChessMove, Regions, Rules};
use crate::sudoku::{Area, Clue, House, HouseKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Stated {
    pub size: usize,
    /// Each cell's box or region, a character a cell, numbered as digits are.
    pub regions: String,
    #[serde(default)]
    pub houses: Vec<ExtraHouse>,
    #[serde(default)]
    pub moves: Vec<ChessMove>,
    #[serde(default)]
    pub cages: Vec<Cage>,
    /// Those that are no cages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<Clue>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ExtraHouse {
    pub house: House,
    pub cells: Area,
}

impl Rules {
    /// The houses beyond rows, columns and regions.
    pub(in crate::sudoku) fn extra_houses(&self) -> Vec<ExtraHouse> {
        let diagonal =
            |which: usize| if self.diagonals[which] { self.diagonal(which) } else { Area::default() };
        let kinds = [
            (HouseKind::Diagonal, vec![diagonal(0), diagonal(1)]),
            (HouseKind::Window, if self.windoku { self.windows() } else { Vec::new() }),
            (HouseKind::Group, if self.disjoint_groups { self.groups() } else { Vec::new() }),
            (HouseKind::Extra, self.extra.clone()),
        ];
        let numbered = kinds.into_iter().flat_map(|(kind, houses)| {
            houses
                .into_iter()
                .enumerate()
                .map(move |(n, cells)| ExtraHouse { house: House::of(kind, n), cells })
        });
        numbered.filter(|extra| extra.cells != Area::default()).collect()
    }

    /// They must be settled.
    pub(crate) fn stated(&self) -> Stated {
        Stated {
            size: self.side(),
            regions: super::text::symbols(&self.regions().labels(self.side())),
            houses: self.extra_houses(),
            moves: self.moves.clone(),
            cages: self.cages().collect(),
            clues: self.other_clues().cloned().collect(),
        }
    }
}

impl Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.clone().settled().map_err(serde::ser::Error::custom)?.stated().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stated { size, regions, houses, moves, cages, clues } = Stated::deserialize(deserializer)?;
        let regions = Some(Regions::Jigsaw(regions.into()));
        let extra = houses.iter().map(|extra| extra.cells).collect();
        let rules = Self { size: Some(size), regions, moves, extra, clues, ..Self::default() };
        rules.with_cages(cages).settled().map_err(serde::de::Error::custom)
    }
}
