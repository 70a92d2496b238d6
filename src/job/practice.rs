use super::generate::with_rules;
use super::options::{Collection, Explaining, Omitting, Seed, Threads, options};
use super::{Input, Job, JobError};
use crate::collection::{Conditions, Generator, Grader};
use crate::monitor::Monitor;
use crate::pipeline::{Pipeline, Solver};
use crate::record::{Item, Record, StepsRecord};
use crate::render::Explainer;
use crate::step::Technique;

options! {
    /// Positions in which a technique is the easiest step, with their answers. They come from the
    /// puzzles given, or else from new ones, which `rules` describes as for `generate`.
    pub struct Practice {
        /// The technique.
        #[option(argument, required, value = "ID")]
        technique: Option<Technique>,
        /// How many positions.
        #[option(short = 'n', value = "N", range = 1..=u32::MAX as u64)]
        count: usize = 10,
        /// Generate the puzzles from this seed, a number or any text.
        #[option(value = "S")]
        seed: Option<Seed>,
        /// How steps are found and told.
        explaining: Explaining,
        /// What records leave out.
        omitting: Omitting,
        /// How the work is spread.
        threads: Threads,
        /// How the input is read.
        collection: Collection,
    }
}

/// The technique of a request that must name one.
pub(super) fn named(technique: Option<Technique>) -> Result<Technique, JobError> {
    technique.ok_or_else(|| JobError::option("technique", "it must be given"))
}

impl Practice {
    pub(crate) fn technique(&self) -> Result<Technique, JobError> {
        named(self.technique)
    }

    /// It admits the puzzles that use the technique, and is refused if the pipeline lacks that.
    pub(crate) fn grader(&self) -> Result<Grader, JobError> {
        let conditions = Conditions { uses: vec![self.technique()?], ..Conditions::default() };
        let grader = Grader::new(&self.explaining.techniques.load()?);
        Ok(grader.with_language(self.explaining.wording.language()?).with_conditions(conditions)?)
    }

    pub(crate) fn new_puzzles(&self, grader: &Grader, monitor: &Monitor) -> Result<Vec<Item>, JobError> {
        let generator = Generator::new(grader.clone(), self.seed.unwrap_or_default().0);
        let generator = with_rules(generator, &self.collection.reading.rules)?;
        let language = self.explaining.wording.language()?;
        let made = generator.generate(self.count, &self.threads.batch(monitor));
        let records = made.map_err(|error| JobError::of_generator(&error, language))?;
        let item = |record: Record| Some(Item::new(record.source, record.line, record.puzzle?));
        Ok(records.into_iter().filter_map(item).collect())
    }

    /// The first so many items that have an exercise, each turned into it.
    pub(crate) fn positions(
        &self,
        pipeline: &Pipeline,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        leave_out: &mut (dyn FnMut(JobError) -> Result<(), JobError> + Send),
    ) -> Result<Vec<Item>, JobError> {
        let technique = self.technique()?;
        let language = self.explaining.wording.language()?;
        let new_worker = || {
            let mut solver = Solver::new(pipeline).with_monitor(monitor.clone());
            move |_, mut item: Item| {
                let mut record = Record::listed(&item, language);
                match item.puzzle.as_ref().map(|puzzle| solver.exercise(puzzle, technique)) {
                    Ok(Ok(None)) => return Ok(None),
                    Ok(Ok(Some((position, _)))) => {
                        item.puzzle = Ok(position);
                        return Ok(Some(item));
                    }
                    Ok(Err(failure)) => record.fail(&failure, language),
                    Err(_) => {}
                }
                Err(JobError::of_record(&record))
            }
        };
        let mut positions = Vec::new();
        self.threads.run(Threads::WRITE_UPS, monitor, items, new_worker, |found| {
            match found {
                Ok(position) => positions.extend(position),
                Err(error) => leave_out(error)?,
            }
            Ok::<_, JobError>(positions.len() < self.count)
        })?;
        Ok(positions)
    }

    /// What makes an explainer of the answers for each thread.
    pub(crate) fn explainers(
        &self,
        pipeline: &Pipeline,
    ) -> Result<impl Fn() -> Explainer + Sync + use<>, JobError> {
        self.explaining.explainers(pipeline.only(&[self.technique()?]))
    }
}

impl Job for Practice {
    const INPUT: Input = Input::PuzzlesOrNothing;
    type Output = Vec<StepsRecord>;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Vec<StepsRecord>, JobError> {
        let grader = self.grader()?;
        let mut items = match input {
            [] => self.new_puzzles(&grader, monitor)?.into_iter(),
            _ => self.collection.reading.items(input, &[])?,
        };
        let leave_out = &mut |error| self.collection.leave_out(error);
        let positions = self.positions(grader.pipeline(), &mut items, monitor, leave_out)?;
        let mut explainer = self.explainers(grader.pipeline())?().with_monitor(monitor.clone());
        let answer = |item| {
            StepsRecord(
                explainer
                    .list_steps(item, self.technique.as_slice())
                    .into_record_omitting(&self.omitting.omit),
            )
        };
        Ok(positions.iter().map(answer).collect())
    }
}
