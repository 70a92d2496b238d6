//! What the rules for nets share: reading their truths and links.

use super::{distinct, ensure};
use crate::sudoku::{Candidate, Cell, Digit, House, Truth};
use crate::verify::classic::is_in;

/// The cells of a list that may hold nothing else, and nothing twice.
pub(super) fn only_cells(sets: &[Truth]) -> Result<Vec<Cell>, String> {
    let cells: Vec<Cell> = sets.iter().filter_map(|set| set.cell()).collect();
    ensure!(distinct(&cells).len() == sets.len(), "these must be different cells: {sets:?}");
    Ok(cells)
}

/// The same for digits in houses.
pub(super) fn only_houses(sets: &[Truth]) -> Result<Vec<(House, Digit)>, String> {
    let pairs: Vec<(House, Digit)> = sets.iter().filter_map(|set| set.house_digit()).collect();
    ensure!(distinct(&pairs).len() == sets.len(), "these must be different digits in houses: {sets:?}");
    Ok(pairs)
}

/// The candidates of all the truths.
/// How many of the links hold the candidate.
pub(super) fn times_linked(links: &[(House, Digit)], candidate: Candidate) -> usize {
    links.iter().filter(|&&(house, digit)| digit == candidate.digit && is_in(candidate.cell, house)).count()
}
