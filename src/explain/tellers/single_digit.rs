//! Skyscrapers, kites, turbot fish and empty rectangles.

use super::{Scene, Telling};
use crate::explain::{Arrow, Picture, facts, notation};
use crate::grid::BitSet;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Candidate, Geometry, House, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let mut picture = Picture::of_pattern(scene.board, pattern);
    let [(first, digit), (second, _)] = pattern.houses()[..] else { return None };
    let joint = *pattern.covers.last()?;
    let places = |house: House| scene.board.places(digit) & scene.board.cells(house);
    let (near, tip) = (
        (places(second) & scene.board.cells(joint)).only()?,
        (places(second) - scene.board.cells(joint)).only()?,
    );
    let (joined, free) = (places(first) & scene.board.cells(joint), places(first) - scene.board.cells(joint));
    let notation = || {
        format!(
            "({}){} = {} - {near} = {tip}",
            scene.symbol(digit),
            notation::cells(free),
            notation::cells(joined)
        )
    };
    let nodes = [free.first()?, joined.first()?, near, tip];
    let arrows = Arrow::alternating(&nodes.map(|cell| Candidate { cell, digit }));
    let (first_places, second_places) = (places(first), places(second));
    if let [along, _] = pattern.covers[..] {
        // An arrow joins two candidates, so the box's groups have none.
        picture.arrows = arrows[2..].to_vec();
        let facts = facts! { digit, first, second, first_places, along, across = joint, near, tip };
        return scene.telling(scene.say("single-digit.empty-rectangle", facts), &notation, picture);
    }
    picture.arrows = arrows;
    let [start, joined, ..] = nodes;
    let facts = facts! { digit, first, second, first_places, second_places, joint, start, joined, near, tip };
    scene.telling(scene.say("single-digit.two-links", facts), &notation, picture)
}
