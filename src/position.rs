//! A step met in a position. The checker must accept it there before it is applied or explained.

use crate::catalogue::Language;
use crate::explain::{Detail, Explanation, WriteUp};
use crate::step::Step;
use crate::sudoku::{Board, Layout, Puzzle};
use crate::verify::{self, Refusal};

impl Step {
    /// The position after this step, or why the step does not hold there.
    ///
    /// ```
    /// use tesuji::{Pipeline, Puzzle, Solver, Steps};
    ///
    /// let puzzle: Puzzle =
    ///     "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let walkthrough = Solver::new(&Pipeline::standard()).solve(&puzzle, Steps::Short)?;
    /// let end = walkthrough.steps.iter().try_fold(puzzle.clone(), |position, step| step.apply(&position))?;
    /// assert_eq!(end.to_string().replace(['+', ':'], ""), walkthrough.solution.to_string());
    /// assert!(walkthrough.steps[20].apply(&end).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, position: &Puzzle) -> Result<Puzzle, Refusal> {
        let mut board = self.checked_board(position)?;
        self.effect.apply(&mut board);
        Ok(Puzzle::from_board(&board))
    }

    /// This step in words and highlights, or why it does not hold in the position.
    ///
    /// ```
    /// use tesuji::{Detail, Language, Mention, Pipeline, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle =
    ///     "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let step = &Solver::new(&Pipeline::standard()).steps(&puzzle)?[0];
    /// let explanation = step.explain(&puzzle, Language::English, Detail::Normal)?;
    /// let placed = explanation.highlights().placed[0];
    ///
    /// let mut pieces = explanation.lines()[0].text.pieces();
    /// assert!(pieces.any(|(_, mention)| mention == Some(Mention::Cell(placed.cell))));
    /// assert_eq!(serde_json::to_value(&explanation)?["evidence"]["form"], "pattern");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(
        &self,
        position: &Puzzle,
        language: Language,
        detail: Detail,
    ) -> Result<Explanation<'_>, Refusal> {
        let board = self.checked_board(position)?;
        let steps = std::slice::from_ref(self);
        Ok(WriteUp::of_steps(&board, steps, language, detail).told.swap_remove(0))
    }

    fn checked_board(&self, position: &Puzzle) -> Result<Board<Layout>, Refusal> {
        verify::check_step(position, &self.into())?;
        position.position().board().map_err(|failure| failure.to_string().into())
    }
}
