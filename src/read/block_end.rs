//! Whether the rows so far end their block.

use super::blocks::{self, LEAST_SUSPECT};
use super::gap::Gap;
use super::line;
use super::rows::Row;
use super::shape::RowShape;

/// The rows that count, without what may be a title or a heading above them.
fn counts(rows: &[Row], shape: RowShape) -> [usize; 2] {
    let rows = blocks::without_rules(rows, shape);
    let is_extra = rows.first().is_some_and(|top| !shape.fits(top) || top.may_be_heading());
    [rows.len(), rows.len() - usize::from(is_extra)]
}

/// Whether they make one or more whole grids.
pub(super) fn is_whole(rows: &[Row]) -> bool {
    let shape = RowShape::of(rows);
    let fitting = rows.iter().filter(|row| shape.fits(row)).count();
    let is_headed = rows[0].may_be_heading() && shape.fits(&rows[0]);
    fitting >= shape.size && (fitting.is_multiple_of(shape.size) || is_headed && fitting % shape.size == 1)
}

/// Whether each is a 4x4 puzzle on one line.
pub(super) fn are_lines(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cut(16).is_some() && line::is_puzzle(&row.text))
}

/// Whether more rows of the same block are to be expected after this gap.
pub(super) fn goes_on_after(rows: &[Row], gap: Gap) -> bool {
    if are_lines(rows) {
        return false;
    }
    let shape = RowShape::of(rows);
    let is_spaced = rows[1..].iter().all(|row| row.follows_gap);
    let is_begun = shape.is_sheet && rows.len() < LEAST_SUSPECT;
    let side = if shape.is_sheet { shape.size.max(shape.columns().min(9)) } else { shape.size };
    let [all, body] = counts(rows, shape);
    // A full grid may begin with a row that counts up, but that row clashes with none below it.
    if all >= shape.size && (all.is_multiple_of(shape.size) || body >= shape.size) && !is_begun {
        let is_headed =
            body < all && (!shape.fits(&rows[0]) || is_spaced && (gap.is_rule() || top_clashes(rows, shape)));
        return body < shape.size && is_headed;
    }
    [all, body].into_iter().any(|count| {
        count < side && (is_spaced || is_begun || gap == Gap::InnerRule) || shape.may_end_band(count)
    })
}

fn top_clashes(rows: &[Row], shape: RowShape) -> bool {
    let top = shape.cells(&rows[0]);
    let clashes = |row: &Row| shape.cells(row).iter().zip(top).any(|(a, b)| a == b && !a.may_be_blank());
    rows[1..].iter().any(clashes)
}
