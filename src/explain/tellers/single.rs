//! Singles, with the filled cells that rule out the alternatives.

use super::{Scene, Telling, sight};
use crate::explain::facts::Value;
use crate::explain::{Fact, Picture, Words, facts, parts};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{
    Area, Board, Bond, Candidate, Cell, ChessMove, Digit, DigitSet, Geometry, House, Layout,
};

/// Where a cell sees a digit.
enum Place {
    House(House),
    Cell(Cell),
}

impl Fact for Place {
    fn value(&self) -> Value<'_> {
        match *self {
            Self::House(house) => Value::House(house),
            Self::Cell(cell) => Value::Cell(cell),
        }
    }
}

parts!((Place, DigitSet) { place: 0, digits: 1 });

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let board = scene.board;
    let pattern = scene.proof::<Pattern>()?;
    let Candidate { cell, digit } = scene.effect.placement()?;
    let mut picture = Picture::of_pattern(board, pattern);
    let Some((house, _)) = pattern.houses().pop() else {
        // Each other digit is named once, under the first house that holds it.
        let mut unseen = board.all_digits().without(digit);
        let mut seen = Vec::new();
        for house in board.houses(cell).iter().copied() {
            let digits: DigitSet = unseen.filter(|&d| board.filled()[d].meets(board.cells(house))).collect();
            unseen -= digits;
            picture.cells |= digits.fold(Area::EMPTY, |all, d| all | board.filled()[d] & board.cells(house));
            seen.extend((!digits.is_empty()).then_some((Place::House(house), digits)));
            picture.houses.extend((!digits.is_empty()).then_some(house));
        }
        let mut pairs = Vec::new();
        for digit in unseen {
            if let Some(holder) = (board.filled()[digit] & board.peers(cell)).first() {
                unseen = unseen.without(digit);
                picture.cells = picture.cells.with(holder);
                seen.push((Place::Cell(holder), DigitSet::of(digit)));
                pairs.push((cell, holder));
            }
        }
        let sentence = if unseen.is_empty() { "single.naked" } else { "single.naked-after-removals" };
        let words = scene.say(sentence, facts! { cell, digit, seen, removed = unseen });
        let told = scene.telling(words, &String::new, picture)?;
        return Some(if pairs.is_empty() { told } else { sight::add_reasons(scene, told, pairs) });
    };
    if scene.technique == Technique::FullHouse {
        let words = scene.say("single.full-house", facts! { house, cell, digit });
        return scene.telling(words, &|| house.to_string(), picture);
    }
    let (blockers, removed) = blockers(board, house, digit);
    picture.cells |= blockers;
    let blocked = ((board.cells(house) & board.empty()) - removed).len() - 1;
    let sentence = match (blockers.is_empty(), removed.is_empty()) {
        (false, true) => "single.hidden",
        (false, false) => "single.hidden-by-both",
        (true, false) => "single.hidden-by-removals",
        (true, true) => "single.hidden-alone",
    };
    let mut moves = Words::default();
    let pairs = if board.is_classic() { Vec::new() } else { blockings(board, house, blockers) };
    let others = add_moves(scene, &mut moves, digit, pairs);
    let mut words = scene.say(sentence, facts! { house, cell, digit, blockers, blocked, removed });
    sight::insert(scene.speaker, &mut words, &moves);
    let told = scene.telling(words, &|| house.to_string(), picture)?;
    Some(if others.is_empty() { told } else { sight::add_reasons(scene, told, others) })
}

/// Each empty cell of the house that a blocker sees, after the blocker that sees it most plainly.
fn blockings(board: &Board<Layout>, house: House, blockers: Area) -> Vec<(Cell, Cell)> {
    let plainest = |blocked: Cell| {
        let blocker = (blockers & board.peers(blocked))
            .min_by_key(|&blocker| board.bond(blocker, blocked).is_some())?;
        Some((blocker, blocked))
    };
    (board.cells(house) & board.empty()).filter_map(plainest).collect()
}

/// Says which cells a knight's or a king's move blocks. Gives the other pairs.
fn add_moves(
    scene: &Scene<Layout>,
    words: &mut Words,
    digit: Digit,
    mut pairs: Vec<(Cell, Cell)>,
) -> Vec<(Cell, Cell)> {
    let bond = |&(blocker, blocked): &(Cell, Cell)| scene.board.bond(blocker, blocked);
    while let Some(&first) = pairs.iter().find(|pair| matches!(bond(pair), Some(Bond::Move(_)))) {
        let alike = pairs.extract_if(.., |pair| pair.0 == first.0 && bond(pair) == bond(&first));
        let cells: Area = alike.map(|(_, blocked)| blocked).collect();
        let is_knight = bond(&first) == Some(Bond::Move(ChessMove::Knight));
        let sentence = if is_knight { "single.knight-blocks" } else { "single.king-blocks" };
        scene.add(words, sentence, facts! { blocker = first.0, digit, cells });
    }
    pairs
}

/// Few filled cells that between them keep the digit out of the house's empty cells, and the
/// cells that lost it to an earlier step instead.
fn blockers(board: &Board<Layout>, house: House, digit: Digit) -> (Area, Area) {
    let mut unexplained = (board.cells(house) & board.empty()) - board.places(digit);
    let mut blockers = Area::EMPTY;
    let reach = |cell: Cell, cells: Area| (cell, (board.peers(cell) & cells).len());
    while !unexplained.is_empty()
        && let Some((best, 1..)) =
            board.filled()[digit].map(|cell| reach(cell, unexplained)).max_by_key(|&(_, reach)| reach)
    {
        blockers = blockers.with(best);
        unexplained -= board.peers(best);
    }
    (blockers, unexplained)
}
