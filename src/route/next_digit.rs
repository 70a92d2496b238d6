//! The way to the next digit, which a hint gives.

use super::basics::is_basic;
use super::goal::Goal;
use super::grading_path::GradingPath;
use super::trim::trim;
use super::{extreme, shorten};
use crate::grade::Grade;
use crate::grid::BitSet;
use crate::pipeline::{Ending, Entry, Solvable, Solver, State};
use crate::step::{Family, Level, Rating, Step, Technique};
use crate::sudoku::Failure;

const GOAL: Goal = Goal::NextDigit;

impl Solver {
    /// The steps up to a placement, if the pipeline reaches one.
    pub(super) fn way_to_next_digit<G: Solvable>(
        &mut self,
        start: &State<G>,
    ) -> Result<Option<Vec<Step>>, Failure> {
        let mut end = start.clone();
        let mut graded = GradingPath::new(None);
        while !GOAL.is_reached(&start.board, &end.board) {
            let Some(step) = self.next_step(&mut end, Rating::MAX)? else { return Ok(None) };
            step.effect.apply(&mut end.board);
            graded.push(step);
        }
        if graded.steps.as_ref().is_some_and(|steps| steps.len() == 1 && steps[0].technique.is_single()) {
            return Ok(graded.steps);
        }
        if !G::IS_CLASSIC
            && let Some(steps) = self.way_by_one_clue(start, graded.ceiling)?
        {
            return Ok(Some(steps));
        }
        let shortest = shorten::shortest(self, start, &graded, GOAL)?;
        let Some(start) = G::as_classic(start) else { return Ok(shortest) };
        if graded.level == Level::Extreme {
            let Some(master) = extreme::master_for(self.pipeline()) else { return Ok(shortest) };
            let mut rest = Grade::new();
            self.run(&mut end, &mut rest)?;
            let borrowed =
                extreme::shortest(&self.sibling(&master), start, graded.ceiling.max(rest.rating), GOAL)?;
            return Ok(GOAL.better(shortest, borrowed));
        }
        // A step off the grading path can spoil a pattern that the puzzle needs later, such as a unique rectangle.
        let mut everyday = self.everyday();
        let trimmed = graded.steps.clone().map(|steps| trim(&start.board, steps, GOAL));
        for steps in [shortest, trimmed].into_iter().flatten() {
            if everyday.keeps_grade(start, &steps)? {
                return Ok(Some(steps));
            }
        }
        Ok(graded.steps)
    }

    /// One reading of a clue, and the single that it leaves. The pipeline takes clues as they come, and
    /// may read many before the one that a person sees at once, such as a bulb below a 2.
    fn way_by_one_clue<G: Solvable>(
        &mut self,
        start: &State<G>,
        ceiling: Rating,
    ) -> Result<Option<Vec<Step>>, Failure> {
        let is_reading =
            |entry: &Entry| entry.technique.family() == Family::Clue && is_basic(entry.technique);
        let mut readings = Vec::new();
        self.each_step(&mut start.clone(), ceiling, is_reading, |_, choice, evidence| {
            readings.push(choice.with(evidence));
        })?;
        let mut ways = Vec::new();
        for reading in readings {
            if reading.placement().is_some() {
                ways.push(vec![reading]);
                continue;
            }
            let mut state = start.clone();
            reading.effect.apply(&mut state.board);
            let is_single = |entry: &Entry| entry.technique.is_single();
            self.each_step(&mut state, ceiling, is_single, |_, choice, evidence| {
                ways.push(trim(&start.board, vec![reading.clone(), choice.with(evidence)], GOAL));
            })?;
        }
        // A cell that the clue settles is easier to see than a hidden single, and so is a near one.
        Ok(ways.into_iter().min_by_key(|steps| {
            let is_hidden = steps.iter().any(|step| step.technique == Technique::HiddenSingle);
            (steps[0].rating, is_hidden, steps[0].effect.removals().cells().len(), GOAL.cost(steps))
        }))
    }

    /// Whether the puzzle is no harder after each of the steps than before them.
    fn keeps_grade(&mut self, start: &State, steps: &[Step]) -> Result<bool, Failure> {
        let Some(before) = self.rating_of(start)? else { return Ok(true) };
        let mut state = start.clone();
        for step in steps {
            step.effect.apply(&mut state.board);
            if self.rating_of(&state)?.is_none_or(|after| after > before) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The rating of a position, if the pipeline finishes it.
    pub(super) fn rating_of(&mut self, state: &State) -> Result<Option<Rating>, Failure> {
        let mut grade = Grade::new();
        let ending = self.run(&mut state.clone(), &mut grade)?;
        Ok((ending == Ending::Solved).then_some(grade.rating))
    }

    /// A solver without the extreme techniques, which are slow.
    pub(super) fn everyday(&self) -> Self {
        self.sibling(&self.pipeline().clone().everyday())
    }
}
