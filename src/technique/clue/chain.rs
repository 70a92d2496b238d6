//! Chains whose weak links may be pairs that a clue forbids. The shortest has one truth: a candidate
//! that rules out all of a digit's places in a house, or all of a cell's digits.

use std::cell::OnceCell;

use serde::Deserialize;

use super::clues;
use crate::cpu;
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::clue::ClueChain;
use crate::sudoku::{Area, Board, Candidate, Candidates, DigitSet, Geometry, House, Layout, MAX_SIZE, Truth};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Want, report_removal};

type Houses = <Layout as Geometry>::Houses;

/// A chain's first candidate may rule out so many of the last truth's options.
const MOST_LEFT: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Chains {
    #[serde(skip)]
    is_one_link: bool,
    /// The most truths.
    links: usize,
}

impl Default for Chains {
    fn default() -> Self {
        Self { is_one_link: false, links: 6 }
    }
}

impl Chains {
    pub const FORBIDDEN_PAIR: Self = Self { is_one_link: true, links: 1 };
}

impl Finder<Layout> for Chains {
    fn find(&mut self, query: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        let board = query.board;
        if !board.parts().forbids_pairs() {
            return GO_ON;
        }
        let technique = if self.is_one_link { Technique::ForbiddenPair } else { Technique::ClueChain };
        let links = Links::new(board, if self.links == 1 { 0 } else { MOST_LEFT });
        let mut found = Vec::new();
        let mut most = self.links;
        let mut suspects = *board.candidates() - query.solution.copied().unwrap_or_default();
        if self.is_one_link {
            suspects = suspects
                & cpu::fastest(
                    #[inline(always)]
                    || emptiers(board),
                );
        }
        for assumed in suspects.iter() {
            if most == 0 {
                break;
            }
            let Some(path) = links.refute(assumed, most) else { continue };
            let used = links.clues_along(&path);
            if used.is_empty() || (path.len() == 1) != self.is_one_link {
                continue;
            }
            if query.want == Want::Best {
                most = path.len() - 1;
                found.clear();
            }
            found.push((assumed, path, used));
        }
        found.iter().try_for_each(|(assumed, path, used)| {
            report_removal(report, technique, Candidates::from_iter([*assumed]), &|| {
                let truths = path.iter().map(|link| link.1).collect();
                ClueChain { clues: clues(board, used.iter().copied()), truths }.into()
            })
        })
    }
}

/// The candidates that exclude all the options of some truth, which are those that all its options exclude.
#[inline(always)]
fn emptiers(board: &Board<Layout>) -> Candidates {
    let everything = *board.candidates();
    let mut emptiers = Candidates::EMPTY;
    let mut of_cells = vec![everything; board.empty().len()];
    let mut of_houses = vec![everything; board.all_houses().last().map_or(0, |house| house.index() + 1)];
    for digit in board.all_digits() {
        let mut open = Houses::EMPTY;
        for (cell, of_cell) in board.empty().zip(&mut of_cells) {
            if !board.digits(cell).has(digit) {
                continue;
            }
            let excluded = board.parts().excluded_by(board, Candidate { cell, digit });
            *of_cell = *of_cell & excluded;
            for &house in board.houses(cell) {
                let of_house = &mut of_houses[house.index()];
                *of_house = if open.has(house) { *of_house & excluded } else { excluded };
                open = open.with(house);
            }
        }
        open.for_each(|house| emptiers |= of_houses[house.index()]);
    }
    of_cells.into_iter().fold(emptiers, |all, of_cell| all | of_cell)
}

/// What one candidate does if it is true.
#[derive(Clone)]
struct Sequel {
    excluded: Candidates,
    narrowed: Vec<Narrowed>,
}

/// A truth that is left few options, with those.
#[derive(Clone)]
struct Narrowed {
    truth: Truth,
    left: [Option<Candidate>; MOST_LEFT],
}

/// True candidates, from the assumption on, each with the truth that it narrows.
type Path = Vec<(Candidate, Truth)>;

struct Links<'a> {
    board: &'a Board<Layout>,
    /// The most options that a narrowed truth may keep.
    most_left: usize,
    /// By cell.
    houses: Vec<Houses>,
    /// By house.
    cells: [Area; House::COUNT],
    /// By cell and digit.
    sequels: Vec<OnceCell<Box<Sequel>>>,
}

