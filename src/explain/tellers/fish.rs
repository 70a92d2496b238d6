//! Fish, with their fins if they have any.

use super::{Scene, Telling};
use crate::explain::{Picture, facts, notation};
use crate::grid::BitSet;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Candidates, Geometry, House, HouseKind, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let mut picture = Picture::of_pattern(scene.board, pattern);
    let digit = pattern.digits().only()?;
    let bases = picture.houses.clone();
    let covers = &pattern.covers;
    let size = bases.len();
    let in_rows = bases.first()?.kind() == HouseKind::Row;
    let notation = || format!("{} {}\\{}", scene.symbol(digit), lines(&bases), lines(covers));
    let fins = covers.iter().fold(picture.cells, |fins, cover| fins - scene.board.cells(*cover));
    let Some(fin) = fins.first() else {
        let sentence = match (size, in_rows) {
            (2, true) => "fish.x-wing-in-rows",
            (2, false) => "fish.x-wing-in-columns",
            (_, true) => "fish.basic-in-rows",
            (_, false) => "fish.basic-in-columns",
        };
        let facts = facts! { digit, bases, covers, size, one = covers.first(), other = covers.last() };
        return scene.telling(scene.say(sentence, facts), &notation, picture);
    };
    let body = picture.cells - fins;
    let fin_box = scene.board.house(fin, HouseKind::Box);
    let thin = bases.iter().find(|base| !(body & scene.board.cells(**base)).has_several());
    picture.marked = Candidates::of_digit(digit, body);
    picture.contrasted = Candidates::of_digit(digit, fins);
    let sashimi = if thin.is_some() { " (sashimi)" } else { "" };
    let facts = facts! { digit, bases, covers, size, fins, fin_box, thin };
    let mut words = scene.say(if thin.is_some() { "fish.sashimi" } else { "fish.finned" }, facts);
    scene.add(&mut words, if in_rows { "fish.cases-in-rows" } else { "fish.cases-in-columns" }, facts);
    scene.telling(words, &|| format!("{} f{}{sashimi}", notation(), notation::cells(fins)), picture)
}

/// Parallel lines run together: `r158`.
fn lines(lines: &[House]) -> String {
    let all = notation::run(lines.iter().map(|line| line.number() + 1));
    String::from_iter(notation::run(lines.first()).chars().take(1)) + &all
}
