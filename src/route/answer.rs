//! Judges what a player has marked as a technique's conclusions.

use std::cmp::Reverse;

use serde::Serialize;

use crate::pipeline::{Solvable, Solver, State};
use crate::step::{Rating, Step, Technique};
use crate::sudoku::{Board, Candidates, Failure, Layout, Puzzle};

/// How good an answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ruling {
    /// It has all that one step does.
    Right,
    /// It has some of that.
    Partial,
    /// It has a true mark that the technique does not give.
    Unproven,
    /// It has a false mark.
    Wrong,
    /// It has no mark.
    Empty,
}

/// A player's marks beside the steps of a technique.
pub(crate) struct JudgedAnswer {
    pub technique: Technique,
    pub board: Board<Layout>,
    /// The step that the marks come nearest to.
    pub nearest: Step,
    marks: Candidates,
    /// The placements and the removals that contradict the solution.
    pub misplaced: Candidates,
    pub needed: Candidates,
    /// The marks that no step gives.
    unproven: Candidates,
}

impl JudgedAnswer {
    pub fn ruling(&self) -> Ruling {
        if self.marks.is_empty() {
            Ruling::Empty
        } else if !(self.misplaced | self.needed).is_empty() {
            Ruling::Wrong
        } else if !self.unproven.is_empty() {
            Ruling::Unproven
        } else if self.missing() > 0 {
            Ruling::Partial
        } else {
            Ruling::Right
        }
    }

    /// The marks that are wrong, or else those that are unproven.
    pub fn faults(&self) -> Candidates {
        if self.ruling() == Ruling::Wrong { self.misplaced | self.needed } else { self.unproven }
    }

    /// How many of the nearest step's conclusions are not marked.
    pub fn missing(&self) -> usize {
        (self.nearest.effect.conclusions() - self.marks).len()
    }
}

impl Solver {
    /// Gives nothing if the position has no step of the technique.
    pub(crate) fn judge_answer(
        &mut self,
        position: &Puzzle,
        technique: Technique,
        place: Candidates,
        remove: Candidates,
    ) -> Result<Option<JudgedAnswer>, Failure> {
        let marks = place | remove;
        let mut steps = self.steps(position)?;
        steps.extend(self.steps_deciding(position, marks)?);
        steps.retain(|step| technique.includes(step.technique));
        let solution = *position.solution()?.candidates();
        let board = position.position().board()?;
        // A digit that is placed may be marked along with the candidates that it clears.
        let cleared =
            place.iter().fold(Candidates::EMPTY, |all, one| all | Candidates::rivals(board.geometry(), one));
        let unproven = steps.iter().fold(marks - cleared, |left, step| left - step.effect.conclusions());
        let nearest = steps.into_iter().min_by_key(|step| {
            let conclusions = step.effect.conclusions();
            let met = conclusions & marks;
            (met != conclusions, Reverse(met.len()), step.technique != technique)
        });
        Ok(nearest.map(|nearest| JudgedAnswer {
            technique,
            board,
            nearest,
            marks,
            misplaced: place - solution,
            needed: remove & solution,
            unproven,
        }))
    }

    /// The steps that decide any of a player's marks, found by searching for those very conclusions.
    fn steps_deciding(&mut self, position: &Puzzle, marks: Candidates) -> Result<Vec<Step>, Failure> {
        match position.rules() {
            None => self.steps_deciding_in(State::new(position)?, marks),
            Some(_) => self.steps_deciding_in(self.start_variant(position)?, marks),
        }
    }

    fn steps_deciding_in<G: Solvable>(
        &mut self,
        mut state: State<G>,
        marks: Candidates,
    ) -> Result<Vec<Step>, Failure> {
        let mut steps = Vec::<Step>::new();
        let mut undecided = marks & state.board.candidates().cast();
        while let Some(mark) = undecided.iter().next() {
            undecided = undecided - Candidates::from_iter([mark]);
            self.each_found(&mut state, Rating::MAX, Some(mark), &mut |_| true, &mut |choice, prove| {
                let effect = choice.found.effect.cast();
                let conclusions = effect.conclusions();
                if !(conclusions & marks).is_empty() && steps.iter().all(|step| step.effect != effect) {
                    steps.push(choice.with(prove()));
                    // Each search is long, and a step within the marks is as good an answer as there is.
                    if (conclusions - marks).is_empty() {
                        undecided = undecided - conclusions;
                    }
                }
                Rating::MAX
            })?;
        }
        Ok(steps)
    }
}
