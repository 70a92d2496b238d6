//! Whether a step would still follow if some eliminations had not been made.

use super::cage::{combined, difference, total};
use crate::grid::BitSet;
use crate::step::pattern::Pattern;
use crate::step::variant::{Leftovers, Total, Window};
use crate::step::{Evidence, Family, Step, Technique};
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidate, Candidates, Geometry, Layout};

/// Whether the step's evidence forces its effect with these candidates of its truths put back.
///
/// Most proofs need every one of them gone. A variant's own steps read only a part of their cells'
/// candidates, so they are worked out again.
pub(crate) fn still_follows(board: &Board<Layout>, step: &Step, restored: &Candidates) -> bool {
    let family = step.technique.family();
    if !step.technique.is_for_variants() && !matches!(family, Family::Intersection | Family::Subset) {
        return false;
    }
    let mut board = board.clone();
    board.restore(restored);
    let removals = step.effect.removals();
    match &step.evidence {
        Evidence::Pattern(pattern) => pattern_holds(&board, family, pattern, &removals),
        Evidence::Window(window) => window_holds(&board, window, step),
        Evidence::Leftovers(proof) => leftovers_hold(&board, proof, step),
        Evidence::Total(sum) => total_holds(&board, sum, step),
        Evidence::Difference(proof) => (difference::usable(&board, proof) & removals).is_empty(),
        Evidence::Combined(proof) => (removals - combined::ruled_out(&board, proof)).is_empty(),
        Evidence::Clued(_) | Evidence::ClueChain(_) | Evidence::ClueSum(_) => {
            super::clue::holds(&board, step)
        }
        _ => false,
    }
}

fn pattern_holds(board: &Board<Layout>, family: Family, pattern: &Pattern, removals: &Candidates) -> bool {
    let options = board.counted_by(&pattern.truths) & *board.candidates();
    match family {
        Family::Intersection => {
            pattern.covers.iter().all(|&cover| options.cells().within(board.cells(cover)))
        }
        Family::Subset => options.cells().len().max(options.digits().len()) == pattern.truths.len(),
        _ => removals.cells().within(board.common_peers(options.cells())),
    }
}

fn window_holds(board: &Board<Layout>, window: &Window, step: &Step) -> bool {
    let places = |cells: Area| board.places(window.digit) & cells;
    let targets = step.effect.removals().cells();
    match (window.holder, window.house, step.placement()) {
        (Some(_), ..) => true,
        (None, Some(house), _) => places(board.cells(house)).within(window.cells),
        (None, None, Some(placed)) => places(window.cells).only() == Some(placed.cell),
        (None, None, None) => targets.within(board.common_peers(places(window.cells))),
    }
}

fn leftovers_hold(board: &Board<Layout>, proof: &Leftovers, step: &Step) -> bool {
    let sides = |cell| {
        if proof.innies.has(cell) { [proof.innies, proof.outies] } else { [proof.outies, proof.innies] }
    };
    match step.placement() {
        Some(Candidate { cell, digit }) => (board.places(digit) & sides(cell)[0]).only() == Some(cell),
        None => step.removals().all(|Candidate { cell, digit }| !board.places(digit).meets(sides(cell)[1])),
    }
}

fn total_holds(board: &Board<Layout>, sum: &Total, step: &Step) -> bool {
    let on = |board: &Board<Layout>| Sum::on(board, sum.cells, sum.total);
    if step.technique != Technique::CageDigit {
        return (step.effect.removals() - total::ruled_out(board, step.technique, &on(board))).is_empty();
    }
    step.removals().all(|removed| {
        let mut supposed = board.clone();
        supposed.place(removed);
        !on(&supposed).ways().exist
    })
}