impl<'a> Links<'a> {
    fn new(board: &'a Board<Layout>, most_left: usize) -> Self {
        let bound = board.all_cells().last().map_or(0, |cell| cell.index() + 1);
        let mut houses = vec![Houses::EMPTY; bound];
        let mut cells = [Area::EMPTY; _];
        for house in board.all_houses() {
            cells[house.index()] = board.cells(house);
            board.members(house).iter().for_each(|cell| houses[cell.index()] |= Houses::of(house));
        }
        Self { board, most_left, houses, cells, sequels: vec![OnceCell::new(); bound * MAX_SIZE] }
    }

    fn sequel(&self, candidate: Candidate) -> &Sequel {
        self.sequels[candidate.cell.index() * MAX_SIZE + candidate.digit.index()].get_or_init(|| {
            Box::new(cpu::fastest(
                #[inline(always)]
                || self.work_out(candidate),
            ))
        })
    }

    #[inline(always)]
    fn work_out(&self, candidate: Candidate) -> Sequel {
        let board = self.board;
        let excluded = board.parts().excluded_by(board, candidate);
        let digits = excluded.digits();
        let mut narrowed = Vec::with_capacity(8 * self.most_left);
        // By cell, the digits that it loses, and by digit, the houses that lose it.
        let mut lost = [DigitSet::EMPTY; 256];
        let mut losers = [Houses::EMPTY; MAX_SIZE];
        for digit in digits {
            for cell in excluded[digit] {
                lost[cell.index()] |= DigitSet::of(digit);
                losers[digit.index()] |= self.houses[cell.index()];
            }
        }
        for cell in excluded.cells().without(candidate.cell) {
            let mut left = board.digits(cell) - lost[cell.index()];
            if left.len() <= self.most_left {
                let left = std::array::from_fn(|_| Some(Candidate { cell, digit: left.next()? }));
                narrowed.push(Narrowed { truth: Truth::Cell { cell }, left });
            }
        }
        for digit in digits {
            let places = board.places(digit) - excluded[digit];
            for house in losers[digit.index()] {
                let mut left = places & self.cells[house.index()];
                let is_met = || digit == candidate.digit && left.has(candidate.cell);
                if left.len() <= self.most_left && !is_met() {
                    let left = std::array::from_fn(|_| Some(Candidate { cell: left.next()?, digit }));
                    narrowed.push(Narrowed { truth: Truth::House { house, digit }, left });
                }
            }
        }
        Sequel { excluded, narrowed }
    }

    /// The shortest path, of at most so many truths, whose last the assumption helps to empty.
    fn refute(&self, assumed: Candidate, most: usize) -> Option<Path> {
        let excluded = &self.sequel(assumed).excluded;
        let mut reached = Candidates::<Area>::from_iter([assumed]);
        // True candidates, each with the place here of the one before it, and the truth between them.
        let mut tree: Vec<(Candidate, Option<(usize, Truth)>)> = vec![(assumed, None)];
        let mut front = 0..1;
        for length in 1..=most {
            for at in front.clone() {
                for &Narrowed { truth, left } in &self.sequel(tree[at].0).narrowed {
                    if left.iter().flatten().all(|&option| excluded.has(option)) {
                        let back = std::iter::successors(Some((at, truth)), |&(at, _)| tree[at].1);
                        let mut path = Vec::from_iter(back.map(|(at, truth)| (tree[at].0, truth)));
                        path.reverse();
                        return Some(path);
                    }
                    if let [Some(next), None, ..] = left
                        && length < most
                        && !reached.has(next)
                    {
                        reached.insert(next);
                        tree.push((next, Some((at, truth))));
                    }
                }
            }
            front = front.end..tree.len();
        }
        None
    }

    fn clues_along(&self, path: &Path) -> Vec<usize> {
        let mut used = Vec::new();
        for (at, &(cause, truth)) in path.iter().enumerate() {
            let next = path.get(at + 1).map(|link| link.0);
            for option in self.board.options(truth).iter().filter(|&option| Some(option) != next) {
                let cause = if self.sequel(cause).excluded.has(option) { cause } else { path[0].0 };
                used.extend(self.board.parts().forbidding(self.board, cause, option));
            }
        }
        used
    }
}
