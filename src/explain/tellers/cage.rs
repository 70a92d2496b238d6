//! Cages, innies and outies, with their arithmetic.

use super::{Line, Scene, Telling};
use crate::explain::groups::grouped;
use crate::explain::{Picture, Words, facts, notation, parts};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::variant::Total;
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, Digit, DigitSet, Geometry, House, Layout};

/// More ways than this are not listed.
const MOST_WAYS: usize = 12;
/// Nor are more candidates explained one by one.
const MOST_MISFITS: usize = 3;

/// A total as the sentences take it.
pub(super) struct Facts {
    cells: Area,
    first: Option<Cell>,
    total: u16,
    /// For innies and outies: the houses, what each adds up to, and the sums of the cages.
    houses: Vec<House>,
    is_inside: bool,
    each: u16,
    cages: Vec<u16>,
    /// What the houses add up to, and the cages.
    whole: usize,
    caged: u16,
    /// The digits filled in, the empty cells with their candidates, and what those must make.
    filled: Vec<Digit>,
    open: Area,
    members: Vec<(Cell, DigitSet)>,
    left: i32,
}

parts!(Facts { cells, first, total, houses, each, cages, whole, caged, filled, open, members, left });
parts!((Digit, Area) { digit: 0, cells: 1 });

impl Facts {
    /// The one of three sentences that suits the total.
    pub fn choose<'a>(&self, [cage, innies, outies]: [&'a str; 3]) -> &'a str {
        match (self.houses.is_empty(), self.is_inside) {
            (true, _) => cage,
            (false, true) => innies,
            (false, false) => outies,
        }
    }

    pub fn new(board: &Board<Layout>, Total { houses, cells, total, .. }: &Total) -> Self {
        let block = houses.iter().fold(Area::EMPTY, |all, &house| all | board.cells(house));
        let (is_inside, open) = (cells.within(block), *cells & board.empty());
        let mut uncovered = if is_inside { block - *cells } else { block | *cells };
        let mut takes = |cage: Area| cage.within(uncovered).then(|| uncovered -= cage).is_some();
        let cages = Vec::from_iter(board.sums().filter(|&(cage, _)| takes(cage)).map(|(_, sum)| sum));
        let each = board.all_digits().total();
        let in_order = cells.in_reading_order();
        Self {
            cells: *cells,
            first: in_order.first().copied(),
            total: *total,
            houses: houses.clone(),
            is_inside,
            each,
            whole: usize::from(each) * houses.len(),
            caged: cages.iter().sum(),
            cages,
            filled: in_order.iter().filter_map(|&cell| board.value(cell)).collect(),
            open,
            members: open.in_reading_order().into_iter().map(|cell| (cell, board.digits(cell))).collect(),
            left: Sum::on(board, *cells, *total).total,
        }
    }
}

/// `r1c12=16`
pub(super) fn notation(total: &Total) -> String {
    format!("sum {}={}", notation::cells(total.cells), total.total)
}

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let (board, total) = (scene.board, scene.proof::<Total>()?);
    let (arithmetic, sum) = (Sum::on(board, total.cells, total.total), Facts::new(board, total));
    let removals = scene.effect.removals();
    let mut picture = Picture { houses: total.houses.clone(), cells: total.cells, ..Picture::default() };
    let ways = if arithmetic.are_distinct() { arithmetic.combinations() } else { Vec::new() };
    let listed = if ways.len() <= MOST_WAYS { &ways[..] } else { &[] };
    let mut sentences =
        vec![scene.say(sum.choose(["cage.cage", "cage.innies", "cage.outies"]), facts! { sum })];
    if !sum.filled.is_empty() {
        sentences.push(scene.say("cage.filled", facts! { sum }));
    }
    let ways = || (!listed.is_empty()).then(|| scene.say("cage.ways", facts! { sum, ways = listed }));
    match scene.technique {
        _ if total.last.is_some() => {}
        Technique::CageBounds => {
            sentences.extend(removals.cells().filter_map(|cell| bounds(scene, &arithmetic, cell)))
        }
        Technique::CageDigit => {
            picture.marked = Candidates::product(removals.digits(), sum.open) & *board.candidates();
            let places = Vec::from_iter(removals.digits().map(|digit| (digit, picture.marked[digit])));
            sentences.extend(ways());
            sentences.push(scene.say("cage.needs", facts! { places }));
        }
        _ => {
            let used = listed.iter().fold(DigitSet::EMPTY, |all, &way| all | way);
            let misfits = Vec::from_iter(
                removals.iter().filter(|removed| listed.is_empty() || used.has(removed.digit)),
            );
            sentences.extend(ways());
            if sum.open.is_pair() && misfits.len() <= MOST_MISFITS {
                sentences.extend(misfits.iter().filter_map(|&misfit| partner(scene, &sum, misfit)));
            } else if !misfits.is_empty() {
                let groups = grouped(&Candidates::<Area>::from_iter(misfits));
                sentences.push(scene.say("cage.misfits", facts! { sum, groups }));
            }
        }
    }
    sentences.push(scene.say("cage.so", facts! {}));
    let lines = vec![Line::plain(scene.speaker.paragraph(sentences))];
    Some(Telling { lines, notation: notation(total), picture })
}

/// Why the other cell of two cannot make up the rest.
fn partner(scene: &Scene<Layout>, sum: &Facts, Candidate { cell, digit }: Candidate) -> Option<Words> {
    let (other, rest) = (sum.open.without(cell).only()?, sum.left - i32::from(digit.get()));
    Some(scene.say("cage.partner", facts! { cell, digit, other, rest }))
}

/// What the other cells' smallest and largest candidates leave for one.
fn bounds(scene: &Scene<Layout>, sum: &Sum, cell: Cell) -> Option<Words> {
    let at = sum.cells().iter().position(|&other| other == cell)?;
    let [least, most] = sum.bounds(|other| other != at);
    let others =
        || sum.cells().iter().filter(|&&other| other != cell).map(|&other| scene.board.digits(other));
    let (removed, left) = (scene.effect.removals().digits_in(cell), sum.total);
    let is_any = |test: &dyn Fn(i32) -> bool| removed.into_iter().any(|digit| test(digit.get().into()));
    let mut words = Words::default();
    if is_any(&|digit| digit > left - least) {
        let smallest = Vec::from_iter(others().filter_map(DigitSet::first));
        scene.add(&mut words, "cage.at-most", facts! { cell, left, least, smallest, limit = left - least });
    }
    if is_any(&|digit| digit < left - most) {
        let largest = Vec::from_iter(others().filter_map(DigitSet::last));
        scene.add(&mut words, "cage.at-least", facts! { cell, left, most, largest, limit = left - most });
    }
    Some(words)
}
