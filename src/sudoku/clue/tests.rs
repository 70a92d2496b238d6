//! Seeded properties of random clues, of every kind and on grids of several sizes.

use std::ops::ControlFlow;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::shape::{ClueShape, Values};
use super::*;
use crate::grid::BitSet;
use crate::sudoku::{
    Board, Candidate, Candidates, Digit, Geometry, Layout, Position, Puzzle, Rules, Searchable, some_solution,
};

const SIZES: [usize; 5] = [4, 5, 6, 8, 9];

fn layout(size: usize, clues: impl IntoIterator<Item = Clue>) -> Layout {
    Layout::new(Rules { size: Some(size), ..Rules::default() }.with_clues(clues)).unwrap()
}

fn board(layout: &Layout, filled: Candidates) -> Option<Board<Layout>> {
    Position::new(layout.clone(), filled, Area::EMPTY, Candidates::EMPTY).board().ok()
}

pub(crate) fn random_grid(size: usize, random: &mut Pcg64Mcg) -> Candidates {
    let empty = board(&layout(size, []), Candidates::EMPTY).unwrap();
    some_solution(&empty, u64::MAX, &mut |_, digits| digits.choose(random)).unwrap()
}

/// A king's walk, which may cross itself, and now and then closes.
fn random_line(size: usize, length: usize, random: &mut Pcg64Mcg) -> Vec<Cell> {
    let mut line = Vec::from_iter(Cell::of_grid(size).choose(random));
    while line.len() < length {
        let last = line[line.len() - 1];
        line.extend(
            Cell::of_grid(size)
                .filter(|&cell| crate::sudoku::ChessMove::King.joins(last, cell))
                .choose(random),
        );
    }
    if length > 2 && random.random_bool(0.15) {
        line.push(line[0]);
    }
    line
}

/// Cells and numbers are drawn loosely, until they settle.
fn random_clue(kind: ClueKind, size: usize, random: &mut Pcg64Mcg) -> Clue {
    loop {
        let length = random.random_range(2..7);
        let line = random_line(size, length, random);
        let other = Cell::of_grid(size).choose(random).unwrap();
        let (head, cells) = match kind.definition().shape {
            ClueShape::Grid => (vec![], vec![]),
            ClueShape::Cell => (vec![], line[..1].to_vec()),
            ClueShape::Edge | ClueShape::DirectedEdge => (vec![], line[..2].to_vec()),
            ClueShape::Corner | ClueShape::Area | ClueShape::Line | ClueShape::DirectedLine => (vec![], line),
            ClueShape::Arrow => {
                let (head, shaft) = line.split_at(random.random_range(1..3));
                (head.to_vec(), shaft.to_vec())
            }
            ClueShape::Twins => (random_line(size, length.min(3), random), line),
            ClueShape::Row | ClueShape::Diagonal => (vec![], vec![line[0], other]),
        };
        let (count, most) = match kind.definition().values {
            Values::None => (0, 1),
            Values::Optional => {
                (usize::from(random.random_bool(0.95)), *[size, size * size / 2].choose(random).unwrap())
            }
            Values::Among(_) => (usize::from(random.random_bool(0.95)), 10),
            Values::Usually(_) => (random.random_range(0..2), size),
            Values::Digits(_) | Values::DigitSet => (random.random_range(0..5), size),
        };
        let values = Vec::from_iter((0..count).map(|_| random.random_range(0..=most) as u16));
        if let Ok(clue) = Clue::new(kind, cells).with_head(head).with_values(values).settled(size) {
            return clue;
        }
    }
}

fn random_clues(size: usize, count: usize, random: &mut Pcg64Mcg) -> Vec<Clue> {
    (0..count).map(|_| random_clue(*ClueKind::ALL.choose(random).unwrap(), size, random)).collect()
}

fn keeps_clues(layout: &Layout, filling: &Filling) -> bool {
    let setting = layout.setting();
    layout.clues().iter().all(|clue| clue.allows(&setting, filling))
}

/// So many clues of mixed kinds, all true of a grid.
pub(crate) fn true_clues(grid: &Candidates, count: usize, random: &mut Pcg64Mcg) -> Layout {
    let size = grid.digits().len();
    let filling = Filling::from_iter(grid.iter());
    let mut clues = Vec::new();
    while clues.len() < count {
        let kind = *ClueKind::ALL.choose(random).unwrap();
        let mut tries = (0..30).map(|_| [&clues[..], &[random_clue(kind, size, random)]].concat());
        // An extra region is a house of the layout, and not among its clues.
        let is_true = |mixed: Layout| keeps_clues(&mixed, &filling) && board(&mixed, *grid).is_some();
        if let Some(more) = tries.find(|more| is_true(layout(size, more.clone()))) {
            clues = more;
        }
    }
    layout(size, clues)
}

