//! The steps of a solve, and the steps open in a position, with their evidence.

use std::collections::HashMap;

use super::basics::{Goal, total_reading};
use super::{extreme, shorten};
use crate::grade::Grade;
use crate::pipeline::{Choice, Ending, Listener, Solvable, Solver, State};
use crate::sort::Sort;
use crate::step::{Evidence, Level, Rating, Step};
use crate::sudoku::{Board, CellBits, Failure, Layout, Puzzle, Solution};

/// Which path a walkthrough shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Steps {
    /// The least to read: the basics first, nothing harder than the grade, and no idle elimination.
    /// For an extreme puzzle, the built-in `standard` and `master` also draw on case analysis and on
    /// `master`'s patterns.
    #[default]
    Short,
    /// The grading path, whole.
    Full,
}

/// A puzzle solved step by step, as far as the pipeline gets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Walkthrough {
    /// The grade, which describes the grading path even when the steps are the short ones.
    pub grade: Grade,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The puzzle's one solution, whether or not the steps reach it.
    pub solution: Solution,
    pub(crate) start: Board<Layout>,
    pub(crate) pipeline: String,
    pub(crate) is_built_in: bool,
    pub(crate) which: Steps,
    /// The name of its level among a publisher's own, which is empty if it fits none.
    pub(crate) own_level: Option<String>,
    /// The rating on the `master` scale, if another pipeline's steps were free to draw on it.
    pub(crate) master_rating: Option<Rating>,
}

impl Walkthrough {
    /// Whether the steps are those that the grade describes. Only a finished path beyond singles is shortened.
    pub(crate) fn is_grading_path(&self) -> bool {
        self.which == Steps::Full
            || self.grade.ending != Ending::Solved
            || self.grade.techniques().all(|(technique, _)| technique.is_single())
    }

    /// The position after the last step.
    pub(crate) fn end(&self) -> Board<Layout> {
        let mut board = self.start.clone();
        self.steps.iter().for_each(|step| step.effect.apply(&mut board));
        board
    }
}

impl Listener for Vec<Step> {
    const WANTS_EVIDENCE: bool = true;

    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, evidence: Option<Evidence>) {
        self.extend(evidence.map(|evidence| choice.with(evidence)));
    }
}

struct Logger(Grade, Vec<Step>);

impl Listener for Logger {
    const WANTS_EVIDENCE: bool = true;

    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, evidence: Option<Evidence>) {
        self.0.hear(choice, None);
        self.1.hear(choice, evidence);
    }
}

impl Solver {
    /// Solves a puzzle, or a position from where it stands, keeping every step's evidence.
    ///
    /// ```
    /// use tesuji::{Detail, Language, Pipeline, Solver, Steps};
    ///
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let walkthrough = Solver::new(&Pipeline::classic()).solve(&puzzle, Steps::Short)?;
    /// let text = walkthrough.explain(Language::English, Detail::Normal);
    /// assert_eq!(text.len(), walkthrough.steps.len());
    /// assert!(text.iter().any(|step| step.contains("Between them they use both digits")));
    /// assert_eq!(tesuji::verify(&walkthrough.to_json(Language::Japanese, Detail::Brief))?, text.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, puzzle: &Puzzle, which: Steps) -> Result<Walkthrough, Failure> {
        if puzzle.rules().is_some() {
            return self.walk(&mut self.start_variant(puzzle)?, which);
        }
        let mut start = State::new(puzzle)?;
        let mut walkthrough = self.walk(&mut start, which)?;
        let Walkthrough { grade, steps, master_rating, .. } = &mut walkthrough;
        if (which, grade.ending, grade.level) == (Steps::Short, Ending::Solved, Level::Extreme)
            && let Some(master) = extreme::master_for(self.pipeline())
        {
            let mut master = self.sibling(&master);
            let other = extreme::shortest(&master, &start, grade.rating)?;
            if let Some(other) = other.filter(|other| total_reading(other) < total_reading(steps)) {
                *steps = other;
            }
            if master.pipeline().name() != self.pipeline().name() {
                *master_rating = Some(master.grade(puzzle)?.rating);
            }
        }
        Ok(walkthrough)
    }

    fn walk(&mut self, start: &mut State<impl Solvable>, which: Steps) -> Result<Walkthrough, Failure> {
        let solution = Solution::new(start.solution()?);
        let (mut logger, mut end) = (Logger(Grade::new(), Vec::new()), start.clone());
        let ending = self.run(&mut end, &mut logger)?;
        let (grade, mut steps) = (logger.0.ended(ending, &end), logger.1);
        // An unfinished path keeps its eliminations: they are how far it got.
        if which == Steps::Short && ending == Ending::Solved {
            steps = shorten::shortest(self, start, steps, Goal::FullGrid)?;
        }
        let (start, pipeline) = (start.board.widened(), self.pipeline().name().into());
        Ok(Walkthrough {
            grade,
            steps,
            solution,
            start,
            pipeline,
            is_built_in: self.pipeline().is_built_in,
            which,
            own_level: None,
            master_rating: None,
        })
    }

    /// Every deduction open in a position, easiest first; for chains, the shortest for each conclusion.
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
            None => self.steps_in(State::new(position)?),
            Some(_) => self.steps_in(self.start_variant(position)?),
        }
    }

    fn steps_in(&mut self, mut state: State<impl Solvable>) -> Result<Vec<Step>, Failure> {
        state.solution()?;
        let (mut steps, mut seen) = (Vec::<Step>::new(), HashMap::new());
        // One technique may reach one conclusion by several routes, such as a single in box and row.
        self.each_step(
            &mut state,
            Rating::MAX,
            |_| true,
            |_, choice, prove| {
                let index = *seen.entry((choice.found.technique, choice.found.effect)).or_insert(steps.len());
                match steps.get_mut(index) {
                    None => steps.push(choice.with(prove())),
                    Some(known) if choice.rating < known.rating => *known = choice.with(prove()),
                    Some(_) => {}
                }
            },
        )?;
        steps.order_by_key(|step| step.rating);
        Ok(steps)
    }
}
