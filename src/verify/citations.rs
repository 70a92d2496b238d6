//! Holds each step's `uses` to the earlier steps that it fails without.

use super::plain::Plain;
use super::{Claim, Verdict, ensure, rules};
use crate::step::Family;
use crate::sudoku::{Candidate, Truth};

/// Checks that a step cites only earlier eliminations. `earlier` has what each earlier step removed.
pub(super) fn check_numbers(uses: &[usize], earlier: &[Vec<Candidate>]) -> Verdict {
    for &number in uses {
        let cited = number.checked_sub(1).and_then(|index| earlier.get(index));
        ensure!(
            cited.is_some_and(|removed| !removed.is_empty()),
            "it cites step {number}, which is no earlier elimination"
        );
    }
    Ok(())
}

/// Checks that a step cites the earlier steps that it needs, and no other.
pub(super) fn check_exact(
    board: &Plain,
    claim: &Claim,
    uses: &[usize],
    earlier: &[Vec<Candidate>],
) -> Verdict {
    let truths = claim.evidence.truths();
    let is_counted = |removed: &Candidate| {
        truths.iter().any(|truth| match *truth {
            Truth::Cell { cell } => cell == removed.cell,
            Truth::House { house, digit } => digit == removed.digit && board.is_in(removed.cell, house),
        })
    };
    // Any other proof names its cells' candidates, and so rests on all that its truths have lost.
    let is_retried = claim.technique.is_for_variants()
        || matches!(claim.technique.family(), Family::Intersection | Family::Subset);
    for (removed, number) in earlier.iter().zip(1..) {
        let counted = removed.iter().copied().filter(is_counted);
        let missed = Vec::from_iter(counted.filter(|&candidate| board.digits_allow(candidate)));
        // The words for a clue reason by bounds, and may lean on a step that trying every filling could spare.
        if claim.technique.family() == Family::Clue && !missed.is_empty() && uses.contains(&number) {
            continue;
        }
        let is_needed =
            !missed.is_empty() && (!is_retried || rules::check(&board.with(&missed), claim).is_err());
        ensure!(is_needed || !uses.contains(&number), "it cites step {number}, and holds without it");
        ensure!(!is_needed || uses.contains(&number), "it needs step {number}, and does not cite it");
    }
    Ok(())
}
