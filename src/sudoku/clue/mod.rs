//! Clues: cages, thermometers, dots and all else that rules say beyond "no repeats".
//!
//! Every clue is the same plain data. What it means is its kind's [`Definition`], in `kinds/`.

mod balance;
mod definition;
mod kinds;
mod marks;
mod part;
mod parts;
mod plain;
mod relation;
mod shape;
#[cfg(test)]
pub(crate) mod tests;
pub(super) mod text;
mod ways;

use serde::{Deserialize, Serialize};

pub(crate) use self::balance::{Balance, Extreme};
pub(crate) use self::definition::{Form, Turn};
pub use self::kinds::ClueKind;
pub(crate) use self::marks::{Emblem, Mark, Spot, Tint};
pub(crate) use self::part::Part;
pub(crate) use self::parts::Parts;
pub(crate) use self::plain::{Filling, Setting};
pub(crate) use self::relation::{Relation, Transition};
pub(crate) use self::shape::{ClueShape, Values as ClueValues};
pub(crate) use self::ways::Way;
use super::{Area, Cell, RulesError};

/// A cage, a line, a dot or any other clue of a variant: its kind, its cells and its numbers.
///
/// It parses from and prints as one item of [`Rules`](crate::Rules), which check it against the grid.
///
/// ```
/// use tesuji::{Clue, ClueKind, Puzzle, Rules};
///
/// let thermometer = Clue::new(ClueKind::Thermometer, ["r1c1".parse()?, "r1c2".parse()?, "r1c3".parse()?]);
/// let cage: Clue = "cage-7-r2c1r2c2".parse()?;
/// assert_eq!((cage.kind(), cage.values()), (ClueKind::Cage, &[7][..]));
///
/// let rules = Rules::default().with_clues([thermometer, cage]);
/// let puzzle = Puzzle::variant("................", &rules)?;
/// assert_eq!(puzzle.rules().unwrap().to_string(), "4x4+cage-7-r2c1r2c2+thermometer-r1c1r1c2r1c3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Clue {
    kind: ClueKind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    head: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<u16>,
}

impl Clue {
    /// A clue on these cells, in the order that its [kind](ClueKind) asks for.
    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, head: Vec::new(), cells: cells.into_iter().collect(), values: Vec::new() }
    }

    /// The same clue with these [`values`](Self::values).
    #[must_use]
    pub fn with_values(self, values: impl IntoIterator<Item = u16>) -> Self {
        Self { values: values.into_iter().collect(), ..self }
    }

    /// The same clue with this [`head`](Self::head).
    #[must_use]
    pub fn with_head(self, head: impl IntoIterator<Item = Cell>) -> Self {
        Self { head: head.into_iter().collect(), ..self }
    }

    /// Its kind.
    pub fn kind(&self) -> ClueKind {
        self.kind
    }

    /// Its cells in order, without its head. A rule for the whole grid has none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// An arrow's circle or pill, or the cells that a clone copies. Other kinds have none.
    pub fn head(&self) -> &[Cell] {
        &self.head
    }

    /// Its total, its difference or ratio, or the digits that it lists.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Its number, where the kind has at most one.
    pub(crate) fn value(&self) -> Option<i32> {
        self.values.first().copied().map(i32::from)
    }

    /// Its own cells, head included.
    pub(crate) fn area(&self) -> Area {
        self.head.iter().chain(&self.cells).copied().collect()
    }

    /// Every cell that its rule speaks of, which for some kinds is more than its own.
    pub(crate) fn scope(&self, setting: &Setting) -> Area {
        (self.kind.definition().scope)(self, setting)
    }

    /// The plain rule. It is exact once the [`scope`](Self::scope) is filled, and before that refuses
    /// only fillings that no further digits could mend.
    pub(crate) fn allows(&self, setting: &Setting, filling: &Filling) -> bool {
        (self.kind.definition().allows)(self, setting, filling)
    }

    /// Together they say what the plain rule says, of any grid without repeats in its houses.
    pub(crate) fn relations(&self, setting: &Setting) -> Vec<Relation> {
        let mut relations = relation::Relations::new(setting.size);
        (self.kind.definition().relations)(self, setting, &mut relations);
        relations.list
    }

    pub(crate) fn marks(&self, setting: &Setting) -> Vec<Mark> {
        (self.kind.definition().marks)(self, setting)
    }

    pub(crate) fn survives_relabelling(&self) -> bool {
        (self.kind.definition().survives_relabelling)(self)
    }

    /// The clue that says the same of the turned grid, if there is one.
    pub(crate) fn turned(&self, turn: Turn, size: usize) -> Option<Self> {
        let moved = |cells: &[Cell]| cells.iter().map(|&cell| turn.cell(cell, size)).collect();
        let kind = (self.kind.definition().turned)(self.kind, turn)?;
        let turned =
            Self { kind, head: moved(&self.head), cells: moved(&self.cells), values: self.values.clone() };
        turned.settled(size).ok()
    }

    /// The clue checked against a grid, and in the one form that all ways of stating it share.
    pub(crate) fn settled(mut self, size: usize) -> Result<Self, RulesError> {
        let definition = self.kind.definition();
        let shaped = definition.shape.settle(&mut self.head, &mut self.cells, size);
        match shaped.and_then(|()| definition.values.settle(&mut self.values, size)) {
            Ok(()) => Ok(self),
            Err(cause) => Err(RulesError(format!("{}: {cause}", self.abridged()))),
        }
    }

    /// Orders clues by kind, then as the grid is read.
    pub(crate) fn sort_key(&self) -> impl Ord + use<> {
        let places = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| cell.coordinates()));
        (self.kind, places(&self.head), places(&self.cells), self.values.clone())
    }

    /// The first and the last cell of a line, and those between them.
    fn ends(&self) -> ([Cell; 2], &[Cell]) {
        let last = self.cells.len() - 1;
        ([self.cells[0], self.cells[last]], &self.cells[1..last])
    }

    /// Whether a line comes back to its first cell.
    fn is_loop(&self) -> bool {
        self.cells.len() > 3 && self.cells.first() == self.cells.last()
    }
}
