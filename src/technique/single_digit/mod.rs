//! Patterns of one digit in two houses: skyscrapers, kites, turbot fish and empty rectangles.

pub(super) mod barren;
mod links;
#[cfg(test)]
mod tests;

use barren::Barren;
use links::Link;

use super::{Built, Finder, Flow, GO_ON, Options, Query, Report, Scannable, report_removal};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::HouseKind::{Column, Row};
use crate::sudoku::{Candidates, Cell, CellBits, Geometry, House, HouseKind};

pub(super) fn build<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    options.none()?;
    let search = match technique {
        Technique::Skyscraper => skyscrapers,
        Technique::TwoStringKite => kites,
        Technique::TurbotFish => turbot_fish,
        _ => empty_rectangles,
    };
    Ok(Box::new(SingleDigit { technique, search, barren: Barren::default() }))
}

struct LinkPair<S> {
    houses: [House; 2],
    /// An empty rectangle's line through the target.
    along: Option<House>,
    /// The house in which the two meet.
    joint: House,
    targets: S,
}

type Visit<'a, S> = dyn FnMut(LinkPair<S>) -> Flow + 'a;

struct SingleDigit<G: Geometry> {
    technique: Technique,
    search: fn(&G, G::Cells, &mut Visit<G::Cells>) -> Flow,
    barren: Barren,
}

impl<G: Scannable> Finder<G> for SingleDigit<G> {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        self.barren.scan(
            board,
            |places, visit| (self.search)(board, places, visit),
            |digit, LinkPair { houses, along, joint, targets }| {
                report_removal(report, self.technique, Candidates::of_digit(digit, targets), &|| {
                    let pattern = Pattern::of_houses(houses.map(|house| (house, digit)));
                    pattern.covered_by(along.into_iter().chain([joint])).into()
                })
            },
        )
    }
}

fn links<G: Geometry>(grid: &G, places: G::Cells, kind: HouseKind) -> impl Iterator<Item = Link> + Clone {
    grid.paired_in(places, kind).map(move |house| Link::new(grid, house, places))
}

fn crossing(line: HouseKind) -> HouseKind {
    if line == Row { Column } else { Row }
}

/// Two parallel links with one end each on a crossing line. If the tips line up too, it is an X-wing.
fn skyscrapers<G: Geometry>(grid: &G, places: G::Cells, visit: &mut Visit<G::Cells>) -> Flow {
    for kind in [Row, Column] {
        let mut later = links(grid, places, kind);
        while let Some(first) = later.next() {
            let [a, b] = first.ends.map(|end| grid.house(end, crossing(kind)));
            for second in later.clone() {
                let in_line = |joint: House| grid.cells(joint).meets(places & grid.cells(second.house));
                if in_line(a) != in_line(b) {
                    join(grid, places, first, second, if in_line(a) { a } else { b }, visit)?;
                }
            }
        }
    }
    GO_ON
}

/// A row's link and a column's, with one end each in a box.
fn kites<G: Geometry>(grid: &G, places: G::Cells, visit: &mut Visit<G::Cells>) -> Flow {
    let columns = grid.paired_in(places, Column);
    for row in links(grid, places, Row) {
        for joint in row.ends.map(|end| grid.house(end, HouseKind::Box)) {
            for column in links::meeting(grid, places & grid.cells(joint), columns, Column) {
                join(grid, places, row, Link::new(grid, column, places), joint, visit)?;
            }
        }
    }
    GO_ON
}

/// A link that is strong only in its box, joined along a line to any other link. Other pairs of
/// links are skyscrapers or kites, or else do no more than pointing does.
fn turbot_fish<G: Geometry>(grid: &G, places: G::Cells, visit: &mut Visit<G::Cells>) -> Flow {
    let lines = grid.paired_in(places, Row) | grid.paired_in(places, Column);
    let mut boxes = grid.paired_in(places, HouseKind::Box);
    for house in boxes {
        if grid.shared_houses(places & grid.cells(house)).any(|line| lines.has(line)) {
            boxes = boxes.without(house);
        }
    }
    while let Some(house) = boxes.next() {
        let first = Link::new(grid, house, places);
        for joint in first.ends.into_iter().flat_map(|end| [grid.house(end, Row), grid.house(end, Column)]) {
            let beyond = places & (grid.cells(joint) - grid.cells(house));
            for kind in [HouseKind::Box, crossing(joint.kind())] {
                for second in links::meeting(grid, beyond, boxes | lines, kind) {
                    join(grid, places, first, Link::new(grid, second, places), joint, visit)?;
                }
            }
        }
    }
    GO_ON
}

/// Visits the shape of two links, if the joint holds one end of each and their tips share a target.
#[inline]
fn join<G: Geometry>(
    grid: &G,
    places: G::Cells,
    first: Link,
    second: Link,
    joint: House,
    visit: &mut Visit<G::Cells>,
) -> Flow {
    let (Some(a), Some(b)) = (first.tip(grid, joint), second.tip(grid, joint)) else { return GO_ON };
    let houses = [first.house, second.house];
    let targets =
        places & grid.peers(a) & (grid.peers(b) - grid.cells(first.house) - grid.cells(second.house));
    if targets.is_empty() || places.meets(grid.cells(first.house) & grid.cells(second.house)) {
        return GO_ON;
    }
    visit(LinkPair { houses, along: None, joint, targets })
}

/// A line's link, and a box whose places form a cross with an arm that points at one of its ends.
fn empty_rectangles<G: Geometry>(grid: &G, places: G::Cells, visit: &mut Visit<G::Cells>) -> Flow {
    let box_of = |cell: Cell| grid.house(cell, HouseKind::Box);
    for kind in [Row, Column] {
        for Link { house: line, ends: [a, b] } in links(grid, places, kind) {
            if box_of(a) == box_of(b) {
                continue;
            }
            for (near, tip) in [(a, b), (b, a)] {
                let joint = grid.house(near, crossing(kind));
                for target in places & (grid.cells(grid.house(tip, crossing(kind))) - grid.cells(box_of(tip)))
                {
                    let along = grid.house(target, kind);
                    let Some(block) = (grid.cells(along) & grid.cells(joint)).first().map(box_of) else {
                        continue;
                    };
                    // A jigsaw's region may reach the link or the target.
                    let is_apart = G::IS_CLASSIC
                        || along != line && !grid.cells(block).meets(G::Cells::of(a).with(b).with(target));
                    if is_apart && is_cross(places & grid.cells(block), grid.cells(along), grid.cells(joint))
                    {
                        let targets = G::Cells::of(target);
                        visit(LinkPair { houses: [block, line], along: Some(along), joint, targets })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Whether the cells lie on two lines and need both. Just two such cells are a turbot fish's link.
#[inline]
fn is_cross<S: CellBits>(cells: S, line: S, other: S) -> bool {
    cells.within(line | other) && !cells.within(line) && !cells.within(other) && !cells.is_pair()
}
