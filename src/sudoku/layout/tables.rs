//! A layout's houses and peers, and the [`Geometry`] that reads them.

use super::{Houses, Layout};
use crate::grid::BitSet;
use crate::sudoku::{Area, Cell, Digit, DigitSet, Geometry, House, HouseKind, MAX_SIZE, Rules};

pub(super) struct Tables {
    all_cells: Area,
    all_houses: Houses,
    pub by_kind: [Houses; HouseKind::EVERY.len()],
    pub extra_kinds: Vec<HouseKind>,
    /// By house.
    cells: Vec<Area>,
    members: Vec<Vec<Cell>>,
    /// By cell.
    houses: Vec<Vec<House>>,
    peers: Vec<Area>,
    pub hidden_windows: Vec<Area>,
}

impl Tables {
    pub fn new(rules: &Rules, size: usize) -> Self {
        let mut cells = vec![Area::EMPTY; House::COUNT];
        for (cell, region) in Cell::of_grid(size).zip(rules.regions().labels(size)) {
            for (kind, number) in HouseKind::ALL.into_iter().zip([region.into(), cell.row(), cell.column()]) {
                cells[House::of(kind, number).index()] |= Area::of(cell);
            }
        }
        rules.extra_houses().iter().for_each(|extra| cells[extra.house.index()] = extra.cells);
        let by_kind = HouseKind::EVERY.map(|kind| {
            let houses = (0..MAX_SIZE).map(|number| House::of(kind, number));
            Houses::from_iter(houses.filter(|house| !cells[house.index()].is_empty()))
        });
        let all_cells: Area = Cell::of_grid(size).collect();
        let bound = all_cells.last().map_or(0, |cell| cell.index() + 1);
        let mut houses = vec![Vec::new(); bound];
        let mut peers = vec![Area::EMPTY; bound];
        for house in by_kind.into_iter().flatten() {
            cells[house.index()].for_each(|cell| houses[cell.index()].push(house));
        }
        for group in cells.iter().copied().chain(rules.cages().map(|cage| cage.cells)) {
            group.for_each(|cell| peers[cell.index()] |= group.without(cell));
        }
        for step in &rules.moves {
            all_cells.for_each(|a| peers[a.index()] |= all_cells.filter(|&b| step.joins(a, b)).collect());
        }
        let is_present = |kind: &&HouseKind| !by_kind[**kind as usize].is_empty();
        Self {
            all_cells,
            all_houses: by_kind.into_iter().flatten().collect(),
            extra_kinds: HouseKind::EVERY[3..].iter().filter(is_present).copied().collect(),
            members: cells.iter().map(|cells| cells.in_reading_order()).collect(),
            hidden_windows: if rules.windoku { rules.hidden_windows() } else { Vec::new() },
            by_kind,
            cells,
            houses,
            peers,
        }
    }
}

impl Geometry for Layout {
    type Cells = Area;
    type Houses = Houses;
    type Marks = [DigitSet; 256];

    const NO_MARKS: Self::Marks = [DigitSet::EMPTY; 256];
    const IS_CLASSIC: bool = false;

    #[inline]
    fn layout(&self) -> &Self {
        self
    }

    #[inline]
    fn size(&self) -> usize {
        self.0.size
    }

    #[inline]
    fn all_cells(&self) -> Area {
        self.tables().all_cells
    }

    #[inline]
    fn all_houses(&self) -> Houses {
        self.tables().all_houses
    }

    #[inline]
    fn nth_house(&self, kind: HouseKind, number: usize) -> House {
        House::of(kind, number)
    }

    #[inline]
    fn cells(&self, house: House) -> Area {
        self.tables().cells[house.index()]
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        &self.tables().members[house.index()]
    }

    #[inline]
    fn houses(&self, cell: Cell) -> &[House] {
        &self.tables().houses[cell.index()]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> Area {
        self.tables().peers[cell.index()]
    }

    fn alone_in(&self, cells: Area, kind: HouseKind) -> Houses {
        self.houses_of_kind(kind).filter(|&house| (cells & self.cells(house)).only().is_some()).collect()
    }

    fn paired_in(&self, cells: Area, kind: HouseKind) -> Houses {
        self.houses_of_kind(kind).filter(|&house| (cells & self.cells(house)).is_pair()).collect()
    }

    #[inline]
    fn lone_digits(&self, marks: &Self::Marks, kind: HouseKind, number: usize) -> DigitSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in self.members(House::of(kind, number)) {
            twice |= once & marks[cell.index()];
            once |= marks[cell.index()];
        }
        once - twice
    }

    #[inline]
    fn fill_marks(&self, marks: &mut Self::Marks, cell: Cell, digit: Digit, losers: Area) {
        marks[cell.index()] = DigitSet::EMPTY;
        losers.for_each(|loser| marks[loser.index()] -= DigitSet::of(digit));
    }
}
