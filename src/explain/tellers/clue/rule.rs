//! What one clue says, with its own cells and numbers.

use super::Scene;
use crate::explain::{Words, facts};
use crate::sudoku::{Area, Clue, ClueKind, Digit, Geometry, HouseKind, Layout};

pub(super) fn add_rule(scene: &Scene<Layout>, clue: &Clue, words: &mut Words) {
    let board = scene.board;
    let cells = clue.cells();
    let head = clue.head();
    let first = cells.first();
    let last = cells.last();
    let value = clue.values().first();
    let digits = Vec::from_iter(clue.values().iter().filter_map(|&value| Digit::new(value as u8)));
    let [smallest, largest] = [0, board.size() - 1].map(Digit::from_index);
    let house = match clue.kind() {
        ClueKind::ColumnIndexer => first.map(|&cell| board.house(cell, HouseKind::Row)),
        ClueKind::RowIndexer => first.map(|&cell| board.house(cell, HouseKind::Column)),
        ClueKind::BoxIndexer => first.map(|&cell| board.house(cell, HouseKind::Box)),
        _ => {
            board.shared_houses(Area::from_iter(cells.iter().copied())).find(|it| it.kind() != HouseKind::Box)
        }
    };
    let place = house.and_then(|house| board.members(house).iter().position(|cell| Some(cell) == first));
    let digit = place.map(Digit::from_index);
    let sentence = match clue.kind() {
        ClueKind::Cage => "clue.cage",
        ClueKind::Thermometer => "clue.thermometer",
        ClueKind::SlowThermometer => "clue.slow-thermometer",
        ClueKind::Arrow if head.len() == 1 => "clue.arrow",
        ClueKind::Arrow => "clue.pill",
        ClueKind::Whispers => "clue.whispers",
        ClueKind::Renban => "clue.renban",
        ClueKind::Palindrome => "clue.palindrome",
        ClueKind::RegionSum => "clue.region-sum",
        ClueKind::Between => "clue.between",
        ClueKind::Lockout => "clue.lockout",
        ClueKind::Entropic => "clue.entropic",
        ClueKind::Modular => "clue.modular",
        ClueKind::Zipper if cells.len() % 2 == 1 => "clue.zipper-with-centre",
        ClueKind::Zipper => "clue.zipper",
        ClueKind::Nabner => "clue.nabner",
        ClueKind::DoubleArrow => "clue.double-arrow",
        ClueKind::WhiteDot => "clue.white-dot",
        ClueKind::BlackDot => "clue.black-dot",
        ClueKind::Xv => "clue.xv",
        ClueKind::Nonconsecutive => "clue.nonconsecutive",
        ClueKind::NegativeRatio => "clue.negative-ratio",
        ClueKind::NegativeXv => "clue.negative-xv",
        ClueKind::Quadruple => "clue.quadruple",
        ClueKind::GreaterThan => "clue.greater-than",
        ClueKind::Odd => "clue.odd",
        ClueKind::Even => "clue.even",
        ClueKind::Candidates => "clue.candidates",
        ClueKind::Maximum => "clue.maximum",
        ClueKind::Minimum => "clue.minimum",
        ClueKind::Clone => "clue.clone",
        ClueKind::ColumnIndexer | ClueKind::RowIndexer | ClueKind::BoxIndexer => "clue.indexer",
        ClueKind::LittleKiller => "clue.little-killer",
        ClueKind::Sandwich => "clue.sandwich",
        ClueKind::XSum => "clue.x-sum",
        ClueKind::Skyscraper => "clue.skyscraper",
    };
    let original = head.first();
    let centre = cells.get(cells.len() / 2);
    scene.add(
        words,
        sentence,
        facts! { cells, head, first, last, original, centre, value, digits, digit, house, smallest, largest },
    );
}
