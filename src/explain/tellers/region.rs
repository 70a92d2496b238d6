//! Common peers, the law of leftovers and hidden windows.

use super::{Scene, Telling};
use crate::explain::{Picture, facts, notation};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::step::variant::{Leftovers, Window};
use crate::sudoku::{Area, Candidates, Geometry, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    match scene.technique {
        Technique::CommonPeer => common_peer(scene, scene.proof()?),
        Technique::Leftovers => leftovers(scene, scene.proof()?),
        _ => window(scene, scene.proof()?),
    }
}

fn common_peer(scene: &Scene<Layout>, pattern: &Pattern) -> Option<Telling<Area>> {
    let (house, digit) = pattern.houses().pop()?;
    let picture = Picture::of_pattern(scene.board, pattern);
    let cells = picture.cells;
    let notation = || format!("{} in {} ({house})", scene.symbol(digit), notation::cells(cells));
    scene.telling(scene.say("region.common-peer", facts! { house, digit, cells }), &notation, picture)
}

fn leftovers(
    scene: &Scene<Layout>,
    Leftovers { lines, regions, innies, outies }: &Leftovers,
) -> Option<Telling<Area>> {
    let placed = scene.effect.placement();
    let changed = scene.effect.conclusions();
    let (own, other) = if changed.cells().within(*innies) { (*innies, *outies) } else { (*outies, *innies) };
    let holder = placed.and_then(|placed| (scene.board.filled()[placed.digit] & other).first());
    let picture =
        Picture { houses: lines.clone(), covers: regions.clone(), cells: own | other, ..Picture::default() };
    let digits = changed.digits();
    let notation = || format!("{} = {}", notation::cells(*innies), notation::cells(*outies));
    let mut words = scene.say("region.leftovers", facts! { lines, regions, innies, outies });
    match holder {
        Some(holder) => {
            scene.add(&mut words, "region.leftover-places", facts! { holder, digit = digits.first(), own })
        }
        None => scene.add(&mut words, "region.leftover-removes", facts! { digits, others = other }),
    }
    scene.telling(words, &notation, picture)
}

fn window(scene: &Scene<Layout>, &Window { cells, digit, holder, house }: &Window) -> Option<Telling<Area>> {
    let places = scene.board.places(digit) & house.map_or(cells, |house| scene.board.cells(house));
    let marked = if holder.is_some() { Candidates::EMPTY } else { Candidates::of_digit(digit, places) };
    let picture = Picture { houses: Vec::from_iter(house), cells, marked, ..Picture::default() };
    let lines = |line: fn((usize, usize)) -> usize| {
        let mut numbers = Vec::from_iter(cells.map(|cell| line(cell.coordinates())));
        numbers.order();
        numbers.dedup();
        numbers
    };
    let (rows, columns) = (lines(|place| place.0), lines(|place| place.1));
    let notation =
        || format!("{} in r{}c{}", scene.symbol(digit), notation::run(&rows), notation::run(&columns));
    let sentence = match (holder, house) {
        (Some(_), _) => "region.window-holds",
        (None, Some(_)) => "region.window-takes",
        (None, None) => "region.window-confines",
    };
    let mut words = scene.say("region.window", facts! { rows, columns });
    scene.add(&mut words, sentence, facts! { digit, holder, house, places });
    scene.telling(words, &notation, picture)
}
