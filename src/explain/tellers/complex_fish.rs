//! Franken and mutant fish.

use super::{Scene, Telling, net};
use crate::explain::{facts, notation};
use crate::step::net::Net;
use crate::sudoku::{CandidateSet, CellSet};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let mut picture = net::picture(scene.board, net);
    let digit = scene.effect.removals().digits().only()?;
    let bases = picture.houses.clone();
    let covers = picture.covers.clone();
    let is_shared = |cell| bases.iter().filter(|base| base.cells().has(cell)).count() > 1;
    let shared: CellSet = picture.cells.filter(|&cell| is_shared(cell)).collect();
    let (outside, inside) =
        (picture.contrasted[digit] - shared, scene.effect.removals()[digit] & picture.cells);
    let fins = outside | shared;
    picture.contrast(CandidateSet::of_digit(digit, fins));
    let finned = if fins.is_empty() { String::new() } else { format!(" f{}", notation::cells(fins)) };
    let notation =
        || format!("{} {}\\{}{finned}", scene.symbol(digit), net::houses(&bases), net::houses(&covers));
    let facts = facts! { digit, bases, covers, size = bases.len(), outside, shared, fins, inside };
    let [covered, count, conclusion] = match (outside.is_empty(), shared.is_empty()) {
        (true, true) => ["complex-fish.covers", "complex-fish.count", "complex-fish.so"],
        (false, true) => finned_sentences("complex-fish.covers-but-outside"),
        (true, false) => finned_sentences("complex-fish.covers-but-shared"),
        (false, false) => finned_sentences("complex-fish.covers-but-both"),
    };
    let sentences = ["complex-fish.fish", covered, count, conclusion].map(|path| scene.say(path, facts));
    scene.telling(scene.speaker.paragraph(sentences), &notation, picture)
}

fn finned_sentences(covered: &str) -> [&str; 3] {
    [covered, "complex-fish.count-finned", "complex-fish.so-finned"]
}
