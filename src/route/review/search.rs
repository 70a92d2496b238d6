//! The searches for a way from a player's position.
//!
//! An elimination can spoil a pattern, since finders pass over a cell that has one candidate left. So
//! where making the easiest eliminations first finds no way, other orders are tried.

use std::cmp::Reverse;

use super::Judged;
use super::game::Game;
use super::summary::OpenDigit;
use super::trail::Trail;
use super::way::{Target, Way};
use crate::pipeline::{Solvable, Solver};
use crate::step::{Rating, Step, Technique};
use crate::sudoku::{Candidate, Failure};

impl<G: Solvable> Game<'_, G> {
    pub(super) fn search(
        &mut self,
        trail: &mut Trail<G>,
        target: Target,
        ceiling: Rating,
    ) -> Result<Option<Way>, Failure> {
        trail.search(self.solver, &self.history, Some(target), ceiling, &mut self.budget)
    }

    /// The easiest way to a true move, or one step as easy that makes more of the removals after it.
    pub(super) fn widest_way(
        &mut self,
        target: Target,
        further: &[Candidate],
    ) -> Result<Option<Way>, Failure> {
        let Some(way) = self.easiest_way(target)? else { return Ok(None) };
        let reach = |step: &Step| further.iter().take_while(|&&it| step.effect.removals().has(it)).count();
        if !matches!(target, Target::Remove(_)) || reach(way.last()) == further.len() {
            return Ok(Some(way));
        }
        let ceiling = way.hardest().rating.min(self.ratings.everyday);
        let steps = self.steps_in(None, &mut self.trail(), target, ceiling)?;
        let wider = steps.into_iter().filter(|step| reach(step) > reach(way.last()));
        Ok(Some(match wider.min_by_key(|step| Reverse(reach(step))) {
            Some(step) => self.trail().way_ending_in(step, &self.history),
            None => way,
        }))
    }

    /// The easiest way to a true move, unless it is a leap.
    fn easiest_way(&mut self, target: Target) -> Result<Option<Way>, Failure> {
        let way = self.some_way(target)?;
        // One step that removes a candidate outright is the one that the player saw, if it is as easy.
        let is_one_step = way.as_ref().is_some_and(|way| way.steps().count() == 1);
        match way.as_ref().map(|way| way.hardest().rating) {
            Some(rating) if matches!(target, Target::Remove(_)) && !is_one_step => {
                let steps =
                    self.steps_in(None, &mut self.trail(), target, rating.min(self.ratings.everyday))?;
                Ok(self.way_through(steps, &self.trail(), target)?.or(way))
            }
            _ => Ok(way),
        }
    }

    fn some_way(&mut self, target: Target) -> Result<Option<Way>, Failure> {
        let mut trail = self.trail();
        if let Some(way) = self.search(&mut trail, target, self.ratings.pairs)? {
            return Ok(Some(way));
        }
        let after_basics = trail.clone();
        let known = self.sparing_way(target)?;
        let ceiling =
            known.as_ref().map_or(Rating::MAX, |way| way.hardest().rating).min(self.ratings.everyday);
        if let Some(way) = self.search(&mut trail, target, ceiling)?.or(known) {
            return Ok(Some(way));
        }
        for mut start in [self.trail(), after_basics] {
            let mut steps = self.steps_in(None, &mut start, target, self.ratings.everyday)?;
            if !G::IS_CLASSIC {
                // A variant has dozens open, and its basics are slow. So only the spoiled ones are tried.
                let left = trail.state.board.candidates();
                steps.retain(|step| {
                    step.placement().is_some() || !(step.effect.removals().cast() & *left).is_empty()
                });
            }
            if let Some(way) = self.way_through(steps, &start, target)? {
                return Ok(Some(way));
            }
        }
        match self.thorough_way(target)? {
            None if self.ratings.sound > self.ratings.everyday => {
                self.search(&mut trail, target, self.ratings.sound)
            }
            way => Ok(way),
        }
    }

    /// What could be played here.
    pub(super) fn way_to_any_digit(&mut self) -> Result<Option<Way>, Failure> {
        match self.search(&mut self.trail(), Target::AnyDigit, self.ratings.everyday)? {
            None => self.sparing_way(Target::AnyDigit),
            way => Ok(way),
        }
    }

    /// The way that a solver would have taken along this game, as the grading path is.
    fn sparing_way(&mut self, target: Target) -> Result<Option<Way>, Failure> {
        let next = loop {
            match self.solver.next_step(&mut self.sparing.state, self.ratings.sound)? {
                Some(step) if step.placement().is_none() => self.sparing.push(step, &self.history),
                _ if self.sparing.advance(&self.history) => {}
                next => break next,
            }
        };
        if let Some(step) = next.filter(|step| target.is_met_by(&step.effect, &self.history.layout)) {
            return Ok(Some(self.sparing.way_ending_in(step, &self.history)));
        }
        self.way_along(self.sparing.clone(), target)
    }

    /// A way by any eliminations that have been open.
    fn thorough_way(&mut self, target: Target) -> Result<Option<Way>, Failure> {
        loop {
            self.thorough.search(
                self.solver,
                &self.history,
                None,
                self.ratings.everyday,
                &mut self.budget,
            )?;
            if !self.thorough.advance(&self.history) {
                return self.way_along(self.thorough.clone(), target);
            }
        }
    }

    /// The way that a trail has made already, or that the basics complete.
    fn way_along(&mut self, mut trail: Trail<G>, target: Target) -> Result<Option<Way>, Failure> {
        match target {
            Target::Remove(candidate) if !trail.state.board.has(candidate) => {
                Ok(trail.way_to_removal(candidate, &self.history))
            }
            _ => self.search(&mut trail, target, self.ratings.pairs),
        }
    }

    /// The way by a technique, before or after the basics. Only basics and a single may follow it.
    pub(super) fn way_by(
        &mut self,
        technique: Technique,
        target: Target,
        start: &Trail<G>,
    ) -> Result<Option<Way>, Failure> {
        let mut named = match self.named.remove(&technique) {
            Some(named) => named,
            None => self.solver.sibling(&self.solver.pipeline().only(&[technique])),
        };
        let mut trail = start.clone();
        let mut way = None;
        for is_after_basics in [false, true] {
            if is_after_basics {
                trail.search(self.solver, &self.history, None, self.ratings.pairs, &mut self.budget)?;
            }
            let mut steps = self.steps_in(Some(&mut named), &mut trail, target, Rating::MAX)?;
            steps.retain(|step| technique.includes(step.technique));
            way = self.way_through(steps, &trail, target)?;
            if way.is_some() {
                break;
            }
        }
        self.named.insert(technique, named);
        Ok(way)
    }

    /// The steps that are open on a trail and may lead to the target. A named technique's solver
    /// searches for that very conclusion, and is not held to the budget.
    fn steps_in(
        &mut self,
        named: Option<&mut Solver>,
        trail: &mut Trail<G>,
        target: Target,
        ceiling: Rating,
    ) -> Result<Vec<Step>, Failure> {
        let sought: Option<Candidate> = match target {
            Target::Place(candidate) | Target::Remove(candidate) if named.is_some() => Some(candidate),
            _ => None,
        };
        let mut allows = |level| sought.is_some() || self.budget.allows(level, G::IS_CLASSIC);
        let mut steps = Vec::new();
        named.unwrap_or(self.solver).each_found(
            &mut trail.state,
            ceiling,
            sought,
            &mut allows,
            &mut |choice, prove| {
                let effect = &choice.found.effect;
                let may_prepare = effect.placement().is_none() && matches!(target, Target::Place(_));
                if may_prepare || target.is_met_by(effect, &self.history.layout) {
                    steps.push(choice.with(prove()));
                }
                ceiling
            },
        )?;
        Ok(steps)
    }

    /// The easiest way in which one of these steps meets the target, or is needed for basics to meet it.
    fn way_through(
        &mut self,
        steps: Vec<Step>,
        start: &Trail<G>,
        target: Target,
    ) -> Result<Option<Way>, Failure> {
        let mut ways = Vec::new();
        for step in steps {
            if target.is_met_by(&step.effect, &self.history.layout) {
                ways.push(start.way_ending_in(step, &self.history));
                continue;
            }
            let effect = step.effect;
            let mut trail = start.clone();
            trail.push(step, &self.history);
            let way = self.search(&mut trail, target, self.ratings.pairs)?;
            ways.extend(way.filter(|way| way.steps().any(|step| step.effect == effect)));
        }
        Ok(ways.into_iter().min_by_key(|way| (way.hardest().rating, way.length())))
    }

    /// The singles that are open before a move. If it is hard and there is none, the easiest digit.
    pub(super) fn open_digits(&mut self, judged: &Judged) -> Result<Vec<OpenDigit>, Failure> {
        let mut open: Vec<OpenDigit> = Vec::new();
        let ceiling = self.ratings.singles;
        self.solver.each_found(&mut self.state, ceiling, None, &mut |_| true, &mut |choice, _| {
            let placed = choice.found.effect.placement();
            if let Some(candidate) = placed.filter(|&placed| open.iter().all(|it| it.candidate != placed)) {
                open.push(OpenDigit { candidate, technique: choice.found.technique, rating: choice.rating });
            }
            ceiling
        })?;
        let rating = judged.way.as_ref().map(|way| way.hardest().rating);
        let easier = match rating.filter(|&rating| open.is_empty() && rating > self.ratings.pairs) {
            Some(_) => self.search(&mut self.trail(), Target::AnyDigit, self.ratings.pairs)?,
            None => judged.instead.clone().filter(|_| open.is_empty()),
        };
        open.extend(easier.and_then(|way| {
            let Step { technique, rating, .. } = *way.hardest();
            Some(OpenDigit { candidate: way.last().placement()?, technique, rating })
        }));
        Ok(open)
    }
}
