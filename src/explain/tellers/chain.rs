//! Chains and loops: two plain cases, the second with a numbered line for each strong link.

use super::sets::{self, Set, house_of};
use super::{Line, Scene, Telling, sight};
use crate::explain::{Arrow, Facts, Picture, Words, facts, notation, parts};
use crate::grid::BitSet;
use crate::step::Effect;
use crate::step::chain::{Chain, Node, StrongLink, Within};
use crate::sudoku::{Area, Candidates, DigitSet, Geometry, House, Layout};

parts!(Node { cells, digit });

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let chain = scene.proof::<Chain>()?;
    let speaker = scene.speaker;
    let (start, end) = (chain.links.first()?.from, chain.links.last()?.to);
    let sets = lettered_sets(scene, chain);
    let mut lines = sets::introduce(speaker, &sets);
    let has_cases = !chain.closed && start != end;
    let opening = if !has_cases {
        speaker.words("chain.suppose", facts! { start })
    } else if start.cells.len() == 1 && scene.effect.removals().cells() == start.cells {
        // What the first case does to its own cell goes without saying.
        speaker.words("chain.either-start", facts! { start })
    } else {
        let mut words = reach_reasons(scene, start);
        speaker.append(&mut words, &first_case(scene, start));
        speaker.add(&mut words, "chain.second-case", facts! { start });
        words
    };
    lines.push(Line::plain(opening));
    let mut weak_links = chain.weak_links();
    for (number, link) in (1..).zip(&chain.links) {
        let leading = if number == 1 { None } else { weak_links.next() };
        let mut words = leading.map(|(on, off)| link_reasons(scene, on, off)).unwrap_or_default();
        speaker.append(&mut words, &inference(scene, link, &sets, number == 1));
        if has_cases
            && number == chain.links.len()
            && let Some(Sight { cells, .. }) = sight(scene, end)
        {
            speaker.append(&mut words, &reach_reasons(scene, end));
            speaker.add(&mut words, "chain.reach", facts! { end, cells });
        }
        lines.push(Line::numbered(number, words));
    }
    if chain.closed {
        let mut words = link_reasons(scene, end, start);
        speaker.add(&mut words, "chain.loop", facts! { start });
        lines.push(Line::plain(words));
        lines.extend(loop_conclusions(scene, chain, &sets)?);
    } else {
        let sentence = match scene.effect {
            _ if has_cases => "chain.either-way",
            Effect::Place(_) => "chain.returns-to-place",
            Effect::Remove(_) => "chain.returns-to-remove",
        };
        lines.push(Line::plain(scene.say(sentence, facts! { start })));
    }
    let picture = Picture { labels: sets::labels(&sets), ..picture(chain) };
    Some(Telling { lines, notation: scene.note(&|| eureka(scene, chain)), picture })
}

/// Why one candidate rules out another, where a variant's rules are the reason.
fn link_reasons(scene: &Scene<Layout>, on: Node, off: Node) -> Words {
    let pairs = if on.digit == off.digit { sight::between(on.cells, off.cells) } else { Vec::new() };
    sight::reasons(scene, pairs)
}

/// The same for an end of the chain, and the cells that lose its digit.
fn reach_reasons(scene: &Scene<Layout>, end: Node) -> Words {
    sight::reasons(scene, sight::between(scene.effect.removals()[end.digit] - end.cells, end.cells))
}

/// What follows at once if the start is true.
fn first_case(scene: &Scene<Layout>, start: Node) -> Words {
    let Some(Sight { cells, house, is_all }) = sight(scene, start) else {
        return scene.say("chain.first-case", facts! { start });
    };
    let sentence = match (house, is_all) {
        (Some(_), true) => "chain.first-case-shares",
        (Some(_), false) => "chain.first-case-takes",
        (None, true) => "chain.first-case-seen",
        (None, false) => "chain.first-case-partly-seen",
    };
    scene.say(sentence, facts! { start, cells, house })
}

/// The cells that lose an end's digit by seeing it. The other removals lie in its own cell.
struct Sight {
    cells: Area,
    /// A house that they all share with it.
    house: Option<House>,
    /// Whether they are all that the step removes.
    is_all: bool,
}

fn sight(scene: &Scene<Layout>, end: Node) -> Option<Sight> {
    let removals = scene.effect.removals();
    let cells = removals[end.digit] - end.cells;
    let is_all = removals == Candidates::of_digit(end.digit, cells);
    (!cells.is_empty()).then(|| Sight { cells, house: house_of(scene.board, cells | end.cells), is_all })
}

/// The almost locked set of a link, if it has one of several cells or a bent one.
fn set_cells(link: &StrongLink) -> Option<Area> {
    match link.within {
        Within::House { .. } => None,
        Within::Cells { cells } => cells.has_several().then_some(cells),
        Within::Bent { set, .. } => Some(set),
    }
}

fn lettered_sets(scene: &Scene<Layout>, chain: &Chain) -> Vec<Set> {
    let mut groups: Vec<Area> = Vec::new();
    for cells in chain.links.iter().filter_map(set_cells) {
        if !groups.contains(&cells) {
            groups.push(cells);
        }
    }
    sets::lettered(scene.board, groups)
}

