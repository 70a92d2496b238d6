//! Cuts a block of rows into squares, without its headings, labels and margins.

use super::rows::Row;
use super::shape::{RowShape, SAMURAI_SIDE};
use super::square;
use super::tokens::{self, Token};
use crate::record::Unreadable;
use crate::sort::Sort;
use crate::sudoku::{MAX_SIZE, Rules};

/// The most empty rows or columns between two grids of a sheet.
const WIDEST_GAP: usize = 3;
/// Fewer rows than this are a damaged grid only if they have empty cells.
pub(super) const LEAST_SUSPECT: usize = 3;

/// The cells of one grid, and the rows that it stands in.
pub(super) struct Square<'a> {
    pub rows: Vec<&'a Row>,
    pub tokens: Vec<Token>,
}

/// The squares of a block, in reading order. Every row must fit its shape.
pub(super) fn squares(rows: &[Row], shape: RowShape) -> Result<Vec<Square<'_>>, Unreadable> {
    let size = shape.size;
    match size {
        SAMURAI_SIDE => return Err(Unreadable::Variant),
        _ if size > MAX_SIZE && rows.len() + 1 >= size => return Err(Unreadable::Size { size }),
        _ if size > MAX_SIZE => return Err(Unreadable::UnknownForm),
        _ => {}
    }
    let rows = without_headings(without_rules(rows, shape), shape);
    let last = rows.last().map_or(0, |row| row.line);
    let row_count = Unreadable::RowCount { count: rows.len(), last, size };
    if let Some(row) = rows.iter().find(|row| !shape.fits(row)) {
        return Err(if rows.len().is_multiple_of(size) { misfit(row, shape) } else { row_count });
    }
    let is_used = |column: usize| {
        let cell = |row: &&Row| shape.cells(row).get(column).copied();
        !shape.is_sheet || rows.iter().filter_map(cell).any(|cell| !cell.is_blank() && !cell.is_stray())
    };
    // An editor may trim the tabs at the end of every row.
    let used_columns = Vec::from_iter((0..shape.columns().max(size)).map(is_used));
    let down = placements(&Vec::from_iter(rows.iter().map(|row| !row.is_empty())), shape);
    let across = placements(&used_columns, shape);
    let mut ways = down.iter().flat_map(|down| across.iter().map(|across| cut(&rows, shape, down, across)));
    let squares = match (down.len(), across.len()) {
        (0, _) => return Err(row_count),
        (_, 0) => return Err(Unreadable::ColumnCount { count: shape.columns(), size }),
        (1, 1) => ways.next(),
        // Boxes in the wrong place all but never leave one solution.
        _ => {
            let mut proper = ways.filter(|squares| squares.iter().all(is_proper));
            proper.next().filter(|_| proper.next().is_none())
        }
    };
    let squares = squares.ok_or(Unreadable::PlaceOnSheet)?;
    let mut lines = squares.iter().flat_map(|square| square.rows.iter().zip(square.tokens.chunks(size)));
    match lines.find(|(_, cells)| tokens::strays(cells) > 0).filter(|_| squares.len() == 1) {
        Some((row, cells)) => {
            Err(Unreadable::RowOnLine { line: row.line, count: size - tokens::strays(cells), size })
        }
        None => Ok(squares),
    }
}

fn misfit(row: &Row, shape: RowShape) -> Unreadable {
    let cells = shape.cells(row);
    Unreadable::RowOnLine { line: row.line, count: cells.len() - tokens::strays(cells), size: shape.size }
}

fn is_proper(square: &Square) -> bool {
    square::read(&square.tokens, Rules::default()).is_ok_and(|puzzle| puzzle.solution().is_ok())
}

/// Dashes alone are a row only in a grid that writes its empty cells so.
pub(super) fn without_rules(rows: &[Row], shape: RowShape) -> Vec<&Row> {
    let mut signs = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).map(Row::blank_sign));
    signs.order();
    signs.dedup();
    let is_row = |row: &&Row| {
        let sign = row.blank_sign();
        !row.is_empty() || shape.fits(row) && (row.is_from_sheet || sign == '.' || signs.contains(&sign))
    };
    rows.iter().filter(is_row).collect()
}

