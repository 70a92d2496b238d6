//! Uniqueness steps: first the deadly pattern and the assumption, then what avoiding it forces.

use super::{Scene, Telling};
use crate::explain::groups::grouped;
use crate::explain::{Picture, Words, facts, notation};
use crate::step::Technique;
use crate::step::uniqueness::{Escape, Kind, Uniqueness};
use crate::sudoku::{Candidate, CandidateSet, CellBits, CellSet, DigitSet, HouseKind};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let board = scene.board;
    let proof = scene.proof::<Uniqueness>()?;
    let cells = proof.deadly.cells();
    let escape = &proof.escape;
    let extras = (CandidateSet::product(DigitSet::ALL, cells) & *board.candidates()) - proof.deadly;
    let of_set = CandidateSet::product(escape.digits, escape.partners);
    let picture = Picture {
        houses: escape.houses.collect(),
        cells: cells | escape.partners,
        marked: (proof.deadly - of_set) & *board.candidates(),
        contrasted: (extras | of_set) & *board.candidates(),
        ..Picture::default()
    };
    let mut words = threat(scene, proof, &extras);
    add_way_out(scene, &mut words, proof, &extras);
    scene.telling(words, &|| forum(scene, proof, &extras), picture)
}

/// The pattern, and why the solution must leave it.
fn threat(scene: &Scene, proof: &Uniqueness, extras: &CandidateSet) -> Words {
    let cells = proof.deadly.cells();
    let pair = proof.deadly.digits();
    match scene.technique {
        Technique::Bug => scene.say("uniqueness.grave", facts! { groups = grouped(extras) }),
        Technique::UniqueLoop => scene.say("uniqueness.loop", facts! { cells, pair }),
        _ => {
            let mut words = scene.say("uniqueness.rectangle", facts! { cells });
            let values =
                Vec::from_iter(cells.filter_map(|cell| Some(Candidate::new(cell, scene.board.value(cell)?))));
            if !values.is_empty() {
                scene.add(&mut words, "uniqueness.not-given", facts! { values });
            }
            scene.add(&mut words, "uniqueness.swap", facts! { pair });
            words
        }
    }
}

fn add_way_out(scene: &Scene, words: &mut Words, proof: &Uniqueness, extras: &CandidateSet) {
    let Escape { kind, cells: escapes, digits, houses, partners } = proof.escape;
    let pair = proof.deadly.digits();
    let floor = (proof.deadly.cells() & scene.board.empty()) - escapes;
    let sentences: &[&str] = match (kind, scene.technique == Technique::Bug) {
        (Kind::OneCell, true) => &["uniqueness.grave-one-cell"],
        (Kind::OneCell, false) if floor.is_empty() => &["uniqueness.one-cell-left"],
        (Kind::OneCell, false) => &["uniqueness.one-cell"],
        (Kind::OneDigit, true) => &["uniqueness.grave-one-digit"],
        (Kind::OneDigit, false) => &["uniqueness.one-digit"],
        (Kind::NakedSet, true) => &["uniqueness.grave-naked-set", "uniqueness.with-partners"],
        (Kind::NakedSet, false) => &["uniqueness.naked-set", "uniqueness.with-partners"],
        (Kind::HiddenSet, _) => &["uniqueness.hidden-set", "uniqueness.hidden-set-fills"],
        (Kind::ConjugatePair, true) => &["uniqueness.grave-conjugate-pair"],
        (Kind::ConjugatePair, false) => &["uniqueness.conjugate-pair"],
        (Kind::ParallelLines, _) => &["uniqueness.parallel-lines"],
        (Kind::CrossingLines, _) => &["uniqueness.crossing-lines"],
    };
    let crossing = houses.fold(escapes, |cells, house| cells & house.cells());
    let facts = facts! {
        escapes, digits, houses, partners, pair, floor, crossing,
        digit = digits.first(),
        house = houses.first(),
        barred = digits - pair,
        sides = escapes - crossing,
        other = (pair - digits).first(),
        extras = extras.digits(),
        number = type_number(scene, proof),
    };
    sentences.iter().for_each(|sentence| scene.add(words, sentence, facts));
}

/// The number that solvers know the kind by. The hidden rectangle has none.
fn type_number(scene: &Scene, proof: &Uniqueness) -> Option<u8> {
    let in_a_line = |cells: CellSet| cells.shared_houses().any(|house| house.kind() != HouseKind::Box);
    match proof.escape.kind {
        Kind::OneCell => Some(1),
        Kind::OneDigit if scene.technique == Technique::UniqueRectangle && !in_a_line(proof.escape.cells) => {
            Some(5)
        }
        Kind::OneDigit => Some(2),
        Kind::NakedSet | Kind::HiddenSet => Some(3),
        Kind::ConjugatePair => Some(4),
        Kind::ParallelLines => Some(6),
        Kind::CrossingLines => None,
    }
}

/// `type 4, 18 in r17c23, 8 locked in r7`.
fn forum(scene: &Scene, proof: &Uniqueness, extras: &CandidateSet) -> String {
    let Escape { kind, digits, houses, partners, .. } = proof.escape;
    let digits_in = |digits, cells| format!("{} in {}", scene.symbols(digits), notation::cells(cells));
    let mut parts = Vec::from_iter(type_number(scene, proof).map(|number| format!("type {number}")));
    let is_grave = scene.technique == Technique::Bug;
    if !is_grave {
        parts.push(digits_in(proof.deadly.digits(), proof.deadly.cells()));
    }
    if is_grave || matches!(kind, Kind::OneDigit | Kind::NakedSet) {
        let groups = grouped(extras).into_iter();
        parts.extend(
            groups.map(|group| format!("+{}", digits_in(group.digits, CellSet::narrowed(group.cells)))),
        );
    }
    let houses = houses.map(|house| house.to_string()).collect::<Vec<_>>().join(",");
    let set = format!("{} with {} ({houses})", scene.symbols(digits), notation::cells(partners));
    match kind {
        Kind::OneCell | Kind::OneDigit => {}
        Kind::NakedSet => parts.push(format!("naked {set}")),
        Kind::HiddenSet => parts.push(format!("hidden {set}")),
        _ => parts.push(format!("{} locked in {houses}", scene.symbols(digits))),
    }
    parts.join(", ")
}
