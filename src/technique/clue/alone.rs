//! What one clue shows at a glance: a cell's effect on its partners, a sum's bounds, the fillings that fit.

use std::cmp::Reverse;

use super::{clues, conclude, whole};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::clue::Clued;
use crate::step::{Effect, Technique};
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, DigitSet, Geometry, Layout, Part, Relation};
use crate::technique::{Finder, Flow, GO_ON, Query, Report};

/// Reads the clues of the technique's kinds.
pub(super) struct Alone(pub Technique);

/// A link that narrows its second cell.
#[derive(Clone, Copy)]
pub(crate) struct Hop<'a> {
    pub pair: &'a Part,
    pub from: Cell,
    pub to: Cell,
    /// What the first cell may hold by then, and what the second is left with and loses.
    pub held: DigitSet,
    pub kept: DigitSet,
    pub lost: DigitSet,
}

impl Finder<Layout> for Alone {
    fn find(&mut self, &Query { board, .. }: &Query<Layout>, report: &mut Report<Area>) -> Flow {
        for (index, clue) in board.clues().iter().enumerate() {
            if Technique::of_kind(clue.kind()) != self.0 {
                continue;
            }
            let parts = board.parts().of_clue(index);
            for part in parts.iter().filter(|part| !part.is_pair() && part.area.meets(board.empty())) {
                let removals = at_a_glance(board, part);
                conclude(board, report, self.0, removals, &|effect| {
                    let needs_nothing =
                        matches!((&part.relation, effect), (Relation::Digits { .. }, Effect::Remove(_)));
                    let cells = if needs_nothing { Area::EMPTY } else { part.area };
                    Clued { cells, ..whole(board, part) }.into()
                })?;
            }
            if !clue.cells().is_empty() {
                crate::technique::report_removal(report, self.0, without_partner(board, parts), &|| {
                    Clued { clues: clues(board, [index]), cells: Area::EMPTY, links: Vec::new() }.into()
                })?;
            }
            self.along_pairs(board, index, report)?;
        }
        GO_ON
    }
}

impl Alone {
    fn along_pairs(&self, board: &Board<Layout>, index: usize, report: &mut Report<Area>) -> Flow {
        let mut narrowing = Vec::new();
        let parts = board.parts().of_clue(index);
        for pair in parts.iter().filter(|part| part.is_pair() && part.area.meets(board.empty())) {
            for &from in &pair.cells {
                let (to, allowed) = pair.across(from, board.held(from));
                if !board.digits(to).within(allowed) {
                    narrowing.push([from, to]);
                }
            }
        }
        if narrowing.is_empty() {
            return GO_ON;
        }
        let sources = Area::from_iter(narrowing.iter().map(|link| link[0]));
        let mut waves = Vec::from_iter(sources.map(|source| wave(board, index, source)));
        // A clue of one cell is narrowed by all its partners at once.
        if let [centre] = *board.clues()[index].cells() {
            waves.retain(|links| links[0][0] == centre);
            narrowing.retain(|link| link[1] == centre);
            waves.push(narrowing);
        }
        let mut found =
            Vec::from_iter(waves.into_iter().map(|links| (lost_by(&follow(board, parts, &links)), links)));
        found.order_by_cached_key(|(removals, _)| Reverse(removals.len()));
        found.into_iter().try_for_each(|(removals, links)| {
            conclude(board, report, self.0, removals, &|effect| {
                let mut cells = Area::from_iter(links.iter().map(|link| link[0]));
                // A placement counts on the cell's own candidates, unless a partner allows just the one.
                let allows_one = |hop: &Hop| !hop.pair.across(hop.from, hop.held).1.has_several();
                if let Some(placed) =
                    effect.placement().filter(|_| !follow(board, parts, &links).iter().any(allows_one))
                {
                    cells = cells.with(placed.cell);
                }
                Clued { clues: clues(board, [index]), cells, links: links.clone() }.into()
            })
        })
    }
}

/// A sum with two empty cells is tried out, where bounds would take several steps to get as far.
fn at_a_glance(board: &Board<Layout>, part: &Part) -> Candidates {
    let digits = part.digits(board);
    let is_two_cell_sum =
        matches!(part.relation, Relation::Sum { .. }) && (part.area & board.empty()).is_pair();
    part.losses(board, &if is_two_cell_sum { part.used(&digits) } else { part.narrowed(&digits) })
}

/// The links by which a cell narrows its partners, and they theirs, each once. A rule for the whole
/// grid is followed no further than the first partners.
fn wave(board: &Board<Layout>, clue: usize, source: Cell) -> Vec<[Cell; 2]> {
    let runs_on = board.clues()[clue].cells().len() > 1;
    let mut links = Vec::new();
    let mut reached = Area::of(source);
    let mut waiting = vec![(source, board.held(source))];
    while let Some((from, held)) = waiting.pop() {
        for pair in board.parts().pairs_at(from).filter(|pair| pair.clue == clue) {
            let (to, allowed) = pair.across(from, held);
            if !reached.has(to) && !board.digits(to).within(allowed) {
                reached = reached.with(to);
                links.push([from, to]);
                waiting.extend(runs_on.then_some((to, board.digits(to) & allowed)));
            }
        }
    }
    links
}

/// Those of a clue's links that narrow a cell on this board.
pub(crate) fn follow<'a>(board: &Board<Layout>, parts: &'a [Part], links: &[[Cell; 2]]) -> Vec<Hop<'a>> {
    let mut hops: Vec<Hop> = Vec::new();
    for &[from, to] in links {
        for pair in parts.iter().filter(|part| part.area.has(from) && part.area.has(to) && part.is_pair()) {
            let so_far = |cell| {
                hops.iter().rfind(|hop| hop.to == cell).map_or_else(|| board.held(cell), |hop| hop.kept)
            };
            let held = so_far(from);
            let had = so_far(to);
            let kept = had & pair.across(from, held).1;
            if kept != had && board.empty().has(to) {
                hops.push(Hop { pair, from, to, held, kept, lost: had - kept });
            }
        }
    }
    hops
}

fn lost_by(hops: &[Hop]) -> Candidates {
    hops.iter().flat_map(|hop| hop.lost.map(|digit| Candidate::new(hop.to, digit))).collect()
}

/// The candidates that no digit at all could stand beside.
fn without_partner(board: &Board<Layout>, parts: &[Part]) -> Candidates {
    let mut removals = Candidates::EMPTY;
    for pair in parts.iter().filter(|part| part.area.meets(board.empty()) && part.is_mutual()) {
        let (_, possible) = pair.across(pair.cells[0], board.all_digits());
        for &cell in &pair.cells {
            (board.digits(cell) - possible).for_each(|digit| removals.insert(Candidate { cell, digit }));
        }
    }
    removals
}

/// What the evidence of such a step removes on any board.
pub(super) fn removals(board: &Board<Layout>, clued: &Clued) -> Candidates {
    match (clued.parts(board), clued.part(board)) {
        (parts, _) if !clued.links.is_empty() => lost_by(&follow(board, parts, &clued.links)),
        (_, Some(part)) | ([part @ Part { relation: Relation::Digits { .. }, .. }], None) => {
            at_a_glance(board, part)
        }
        (parts, None) => without_partner(board, parts),
    }
}
