use super::options::{Conditions, Document, Grading, Seed, Showing, options};
use super::{Input, Job, JobError};
use crate::collection::{Generator, Grader, Mask, Span, Symmetry};
use crate::monitor::Monitor;
use crate::record::GeneratedRecord;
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
        /// Make variants: a size from 4x4 to 16x16, jigsaw, killer, diagonal, windoku, disjoint-groups,
        /// anti-knight, anti-king, or stated regions and cages.
        #[option(value = "RULE,…")]
        rules: Vec<String>,
        /// The symmetry of the givens and of a killer's cages; mirror is left and right, and flip is top
        /// and bottom.
        symmetry: Symmetry = "none",
        /// Where the givens stand: 81 cells, or a file of them, with x or a digit for a given and . for an
        /// empty cell.
        #[option(value = "GRID|FILE")]
        mask: Option<Document>,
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
        let batch = self.grading.threads.batch(monitor);
        let language = self.grading.wording.language()?;
        let records = self.generator(self.grader()?)?.generate(self.count, &batch);
        let records =
            records.map_err(|error| JobError { message: error.message(language), ..error.into() })?;
        Ok(records.into_iter().map(GeneratedRecord).collect())
    }
}
