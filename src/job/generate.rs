use std::ops::ControlFlow;
use std::sync::Arc;

use super::options::{Conditions, Document, Grading, Seed, Showing, Threads, options};
use super::schedule::{self, Dates, Schedule};
use super::{Input, Job, JobError};
use crate::IS_LIGHT;
use crate::catalogue::Language;
use crate::collection::{Duplicates, Generator, Grader, Mask, Span, Symmetry};
use crate::monitor::Monitor;
use crate::record::{GeneratedRecord, Record};
use crate::step::Rating;

options! {
    /// Random puzzles with their grades, each with one solution, and no two of them equivalent.
    pub struct Generate {
        /// How many to make.
        #[option(short = 'n', value = "N")]
        count: usize = 1,
        /// A number or any text, such as a date. The same seed gives the same puzzles; by default it is
        /// random.
        #[option(value = "S")]
        seed: Option<Seed>,
        /// Make variants: a size from 4x4 to 16x16, jigsaw, killer, thermo, arrow, kropki, xv, odd-even,
        /// greater-than, sandwich, whispers, renban, diagonal, windoku, disjoint-groups, anti-knight,
        /// anti-king, or stated regions and clues.
        #[option(value = "RULE,…")]
        rules: Vec<String>,
        /// The symmetry of the givens and of a killer's cages; mirror is left and right, and flip is top
        /// and bottom.
        symmetry: Symmetry = "none",
        /// Where the givens stand: 81 cells, or a file of them, with x or a digit for a given and . for an
        /// empty cell.
        #[option(value = "GRID|FILE")]
        mask: Option<Document>,
        /// Make a puzzle for each of these days, named by its date, such as 2027-01-01..2027-12-31.
        #[option(value = "FIRST..LAST", conflicts = &["count"])]
        dates: Option<Dates>,
        /// With dates, a YAML file of each weekday's conditions, as in `mon: {level: easy}`; a day that it
        /// leaves out gets no puzzle.
        #[option(value = "FILE")]
        week: Option<Document>,
        /// Make no puzzle that is equivalent to one in these files.
        #[option(value = "FILE")]
        exclude: Vec<Document>,
        /// Give up once so many attempts in a row have missed the conditions.
        #[option(value = "N", range = 1..=u64::MAX)]
        max_attempts: u64 = Generator::DEFAULT_MAX_ATTEMPTS,
        /// Make no puzzle that passes this rating.
        #[option(value = "R")]
        max_rating: Option<Rating>,
        /// How puzzles are graded.
        grading: Grading,
        /// The fields to add.
        showing: Showing,
        /// What a puzzle must be like.
        #[option(heading = "Conditions")]
        conditions: Conditions,
    }
}

impl Generate {
    /// It admits only puzzles that get a whole grade, with a level.
    pub(crate) fn grader(&self) -> Result<Grader, JobError> {
        let Grading { techniques, banding, .. } = &self.grading;
        let grader = self.grading.grader(self.showing.minutes)?.with_extras(&self.showing.extras());
        let mut conditions = self.conditions.load();
        // A condition has each puzzle graded, which these pipelines need not be to know that they finish.
        let finishes_all = ["standard", "se", "master"].map(Document::from).contains(&techniques.pipeline);
        if !finishes_all || self.max_rating.is_some() {
            conditions.rating.get_or_insert(Span { min: None, max: None });
        }
        if banding.levels.is_some() && conditions.levels.is_empty() {
            conditions.levels = grader.level_names();
        }
        Ok(grader.with_max_rating(self.max_rating.unwrap_or(Rating::MAX)).with_conditions(conditions)?)
    }

    /// The generator of the puzzles that the grader admits. Without a seed it takes 0.
    pub(crate) fn generator(&self, grader: Grader) -> Result<Generator, JobError> {
        let mut generator = Generator::new(grader, self.seed.unwrap_or_default().0)
            .with_symmetry(self.symmetry)
            .with_max_attempts(self.max_attempts);
        if let Some(mask) = &self.mask {
            let parse = |text: &str| {
                text.parse::<Mask>()
                    .map_err(|cause| format!("neither a mask nor a file that holds one: {cause}"))
            };
            generator = generator.with_mask(mask.parse("mask", parse)?);
        }
        with_rules(generator, &self.rules)
    }

    /// All that is to be made, by this generator or by those of the days.
    pub(crate) fn order(&self, generator: Generator) -> Result<Order, JobError> {
        if self.week.is_some() && self.dates.is_none() {
            return Err(JobError::option("week", "it needs dates"));
        }
        if IS_LIGHT && (self.dates.is_some() || !self.exclude.is_empty()) {
            return Err(JobError::other("this build makes no schedule and excludes no file"));
        }
        let schedule =
            self.dates.filter(|_| !IS_LIGHT).map(|dates| Schedule::new(self, dates)).transpose()?;
        let excluded = if IS_LIGHT { Duplicates::default() } else { schedule::excluded(&self.exclude)? };
        let count = schedule.as_ref().map_or(self.count, Schedule::len);
        let Grading { threads, wording, .. } = &self.grading;
        let language = wording.language()?;
        Ok(Order {
            generator,
            schedule,
            excluded: Arc::new(excluded),
            threads: threads.clone(),
            language,
            count,
        })
    }
}

pub(crate) struct Order {
    generator: Generator,
    schedule: Option<Schedule>,
    excluded: Arc<Duplicates>,
    threads: Threads,
    language: Language,
    pub count: usize,
}

impl Order {
    /// Hands each puzzle to `deliver` as it is found, which may end the run.
    pub fn run(
        self,
        monitor: &Monitor,
        deliver: &mut (dyn FnMut(Record) -> ControlFlow<()> + Send),
    ) -> Result<(), JobError> {
        let batch = &self.threads.batch(monitor);
        let ran = match self.schedule {
            Some(schedule) if !IS_LIGHT => schedule.run(self.excluded, batch, deliver),
            _ => self.generator.excluding(self.excluded).run(self.count, batch, deliver),
        };
        ran.map_err(|error| JobError::of_generator(&error, self.language))
    }
}

pub(super) fn with_rules(generator: Generator, words: &[String]) -> Result<Generator, JobError> {
    if words.is_empty() {
        return Ok(generator);
    }
    generator.with_rules(&words.join(",")).map_err(|cause| JobError::option("rules", cause))
}

impl Job for Generate {
    const INPUT: Input = Input::Nothing;
    const POSITIONAL: Option<&str> = Some("count");
    type Output = Vec<GeneratedRecord>;

    fn run(&self, _: &[u8], monitor: &Monitor) -> Result<Vec<GeneratedRecord>, JobError> {
        let order = self.order(self.generator(self.grader()?)?)?;
        let mut records = Vec::with_capacity(order.count.min(1 << 10));
        order.run(monitor, &mut |record| {
            records.push(GeneratedRecord(record));
            ControlFlow::Continue(())
        })?;
        Ok(records)
    }
}
