//! One total: where it comes from, what its cells hold, and what follows.

use super::{TotalFacts, members, notation};
use crate::explain::groups::grouped;
use crate::explain::tellers::{Scene, Telling};
use crate::explain::{Picture, Words, facts};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::Total;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidates, Cell, Digit, DigitSet, Geometry, Layout};
use crate::technique::cage::total::shared_cells;

/// More ways than this are not listed.
const MOST_WAYS: usize = 12;
/// Nor more digits as the reason why other ways fail.
const MOST_MISSING: usize = 3;

pub(super) fn tell(scene: &Scene<Layout>, total: &Total) -> Option<Telling<Area>> {
    let board = scene.board;
    let arithmetic = Sum::on(board, total.cells, total.total);
    let sum = TotalFacts::new(board, total);
    let mut picture = Picture { houses: total.houses.clone(), cells: total.cells, ..Picture::default() };
    let mut words = Words::default();
    if !total.houses.is_empty() {
        add_up_houses(scene, &mut words, &sum);
    }
    match scene.technique {
        Technique::CageLastCell if sum.filled.is_empty() => {
            scene.add(&mut words, "cage.alone", facts! { sum })
        }
        Technique::CageBounds => {
            say_what_it_holds(scene, &mut words, &sum, &[]);
            scene.effect.removals().cells().for_each(|cell| add_bounds(scene, &mut words, &arithmetic, cell));
            scene.add(&mut words, "cage.so", facts! {});
        }
        Technique::CageDigit => {
            say_what_it_holds(scene, &mut words, &sum, &listed_ways(&arithmetic));
            let removals = scene.effect.removals();
            picture.marked = Candidates::product(removals.digits(), sum.open) & *board.candidates();
            for digit in removals.digits() {
                let places = picture.marked[digit];
                let others = removals[digit];
                scene.add(&mut words, "cage.needs", facts! { digit, places, others });
            }
        }
        _ if total.last.is_some() => say_what_it_holds(scene, &mut words, &sum, &[]),
        _ => narrow(scene, &mut words, &sum, &arithmetic),
    }
    scene.telling(words, &|| notation(total), picture)
}

/// The combinations, if the cells differ and there are few enough to list.
fn listed_ways(sum: &Sum) -> Vec<DigitSet> {
    let ways = if sum.are_distinct() { sum.combinations() } else { Vec::new() };
    if ways.len() <= MOST_WAYS { ways } else { Vec::new() }
}

/// The removed candidates that the list of combinations does not account for.
fn misfits(removals: Candidates, ways: &[DigitSet]) -> Candidates {
    let is_listed = |digit| ways.is_empty() || ways.iter().any(|way| way.has(digit));
    removals.iter().filter(|removed| is_listed(removed.digit)).collect()
}

/// The rule of 45.
fn add_up_houses(scene: &Scene<Layout>, words: &mut Words, sum: &TotalFacts) {
    let shared = shared_cells(scene.board, &sum.houses);
    let [adding, concluding] = match (shared.is_empty(), sum.is_inside) {
        (false, _) => ["cage.overlap", "cage.overlap-leaves"],
        (true, true) => ["cage.innies", "cage.left-over"],
        (true, false) => ["cage.outies", "cage.sticks-out"],
    };
    let cages = scene.say("cage.addition", facts! { cages = sum.cages, caged = sum.caged });
    scene.add(words, adding, facts! { sum, cages, shared });
    scene.add(words, concluding, facts! { sum, shared, innies = sum.cells - shared });
}

/// What the empty cells must make, and the ways to make it if any are given.
pub(super) fn say_what_it_holds(
    scene: &Scene<Layout>,
    words: &mut Words,
    sum: &TotalFacts,
    ways: &[DigitSet],
) {
    let is_cage = sum.houses.is_empty();
    if !sum.filled.is_empty() {
        scene.add(words, if is_cage { "cage.cage-has" } else { "cage.filled" }, facts! { sum });
    } else if is_cage && ways.is_empty() {
        scene.add(words, "cage.cage", facts! { sum });
    }
    if ways.is_empty() {
        return;
    }
    let [plain, without, by_candidates] = if is_cage && sum.filled.is_empty() {
        ["cage.cage-is", "cage.cage-is-without", "cage.cage-is-by-candidates"]
    } else {
        ["cage.they-are", "cage.they-are-without", "cage.they-are-by-candidates"]
    };
    let missing = missing_digits(scene.board, sum, ways);
    let sentence = match missing {
        Some(digits) if digits.is_empty() => plain,
        Some(_) => without,
        None => by_candidates,
    };
    scene.add(words, sentence, facts! { sum, missing, ways = scene.say("cage.ways", facts! { ways }) });
}

