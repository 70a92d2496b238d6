//! Almost locked sets: the hub and the wings have the technique's shape, and their cells force the effect.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::grid::BitSet;
use crate::step::sets::{Sets, Wing};
use crate::step::{Proof, Technique};
use crate::sudoku::{Area, Candidate, Cell, Digit, DigitSet, House, HouseKind, Truth};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let sets: &Sets = claim.proof()?;
    sets.truths().into_iter().try_for_each(|truth: Truth| board.options(truth).map(drop))?;
    for wing in &sets.wings {
        wing.links.into_iter().try_for_each(|digit| check_link(board, sets.hub, wing.cells, digit))?;
    }
    let removable = match claim.technique {
        Technique::SueDeCoq => sue_de_coq(board, sets)?,
        name => linked_sets(board, name, sets)?,
    };
    for removed in &claim.remove {
        let is_forced = |(digit, places): &Held| {
            *digit == removed.digit && places.iter().all(|&place| board.sees(place, removed.cell))
        };
        ensure!(
            removable.iter().any(is_forced),
            "the sets do not rule out {} in {}",
            removed.digit,
            removed.cell
        );
    }
    Ok(())
}

/// A digit, and places of which one is sure to hold it.
type Held = (Digit, Vec<Cell>);

fn digits_of(board: &Plain, cells: Area) -> DigitSet {
    cells.flat_map(|cell| board.digits(cell)).collect()
}

fn places(board: &Plain, cells: Area, digit: Digit) -> Vec<Cell> {
    cells.filter(|&cell| board.has(Candidate { cell, digit })).collect()
}

fn held(board: &Plain, digits: DigitSet, cells: Area) -> impl Iterator<Item = Held> {
    digits.map(move |digit| (digit, places(board, cells, digit)))
}

fn houses_of(board: &Plain, cells: Area) -> impl Iterator<Item = House> {
    board.all_houses().filter(move |&house| cells.into_iter().all(|cell| board.is_in(cell, house)))
}

/// The digits of N empty cells of one house, which must number N + 1.
pub(super) fn almost_locked(board: &Plain, cells: Area) -> Result<DigitSet, String> {
    let digits = digits_of(board, cells);
    let are_empty = cells.into_iter().all(|cell| board.value(cell).is_none());
    ensure!(
        are_empty && houses_of(board, cells).next().is_some() && digits.len() == cells.len() + 1,
        "{cells:?} is not an almost locked set"
    );
    Ok(digits)
}

fn check_link(board: &Plain, hub: Area, wing: Area, digit: Digit) -> Verdict {
    let here = places(board, hub, digit);
    let there = places(board, wing, digit);
    ensure!(
        !here.is_empty()
            && !there.is_empty()
            && here.iter().all(|&a| there.iter().all(|&b| board.sees(a, b))),
        "{digit} does not link {hub:?} with {wing:?}"
    );
    Ok(())
}

fn linked_sets(board: &Plain, name: Technique, sets: &Sets) -> Result<Vec<Held>, String> {
    let Sets { hub, wings } = sets;
    let links: DigitSet = wings.iter().flat_map(|wing| wing.links).collect();
    let has_own_links = wings.iter().all(|wing| wing.links.len() == 1) && links.len() == wings.len();
    let wing_digits = wings.iter().map(|wing| almost_locked(board, wing.cells));
    let shared =
        wing_digits.collect::<Result<Vec<_>, _>>()?.into_iter().fold(DigitSet(u16::MAX), |a, b| a & b)
            - links;
    let wing_cells = wings.iter().flat_map(|wing| wing.cells).collect();
    match (name, &wings[..]) {
        (Technique::AlsXz, &[wing]) if links.len() == 1 => {
            Ok(held(board, shared & almost_locked(board, *hub)?, *hub | wing.cells).collect())
        }
        // Neither set can give up both links, so each holds one of them and all its other digits.
        (Technique::AlsXz, &[wing]) if links.len() == 2 => {
            let in_hub = held(board, almost_locked(board, *hub)? - links, *hub);
            Ok(in_hub
                .chain(held(board, shared, wing.cells))
                .chain(held(board, links, sets.cells()))
                .collect())
        }
        // The hub holds one link at least, which locks that wing.
        (Technique::AlsXyWing, [_, _]) if has_own_links => {
            almost_locked(board, *hub)?;
            Ok(held(board, shared, wing_cells).collect())
        }
        (Technique::DeathBlossom, [_, _, ..]) if has_own_links && hub.len() == 1 => {
            ensure!(digits_of(board, *hub) == links, "a candidate of the stem has no petal");
            Ok(held(board, shared, wing_cells).collect())
        }
        _ => Err(format!("these sets and links do not have the shape of {name}")),
    }
}

/// Each digit fits once in the line's part or the box's part, and that is just enough to fill them.
fn sue_de_coq(board: &Plain, &Sets { hub, ref wings }: &Sets) -> Result<Vec<Held>, String> {
    let &[line, block] = &wings[..] else { return Err("a sue-de-coq has two wings".into()) };
    let lies_in = |wing: Wing, is_box: bool| {
        houses_of(board, hub | wing.cells).any(|house| (house.kind() == HouseKind::Box) == is_box)
    };
    let cell_count = hub.len() + line.cells.len() + block.cells.len();
    let are_apart = distinct(hub.chain(line.cells).chain(block.cells)).len() == cell_count;
    ensure!(
        hub.len() > 1 && are_apart && lies_in(line, false) && lies_in(block, true),
        "a sue-de-coq has cells where a line crosses a box, others of the line, and others of the box"
    );
    let [in_hub, in_line, in_box] = [hub, line.cells, block.cells].map(|cells| digits_of(board, cells));
    ensure!(
        line.links == in_hub & in_line && block.links == in_hub & in_box && !line.links.meets(block.links),
        "the wings must share different digits with the hub, and list them as links"
    );
    ensure!(!line.links.is_empty() && !block.links.is_empty(), "a wing shares no digit with the hub");
    let hub_only = in_hub - in_line - in_box;
    ensure!(
        in_line.len() + in_box.len() + hub_only.len() == cell_count,
        "the cells are not as many as their digits"
    );
    let along_line = held(board, in_line | hub_only, hub | line.cells);
    Ok(along_line.chain(held(board, in_box, hub | block.cells)).collect())
}
