//! Direct techniques: the pattern, then the single that it exposes.

use super::{Scene, Telling};
use crate::explain::{Picture, facts, notation};
use crate::step::pattern::Pattern;
use crate::sudoku::{CandidateSet, CellSet};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let board = scene.board;
    let pattern = scene.proof::<Pattern>()?;
    let (house, digit) = pattern.houses().pop()?;
    let premise = Picture::of_truths(board, pattern.truths.split_last()?.1);
    let cells = premise.cells;
    let digits = premise.marked.digits();
    let places = board.places(digit) & house.cells();
    let lost = places - CellSet::of(scene.effect.placement()?.cell);
    let picture = Picture {
        cells,
        marked: premise.marked,
        contrasted: CandidateSet::of_digit(digit, lost),
        ..Picture::of_pattern(board, pattern)
    };
    if let Some(cover) = pattern.covers.first() {
        let base = premise.houses.first()?;
        let facts = facts! { base, cover, house, digit, cells, places, lost };
        let notation = || format!("{} {base}\\{cover}, {house}", scene.symbol(digit));
        return scene.telling(scene.say("direct.confined", facts), &notation, picture);
    }
    let notation = || format!("{} in {} ({house})", scene.symbols(digits), notation::cells(cells));
    let words = scene.say("direct.hidden", facts! { house, digit, cells, digits, places, lost });
    scene.telling(words, &notation, picture)
}
