//! Turns items into graded records.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::{Batch, Cancelled, Conditions, ConditionsError};
use crate::catalogue::Language;
use crate::explain::Speaker;
use crate::minutes::{Estimator, Model};
use crate::monitor::Monitor;
use crate::pipeline::{Pipeline, Solver};
use crate::record::levels::Levels;
use crate::record::{Extra, Item, Record, Status};
use crate::step::{Rating, Technique};
use crate::sudoku::Failure;
use crate::technique::Threads;

/// Turns items into the records of `tesuji grade`. It keeps scratch space, so give each thread a
/// clone and reuse it.
///
/// ```
/// use tesuji::collection::Grader;
/// use tesuji::record::{Extra, Item};
/// use tesuji::{Model, Pipeline};
///
/// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
/// let mut grader = Grader::new(&Pipeline::se()).with_minutes(Model::built_in()).with_extras(&[Extra::Givens]);
/// let record = grader.grade(&Item::new("book", 1, puzzle));
/// assert_eq!((record.status.id(), record.givens), ("solved", Some(25)));
/// assert!(serde_json::to_string(&record)?.contains(r#""minutes":"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Grader {
    pub(super) settings: Settings,
    /// Made on first use. It is never locked: the mutex only lets threads share a grader to clone it.
    scratch: Mutex<Option<(Solver, Option<Estimator>)>>,
}

/// All that a record depends on, besides its item.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub pipeline: Pipeline,
    pub language: Language,
    pub max_rating: Rating,
    pub model: Option<Model>,
    pub levels: Option<Levels>,
    pub conditions: Conditions,
    pub extras: Vec<Extra>,
    pub monitor: Option<Monitor>,
    /// Whether it admits the puzzles that pass `max_rating`, in place of those that are solved.
    admits_over: bool,
    threads: Threads,
}

impl Grader {
    /// A grader with this pipeline, in English.
    pub fn new(pipeline: &Pipeline) -> Self {
        Self::with(Settings {
            pipeline: pipeline.clone(),
            language: Language::English,
            max_rating: Rating::MAX,
            model: None,
            levels: None,
            conditions: Conditions::default(),
            extras: Vec::new(),
            monitor: None,
            admits_over: false,
            threads: Threads::default(),
        })
    }

    fn with(settings: Settings) -> Self {
        Self { settings, scratch: Mutex::new(None) }
    }

