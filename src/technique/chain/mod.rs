//! Alternating chains and loops of every kind, shortest first.
//!
//! A technique is a choice of links for the [`graph`]. The [`engine`] spreads from all starts at once
//! and finds the ends of chains; a [`route`] between them is traced only for those that are reported.

mod engine;
pub(super) mod graph;
pub(super) mod links;
mod route;
mod sought;
mod spread;
#[cfg(test)]
mod tests;

use engine::{Ends, Engine, FoundEnds};
use route::Route;
use spread::LANES;

use super::{Built, Finder, Flow, Found, GO_ON, Options, Query, Report, Scannable, Want};
use crate::sort::Sort;
use crate::step::{Effect, Technique};
use crate::sudoku::{Board, Candidate, Candidates, CellBits, Geometry};

/// The most strong links that earn a bonus of 0, 1, 2 and so on; longer chains earn one more.
/// These are Sudoku Explainer's steps, with a cap.
const LINKS_FOR_BONUS: [u16; 5] = [2, 3, 4, 6, 8];

pub(super) fn build<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    options.none()?;
    let plainer = Technique::ALL.iter().filter(|&&other| other != technique && technique.includes(other));
    let plainer = plainer.copied().map(Engine::new).collect();
    Ok(Box::new(Chains {
        own: Engine::new(technique),
        plainer,
        followed: Vec::new(),
        found_ends: FoundEnds::new::<G>(),
    }))
}

struct Chains<G: Geometry> {
    own: Engine<G>,
    /// The special cases of the technique, which name any conclusion that they reach as quickly.
    plainer: Vec<Engine<G>>,
    /// The techniques that would have taken the best step already, if one of theirs were as short.
    followed: Vec<Technique>,
    found_ends: FoundEnds,
}

impl<G: Scannable> Finder<G> for Chains<G> {
    fn find(&mut self, query: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        self.found_ends.reset(LINKS_FOR_BONUS.get(usize::from(query.max_bonus)).copied().unwrap_or(u16::MAX));
        self.own.search(query, &mut self.found_ends);
        if self.found_ends.ends.is_empty() {
            return GO_ON;
        }
        for engine in &mut self.plainer {
            if query.want == Want::All || !self.followed.contains(&engine.technique) {
                engine.search(query, &mut self.found_ends);
            }
        }
        match query.want {
            Want::Best => self.report_best(query.board, report),
            Want::All => self.report_all(query.board, report),
        }
    }

    fn find_deciding(&mut self, query: &Query<G>, sought: Candidate, report: &mut Report<G::Cells>) -> Flow {
        self.find(query, report)?;
        let board = query.board;
        let mut chains = sought::chains_deciding(board, &self.own.graph, sought);
        chains.order_by_key(|chain| (chain.links.len(), chain.name()));
        let mut reported = std::collections::HashSet::new();
        for chain in chains {
            let ends = [chain.links[0].from, chain.links[chain.links.len() - 1].to];
            let [first, last] = ends.map(|end| end.excluded(board.geometry()));
            let removals = first & last & *board.candidates();
            let effect = if removals.has(sought) { Effect::Remove(removals) } else { Effect::Place(sought) };
            let bonus = LINKS_FOR_BONUS.partition_point(|&most| usize::from(most) < chain.links.len()) as u16;
            if bonus <= query.max_bonus && board.has(sought) && reported.insert(effect) {
                report(&Found { technique: chain.name(), bonus, effect }, &|| chain.clone().into())?;
            }
        }
        GO_ON
    }

    fn follow(&mut self, technique: Technique) {
        self.followed.push(technique);
    }
}

impl<G: Scannable> Chains<G> {
    fn engine(&mut self, technique: Technique) -> &mut Engine<G> {
        self.plainer.iter_mut().find(|engine| engine.technique == technique).unwrap_or(&mut self.own)
    }

    fn report_best(&mut self, board: &Board<G>, report: &mut Report<G::Cells>) -> Flow {
        let Some(&ends) = self.found_ends.ends.iter().min() else { return GO_ON };
        each_route(self.engine(ends.technique), board, &[ends], |found, route| {
            report(found, &|| route.chain().into())
        })
    }

    /// Reports the chains that are the first to remove some candidate.
    fn report_all(&mut self, board: &Board<G>, report: &mut Report<G::Cells>) -> Flow {
        let mut chosen = std::mem::take(&mut self.found_ends.ends);
        chosen.order();
        let mut removed = Candidates::EMPTY;
        chosen.retain(|ends| adds_to(&mut removed, self.engine(ends.technique).victims(board, ends)));
        chosen.order_by_key(|ends| ends.technique);
        for alike in chosen.chunk_by(|a, b| a.technique == b.technique) {
            // A loop comes up once for each of its weak links.
            let mut reported = Candidates::EMPTY;
            each_route(self.engine(alike[0].technique), board, alike, |found, route| {
                let is_new =
                    adds_to(&mut reported, found.effect.removals()) || found.effect.placement().is_some();
                if is_new { report(found, &|| route.chain().into()) } else { GO_ON }
            })?;
        }
        self.found_ends.ends = chosen;
        GO_ON
    }
}

fn adds_to<S: CellBits>(all: &mut Candidates<S>, more: Candidates<S>) -> bool {
    std::mem::replace(all, *all | more) != *all
}

/// Visits the step and the route for each of the ends, which are sorted.
fn each_route<G: Scannable>(
    engine: &mut Engine<G>,
    board: &Board<G>,
    chosen: &[Ends],
    mut visit: impl FnMut(&Found<G::Cells>, &Route<G>) -> Flow,
) -> Flow {
    for batch in chosen.chunks(LANES) {
        engine.spread.start(&engine.graph, batch.iter().map(|ends| ends.nodes[1]));
        (0..batch[batch.len() - 1].links).for_each(|_| _ = engine.spread.advance(&engine.graph));
        for (lane, &ends) in batch.iter().enumerate() {
            let route = Route { board, graph: &engine.graph, spread: &engine.spread, lane, ends };
            let effect = if route.is_loop() {
                Effect::Remove(route.loop_removals())
            } else {
                engine.open_effect(board, &ends)
            };
            let bonus = LINKS_FOR_BONUS.partition_point(|&most| most < ends.links) as u16;
            visit(&Found { technique: ends.technique, bonus, effect }, &route)?;
        }
    }
    GO_ON
}
