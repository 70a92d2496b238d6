//! Why cells see each other, where a variant's rules are the reason.

use super::{Scene, Telling};
use crate::explain::{Speaker, Words, facts};
use crate::grid::BitSet;
use crate::step::{Evidence, Family, Technique};
use crate::sudoku::{Area, Bond, Cell, ChessMove, Layout};

/// A sentence for each cell and rule. Pairs that share a row, column or box, or nothing, need none.
pub(super) fn reasons(scene: &Scene<Layout>, pairs: Vec<(Cell, Cell)>) -> Words {
    if scene.board.is_classic() {
        return Words::default();
    }
    let mut groups: Vec<(Cell, Bond, Area)> = Vec::new();
    for (from, to) in pairs.into_iter().filter(|(from, to)| from != to) {
        let Some(bond) = scene.board.bond(from, to) else { continue };
        if groups.iter().any(|group| group.0 == to && group.2.has(from)) {
            continue;
        }
        match groups.iter_mut().find(|group| (group.0, group.1) == (from, bond)) {
            Some(group) => group.2 = group.2.with(to),
            None => groups.push((from, bond, Area::of(to))),
        }
    }
    let mut words = Words::default();
    for (cell, bond, others) in groups {
        let (sentence, house) = match bond {
            Bond::House(house) => ("region.shares-house", Some(house)),
            Bond::Move(ChessMove::Knight) => ("region.knight-apart", None),
            Bond::Move(ChessMove::King) => ("region.king-apart", None),
            Bond::Cage(_) => ("region.shares-cage", None),
        };
        scene.speaker.add(&mut words, sentence, facts! { cell, others, house });
    }
    words
}

/// Puts reasons after the sentence that says where to look, and before those that lean on them.
pub(super) fn insert(speaker: Speaker, words: &mut Words, reasons: &Words) {
    if !reasons.is_empty() {
        let rest = words.split_after_opening();
        speaker.append(words, reasons);
        speaker.append(words, &rest);
    }
}

/// The telling, with the reasons for these pairs before its conclusion.
pub(super) fn add_reasons(
    scene: &Scene<Layout>,
    mut told: Telling<Area>,
    pairs: Vec<(Cell, Cell)>,
) -> Telling<Area> {
    if let Some(last) = told.lines.last_mut() {
        insert(scene.speaker, &mut last.text, &reasons(scene, pairs));
    }
    told
}

/// Each of these cells with each of those.
pub(super) fn between(these: Area, those: Area) -> Vec<(Cell, Cell)> {
    these.flat_map(|a| those.map(move |b| (a, b))).collect()
}

/// The telling of a pattern or chain, with the reasons for its weak links and its removals.
pub(super) fn with_reasons(scene: &Scene<Layout>, told: Telling<Area>) -> Telling<Area> {
    use Family::{Als, Chain, Coloring, Region, SingleDigit, Wing};
    let rests_on_sight =
        matches!(scene.technique.family(), SingleDigit | Wing | Coloring | Als | Chain | Region)
            || scene.technique == Technique::CageDigit;
    if !rests_on_sight || scene.technique == Technique::Leftovers {
        return told;
    }
    let board = scene.board;
    let picture = &told.picture;
    let removals = scene.effect.removals();
    let mut links: Vec<(Area, Area)> = Vec::new();
    let ends = picture.marked | picture.contrasted;
    match scene.evidence {
        // An open chain gives each reason where it is used.
        Evidence::Chain(chain) if !chain.closed => return told,
        Evidence::Chain(_) => {}
        Evidence::Sets(sets) => {
            for (wing, digit) in sets.wings.iter().flat_map(|wing| wing.links.map(move |digit| (wing, digit)))
            {
                links.push((sets.hub & board.places(digit), wing.cells & board.places(digit)));
            }
        }
        _ => {
            let weak = picture.arrows.iter().filter(|arrow| !arrow.strong);
            links.extend(weak.map(|arrow| (Area::of(arrow.from.cell), Area::of(arrow.to.cell))));
        }
    }
    links.extend(removals.digits().map(|digit| (removals[digit], ends[digit])));
    let pairs = links.into_iter().flat_map(|(from, to)| between(from, to)).collect();
    add_reasons(scene, told, pairs)
}