/// Drops a heading of column numbers from each grid, or one from the whole block.
fn without_headings(mut rows: Vec<&Row>, shape: RowShape) -> Vec<&Row> {
    let count = rows.len();
    let size = shape.size;
    let first = if shape.is_sheet { rows.iter().take_while(|row| row.is_empty()).count() } else { 0 };
    let are_headed = |period: usize| rows.iter().skip(first).step_by(period).all(|row| row.may_be_heading());
    let is_spare = count % size == 1 || shape.is_sheet && (shape.is_labelled || count - first > size);
    let period = match () {
        () if count > size && count.is_multiple_of(size + 1) && are_headed(size + 1) => size + 1,
        () if count > size && is_spare && are_headed(count) => count,
        () => return rows,
    };
    let mut places = 0_usize..;
    rows.retain(|_| places.next().is_some_and(|at| at < first || (at - first) % period != 0));
    rows
}

/// The ways to lay whole grids along the rows or the columns, so that they cover every line that is used.
/// Each way lists the lines of one grid after another.
fn placements(used: &[bool], RowShape { size, is_sheet, .. }: RowShape) -> Vec<Vec<usize>> {
    let first = used.iter().position(|&is_used| is_used).unwrap_or(0);
    let last = used.iter().rposition(|&is_used| is_used).unwrap_or(0);
    let mut ways = Vec::new();
    let mut filling = None;
    for period in size..=size + WIDEST_GAP {
        for start in first.saturating_sub(size - 1)..=first {
            let end = start + (last - start) / period * period + size;
            let is_in_grid = |line: &usize| (line - start) % period < size;
            if end <= used.len() && (first..=last).all(|line| !used[line] || is_in_grid(&line)) {
                let lines = Vec::from_iter((start..end).filter(is_in_grid));
                // A grid of a sheet may have an empty edge, but is not mostly margin.
                let is_close = (end - 1 - last).max(first - start) <= size / 3;
                if (start, end) == (0, used.len()) {
                    if is_close || !is_sheet || end == size {
                        return vec![lines];
                    }
                    filling.get_or_insert(lines);
                } else if is_close && !ways.contains(&lines) {
                    ways.push(lines);
                }
            }
        }
    }
    if ways.is_empty() {
        ways.extend(filling);
    }
    // Empty lines may also part the bands of one grid.
    let written = Vec::from_iter((0..used.len()).filter(|&line| used[line]));
    if ways.is_empty() && written.len() == size { vec![written] } else { ways }
}

fn cut<'a>(rows: &[&'a Row], shape: RowShape, down: &[usize], across: &[usize]) -> Vec<Square<'a>> {
    let square = |lines: &[usize], columns: &[usize]| {
        let rows = Vec::from_iter(lines.iter().map(|&line| rows[line]));
        let cell = |row: &Row, column: usize| shape.cells(row).get(column).copied().unwrap_or_default();
        let tokens = rows.iter().flat_map(|row| columns.iter().map(|&column| cell(row, column))).collect();
        Square { rows, tokens }
    };
    let abreast = |lines| across.chunks(shape.size).map(move |columns| square(lines, columns));
    down.chunks(shape.size).flat_map(abreast).collect()
}

/// Whether rows are meant as a puzzle, and are not a date, a heading or a rule.
pub(super) fn is_suspect(rows: &[Row]) -> bool {
    let has_holes = |row: &Row| {
        let cells = row.nearest(9);
        let blanks = cells.iter().filter(|cell| cell.is_blank()).count();
        !row.is_from_sheet && cells.len() >= 6 && blanks * 3 >= cells.len()
    };
    let written = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()));
    let is_empty_grid = rows.iter().all(|row| row.blank_sign() == '.' && row.cut(rows.len()).is_some());
    written.len() >= LEAST_SUSPECT
        || written.iter().any(|row| has_holes(row))
        || !rows.is_empty() && is_empty_grid
        || !written.is_empty() && rows.len() > LEAST_SUSPECT
}
