//! What a draft is like: why it has no solution, what would settle several, or what one rests on.

mod aim;
mod broken;
mod cause;
mod open;
mod search;
mod singles;
#[cfg(test)]
mod tests;
mod unique;

pub(crate) use self::aim::{Aim, Regraded};
pub(crate) use self::broken::Broken;
pub(crate) use self::cause::{Cause, likeliest_cause};
pub(crate) use self::open::Open;
use self::search::Draft;
pub(crate) use self::unique::Unique;
use crate::monitor::Monitor;
use crate::sudoku::{Candidates, Classic, Failure, Position, Puzzle, Searchable, Symmetry};

/// Solutions are counted this far.
pub(crate) const MOST_SOLUTIONS: usize = 10_000;

pub(crate) struct Diagnosis {
    /// Those that the pattern of the filled cells has.
    pub symmetries: Vec<Symmetry>,
    pub findings: Findings,
    /// False if a finding is missing because its search passed the work limit.
    pub is_complete: bool,
}

pub(crate) enum Findings {
    Broken(Box<Broken>),
    Open(Box<Open>),
    Unique(Box<Unique>),
}

/// Givens to take away and to add.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edit {
    pub remove: Candidates,
    pub add: Candidates,
}

impl Edit {
    pub fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let Position { layout, filled, placed, deleted } = puzzle.position().into_owned();
        let filled = (filled - self.remove) | self.add;
        Position::new(layout, filled, placed - self.remove.cells(), deleted).into()
    }
}

/// Examines a puzzle. The digits that a position has placed count as givens.
pub(crate) fn diagnose(puzzle: &Puzzle, monitor: &Monitor) -> Result<Diagnosis, Failure> {
    let position = puzzle.position();
    match puzzle.rules() {
        None => examine(&Draft::new(Classic, &position, monitor, search::FULL_BUDGET)),
        Some(_) => examine(&Draft::new(position.layout.clone(), &position, monitor, search::FULL_BUDGET)),
    }
}

fn examine<G: Searchable>(draft: &Draft<G>) -> Result<Diagnosis, Failure> {
    let symmetries = Symmetry::of(draft.position.filled.cells(), draft.geometry.size());
    let solutions = draft.solutions(draft.givens, MOST_SOLUTIONS + 1)?;
    let findings = match solutions[..] {
        [] => Findings::Broken(Box::new(Broken::of(draft)?)),
        [solution] => Findings::Unique(Box::new(Unique::of(draft, solution)?)),
        _ => Findings::Open(Box::new(Open::of(draft, solutions, &symmetries)?)),
    };
    Ok(Diagnosis { symmetries, findings, is_complete: !draft.was_cut_short() })
}
