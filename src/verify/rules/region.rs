//! Common peers, the law of leftovers and hidden windows.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::step::variant::{Leftovers, Window};
use crate::sudoku::{Area, Candidate, Cell, Digit, House, Truth};
use crate::verify::logic::{forces, options_force};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    match claim.technique {
        Technique::CommonPeer => common_peer(board, claim.proof()?, claim),
        Technique::Leftovers => leftovers(board, claim.proof()?, claim),
        _ => window(board, claim.proof()?, claim),
    }
}

fn common_peer(board: &Plain, pattern: &Pattern, claim: &Claim) -> Verdict {
    let ([Truth::House { digit, .. }], [], []) = (&pattern.truths[..], &pattern.covers[..], &claim.place[..])
    else {
        return Err("a common peer is removed by one house with a digit".into());
    };
    ensure!(claim.remove.iter().all(|removed| removed.digit == *digit), "a common peer loses only {digit}");
    forces(board, &pattern.truths, claim)
}

fn holds(board: &Plain, mut cells: Area, digit: Digit) -> bool {
    cells.any(|cell| board.value(cell) == Some(digit))
}

fn places(board: &Plain, cells: Area, digit: Digit) -> Vec<Candidate> {
    cells.map(|cell| Candidate { cell, digit }).filter(|&place| board.has(place)).collect()
}

fn leftovers(board: &Plain, proof: &Leftovers, claim: &Claim) -> Verdict {
    let cells = |houses: &[House]| distinct(houses.iter().flat_map(|&house| board.cells_of(house)));
    let lines = cells(&proof.lines);
    let regions = cells(&proof.regions);
    let whole = proof.lines.len() * board.size;
    ensure!(
        proof.lines.len() == proof.regions.len() && [lines.len(), regions.len()] == [whole; 2],
        "the lines and the regions are not as many, without overlap"
    );
    let beyond = |own: &[Cell], other: &[Cell]| {
        Area::from_iter(own.iter().copied().filter(|cell| !other.contains(cell)))
    };
    ensure!(
        (proof.innies, proof.outies) == (beyond(&lines, &regions), beyond(&regions, &lines)),
        "the innies and outies are not the cells that are left over"
    );
    let sides = |cell: Cell| {
        let both = [(proof.innies, proof.outies), (proof.outies, proof.innies)];
        both.into_iter()
            .find(|(own, _)| own.into_iter().any(|other| other == cell))
            .ok_or(format!("{cell} is not left over"))
    };
    for &placed in &claim.place {
        let (own, other) = sides(placed.cell)?;
        let is_owed = holds(board, other, placed.digit) && !holds(board, own, placed.digit);
        ensure!(
            is_owed && places(board, own, placed.digit) == [placed],
            "the leftovers do not force {}",
            placed.cell
        );
    }
    for &Candidate { cell, digit } in &claim.remove {
        let (_, other) = sides(cell)?;
        ensure!(
            !holds(board, other, digit) && places(board, other, digit).is_empty(),
            "the other side may hold {digit}"
        );
    }
    Ok(())
}

/// The lines run through the windows in bands. A band of rows holds each digit once more than its
/// windows do, and so do the cells that it leaves; likewise columns. The cells in no band take the rest.
fn is_hidden_window(board: &Plain, cells: Area) -> bool {
    let side = board.size.isqrt();
    let band = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
    let at =
        |place| distinct(board.all_cells().filter(|cell| (band(cell.row()), band(cell.column())) == place));
    let is_house =
        |window: Vec<Cell>| board.all_houses().any(|house| board.cells_of(house).eq(window.iter().copied()));
    let has_windows =
        (0..side - 1).all(|rows| (0..side - 1).all(|columns| is_house(at((Some(rows), Some(columns))))));
    let place = cells.into_iter().next().map(|cell| (band(cell.row()), band(cell.column())));
    side * side == board.size && has_windows && place.is_some_and(|place| Vec::from_iter(cells) == at(place))
}

fn window(board: &Plain, &Window { cells, digit, holder, house }: &Window, claim: &Claim) -> Verdict {
    ensure!(is_hidden_window(board, cells), "the cells are not a hidden window");
    let is_inside = |cell: Cell| cells.into_iter().any(|other| other == cell);
    let takers = match (holder, house) {
        (None, None) => {
            ensure!(!holds(board, cells, digit), "the window already holds its {digit}");
            return options_force(board, &[places(board, cells, digit)], claim);
        }
        (Some(cell), None) if board.value(cell) == Some(digit) => vec![cell],
        (None, Some(house)) => {
            board.options(Truth::House { house, digit })?.iter().map(|place| place.cell).collect()
        }
        _ => return Err(format!("nothing is shown to take the window's {digit}")),
    };
    let is_other = |removed: &Candidate| {
        removed.digit == digit && is_inside(removed.cell) && !takers.contains(&removed.cell)
    };
    ensure!(
        takers.iter().copied().all(is_inside) && claim.place.is_empty() && claim.remove.iter().all(is_other),
        "the window's {digit} is not taken from these cells"
    );
    Ok(())
}
