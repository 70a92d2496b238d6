//! Random puzzles of other sizes, with extra rules, or with regions, cages and clues of their own.

mod cages;
mod clues;
mod drafter;
mod grids;
mod lines;
mod recipe;
#[cfg(test)]
mod tests;

pub(super) use drafter::Drafter;
#[cfg(test)]
pub(crate) use grids::full_grid;
pub(super) use grids::model;
pub(crate) use recipe::Recipe;

use super::aim::Aim;
use super::grader::Settings;
use super::{Mask, Symmetry};
use crate::explain::{Speaker, facts};
use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::record::span::Span;
use crate::step::Rating;
use crate::sudoku::{Area, Cell, CellBits, Failure, Geometry, Position};

/// From this rating on, puzzles are rare among those that a short search proves unique.
const HARD_TO_PROVE: Rating = Rating(83);

/// What all the drafts of a run share.
pub(super) struct Plan<'a> {
    recipe: &'a Recipe,
    symmetry: Symmetry,
    /// The sets of cells that are given or empty together.
    orbits: Vec<Area>,
    mask: Option<Area>,
    givens: Span<usize>,
    /// The most work that may go into showing that a change leaves one solution.
    work: u64,
    /// The cells that a killer has to a cage, on average.
    cage_size: std::ops::Range<f64>,
}

impl<'a> Plan<'a> {
    /// Refuses what no puzzle can meet.
    pub fn new(
        recipe: &'a Recipe,
        settings: &Settings,
        aim: &Aim,
        symmetry: Symmetry,
        mask: Option<Mask>,
    ) -> Result<Self, String> {
        let speaker = Speaker::new(settings.language);
        let size = recipe.layout.size();
        let cells = recipe.layout.all_cells();
        let orbit = |cell| Area::from_iter(symmetry.images(cell, size));
        let is_first = |&cell: &Cell| orbit(cell).first() == Some(cell);
        let givens = settings.conditions.givens.unwrap_or(Span { min: None, max: None });
        let orbits = Vec::from_iter(cells.filter(is_first).map(orbit));
        let mask = mask.map(|mask| mask.0.widened());
        if let Some(mask) = mask {
            if size != 9 {
                return Err(speaker.say("generator.mask-size", facts! { size }));
            }
            if !givens.contains(mask.len()) {
                return Err(speaker
                    .say("generator.mask-count", facts! { count = mask.len(), range = givens.to_string() }));
            }
            if let Some(cell) = mask.into_iter().find(|&cell| !orbit(cell).within(mask)) {
                return Err(speaker.say("generator.mask-symmetry", facts! { symmetry = symmetry.id(), cell }));
            }
        }
        // Two digits that are never given could be swapped in any solution.
        let fewest = if recipe.names_digits() { 0 } else { size - 1 };
        let counts = orbits.iter().fold(std::collections::BTreeSet::from([0]), |counts, orbit| {
            counts.iter().flat_map(|&count| [count, count + orbit.len()]).collect()
        });
        let fits = |&count: &usize| givens.contains(count) && mask.is_none_or(|mask| mask.len() == count);
        if !counts.range(fewest..cells.len()).any(fits) {
            let most = cells.len() - 1;
            return Err(if (fewest..=most).any(|count| fits(&count)) {
                speaker.say(
                    "generator.no-symmetric-range",
                    facts! { range = givens.to_string(), symmetry = symmetry.id() },
                )
            } else {
                speaker.say("generator.givens-for-rules", facts! { fewest, most })
            });
        }
        let work = match (recipe.names_digits(), size > 9) {
            (true, true) if !recipe.drawn.is_empty() => 4_000,
            (true, _) => 40_000,
            (false, false) => 20_000,
            (false, true) => 1_000,
        };
        let is_hard = aim.floor >= HARD_TO_PROVE;
        Ok(Self {
            work: if is_hard { 10 * work } else { work },
            cage_size: if is_hard { 3.2..3.8 } else { 2.5..3.1 },
            recipe,
            symmetry,
            orbits,
            mask,
            givens,
        })
    }

    /// How many attempts a draft counts as, which is roughly in step with its cost.
    pub fn attempts(&self) -> u64 {
        let has_own_clues = self.recipe.is_killer || !self.recipe.drawn.is_empty();
        self.recipe.layout.size().pow(3) as u64 / if has_own_clues { 1 } else { 4 }
    }
}

/// Tells the monitor of a search that is about to begin. Most are too short to report by themselves.
fn go_on(monitor: &Monitor, puzzle: &Position) -> Result<(), Failure> {
    let empty_cells = puzzle.layout.all_cells().len() - puzzle.filled.len();
    monitor.report(Progress::Solving { empty_cells }).continue_value().ok_or(Failure::Cancelled)
}

/// The cells that share a side with this one.
fn beside(cell: Cell, size: usize) -> Area {
    let (row, column) = (cell.row(), cell.column());
    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .into_iter()
        .filter(|&(row, column)| row.max(column) < size)
        .map(|(row, column)| Cell::of(row, column))
        .collect()
}
