//! Patterns of almost locked sets. The sets are lettered A, B, C in the order that they are met.

use super::sets::{self, Set, house_of};
use super::{Line, Scene, Telling};
use crate::explain::{Arrow, Picture, Words, facts};
use crate::grid::BitSet;
use crate::step::chain::Node;
use crate::step::sets::{Sets, Wing};
use crate::step::{Proof, Technique};
use crate::sudoku::{Area, Board, Candidates, Digit, DigitSet, Geometry, House, Layout};

fn share(board: &Board<Layout>, cells: Area, digit: Digit) -> Node {
    Node { digit, cells: cells & board.places(digit) }
}

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let sets = scene.proof::<Sets>()?;
    let hub = [sets.hub];
    let wings = Vec::from_iter(sets.wings.iter().map(|wing| wing.cells));
    let (groups, tell): (_, SetsTeller) = if scene.technique == Technique::SueDeCoq {
        ([&hub, &wings[..]].concat(), sue_de_coq)
    } else if scene.technique == Technique::DeathBlossom {
        // One set may answer several of the stem's digits.
        let is_first = |&(index, cells): &(usize, &Area)| !wings[..index].contains(cells);
        (wings.iter().enumerate().filter(is_first).map(|(_, &cells)| cells).collect(), blossom)
    } else if wings.len() == 1 {
        ([&hub, &wings[..]].concat(), linked)
    } else {
        ([&wings[..], &hub].concat(), linked)
    };
    let lettered = sets::lettered(scene.board, groups);
    let (lines, notation) = tell(scene, sets, &lettered)?;
    let picture = Picture { labels: sets::labels(&lettered), ..picture(scene, sets) };
    Some(Telling { lines, notation, picture })
}

/// Gives the lines and the notation.
type SetsTeller = fn(&Scene<Layout>, &Sets, &[Set]) -> Option<(Vec<Line>, String)>;

/// For each digit that is removed, its places among the cells.
fn targets(scene: &Scene<Layout>, cells: Area) -> Vec<Node> {
    scene.effect.removals().digits().map(|digit| share(scene.board, cells, digit)).collect()
}

/// The closing sentence, which names the cells that see the targets if those are one digit's.
fn seen(targets: &[Node]) -> &'static str {
    if targets.len() == 1 { "als.one-digit-seen" } else { "als.seen" }
}

/// ALS-XZ and ALS-XY-wing.
fn linked(scene: &Scene<Layout>, sets: &Sets, all: &[Set]) -> Option<(Vec<Line>, String)> {
    let board = scene.board;
    let speaker = scene.speaker;
    let is_pair = sets.wings.len() == 1;
    let (hub, wings) = if is_pair { all.split_first()? } else { all.split_last()? };
    let mut lines = sets::introduce(speaker, all);
    let mut words = Words::with_room();
    for (wing, &Wing { cells, links }) in wings.iter().zip(&sets.wings) {
        for digit in links {
            let (here, there) = (share(board, sets.hub, digit).cells, share(board, cells, digit).cells);
            let house = house_of(board, here | there);
            let sentence = if house.is_some() { "als.link-in-house" } else { "als.link" };
            speaker.add(&mut words, sentence, facts! { digit, hub = hub.name, wing = wing.name, house });
        }
    }
    let links: Vec<Digit> = sets.wings.iter().flat_map(|wing| wing.links).collect();
    let (sentence, targets) = match (is_pair, links.len()) {
        (true, 1) => ("als.xz", targets(scene, sets.cells())),
        (true, _) => ("als.doubly-linked", locked_targets(scene, sets.hub, sets.wings.first()?)),
        (false, _) => ("als.xy-wing", targets(scene, wings.iter().flat_map(|wing| wing.cells).collect())),
    };
    speaker.add(
        &mut words,
        sentence,
        facts! { links, targets, first = links.first(), second = links.get(1) },
    );
    scene.add(&mut words, seen(&targets), facts! {});
    lines.push(Line::plain(words));
    if !scene.has_notation {
        return Some((lines, String::new()));
    }
    let removed = scene.effect.removals().digits();
    let link = |from, set: &Set, to| sets::eureka(scene, from, set.cells, to);
    let notation = match (wings, &links[..]) {
        ([wing], &[x]) => {
            format!("{} - {}", link(removed, hub, DigitSet::of(x)), link(DigitSet::of(x), wing, removed))
        }
        ([wing], &[x, y]) => {
            let [x, y] = [x, y].map(DigitSet::of);
            format!("{} - {} - loop", link(y, hub, x), link(x, wing, y))
        }
        ([first, second], &[x, y]) => {
            let [x, y] = [x, y].map(DigitSet::of);
            [link(removed, first, x), link(x, hub, y), link(y, second, removed)].join(" - ")
        }
        _ => Vec::from_iter(all.iter().map(|set| set.notation(scene))).join(", "),
    };
    Some((lines, notation))
}

