//! Chooses where to split, by trying the options of the cells and houses where contradictions were met lately.
//!
//! Its arithmetic keeps to the operations that are the same on every platform. The figures are fitted roughly
//! to the hardest published puzzles, and only order the search.

use std::cmp::Reverse;

use crate::sort::Sort;
use crate::sudoku::{Candidate, Cell, DigitsByCell, Geometry, Layout, MAX_SIZE, Narrower, Truth};

/// Each contradiction counts for so much more than the one before it.
const GROWTH: f32 = 1.0005;
/// A digit of a house is tried only if it has so few places.
const MOST_PLACES: usize = 4;
/// How fast a proof shrinks with each bit of freedom that the cells lose.
const SHRINKING: f32 = 0.009;
/// The freedom of a cell with so many digits, in bits.
const BITS: [f32; MAX_SIZE + 1] =
    [0.0, 0.0, 1.0, 1.58, 2.0, 2.32, 2.58, 2.81, 3.0, 3.17, 3.32, 3.46, 3.58, 3.7, 3.81, 3.91, 4.0];
/// The size of a case that fails at once, for each unit of work that it takes to fail.
const SIZE_OF_WORK: f32 = 1e-6;
/// A proof is large if plain search would take so many guesses. Then the best few splits are sampled, by
/// following so many positions of each level of that search.
const LARGE: f32 = 3000.0;
const SAMPLED: usize = 8;
const SAMPLE: usize = 24;

pub(super) struct Outlook<'a> {
    layout: &'a Layout,
    /// By cell: its part in contradictions.
    blame: [f32; 256],
    next_blame: f32,
}

/// A truth whose options have been tried.
pub(super) struct Split {
    pub truth: Truth,
    pub options: Vec<Probe>,
}

#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub option: Candidate,
    /// Whether it fails at once.
    pub fails: bool,
    /// A guess at its case's share of the proof.
    pub size: f32,
}

impl Split {
    /// The options that do not fail at once.
    pub fn survivors(&self) -> usize {
        self.options.iter().filter(|probe| !probe.fails).count()
    }
}

impl<'a> Outlook<'a> {
    pub fn new(layout: &'a Layout, involvement: [f32; 256]) -> Self {
        Self { layout, blame: involvement, next_blame: 1.0 }
    }

    /// Tries the `count` likeliest truths on settled marks. The most promising come first.
    pub fn splits(&mut self, narrower: &mut Narrower, marks: &DigitsByCell, count: usize) -> Vec<Split> {
        let weights = self.weights(marks);
        let freedom = |marks: &DigitsByCell| -> f32 {
            weights.iter().map(|(cell, weight)| weight * BITS[marks[cell.index()].len()]).sum()
        };
        let before = freedom(marks);
        let mut splits: Vec<Split> = Vec::new();
        for truth in self.ranked(marks).into_iter().take(count) {
            let mut options = Vec::new();
            for option in self.options(truth, marks) {
                let known =
                    splits.iter().flat_map(|split| &split.options).find(|probe| probe.option == option);
                options.push(known.copied().unwrap_or_else(|| {
                    let work = narrower.work();
                    let left = self.suppose(narrower, marks, option).map(freedom);
                    let failing = SIZE_OF_WORK * (narrower.work() - work) as f32;
                    Probe {
                        option,
                        fails: left.is_none(),
                        size: left.map_or(failing, |left| share(before - left)),
                    }
                }));
            }
            splits.push(Split { truth, options });
        }
        splits
            .order_by_cached_key(|split| split.options.iter().map(|probe| probe.size).sum::<f32>().to_bits());
        splits
    }

    /// Searches with so many guesses, only to learn where contradictions lie.
    pub fn explore(&mut self, narrower: &mut Narrower, marks: &DigitsByCell, guesses: &mut usize) {
        let Some(cell) = self.most_urgent(marks) else { return };
        for digit in marks[cell.index()] {
            let Some(left) = guesses.checked_sub(1) else { return };
            *guesses = left;
            if let Some(&after) = self.suppose(narrower, marks, Candidate { cell, digit }) {
                self.explore(narrower, &after, guesses);
            }
        }
    }

    /// If the proof looks large, which it says, puts first the split whose sample promises least.
    pub fn refine(&self, narrower: &mut Narrower, marks: &DigitsByCell, splits: &mut [Split]) -> bool {
        let mut least = f32::MAX;
        for at in 0..splits.len().min(SAMPLED) {
            let guesses = self.sample(narrower, marks, &splits[at], least);
            if at == 0 && guesses < LARGE {
                return false;
            }
            if guesses < least {
                least = guesses;
                splits.swap(0, at);
            }
        }
        true
    }

