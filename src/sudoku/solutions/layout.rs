//! Solution search on any grid: singles and sums, then a guess in the cell with the fewest candidates
//! for the contradictions that it has had a part in.

use std::ops::ControlFlow;

use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::sudoku::sums::Sum;
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, Digit, DigitSet, Failure, Geometry, Layout};

/// The most work that a search may do: a unit for each house that it looks over, and for each partial
/// filling of a sum.
pub(super) const WORK_LIMIT: u64 = 100_000_000;
/// The work between two reports to a monitor: a few milliseconds.
const REPORT_EVERY: u64 = 100_000;
/// Larger innies and outies seldom repay their cost.
const LARGEST_REMAINDER: usize = 4;

/// Cells that constrain each other.
struct Group {
    cells: Vec<u8>,
    /// None for a house.
    total: Option<u16>,
    /// One more than the contradictions that it has shown.
    weight: u32,
}

/// Each cell's candidates. A filled cell keeps its digit.
type Marks = [DigitSet; 256];

struct Search<'a> {
    layout: &'a Layout,
    /// Which of a cell's candidates to guess first.
    pick: &'a mut dyn FnMut(Cell, DigitSet) -> Option<Digit>,
    groups: Vec<Group>,
    /// By cell: its peers, and the groups that it is in.
    peers: Vec<Vec<u8>>,
    memberships: Vec<Vec<usize>>,
    /// The cells whose one digit has yet to leave their peers, and the groups to look over again.
    settled: Vec<u8>,
    stale: Vec<bool>,
    work_left: u64,
    monitor: Option<(&'a Monitor, Progress)>,
    reported_at: u64,
}

pub(super) fn search(
    board: &Board<Layout>,
    limit: u64,
    monitor: Option<&Monitor>,
    pick: &mut dyn FnMut(Cell, DigitSet) -> Option<Digit>,
    visit: &mut dyn FnMut(Candidates) -> ControlFlow<()>,
) -> Result<(), Failure> {
    let mut search = Search::new(board, limit, pick);
    search.monitor = monitor.map(|monitor| (monitor, Progress::Solving { empty_cells: board.empty().len() }));
    let mut marks = [DigitSet::EMPTY; 256];
    for cell in board.all_cells() {
        marks[cell.index()] = board.value(cell).map_or(board.digits(cell), DigitSet::of);
    }
    search.settled.extend(board.all_cells().filter(|&cell| !board.digits(cell).has_several()).map(index));
    let is_stopped = search.explore(marks, visit).is_break();
    if monitor.is_some_and(Monitor::is_cancelled) {
        return Err(Failure::Cancelled);
    }
    if is_stopped && search.work_left == 0 { Err(Failure::Limit) } else { Ok(()) }
}

fn index(cell: Cell) -> u8 {
    cell.index() as u8
}

impl<'a> Search<'a> {
    fn new(
        layout: &'a Layout,
        work_left: u64,
        pick: &'a mut dyn FnMut(Cell, DigitSet) -> Option<Digit>,
    ) -> Self {
        let houses = layout
            .all_houses()
            .map(|house| layout.cells(house))
            .chain(layout.hidden_windows().iter().copied());
        let remainders = layout.remainders().iter().filter(|each| each.cells.len() <= LARGEST_REMAINDER);
        let sums = layout.sums().chain(remainders.map(|each| (each.cells, each.total)));
        let (mut groups, mut memberships) = (Vec::new(), vec![Vec::new(); 256]);
        let mut peers = vec![Area::EMPTY; 256];
        for (cells, total) in
            houses.map(|cells| (cells, None)).chain(sums.map(|(cells, total)| (cells, Some(total))))
        {
            for cell in cells {
                memberships[cell.index()].push(groups.len());
                peers[cell.index()] |= if total.is_none() { cells.without(cell) } else { Area::EMPTY };
            }
            groups.push(Group { cells: cells.map(index).collect(), total, weight: 1 });
        }
        layout.all_cells().for_each(|cell| peers[cell.index()] |= layout.peers(cell));
        let peers = peers.into_iter().map(|peers| peers.map(index).collect()).collect();
        Self {
            layout,
            pick,
            stale: vec![true; groups.len()],
            groups,
            peers,
            memberships,
            settled: Vec::new(),
            work_left,
            monitor: None,
            reported_at: work_left,
        }
    }

