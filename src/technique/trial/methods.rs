//! The methods that a trial may use, run through their ordinary finders.

use crate::step::Technique;
use crate::sudoku::{Board, Candidate, CandidateSet, Classic, Digit, Geometry, HouseSet, Layout, Truth};
use crate::technique::{self, Finder, Found, GO_ON, Options, Query, Want};

/// Finders that are asked for all their steps at once.
struct Group(Vec<Box<dyn Finder>>);

impl Group {
    fn new(techniques: &[Technique]) -> Result<Self, String> {
        let build = |&technique: &Technique| {
            technique::build(technique, &Options::default()).expect("the methods are classic")
        };
        techniques.iter().map(build).collect::<Result<_, _>>().map(Self)
    }

    fn each_step(&mut self, board: &Board, mut visit: impl FnMut(&Found)) {
        let query = Query { board, solution: None, want: Want::All, max_bonus: 0 };
        for finder in &mut self.0 {
            let _ = finder.find(&query, &mut |found, _| {
                visit(found);
                GO_ON
            });
        }
    }
}

/// What follows an assumption.
pub(crate) trait Methods<G: Geometry>: Sized + Send {
    fn new() -> Result<Self, String>;

    /// The number of rounds, up to `most`, after which the assumption has led to a contradiction.
    fn rounds_to_refute(&mut self, board: &Board<G>, assumed: Candidate, most: usize) -> Option<usize>;
}

/// A variant's trial goes as a case does, so that it adds up its cages.
pub(crate) struct Propagation;

impl Methods<Layout> for Propagation {
    fn new() -> Result<Self, String> {
        Ok(Self)
    }

    fn rounds_to_refute(&mut self, board: &Board<Layout>, assumed: Candidate, most: usize) -> Option<usize> {
        technique::cases::rounds_to_refute(board, assumed).filter(|&rounds| rounds <= most)
    }
}

pub(crate) struct Finders {
    singles: Group,
    patterns: Group,
}

impl Methods<Classic> for Finders {
    fn new() -> Result<Self, String> {
        use Technique::*;
        Ok(Self {
            singles: Group::new(&[NakedSingle, HiddenSingle])?,
            patterns: Group::new(&[NakedPair, HiddenPair, BoxLine, Pointing, NakedTriple, HiddenTriple])?,
        })
    }

    /// A round takes every single at once, or if there is none, every pattern, so the count does
    /// not depend on how the grid is turned or labelled.
    fn rounds_to_refute(&mut self, board: &Board, assumed: Candidate, most: usize) -> Option<usize> {
        let mut board = board.clone();
        board.place(assumed);
        for round in 0..=most {
            if unmet_truths(&board).next().is_some() {
                return Some(round);
            }
            let mut singles = CandidateSet::EMPTY;
            let mut removals = CandidateSet::EMPTY;
            self.singles.each_step(&board, |found| {
                if let Some(placed) = found.effect.placement() {
                    singles.insert(placed);
                }
            });
            if singles.is_empty() {
                self.patterns.each_step(&board, |found| removals |= found.effect.removals());
                if removals.is_empty() {
                    break;
                }
                board.remove(&removals);
            }
            // Of two singles that exclude each other, the later leaves its truth unmet.
            for single in
                Digit::all().flat_map(|digit| singles[digit].map(move |cell| Candidate { cell, digit }))
            {
                if board.has(single) {
                    board.place(single);
                }
            }
        }
        None
    }
}

/// The cells without a candidate, and the houses without a place for a digit.
pub(super) fn unmet_truths(board: &Board) -> impl Iterator<Item = Truth> {
    let in_houses = Digit::all().flat_map(|digit| {
        let allowed = board.places(digit) | board.filled()[digit];
        HouseSet::ALL
            .filter(move |house| !allowed.meets(house.cells()))
            .map(move |house| Truth::House { house, digit })
    });
    (board.empty() - board.candidates().cells()).map(|cell| Truth::Cell { cell }).chain(in_houses)
}