fn letter(sets: &[Set], link: &StrongLink) -> Option<char> {
    sets.iter().find(|set| Some(set.cells) == set_cells(link)).map(|set| set.name)
}

/// What follows along one strong link, after the weak link that leads to it unless it `opens`.
fn inference(scene: &Scene<Layout>, link: &StrongLink, sets: &[Set], opens: bool) -> Words {
    let &StrongLink { from, to, within } = link;
    let set = letter(sets, link);
    let say = |first, next, facts: Facts| scene.speaker.words(if opens { first } else { next }, facts);
    match within {
        Within::House { house } => {
            say("chain.in-house-first", "chain.in-house-next", facts! { from, to, house })
        }
        Within::Cells { .. } if set.is_some() => {
            say("chain.in-set-first", "chain.in-set-next", facts! { from, to, set })
        }
        Within::Cells { .. } => say("chain.in-cell-first", "chain.in-cell-next", facts! { from, to }),
        Within::Bent { tip, .. } if to.cells.has(tip) => {
            let shared = scene.board.digits(tip).without(to.digit);
            say("chain.to-tip-first", "chain.to-tip-next", facts! { from, to, set, tip, shared })
        }
        Within::Bent { tip, .. } => {
            let shared = scene.board.digits(tip).without(from.digit);
            say("chain.from-tip-first", "chain.from-tip-next", facts! { from, to, set, tip, shared })
        }
    }
}

/// A line for each reason that the loop gives for a removal: weak links first, as the easiest to see.
fn loop_conclusions(scene: &Scene<Layout>, chain: &Chain, sets: &[Set]) -> Option<Vec<Line>> {
    let all = scene.effect.removals();
    let mut left = all;
    let mut lines = Vec::new();
    let mut conclude = |sentence, excluded: Candidates, facts: Facts| {
        let effect = Effect::Remove(left & excluded);
        if !effect.removals().is_empty() {
            let text = Scene { effect: &effect, ..*scene }.say(sentence, facts);
            lines.push(Line::indented(text));
        }
        left = left - excluded;
    };
    let far_apart = chain.links.iter().flat_map(|a| chain.links.iter().map(|b| (a.to, b.from)));
    let removes_any = |(on, off): &(Node, Node)| {
        !(on.excluded(scene.board.geometry()) & off.excluded(scene.board.geometry()) & all).is_empty()
    };
    for (on, off) in chain.weak_links().chain(far_apart).filter(removes_any) {
        let cells = on.cells | off.cells;
        let sentence = match cells.only() {
            _ if on.digit == off.digit => "chain.either-place",
            Some(_) => "chain.either-digit",
            None => "chain.either-candidate",
        };
        let facts = facts! { one = on, other = off, cells };
        conclude(sentence, on.excluded(scene.board.geometry()) & off.excluded(scene.board.geometry()), facts);
    }
    for link @ &StrongLink { from, to, within } in &chain.links {
        for locked in link.locked(scene.board) {
            let excluded = Candidates::of_digit(locked.digit, scene.board.common_peers(locked.cells));
            let set = letter(sets, link);
            if let Within::Bent { tip, .. } = within {
                let inner = if from.cells.has(tip) { to } else { from };
                conclude("chain.locked-with-tip", excluded, facts! { set, tip, locked, inner });
            } else {
                conclude("chain.locked", excluded, facts! { set, locked, from, to });
            }
        }
    }
    left.is_empty().then_some(lines)
}

/// Eureka notation: `(5)r1c2 = r1c7 - (5=3)r4c7`.
pub(super) fn eureka(scene: &Scene<Layout>, chain: &Chain) -> String {
    let link = |link @ &StrongLink { from, to, within }: &StrongLink| match within {
        Within::House { .. } => {
            format!(
                "({}){} = {}",
                scene.symbol(from.digit),
                notation::cells(from.cells),
                notation::cells(to.cells)
            )
        }
        Within::Cells { cells } => {
            sets::eureka(scene, DigitSet::of(from.digit), cells, DigitSet::of(to.digit))
        }
        // `(4=4)` would say nothing, so the set stands in the link.
        Within::Bent { set, .. } if from.digit == to.digit => format!(
            "({}){} =[ALS {}]= {}",
            scene.symbol(from.digit),
            notation::cells(from.cells),
            notation::cells(set),
            notation::cells(to.cells)
        ),
        Within::Bent { .. } => format!(
            "({}={}){}",
            scene.symbol(from.digit),
            scene.symbol(to.digit),
            notation::cells(link.cells())
        ),
    };
    let parts = chain.links.iter().map(link).chain(chain.closed.then(|| "loop".into()));
    parts.collect::<Vec<_>>().join(" - ")
}

fn picture(chain: &Chain) -> Picture<Area> {
    let mut picture = Picture::default();
    let mut weak_links = chain.weak_links();
    for link in &chain.links {
        picture.contrasted |= link.from.candidates();
        picture.marked |= link.to.candidates();
        picture.cells |= link.cells();
        picture.arrows.extend(Arrow::between(link.from, link.to, true));
        picture.arrows.extend(weak_links.next().and_then(|(on, off)| Arrow::between(on, off, false)));
    }
    picture.contrasted = picture.contrasted - picture.marked;
    picture
}