    /// About how many guesses plain search would take after a split. It stops counting at the bound.
    fn sample(&self, narrower: &mut Narrower, marks: &DigitsByCell, split: &Split, bound: f32) -> f32 {
        let after = |probe: &Probe| narrower.suppose(marks, probe.option).ok().copied();
        let mut level = Vec::from_iter(split.options.iter().filter_map(after));
        let mut guesses = 0.0;
        // How many positions each of the level stands for.
        let mut weight = 1.0;
        while !level.is_empty() && guesses < bound {
            let count = level.len().min(SAMPLE);
            weight *= level.len() as f32 / count as f32;
            let mut next = Vec::new();
            for marks in (0..count).map(|at| &level[(2 * at + 1) * level.len() / (2 * count)]) {
                let Some(cell) = self.most_urgent(marks) else { continue };
                for digit in marks[cell.index()] {
                    guesses += weight;
                    next.extend(narrower.suppose(marks, Candidate { cell, digit }).ok().copied());
                }
            }
            level = next;
        }
        guesses
    }

    fn most_urgent(&self, marks: &DigitsByCell) -> Option<Cell> {
        self.open(marks).max_by_key(|&cell| self.urgency(&[cell], marks[cell.index()].len()))
    }

    fn open(&self, marks: &DigitsByCell) -> impl Iterator<Item = Cell> {
        self.layout.all_cells().filter(|cell| marks[cell.index()].has_several())
    }

    fn options(&self, truth: Truth, marks: &DigitsByCell) -> Vec<Candidate> {
        match truth {
            Truth::Cell { cell } => marks[cell.index()].map(|digit| Candidate { cell, digit }).collect(),
            Truth::House { house, digit } => {
                let places = self.layout.cells(house).filter(|cell| marks[cell.index()].has(digit));
                places.map(|cell| Candidate { cell, digit }).collect()
            }
        }
    }

    /// How much each open cell's freedom counts. They average 1.
    fn weights(&self, marks: &DigitsByCell) -> Vec<(Cell, f32)> {
        let mut weights =
            Vec::from_iter(self.open(marks).map(|cell| (cell, self.blame[cell.index()].sqrt())));
        let mean = weights.iter().map(|&(_, weight)| weight).sum::<f32>() / weights.len() as f32;
        weights.iter_mut().for_each(|(_, weight)| *weight /= mean);
        weights
    }

    /// Highest for a truth with few options in cells with much blame.
    fn urgency(&self, cells: &[Cell], options: usize) -> u32 {
        let blame: f32 = cells.iter().map(|cell| self.blame[cell.index()]).sum();
        (blame / (cells.len() * options * (options + 1)) as f32).to_bits()
    }

    /// The open truths, the most urgent first.
    fn ranked(&self, marks: &DigitsByCell) -> Vec<Truth> {
        let of_cell = |cell: Cell| (self.urgency(&[cell], marks[cell.index()].len()), Truth::Cell { cell });
        let mut ranked = Vec::from_iter(self.open(marks).map(of_cell));
        let mut places = Vec::new();
        for house in self.layout.all_houses() {
            for digit in self.layout.each_digit() {
                places.clear();
                places
                    .extend(self.layout.members(house).iter().filter(|cell| marks[cell.index()].has(digit)));
                if (2..=MOST_PLACES).contains(&places.len()) {
                    ranked.push((self.urgency(&places, places.len()), Truth::House { house, digit }));
                }
            }
        }
        ranked.order_by_key(|&(urgency, _)| Reverse(urgency));
        ranked.into_iter().map(|(_, truth)| truth).collect()
    }

    /// What follows from an option, unless it fails. Then it lays the blame.
    fn suppose<'n>(
        &mut self,
        narrower: &'n mut Narrower,
        marks: &DigitsByCell,
        option: Candidate,
    ) -> Option<&'n DigitsByCell> {
        let culprits = match narrower.suppose(marks, option) {
            Ok(after) => return Some(after),
            Err(culprits) => culprits,
        };
        self.blame[option.cell.index()] += self.next_blame;
        culprits.iter().for_each(|cell| self.blame[cell.index()] += self.next_blame / culprits.len() as f32);
        self.next_blame *= GROWTH;
        if self.next_blame > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.next_blame).max(1e-10));
            self.next_blame = 1.0;
        }
        None
    }
}

/// The share of a proof that is left once so many bits are lost. It falls off almost exponentially.
fn share(bits: f32) -> f32 {
    (0..3).fold(1.0 / (1.0 + SHRINKING * bits), |share, _| share * share)
}
