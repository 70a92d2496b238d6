//! A board's candidates numbered densely, so that a set of them is a few machine words.

use std::ops::{Index, IndexMut};

use super::truths::{TRUTHS, TruthId, house_truth, places, truth};
use crate::grid::Bits;
use crate::sudoku::{Board, Candidate, Cell, Digit, DigitSet, Shuffle, Truth};

/// A candidate's number. Numbers ascend by cell in reading order, then by digit.
pub(super) type Id = u16;

/// A number as an index. The remainder changes none in use, and where it is cheap it spares a bounds check.
#[inline(always)]
pub(super) fn slot<const W: usize>(id: Id) -> usize {
    if W.is_power_of_two() { usize::from(id) % (64 * W) } else { id.into() }
}

/// A value for each candidate number.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct ByCandidate<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> ByCandidate<T, W> {
    pub fn new(value: T) -> Self {
        Self([[value; 64]; W])
    }
}

impl<T, const W: usize> Index<Id> for ByCandidate<T, W> {
    type Output = T;
    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.0.as_flattened()[slot::<W>(id)]
    }
}

impl<T, const W: usize> IndexMut<Id> for ByCandidate<T, W> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.0.as_flattened_mut()[slot::<W>(id)]
    }
}

/// Where a candidate stands.
#[derive(Clone, Copy)]
pub(super) struct Vertex {
    /// On the board itself.
    pub candidate: Candidate,
    /// Its cell, box, row and column.
    pub truths: [TruthId; 4],
    /// Its bit in the mask of each.
    pub bits: [u16; 4],
}

/// The candidates that one excludes, in the scale's order: cell, box, row, column.
#[derive(Clone, Copy)]
pub(super) struct Rivals {
    ids: [Id; 28],
    in_cell: u8,
    len: u8,
}

impl Rivals {
    #[inline]
    pub fn all(&self) -> &[Id] {
        &self.ids[..self.len.into()]
    }

    /// The first twelve, padded with the candidate itself, and the rest. A loop of fixed length is
    /// never mispredicted, and few candidates have more.
    #[inline]
    pub fn padded(&self) -> (&[Id], &[Id]) {
        (&self.ids[..12], &self.ids[12..self.len.max(12).into()])
    }

    #[inline]
    pub fn in_houses(&self) -> &[Id] {
        &self.ids[self.in_cell.into()..self.len.into()]
    }
}

/// The numbering, which also serves every later board that has only fewer candidates.
///
/// Numbers and truths are those of a view of the board, which may be a shuffle of it.
pub(super) struct Graph<const W: usize> {
    /// From the view to the board.
    back: Shuffle,
    pub len: usize,
    pub vertices: ByCandidate<Vertex, W>,
    pub rivals: ByCandidate<Rivals, W>,
    /// The rivals as a set, and those of them that have the same digit.
    pub weak: ByCandidate<Bits<W>, W>,
    pub peers: ByCandidate<Bits<W>, W>,
    /// Each truth's candidates, as a set and by their place in its mask.
    pub members: [Bits<W>; TRUTHS],
    member_at: [[Id; 16]; TRUTHS],
    /// Each truth's mask, with every numbered candidate live.
    pub masks: [u16; TRUTHS],
    pub of_digit: [Bits<W>; 9],
}

impl<const W: usize> Graph<W> {
    pub fn new() -> Self {
        let candidate = Candidate::new(Cell::from_index(0), Digit::from_index(0));
        Self {
            back: Shuffle::NONE,
            len: 0,
            vertices: ByCandidate::new(Vertex { candidate, truths: [0; 4], bits: [0; 4] }),
            rivals: ByCandidate::new(Rivals { ids: [0; 28], in_cell: 0, len: 0 }),
            weak: ByCandidate::new(Bits::EMPTY),
            peers: ByCandidate::new(Bits::EMPTY),
            members: [Bits::EMPTY; TRUTHS],
            member_at: [[0; 16]; TRUTHS],
            masks: [0; TRUTHS],
            of_digit: [Bits::EMPTY; 9],
        }
    }

