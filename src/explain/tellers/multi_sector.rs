//! MSLS and SK loops: the count of cells, and the count of links.

use super::{Line, Scene, Telling, net};
use crate::explain::{facts, notation};
use crate::step::net::Net;
use crate::sudoku::{HouseKind, HouseSet};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let cells = net.cells();
    let links = net.links_by_house();
    let pivots = &net.anchors;
    let [rows, columns] = [HouseKind::Row, HouseKind::Column]
        .map(|kind| cells.map(|cell| cell.house(kind)).collect::<HouseSet>());
    let count = cells.len();
    let look = if pivots.is_empty() {
        scene.say("multi-sector.crossings", facts! { count, rows, columns })
    } else {
        scene.say("multi-sector.loop", facts! { count, pivots })
    };
    let sizes: Vec<usize> = links.iter().map(|(_, digits)| digits.len()).collect();
    let reason = scene.say("multi-sector.links", facts! { count, links, sizes });
    let lines = [look, reason, scene.say("multi-sector.used-up", facts! {})].map(Line::plain);
    let supplies: Vec<String> =
        links.iter().map(|&(house, digits)| format!("{}{house}", scene.symbols(digits))).collect();
    let notation = format!("{count} cells {}; {count} links {}", notation::cells(cells), supplies.join(" "));
    Some(Telling { lines: lines.into(), notation, picture: net::picture(scene.board, net) })
}
