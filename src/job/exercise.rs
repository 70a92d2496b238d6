use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::options::{Reading, Seed, Techniques, options};
use super::practice::named;
use super::{Input, Job, JobError};
use crate::catalogue;
use crate::monitor::Monitor;
use crate::pipeline::{Pipeline, Solver};
use crate::read::{IS_LIGHT, Reader};
use crate::step::Technique;
use crate::sudoku::{Puzzle, Shuffle};

options! {
    /// A position to practise a technique on: from one of the puzzles given, or else from its worked
    /// example.
    pub struct Exercise {
        /// The technique.
        #[option(required)]
        technique: Option<Technique>,
        /// It chooses the puzzle and disguises it.
        seed: Option<Seed>,
        /// The pipeline that must find the step.
        techniques: Techniques,
        /// How the input is read.
        reading: Reading,
    }
}

impl Job for Exercise {
    const INPUT: Input = Input::PuzzlesOrNothing;
    type Output = Puzzle;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<Puzzle, JobError> {
        let technique = named(self.technique)?;
        let mut random = rand_pcg::Pcg64::seed_from_u64(self.seed.unwrap_or_default().0);
        let mut puzzles: Vec<Puzzle> = if IS_LIGHT {
            String::from_utf8_lossy(input)
                .lines()
                .filter_map(|line| line.split(' ').next()?.parse().ok())
                .collect()
        } else {
            Reader::new(input, &self.reading.options(&[])?)
                .filter_map(|item| item.ok()?.puzzle.ok())
                .collect()
        };
        puzzles.shuffle(&mut random);
        let pipeline = Pipeline::built_in().iter().find(|pipeline| pipeline.uses(technique));
        let found = pipeline.and_then(|pipeline| {
            let mut solver = Solver::new(pipeline).with_monitor(monitor.clone());
            puzzles.iter().find_map(|puzzle| Some(solver.exercise(puzzle, technique).ok()??.0))
        });
        let position: Puzzle =
            found.map_or_else(|| catalogue::example(technique).parse(), Ok).map_err(JobError::other)?;
        // A search that is cut short may miss in one guise what it finds in another.
        let mut solver = Solver::new(&self.techniques.only(&[technique])?).with_monitor(monitor.clone());
        let disguised = position.rules().is_none().then(|| Shuffle::random(&mut random).apply(&position));
        let shows = |position: &Puzzle| {
            solver.steps(position).is_ok_and(|steps| steps.iter().any(|step| step.technique == technique))
        };
        Ok(disguised.filter(shows).unwrap_or(position))
    }
}
