//! Finds the triples worth trying.
//!
//! A target is false, so the solution has a *witness*: a peer that holds the target's digit. The
//! stems' true digits must be ruled out like any others, and only a witness can do that. So the
//! witness is a stem itself, or an excluder whose other digits are true in the stems. That leaves
//! about a hundred choices of a first stem and a digit, and each tries all second stems at once.

use super::{Screening, Suspect, within_reach};
use crate::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

impl Screening<'_> {
    pub fn triples(&mut self, solution: &CandidateSet) {
        let board = self.board;
        for digit in Digit::all() {
            for witness in solution[digit] & board.empty() {
                let targets = board.places(digit) & witness.peers();
                self.try_stem(witness, digit, targets, board.empty());
                if !self.small.has(witness) {
                    continue;
                }
                let seen = witness.peers() & board.empty();
                let mut true_in = board.digits(witness).without(digit).map(|other| seen & solution[other]);
                let firsts = true_in.next().unwrap_or_default();
                let seconds = true_in.next().unwrap_or(seen);
                firsts.for_each(|first| self.try_stem(first, digit, targets.without(first), seconds));
            }
        }
    }

    /// Looks among these targets and second stems for some that leave the first stem nothing.
    #[inline]
    fn try_stem(&mut self, first: Cell, digit: Digit, targets: CellSet, seconds: CellSet) {
        let mut digits = self.board.digits(first);
        if targets.meets(first.peers()) {
            digits = digits.without(digit);
        }
        let mut seconds = seconds.without(first);
        for own in digits {
            seconds &= self.opposing(Candidate::new(first, own), digit, targets);
            if seconds.is_empty() {
                return;
            }
        }
        for second in seconds {
            let common = first.peers() & second.peers() & self.small;
            for target in targets.without(second) {
                let excluders = common & target.peers();
                if excluders.has_several()
                    && self.is_excluded(Candidate::new(target, digit), first, second, excluders)
                {
                    self.suspects
                        .extend(in_scan_order([first, second, target].into_iter().collect(), self.small));
                }
            }
        }
    }

    /// The cells with no digit that could stand beside a stem's candidate and the target's digit,
    /// giving the target the benefit of the doubt.
    #[inline]
    fn opposing(&self, own: Candidate, digit: Digit, targets: CellSet) -> CellSet {
        let board = self.board;
        let taken = DigitSet::of(digit).with(own.digit);
        let with_target = board.places(digit);
        let with_own = board.places(own.digit);
        let nearly_empty = (self.bivalue & (with_target | with_own)) | (self.small & with_target & with_own);
        // Where each digit is ruled out; the last entry is for excluders that are empty already.
        let mut reach = [CellSet::EMPTY; 10];
        reach[own.digit.index()] = own.cell.peers();
        reach[digit.index()] = CellSet::ALL;
        for excluder in nearly_empty & own.cell.peers() {
            let left = board.digits(excluder) - taken;
            let useful = if excluder.peers().meets(targets) { excluder.peers() } else { CellSet::EMPTY };
            reach[(left.0 | 1 << 9).trailing_zeros() as usize] |= useful;
        }
        within_reach(board, &reach) | reach[9]
    }

    /// Whether no filling of the stems can stand beside the target.
    fn is_excluded(&self, target: Candidate, first: Cell, second: Cell, excluders: CellSet) -> bool {
        let choices = |cell: Cell| {
            let all = self.board.digits(cell).map(move |digit| Candidate { cell, digit });
            all.filter(move |&choice| !choice.excludes(target))
        };
        choices(first).all(|a| {
            choices(second).filter(|&b| !a.excludes(b)).all(|b| {
                let used = DigitSet::of(target.digit).with(a.digit).with(b.digit);
                excluders.into_iter().any(|excluder| self.board.digits(excluder).within(used))
            })
        })
    }
}

/// Where the scan first meets a base, if it does: the third cell is small, and sees one of the first two.
fn in_scan_order(base: CellSet, small: CellSet) -> Option<Suspect> {
    let with_third = |third: Cell| {
        let first_two = base.without(third);
        let house = first_two.flat_map(Cell::houses).position(|house| house.cells().has(third))?;
        Some(Suspect { first_two, third: Some((house, third)) })
    };
    (base & small).filter_map(with_third).min()
}
