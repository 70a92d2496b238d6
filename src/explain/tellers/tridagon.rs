//! The tridagon: its diagonals, their parity, and its guardians.

use super::{Line, Scene, Telling, net};
use crate::explain::groups::grouped;
use crate::explain::{facts, notation};
use crate::step::net::{Net, rises};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let mut telling = introduce(scene, net)?;
    telling.lines.insert(0, Line::plain(scene.say("tridagon.goal", facts! {})));
    let has_several = net.unlinked(scene.board).cells().has_several();
    let sentence = if has_several { "tridagon.any-guardian" } else { "tridagon.one-guardian" };
    telling.lines.push(Line::plain(scene.say(sentence, facts! {})));
    Some(telling)
}

/// Why one of the guardians is true.
pub(super) fn introduce(scene: &Scene, net: &Net) -> Option<Telling> {
    let boxes = net.links_by_house();
    let guardians = net.unlinked(scene.board);
    let speaker = scene.speaker;
    let digits = boxes.first()?.1;
    let mut lines = vec![Line::plain(speaker.words("tridagon.look", facts! { digits }))];
    let diagonals = boxes.iter().map(|&(house, _)| (house, house.cells() & net.cells()));
    for ((house, cells), number) in diagonals.clone().zip(1..) {
        let sentence = if rises(cells) { "tridagon.rising" } else { "tridagon.falling" };
        let text = speaker.words(sentence, facts! { house, cells });
        lines.push(Line::numbered(number, text));
    }
    let rising = diagonals.filter(|&(_, cells)| rises(cells)).count();
    let groups = grouped(&guardians);
    let count = guardians.len();
    let mut words = speaker.words("tridagon.parity", facts! { digits });
    speaker.add(&mut words, "tridagon.trip", facts! { rising });
    speaker.add(&mut words, "tridagon.guardians", facts! { groups, count });
    lines.push(Line::plain(words));
    let listed: Vec<String> =
        guardians.iter().map(|c| format!("({}){}", scene.symbol(c.digit), c.cell)).collect();
    let notation = format!(
        "({}){}; guardians {}",
        scene.symbols(digits),
        notation::cells(net.cells()),
        listed.join(" ")
    );
    Some(Telling { lines, notation, picture: net::picture(scene.board, net) })
}
