//! Where a technique is first the easiest step, and the steps that judge a player's answer there.

use crate::grade::Grade;
use crate::grid::BitSet;
use crate::pipeline::{Choice, Ending, Listener, Solvable, Solver, State};
use crate::route::{Steps, Walkthrough};
use crate::step::{Rating, Step, Technique};
use crate::sudoku::{Candidates, Failure, Puzzle};
use crate::technique::Found;

impl Solver {
    /// The first position on the grading path whose next step is of this technique, and that step.
    /// Nothing easier applies there.
    ///
    /// ```
    /// use tesuji::{Pipeline, Solver, Technique};
    ///
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let mut solver = Solver::new(&Pipeline::standard());
    /// let (position, answer) = solver.exercise(&puzzle, Technique::Pointing)?.unwrap();
    /// assert_eq!(solver.steps(&position)?[0].technique(), answer.technique());
    /// assert!(solver.exercise(&puzzle, Technique::XWing)?.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exercise(
        &mut self,
        puzzle: &Puzzle,
        technique: Technique,
    ) -> Result<Option<(Puzzle, Step)>, Failure> {
        // Most puzzles have none, which a grade shows without the cost of evidence.
        if self.grade(puzzle)?.uses(technique) == 0 {
            return Ok(None);
        }
        let mut walkthrough = self.solve(puzzle, Steps::Full)?;
        Ok(walkthrough.stop_at(technique).map(|step| (Puzzle::from_board(&walkthrough.end()), step)))
    }

    /// The grading path up to its first step of this technique, where it ends as [`Ending::Stopped`].
    /// A path that has none goes to its end.
    pub fn solve_until(&mut self, puzzle: &Puzzle, technique: Technique) -> Result<Walkthrough, Failure> {
        let mut walkthrough = self.solve(puzzle, Steps::Full)?;
        walkthrough.stop_at(technique);
        Ok(walkthrough)
    }

    /// The steps that decide any of a player's marks, found by searching for those very conclusions.
    pub(crate) fn steps_deciding(
        &mut self,
        position: &Puzzle,
        marks: Candidates,
    ) -> Result<Vec<Step>, Failure> {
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

impl Walkthrough {
    /// Cuts the path off before its first step of this technique, and gives that step.
    fn stop_at(&mut self, technique: Technique) -> Option<Step> {
        let stop = self.steps.iter().position(|step| step.technique == technique)?;
        let next = self.steps.drain(stop..).next();
        self.grade = Grade::new();
        for &Step { technique, rating, level, effect, .. } in &self.steps {
            self.grade.hear(&Choice { found: Found { technique, bonus: 0, effect }, rating, level }, None);
        }
        (self.grade.ending, self.grade.empty_cells) = (Ending::Stopped, self.end().empty().len());
        next
    }
}
