//! Sandwiches: the digits between the smallest and the largest of a row or column add up to the number.

use super::prelude::*;

pub(super) const SANDWICH: Definition = Definition {
    name: "sandwich",
    f_puzzles: Form::Outside("sandwichsum"),
    shape: ClueShape::Row,
    values: Values::Optional,
    scope: own_cells,
    allows,
    relations,
    turned: with_its_cells,
    survives_relabelling: |_| false,
    marks: number_outside,
};

fn allows(clue: &Clue, setting: &Setting, filling: &Filling) -> bool {
    let Some(total) = clue.value() else { return true };
    let place = |digit: i32| clue.cells.iter().position(|&cell| filling.get(cell) == Some(digit));
    match (place(1), place(setting.largest())) {
        (Some(a), Some(b)) => filling.totals(&clue.cells[a.min(b) + 1..a.max(b)], setting).contains(&total),
        // Read from the clue's side, the digits after the first crust must not pass the total.
        (Some(crust), None) | (None, Some(crust)) => {
            filling.opening(&clue.cells).iter().skip(crust + 1).sum::<i32>() <= total
        }
        (None, None) => true,
    }
}

/// A filling for each set of inner digits, each place for it and each order of the crusts.
fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let Some(total) = clue.value() else { return };
    let [low, high] = [1, setting.largest()].map(|crust| relations.those(|digit| digit == crust));
    let others = DigitSet::up_to(setting.size) - low - high;
    let mut fillings = Vec::new();
    for inner in Relations::sets_totalling(others, total) {
        for first in 0..setting.size - inner.len() - 1 {
            let last = first + inner.len() + 1;
            for crusts in [(low, high), (high, low)] {
                let mut filling = vec![others - inner; setting.size];
                filling[first..last].fill(inner);
                (filling[first], filling[last]) = crusts;
                fillings.push(filling);
            }
        }
    }
    relations.fillings(&clue.cells, fillings);
}
