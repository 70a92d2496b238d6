//! The steps that are open in a position, and which of them finish the puzzle.

use std::collections::HashMap;

use super::basics::Basics;
use super::extreme;
use crate::grid::BitSet;
use crate::pipeline::{Entry, Pipeline, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Finish, Rating, Step, Technique};
use crate::sudoku::{Failure, Puzzle};

impl Solver {
    /// Every deduction open in a position, easiest first; for chains, the shortest for each conclusion.
    /// Each says whether it [finishes](Step::finishes) the puzzle. An extreme puzzle's steps draw on
    /// what its [short](super::Steps::Short) write-up may.
    ///
    /// ```
    /// use tesuji::{Pipeline, Solver};
    ///
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let steps = Solver::new(&Pipeline::classic()).steps(&puzzle)?;
    /// assert!(steps[0].technique().is_single());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&mut self, position: &Puzzle) -> Result<Vec<Step>, Failure> {
        match position.rules() {
            None => self.steps_in(self.start_classic(position)?),
            Some(_) => self.steps_in(self.start_variant(position)?),
        }
    }

    fn steps_in<G: Solvable>(&mut self, mut state: State<G>) -> Result<Vec<Step>, Failure> {
        state.solution()?;
        let mut steps = match (G::as_classic(&state), extreme::master_for(self.pipeline())) {
            (Some(state), Some(master)) if self.everyday().rating_of(state)?.is_none() => {
                self.list_extreme(state, master)?
            }
            _ => self.list(&state, &|_| true)?,
        };
        // What finishes a puzzle does not depend on the pipeline.
        let mut basics = Basics::new(&Pipeline::standard(), Rating::MAX);
        for step in &mut steps {
            let mut after = state.clone();
            step.effect.apply(&mut after.board);
            let finish = if basics.exhaust(&mut after)? == 0 { Finish::Singles } else { Finish::Basics };
            step.finishes = after.board.empty().is_empty().then_some(finish);
        }
        Ok(steps)
    }

    /// The pipeline's steps and `master`'s exotic patterns, with case analysis in place of nested chains.
    fn list_extreme(&self, state: &State, mut master: Pipeline) -> Result<Vec<Step>, Failure> {
        master.entries.retain(|entry| self.pipeline().uses(entry.technique) || extreme::is_exotic(entry));
        master.entries.push(Entry::case_analysis());
        let mut solver = self.sibling(&master);
        let steps = solver.list(state, &|entry| {
            !matches!(entry.technique, Technique::NestedForcingChain | Technique::CaseAnalysis)
        })?;
        if steps.is_empty() {
            return solver.list(state, &|entry| entry.technique == Technique::CaseAnalysis);
        }
        Ok(steps)
    }

    fn list<G: Solvable>(
        &mut self,
        state: &State<G>,
        uses: &dyn Fn(&Entry) -> bool,
    ) -> Result<Vec<Step>, Failure> {
        let mut steps = Vec::<Step>::new();
        // One technique may reach one conclusion by several routes, such as a single in box and row.
        let mut seen = HashMap::new();
        self.each_step(&mut state.clone(), Rating::MAX, uses, |_, choice, evidence| {
            let index = *seen.entry((choice.found.technique, choice.found.effect)).or_insert(steps.len());
            match steps.get_mut(index) {
                None => steps.push(choice.with(evidence)),
                Some(known) if choice.rating < known.rating => *known = choice.with(evidence),
                Some(_) => {}
            }
        })?;
        steps.order_by_key(|step| step.rating);
        Ok(steps)
    }
}