    /// Sets the language of messages.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self::with(Settings { language, ..self.settings })
    }

    /// Stops on a puzzle as soon as it is known to pass this rating.
    #[must_use]
    pub fn with_max_rating(self, max_rating: Rating) -> Self {
        Self::with(Settings { max_rating, ..self.settings })
    }

    /// [Admits](Self::admits) the puzzles that are rated at least so high or are beyond the pipeline, whatever
    /// its conditions. It stops once no easier step is left, so their status is `over-max-rating`.
    ///
    /// ```
    /// use tesuji::collection::Grader;
    /// use tesuji::record::Item;
    ///
    /// let puzzle = "..4....1.....3.5...1.5.6.497..26....9..7....53....1....2...9..1...6...2..9...5.6.".parse()?;
    /// let item = Item::new("book", 1, puzzle);
    /// for (least, is_reached) in [("5.7", true), ("5.8", false)] {
    ///     let mut grader = Grader::new(&tesuji::Pipeline::se()).with_least_rating(least.parse()?);
    ///     let record = grader.grade(&item);
    ///     assert_eq!(grader.admits(&record), is_reached);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_least_rating(self, least: Rating) -> Self {
        Self::with(Settings {
            max_rating: Rating(least.0.saturating_sub(1)),
            admits_over: true,
            ..self.settings
        })
    }

    /// Lets a puzzle that needs nested chains use those of the batch's threads on which no clone of this
    /// grader is at work. Its grade is the same.
    #[must_use]
    pub fn with_threads_of(self, batch: &Batch) -> Self {
        let nests = self.settings.pipeline.uses(Technique::NestedForcingChain);
        Self::with(Settings { threads: Threads::new(if nests { batch.jobs() } else { 1 }), ..self.settings })
    }

    /// Predicts each solved puzzle's time.
    #[must_use]
    pub fn with_minutes(self, model: Model) -> Self {
        Self::with(Settings { model: Some(model), ..self.settings })
    }

    /// Gives records these levels in place of the built-in ones. Set them before the conditions
    /// that name them.
    #[must_use]
    pub fn with_levels(self, levels: Levels) -> Self {
        let model = self.settings.model.or_else(|| levels.wants_minutes().then(Model::built_in));
        Self::with(Settings { levels: Some(levels), model, ..self.settings })
    }

    /// Adds these fields to each record.
    #[must_use]
    pub fn with_extras(self, extras: &[Extra]) -> Self {
        Self::with(Settings { extras: extras.into(), ..self.settings })
    }

    /// Lets the monitor cancel within one hard puzzle, whose record then has the status `limit`.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self::with(Settings { monitor: Some(monitor), ..self.settings })
    }

    /// Sets what it [admits](Self::admits). A puzzle that misses the conditions gets no more work
    /// than it takes to know that.
    ///
    /// ```
    /// use tesuji::collection::Grader;
    /// use tesuji::record::Item;
    ///
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let mut grader = Grader::default().with_conditions(serde_json::from_str(r#"{"needs": "pointing"}"#)?)?;
    /// let record = grader.grade(&Item::new("book", 1, puzzle));
    /// assert!(grader.admits(&record));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_conditions(self, conditions: Conditions) -> Result<Self, ConditionsError> {
        let speaker = Speaker::new(self.settings.language);
        conditions
            .check(&self.settings.pipeline, self.settings.levels.as_ref(), speaker)
            .map_err(ConditionsError)?;
        let model = self.settings.model.or_else(|| conditions.minutes.map(|_| Model::built_in()));
        Ok(Self::with(Settings { conditions, model, ..self.settings }))
    }

    /// Its pipeline.
    pub fn pipeline(&self) -> &Pipeline {
        &self.settings.pipeline
    }

    /// The names of the publisher's own levels, if it has those.
    pub(crate) fn level_names(&self) -> Vec<String> {
        self.settings.levels.iter().flat_map(Levels::bands).map(|band| band.name.to_string()).collect()
    }

    /// Whether it predicts times, on request or because it needs them.
    pub fn has_minutes(&self) -> bool {
        self.settings.model.is_some()
    }

    /// Whether one of its records is of a solved puzzle that meets its conditions.
    pub fn admits(&self, record: &Record) -> bool {
        let Settings { admits_over, conditions, .. } = &self.settings;
        if *admits_over { record.status == Status::OverMaxRating } else { conditions.admit(record) }
    }

    /// Whether it would take a predicted time to admit a record, and the puzzle is a variant, which has none.
    pub(crate) fn lacks_minutes(&self, record: &Record) -> bool {
        let conditions = &self.settings.conditions;
        conditions.minutes.is_some() && record.estimate.is_none() && conditions.admit_untimed(record)
    }

    /// The record of an item. A bad puzzle gets one too, with its status and message.
    pub fn grade(&mut self, item: &Item) -> Record {
        self.grade_nth(item, 1)
    }

    /// The record of the item with this [ordinal](Extra::Ordinal).
    pub fn grade_nth(&mut self, item: &Item, ordinal: usize) -> Record {
        let Settings {
            pipeline,
            language,
            max_rating,
            model,
            levels,
            conditions,
            extras,
            monitor,
            threads,
            ..
        } = &self.settings;
        let scratch = self.scratch.get_mut().unwrap_or_else(PoisonError::into_inner);
        let (solver, estimator) = scratch.get_or_insert_with(|| {
            let limit = conditions.rating.and_then(|span| span.max).unwrap_or(Rating::MAX).min(*max_rating);
            let solver = Solver::new(pipeline);
            let solver =
                if let Some(monitor) = monitor { solver.with_monitor(monitor.clone()) } else { solver };
            (solver.with_max_rating(limit).with_threads(threads.clone()), model.clone().map(Estimator::new))
        });
        let mut record = Record::new("grade", item, pipeline.name(), *language);
        if let Ok(puzzle) = &item.puzzle {
            match threads.occupy(|| solver.grade(puzzle)) {
                Ok(grade) => record.set_grade(grade, *language),
                Err(failure) => record.fail(&failure, *language),
            }
            if let Some(levels) = levels {
                record.set_level(levels);
            }
            if let Some(estimator) = estimator.as_mut().filter(|_| conditions.admit_untimed(&record)) {
                match estimator.estimate(puzzle) {
                    Err(failure @ Failure::ClassicOnly) => record.message = Some(failure.message(*language)),
                    estimate => record.estimate = estimate.ok(),
                }
                if let Some(levels) = levels {
                    record.set_level(levels);
                }
            }
        }
        if !extras.is_empty() && (conditions.is_empty() || conditions.admit(&record)) {
            record.add(extras, item, ordinal);
        }
        record
    }

    /// The records of many items, in order. For more than fit in memory, use [`Batch::run`].
    ///
    /// ```
    /// use tesuji::collection::{Batch, Grader};
    /// use tesuji::record::Item;
    ///
    /// let good = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let items = [Item::new("book", 1, good), Item::new("book", 2, "1".repeat(81).parse()?)];
    /// let records = Grader::default().grade_all(items, &Batch::default())?;
    /// assert_eq!([records[0].status.id(), records[1].status.id()], ["solved", "conflict"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_all(
        &self,
        items: impl IntoIterator<Item = Item, IntoIter: Send>,
        batch: &Batch,
    ) -> Result<Vec<Record>, Cancelled> {
        let shared = self.clone().with_monitor(batch.monitor.clone()).with_threads_of(batch);
        batch.map(items, || {
            let mut grader = shared.clone();
            move |index, item: Item| grader.grade_nth(&item, index + 1)
        })
    }
}

/// A grader with the standard pipeline.
impl Default for Grader {
    fn default() -> Self {
        Self::new(&Pipeline::standard())
    }
}

impl Clone for Grader {
    fn clone(&self) -> Self {
        Self::with(self.settings.clone())
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings.fmt(f)
    }
}
