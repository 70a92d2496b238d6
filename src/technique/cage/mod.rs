//! Killer's arithmetic: what cages, and the cells that they leave over in houses, can hold.

pub(crate) mod combined;
pub(super) mod difference;
mod overlap;
pub(crate) mod total;

use serde::Deserialize;

use super::{Built, Options};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::sudoku::{Area, Geometry, House, Layout};

/// The most that a person is asked to handle in one step.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Limits {
    /// Empty cells, and sets of digits that can fill them.
    cells: usize,
    combinations: usize,
    /// Houses and cages to add up.
    houses: usize,
    cages: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cells: usize::MAX, combinations: usize::MAX, houses: usize::MAX, cages: usize::MAX }
    }
}

impl Limits {
    /// Whether the houses, and the cages that fill `caged`, are few enough to add up.
    fn allow_adding(&self, layout: &Layout, houses: &[House], caged: Area) -> bool {
        houses.len() <= self.houses
            && (self.cages == usize::MAX || cages_in(layout, caged).len() <= self.cages)
    }
}

pub(super) fn build(technique: Technique, options: &Options) -> Built<Layout> {
    let limits = options.read()?;
    Ok(match technique {
        Technique::InnieOutieDifference => {
            Box::new(difference::Differences { limits, known: Memo::default() })
        }
        Technique::CombinedCages => Box::new(combined::CombinedCages { limits }),
        _ => Box::new(total::Totals { technique, limits, overlaps: Memo::default() }),
    })
}

pub(crate) fn cells_of(layout: &Layout, houses: &[House]) -> Area {
    houses.iter().fold(Area::EMPTY, |all, &house| all | layout.cells(house))
}

/// The cages that lie wholly in an area, with their sums. Of overlapping ones, only the first.
pub(crate) fn cages_in(layout: &Layout, mut area: Area) -> Vec<(Area, u16)> {
    let mut cages = Vec::new();
    for (cells, sum) in layout.sums() {
        if cells.within(area) {
            area -= cells;
            cages.push((cells, sum));
        }
    }
    cages
}

/// What was worked out from the last layout alone.
struct Memo<T>(Option<Layout>, Vec<T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None, Vec::new())
    }
}

impl<T> Memo<T> {
    fn get(&mut self, layout: &Layout, make: fn(&Layout) -> Vec<T>) -> &[T] {
        if self.0.as_ref() != Some(layout) {
            self.1 = if layout.sums().next().is_some() { make(layout) } else { Vec::new() };
            self.0 = Some(layout.clone());
        }
        &self.1
    }
}