    fn explore(
        &mut self,
        mut marks: Marks,
        visit: &mut dyn FnMut(Candidates) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        loop {
            let is_open = self.propagate(&mut marks).is_some();
            self.settled.clear();
            self.stale.fill(false);
            if self.work_left == 0 {
                return ControlFlow::Break(());
            }
            if let Some((monitor, progress)) = self.monitor
                && self.reported_at - self.work_left > REPORT_EVERY
            {
                self.reported_at = self.work_left;
                monitor.report(progress)?;
            }
            if !is_open {
                return ControlFlow::Continue(());
            }
            let Some(cell) = self.most_constrained(&marks) else {
                let cells = self.layout.all_cells();
                return visit(
                    cells
                        .filter_map(|cell| Some(Candidate::new(cell, marks[cell.index()].first()?)))
                        .collect(),
                );
            };
            let digits = marks[usize::from(cell)];
            let picked = (self.pick)(Cell::from_index(cell.into()), digits);
            let (mut guessed, rest) = (marks, picked.map_or(digits.rest(), |digit| digits.without(digit)));
            self.narrow(&mut guessed, cell, digits - rest);
            self.explore(guessed, visit)?;
            self.narrow(&mut marks, cell, rest);
        }
    }

    fn most_constrained(&self, marks: &Marks) -> Option<u8> {
        let score = |cell: &u8| {
            let groups = self.memberships[usize::from(*cell)].iter();
            let weight: u64 = groups.map(|&group| u64::from(self.groups[group].weight)).sum();
            (weight << 10) / marks[usize::from(*cell)].len().pow(2) as u64
        };
        self.layout.all_cells().filter(|cell| marks[cell.index()].has_several()).map(index).max_by_key(score)
    }

    /// Leaves a cell only those of its candidates that are among the digits. `None` if there is none.
    #[inline]
    fn narrow(&mut self, marks: &mut Marks, cell: u8, digits: DigitSet) -> Option<()> {
        let mark = &mut marks[usize::from(cell)];
        if !mark.within(digits) {
            *mark &= digits;
            self.memberships[usize::from(cell)].iter().for_each(|&group| self.stale[group] = true);
            self.settled.extend((!mark.has_several()).then_some(cell));
        }
        (!mark.is_empty()).then_some(())
    }

    /// `None` at a contradiction.
    fn propagate(&mut self, marks: &mut Marks) -> Option<()> {
        loop {
            while let Some(cell) = self.settled.pop() {
                let others = DigitSet(!marks[usize::from(cell)].0);
                for at in 0..self.peers[usize::from(cell)].len() {
                    let peer = self.peers[usize::from(cell)][at];
                    if self.narrow(marks, peer, others).is_none() {
                        let groups = &self.memberships[usize::from(peer)];
                        groups.iter().for_each(|&group| self.groups[group].weight += 1);
                        return None;
                    }
                }
            }
            let Some(group) = self.stale.iter().position(|&is_stale| is_stale) else { return Some(()) };
            let cells = std::mem::take(&mut self.groups[group].cells);
            let outcome = match self.groups[group].total {
                None => self.check_house(marks, &cells),
                Some(total) => self.check_sum(marks, &cells, total),
            };
            (self.groups[group].cells, self.stale[group]) = (cells, false);
            self.groups[group].weight += 3 * u32::from(outcome.is_none());
            outcome.filter(|()| self.work_left > 0)?;
        }
    }

    fn check_house(&mut self, marks: &mut Marks, cells: &[u8]) -> Option<()> {
        self.work_left = self.work_left.saturating_sub(1);
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            twice |= once & marks[usize::from(cell)];
            once |= marks[usize::from(cell)];
        }
        for &cell in cells {
            let lone = marks[usize::from(cell)] - twice;
            if !lone.is_empty() {
                lone.only()?;
                self.narrow(marks, cell, lone)?;
            }
        }
        (once == self.layout.all_digits()).then_some(())
    }

    fn check_sum(&mut self, marks: &mut Marks, cells: &[u8], total: u16) -> Option<()> {
        let marked = cells.iter().map(|&cell| (Cell::from_index(cell.into()), marks[usize::from(cell)]));
        let ways = Sum::new(self.layout, marked, total.into()).ways();
        self.work_left = self.work_left.saturating_sub(cells.len() as u64 + ways.work);
        cells.iter().zip(ways.digits).try_for_each(|(&cell, digits)| self.narrow(marks, cell, digits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_runs_out_of_work_says_so() {
        let puzzle: crate::Puzzle = format!("rules=6x6+anti-knight:{}", ".".repeat(36)).parse().unwrap();
        let board = puzzle.position().board().unwrap();
        let first = |limit| {
            search(&board, limit, None, &mut |_, digits| digits.first(), &mut |_| ControlFlow::Break(()))
        };
        assert_eq!((first(30), first(WORK_LIMIT)), (Err(Failure::Limit), Ok(())));
    }
}
