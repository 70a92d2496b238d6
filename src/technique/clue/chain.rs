//! Chains whose weak links may be pairs that a clue forbids. The shortest has one truth: a candidate
//! that rules out all of a digit's places in a house, or all of a cell's digits.

use std::cell::OnceCell;

use serde::Deserialize;

use super::clues;
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::clue::ClueChain;
use crate::sudoku::{Area, Board, Candidate, Candidates, Geometry, Layout, MAX_SIZE, Truth};
use crate::technique::{Finder, Flow, GO_ON, Query, Report, Want, report_removal};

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
        let links = Links { board, sequels: vec![OnceCell::new(); 256 * MAX_SIZE] };
        let mut found = Vec::new();
        let mut most = self.links;
        for assumed in (*board.candidates() - query.solution.copied().unwrap_or_default()).iter() {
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

/// What one candidate does if it is true.
#[derive(Clone)]
struct Sequel {
    excluded: Candidates,
    /// The truths that it leaves few options, with those.
    narrowed: Vec<(Truth, Vec<Candidate>)>,
}

/// True candidates, from the assumption on, each with the truth that it narrows.
type Path = Vec<(Candidate, Truth)>;

struct Links<'a> {
    board: &'a Board<Layout>,
    /// By cell and digit.
    sequels: Vec<OnceCell<Box<Sequel>>>,
}

impl Links<'_> {
    fn sequel(&self, candidate: Candidate) -> &Sequel {
        self.sequels[candidate.cell.index() * MAX_SIZE + candidate.digit.index()].get_or_init(|| {
            let board = self.board;
            let excluded = board.parts().excluded_by(board, candidate);
            let mut narrowed = Vec::new();
            for cell in excluded.cells().without(candidate.cell) {
                let left = board.digits(cell).filter(|&digit| !excluded[digit].has(cell));
                if left.clone().count() <= MOST_LEFT {
                    narrowed
                        .push((Truth::Cell { cell }, left.map(|digit| Candidate { cell, digit }).collect()));
                }
            }
            for digit in excluded.digits() {
                for house in board.all_houses().filter(|&house| board.cells(house).meets(excluded[digit])) {
                    let left = (board.cells(house) & board.places(digit)) - excluded[digit];
                    let is_met = digit == candidate.digit && left.has(candidate.cell);
                    if left.len() <= MOST_LEFT && !is_met {
                        narrowed.push((
                            Truth::House { house, digit },
                            left.map(|cell| Candidate { cell, digit }).collect(),
                        ));
                    }
                }
            }
            Box::new(Sequel { excluded, narrowed })
        })
    }

    /// The shortest path, of at most so many truths, whose last the assumption helps to empty.
    fn refute(&self, assumed: Candidate, most: usize) -> Option<Path> {
        let mut reached = Candidates::<Area>::from_iter([assumed]);
        let mut front: Vec<(Candidate, Path)> = vec![(assumed, Vec::new())];
        for length in 1..=most {
            let excluded = &self.sequel(assumed).excluded;
            for (last, path) in std::mem::take(&mut front) {
                for (truth, left) in &self.sequel(last).narrowed {
                    let longer = || [&path[..], &[(last, *truth)]].concat();
                    if left.iter().all(|&option| excluded.has(option)) {
                        return Some(longer());
                    }
                    if let [next] = left[..]
                        && length < most
                        && !reached.has(next)
                    {
                        reached.insert(next);
                        front.push((next, longer()));
                    }
                }
            }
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
