//! Random clues that are true of a full grid, and that keep clear of one another.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::beside;
use super::lines::Lines;
use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Clue, ClueKind, Geometry, HouseKind, Position};

/// The share of the cells that lines cover, and that odd and even marks do.
const LINED: f64 = 0.62;
const SHADED: f64 = 0.6;

/// A sort of clue that each puzzle draws for itself. Those that need most room come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Drawn {
    Arrow,
    Whispers,
    Renban,
    Thermo,
    Xv,
    Kropki,
    GreaterThan,
    OddEven,
    Sandwich,
}

impl Drawn {
    pub const ALL: [Self; 9] = [
        Self::Arrow,
        Self::Whispers,
        Self::Renban,
        Self::Thermo,
        Self::Xv,
        Self::Kropki,
        Self::GreaterThan,
        Self::OddEven,
        Self::Sandwich,
    ];

    /// The words that ask for it, the usual one first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Arrow => &["arrow", "arrows"],
            Self::Whispers => &["whispers", "german-whispers"],
            Self::Renban => &["renban"],
            Self::Thermo => &["thermo", "thermos", "thermometer", "thermometers"],
            Self::Xv => &["xv"],
            Self::Kropki => &["kropki"],
            Self::GreaterThan => &["greater-than"],
            Self::OddEven => &["odd-even", "odd/even", "even-odd"],
            Self::Sandwich => &["sandwich"],
        }
    }

    pub fn kinds(self) -> &'static [ClueKind] {
        match self {
            Self::Arrow => &[ClueKind::Arrow],
            Self::Whispers => &[ClueKind::Whispers],
            Self::Renban => &[ClueKind::Renban],
            Self::Thermo => &[ClueKind::Thermometer],
            Self::Xv => &[ClueKind::Xv],
            Self::Kropki => &[ClueKind::WhiteDot, ClueKind::BlackDot],
            Self::GreaterThan => &[ClueKind::GreaterThan],
            Self::OddEven => &[ClueKind::Odd, ClueKind::Even],
            Self::Sandwich => &[ClueKind::Sandwich],
        }
    }

    fn is_line(self) -> bool {
        self <= Self::Thermo
    }
}

/// More clues of each sort than a puzzle is likely to need, in random order.
pub(super) fn scattered(sorts: &[Drawn], grid: &Position, random: &mut Pcg64Mcg) -> Vec<Clue> {
    let layout = &grid.layout;
    let size = layout.size();
    let stated = layout.rules().other_clues();
    let mut lines = Lines::new(grid, stated.fold(Area::EMPTY, |all, clue| all | clue.area()));
    let share = |whole: f64, parts: usize| (whole * (size * size) as f64 / parts as f64).ceil() as usize;
    let line_sorts = sorts.iter().filter(|sort| sort.is_line()).count();
    let mut clues = Vec::<Clue>::new();
    for &sort in sorts {
        if sort.is_line() {
            clues.extend(lines.draw(sort, share(LINED, line_sorts), random));
            continue;
        }
        let free = layout.all_cells() - lines.covered();
        let (mut found, most) = match sort {
            Drawn::Sandwich => (sandwiches(grid, random), 2 * size),
            Drawn::OddEven => (free.map(|cell| parity(grid, cell)).collect(), share(SHADED, sorts.len())),
            _ => {
                let is_clear = |&(a, b): &(Cell, Cell)| {
                    !clues.iter().any(|clue| Area::of(a).with(b).within(clue.area()))
                };
                let edges = layout.all_cells().flat_map(|a| beside(a, size).map(move |b| (a, b)));
                let edges = edges.filter(|(a, b)| a.index() < b.index()).filter(is_clear);
                (edges.filter_map(|(a, b)| on_edge(sort, grid, a, b)).collect(), share(1.0, sorts.len()))
            }
        };
        found.shuffle(random);
        clues.extend(found.into_iter().take(most));
    }
    clues.shuffle(random);
    clues
}

pub(super) fn value(grid: &Position, cell: Cell) -> u16 {
    grid.get(cell).map_or(0, |digit| digit.get().into())
}

fn parity(grid: &Position, cell: Cell) -> Clue {
    Clue::new(if value(grid, cell) % 2 == 1 { ClueKind::Odd } else { ClueKind::Even }, [cell])
}

fn on_edge(sort: Drawn, grid: &Position, a: Cell, b: Cell) -> Option<Clue> {
    let [larger, smaller] = if value(grid, a) > value(grid, b) { [a, b] } else { [b, a] };
    let high = value(grid, larger);
    let low = value(grid, smaller);
    let clue = |kind| Clue::new(kind, [larger, smaller]);
    let region = |cell| grid.layout.house(cell, HouseKind::Box);
    match sort {
        Drawn::Xv if matches!(high + low, 5 | 10) => Some(clue(ClueKind::Xv).with_values([high + low])),
        Drawn::Kropki if high == 2 * low => Some(clue(ClueKind::BlackDot)),
        Drawn::Kropki if high == low + 1 => Some(clue(ClueKind::WhiteDot)),
        // By custom no sign stands on a thick border.
        Drawn::GreaterThan if region(a) == region(b) => Some(clue(ClueKind::GreaterThan)),
        _ => None,
    }
}

/// The sums of the rows, on the left, and of the columns, above.
fn sandwiches(grid: &Position, random: &mut Pcg64Mcg) -> Vec<Clue> {
    let size = grid.layout.size();
    let rows = (0..size).map(|row| Vec::from_iter((0..size).map(|column| Cell::of(row, column))));
    let columns = (0..size).map(|column| Vec::from_iter((0..size).map(|row| Cell::of(row, column))));
    let sandwich = |cells: Vec<Cell>| {
        let is_filling = |digit: &u16| *digit != 1 && usize::from(*digit) != size;
        let digits = cells.iter().map(|&cell| value(grid, cell));
        let total = digits.skip_while(is_filling).skip(1).take_while(is_filling).sum();
        Clue::new(ClueKind::Sandwich, cells).with_values([total])
    };
    // In a large grid the long fillings have too many ways to tell a solver anything.
    let is_telling = |clue: &Clue| size <= 9 || clue.values()[0] <= random.random_range(15..30);
    rows.chain(columns).map(sandwich).filter(is_telling).collect()
}
