//! The cases of an exocet or a tridagon. A candidate goes if, with it, the basic techniques refute
//! each filling of the base and targets, or each guardian.

use serde::Deserialize;

use super::grid::Grid;
use super::plan::{Fork, Plan};
use super::tables::{Id, TruthId, id};
use super::{grid_of, prove, suspects};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::argument::Argument;
use crate::step::premise::Premise;
use crate::sudoku::{Board, Candidate, CandidateSet, CellSet, Truth};
use crate::technique::{Built, Finder, Flow, GO_ON, Options, Query, Report, premises, report_removal};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Settings {
    cases: bool,
}

/// The finder of a pattern's outright removals, or with the option `cases`, of those that need cases.
pub(crate) fn or_by_cases(outright: impl Finder + 'static, technique: Technique, options: &Options) -> Built {
    Ok(if options.read::<Settings>()?.cases { Box::new(Premised(technique)) } else { Box::new(outright) })
}

struct Premised(Technique);

impl Finder for Premised {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        let (board, premises) = (query.board, premises(query.board));
        let mut found = Vec::new();
        for premise in premises.iter().filter(|premise| premise.technique == self.0) {
            found.extend(refuted(board, premise, suspects(query)).iter().map(|each| (each, premise)));
        }
        found.order_by_cached_key(|&(candidate, _)| (rank(board, candidate), candidate));
        found.dedup_by_key(|(candidate, _)| *candidate);
        found.into_iter().try_for_each(|(candidate, premise)| {
            let plan = Plan::splitting(&grid_of(board, Some(premise)), id(candidate), &forks(premise));
            // A proof that does without the pattern has not earned its name.
            let proof = prove(board, Some(premise), plan).filter(Argument::uses_premise);
            proof.map_or(GO_ON, |proof| {
                report_removal(report, self.0, CandidateSet::from_iter([candidate]), &|| proof.clone().into())
            })
        })
    }
}

fn forks(premise: &Premise) -> Vec<Fork> {
    if premise.technique == Technique::Tridagon {
        return vec![Fork::Guardians];
    }
    premise.net.anchors.iter().map(|&cell| Fork::Truth(Truth::Cell { cell }.index() as TruthId)).collect()
}

/// The suspects that fail with the premise, but not at once without it. Those in an exocet's own cells have the fewest
/// cases, so others are tried only if none of them fails.
fn refuted(board: &Board, premise: &Premise, suspects: CandidateSet) -> CandidateSet {
    let (grid, bare, forks) = (grid_of(board, Some(premise)), grid_of(board, None), forks(premise));
    let needs_it =
        |&suspect: &Candidate| fails(&grid, id(suspect), &forks) && !fails(&bare, id(suspect), &[]);
    let among = |some: CandidateSet| some.iter().filter(needs_it).collect::<CandidateSet>();
    let inside = suspects & CandidateSet::from([premise.net.anchors.iter().copied().collect::<CellSet>(); 9]);
    Some(among(inside)).filter(|found| !found.is_empty()).unwrap_or_else(|| among(suspects - inside))
}

/// Whether the assumption ends in a contradiction, however the forks are met.
fn fails(grid: &Grid, assumed: Id, forks: &[Fork]) -> bool {
    let mut grid = grid.clone();
    grid.place(assumed, |_| {});
    grid.settle().is_err()
        || forks.iter().position(|fork| !fork.is_met(&grid)).is_some_and(|at| {
            let options = forks[at].options(&grid);
            !options.is_empty() && options.into_iter().all(|option| fails(&grid, option, &forks[at + 1..]))
        })
}

/// A pattern may not outlast its next removal, so a grade can depend on which is made first. This order
/// does not depend on how the grid is turned or labelled.
fn rank(board: &Board, candidate: Candidate) -> impl Ord + use<> {
    let mut grid = grid_of(board, None);
    let counts = Vec::from_iter(grid.tables.slots(id(candidate)).iter().map(|slot| grid.count(slot.truth)));
    let (sum, product) = (counts.iter().sum::<usize>(), counts.iter().product::<usize>());
    grid.place(id(candidate), |_| {});
    let left = grid.settle().map_or(0, |()| grid.live.len());
    (left, counts[0], product, sum)
}
