//! Entropic and modular lines: any three cells in a row hold a digit of each of three classes.

use super::prelude::*;

pub(super) const ENTROPIC: Definition = Definition {
    name: "entropic",
    f_puzzles: Form::Lines("entropicline"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, setting, filling| allows(clue, filling, |digit| height(digit, setting)),
    relations: |clue, setting, list| relations(clue, list, |digit| height(digit, setting)),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Peach }],
};

pub(super) const MODULAR: Definition = Definition {
    name: "modular",
    f_puzzles: Form::Lines("modularline"),
    shape: ClueShape::Line,
    values: Values::None,
    scope: own_cells,
    allows: |clue, _, filling| allows(clue, filling, |digit| digit % 3),
    relations: |clue, _, list| relations(clue, list, |digit| digit % 3),
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Line { cells: clue.cells.clone(), tint: Tint::Teal }],
};

/// Low, middle or high. There are as many low digits as high ones.
fn height(digit: i32, setting: &Setting) -> i32 {
    let outer = (setting.largest() + 1) / 3;
    i32::from(digit > outer) + i32::from(digit > setting.largest() - outer)
}

/// The line, which if it is a loop runs on across the join.
fn unrolled(clue: &Clue) -> Vec<Cell> {
    let mut cells = clue.cells.clone();
    if clue.is_loop() {
        cells.push(cells[1]);
    }
    cells
}

fn allows(clue: &Clue, filling: &Filling, class: impl Fn(i32) -> i32) -> bool {
    let cells = unrolled(clue);
    let differ = |a: Cell, b: Cell| filling.keeps(a, b, |a, b| class(a) != class(b));
    cells.windows(2).all(|two| differ(two[0], two[1]))
        && cells.windows(3).all(|three| differ(three[0], three[2]))
}

/// Cells share a class just when they are a multiple of three apart. One round of that gives the rest.
fn relations(clue: &Clue, relations: &mut Relations, class: impl Fn(i32) -> i32) {
    let cells = unrolled(clue);
    for (at, &a) in cells.iter().enumerate() {
        for (apart, &b) in (1..=3).zip(&cells[at + 1..]) {
            relations.pair(a, b, |a, b| (class(a) == class(b)) == (apart % 3 == 0));
        }
    }
}
