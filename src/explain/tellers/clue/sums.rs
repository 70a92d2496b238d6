//! Arrows and the other sums: the least and the most that each side can make.

use super::{Scene, Telling, add_settled, combinations, filled, lost, notation, rules};
use crate::explain::{Picture, Words, facts, parts};
use crate::grid::BitSet;
use crate::step::clue::ClueSum;
use crate::sudoku::{Area, Balance, Cell, Clue, ClueKind, Extreme, Geometry, Layout, Part};

/// So few ways are quicker to list than bounds are to work out.
const FEW_WAYS: usize = 2;
/// A longer sum is not written out.
const MOST_ADDENDS: usize = 9;

/// A cell that counts so many times.
struct Term {
    cell: Cell,
    times: i32,
}

parts!(Term { cell, times });

fn terms(balance: &Balance, side: i32) -> Vec<Term> {
    let own = balance.terms.iter().filter(|term| term.1.signum() == side);
    own.map(|&(cell, weight)| Term { cell, times: weight.abs() }).collect()
}

pub(super) fn bounds(scene: &Scene<Layout>, clue: &Clue, part: &Part, words: &mut Words) -> Option<()> {
    let digits = part.digits(scene.board);
    let balance = Balance::of(part, &digits)?;
    if matches!(clue.kind(), ClueKind::RegionSum | ClueKind::Zipper) {
        add_equation(scene, &balance, words);
    }
    add_bounds(scene, part, &balance, words);
    Some(())
}

pub(super) fn tell_with_houses(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let sum: &ClueSum = scene.proof()?;
    let part = sum.part(scene.board);
    let digits = part.digits(scene.board);
    let mut words = state_sum(scene, sum)?;
    add_bounds(scene, &part, &Balance::of(&part, &digits)?, &mut words);
    let picture = Picture { houses: sum.houses.clone(), cells: sum.cells, ..Picture::default() };
    scene.telling(words, &|| notation(&clues_of(sum)), picture)
}

/// How the houses and the clues lead to the sum that is left.
pub fn state_sum(scene: &Scene<Layout>, sum: &ClueSum) -> Option<Words> {
    let part = sum.part(scene.board);
    let each = usize::from(scene.board.all_digits().total());
    let mut words = scene.say("clue.houses", facts! { houses = sum.houses, whole = each * sum.houses.len() });
    for &house in &sum.less {
        scene.add(&mut words, "clue.houses", facts! { houses = vec![house], whole = each });
    }
    scene.speaker.append(&mut words, &rules(scene, &clues_of(sum)));
    add_equation(scene, &Balance::of(&part, &part.digits(scene.board))?, &mut words);
    Some(words)
}

fn clues_of(sum: &ClueSum) -> Vec<Clue> {
    let mut clues: Vec<Clue> = Vec::new();
    for each in &sum.sums {
        clues.extend((!clues.contains(&each.clue)).then(|| each.clue.clone()));
    }
    clues
}

fn add_equation(scene: &Scene<Layout>, balance: &Balance, words: &mut Words) {
    let [left, right] = [1, -1].map(|side| terms(balance, side));
    let total = balance.total;
    let sentence = match (right.is_empty(), total) {
        (true, _) => "clue.equals-total",
        (false, 0) => "clue.equals-cells",
        (false, _) => "clue.equals-both",
    };
    scene.add(words, sentence, facts! { left, right, total });
}

fn add_bounds(scene: &Scene<Layout>, part: &Part, balance: &Balance, words: &mut Words) {
    let board = scene.board;
    let digits = part.digits(board);
    let filled = filled(scene, part);
    if (part.area & board.empty()).only().is_some() && scene.effect.placement().is_some() {
        return scene.add(
            words,
            if filled.is_empty() { "clue.so" } else { "clue.last-cell" },
            facts! { filled },
        );
    }
    let is_by_bounds = (lost(scene) - part.losses(board, &part.narrowed(&digits))).is_empty();
    let has_few_ways =
        part.ways(&digits, FEW_WAYS + 1).is_some_and(|ways| (1..=FEW_WAYS).contains(&ways.len()));
    // A list of ways would show more than bounds have removed.
    let removes_all =
        || !(part.losses(board, &part.used(&digits)) - lost(scene)).cells().meets(lost(scene).cells());
    if !is_by_bounds || has_few_ways && removes_all() {
        return combinations(scene, part, words);
    }
    for extreme in [Extreme::Most, Extreme::Least] {
        for side in [1, -1] {
            add_limits(scene, part, balance, side, extreme, words);
        }
    }
    add_settled(scene, words);
}

/// Why cells of one side lose their largest digits, or their smallest.
fn add_limits(
    scene: &Scene<Layout>,
    part: &Part,
    balance: &Balance,
    side: i32,
    extreme: Extreme,
    words: &mut Words,
) {
    let lost = lost(scene);
    let is_most = extreme == Extreme::Most;
    // The places of the cells, by their limit and by what the rest of their side makes.
    let mut groups: Vec<([i32; 2], Vec<usize>)> = Vec::new();
    for at in (0..part.cells.len()).filter(|&at| balance.terms[at].1.signum() == side) {
        let limit = balance.limit(at, extreme);
        let mut removed = lost.digits_in(part.cells[at]).map(|digit| i32::from(digit.get()));
        if removed.any(|digit| if is_most { digit > limit } else { digit < limit }) {
            let key = [limit, balance.reach(side, Some(at), extreme.opposite())];
            match groups.iter_mut().find(|group| group.0 == key) {
                Some(group) => group.1.push(at),
                None => groups.push((key, vec![at])),
            }
        }
    }
    if !groups.is_empty() {
        add_reach(scene, balance, -side, None, extreme, words);
    }
    for ([limit, rest], places) in groups {
        let cells = Vec::from_iter(places.iter().map(|&at| part.cells[at]));
        let sentence = match (&places[..], is_most) {
            ([_], true) => "clue.so-at-most",
            ([_], false) => "clue.so-at-least",
            (_, true) => "clue.each-at-most",
            (_, false) => "clue.each-at-least",
        };
        if let [at] = places[..] {
            add_reach(scene, balance, side, Some(at), extreme.opposite(), words);
        }
        scene.add(words, sentence, facts! { cells, limit, rest });
    }
}

/// What a side makes at one extreme without the cell at `skipped`, if it has other cells.
fn add_reach(
    scene: &Scene<Layout>,
    balance: &Balance,
    side: i32,
    skipped: Option<usize>,
    extreme: Extreme,
    words: &mut Words,
) {
    let mut cells = terms(balance, side);
    cells.retain(|term| skipped.is_none_or(|at| balance.terms[at].0 != term.cell));
    let mut addends = Vec::new();
    balance.each_addend(side, skipped, extreme, &mut |addend| addends.push(addend));
    let sum: i32 = addends.iter().sum();
    if addends.len() > MOST_ADDENDS {
        let sentence = if extreme == Extreme::Most { "clue.many-at-most" } else { "clue.many-at-least" };
        return scene.add(words, sentence, facts! { count = addends.len(), sum });
    }
    let sentence = match extreme {
        _ if cells.is_empty() => return,
        _ if cells.iter().all(|term| !scene.board.empty().has(term.cell)) => "clue.make",
        Extreme::Most => "clue.make-at-most",
        Extreme::Least => "clue.make-at-least",
    };
    scene.add(words, sentence, facts! { cells, addends, sum });
}