fn holds(relation: &Relation, grid: &Candidates) -> bool {
    let digit = |cell: Cell| grid.digits_in(cell).first().unwrap();
    match relation {
        Relation::Digits { cell, digits } => digits.has(digit(*cell)),
        Relation::Differ(cells) => crate::sudoku::DigitSet::from_iter(cells.map(digit)).len() == cells.len(),
        Relation::Pair { cells: [a, b], allowed } => allowed[digit(*a).index()].has(digit(*b)),
        Relation::Sum { terms, total } => {
            terms.iter().map(|&(cell, weight)| weight * i32::from(digit(cell).get())).sum::<i32>() == *total
        }
        Relation::Fillings { cells, fillings } => fillings
            .chunks(cells.len())
            .any(|filling| cells.iter().zip(filling).all(|(&cell, digits)| digits.has(digit(cell)))),
        Relation::Walk { cells, moves } => {
            let next = |state: u8, (&cell, moves): (&Cell, &Vec<Transition>)| {
                moves
                    .iter()
                    .find(|step| step.from == state && step.digits.has(digit(cell)))
                    .map(|step| step.to)
            };
            cells.iter().zip(moves).try_fold(0, next).is_some()
        }
    }
}

/// Visits a clue of each kind, among others, with grids that keep it and grids that may not.
fn each_case(seed: u64, mut visit: impl FnMut(&Layout, &Clue, &Candidates, &mut Pcg64Mcg)) {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    for size in SIZES {
        let grids = [(); 3].map(|()| random_grid(size, random));
        for &kind in ClueKind::ALL.iter().cycle().take(6 * ClueKind::ALL.len()) {
            let clue = random_clue(kind, size, random);
            let alone = board(&layout(size, [clue.clone()]), Candidates::EMPTY).unwrap();
            let keeping = some_solution(&alone, 5000, &mut |_, digits| digits.choose(random));
            let mixed = layout(size, random_clues(size, 4, random).into_iter().chain([clue.clone()]));
            grids.iter().chain(&keeping).for_each(|grid| visit(&mixed, &clue, grid, random));
        }
    }
}

#[test]
fn relations_say_what_the_plain_rule_says() {
    let mut seen = std::collections::HashSet::new();
    each_case(1, |layout, clue, grid, _| {
        let setting = layout.setting();
        let is_kept = clue.allows(&setting, &grid.iter().collect());
        assert_eq!(
            clue.relations(&setting).iter().all(|relation| holds(relation, grid)),
            is_kept,
            "{clue} {grid:?}"
        );
        seen.insert((clue.kind, is_kept));
    });
    assert_eq!(seen.len(), 2 * ClueKind::ALL.len(), "each kind was both kept and broken");
}

#[test]
fn the_scope_decides_and_no_part_of_a_true_filling_is_refused() {
    each_case(2, |layout, clue, grid, random| {
        let setting = layout.setting();
        let scope = clue.scope(&setting);
        let is_kept = clue.allows(&setting, &grid.iter().collect());
        let mut filling = Filling::from_iter(grid.iter().filter(|each| scope.has(each.cell)));
        assert_eq!(clue.allows(&setting, &filling), is_kept, "{clue} {grid:?}");
        let mut cells = Vec::from_iter(scope.filter(|_| is_kept));
        cells.shuffle(random);
        for cell in cells {
            filling.set(cell, None);
            assert!(clue.allows(&setting, &filling), "{clue} {grid:?}");
        }
    });
}

#[test]
fn a_clue_turns_as_the_grid_does() {
    each_case(3, |layout, clue, grid, random| {
        let turn = Turn::all().choose(random).unwrap();
        let Some(rules) = layout.rules().turned(turn) else { return };
        let size = layout.size();
        let turned = Layout::new(rules).unwrap();
        let moved = grid.iter().map(|each| Candidate::new(turn.cell(each.cell, size), each.digit));
        assert_eq!(
            clue.turned(turn, size).unwrap().allows(&turned.setting(), &moved.collect()),
            clue.allows(&layout.setting(), &grid.iter().collect()),
            "{clue} {turn:?}"
        );
    });
}

