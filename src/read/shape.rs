//! The size of the grids in a block of rows, as its rows agree on it.

use super::rows::{Row, counts_up};
use super::square::BOXED_SIDES;
use super::tokens::{self, Token};

/// The side of a samurai, and so the width of its rows where its grids overlap.
pub(super) const SAMURAI_SIDE: usize = 21;
/// How many rows have a say.
const SAMPLE: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(super) struct RowShape {
    /// The cells of a row, with its label and with any other grids beside it.
    pub width: usize,
    /// Whether the first cell of each row is its number or letter.
    pub is_labelled: bool,
    pub is_sheet: bool,
    /// The side of a grid.
    pub size: usize,
}

impl RowShape {
    /// There must be a row.
    pub fn of(all: &[Row]) -> Self {
        let rows = &all[..all.len().min(SAMPLE)];
        let is_sheet = 2 * rows.iter().filter(|row| row.is_from_sheet).count() > rows.len();
        let width = match is_sheet {
            true => all.iter().map(|row| row.cuts[0].len()).max().unwrap_or(0),
            false => common_width(rows),
        };
        let mut shape = Self { width, is_labelled: false, is_sheet, size: width };
        let overlapping = rows.iter().filter(|row| !shape.fits(row) && row.cut(SAMURAI_SIDE).is_some());
        if overlapping.count() >= 3 {
            return Self { size: SAMURAI_SIDE, ..shape };
        }
        shape.is_labelled = shape.has_labels(rows);
        let is_headed = rows.len() > 1 && rows[0].may_be_heading() && (is_sheet || shape.is_labelled);
        let body = rows[usize::from(is_headed)..].iter().filter(|row| shape.fits(row));
        let cells = Vec::from_iter(body.map(|row| shape.cells(row)));
        shape.size =
            if is_sheet { sheet_side(&cells, shape.columns()) } else { side(&cells, shape.columns()) };
        shape
    }

    /// The cells of a row, without its label.
    pub fn columns(self) -> usize {
        self.width - usize::from(self.is_labelled)
    }

    pub fn fits(self, row: &Row) -> bool {
        self.is_sheet && row.is_from_sheet || row.cut(self.width).is_some()
    }

    /// The row's cells without its label. A sheet's row may have lost those at its end.
    pub fn cells(self, row: &Row) -> &[Token] {
        let cut = row.nearest(self.width);
        &cut[usize::from(self.is_labelled && self.fits(row))..]
    }

    /// Whether a band of boxes may end after so many rows. Until a block is whole, its size is unsure.
    pub fn may_end_band(self, count: usize) -> bool {
        let is_nine = self.is_sheet || self.width.is_multiple_of(9) || self.width == 10;
        let sides = [self.size, self.width, self.width - 1, if is_nine { 9 } else { 0 }];
        let is_band = |side: usize, height: usize| {
            side.is_multiple_of(height) && count.is_multiple_of(height) && count < side
        };
        let has_own_side = |side: usize| side != self.width - 1 || self.is_labelled || count < 4 && side != 8;
        let mut sides = sides.into_iter().filter(|&side| has_own_side(side) || side == self.size);
        sides.any(|side| (2..=side / 2).any(|height| is_band(side, height)))
    }

    /// Whether the first column counts up, perhaps anew for each grid.
    fn has_labels(self, rows: &[Row]) -> bool {
        let are_labels = |without_headings: bool| {
            let body = rows.iter().filter(|row| self.fits(row) && !row.is_empty());
            let body = body.filter(|row| !(without_headings && row.may_be_heading()));
            let column = Vec::from_iter(body.map(|row| row.nearest(self.width)[0]));
            let runs = Vec::from_iter(column.chunk_by(|_, next| *next != column[0]));
            let length = runs.first().map_or(0, |run| run.len());
            let side = self.width - 1;
            // A full grid's first column may count up too, but then it is as long as the grid is wide.
            let is_whole =
                length.is_multiple_of(side) || side > 9 && length == 9 || self.is_sheet && length >= 6;
            length >= 4 && length != self.width && is_whole && runs.iter().all(|run| counts_up(run))
        };
        let has_last_digit = || {
            let cells = rows.iter().filter_map(|row| row.cut(self.width)).flat_map(|cut| &cut[1..]);
            !self.is_sheet && self.width == 9 && cells.clone().any(|&cell| cell == Token::Number(9))
        };
        (are_labels(false) || are_labels(true)) && !has_last_digit()
    }
}

/// The width that most rows can be cut to.
fn common_width(rows: &[Row]) -> usize {
    let has_digits = rows.iter().any(|row| !row.is_empty());
    let voters = rows.iter().filter(|row| !row.is_empty() || !has_digits);
    let mut widths = Vec::new();
    for cut in voters.clone().flat_map(|row| &row.cuts) {
        if !widths.contains(&cut.len()) {
            widths.push(cut.len());
        }
    }
    let votes = |width: usize| voters.clone().filter(|row| row.cut(width).is_some()).count();
    let is_too_narrow =
        |width: usize| tokens::least_side(voters.clone().filter_map(|row| row.cut(width)).flatten()) > width;
    let most = widths.iter().map(|&width| votes(width)).max();
    widths.retain(|&width| Some(votes(width)) == most);
    let best =
        widths.into_iter().min_by_key(|&width| (is_too_narrow(width), !rows.len().is_multiple_of(width)));
    best.unwrap_or(9)
}

/// The width, unless several grids stand side by side: then their digits are too few for it.
fn side(rows: &[&[Token]], width: usize) -> usize {
    let least = tokens::least_side(rows.iter().copied().flatten());
    let repeats = |side: &usize| width > *side && width.is_multiple_of(*side);
    let is_whole = |side: &usize| *side == 9 || least + 1 >= *side && rows.len().is_multiple_of(*side);
    let mut sides = [9].into_iter().chain(BOXED_SIDES).filter(repeats).filter(is_whole);
    sides.find(|&side| least <= side && rows.len() != width || side == 9 && width > 16).unwrap_or(width)
}

/// A sheet may have margins, so its digits and the room that they take show the size.
fn sheet_side(rows: &[&[Token]], width: usize) -> usize {
    let least = tokens::least_side(rows.iter().copied().flatten());
    let is_used = |token: &Token| !token.is_blank() && !token.is_stray();
    let span = |first: Option<usize>, last: Option<usize>| {
        last.zip(first).map_or(0, |(last, first)| last + 1 - first)
    };
    let first = rows.iter().filter_map(|row| row.iter().position(is_used)).min();
    let last = rows.iter().filter_map(|row| row.iter().rposition(is_used)).max();
    let has_digit = |row: &&[Token]| row.iter().any(is_used);
    let height = span(rows.iter().position(has_digit), rows.iter().rposition(has_digit));
    let reach = span(first, last).min(height);
    // Pairs of candidates pass for numbers, and a grid's last digit may be missing from its givens.
    let needed = match least {
        0..=9 if width == 9 && rows.len().is_multiple_of(9) && least > 6 => 9,
        0..=8 if span(first, last).max(height) == least + 1 && reach >= least => least + 1,
        0..=9 if reach > least + 2 => reach.min(9),
        0..=9 => least.max(reach.min(least + 1).min(9)),
        _ if rows.len() == width || reach == least + 1 => reach.max(least).min(width),
        _ if reach <= 9 && height >= 9 => 9,
        _ => least,
    };
    let is_exact = width == rows.len() && width == needed.max(4);
    if is_exact { width } else { BOXED_SIDES.into_iter().find(|&side| side >= needed).unwrap_or(needed) }
}
