//! Forum notation, which is the same in every language.

use std::fmt::Display;

use super::groups::{Group, grouped};
use crate::catalogue::Language;
use crate::sort::Sort;
use crate::step::{Effect, Technique};
use crate::sudoku::{CellBits, DigitSet, Symbols};

/// Items run together: the digits `159`, or if any is longer, `1/5/12`.
pub(crate) fn run(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    items.join(if items.iter().all(|item| item.len() < 2 || item.parse::<u8>().is_err()) { "" } else { "/" })
}

/// The same for digits, in the puzzle's symbols.
pub(crate) fn digits(digits: DigitSet, symbols: Symbols) -> String {
    run(digits.map(|digit| symbols.name(digit)))
}

/// Cells gathered by row or by column, whichever is shorter: `r1c45,r2c4`.
pub(crate) fn cells(cells: impl CellBits) -> String {
    let gathered = |by_row: bool| {
        let turned = |(row, column)| if by_row { (row, column) } else { (column, row) };
        let mut places = Vec::from_iter(cells.map(|cell| turned(cell.coordinates())));
        places.order();
        let part = |line: &[(usize, usize)]| {
            let own = line[0].0;
            let others = run(line.iter().map(|place| place.1));
            if by_row { format!("r{own}c{others}") } else { format!("r{others}c{own}") }
        };
        Vec::from_iter(places.chunk_by(|a, b| a.0 == b.0).map(part)).join(",")
    };
    std::cmp::min_by_key(gathered(true), gathered(false), String::len)
}

/// `r3c1=6`, or `r6c5,r7c1<>7`.
pub(crate) fn effect(effect: &Effect<impl CellBits>, symbols: Symbols) -> String {
    match effect {
        Effect::Place(candidate) => format!("{}={}", candidate.cell, symbols.name(candidate.digit)),
        Effect::Remove(removals) => {
            let groups = grouped(removals)
                .into_iter()
                .map(|group| format!("{}<>{}", cells(group.cells), digits(group.digits, symbols)));
            groups.collect::<Vec<_>>().join(", ")
        }
    }
}

/// The same as a forum's post has it: `r3c1=6`, or `-7 r6c5,r7c1`.
pub(super) fn posted_effect(effect: &Effect<impl CellBits>, symbols: Symbols) -> String {
    let Effect::Remove(removals) = effect else { return self::effect(effect, symbols) };
    let removal = |group: Group| format!("-{} {}", digits(group.digits, symbols), cells(group.cells));
    Vec::from_iter(grouped(removals).into_iter().map(removal)).join(", ")
}

/// What forums call a technique, in every language.
pub(super) fn short_name(technique: Technique) -> &'static str {
    match technique.id() {
        "aic" | "grouped-aic" => "AIC",
        "als-aic" => "ALS-AIC",
        "als-xz" => "ALS-XZ",
        "als-xy-wing" => "ALS-XY-Wing",
        "unique-rectangle" => "UR",
        "hidden-rectangle" => "HUR",
        "avoidable-rectangle" => "AR",
        "unique-loop" => "UL",
        "bug" => "BUG",
        "empty-rectangle" => "ER",
        "two-string-kite" => "Kite",
        "sue-de-coq" => "SdC",
        "aligned-pair-exclusion" => "APE",
        "aligned-triple-exclusion" => "ATE",
        "msls" => "MSLS",
        _ => technique.name(Language::English),
    }
}
