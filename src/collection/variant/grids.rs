//! Random full grids, and random regions to go with them.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

use super::{Recipe, beside, go_on};
use crate::collection::draw::stream;
use crate::collection::{Cancelled, ConditionsError, GenerateError};
use crate::explain::{Speaker, facts};
use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::sudoku::{
    Area, Candidate, Candidates, Cell, Failure, Geometry, Layout, Position, Regions, Rules, some_solution,
    some_solution_watched,
};

/// The work that a run may spend on its first full grid, and a draft on its own.
const FIRST_WORK: u64 = 12_000_000;
const DRAFT_WORK: u64 = 400_000;
/// How often a jigsaw's regions may turn out to have no solution before it makes do with those it has.
const MOST_SETBACKS: usize = 24;

pub(super) fn position(layout: &Layout, filled: Candidates) -> Position {
    Position::new(layout.clone(), filled, Area::EMPTY, Candidates::EMPTY)
}

fn with_regions(layout: &Layout, regions: Regions) -> Layout {
    Layout::new(Rules { regions: Some(regions), ..layout.rules().clone() })
        .expect("a jigsaw's other rules do not depend on its regions")
}

/// A full grid under the recipe's rules, or why there is none.
pub(in crate::collection) fn model(
    recipe: &Recipe,
    speaker: Speaker,
    monitor: &Monitor,
) -> Result<Position, GenerateError> {
    let size = recipe.layout.size();
    let mut random = stream(0, 0);
    let mut search = |layout: &Layout| full_grid(layout, FIRST_WORK, &mut random, monitor);
    let found = match search(&recipe.layout) {
        // Rows as regions add no rule, so they have a grid if any regions do.
        Err(Failure::NoSolution) if recipe.is_jigsaw => {
            search(&with_regions(&recipe.layout, Regions::Boxes { rows: 1, columns: size }))
        }
        found => found,
    };
    found.map_err(|failure| match failure {
        Failure::Cancelled => Cancelled.into(),
        Failure::Limit => ConditionsError(speaker.say("generator.no-grid-found", facts! { size })).into(),
        _ => ConditionsError(speaker.say("generator.no-grid", facts! { size })).into(),
    })
}

/// A full grid under the same rules as the model, or failing that the model with other digits.
pub(super) fn another(model: &Position, random: &mut Pcg64Mcg, monitor: &Monitor) -> Position {
    full_grid(&model.layout, DRAFT_WORK, random, monitor).unwrap_or_else(|_| {
        let mut digits = Vec::from_iter(model.layout.each_digit());
        if model.layout.survives_relabelling() {
            digits.shuffle(random);
        }
        let relabelled =
            model.filled.iter().map(|each| Candidate::new(each.cell, digits[each.digit.index()]));
        position(&model.layout, relabelled.collect())
    })
}

/// A search that went wrong early seldom recovers, so it starts afresh, with more work each time.
pub(crate) fn full_grid(
    layout: &Layout,
    mut work_left: u64,
    random: &mut Pcg64Mcg,
    monitor: &Monitor,
) -> Result<Position, Failure> {
    let mut digits = Vec::from_iter(layout.each_digit());
    let mut work = short_search(layout);
    // Where the digits are mere labels, any first row will do if some does.
    let given = if layout.survives_relabelling() { digits.len() } else { 0 };
    loop {
        digits.shuffle(random);
        let row =
            Cell::of_grid(digits.len()).zip(&digits[..given]).map(|(cell, &digit)| Candidate { cell, digit });
        let start = position(layout, row.collect());
        go_on(monitor, &start)?;
        let board = start.board()?;
        match some_solution_watched(&board, work, Some(monitor), &mut |_, digits| digits.choose(random)) {
            Err(Failure::Limit) if work < work_left => {
                (work_left, work) = (work_left - work, work + work / 4)
            }
            found => return found.map(|solution| position(layout, solution)),
        }
    }
}

/// Enough work to fill a grid with a few wrong turns.
fn short_search(layout: &Layout) -> u64 {
    (4 * layout.size().pow(3) + 1250 * layout.clues().len()) as u64
}

/// A full grid with random connected regions. Neighbouring regions trade cells, in as long runs as
/// leave a solution that is quickly found.
pub(super) fn jigsaw(mut grid: Position, random: &mut Pcg64Mcg, monitor: &Monitor) -> Option<Position> {
    let size = grid.layout.size();
    let mut left = 2 * size * size;
    let mut run = size * size;
    let mut setbacks = 0;
    while left > 0 && setbacks < MOST_SETBACKS {
        let layout = traded(&grid.layout, run, random, |_, _| true);
        let empty = position(&layout, Candidates::EMPTY);
        go_on(monitor, &empty).ok()?;
        let board = empty.board().ok()?;
        let mut as_before =
            |cell, digits| (grid.filled.digits_in(cell) & digits).next().or(digits.choose(random));
        match some_solution(&board, short_search(&layout), &mut as_before) {
            Ok(solution) => (grid, left) = (position(&layout, solution), left.saturating_sub(run)),
            Err(_) => (run, setbacks) = ((2 * run / 3).max(1), setbacks + 1),
        }
    }
    // Cells with the same digit can be traded without any search.
    let digits = Vec::from_iter(Cell::of_grid(size).map(|cell| grid.get(cell)));
    let layout = traded(&grid.layout, left, random, |a, b| digits[a] == digits[b]);
    layout.is_jigsaw().then(|| position(&layout, grid.filled))
}

/// The layout after up to so many trades of cells that `may_trade` allows, by their places in reading order.
fn traded(
    layout: &Layout,
    count: usize,
    random: &mut Pcg64Mcg,
    may_trade: impl Fn(usize, usize) -> bool,
) -> Layout {
    let size = layout.size();
    let mut labels = layout.rules().regions().labels(size);
    let cells = Vec::from_iter(Cell::of_grid(size));
    let place = |cell: Cell| cell.row() * size + cell.column();
    let sides = Vec::from_iter(cells.iter().map(|&cell| beside(cell, size)));
    let mut regions = vec![Area::EMPTY; size];
    cells.iter().zip(&labels).for_each(|(&cell, &label)| regions[usize::from(label)] |= Area::of(cell));
    let is_connected = |region: Area| {
        let (mut unreached, mut edge) = (region.rest(), region - region.rest());
        while !edge.is_empty() {
            edge = edge.fold(Area::EMPTY, |all, cell| all | sides[place(cell)]) & unreached;
            unreached -= edge;
        }
        unreached.is_empty()
    };
    let mut trade = || {
        let a = random.random_range(0..cells.len());
        let own = usize::from(labels[a]);
        let other = usize::from(labels[place((sides[a] - regions[own]).choose(random)?)]);
        let offers = regions[other].map(place).filter(|&b| sides[b].meets(regions[own]) && may_trade(a, b));
        let b = *Vec::from_iter(offers).choose(random)?;
        let after = [(own, a, b), (other, b, a)]
            .map(|(region, lost, won)| regions[region].without(cells[lost]).with(cells[won]));
        after.into_iter().all(is_connected).then(|| {
            [regions[own], regions[other]] = after;
            labels.swap(a, b);
        })
    };
    (0..50 * count).filter_map(|_| trade()).take(count).for_each(drop);
    with_regions(layout, Regions::Jigsaw(labels))
}
