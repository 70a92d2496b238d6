//! Indexers: a cell's digit says where in its row, column or box the number of its own place stands.

use super::prelude::*;

pub(super) const COLUMN: Definition = Definition {
    name: "column-indexer",
    f_puzzles: Form::EachCell("columnindexer"),
    shape: ClueShape::Cell,
    values: Values::None,
    scope: |clue, setting| house(clue, setting).0.into_iter().collect(),
    allows,
    relations,
    turned: |kind, turn| {
        (!turn.reverses_columns).then_some(if turn.transposes { ClueKind::RowIndexer } else { kind })
    },
    survives_relabelling: |_| false,
    marks: |clue, _| vec![Mark::Shade { cells: clue.area(), tint: Tint::Red }],
};

pub(super) const ROW: Definition = Definition {
    name: "row-indexer",
    f_puzzles: Form::EachCell("rowindexer"),
    turned: |kind, turn| {
        (!turn.reverses_rows).then_some(if turn.transposes { ClueKind::ColumnIndexer } else { kind })
    },
    marks: |clue, _| vec![Mark::Shade { cells: clue.area(), tint: Tint::Green }],
    ..COLUMN
};

pub(super) const BOX: Definition = Definition {
    name: "box-indexer",
    f_puzzles: Form::EachCell("boxindexer"),
    turned: |kind, turn| (turn == Turn::NONE).then_some(kind),
    marks: |clue, _| vec![Mark::Shade { cells: clue.area(), tint: Tint::Blue }],
    ..COLUMN
};

/// The cells that it counts along, and its own place among them, from 1.
fn house(clue: &Clue, setting: &Setting) -> (Vec<Cell>, i32) {
    let cell = clue.cells[0];
    let cells = Vec::from_iter(Cell::of_grid(setting.size).filter(|&other| match clue.kind {
        ClueKind::ColumnIndexer => other.row() == cell.row(),
        ClueKind::RowIndexer => other.column() == cell.column(),
        _ => setting.region(other) == setting.region(cell),
    }));
    let place = cells.iter().take_while(|&&other| other != cell).count() + 1;
    (cells, place as i32)
}

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    let (cells, place) = house(clue, setting);
    let target = filling.get(clue.cells[0]).map(|index| cells[index as usize - 1]);
    target.and_then(|target| filling.get(target)).is_none_or(|digit| digit == place)
}

/// A house holds the digit only once, so the target also gives the index.
fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let (cells, place) = house(clue, setting);
    for (index, target) in (1..).zip(cells) {
        relations.pair(clue.cells[0], target, |own, digit| (own == index) == (digit == place));
    }
}
