//! X-sums: the nearest digit says how many digits, itself included, add up to the number.

use super::prelude::*;

pub(super) const X_SUM: Definition = Definition {
    name: "x-sum",
    f_puzzles: Form::Outside("xsum"),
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
    let counted = filling.get(clue.cells[0]).map(|count| &clue.cells[..count as usize]);
    clue.value().zip(counted).is_none_or(|(total, cells)| filling.totals(cells, setting).contains(&total))
}

/// A filling for each set of digits that has the total and holds its own size.
fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let Some(total) = clue.value() else { return };
    let all = DigitSet::up_to(setting.size);
    let mut fillings = Vec::new();
    for counted in Relations::sets_totalling(all, total) {
        let first = counted & relations.those(|digit| digit as usize == counted.len());
        let mut filling = vec![all - counted; setting.size];
        filling[..counted.len()].fill(counted - first);
        filling[0] = first;
        fillings.push(filling);
    }
    relations.fillings(&clue.cells, fillings);
}
