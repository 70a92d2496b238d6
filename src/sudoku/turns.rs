//! The canonical form of a variant, under the symmetries that keep any rules.
//!
//! A grid may be turned or mirrored along with its regions and clues, and relabelled, as far as each clue allows.
//! A small grid without extra rules may also have its lines shuffled, as the classic one may.

use super::{Area, Candidate, Candidates, Cell, Digit, Geometry, Layout, Position, Regions, Rules, Turn};
use crate::sort::Sort;

/// A larger grid has too many orders of its lines to try them all.
const LARGEST_SHUFFLED: usize = 6;

impl Position {
    pub(super) fn canonical(&self) -> Self {
        let (size, rules) = (self.layout.size(), self.layout.rules());
        let mut turned = Vec::from_iter(Turn::all().filter_map(|turn| {
            let layout = Layout::new(rules.turned(turn)?).ok()?;
            Some(self.moved(layout, |cell| turn.cell(cell, size)))
        }));
        let least = turned.iter().map(|each| each.layout.rules().to_string()).min();
        turned.retain(|each| Some(each.layout.rules().to_string()) == least);
        turned.iter().flat_map(Self::shuffles).min_by_key(Self::to_string).unwrap_or_else(|| self.clone())
    }

    fn shuffles(&self) -> Vec<Self> {
        let rules = self.layout.rules();
        let is_plain =
            *rules == Rules { size: rules.size, regions: rules.regions.clone(), ..Rules::default() };
        let Regions::Boxes { rows, columns } = rules.regions() else { return vec![self.clone()] };
        if !is_plain || self.layout.size() > LARGEST_SHUFFLED || rows == 1 {
            return vec![self.clone()];
        }
        let (row_orders, column_orders) = (orders(columns, rows), orders(rows, columns));
        let pairs =
            row_orders.iter().flat_map(|rows| column_orders.iter().map(move |columns| (rows, columns)));
        // The filled cells alone rule out nearly every order, at a small part of the cost.
        let filled = self.filled.cells();
        let pattern = |(rows, columns): &(&Vec<usize>, &Vec<usize>)| {
            filled
                .map(|cell| 1 << (rows[cell.row()] * LARGEST_SHUFFLED + columns[cell.column()]))
                .sum::<u64>()
        };
        let least = pairs.clone().map(|pair| pattern(&pair)).min();
        let shuffled = pairs.filter(|pair| Some(pattern(pair)) == least).map(|(rows, columns)| {
            self.moved(self.layout.clone(), |cell| Cell::of(rows[cell.row()], columns[cell.column()]))
        });
        Vec::from_iter(shuffled.min_by_key(Self::to_string))
    }

    /// The position with its cells moved, and if its clues allow, its digits numbered as they are met.
    fn moved(&self, layout: Layout, moved: impl Fn(Cell) -> Cell) -> Self {
        let mut order = Vec::from_iter(self.layout.each_digit());
        if self.layout.survives_relabelling() {
            let places = |cells: Area| {
                Vec::from_iter(
                    Area::from_iter(cells.map(&moved))
                        .in_reading_order()
                        .iter()
                        .map(|cell| cell.coordinates()),
                )
            };
            order.order_by_cached_key(|&digit| (places(self.filled[digit]), places(self.deleted[digit])));
        }
        let label =
            |digit: Digit| Digit::from_index(order.iter().position(|&other| other == digit).unwrap_or(0));
        let all = |set: Candidates| {
            set.iter().map(|each| Candidate::new(moved(each.cell), label(each.digit))).collect()
        };
        Self {
            layout,
            filled: all(self.filled),
            placed: self.placed.map(&moved).collect(),
            deleted: all(self.deleted),
        }
    }
}

impl Rules {
    /// The settled rules on a turned grid, unless a clue cannot follow. Moves keep their shape under any
    /// turn. Houses are moved as cells, and named again.
    pub(super) fn turned(&self, turn: Turn) -> Option<Self> {
        let stated = self.stated();
        let size = stated.size;
        let moved = |cell| turn.cell(cell, size);
        let mut labels = vec![0; size * size];
        for (cell, label) in Cell::of_grid(size).map(moved).zip(stated.regions.bytes()) {
            labels[cell.row() * size + cell.column()] = label;
        }
        Some(Self {
            size: Some(size),
            regions: Some(Regions::Jigsaw(labels)),
            extra: stated.houses.iter().map(|house| house.cells.map(moved).collect()).collect(),
            clues: self.clues().iter().map(|clue| clue.turned(turn, size)).collect::<Option<_>>()?,
            moves: stated.moves,
            ..Self::default()
        })
    }
}

/// Every order of so many bands of so many lines that keeps each band together.
fn orders(bands: usize, lines: usize) -> Vec<Vec<usize>> {
    (0..bands * lines).fold(vec![Vec::new()], |orders, at| {
        let fits = |order: &[usize], line: usize| {
            !order.contains(&line) && (at % lines == 0 || order[at - 1] / lines == line / lines)
        };
        let longer = |order: &Vec<usize>| {
            Vec::from_iter(
                (0..bands * lines)
                    .filter(|&line| fits(order, line))
                    .map(|line| [&order[..], &[line]].concat()),
            )
        };
        orders.iter().flat_map(longer).collect()
    })
}
