//! The WXYZ-wing and the M-wing.

use super::{Scene, Telling, net};
use crate::explain::{Arrow, facts};
use crate::step::net::Net;
use crate::sudoku::{Candidate, CandidateSet, Digit, House, Truth};

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let board = scene.board;
    let mut picture = net::picture(board, net);
    let z = scene.effect.removals().digits().only()?;
    picture.contrast(CandidateSet::of_digit(z, picture.marked[z]));
    if let [
        Truth::Cell { cell: start },
        Truth::House { house: inward, digit: x },
        Truth::House { house: outward, .. },
    ] = net.truths[..]
    {
        let bend = *net.anchors.first()?;
        let beyond = |house: House, digit: Digit| (board.places(digit) & house.cells()).without(bend).only();
        let (near, end) = (beyond(inward, x)?, beyond(outward, z)?);
        let nodes = [(start, z), (start, x), (near, x), (bend, x), (bend, z), (end, z)];
        picture.arrows = Arrow::alternating(&nodes.map(|(cell, digit)| Candidate { cell, digit }));
        let notation = || {
            let [x, z] = [x, z].map(|digit| scene.symbol(digit));
            format!("({z}={x}){start} - ({x}){near} = ({x}-{z}){bend} = ({z}){end}")
        };
        let facts = facts! { start, near, bend, end, inward, outward, x, z, digits = board.digits(start) };
        return scene.telling(scene.say("long-wing.m", facts), &notation, picture);
    }
    let cells: Vec<_> = net.cells().map(|cell| (cell, board.digits(cell))).collect();
    let noted: Vec<String> =
        cells.iter().map(|&(cell, digits)| format!("({}){cell}", scene.symbols(digits))).collect();
    let facts =
        facts! { members = cells, z, others = picture.marked.digits(), holders = picture.contrasted.cells() };
    scene.telling(scene.say("long-wing.wxyz", facts), &|| noted.join(", "), picture)
}