#[test]
fn a_clue_that_survives_relabelling_is_blind_to_it() {
    each_case(4, |layout, clue, grid, random| {
        let mut labels = Vec::from_iter(layout.each_digit());
        labels.shuffle(random);
        let relabelled = grid.iter().map(|each| Candidate::new(each.cell, labels[each.digit.index()]));
        let setting = layout.setting();
        let is_blind =
            clue.allows(&setting, &relabelled.collect()) == clue.allows(&setting, &grid.iter().collect());
        assert!(is_blind || !clue.survives_relabelling(), "{clue}");
    });
}

#[test]
fn rules_read_back_from_text_and_json_and_turn_to_one_form() {
    let random = &mut Pcg64Mcg::seed_from_u64(5);
    for size in [4, 6, 9, 16].repeat(10) {
        let layout = layout(size, random_clues(size, 6, random));
        let rules = layout.rules();
        assert_eq!(Layout::new(rules.to_string().parse().unwrap()).unwrap(), layout);
        assert_eq!(&serde_json::from_value::<Rules>(serde_json::to_value(rules).unwrap()).unwrap(), rules);
        let form =
            |rules: &Rules| Puzzle::variant(&".".repeat(size * size), rules).unwrap().position().canonical();
        if let Some(turned) = rules.turned(Turn::all().choose(random).unwrap()) {
            assert_eq!(form(&turned), form(rules));
        }
        let is_undrawn =
            |clue: &Clue| clue.cells.is_empty() || clue.kind == ClueKind::Xv && clue.values.is_empty();
        assert!(
            layout.clues().iter().all(|clue| clue.marks(&layout.setting()).is_empty() == is_undrawn(clue))
        );
    }
}

/// The number of solutions, by the houses and the plain rules alone.
fn plain_count(board: &Board<Layout>) -> usize {
    if !keeps_clues(board, &board.filled().iter().collect()) {
        return 0;
    }
    let Some(cell) = board.empty().min_by_key(|&cell| board.digits(cell).len()) else { return 1 };
    let count = |digit: Digit| {
        let mut next = board.clone();
        next.place(Candidate { cell, digit });
        plain_count(&next)
    };
    board.digits(cell).map(count).sum()
}

#[test]
fn the_search_finds_what_a_plain_one_finds() {
    let random = &mut Pcg64Mcg::seed_from_u64(6);
    let mut counts = Vec::new();
    for (size, givens) in [(4, 0), (4, 2), (5, 5), (6, 8), (9, 30)].repeat(30) {
        let grid = random_grid(size, random);
        let mut clues = true_clues(&grid, random.random_range(1..7), random).clues().to_vec();
        clues.extend(random_clues(size, usize::from(random.random_bool(0.3)), random));
        let layout = layout(size, clues);
        let Some(board) = board(&layout, grid.iter().sample(random, givens).into_iter().collect()) else {
            continue;
        };
        let mut count = 0;
        let visit = |solution: Candidates| {
            assert!(keeps_clues(&layout, &solution.iter().collect()), "{layout:?}");
            count += 1;
            ControlFlow::Continue(())
        };
        Layout::each_solution(&board, None, visit).unwrap();
        assert_eq!(count, plain_count(&board), "{}", Puzzle::from_board(&board));
        counts.push(count.min(2));
    }
    assert!((0..=2).all(|count| counts.contains(&count)));
}

#[test]
fn a_clue_that_does_not_fit_its_kind_or_grid_is_refused_by_name() {
    for (word, cause) in [
        ("thermometer-r1c1", "two cells"),
        ("thermometer-r1c1r5c1", "r5c1 lies outside"),
        ("white-dot-r1c1r2c2", "share an edge"),
        ("black-dot-0-r1c1r1c2", "from 1"),
        ("xv-7-r1c1r1c2", "[5, 10]"),
        ("arrow-r1c2r1c1-r2c1", "pill"),
        ("arrow-r1c1r1c2", "circle"),
        ("quadruple-5-r1c1r1c2r2c1r2c2", "from 1 to 4"),
        ("quadruple-1-r1c1r1c2r2c2r2c3", "corner"),
        ("sandwich-5-r1c1r1c3", "ends of a row"),
        ("little-killer-5-r1c1r2c2", "ends of a diagonal"),
        ("clone-r1c1-r2c3r2c4", "as many"),
        ("nonconsecutive-r1c1", "no cells"),
        ("odd-1-r1c1", "no number"),
        ("renban-r1c1r1c2-3", "then cells"),
    ] {
        let error = format!("rules={word}:{}", ".".repeat(16)).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(word) && error.contains(cause), "{error}");
    }
    let many = Rules::default().with_clues(vec!["odd-r1c1".parse().unwrap(); 2000]);
    assert!(Layout::new(many).unwrap_err().to_string().contains("more than 1024"));
}
