//! Fireworks: each pivot's digits, then the count.

use super::{Line, Scene, Telling, net};
use crate::explain::facts;
use crate::step::Effect;
use crate::step::net::Net;
use crate::sudoku::{CandidateSet, CellSet, DigitSet};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let speaker = scene.speaker;
    let (wings, pivots) = net.anchors.split_at_checked(2)?;
    let cells: CellSet = net.anchors.iter().copied().collect();
    let mut sentences = Vec::new();
    let mut notations = Vec::new();
    let mut all = DigitSet::EMPTY;
    for &pivot in pivots {
        let [home, row, column] = pivot.houses();
        let in_row = net.truths.iter().filter_map(|truth| truth.house_digit().filter(|truth| truth.0 == row));
        let digits: DigitSet = in_row.map(|(_, digit)| digit).collect();
        let [across, down] = [row, column].map(|line| (line.cells() & cells).without(pivot).first());
        sentences.push(
            speaker.words("fireworks.pivot", facts! { pivot, home, row, column, across, down, digits }),
        );
        notations.push(format!("({}){pivot}", scene.symbols(digits)));
        all |= digits;
    }
    let inside = scene.effect.removals() & CandidateSet::from([cells; 9]);
    let [inside, beside] = [inside, scene.effect.removals() - inside]
        .map(|removals| (!removals.is_empty()).then_some(Effect::Remove(removals)));
    let count = if inside.is_some() { "fireworks.count-and-remove" } else { "fireworks.count" };
    sentences.push(speaker.words(count, facts! { cells, digits = all, effect = inside }));
    sentences.extend(beside.map(|effect| speaker.words("fireworks.beside", facts! { effect })));
    let mut picture = net::picture(scene.board, net);
    picture.cells = cells;
    let notation = format!("{} with {},{}", notations.join(", "), wings[0], wings[1]);
    Some(Telling { lines: sentences.into_iter().map(Line::plain).collect(), notation, picture })
}
