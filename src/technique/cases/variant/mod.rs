//! A variant's last resort. It narrows as strongly as the solution search does, notes a reason for each line,
//! and keeps only the lines that the contradictions need.

mod evidence;
mod outlook;
mod rules;
mod search;
mod subset;
#[cfg(test)]
mod tests;
mod trace;
mod trim;

use self::rules::Rules;
use self::search::CaseSearch;
use self::trim::Refutation;
use super::{BONUS_A_LEVEL, DEEPEST, bonus};
use crate::monitor::Monitor;
use crate::sort::Sort;
use crate::step::{Effect, Technique};
use crate::sudoku::{Area, Candidate, Candidates, DigitsByCell, Layout};
use crate::technique::{Built, Finder, Flow, Found, GO_ON, Options, Query, Report, Want};

/// The most lines that a puzzle's refutations may have between them, which bounds the memory of a write-up.
pub(crate) const MOST_LINES: usize = 400_000;
/// So many of the candidates that fail at once are compared.
const COMPARED: usize = 8;
/// So many candidates are tried by cases. Only in a draft may one of them lie in another solution.
const SUSPECTS: usize = 5;
/// The guesses that are spent on learning where contradictions lie, before the first split.
const EXPLORED: usize = 2000;

pub(in crate::technique) fn build(options: &Options) -> Built<Layout> {
    options.none()?;
    Ok(Box::new(LastResort { rules: Vec::new(), monitor: None, lines: 0 }))
}

struct LastResort {
    /// Those of the last grid, the weakest first.
    rules: Vec<Rules>,
    monitor: Option<Monitor>,
    /// Those of the last step.
    lines: usize,
}

impl Finder<Layout> for LastResort {
    fn find(&mut self, query: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        let layout = query.board.geometry();
        if self.rules.first().is_none_or(|rules| rules.layout != *layout) {
            self.rules = Rules::weakest_first(layout);
        }
        let Some((rules, mut found)) = refutations(&self.rules, query, self.monitor.as_ref()) else {
            return GO_ON;
        };
        found.order_by_key(|refutation| refutation.length);
        found.truncate(if query.want == Want::Best { 1 } else { usize::MAX });
        for refutation in found {
            self.lines = refutation.length;
            let proof = evidence::argument(rules, &refutation);
            let technique = proof.name();
            // A lemma counts as a level.
            let least = if technique == Technique::NestedForcingChain { BONUS_A_LEVEL } else { 0 };
            let bonus = bonus(&proof).clamp(least, BONUS_A_LEVEL * DEEPEST);
            let effect =
                Effect::Remove(Candidates::from_iter([proof.branches[0].inferences[0].fact.candidate]));
            if bonus <= query.max_bonus {
                report(&Found { technique, bonus, effect }, &|| proof.clone().into())?;
            }
        }
        GO_ON
    }

    fn lines(&self) -> usize {
        self.lines
    }

    fn watch(&mut self, monitor: &Monitor) {
        self.monitor = Some(monitor.clone());
    }
}

/// Some refutations, by the weakest rules that have any. Only the strongest are used with cases.
fn refutations<'a>(
    all: &'a [Rules],
    query: &Query<Layout>,
    monitor: Option<&Monitor>,
) -> Option<(&'a Rules, Vec<Refutation>)> {
    for (at, rules) in all.iter().enumerate() {
        let mut search = CaseSearch::new(rules, query.board, monitor);
        let settled = search.tracer.narrower.settle(&search.tracer.start.marks)?;
        let mut found = at_once(&mut search, query, &settled);
        if found.is_empty() && at + 1 == all.len() && query.max_bonus >= BONUS_A_LEVEL {
            found.extend(by_cases(&mut search, query, &settled));
        }
        if !found.is_empty() {
            return Some((rules, found));
        }
    }
    None
}

/// The refutations that need no cases, beginning in the cells with the fewest candidates.
fn at_once(search: &mut CaseSearch, query: &Query<Layout>, settled: &DigitsByCell) -> Vec<Refutation> {
    let start = search.tracer.start.clone();
    let mut suspects = Vec::from_iter(super::suspects(query).iter());
    suspects.order_by_key(|suspect| start.marks[suspect.cell.index()].len());
    let mut found = Vec::new();
    for suspect in suspects {
        if query.want == Want::Best && found.len() == COMPARED {
            break;
        }
        if search.tracer.narrower.suppose(settled, suspect).is_err() {
            found.extend(search.tracer.refute_at_once(&start, suspect));
        }
    }
    found
}

/// Refutes the easiest false option of the cell or house that promises to be the least work to settle.
fn by_cases(search: &mut CaseSearch, query: &Query<Layout>, settled: &DigitsByCell) -> Option<Refutation> {
    let start = search.tracer.start.clone();
    let is_true = |candidate: Candidate| query.solution.is_some_and(|solution| solution.has(candidate));
    let mut guesses = EXPLORED;
    search.outlook.explore(&mut search.tracer.narrower, settled, &mut guesses);
    let mut splits = search.outlook.splits(&mut search.tracer.narrower, settled, usize::MAX);
    let is_large = search.outlook.refine(&mut search.tracer.narrower, settled, &mut splits);
    for split in splits.iter().take(SUSPECTS) {
        let suspects = split.options.iter().filter(|probe| !is_true(probe.option));
        let suspect = suspects.min_by_key(|probe| probe.size.to_bits())?.option;
        let refutation = search.refute(&start, suspect, 0, is_large);
        if refutation.is_some() || !search.may_go_on() {
            return refutation;
        }
    }
    None
}
