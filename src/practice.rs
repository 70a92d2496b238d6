//! Where a technique is first the easiest step.

use crate::grade::Grade;
use crate::grid::BitSet;
use crate::pipeline::{Choice, Ending, Listener, Solver};
use crate::route::{Steps, Walkthrough};
use crate::step::{Step, Technique};
use crate::sudoku::{Failure, Puzzle};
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
        self.grade.ending = Ending::Stopped;
        self.grade.empty_cells = self.end().empty().len();
        next
    }
}
