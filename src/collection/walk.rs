//! Finds a puzzle that meets rare conditions, by small changes that never lead away from them.
//!
//! Each walk starts from a grid of its own and ends at its first find, so the finds are unrelated.

use std::cmp::Reverse;

use super::Grader;
use super::aim::{Aim, MISSING};
use super::draw::{Draft, Drawer};
use crate::monitor::Monitor;
use crate::pipeline::{Ending, Pipeline, Solver};
use crate::record::{Item, Record};
use crate::step::{Rating, Technique};
use crate::sudoku::Puzzle;

/// A walk that has come no nearer in so many attempts gives way to a fresh one.
const PATIENCE: usize = 400;
/// Nearly every puzzle rated this high defeats the `classic` pipeline.
const BEYOND_CLASSIC: Rating = Rating(86);

/// How far a draft is from the conditions. Each stage is looked at only once the later ones are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Time(usize),
    Grade(usize),
    /// The `classic` pipeline finishes it with so many trials, so it is far too easy.
    Trials(Reverse<usize>),
    GivenPattern(usize),
}

/// One thread's means of walking.
pub(super) struct Walker<'a> {
    aim: &'a Aim,
    probe: Solver,
    /// It takes far less time than the probe on a hard puzzle.
    classic: Option<Solver>,
    monitor: &'a Monitor,
}

impl<'a> Walker<'a> {
    pub fn new(aim: &'a Aim, monitor: &'a Monitor) -> Self {
        let probe = Solver::new(&aim.probe).with_max_rating(aim.ceiling).with_monitor(monitor.clone());
        let classic = (aim.floor >= BEYOND_CLASSIC).then(|| Solver::new(&Pipeline::classic()));
        Self { aim, probe, classic, monitor }
    }

    /// The record of a puzzle that the grader admits, or else the number of attempts made.
    pub fn walk(
        &mut self,
        mut drawer: Drawer,
        most_attempts: u64,
        grader: &mut Grader,
        item: impl Fn(Puzzle) -> Item,
    ) -> Result<Record, u64> {
        let mut here = drawer.fresh();
        let mut least = Distance::GivenPattern(usize::MAX);
        let mut next = Some((here, self.distance(&drawer, &here)));
        let mut attempts = 0;
        let mut idle = 0;
        loop {
            (attempts, idle) = (attempts + 1, idle + 1);
            if let Some((draft, mut distance)) = next {
                if distance == Distance::Grade(0) {
                    let item = item(draft.puzzle());
                    let record = grader.grade_nth(&item, item.line);
                    if grader.admits(&record) {
                        return Ok(record);
                    }
                    let delay = record.estimate.map(|estimate| self.aim.delay(estimate.minutes));
                    distance = delay.map_or(Distance::Grade(1), Distance::Time);
                }
                if distance < least {
                    idle = 0;
                }
                if distance <= least {
                    (here, least) = (draft, distance);
                }
            }
            // The cheaper an attempt, or the longer the way here, the more of them are worth making.
            let patience = PATIENCE
                * match least {
                    Distance::GivenPattern(_) => 10,
                    _ if self.classic.is_some() => 3,
                    _ => 1,
                };
            if attempts >= most_attempts || idle >= patience || self.monitor.is_cancelled() {
                return Err(attempts);
            }
            next = self.step(&mut drawer, &here, least);
        }
    }

    /// A neighbour and its distance, unless it is plainly no better.
    fn step(&mut self, drawer: &mut Drawer, here: &Draft, least: Distance) -> Option<(Draft, Distance)> {
        let rough = Some(drawer.neighbour(here)).filter(|rough| rough.givens() != here.givens())?;
        // Thinning costs more than a grade, and this near, it seldom redeems a step in the wrong direction.
        let is_near = matches!(least, Distance::Grade(..MISSING));
        let before = (is_near && drawer.misfit(&rough) == 0).then(|| self.distance(drawer, &rough));
        if before.is_some_and(|before| before > least) {
            return None;
        }
        let draft = Some(drawer.thinned(rough)).filter(|draft| draft.givens() != here.givens())?;
        Some((draft, before.filter(|_| draft == rough).unwrap_or_else(|| self.distance(drawer, &draft))))
    }

    fn distance(&mut self, drawer: &Drawer, draft: &Draft) -> Distance {
        let misfit = drawer.misfit(draft);
        if misfit > 0 {
            return Distance::GivenPattern(misfit);
        }
        let puzzle = draft.puzzle();
        let quick = self.classic.as_mut().and_then(|classic| classic.grade(&puzzle).ok());
        if let Some(grade) = quick.filter(|grade| grade.ending == Ending::Solved) {
            return Distance::Trials(Reverse(grade.uses(Technique::Trial)));
        }
        self.aim
            .distance(&mut self.probe, &puzzle)
            .map_or(Distance::GivenPattern(usize::MAX), Distance::Grade)
    }
}
