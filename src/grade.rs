//! The listener that counts.

use crate::grid::BitSet;
use crate::pipeline::{Choice, Ending, Listener, Solvable, Solver, State};
use crate::step::{Evidence, Level, Rating, Technique};
use crate::sudoku::{CellBits, Failure, Puzzle};

/// How hard a puzzle is, as one pipeline sees it.
///
/// Unless the puzzle was solved, the figures describe only the steps that were taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Whether the pipeline got to the end.
    pub ending: Ending,
    /// The highest step rating.
    pub rating: Rating,
    /// The highest rating up to and including the first placement.
    pub pearl: Rating,
    /// The first step's rating.
    pub diamond: Rating,
    /// The highest level among the steps.
    pub level: Level,
    /// The technique of the first step with the highest rating.
    pub hardest: Option<Technique>,
    /// The number of steps.
    pub step_count: usize,
    /// The number of cells left empty.
    pub empty_cells: usize,
    /// A path has fewer steps than the grid has candidates.
    uses: [u16; Technique::COUNT],
    has_placed: bool,
}

impl Grade {
    pub(crate) fn new() -> Self {
        Self {
            ending: Ending::Solved,
            rating: Rating(0),
            pearl: Rating(0),
            diamond: Rating(0),
            level: Level::Easy,
            hardest: None,
            step_count: 0,
            empty_cells: 0,
            uses: [0; Technique::COUNT],
            has_placed: false,
        }
    }

    pub(crate) fn ended(self, ending: Ending, state: &State<impl Solvable>) -> Self {
        Self { ending, empty_cells: state.board.empty().len(), ..self }
    }

    /// How often a technique was used.
    pub fn uses(&self, technique: Technique) -> usize {
        self.uses[technique as usize].into()
    }

    /// The techniques that were used, each with how often.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, usize)> + '_ {
        let all = Technique::ALL.iter().zip(&self.uses);
        all.filter(|&(_, &uses)| uses > 0).map(|(&technique, &uses)| (technique, uses.into()))
    }
}

impl Listener for Grade {
    const WANTS_EVIDENCE: bool = false;

    #[inline]
    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, _: Option<Evidence>) {
        if self.step_count == 0 {
            self.diamond = choice.rating;
        }
        if choice.rating > self.rating || self.step_count == 0 {
            self.rating = choice.rating;
            self.hardest = Some(choice.found.technique);
        }
        if !self.has_placed {
            self.pearl = self.rating;
            self.has_placed = choice.found.effect.placement().is_some();
        }
        self.level = self.level.max(choice.level);
        self.step_count += 1;
        self.uses[choice.found.technique as usize] += 1;
    }
}

impl Solver {
    /// Grades a puzzle, or a position from where it stands.
    ///
    /// ```
    /// use tesuji::{Pipeline, Solver, Technique};
    ///
    /// let puzzle = "..4....1.....3.5...1.5.6.497..26....9..7....53....1....2...9..1...6...2..9...5.6.".parse()?;
    /// let grade = Solver::new(&Pipeline::se()).grade(&puzzle)?;
    /// assert_eq!(format!("{}/{}/{}", grade.rating, grade.pearl, grade.diamond), "5.7/1.2/1.2");
    /// assert_eq!(grade.hardest, Some(Technique::Bug));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Grade, Failure> {
        match puzzle.as_variant() {
            None => self.grade_from(State::new(puzzle)?),
            Some(_) => self.grade_from(self.start_variant(puzzle)?),
        }
    }

    #[inline]
    fn grade_from(&mut self, mut state: State<impl Solvable>) -> Result<Grade, Failure> {
        let mut grade = Grade::new();
        let ending = self.run(&mut state, &mut grade)?;
        Ok(grade.ended(ending, &state))
    }
}
