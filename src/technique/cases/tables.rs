//! Candidates and truths by number, with tables drawn from the houses and sums alone.

use std::cell::RefCell;
use std::rc::Rc;

use crate::grid::{BitSet, Bits};
use crate::step::variant::Total;
use crate::sudoku::{Candidate, Cell, Classic, Digit, Geometry, House, Layout, MAX_SIZE, Truth};

/// A candidate's number.
pub(super) type Id = u16;
/// On the classic grid, a [`Truth::index`].
pub(super) type TruthId = u16;
/// Some of the sums and the parts of clues, by number.
pub(super) type Sums = Bits<16>;
const MOST_SUMS: usize = 16 * 64;

/// An argument uses innies and outies of at most so many cells.
const LARGEST_REMAINDER: usize = 3;

#[inline]
pub(super) fn id(candidate: Candidate) -> Id {
    (candidate.cell.index() * MAX_SIZE + candidate.digit.index()) as Id
}

#[inline]
pub(super) fn candidate(id: Id) -> Candidate {
    let id = usize::from(id);
    Candidate::new(Cell::from_index(id / MAX_SIZE), Digit::from_index(id % MAX_SIZE))
}

/// How a geometry stores what a case knows of each truth. A case is copied often, so the classic grid's is small.
pub(crate) trait Numbered: Geometry {
    type PerTruth: Clone + AsRef<[u32]> + AsMut<[u32]>;
    type Words: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;

    fn zeroes(truths: usize) -> Self::PerTruth;
}

impl Numbered for Classic {
    type PerTruth = [u32; 324];
    type Words = [u64; 6];

    fn zeroes(_: usize) -> [u32; 324] {
        [0; 324]
    }
}

impl Numbered for Layout {
    type PerTruth = Vec<u32>;
    type Words = [u64; 32];

    fn zeroes(truths: usize) -> Vec<u32> {
        vec![0; truths]
    }
}

/// Truths, a bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct TruthSet<W>(W);

impl<W: Copy + AsRef<[u64]> + AsMut<[u64]>> TruthSet<W> {
    #[inline]
    pub fn insert_if(&mut self, truth: usize, is_member: bool) {
        self.0.as_mut()[truth / 64] |= u64::from(is_member) << (truth % 64);
    }

    #[inline]
    pub fn remove(&mut self, truth: usize) {
        self.0.as_mut()[truth / 64] &= !(1 << (truth % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.as_ref().get(at)? == 0 {
                at += 1;
            }
            let word = &mut self.0.as_mut()[at];
            Some(at * 64 + std::mem::replace(word, *word & (*word - 1)).trailing_zeros() as usize)
        })
    }
}

/// A truth that a candidate can meet, and the candidate's bit in that truth's mask.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub truth: TruthId,
    pub bit: u16,
}

/// Truths whose masks can be compared: the cells of a house, or its digits. If N of them have N bits
/// between them they are a subset, which uses up that house's digits or cells, the `covers`, by bit.
#[derive(Clone)]
pub(super) struct Group {
    pub truths: Vec<TruthId>,
    pub covers: Vec<TruthId>,
}

pub(super) struct Tables {
    pub layout: Layout,
    pub truths: Vec<Truth>,
    /// By truth.
    members: Vec<[Id; MAX_SIZE]>,
    pub groups: Vec<Vec<Group>>,
    /// By candidate: its cell's truth, then its houses'.
    slots: Vec<Vec<Slot>>,
    /// The cages, innies and outies.
    pub sums: Vec<Total>,
    /// Those and the parts of clues: all of them, and by cell.
    pub all_sums: Sums,
    pub sums_of: Vec<Sums>,
}

impl Tables {
    /// Each thread keeps those of the last grid.
    pub fn of(layout: &Layout) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Tables>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|tables| tables.layout != *layout);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(layout))))
        })
    }

    fn new(layout: &Layout) -> Self {
        let digits_of = |house| layout.each_digit().map(move |digit| Truth::House { house, digit });
        let cells = layout.all_cells().map(|cell| Truth::Cell { cell });
        let truths: Vec<Truth> = cells.chain(layout.all_houses().flat_map(digits_of)).collect();
        let number = |truth: Truth| truths.binary_search(&truth).expect("the truths are in order") as TruthId;
        let bound = layout.all_cells().last().map_or(0, |cell| cell.index() + 1);
        let (mut members, mut slots) =
            (vec![[0; MAX_SIZE]; truths.len()], vec![Vec::new(); bound * MAX_SIZE]);
        for (index, &truth) in truths.iter().enumerate() {
            let member = |place: usize| match truth {
                Truth::Cell { cell } => id(Candidate::new(cell, Digit::from_index(place))),
                Truth::House { house, digit } => id(Candidate::new(layout.members(house)[place], digit)),
            };
            for place in 0..layout.size() {
                members[index][place] = member(place);
                slots[usize::from(member(place))].push(Slot { truth: index as TruthId, bit: 1 << place });
            }
        }
        let naked = |&house: &House| Group {
            truths: layout.members(house).iter().map(|&cell| number(Truth::Cell { cell })).collect(),
            covers: digits_of(house).map(number).collect(),
        };
        let groups_of = |truth: &Truth| match truth {
            Truth::Cell { cell } => layout.houses(*cell).iter().map(naked).collect(),
            Truth::House { house, .. } => {
                vec![Group { truths: naked(house).covers, covers: naked(house).truths }]
            }
        };
        let (groups, sums) = (truths.iter().map(groups_of).collect(), sums(layout));
        let parts = layout.parts().all.iter().map(|part| part.area);
        let areas = Vec::from_iter(sums.iter().map(|sum| sum.cells).chain(parts).take(MOST_SUMS));
        let sums_of = |cell| (0..areas.len()).filter(|&sum| areas[sum].has(Cell::from_index(cell))).collect();
        Self {
            layout: layout.clone(),
            all_sums: (0..areas.len()).collect(),
            sums_of: (0..bound).map(sums_of).collect(),
            truths,
            members,
            groups,
            slots,
            sums,
        }
    }

    /// A bound on the ids.
    pub fn candidates(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn slots(&self, id: Id) -> &[Slot] {
        &self.slots[usize::from(id)]
    }

    /// The truth's candidates whose bits are in the mask.
    #[inline]
    pub fn members(&self, truth: TruthId, mut mask: u32) -> impl Iterator<Item = Id> + Clone + use<> {
        let members = self.members[usize::from(truth)];
        std::iter::from_fn(move || {
            let member = *members.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(member)
        })
    }

    /// Whether the candidate belongs to one of the truths.
    #[inline]
    pub fn is_in(&self, id: Id, truths: &[TruthId]) -> bool {
        self.slots(id).iter().any(|slot| truths.contains(&slot.truth))
    }

    pub fn truth_of(&self, cell: Cell) -> TruthId {
        self.slots[cell.index() * MAX_SIZE][0].truth
    }
}

fn sums(layout: &Layout) -> Vec<Total> {
    let cages = layout.sums().map(|(cells, total)| Total { houses: Vec::new(), cells, total, last: None });
    let small = layout.remainders().iter().filter(|each| each.cells.len() <= LARGEST_REMAINDER);
    let remainders = small.map(|each| Total {
        houses: each.houses.clone(),
        cells: each.cells,
        total: each.total,
        last: None,
    });
    cages.chain(remainders).take(8 * 64).collect()
}
