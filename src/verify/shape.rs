//! The checker's own geometry, worked out from the rules that a record states.

use std::rc::Rc;

use serde::Deserialize;

use super::grid::index_of;
use super::{Verdict, ensure};
use crate::sort::Sort;
use crate::sudoku::{Candidate, Cell, Clue, Digit, Filling, House, HouseKind, Setting, Symbols};

/// A record's `rules`, as they are written.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StatedRules {
    size: usize,
    /// Each cell's box or region, a character a cell.
    regions: String,
    #[serde(default)]
    houses: Vec<StatedHouse>,
    #[serde(default)]
    moves: Vec<StatedMove>,
    #[serde(default)]
    cages: Vec<StatedCage>,
    #[serde(default)]
    clues: Vec<Clue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatedHouse {
    house: House,
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatedCage {
    cells: Vec<Cell>,
    sum: Option<u16>,
}

/// Cells that are this move apart differ.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum StatedMove {
    Knight,
    King,
}

impl StatedMove {
    fn between(a: Cell, b: Cell) -> Option<Self> {
        match [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())] {
            [1, 2] | [2, 1] => Some(Self::Knight),
            [1, 1] => Some(Self::King),
            _ => None,
        }
    }
}

/// Far more than any puzzle has.
const MOST_CLUES: usize = 1024;

#[derive(Debug)]
pub(crate) struct Shape {
    pub size: usize,
    pub is_classic: bool,
    /// Sorted, each with its cells sorted.
    houses: Vec<(House, Vec<Cell>)>,
    /// Each with its cells sorted, and its sum.
    pub cages: Vec<(Vec<Cell>, Option<u16>)>,
    /// Those that are no cages. The checker uses only their plain rules.
    clues: Vec<Clue>,
    /// A label for each cell.
    regions: Vec<u8>,
    /// By two cells' indices.
    sight: Vec<[bool; 256]>,
}

impl Shape {
    /// The classic grid's, unless there are rules.
    pub(super) fn of(rules: Option<&StatedRules>) -> Result<Rc<Self>, String> {
        thread_local!(static CLASSIC: Rc<Shape> = Rc::new(Shape::classic()));
        match rules {
            Some(rules) => Self::new(rules).map(Rc::new).map_err(|cause| format!("in the `rules`, {cause}")),
            None => Ok(CLASSIC.with(Rc::clone)),
        }
    }

    fn classic() -> Self {
        let regions = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
        let rules = StatedRules { size: 9, regions, ..StatedRules::default() };
        Self { is_classic: true, ..Self::new(&rules).expect("the classic rules are valid") }
    }

    fn new(rules: &StatedRules) -> Result<Self, String> {
        let size = rules.size;
        ensure!((1..=16).contains(&size), "no grid has the size {size}");
        ensure!(rules.regions.chars().count() == size * size, "`regions` must have a label for each cell");
        ensure!(rules.cages.len().max(rules.clues.len()) <= MOST_CLUES, "there are too many clues");
        for clue in &rules.clues {
            let settled = clue.clone().settled(size).map_err(|cause| cause.to_string())?;
            ensure!(settled == *clue, "the clue {clue} must be written {settled}");
        }
        let sight = vec![[false; 256]; 256];
        let mut shape = Self {
            size,
            is_classic: false,
            houses: Vec::new(),
            cages: Vec::new(),
            clues: rules.clues.clone(),
            regions: rules.regions.clone().into(),
            sight,
        };
        let grid = shape.all_cells();
        for number in 0..size {
            let labelled = grid.clone().zip(rules.regions.chars());
            let region = labelled.filter(|&(_, label)| index_of(label, size) == Some(number));
            shape.add_house(House::of(HouseKind::Box, number), region.map(|(cell, _)| cell).collect())?;
            let row = grid.clone().filter(|cell| cell.row() == number);
            shape.add_house(House::of(HouseKind::Row, number), row.collect())?;
            let column = grid.clone().filter(|cell| cell.column() == number);
            shape.add_house(House::of(HouseKind::Column, number), column.collect())?;
        }
        for extra in &rules.houses {
            shape.add_house(extra.house, extra.cells.clone())?;
        }
        for cage in &rules.cages {
            let cells = shape.keep_apart(cage.cells.clone())?;
            shape.cages.push((cells, cage.sum));
        }
        for a in grid.clone() {
            for b in grid.clone() {
                if StatedMove::between(a, b).is_some_and(|step| rules.moves.contains(&step)) {
                    shape.sight[a.index()][b.index()] = true;
                }
            }
        }
        Ok(shape)
    }

    fn add_house(&mut self, house: House, cells: Vec<Cell>) -> Verdict {
        ensure!(cells.len() == self.size, "{house} must have {} cells", self.size);
        let Err(at) = self.houses.binary_search_by_key(&house, |&(house, _)| house) else {
            return Err(format!("{house} is stated twice"));
        };
        let cells = self.keep_apart(cells)?;
        self.houses.insert(at, (house, cells));
        Ok(())
    }

    /// Makes the cells of a house or cage see each other, and gives them back sorted.
    fn keep_apart(&mut self, mut cells: Vec<Cell>) -> Result<Vec<Cell>, String> {
        cells.order();
        ensure!(!cells.is_empty(), "a cage has no cells");
        ensure!(cells.windows(2).all(|pair| pair[0] != pair[1]), "a house or cage has a cell twice");
        for a in &cells {
            ensure!(a.row().max(a.column()) < self.size, "the grid has no {a}");
            for b in cells.iter().filter(|&b| b != a) {
                self.sight[a.index()][b.index()] = true;
            }
        }
        Ok(cells)
    }

    /// Where the cell stands in reading order.
    pub(super) fn place_of(&self, cell: Cell) -> usize {
        cell.row() * self.size + cell.column()
    }

    /// How these digits, in reading order, break a rule other than "no repeats", whatever fills the rest.
    /// For a full grid the answer is exact.
    pub(super) fn broken_rule(&self, values: &[Option<Digit>]) -> Option<String> {
        for (cells, sum) in &self.cages {
            let digits = cells.iter().map(|&cell| values[self.place_of(cell)]);
            let total: Option<u16> = digits.map(|digit| Some(u16::from(digit?.get()))).sum();
            if let (Some(sum), Some(total)) = (*sum, total)
                && sum != total
            {
                return Some(format!("the cage at {} adds up to {total}", cells[0]));
            }
        }
        let mut filling = Filling::EMPTY;
        for (cell, &value) in self.all_cells().zip(values) {
            filling.set(cell, value);
        }
        let setting = self.setting();
        let broken = self.clues.iter().find(|clue| !clue.allows(&setting, &filling));
        broken.map(|clue| format!("the grid breaks the clue {clue}"))
    }

    /// What a clue's plain rule needs to know of the grid.
    pub(super) fn setting(&self) -> Setting<'_> {
        Setting {
            size: self.size,
            regions: self.regions.clone(),
            clues: &self.clues,
            symbols: Symbols::Standard,
        }
    }

    /// About how many cells [`broken_rule`](Self::broken_rule) looks at. A clue may speak of them all.
    pub(super) fn cost_of_rules(&self) -> usize {
        self.cages.iter().map(|(cells, _)| cells.len()).sum::<usize>()
            + self.clues.len() * self.size * self.size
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
            Value::Number(digit) if !["parents", "total", "excess", "values"].contains(&key) => {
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
