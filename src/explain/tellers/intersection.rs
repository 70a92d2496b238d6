//! Pointing and box-line.

use super::{Scene, Telling};
use crate::explain::{Picture, facts};
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let ((base, digit), cover) = (pattern.houses().pop()?, pattern.covers.first()?);
    let picture = Picture::of_pattern(scene.board, pattern);
    let words = scene.say("intersection.confined", facts! { base, cover, digit, cells = picture.cells });
    scene.telling(words, &|| format!("{} {base}\\{cover}", scene.symbol(digit)), picture)
}
