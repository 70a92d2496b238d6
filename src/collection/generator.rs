//! Makes puzzles that meet conditions.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::aim::Aim;
use super::draw::{Drawer, stream};
use super::shape::GivenPattern;
use super::variant::{self, Drafter, Plan, Recipe};
use super::walk::Walker;
use super::{Batch, Cancelled, CanonicalForm, ConditionsError, Duplicates, Grader, Mask, Symmetry};
use crate::explain::{Speaker, facts};
use crate::monitor::{Monitor, Progress};
use crate::record::{Item, Record};
use crate::sudoku::{Position, RulesError};

/// After so many blind draws in a row have missed, the rest of a run searches.
const BLIND_MISSES: u64 = 100;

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

    fn deliver_to(&self, deliver: &mut Deliver, count: usize, batch: &Batch) -> Result<(), GenerateError> {
        let settings = &self.grader.settings;
        let monitor = &batch.monitor;
        self.recipe.check(settings).map_err(ConditionsError)?;
        let aim = &Aim::new(settings, self.recipe.is_classic()).map_err(ConditionsError)?;
        let source: &Arc<str> = &format!("seed-{}", self.seed).into();
        let item = |index: usize| move |puzzle| Item::new(source.clone(), index + 1, puzzle);
        let new_grader = || self.grader.clone().with_monitor(monitor.clone());
        let mut run = Run {
            generator: self,
            batch,
            deliver,
            count,
            seen: Duplicates::default(),
            made: 0,
            misses: 0,
            next: 0,
        };
        if self.recipe.is_classic() {
            let shape = &GivenPattern::new(
                self.symmetry,
                self.mask,
                settings.conditions.givens,
                Speaker::new(settings.language),
            )
            .map_err(ConditionsError)?;
            let drawer = |index: usize| Drawer::new(shape, self.seed, index as u64);
            // Blind draws are an even sample of the puzzles that meet the conditions, so they come first.
            run.go_on(BLIND_MISSES.min(self.max_attempts), 1, || {
                let mut grader = new_grader();
                move |index| {
                    let mut drawer = drawer(index);
                    let draft = Some(drawer.fresh()).filter(|draft| drawer.misfit(draft) == 0);
                    draft.and_then(|draft| self.admitted(&item(index)(draft.puzzle()), &mut grader)).ok_or(1)
                }
            })?;
            run.go_on(self.max_attempts, 1, || {
                let mut walker = Walker::new(aim, new_grader(), monitor);
                move |index| walker.walk(drawer(index), self.max_attempts, &item(index))
            })?;
        } else {
            let plan =
                &Plan::new(&self.recipe, settings, aim, self.symmetry, self.mask).map_err(ConditionsError)?;
            if count == 0 {
                return Ok(());
            }
            let model = self.model(monitor)?;
            let seed = self.recipe.seed(self.seed);
            run.go_on(self.max_attempts, plan.attempts(), || {
                let mut grader = new_grader();
                let mut drafter = Drafter::new(plan, model, settings, aim, monitor);
                move |index| {
                    let draft = drafter.draft(&mut stream(seed, index as u64));
                    draft
                        .and_then(|draft| self.admitted(&item(index)(draft), &mut grader))
                        .ok_or(plan.attempts())
                }
            })?;
        }
        if run.made < run.count {
            Err(GenerateError::Limit { made: run.made, count, attempts: self.max_attempts })
        } else {
            Ok(())
        }
    }

    fn model(&self, monitor: &Monitor) -> Result<&Position, GenerateError> {
        if let Some(model) = self.model.get() {
            return Ok(model);
        }
        let model = variant::model(&self.recipe, Speaker::new(self.grader.settings.language), monitor)?;
        Ok(self.model.get_or_init(|| model))
    }

    /// The record of a draft, if it meets the conditions.
    fn admitted(&self, item: &Item, grader: &mut Grader) -> Option<Record> {
        let settings = &self.grader.settings;
        let takes_all = settings.conditions.is_empty();
        if takes_all && !self.wants_grades {
            let mut record = Record::listed(item, settings.language);
            record.add(&settings.extras, item, item.line);
            return Some(record);
        }
        Some(grader.grade_nth(item, item.line)).filter(|record| takes_all || grader.admits(record))
    }
}

/// Takes a puzzle, and may end the run.
type Deliver<'a> = dyn FnMut(Record) -> ControlFlow<()> + Send + 'a;

/// How far a run has come.
struct Run<'a, 'd> {
    generator: &'a Generator,
    batch: &'a Batch,
    deliver: &'a mut Deliver<'d>,
    count: usize,
    seen: Duplicates,
    made: usize,
    /// The attempts since the last find.
    misses: u64,
    /// The index of the next random stream.
    next: usize,
}

impl Run<'_, '_> {
    /// Delivers new finds until there are enough, or too many misses. From a stream's index, a worker
    /// gives a find or the number of attempts that it made. A copy counts as `copy_misses` of them.
    fn go_on<W: FnMut(usize) -> Result<Record, u64>>(
        &mut self,
        most_misses: u64,
        copy_misses: u64,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<(), Cancelled> {
        if self.made == self.count || self.misses >= most_misses {
            return Ok(());
        }
        let new_worker = || {
            let mut find = new_worker();
            move |_, index| find(index).map(|record| (record.puzzle.as_ref().map(CanonicalForm::of), record))
        };
        let batch = self.batch;
        batch.run_unreported(self.next.., new_worker, |found| {
            self.next += 1;
            match found {
                Ok((Some(form), record))
                    if !self.generator.excluded.contains(&form) && self.seen.insert(&form, ()).is_none() =>
                {
                    self.made += 1;
                    self.misses = 0;
                    if (self.deliver)(record).is_break() {
                        self.count = self.made;
                    }
                }
                Ok(_) => self.misses += copy_misses,
                Err(attempts) => self.misses += attempts,
            }
            batch.monitor.report(Progress::Puzzles { done: self.generator.earlier + self.made })?;
            if self.made < self.count && self.misses < most_misses {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}
