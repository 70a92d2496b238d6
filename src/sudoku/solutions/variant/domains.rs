//! The digits that each cell may still hold, and the loop that narrows them.
//!
//! Here and in the checks, `None` stands for a contradiction.

use super::narrower::DigitsByCell;
use super::network::{Check, Network};
use super::sum::Span;
use crate::grid::Bits;
use crate::sudoku::{Area, Board, Cell, Digit, DigitSet, Geometry, Layout, Transition};

pub(super) struct Domains<'a> {
    pub network: &'a Network,
    /// By cell. A filled cell keeps its digit.
    pub digits: [DigitSet; 256],
    /// The same by house, as far as the changes have been passed on.
    by_house: Vec<DigitSet>,
    pub work: u64,
    limit: u64,
    /// The cells whose neighbours have yet to hear of a change.
    pub changed: Bits<4>,
    /// A bit for each check that has to be made again.
    stale: Vec<u64>,
    /// Scratch space for sums, and for walks.
    pub spans: Vec<Span>,
    pub steps: Vec<Transition>,
}

impl<'a> Domains<'a> {
    pub fn new(network: &'a Network, limit: u64) -> Self {
        Self {
            network,
            digits: network.start,
            by_house: Vec::new(),
            work: 0,
            limit,
            changed: network.cells.iter().map(|cell| cell.index()).collect(),
            stale: vec![0; network.words],
            spans: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Takes on a board's digits and candidates.
    pub fn start(&mut self, board: &Board<Layout>) -> Option<()> {
        self.restore(&self.network.start);
        for cell in board.all_cells() {
            self.narrow(cell, board.value(cell).map_or(board.digits(cell), DigitSet::of))?;
        }
        Some(())
    }

    /// Goes back to other marks.
    pub fn restore(&mut self, marks: &DigitsByCell) {
        self.digits = *marks;
        self.network.houses.copy(marks, &mut self.by_house);
    }

    pub fn is_spent(&self) -> bool {
        self.work > self.limit
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// Leaves a cell only those of its candidates that are among the digits.
    #[inline]
    pub fn narrow(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        let own = &mut self.digits[cell.index()];
        let kept = *own & digits;
        self.changed.0[cell.index() / 64] |= u64::from(kept != *own) << (cell.index() % 64);
        *own = kept;
        (!kept.is_empty()).then_some(())
    }

    /// Some cell of these holds the digit, so no cell that sees all its places does.
    pub fn require(&mut self, cells: &[Cell], digit: Digit) -> Option<()> {
        let mut places = cells.iter().copied().filter(|&cell| self.of(cell).has(digit));
        let first = places.next()?;
        let Some(second) = places.next() else { return self.narrow(first, DigitSet::of(digit)) };
        let sight = |cell: Cell| self.network.sight[cell.index()];
        let mut seeing: Area = places.fold(sight(first) & sight(second), |all, cell| all & sight(cell));
        self.work += 1;
        seeing.try_for_each(|cell| self.narrow(cell, DigitSet(!DigitSet::of(digit).0)))
    }

    /// Narrows until nothing changes or the work is spent. A contradiction gives the cells where it showed.
    pub fn propagate(&mut self) -> Result<(), &'a [Cell]> {
        let outcome = self.settle();
        if outcome.is_err() {
            self.changed = Bits::EMPTY;
            self.stale.fill(0);
        }
        outcome
    }

    fn settle(&mut self) -> Result<(), &'a [Cell]> {
        let network = self.network;
        while !self.is_spent() {
            if !self.changed.is_empty() {
                self.spread_all()?;
                self.check_houses()?;
            } else if let Some(index) = take_first(&mut self.stale) {
                self.check(index).ok_or(&network.checks[index].0[..])?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// It takes the cells in rounds, so that one change is passed on for several.
    #[inline]
    fn spread_all(&mut self) -> Result<(), &'a [Cell]> {
        while !self.changed.is_empty() {
            for word in 0..self.changed.0.len() {
                let mut round = self.changed.0[word];
                while round != 0 {
                    let index = 64 * word + round.trailing_zeros() as usize;
                    round &= round - 1;
                    self.changed.remove(index);
                    self.spread(Cell::from_index(index))?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn check_houses(&mut self) -> Result<(), &'a [Cell]> {
        let houses = &self.network.houses;
        let mut pressed = houses.pressed(&self.by_house);
        while pressed != 0 {
            let cells = &houses.members[pressed.trailing_zeros() as usize][..];
            pressed &= pressed - 1;
            self.check_house(cells).ok_or(cells)?;
        }
        Ok(())
    }

    /// Makes one check.
    #[inline]
    pub fn check(&mut self, index: usize) -> Option<()> {
        let (cells, check) = &self.network.checks[index];
        self.work += 1;
        match check {
            Check::Subsets => super::matching::check(cells, self),
            Check::Sum(sum) => sum.check(cells, self),
            Check::List(list) => list.check(cells, self),
            Check::Walk(walk) => walk.check(cells, self),
            Check::Crossing(others) => {
                let held = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.of(cell));
                others.iter().try_for_each(|&cell| self.narrow(cell, held))
            }
        }
    }

    /// Passes a cell's change on to its peers, its partners and its checks.
    #[inline]
    fn spread(&mut self, cell: Cell) -> Result<(), &'a [Cell]> {
        let network = self.network;
        let digits = self.of(cell);
        self.stale.iter_mut().zip(network.watchers(cell)).for_each(|(stale, watchers)| *stale |= watchers);
        network.houses.update(&mut self.by_house, cell, digits);
        if !digits.has_several() {
            for peers in network.peers[cell.index()].chunks(64) {
                // Which peers have the digit is too hard to predict for a branch on each.
                let mut losers =
                    peers.iter().rfold(0, |all, &peer| all << 1 | u64::from(self.of(peer).meets(digits)));
                while losers != 0 {
                    let peer = &peers[losers.trailing_zeros() as usize];
                    losers &= losers - 1;
                    self.narrow(*peer, DigitSet(!digits.0)).ok_or(std::slice::from_ref(peer))?;
                }
            }
        }
        let partners = &network.partners[cell.index()];
        self.work += 1 + partners.len() as u64 / 4;
        for partner in partners {
            let allowed = partner.allowed_by(digits);
            self.narrow(partner.cells[1], allowed).ok_or(&partner.cells[..])?;
        }
        Ok(())
    }

    fn check_house(&mut self, cells: &[Cell]) -> Option<()> {
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        let mut filled = DigitSet::EMPTY;
        for &cell in cells {
            let digits = self.of(cell);
            twice |= once & digits;
            once |= digits;
            filled |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        let lone = once - twice - filled;
        if !lone.is_empty() {
            for &cell in cells {
                let own = self.of(cell) & lone;
                if !own.is_empty() {
                    own.only()?;
                    self.narrow(cell, own)?;
                }
            }
        }
        (once == DigitSet::up_to(cells.len())).then_some(())
    }
}

#[inline]
fn take_first(words: &mut [u64]) -> Option<usize> {
    let (at, word) = words.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
    let bit = word.trailing_zeros() as usize;
    *word &= *word - 1;
    Some(64 * at + bit)
}
