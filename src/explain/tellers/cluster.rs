//! Multi-colouring and the 3D Medusa: only the links that the removals need, then the ending.

use super::{Line, Scene, Telling};
use crate::explain::{Arrow, Picture, facts, notation};
use crate::step::cluster::{Cluster, Ending, Link};
use crate::step::net::Net;
use crate::sudoku::{Candidate, CandidateSet, Truth};

/// The colours of the first cluster, and of the second.
const NAMES: [[char; 2]; 2] = [['A', 'B'], ['C', 'D']];

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let board = scene.board;
    let removals = scene.effect.removals();
    let clusters = Cluster::all_of(board, net.truths.get(..net.truths.len() - net.anchors.len())?)?;
    let endings = match &clusters[..] {
        [one] => one.endings(board),
        [first, second] => first.endings_with(second, board),
        _ => return None,
    };
    let (ending, _) = endings.into_iter().find(|(_, ruled_out)| (removals - *ruled_out).is_empty())?;
    let clusters: Vec<Cluster> =
        clusters.iter().map(|all| all.pruned(ending.witnesses() | removals)).collect();
    let color = |member: Candidate| {
        let (cluster, names) =
            clusters.iter().zip(NAMES).find(|(cluster, _)| cluster.members().has(member))?;
        Some(names[cluster.color_of(member)])
    };
    let mut lines = Vec::new();
    let mut picture = Picture::default();
    let mut notations = Vec::new();
    for (cluster, names) in clusters.iter().zip(NAMES) {
        let root = cluster.links.first()?.ends[0];
        let is_first = lines.is_empty();
        let sentence = if is_first { "cluster.start" } else { "cluster.start-second" };
        lines.push(Line::plain(scene.say(sentence, facts! { root, color = color(root), names })));
        for (&Link { truth, ends: [from, to] }, number) in cluster.links.iter().zip(1..) {
            let house = truth.house_digit().map(|(house, _)| house);
            let sentence = if house.is_some() { "cluster.link-in-house" } else { "cluster.link-in-cell" };
            let text = scene.say(sentence, facts! { from, to, house, color = color(to) });
            lines.push(Line::numbered(number, text));
            picture.arrows.push(Arrow { from, to, strong: true });
        }
        if clusters.len() > 1 {
            picture.labels.extend(names.into_iter().zip(cluster.colors.map(|color| color.cells())));
        }
        picture.marked |= cluster.colors[0];
        picture.contrasted |= cluster.colors[1];
        notations.push(cluster.colors.map(|color| noted(scene, color)).join(" / "));
    }
    picture.cells = (picture.marked | picture.contrasted).cells();
    let weak = |[from, to]: [Candidate; 2]| Arrow { from, to, strong: false };
    let (text, remark) = match ending {
        Ending::Clash(pair) => {
            picture.arrows.push(weak(pair));
            let remark = format!("; {} - {}", noted_one(scene, pair[0]), noted_one(scene, pair[1]));
            (
                scene.say("cluster.clash", facts! { one = pair[0], other = pair[1], color = color(pair[0]) }),
                remark,
            )
        }
        Ending::Emptied { cell, by } => {
            picture.cells = picture.cells.with(cell);
            let digits = board.options(Truth::Cell { cell }).digits();
            let facts = facts! { cell, digits, by, color = color(by.iter().next()?) };
            (scene.say("cluster.emptied", facts), format!("; empties {cell}"))
        }
        Ending::Trap(ends) => {
            (scene.say("cluster.trap", facts! { one = ends[0], other = ends[1] }), String::new())
        }
        Ending::Bridge { touching, ends } => {
            picture.arrows.push(weak(touching));
            let ([one, other], [one_color, other_color]) = (touching.map(|it| it.cell), touching.map(color));
            let ([start, end], [start_color, end_color]) = (ends.map(|it| it.cell), ends.map(color));
            let facts = facts! { one, other, one_color, other_color, start, end, start_color, end_color, digit = ends[0].digit };
            (scene.say("cluster.bridge", facts), format!("; {} - {}", touching[0].cell, touching[1].cell))
        }
        Ending::Squeeze(pairs) => {
            picture.arrows.extend(pairs.map(weak));
            let remark = notation::run(pairs.map(|[own, other]| format!("; {} - {}", own.cell, other.cell)));
            let [[one, seen], [other, other_seen]] = pairs.map(|pair| pair.map(|it| it.cell));
            let names @ [seen_color, other_seen_color] = pairs.map(|pair| color(pair[1]));
            let color = color(pairs[0][0]);
            let facts = facts! { color, one, seen, other, other_seen, seen_color, other_seen_color, names };
            (scene.say("cluster.squeeze", facts), remark)
        }
    };
    lines.push(Line::plain(text));
    Some(Telling { lines, notation: notations.join("; ") + &remark, picture })
}

/// `(4)r1c9,r5c2 (7)r3c3`.
fn noted(scene: &Scene, color: CandidateSet) -> String {
    Vec::from_iter(
        color.digits().map(|digit| format!("({}){}", scene.symbol(digit), notation::cells(color[digit]))),
    )
    .join(" ")
}

fn noted_one(scene: &Scene, Candidate { cell, digit }: Candidate) -> String {
    format!("({}){cell}", scene.symbol(digit))
}
