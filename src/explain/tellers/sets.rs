//! Almost locked sets as the words and the picture show them: a letter, and each cell's candidates.

use super::{Line, Scene};
use crate::explain::{Speaker, facts, notation};
use crate::grid::BitSet;
use crate::sudoku::{Area, Board, Cell, DigitSet, Geometry, House, HouseKind, Layout};

#[derive(Clone)]
pub(super) struct Set {
    pub name: char,
    pub cells: Area,
    pub digits: DigitSet,
    members: Vec<(Cell, DigitSet)>,
    complement: Option<Complement>,
}

/// The other empty cells of a large set's house, which are easier to see than the set.
#[derive(Clone)]
struct Complement {
    house: House,
    others: Area,
    /// The digits that fit only in those.
    hidden: DigitSet,
}

impl Complement {
    const LEAST_SET: usize = 5;

    fn of(board: &Board<Layout>, cells: Area) -> Option<Self> {
        let house = house_of(board, cells).filter(|_| cells.len() >= Self::LEAST_SET)?;
        let others = (board.cells(house) & board.empty()) - cells;
        let hidden = board.digits_of(others) - board.digits_of(cells);
        (1..cells.len()).contains(&others.len()).then_some(Self { house, others, hidden })
    }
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
        complement: Complement::of(board, cells),
    };
    ('A'..).zip(groups).map(set).collect()
}

/// A line for each set.
pub(super) fn list(speaker: Speaker, sets: &[Set]) -> impl Iterator<Item = Line> {
    sets.iter().map(move |set| {
        let Set { name, digits, members, .. } = set;
        Line::indented(match &set.complement {
            Some(Complement { house, others, hidden }) => {
                let count = members.len();
                speaker.words("als.large-set", facts! { set = name, house, others, hidden, count, digits })
            }
            None => speaker.words("als.set", facts! { set = name, members }),
        })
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

/// A set as a strong link, with its other digits before the last: `(1=264)r5c789`.
pub(super) fn eureka(scene: &Scene<Layout>, from: DigitSet, cells: Area, to: DigitSet) -> String {
    let board = scene.board;
    let held = (board.digits_of(cells) - from - to).chain(to).map(|digit| scene.symbol(digit));
    let mut place = notation::cells(cells);
    let block = board.shared_houses(cells).find(|house| house.kind() == HouseKind::Box);
    if let Some(block) = block.filter(|_| board.is_classic() && place.contains(',')) {
        let positions = (1..).zip(board.members(block)).filter(|&(_, &cell)| cells.has(cell));
        place = format!("{block}p{}", notation::run(positions.map(|(position, _)| position)));
    }
    format!("({}={}){place}", scene.symbols(from), notation::run(held))
}
