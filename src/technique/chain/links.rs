//! Where strong links between groups of candidates come from.

use crate::grid::BitSet;
use crate::sudoku::{Area, Board, Cell, CellSet, Digit, DigitSet, House, HouseKind, Layout};
use crate::technique::Scannable;
use crate::technique::locked::bit_count;

/// The most cells of an almost locked set in a variant.
const LARGEST_SET: usize = 6;

/// Visits each way to divide a digit's three or more places in a house between two of the segments
/// where other houses cross it.
#[inline]
pub(super) fn grouped_splits<G: Scannable>(
    board: &Board<G>,
    mut visit: impl FnMut(House, Digit, [G::Cells; 2]),
) {
    for digit in board.each_digit() {
        for house in board.all_houses() {
            let places = board.places(digit) & board.cells(house);
            if !places.has_several() || places.is_pair() {
                continue;
            }
            let in_one_segment = |cells: G::Cells| board.shared_houses(cells).nth(1).is_some();
            for crossing in board.crossings(house) {
                let group = places & board.cells(crossing);
                let rest = places - board.cells(crossing);
                // Two groups that share no segment would come up once for each.
                let is_repeat = rest.has_several() && rest < group && is_whole(board, rest, places);
                if group.has_several() && !is_repeat && in_one_segment(rest) {
                    visit(house, digit, [group, rest]);
                }
            }
        }
    }
}

/// Whether the group is all that its segment has of the places.
fn is_whole<G: Scannable>(board: &Board<G>, group: G::Cells, places: G::Cells) -> bool {
    board.shared_houses(group).fold(places, |left, house| left & board.cells(house)) == group
}

/// On the classic grid, the lines through a box, or the boxes along a line.
#[inline]
pub(crate) fn crossings(house: House) -> impl Iterator<Item = House> {
    let kinds: &[HouseKind] = match house.kind() {
        HouseKind::Box => &[HouseKind::Row, HouseKind::Column],
        _ => &[HouseKind::Box],
    };
    // These three members lie in different rows and columns of a box, and different boxes of a line.
    kinds.iter().flat_map(move |&kind| [0, 4, 8].map(|place| house.members()[place].house(kind)))
}

/// Visits each almost locked set of two cells or more, once, with its size. A set never spans parts
/// of a house that share no digit, since that only pads a smaller set with a locked one.
#[inline]
pub(super) fn almost_locked_sets<G: Scannable>(board: &Board<G>, mut visit: impl FnMut(G::Cells, usize)) {
    let mut unions = [0_u16; 512];
    for house in board.all_houses() {
        let mut left = board.cells(house) & board.empty();
        while let Some(seed) = left.first() {
            let part = connected(board, left, board.digits(seed)).with(seed);
            left -= part;
            G::almost_locked_sets(board, part, &mut unions, |cells, size| {
                if board.shared_houses(cells).next() == Some(house) {
                    visit(cells, size);
                }
            });
        }
    }
}

/// Works out the digits of every subset of the cells, which the classic grid can afford.
#[inline]
pub(crate) fn among_all_subsets(
    board: &Board,
    cells: CellSet,
    unions: &mut [u16; 512],
    mut visit: impl FnMut(CellSet, usize),
) {
    let mut members = [Cell::from_index(0); 9];
    let mut subsets = 1;
    for (index, cell) in cells.enumerate() {
        members[index] = cell;
        let (without, with) = unions.split_at_mut(subsets);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | board.digits(cell).0);
        subsets *= 2;
    }
    for (subset, &digits) in (0..).zip(&unions[..subsets]) {
        let size = bit_count(subset);
        if bit_count(digits) == size + 1 && size > 1 {
            visit(DigitSet(subset).map(|place| members[place.index()]).collect(), size);
        }
    }
}

/// Adds more cells to a set with its digits, as far as [`LARGEST_SET`].
pub(crate) fn among_small_subsets(
    board: &Board<Layout>,
    (set, digits): (Area, DigitSet),
    mut more: Area,
    visit: &mut impl FnMut(Area, usize),
) {
    while let Some(cell) = more.next() {
        let set = set.with(cell);
        let digits = digits | board.digits(cell);
        if digits.len() == set.len() + 1 && digits.len() <= LARGEST_SET + 1 && set.has_several() {
            visit(set, set.len());
        }
        if digits.len() <= LARGEST_SET + 1 {
            among_small_subsets(board, (set, digits), more, visit);
        }
    }
}

/// The cells that are joined to the digits through shared candidates.
#[inline]
fn connected<G: Scannable>(board: &Board<G>, cells: G::Cells, mut digits: DigitSet) -> G::Cells {
    loop {
        let joined = cells & digits.fold(G::Cells::EMPTY, |all, digit| all | board.places(digit));
        if joined == cells || board.digits_of(joined) == digits {
            return joined;
        }
        digits = board.digits_of(joined);
    }
}
