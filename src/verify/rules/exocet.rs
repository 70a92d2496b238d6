//! Exocets: the shape earns the name, and a search of the truths proves the effect.

use super::net::{only_cells, only_houses, times_linked};
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Candidate, Cell, Digit, House, HouseKind};
use crate::verify::classic::{all_cells, all_houses, house_of, is_in};
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let net: &Net = claim.proof()?;
    let is_double = claim.technique == Technique::DoubleExocet;
    let exocets = stated_exocets(board, net, 1 + usize::from(is_double))?;
    let first = &exocets[0];
    let links = only_houses(&net.links)?;
    for &removed @ Candidate { cell, digit } in &claim.remove {
        let is_in_reach = if first.digits.contains(&digit) {
            first.band.contains(&cell) || times_linked(&links, removed) > 0
        } else {
            // A single exocet's mirrors lose other digits too.
            net.anchors.contains(&cell) || !is_double && first.band.contains(&cell)
        };
        ensure!(is_in_reach, "no rule of the exocet reaches {digit} in {cell}");
    }
    forces(board, &net.truths, claim)
}

/// The net's `count` exocets, which must share a band. It may hold nothing that they have no use for.
pub(super) fn stated_exocets(board: &Plain, net: &Net, count: usize) -> Result<Vec<StatedExocet>, String> {
    ensure!(net.anchors.len() == 4 * count, "each exocet is anchored by two base cells and two targets");
    let (bases, houses) = net.truths.split_at_checked(2 * count).ok_or("the truths lack the base")?;
    let bases = only_cells(bases)?;
    let houses = only_houses(houses)?;
    let links = only_houses(&net.links)?;
    let exocets = net.anchors.as_chunks().0.iter().map(|&cells| StatedExocet::new(board, cells));
    let exocets: Vec<StatedExocet> = exocets.collect::<Result<_, _>>()?;
    ensure!(exocets.iter().flat_map(|exocet| exocet.base).eq(bases), "the truths open with the base");
    if let [first, second] = &exocets[..] {
        ensure!(
            first.band == second.band && first.digits == second.digits && first.digits.len() == 4,
            "the two exocets of a double share a band and four digits"
        );
    }
    let mut covers = Vec::new();
    for exocet in &exocets {
        for &digit in &exocet.digits {
            let mut open = exocet.cross_lines.iter().filter(|&&line| !board.places(line, digit).is_empty());
            ensure!(
                open.all(|&line| houses.contains(&(line, digit))),
                "the truths lack a cross-line's {digit}"
            );
            covers.extend(exocet.covers(board, digit, &links)?.into_iter().map(|house| (house, digit)));
        }
    }
    ensure!(links.iter().all(|link| covers.contains(link)), "a link covers nothing");
    let is_counted = |&(house, digit): &(House, Digit)| {
        exocets.iter().any(|exocet| exocet.digits.contains(&digit) && exocet.may_count(house))
    };
    ensure!(houses.iter().all(is_counted), "a truth is no part of the exocet");
    Ok(exocets)
}

pub(super) struct StatedExocet {
    base: [Cell; 2],
    digits: Vec<Digit>,
    band: Vec<Cell>,
    cross_lines: Vec<House>,
}

impl StatedExocet {
    fn new(board: &Plain, cells @ [a, b, first, second]: [Cell; 4]) -> Result<Self, String> {
        use HouseKind::{Box, Column, Row};
        let (along, across) =
            if house_of(a, Row) == house_of(b, Row) { (Row, Column) } else { (Column, Row) };
        let line = house_of(a, along);
        let home = house_of(a, Box);
        let band: Vec<Cell> =
            all_cells().filter(|&c| house_of(c, along).number() / 3 == line.number() / 3).collect();
        ensure!(
            a != b
                && is_in(b, line)
                && is_in(b, home)
                && [first, second].iter().all(|&target| band.contains(&target) && !is_in(target, line))
                && distinct(cells.map(|cell| house_of(cell, Box))).len() == 3
                && cells.iter().all(|&cell| board.value(cell).is_none()),
            "an exocet has an empty base in one line and box, and a target off that line in each other box"
        );
        let digits = distinct([board.digits(a), board.digits(b)].concat());
        ensure!((3..=4).contains(&digits.len()), "the base of an exocet has three or four digits");
        let beside =
            band.iter().filter(|&&cell| is_in(cell, line) && is_in(cell, home) && cell != a && cell != b);
        let cross_lines: Vec<House> =
            beside.chain(&[first, second]).map(|&cell| house_of(cell, across)).collect();
        let is_companion = |&&cell: &&Cell| {
            cross_lines[1..].iter().any(|&cross| is_in(cell, cross))
                && !is_in(cell, line)
                && !cells.contains(&cell)
        };
        for &cell in band.iter().filter(is_companion) {
            ensure!(
                !digits.iter().any(|&digit| holds(board, cell, digit)),
                "the companion {cell} has a base digit"
            );
        }
        Ok(Self { base: [a, b], digits, band, cross_lines })
    }

    /// The houses of every least choice of two links at most that holds the digit's S cells.
    fn covers(&self, board: &Plain, digit: Digit, links: &[(House, Digit)]) -> Result<Vec<House>, String> {
        let is_outer =
            |cell: Cell| !self.band.contains(&cell) && self.cross_lines.iter().any(|&l| is_in(cell, l));
        let cells: Vec<Cell> =
            all_cells().filter(|&cell| is_outer(cell) && holds(board, cell, digit)).collect();
        let is_useful =
            |house: House| links.contains(&(house, digit)) && cells.iter().any(|&c| is_in(c, house));
        let houses: Vec<House> = all_houses().filter(|&house| is_useful(house)).collect();
        let pairs = houses.iter().flat_map(|&a| houses.iter().map(move |&b| [a, b]));
        let covers: Vec<House> = pairs
            .filter(|pair| cells.iter().all(|&c| pair.iter().any(|&house| is_in(c, house))))
            .flatten()
            .collect();
        ensure!(cells.is_empty() || !covers.is_empty(), "two links do not cover the S cells of {digit}");
        Ok(covers)
    }

    /// Whether a rule of the exocet counts a digit's places in this house.
    fn may_count(&self, house: House) -> bool {
        let is_box_of_band =
            house.kind() == HouseKind::Box && self.band.iter().any(|&cell| is_in(cell, house));
        self.cross_lines.contains(&house)
            || is_box_of_band
            || self.base.iter().all(|&cell| is_in(cell, house))
    }
}

fn holds(board: &Plain, cell: Cell, digit: Digit) -> bool {
    board.has(Candidate { cell, digit }) || board.value(cell) == Some(digit)
}
