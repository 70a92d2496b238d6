//! MSLS and SK loops: N cells need N digits, and their N links can supply no more, so each supplies one.

use super::net::{only_cells, only_houses, times_linked};
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Cell, Digit, House, HouseKind};
use crate::verify::classic::{all_houses, cells_of, house_of, is_in};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let net: &Net = claim.proof()?;
    let cells = only_cells(&net.truths)?;
    let links = only_houses(&net.links)?;
    ensure!(cells.len() == links.len(), "{} cells need as many links, not {}", cells.len(), links.len());
    for option in board.options_of_all(&net.truths)? {
        ensure!(times_linked(&links, option) > 0, "no link holds {} in {}", option.digit, option.cell);
    }
    if claim.technique == Technique::SkLoop {
        sk_loop(board, &net.anchors, &cells, &links)?;
    } else {
        let is_in_one_house = all_houses().any(|house| cells.iter().all(|&cell| is_in(cell, house)));
        ensure!(
            net.anchors.is_empty() && !is_in_one_house,
            "an msls has no pivots, and spans several houses"
        );
    }
    for &removed in &claim.remove {
        // Inside, a candidate in two links would use up both.
        let is_forced = times_linked(&links, removed) > usize::from(cells.contains(&removed.cell));
        ensure!(is_forced, "the links do not rule out {} in {}", removed.digit, removed.cell);
    }
    Ok(())
}

fn sk_loop(board: &Plain, pivots: &[Cell], cells: &[Cell], links: &[(House, Digit)]) -> Verdict {
    let [boxes, rows, columns] =
        HouseKind::ALL.map(|kind| distinct(pivots.iter().map(|&p| house_of(p, kind))));
    ensure!(
        [pivots.len(), boxes.len(), rows.len(), columns.len()] == [4, 4, 2, 2],
        "the pivots of an sk-loop form a rectangle over four boxes"
    );
    let lines = [rows, columns].concat();
    let is_on_loop = |&cell: &Cell| {
        board.value(cell).is_none() && !pivots.contains(&cell) && lines.iter().any(|&line| is_in(cell, line))
    };
    ensure!(
        distinct(boxes.iter().flat_map(|&house| cells_of(house)).filter(is_on_loop))
            == distinct(cells.to_vec()),
        "the cells are not the empty ones beside the pivots"
    );
    ensure!(
        links.iter().all(|(house, _)| boxes.contains(house) || lines.contains(house)),
        "a link lies outside the loop"
    );
    Ok(())
}
