//! The checker's own geometry, worked out from the rules that a record states.

use std::rc::Rc;

use super::{Verdict, ensure};
use crate::sort::Sort;
use crate::sudoku::{Candidate, Cell, Clue, Digit, House, HouseKind, Move, Rules, Setting, Stated, Symbols};

#[derive(Debug)]
pub(crate) struct Shape {
    pub size: usize,
    pub is_classic: bool,
    /// Sorted, each with its cells sorted.
    houses: Vec<(House, Vec<Cell>)>,
    /// Each with its cells sorted, and its sum.
    pub cages: Vec<(Vec<Cell>, Option<u16>)>,
    /// Those that are no cages.
    clues: Vec<Clue>,
    /// A label for each cell.
    regions: Vec<u8>,
    /// By two cells' indices.
    sight: Vec<[bool; 256]>,
}

impl Shape {
    /// The classic grid's, unless there are rules.
    pub fn of(rules: Option<&Rules>) -> Rc<Self> {
        thread_local!(static CLASSIC: Rc<Shape> = Rc::new(Shape::new(&Rules::default().stated(), true)));
        rules.map_or_else(|| CLASSIC.with(Rc::clone), |rules| Rc::new(Self::new(&rules.stated(), false)))
    }

    fn new(stated: &Stated, is_classic: bool) -> Self {
        let (size, mut houses) = (stated.size, Vec::new());
        let grid = || (0..size).flat_map(|row| (0..size).map(move |column| Cell::of(row, column)));
        for number in 0..size {
            let label = Digit::from_index(number).symbol();
            let region = grid().zip(stated.regions.chars()).filter(|&(_, other)| other == label);
            houses.push((House::of(HouseKind::Box, number), Vec::from_iter(region.map(|(cell, _)| cell))));
            houses.push((
                House::of(HouseKind::Row, number),
                grid().filter(|cell| cell.row() == number).collect(),
            ));
            houses.push((
                House::of(HouseKind::Column, number),
                grid().filter(|cell| cell.column() == number).collect(),
            ));
        }
        houses.extend(stated.houses.iter().map(|extra| (extra.house, extra.cells.collect())));
        houses.iter_mut().for_each(|(_, cells)| cells.order());
        houses.order();
        let cages = Vec::from_iter(stated.cages.iter().map(|cage| (Vec::from_iter(cage.cells), cage.sum)));

        let mut sight = vec![[false; 256]; 256];
        for cells in houses.iter().map(|(_, cells)| cells).chain(cages.iter().map(|(cells, _)| cells)) {
            for (a, b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
                sight[a.index()][b.index()] |= a != b;
            }
        }
        for (a, b) in grid().flat_map(|a| grid().map(move |b| (a, b))) {
            let squared = a.row().abs_diff(b.row()).pow(2) + a.column().abs_diff(b.column()).pow(2);
            let is_move = |step: &Move| if *step == Move::Knight { squared == 5 } else { squared == 2 };
            sight[a.index()][b.index()] |= stated.moves.iter().any(is_move);
        }
        Self {
            size,
            is_classic,
            houses,
            cages,
            clues: stated.clues.clone(),
            regions: stated.regions.clone().into(),
            sight,
        }
    }

    /// What the plain rule of a clue needs to know of the grid.
    pub fn setting(&self) -> Setting<'_> {
        Setting {
            size: self.size,
            regions: self.regions.clone(),
            clues: &self.clues,
            symbols: Symbols::Standard,
        }
    }

    /// In reading order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |place| Cell::of(place / size, place % size))
    }

    pub fn all_digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        (0..self.size).map(Digit::from_index)
    }

    pub fn all_houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().map(|&(house, _)| house)
    }

    /// A house that the grid lacks has none.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let found = self.houses.binary_search_by_key(&house, |&(house, _)| house);
        found.map_or(&[][..], |at| &self.houses[at].1).iter().copied()
    }

    pub fn is_in(&self, cell: Cell, house: House) -> bool {
        self.cells_of(house).any(|member| member == cell)
    }

    /// Whether two different cells may not hold the same digit.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.sight[a.index()][b.index()]
    }

    /// Whether two candidates cannot both be true.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell }
    }

    /// Checks that a step, as JSON, names only cells, houses and digits that the grid has.
    pub fn check_names(&self, step: &serde_json::Value, key: &str) -> Verdict {
        use serde_json::Value;
        match step {
            Value::Array(items) => items.iter().try_for_each(|item| self.check_names(item, key))?,
            Value::Object(fields) => {
                fields.iter().try_for_each(|(key, value)| self.check_names(value, key))?
            }
            Value::String(name) => {
                let is_outside = Cell::named(name)
                    .is_some_and(|cell| cell.row().max(cell.column()) >= self.size)
                    || House::named(name).is_some_and(|house| self.cells_of(house).next().is_none());
                ensure!(!is_outside, "the grid has no {name}");
            }
            Value::Number(digit) if !["parents", "total"].contains(&key) => {
                ensure!(
                    digit.as_u64().is_some_and(|digit| digit <= self.size as u64),
                    "the grid has no digit {digit}"
                );
            }
            _ => {}
        }
        Ok(())
    }
}
