//! Cuts a block of rows into grids, without its headings, numbers and margins.

use super::cells::{self, Mark};
use super::found::Found;
use super::rows::{Row, SAMURAI_WIDTH};
use crate::record::{Labels, Reading, Unreadable};

/// Fewer rows than this are stray numbers, not a damaged grid.
pub(super) const LEAST_SUSPECT: usize = 3;

pub(super) fn grids(mut rows: Vec<Row>) -> Vec<Found> {
    // Nine dashes are a row only in a grid that writes its empty cells so.
    let mut blanks = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).map(|row| row.odd_blank));
    blanks.dedup();
    rows.retain(|row| !row.is_empty() || row.odd_blank.is_none() || blanks.contains(&row.odd_blank));
    let fault = |rows: &[Row], cause| vec![Found::new(rows[0].line, Err(cause))];
    if rows.iter().filter(|row| row.marks.len() == SAMURAI_WIDTH && !row.is_from_sheet).count()
        >= LEAST_SUSPECT
    {
        return fault(&rows, Unreadable::Variant);
    }
    let rows = without_headings(without_numbers(rows));
    let is_margin = |row: &Row| !row.is_whole() || row.is_from_sheet && row.is_empty();
    let written = rows.iter().filter(|row| !is_margin(row)).count();
    let numbered = rows.iter().filter(|row| row.marks.len() == 10 && !row.is_empty()).count();
    if (written < LEAST_SUSPECT && rows.len() != 9 || written == 0) && !(7..=10).contains(&numbered) {
        return Vec::new();
    }
    let above = rows.iter().take_while(|row| is_margin(row)).count();
    let below = rows.iter().rev().take_while(|row| is_margin(row)).count();
    let (count, spare) = (rows.len(), rows.len() % 9);
    let is_ruled_off = count > 10 && count % 10 == 9 && rows.iter().skip(9).step_by(10).all(is_margin);
    let grids: Vec<&[Row]> = match () {
        () if is_ruled_off => rows.chunks(10).map(|chunk| &chunk[..9]).collect(),
        () if spare == 0 => rows.chunks(9).collect(),
        () if count > 9 && above + below == spare => rows[above..count - below].chunks(9).collect(),
        () if count > 9 && above >= spare && below == 0 => rows[spare..].chunks(9).collect(),
        () if count > 9 && below >= spare && above == 0 => rows[..count - spare].chunks(9).collect(),
        () => return fault(&rows, Unreadable::RowCount { count, last: rows[count - 1].line, size: 9 }),
    };
    let found = |rows: &[Row]| {
        let lines = rows.iter().map(|row| row.written.as_deref()).collect::<Option<Vec<_>>>();
        let (line, labels) =
            (rows[0].line, Labels { written: lines.map(|lines| lines.join("\n")), ..Labels::default() });
        readings(rows).into_iter().map(move |reading| Found::labelled(line, reading, labels.clone()))
    };
    grids.into_iter().flat_map(found).collect()
}

/// Takes the first column from any nine rows of ten that it numbers from 0 or 1, and their heading too.
fn without_numbers(mut rows: Vec<Row>) -> Vec<Row> {
    let (mut start, mut headings) = (0, Vec::new());
    while let Some(nine) = rows.get_mut(start..start + 9) {
        let counts_from =
            |first| nine.iter().zip(first..).all(|(row, n)| row.marks.first().copied() == Mark::number(n));
        // A sheet's rows may have lost or gained trailing separators.
        let fits = |row: &Row| {
            row.marks.len() == 10
                || row.is_from_sheet && row.marks.iter().skip(10).all(|mark| mark.is_empty())
        };
        let is_wide = nine.iter().all(fits) && nine.iter().any(|row| row.marks.len() >= 10);
        if is_wide && (counts_from(0) || counts_from(1)) {
            nine.iter_mut().for_each(|row| row.marks = row.marks[1..row.marks.len().min(10)].into());
            let is_taken = headings.last().is_some_and(|&(_, end)| end == start);
            let above = start.checked_sub(1).filter(|&above| !is_taken && rows[above].may_be_heading());
            start += 9;
            headings.push((above, start));
        } else {
            start += 1;
        }
    }
    headings.iter().rev().filter_map(|&(above, _)| above).for_each(|above| _ = rows.remove(above));
    rows
}

/// Drops a heading of column numbers from each grid, or one from the whole block.
fn without_headings(rows: Vec<Row>) -> Vec<Row> {
    let are_headed = |period: usize| rows.iter().step_by(period).all(Row::may_be_heading);
    let period = match rows.len() {
        count @ 10.. if count % 10 == 0 && are_headed(10) => 10,
        count @ 10.. if count % 9 == 1 && are_headed(count) => count,
        _ => return rows,
    };
    rows.into_iter().enumerate().filter(|(index, _)| index % period != 0).map(|(_, row)| row).collect()
}

/// The grids in nine rows, from left to right.
fn readings(rows: &[Row]) -> Vec<Reading> {
    let width = rows.iter().map(|row| row.marks.len()).max().unwrap_or(0).max(9);
    let grid_at = |left: usize| {
        let cell = |index: usize| rows[index / 9].marks.get(left + index % 9).copied().unwrap_or_default();
        cells::puzzle(&std::array::from_fn::<_, 81, _>(cell))
    };
    if rows.iter().all(|row| !row.is_from_sheet && row.is_whole() && row.marks.len() == width) {
        return (0..width).step_by(9).map(grid_at).collect();
    }
    if let Some(row) = rows.iter().find(|row| row.marks.len() != 9 && !row.is_from_sheet) {
        return vec![Err(Unreadable::RowOnLine { line: row.line, count: row.marks.len(), size: 9 })];
    }
    // Empty columns may stand on either side of a sheet's grid, and an editor may trim trailing tabs.
    let is_used =
        |column: &usize| rows.iter().any(|row| row.marks.get(*column).is_some_and(|mark| !mark.is_empty()));
    let earliest = (0..width).rfind(is_used).unwrap_or(0).saturating_sub(8);
    let latest = (0..width).find(is_used).unwrap_or(0).min(width - 9);
    if earliest == latest {
        vec![grid_at(earliest)]
    } else if earliest > latest && width % 10 == 9 && !(9..width).step_by(10).any(|gap| is_used(&gap)) {
        (0..width).step_by(10).map(grid_at).collect()
    } else {
        vec![Err(Unreadable::ColumnCount { count: width, size: 9 })]
    }
}