    /// Numbers the board's candidates, of which there are at most `64 * W`.
    pub fn renumber(&mut self, board: &Board, view: &Shuffle) {
        self.back = view.inverse();
        self.len = 0;
        self.members = [Bits::EMPTY; TRUTHS];
        self.of_digit = [Bits::EMPTY; 9];
        self.masks = [0; TRUTHS];
        for cell in view.cells(board.empty()) {
            let on_board = self.back.cell(cell);
            let [block, row, column] = cell.houses();
            for digit in board.digits(on_board).map(|digit| view.digit(digit)).collect::<DigitSet>() {
                let [b, r, c] = [block, row, column].map(|house| house_truth(house, digit));
                let truths = [cell.index() as TruthId, b, r, c];
                let at = [digit.index(), cell.row() % 3 * 3 + cell.column() % 3, cell.column(), cell.row()];
                for (truth, place) in truths.map(usize::from).into_iter().zip(at) {
                    self.masks[truth] |= 1 << place;
                    self.members[truth].insert(self.len);
                    self.member_at[truth][place] = self.len as Id;
                }
                self.of_digit[digit.index()].insert(self.len);
                self.vertices[self.len as Id] = Vertex {
                    candidate: Candidate::new(on_board, self.back.digit(digit)),
                    truths,
                    bits: at.map(|place| 1 << place),
                };
                self.len += 1;
            }
        }
        (0..self.len as Id).for_each(|id| self.find_rivals(id));
    }

    fn find_rivals(&mut self, id: Id) {
        let Vertex { truths, bits, .. } = self.vertices[id];
        let mut rivals = Rivals { ids: [id; 28], in_cell: 0, len: 0 };
        let mut weak = Bits::EMPTY;
        for (kind, (truth, bit)) in truths.into_iter().zip(bits).enumerate() {
            // A line's third that lies in the box has been listed with the box.
            let listed = if kind < 2 { bit } else { 7 << (bit.trailing_zeros() / 3 * 3) };
            for place in places(self.masks[usize::from(truth)] & !listed) {
                rivals.ids[usize::from(rivals.len)] = self.member(truth, place);
                rivals.len += 1;
            }
            if kind == 0 {
                rivals.in_cell = rivals.len;
            }
            weak |= self.members[usize::from(truth)];
        }
        weak -= Bits::of(id.into());
        self.rivals[id] = rivals;
        self.weak[id] = weak;
        self.peers[id] = weak - self.members_of(truths[0]);
    }

    /// Every numbered candidate.
    pub fn all(&self) -> Bits<W> {
        self.of_digit.iter().fold(Bits::EMPTY, |all, &some| all | some)
    }

    /// The truth as it stands on the board.
    pub fn truth(&self, id: TruthId) -> Truth {
        self.back.truth(truth(id))
    }

    /// The remainder spares the bounds check, and lets a second mask stand 16 bits above a first.
    #[inline]
    pub fn member(&self, truth: TruthId, place: usize) -> Id {
        self.member_at[usize::from(truth)][place % 16]
    }

    /// The first three of a mask's candidates, with repeats if it has fewer, and the mask of the others.
    /// Most masks have no others, so this spares a loop.
    #[inline(always)]
    pub fn three_members(&self, truth: TruthId, mask: u16) -> ([Id; 3], u16) {
        let rest = |mask: u32| mask & mask.wrapping_sub(1);
        let first = u32::from(mask);
        let second = rest(first);
        let third = rest(second);
        let member = |later: u32| self.member(truth, (later | first << 16).trailing_zeros() as usize);
        ([member(first), member(second), member(third)], rest(third) as u16)
    }

    #[inline]
    pub fn members_of(&self, truth: TruthId) -> Bits<W> {
        self.members[usize::from(truth)]
    }

    /// The first of cell, box, row and column that holds both of two rivals.
    pub fn shared_truth(&self, one: Id, other: Id) -> TruthId {
        let (ours, theirs) = (self.vertices[one].truths, self.vertices[other].truths);
        ours[(0..3).find(|&kind| ours[kind] == theirs[kind]).unwrap_or(3)]
    }

    /// Those of the numbered candidates that pass a test.
    pub fn select(&self, test: impl Fn(Candidate) -> bool) -> Bits<W> {
        Bits(std::array::from_fn(|word| {
            let vertices = self.vertices.0[word].iter().take(self.len.saturating_sub(64 * word));
            vertices.rev().fold(0, |bits, vertex| bits << 1 | u64::from(test(vertex.candidate)))
        }))
    }
}