/// A few digits that fit none of the cells and rule out all other ways, if there are such.
fn missing_digits(board: &Board<Layout>, sum: &TotalFacts, ways: &[DigitSet]) -> Option<DigitSet> {
    let taken = if sum.houses.is_empty() { sum.filled.iter().copied().collect() } else { DigitSet::EMPTY };
    let free = sum.open.map(|cell| (cell, board.all_digits() - taken));
    let mut failed = Sum::new(board, free, sum.left).combinations();
    failed.retain(|way| !ways.contains(way));
    let absent = board.all_digits() - board.digits_of(sum.open);
    // Of equals, a digit that the grid itself excludes is the easier to check.
    let deleted = (board.deleted() & Candidates::product(absent, sum.open)).digits();
    let mut missing = DigitSet::EMPTY;
    while !failed.is_empty() {
        let ruled_out = |digit: &Digit| failed.iter().filter(|way| way.has(*digit)).count();
        let digit = absent
            .max_by_key(|digit| (ruled_out(digit), !deleted.has(*digit)))
            .filter(|digit| ruled_out(digit) > 0)?;
        missing = missing.with(digit);
        failed.retain(|way| !way.has(digit));
    }
    (missing.len() <= MOST_MISSING).then_some(missing)
}

/// The combinations, and then the cells that cannot take some of their digits.
fn narrow(scene: &Scene<Layout>, words: &mut Words, sum: &TotalFacts, arithmetic: &Sum) {
    let ways = listed_ways(arithmetic);
    let removals = scene.effect.removals();
    say_what_it_holds(scene, words, sum, &ways);
    let misfits = misfits(removals, &ways);
    if sum.open.is_pair() && !ways.is_empty() {
        for cell in misfits.cells() {
            let digits = misfits.digits_in(cell);
            let partners =
                Vec::from_iter(digits.filter_map(|digit| Digit::new(sum.left as u8 - digit.get())));
            scene.add(
                words,
                "cage.partner",
                facts! { cell, digits, partners, other = sum.open.without(cell) },
            );
        }
    } else if !misfits.is_empty() {
        let mut members = members(scene.board, sum.open);
        if let Some(used) = ways.iter().copied().reduce(|all, way| all | way) {
            members.iter_mut().for_each(|(_, digits)| *digits &= used);
        }
        scene.add(words, "cage.misfits", facts! { sum, members, groups = grouped(&misfits) });
    }
    // What the cells hold says it all, unless the step keeps only a part of what follows.
    let is_whole = removals == arithmetic.unused(&arithmetic.ways()).collect();
    if !is_whole && removals != misfits {
        scene.add(words, "cage.so", facts! {});
    }
}

/// What the other cells' smallest and largest candidates leave for one.
fn add_bounds(scene: &Scene<Layout>, words: &mut Words, sum: &Sum, cell: Cell) {
    let [least, most] = sum.bounds(|other| sum.cells()[other] != cell);
    let others =
        || sum.cells().iter().filter(|&&other| other != cell).map(|&other| scene.board.digits(other));
    let removed = scene.effect.removals().digits_in(cell);
    let left = sum.total;
    let is_any = |test: &dyn Fn(i32) -> bool| removed.into_iter().any(|digit| test(digit.get().into()));
    if is_any(&|digit| digit > left - least) {
        let smallest = Vec::from_iter(others().filter_map(DigitSet::first));
        scene.add(words, "cage.at-most", facts! { cell, left, least, smallest, limit = left - least });
    }
    if is_any(&|digit| digit < left - most) {
        let largest = Vec::from_iter(others().filter_map(DigitSet::last));
        scene.add(words, "cage.at-least", facts! { cell, left, most, largest, limit = left - most });
    }
}
