//! Makes puzzles that meet conditions.

mod run;

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::variant::Recipe;
use super::{Batch, Cancelled, ConditionsError, Duplicates, Grader, Mask, Symmetry};
use crate::explain::{Speaker, facts};
use crate::record::Record;
use crate::sudoku::{Position, RulesError};

/// Makes random puzzles with one solution that meet a [`Grader`]'s conditions. No two are
/// equivalent, and a seed gives the same puzzles for any number of threads.
///
/// ```
/// use tesuji::collection::{Batch, Generator, Grader, Symmetry};
///
/// let grader = Grader::default().with_conditions(serde_json::from_str(r#"{"level": "medium"}"#)?)?;
/// let generator = Generator::new(grader, 7).with_symmetry(Symmetry::Rotate180);
/// let records = generator.generate(3, &Batch::default())?;
/// assert_eq!(Vec::from_iter(records.iter().filter_map(|record| record.level())), ["medium"; 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    grader: Grader,
    seed: u64,
    recipe: Recipe,
    /// A variant's first full grid, which can take seconds to find. The days of a schedule share it.
    model: Arc<OnceLock<Position>>,
    symmetry: Symmetry,
    mask: Option<Mask>,
    max_attempts: u64,
    wants_grades: bool,
    excluded: Arc<Duplicates>,
    /// How many puzzles the reports of progress count before its own.
    earlier: usize,
}

/// Why a generator made fewer puzzles than it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle could meet the conditions.
    #[error(transparent)]
    Impossible(#[from] ConditionsError),
    /// Too many attempts in a row missed the conditions.
    #[error("made {made} of {count}, then {attempts} attempts in a row missed the conditions")]
    Limit {
        /// How many puzzles were made.
        made: usize,
        /// How many were asked for.
        count: usize,
        /// The limit that was reached.
        attempts: u64,
    },
    /// The batch's monitor stopped it.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl GenerateError {
    /// The cause in a reader's language. A refusal of the conditions is in that of the grader already.
    pub fn message(&self, language: crate::Language) -> String {
        match self {
            Self::Limit { made, count, attempts } => {
                Speaker::new(language).say("generator.limit", facts! { made, count, attempts })
            }
            _ => self.to_string(),
        }
    }
}

impl Generator {
    /// How many attempts in a row may miss the conditions, unless told otherwise.
    pub const DEFAULT_MAX_ATTEMPTS: u64 = 100_000;

    /// A generator of the puzzles that the grader admits.
    pub fn new(grader: Grader, seed: u64) -> Self {
        Self {
            grader,
            seed,
            recipe: Recipe::default(),
            model: Arc::default(),
            symmetry: Symmetry::None,
            mask: None,
            max_attempts: Self::DEFAULT_MAX_ATTEMPTS,
            wants_grades: true,
            excluded: Arc::default(),
            earlier: 0,
        }
    }

    /// Makes variants. The words are those of [`Rules`](crate::Rules), and those that give each
    /// puzzle its own regions or clues: `jigsaw`, `killer`, `thermo`, `arrow`, `kropki`, `xv`, `odd-even`,
    /// `greater-than`, `sandwich`, `whispers` and `renban`.
    ///
    /// ```
    /// use tesuji::collection::{Batch, Generator, Grader};
    ///
    /// let generator = Generator::new(Grader::default(), 1).with_rules("6x6,killer")?;
    /// let records = generator.generate(1, &Batch::default())?;
    /// assert!(records[0].input().unwrap().to_string().starts_with("rules=6x6+cage-"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(self, words: &str) -> Result<Self, RulesError> {
        Ok(Self { recipe: words.parse()?, model: Arc::default(), ..self })
    }

    /// Sets the symmetry of the givens, and of a killer's cages.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Fixes the cells that hold givens.
    #[must_use]
    pub fn with_mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Gives up once so many attempts in a row have missed the conditions. A draft of a variant
    /// counts as many attempts, by its size.
    #[must_use]
    pub fn with_max_attempts(self, max_attempts: u64) -> Self {
        Self { max_attempts, ..self }
    }

    /// Leaves a puzzle ungraded where no condition needs its grade, which is faster.
    #[must_use]
    pub fn without_grades(self) -> Self {
        Self { wants_grades: false, ..self }
    }

    /// Makes no puzzle that is equivalent to one of these.
    #[must_use]
    pub fn excluding(self, excluded: Arc<Duplicates>) -> Self {
        Self { excluded, ..self }
    }

    /// The generator of one day of a schedule, after so many others.
    #[cfg(all(feature = "read", feature = "render"))]
    pub(crate) fn for_day(&self, date: &str, earlier: usize) -> Self {
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(date.as_bytes(), self.seed) % super::Seed::QUOTABLE;
        Self { seed, earlier, ..self.clone() }
    }

    /// So many puzzles, as their records.
    pub fn generate(&self, count: usize, batch: &Batch) -> Result<Vec<Record>, GenerateError> {
        let mut records = Vec::new();
        self.run(count, batch, |record| {
            records.push(record);
            ControlFlow::Continue(())
        })?;
        Ok(records)
    }

    /// Hands each puzzle to `deliver` as it is found, which may end the run.
    pub fn run(
        &self,
        count: usize,
        batch: &Batch,
        mut deliver: impl FnMut(Record) -> ControlFlow<()> + Send,
    ) -> Result<(), GenerateError> {
        self.deliver_to(&mut deliver, count, batch)
    }
}
