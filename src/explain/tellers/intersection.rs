//! Pointing and box-line.

use super::{Scene, Telling};
use crate::explain::writer::Writer;
use crate::explain::{Fact, Picture, facts};
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let (base, digit) = pattern.houses().pop()?;
    let cover = pattern.covers.first()?;
    let picture = Picture::of_pattern(scene.board, pattern);
    let cells = picture.cells;
    let words =
        scene.say("intersection.confined", facts! { base, cover, digit, cells, places = Places(cells) });
    scene.telling(words, &|| format!("{} {base}\\{cover}", scene.symbol(digit)), picture)
}

/// Cells as alternatives, where three or more side by side may be named as a stretch of their line.
struct Places(Area);

impl Fact for Places {
    fn say(&self, writer: &mut Writer) {
        let cells = self.0.in_reading_order();
        let [start, _, .., end] = cells[..] else {
            return writer.say("intersection.places", facts! { cells });
        };
        let ((top, left), (bottom, right)) = (start.coordinates(), end.coordinates());
        let is_in_row = top == bottom;
        let is_in_column = cells.iter().all(|cell| cell.column() == start.column());
        if is_in_row && right - left + 1 == cells.len() {
            writer.say("intersection.row-stretch", facts! { row = top, first = left, last = right });
        } else if is_in_column && bottom - top + 1 == cells.len() {
            writer.say("intersection.column-stretch", facts! { column = left, first = top, last = bottom });
        } else {
            writer.say("intersection.places", facts! { cells });
        }
    }
}