/// The places that account for the removals of two doubly linked sets.
fn locked_targets(scene: &Scene<Layout>, hub: Area, wing: &Wing) -> Vec<Node> {
    let mut left = scene.effect.removals();
    let holders = |digit| if wing.links.has(digit) { vec![hub | wing.cells] } else { vec![hub, wing.cells] };
    let nodes =
        left.digits().flat_map(|d| holders(d).into_iter().map(move |cells| share(scene.board, cells, d)));
    let removes_more = |node: &Node| {
        let before = left[node.digit];
        let seers = scene.board.common_peers(node.cells);
        left[node.digit] -= seers;
        before.meets(seers)
    };
    nodes.filter(|node| !node.cells.is_empty()).filter(removes_more).collect()
}

fn blossom(scene: &Scene<Layout>, sets: &Sets, petals: &[Set]) -> Option<(Vec<Line>, String)> {
    let board = scene.board;
    let speaker = scene.speaker;
    let stem = sets.hub.only()?;
    let mut lines = sets::introduce(speaker, petals);
    lines.push(Line::plain(speaker.words("als.stem", facts! { stem, digits = board.digits(stem) })));
    let mut parts = vec![format!("{stem} {{{}}}", scene.symbols(board.digits(stem)))];
    for wing in &sets.wings {
        let set = petals.iter().find(|set| set.cells == wing.cells)?;
        let digit = wing.links.only()?;
        let targets = targets(scene, wing.cells);
        lines.push(Line::indented(speaker.words("als.petal", facts! { set = set.name, digit, targets })));
        parts.push(format!("-{}- {}", scene.symbol(digit), set.notation(scene)));
    }
    lines.push(Line::plain(scene.say(seen(&targets(scene, sets.cells())), facts! {})));
    Some((lines, parts.join(", ")))
}

/// The line and the box of a Sue de Coq.
fn crossing(scene: &Scene<Layout>, sets: &Sets) -> Option<[House; 2]> {
    Some([scene.board.shared_houses(sets.hub).nth(1)?, scene.board.shared_houses(sets.hub).next()?])
}

fn sue_de_coq(scene: &Scene<Layout>, sets: &Sets, all: &[Set]) -> Option<(Vec<Line>, String)> {
    let [hub, along, inside] = all.first_chunk()?;
    let [line, block] = crossing(scene, sets)?;
    let either = hub.digits - along.digits - inside.digits;
    let count = sets.cells().len();
    let mut lines = vec![Line::plain(scene.speaker.words("als.crossing", facts! { line, block }))];
    lines.extend(sets::list(scene.speaker, all));
    let facts = facts! { line, block, along = along.digits, inside = inside.digits, either, count };
    lines.push(Line::plain(scene.say("als.sue-de-coq", facts)));
    Some((lines, format!("{} ({}, {})", hub.notation(scene), along.notation(scene), inside.notation(scene))))
}

/// The links stand out, and an arrow for each joins the hub to its wing.
fn picture(scene: &Scene<Layout>, sets: &Sets) -> Picture<Area> {
    let mut picture = Picture::of_truths(scene.board, &sets.truths());
    if scene.technique == Technique::SueDeCoq {
        picture.houses.extend(crossing(scene, sets).into_iter().flatten());
        let in_box = sets.wings.last().map(|wing| (scene.board.digits_of(wing.cells), wing.cells | sets.hub));
        picture.contrasted =
            in_box.map(|(digits, cells)| Candidates::product(digits, cells)).unwrap_or_default();
    } else {
        for (wing, digit) in sets.wings.iter().flat_map(|wing| wing.links.map(move |digit| (wing, digit))) {
            let [from, to] = [sets.hub, wing.cells].map(|cells| share(scene.board, cells, digit));
            picture.contrasted |= from.candidates() | to.candidates();
            picture.arrows.extend(Arrow::between(from, to, false));
        }
    }
    picture.contrast(picture.contrasted & picture.marked);
    picture
}
