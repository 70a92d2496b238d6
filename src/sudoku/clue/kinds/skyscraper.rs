//! Skyscrapers: the number counts the digits that are larger than all before them.

use super::prelude::*;

pub(super) const SKYSCRAPER: Definition = Definition {
    name: "skyscraper",
    f_puzzles: Form::Outside("skyscraper"),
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
    let Some(count) = clue.value() else { return true };
    let digits = filling.opening(&clue.cells);
    let is_visible = |at: &usize| digits[..*at].iter().all(|&before| before < digits[*at]);
    let visible = (0..digits.len()).filter(is_visible).count() as i32;
    let taller = setting.largest() - digits.iter().copied().max().unwrap_or(0);
    let unread = (clue.cells.len() - digits.len()) as i32;
    (visible..=visible + taller.min(unread)).contains(&count)
}

/// The state is the number of cells read, the tallest digit among them, and how many were visible.
fn relations(clue: &Clue, setting: &Setting, relations: &mut Relations) {
    let Some(count) = clue.value() else { return };
    let next = |(read, tallest, visible): (i32, i32, i32), digit: i32| {
        let after = (read + 1, tallest.max(digit), visible + i32::from(digit > tallest));
        // Different digits need room under the tallest.
        (digit != tallest && after.0 <= after.1 && after.2 <= count).then_some(after)
    };
    let end = (setting.largest(), setting.largest(), count);
    relations.walk(&clue.cells, (0, 0, 0), next, |state| state == end);
}
