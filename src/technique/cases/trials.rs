//! The proofs of the trials of one position.

use super::grid::{Grid, Subsets};
use super::plan::Plan;
use super::tables::id;
use super::trail::Trail;
use super::{evidence, write_out};
use crate::step::argument::Argument;
use crate::step::{Effect, Evidence};
use crate::sudoku::{Board, Candidate, CellBits, Truth};
use crate::technique::Scannable;

/// Each method takes the effect of a trial that the finder has reported in this position.
pub(crate) struct Trials<G: Scannable> {
    grid: Grid<G>,
    trail: Trail,
}

impl<G: Scannable> Trials<G> {
    pub fn new(board: &Board<G>) -> Self {
        let grid = Grid::new(board, Vec::new());
        Self { trail: Trail::new(&grid, Subsets::Triples), grid }
    }

    /// The rounds after which it fails, unless it needs a triple. They are a rough guide to its length.
    pub fn rounds(&self, effect: &Effect<impl CellBits>) -> Option<usize> {
        self.grid.rounds_to_refute(id(assumed(effect)))
    }

    /// The first proof that comes.
    pub fn draft(&mut self, effect: &Effect<impl CellBits>) -> Evidence {
        let assumed = assumed(effect);
        let case = Plan::unsplit(id(assumed)).work_out(&self.grid, &mut self.trail);
        as_trial(assumed, case.map(|case| Argument::refutation(evidence::branch(&self.grid.tables, &case))))
    }

    /// A shortened proof, which takes many times as long.
    pub fn proof(&mut self, effect: &Effect<impl CellBits>) -> Evidence {
        let assumed = assumed(effect);
        as_trial(assumed, write_out(&self.grid, &mut self.trail, Plan::unsplit(id(assumed))))
    }
}

fn assumed(effect: &Effect<impl CellBits>) -> Candidate {
    effect.removals().iter().next().expect("a trial removes what it assumes")
}

fn as_trial(assumed: Candidate, proof: Option<Argument>) -> Evidence {
    let proof = proof.expect("the methods refute the assumption");
    Argument { split: Some(Truth::Cell { cell: assumed.cell }), ..proof }.into()
}
