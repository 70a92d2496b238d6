//! Naked and hidden subsets.

use super::{Scene, Telling};
use crate::explain::{Picture, facts, notation};
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let mut picture = Picture::of_pattern(scene.board, pattern);
    let sentence = if pattern.covers.is_empty() { "subset.hidden" } else { "subset.naked" };
    picture.houses.append(&mut picture.covers);
    let house = *picture.houses.first()?;
    let cells = picture.cells;
    let digits = picture.marked.digits();
    let notation = || format!("{} in {} ({house})", scene.symbols(digits), notation::cells(cells));
    scene.telling(scene.say(sentence, facts! { house, cells, digits }), &notation, picture)
}
