//! Solution search on any grid, over the relations of its clues. It narrows the candidates as far as
//! each relation allows, then guesses in the cell with the fewest for the contradictions met there lately.
//! Its first guesses are its least informed, so now and then it starts afresh.

mod blame;
mod domains;
mod explored;
mod fillings;
mod houses;
mod implied;
mod matching;
mod narrower;
mod network;
mod sum;
#[cfg(test)]
mod tests;
mod tight;

use std::cell::OnceCell;
use std::ops::ControlFlow;

use self::blame::Blame;
use self::domains::Domains;
use self::explored::{Explored, Guess};
pub(crate) use self::implied::{Implied, implied_sums};
pub(crate) use self::narrower::{DigitsByCell, Narrower};
pub(crate) use self::network::Network;
pub(crate) use self::tight::{Equality, Tight, tight_sums};
use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::sudoku::{Board, Candidate, Candidates, Cell, Digit, DigitSet, Failure, Layout};

/// The most work that a search may do. A unit is about that of looking over one house.
pub(super) const WORK_LIMIT: u64 = 400_000_000;
/// The work between two reports to a monitor: a few milliseconds.
const REPORT_EVERY: u64 = 100_000;
const USUAL: Schedule = Schedule { patience: 400, hard: 200_000 };

/// Which of a cell's candidates to guess first.
pub(super) type Pick<'a> = dyn FnMut(Cell, DigitSet) -> Option<Digit> + 'a;
pub(super) type Visit<'a> = dyn FnMut(Candidates) -> ControlFlow<()> + 'a;

struct Search<'a, 'b> {
    domains: Domains<'a>,
    pick: &'a mut Pick<'b>,
    visit: &'a mut Visit<'b>,
    blame: Blame,
    /// Those of this attempt that led here.
    guesses: Vec<Guess>,
    explored: Explored,
    /// The contradictions that this attempt may still meet.
    patience: usize,
    monitor: Option<&'a Monitor>,
    progress: Progress,
    next_report: u64,
}

/// When a search starts afresh.
struct Schedule {
    /// The contradictions that the first attempt may meet. Each later one may meet half as many again.
    patience: usize,
    /// The work after which it looks for tight sums, which takes about as long.
    hard: u64,
}

/// Why an attempt was left unfinished.
enum Stop {
    Ended(Result<(), Failure>),
    Stuck,
}

/// Visits a board's solutions, each once, until the visitor breaks.
pub(super) fn search<'a>(
    board: &Board<Layout>,
    limit: u64,
    monitor: Option<&Monitor>,
    pick: &mut Pick<'a>,
    visit: &mut Visit<'a>,
) -> Result<(), Failure> {
    search_by(USUAL, board, limit, monitor, pick, visit)
}

fn search_by<'a>(
    Schedule { mut patience, hard }: Schedule,
    board: &Board<Layout>,
    limit: u64,
    monitor: Option<&Monitor>,
    pick: &mut Pick<'a>,
    visit: &mut Visit<'a>,
) -> Result<(), Failure> {
    let stronger = OnceCell::new();
    let mut search = Search {
        domains: Domains::new(board.network(), limit),
        pick,
        visit,
        blame: Blame::new(board.network().involvement),
        guesses: Vec::new(),
        explored: Explored::default(),
        patience: 0,
        monitor,
        progress: Progress::Solving { empty_cells: board.empty().len() },
        next_report: REPORT_EVERY,
    };
    loop {
        search.patience = patience;
        match search.attempt(board) {
            ControlFlow::Continue(()) => return Ok(()),
            ControlFlow::Break(Stop::Ended(outcome)) => return outcome,
            ControlFlow::Break(Stop::Stuck) => search.explored.0.push(std::mem::take(&mut search.guesses)),
        }
        patience = patience.saturating_add(patience / 2);
        let work = search.domains.work;
        let network =
            if work < hard { board.network() } else { stronger.get_or_init(|| with_tight_sums(board)) };
        search.domains = Domains::new(network, limit);
        search.domains.work = work;
    }
}

fn with_tight_sums(layout: &Layout) -> Network {
    Network::with_sums(layout, &Vec::from_iter(tight_sums(layout).iter().map(|sum| sum.left.relation())))
}

impl<'a> Search<'a, '_> {
    fn attempt(&mut self, board: &Board<Layout>) -> ControlFlow<Stop> {
        match self.domains.start(board) {
            Some(()) => self.explore(None),
            None => ControlFlow::Continue(()),
        }
    }

    fn explore(&mut self, mut guessed: Option<Cell>) -> ControlFlow<Stop> {
        loop {
            let outcome = self.propagate();
            if let Err(failure) = self.may_go_on() {
                return ControlFlow::Break(Stop::Ended(Err(failure)));
            }
            if let Err(culprits) = outcome {
                self.blame.lay(guessed, culprits);
                self.patience = self.patience.saturating_sub(1);
                return ControlFlow::Continue(());
            }
            let Some(cell) = self.blame.most_urgent(&self.domains) else {
                let digit = |&cell: &Cell| Some(Candidate::new(cell, self.domains.of(cell).first()?));
                let solution = self.domains.network.cells.iter().filter_map(digit).collect();
                return (self.visit)(solution).map_break(|()| Stop::Ended(Ok(())));
            };
            if self.patience == 0 {
                return ControlFlow::Break(Stop::Stuck);
            }
            let digits = self.guess(cell);
            let before = self.domains.digits;
            let depth = self.guesses.len();
            guessed = Some(cell);
            self.guesses.push(Guess { cell, digits, is_done: false });
            self.domains.narrow(cell, digits);
            self.explore(guessed)?;
            self.guesses.truncate(depth);
            self.guesses.push(Guess { cell, digits, is_done: true });
            self.domains.restore(&before);
            self.domains.narrow(cell, DigitSet(!digits.0));
        }
    }

    fn propagate(&mut self) -> Result<(), &'a [Cell]> {
        loop {
            self.domains.propagate()?;
            self.explored.exclude(&mut self.domains).ok_or(&[][..])?;
            if self.domains.changed.is_empty() || self.domains.is_spent() {
                return Ok(());
            }
        }
    }

    /// The candidates to try first: the picked one, or where bounds matter most, its half of them.
    fn guess(&mut self, cell: Cell) -> DigitSet {
        let digits = self.domains.of(cell);
        let picked = (self.pick)(cell, digits).map_or(digits - digits.rest(), DigitSet::of);
        if digits.len() <= 3 || !self.domains.network.bounded.has(cell) {
            return picked;
        }
        let lower: DigitSet = digits.take(digits.len() / 2).collect();
        if lower.meets(picked) { lower } else { digits - lower }
    }

    fn may_go_on(&mut self) -> Result<(), Failure> {
        if self.domains.is_spent() {
            return Err(Failure::Limit);
        }
        if let Some(monitor) = self.monitor.filter(|_| self.domains.work >= self.next_report) {
            self.next_report = self.domains.work + REPORT_EVERY;
            if monitor.report(self.progress).is_break() {
                return Err(Failure::Cancelled);
            }
        }
        Ok(())
    }
}
