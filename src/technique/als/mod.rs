//! Patterns of almost locked sets: N cells of a house with N + 1 digits.

mod linked;
mod sue_de_coq;
#[cfg(test)]
mod tests;

use super::{Built, Finder, Flow, GO_ON, Options, Query, Report, Scannable, Want, report_removal};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::sets::{Sets, Wing};
use crate::sudoku::{Candidates, CellBits, CellSet, Classic, Geometry};

pub(super) fn linked<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    super::plain(Smallest { technique, search: linked::Linked::new(technique) }, options)
}

pub(super) fn sue_de_coq(options: &Options) -> Built {
    super::plain(
        Smallest { technique: Technique::SueDeCoq, search: sue_de_coq::SueDeCoq::default() },
        options,
    )
}

/// Hears a hub, its wings, and what they remove, which may be nothing.
type Visit<'a, S = CellSet> = dyn FnMut(S, &[Wing], Candidates<S>) -> Flow + 'a;

trait SetSearch<G: Geometry = Classic>: Send {
    fn run(&mut self, query: &Query<G>, visit: &mut Visit<G::Cells>) -> Flow;
}

/// Sets overlap in so many ways that a listing leaves out those that do no more than a smaller one.
struct Smallest<S> {
    technique: Technique,
    search: S,
}

impl<G: Scannable, S: SetSearch<G>> Finder<G> for Smallest<S> {
    fn find(&mut self, query: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        let technique = self.technique;
        let mut kept: Vec<(usize, Sets, Candidates<G::Cells>)> = Vec::new();
        self.search.run(query, &mut |hub, wings, removals| {
            let sets = || Sets { hub: hub.widened(), wings: wings.to_vec() };
            if query.want == Want::Best || removals.is_empty() {
                return report_removal(report, technique, removals, &|| sets().into());
            }
            let size = hub.len() + wings.iter().map(|wing| wing.cells.len()).sum::<usize>();
            if !kept.iter().any(|(other, _, theirs)| *other <= size && (removals - *theirs).is_empty()) {
                kept.retain(|(other, _, theirs)| *other < size || !(*theirs - removals).is_empty());
                kept.push((size, sets(), removals));
            }
            GO_ON
        })?;
        kept.order_by_key(|(size, ..)| *size);
        kept.iter().try_for_each(|(_, sets, removals)| {
            report_removal(report, technique, *removals, &|| sets.clone().into())
        })
    }
}
