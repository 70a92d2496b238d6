//! Remote pairs and simple colouring.

use super::{Line, Scene, Telling};
use crate::explain::{Arrow, Picture, facts, notation, parts};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Candidate, Candidates, Cell, Geometry, House, Layout};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let tell = if scene.technique == Technique::RemotePair { remote_pair } else { simple_coloring };
    tell(scene, pattern)
}

fn remote_pair(scene: &Scene<Layout>, pattern: &Pattern) -> Option<Telling<Area>> {
    let mut picture = Picture::of_pattern(scene.board, pattern);
    let cells: Vec<Cell> = pattern.truths.iter().filter_map(|truth| truth.cell()).collect();
    let digits = picture.marked.digits();
    let pair = [digits.first()?, digits.last()?];
    let candidate = |i: usize, turn: usize| Candidate { cell: cells[i], digit: pair[turn % 2] };
    picture.contrast((0..cells.len()).map(|i| candidate(i, i + 1)).collect());
    let arrow = |i| Arrow { from: candidate(i, i), to: candidate(i + 1, i), strong: false };
    picture.arrows = (0..cells.len() - 1).map(arrow).collect();
    let route: Vec<String> = cells.iter().map(Cell::to_string).collect();
    let notation = || format!("({}) {}", scene.symbols(digits), route.join(" - "));
    let words = scene
        .say("coloring.remote-pair", facts! { cells, digits, start = cells.first(), end = cells.last() });
    scene.telling(words, &notation, picture)
}

/// A house with two places for the digit, and those places: one already coloured, then a new one.
type Link = (House, Cell, Cell);

parts!(Link { house: 0, one: 1, other: 2 });

fn simple_coloring(scene: &Scene<Layout>, pattern: &Pattern) -> Option<Telling<Area>> {
    let digit = pattern.digits().only()?;
    let (mut links, mut colors) = colored(scene, scene.board.places(digit), pattern)?;
    let (conclusion, suffix) = if let Some(house) = pattern.covers.first() {
        // The false colour is told second, and contrasted in the picture.
        let removed = scene.effect.removals()[digit];
        colors.order_by_key(|color| color.meets(removed));
        let clash: Area = (colors[1] & scene.board.cells(*house)).take(2).collect();
        prune(&mut links, clash | removed);
        (scene.say("coloring.wrap", facts! { digit, house, clash }), format!(", twice in {house}"))
    } else {
        let ends = [links.first()?.1, links.last()?.2];
        (scene.say("coloring.trap", facts! { digit, ends }), String::new())
    };
    let cells: Area = links.iter().flat_map(|&(_, from, to)| [from, to]).collect();
    let colors = colors.map(|color| color & cells);
    let [marked, contrasted] = colors.map(|color| Candidates::of_digit(digit, color));
    let arrow = |&(_, from, to): &Link| Arrow {
        from: Candidate::new(from, digit),
        to: Candidate::new(to, digit),
        strong: true,
    };
    let picture = Picture {
        houses: links.iter().map(|link| link.0).collect(),
        covers: pattern.covers.clone(),
        arrows: links.iter().map(arrow).collect(),
        cells,
        marked,
        contrasted,
        ..Picture::default()
    };
    let [first, second] = colors.map(notation::cells);
    let facts = facts! { digit, links, first_color = colors[0], second_color = colors[1] };
    let lines = [scene.say("coloring.colors", facts), conclusion].map(Line::plain);
    Some(Telling {
        lines: lines.into(),
        notation: format!("{} ({first}) / ({second}){suffix}", scene.symbol(digit)),
        picture,
    })
}

/// Follows the links, giving each new cell the colour that its neighbour lacks.
fn colored(scene: &Scene<Layout>, places: Area, pattern: &Pattern) -> Option<(Vec<Link>, [Area; 2])> {
    let houses = pattern.houses();
    // Starting at a loose end keeps a trap's links in the order of its path.
    let root =
        (places & (scene.board.cells(houses.first()?.0) - scene.board.cells(houses.get(1)?.0))).first()?;
    let mut links = Vec::new();
    let mut colors = [Area::of(root), Area::EMPTY];
    for (house, _) in houses {
        let ends = places & scene.board.cells(house);
        let color = usize::from(ends.meets(colors[1]));
        let (from, to) = ((ends & colors[color]).only()?, (ends - colors[color]).only()?);
        colors[1 - color] |= Area::of(to);
        links.push((house, from, to));
    }
    Some((links, colors))
}

/// Drops the branches that lead to none of the needed cells.
fn prune(links: &mut Vec<Link>, needed: Area) {
    let is_dead_end = |links: &[Link], cell: Cell| {
        !needed.has(cell) && links.iter().filter(|link| link.1 == cell || link.2 == cell).count() == 1
    };
    while let Some(at) =
        links.iter().position(|link| is_dead_end(links, link.1) || is_dead_end(links, link.2))
    {
        links.remove(at);
    }
}
