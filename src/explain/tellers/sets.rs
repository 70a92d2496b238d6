//! Almost locked sets as the words and the picture show them: a letter, and each cell's candidates.

use super::{Line, Scene};
use crate::explain::{Speaker, facts, notation};
use crate::sudoku::{Area, Board, Cell, DigitSet, Geometry, House, Layout};

#[derive(Clone)]
pub(super) struct Set {
    pub name: char,
    pub cells: Area,
    pub digits: DigitSet,
    members: Vec<(Cell, DigitSet)>,
}

impl Set {
    /// `r1c45 {139}`
    pub fn notation(&self, scene: &Scene<Layout>) -> String {
        format!("{} {{{}}}", notation::cells(self.cells), scene.symbols(self.digits))
    }
}

/// The groups of cells, lettered from A.
pub(super) fn lettered(board: &Board<Layout>, groups: impl IntoIterator<Item = Area>) -> Vec<Set> {
    let set = |(name, cells): (char, Area)| Set {
        name,
        cells,
        digits: board.digits_of(cells),
        members: cells.map(|cell| (cell, board.digits(cell))).collect(),
    };
    ('A'..).zip(groups).map(set).collect()
}

/// A line for each set.
pub(super) fn list(speaker: Speaker, sets: &[Set]) -> impl Iterator<Item = Line> {
    sets.iter().map(move |set| {
        Line::indented(speaker.words("als.set", facts! { set = set.name, members = set.members }))
    })
}

/// The list, under a line that says what they are.
pub(super) fn introduce(speaker: Speaker, sets: &[Set]) -> Vec<Line> {
    let heading =
        (!sets.is_empty()).then(|| Line::plain(speaker.words("als.sets", facts! { count = sets.len() })));
    heading.into_iter().chain(list(speaker, sets)).collect()
}

pub(super) fn labels(sets: &[Set]) -> Vec<(char, Area)> {
    sets.iter().map(|set| (set.name, set.cells)).collect()
}

/// A house that holds all the cells, a line for choice.
pub(super) fn house_of(layout: &Layout, cells: Area) -> Option<House> {
    layout.shared_houses(cells).take(3).last()
}
