//! The outline of a refutation, from which its lines can be worked out again, and shortened.

use super::grid::Grid;
use super::tables::{Id, TruthId};
use super::trail::{Action, Cause, End, LINE, Lines, Trail, bit};
use crate::technique::Scannable;

/// Candidates of which one is true, and so a way to split a case.
#[derive(Clone, Copy)]
pub(super) enum Fork {
    Truth(TruthId),
    Guardians,
}

impl Fork {
    /// Those that are open, or else the one that is known to be true.
    pub fn options(self, grid: &Grid<impl Scannable>) -> Vec<Id> {
        match self {
            Self::Truth(truth) => grid.options(truth).collect(),
            Self::Guardians => match grid.guardians().find(|&id| grid.value(id) == Some(true)) {
                Some(met) => vec![met],
                None => grid.guardians().filter(|&id| grid.value(id).is_none()).collect(),
            },
        }
    }

    pub fn is_met(self, grid: &Grid<impl Scannable>) -> bool {
        self.options(grid).first().is_some_and(|&id| grid.value(id) == Some(true))
    }

    fn end(self) -> End {
        match self {
            Self::Truth(truth) => End::Truth(truth),
            Self::Guardians => End::Guardians,
        }
    }
}

/// How to refute one case.
#[derive(Clone)]
pub(super) struct Plan {
    pub assumed: Id,
    /// Singles to pass over, because a shorter proof does without them.
    pub shunned: Vec<Id>,
    /// Where to split when nothing more follows, with a plan for each option.
    pub split: Option<(Fork, Vec<Plan>)>,
}

/// A plan worked out.
pub(super) struct Case {
    /// Its lines, the assumption first. They are numbered on from those of the cases around it.
    pub lines: Vec<(Action, Vec<Cause>)>,
    /// How it ends and why, and the cases that are left if it ends in a split.
    pub end: End,
    pub causes: Vec<Cause>,
    pub options: Vec<Case>,
}

impl Plan {
    pub fn unsplit(assumed: Id) -> Self {
        Self { assumed, shunned: Vec::new(), split: None }
    }

    /// The plan that splits at each of these forks in turn, as far as it has to.
    pub fn splitting(grid: &Grid<impl Scannable>, assumed: Id, forks: &[Fork]) -> Self {
        let split = forks.split_first().map(|(&fork, rest)| {
            (fork, fork.options(grid).into_iter().map(|option| Self::splitting(grid, option, rest)).collect())
        });
        Self { assumed, shunned: Vec::new(), split }
    }

    /// The split that a case takes, and its plans. A position that knows more than the plan's did may
    /// have met the fork already, and then goes on as the plan for that option does.
    fn split_in(&self, grid: &Grid<impl Scannable>) -> Option<(End, Vec<&Self>)> {
        let (fork, plans) = self.split.as_ref()?;
        let plan_for = |option| plans.iter().find(|plan| plan.assumed == option);
        let plans: Vec<&Self> = fork.options(grid).into_iter().map(plan_for).collect::<Option<_>>()?;
        if fork.is_met(grid) {
            plans[0].split_in(grid)
        } else {
            (plans.len() > 1).then_some((fork.end(), plans))
        }
    }

    /// Its words and the earlier lines that it needs, unless it fails.
    fn measure(&self, grid: &Grid<impl Scannable>, trail: &mut Trail) -> Option<(u32, Lines)> {
        let first = trail.len();
        let ending = self.enter(grid, trail);
        let (own, needs) = trail.leave(first, ending.map_or(0, |(_, needs)| needs));
        ending.map(|(words, _)| (words + own, needs))
    }

    /// Puts its lines on the trail. Gives the words of its ending and the lines that it needs, unless it fails.
    fn enter(&self, grid: &Grid<impl Scannable>, trail: &mut Trail) -> Option<(u32, Lines)> {
        let mut grid = grid.clone();
        if let Some(end) = trail.enter(&mut grid, self.assumed, &self.shunned) {
            return Some((LINE, trail.needs(&grid, end, None)));
        }
        let (end, plans) = self.split_in(&grid)?;
        plans.iter().try_fold((0, trail.needs(&grid, end, None)), |(words, needs), plan| {
            plan.measure(&grid, trail).map(|(more, needed)| (words + more, needs | needed))
        })
    }

    /// The singles of its own case that the proof rests on.
    fn singles_used(&self, grid: &Grid<impl Scannable>, trail: &mut Trail) -> Vec<Id> {
        let first = trail.len();
        let needs = self.enter(grid, trail).map_or(0, |(_, needs)| needs);
        let single = |at| if let (Action::Single(_, id), _) = trail.line(at) { Some(id) } else { None };
        let singles = (first..trail.len()).filter(|&at| needs & bit(at) != 0).filter_map(single).collect();
        trail.leave(first, 0);
        singles
    }

    pub fn work_out(&self, grid: &Grid<impl Scannable>, trail: &mut Trail) -> Option<Case> {
        let (mut grid, first) = (grid.clone(), trail.len());
        let end = trail.enter(&mut grid, self.assumed, &self.shunned);
        let case =
            end.map(|end| (end, Vec::new())).or_else(|| self.split_in(&grid)).and_then(|(end, plans)| {
                let lines = (first..trail.len())
                    .map(|at| trail.line(at))
                    .map(|(action, causes)| (action, causes.to_vec()));
                let mut case = Case { lines: lines.collect(), end, causes: Vec::new(), options: Vec::new() };
                trail.needs(&grid, end, Some(&mut case.causes));
                case.options = plans.iter().map(|plan| plan.work_out(&grid, trail)).collect::<Option<_>>()?;
                Some(case)
            });
        trail.leave(first, 0);
        case
    }

    /// Shortens the proof by doing without one single at a time, in each case from the innermost out.
    pub fn polish(&mut self, grid: &Grid<impl Scannable>, trail: &mut Trail) {
        let (mut inner, first) = (grid.clone(), trail.len());
        if trail.enter(&mut inner, self.assumed, &self.shunned).is_none()
            && let Some((fork, plans)) = &mut self.split
        {
            let options = fork.options(&inner);
            let is_open = |plan: &&mut Self| options.len() > 1 && options.contains(&plan.assumed);
            plans.iter_mut().filter(is_open).for_each(|plan| plan.polish(&inner, trail));
        }
        trail.leave(first, 0);
        let total = |plan: &Self, trail: &mut Trail| {
            plan.measure(grid, trail).map(|(words, needs)| words + trail.words(needs))
        };
        let Some(mut least) = total(self, trail) else { return };
        loop {
            let singles = self.singles_used(grid, trail);
            let without = |single: Id| {
                self.shunned.push(single);
                let words = total(self, trail);
                self.shunned.pop();
                Some((words?, single))
            };
            let Some((words, single)) =
                singles.into_iter().filter_map(without).min().filter(|best| best.0 < least)
            else {
                return;
            };
            least = words;
            self.shunned.push(single);
        }
    }
}
