//! Excel workbooks. Each sheet becomes text with tabs, and is then read as a saved one would be.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read as _};

use calamine::{DataRef, Reader as _, Xlsx};

use super::error::{PIECE_LIMIT, Read, refusal, too_large};

/// The most that a workbook may unpack to, and the most text that its sheets may come to.
const UNPACKED_LIMIT: usize = 128 << 20;
/// A grid's last rows and columns may have no givens, so a sheet gets this many empty ones more.
const MARGIN: usize = 3;
/// A sheet's rows are filled up to its width, unless it is wider than any that holds grids.
const WIDEST_FILLED: usize = 68;

#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub text: String,
}

pub(super) fn sheets(input: &mut dyn io::Read) -> Read<VecDeque<Sheet>> {
    let mut bytes = Vec::new();
    input.take(PIECE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > PIECE_LIMIT {
        return Err(too_large(1, "the workbook", PIECE_LIMIT));
    }
    check_size(&bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let mut sheets = VecDeque::new();
    let mut room = UNPACKED_LIMIT;
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut table = Table::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let field = field(cell.get_value());
            if !field.is_empty() {
                table.put(row as usize, column as usize, &field, room)?;
            }
        }
        let text = table.into_text(room)?;
        room -= text.len().min(room);
        sheets.extend((!text.trim().is_empty()).then_some(Sheet { name, text }));
    }
    Ok(sheets)
}

fn damaged(error: impl std::fmt::Display) -> super::ReadError {
    refusal(1, format_args!("not a valid workbook: {error}"))
}

fn unpacks_too_far() -> super::ReadError {
    too_large(1, "the unpacked workbook", UNPACKED_LIMIT)
}

/// The parser holds all of a workbook's strings, and an archive may understate their size.
fn check_size(bytes: &[u8]) -> Read {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = UNPACKED_LIMIT as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let length = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(length).ok_or_else(unpacks_too_far)?;
    }
    Ok(())
}

fn field(value: &DataRef) -> String {
    let text = match value {
        DataRef::Empty => return String::new(),
        // A puzzle that was taken for a number has lost its last digits, and must not seem whole.
        DataRef::Float(number) if number.abs() >= 1e15 => return format!("{number:E}").replace('E', "E+"),
        // A time without a date, or a length of time, is stored as a number of days.
        DataRef::DateTime(time) if time.as_f64() >= 0.0 && (time.as_f64() < 1.0 || time.is_duration()) => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            return format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        }
        DataRef::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            return date.trim_end_matches(" 00:00:00").into();
        }
        other => calamine::Data::from(other.clone()).to_string(),
    };
    if text.contains(['\t', '\n', '\r', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// The lines of a sheet, each with the column that it has reached.
#[derive(Default)]
struct Table {
    rows: Vec<(String, usize)>,
    /// The bytes that the rows take.
    weight: usize,
}

impl Table {
    fn put(&mut self, row: usize, column: usize, field: &str, room: usize) -> Read {
        let reached = self.rows.get(row).map_or(0, |&(_, reached)| reached);
        let new_rows = (row + 1).saturating_sub(self.rows.len());
        let tabs = column.checked_sub(reached).ok_or_else(|| damaged("its cells are out of order"))?;
        self.weight += new_rows * size_of::<(String, usize)>() + tabs + field.len();
        if self.weight > room {
            return Err(unpacks_too_far());
        }
        self.rows.resize_with(self.rows.len() + new_rows, Default::default);
        let (line, reached) = &mut self.rows[row];
        line.extend(std::iter::repeat_n('\t', tabs));
        line.push_str(field);
        *reached = column;
        Ok(())
    }

    fn into_text(mut self, room: usize) -> Read<String> {
        let last = self.rows.iter().map(|&(_, reached)| reached).max().unwrap_or(0);
        // One column of puzzles is plain lines.
        let last = if last == 0 || last >= WIDEST_FILLED { 0 } else { last + MARGIN };
        self.rows.resize_with(self.rows.len() + MARGIN, Default::default);
        let mut text = String::new();
        for (line, reached) in self.rows {
            text += &line;
            text.extend(std::iter::repeat_n('\t', last.saturating_sub(reached)).chain(['\n']));
            if text.len() > room {
                return Err(unpacks_too_far());
            }
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use calamine::{ExcelDateTime, ExcelDateTimeType};

    use super::*;

    #[test]
    fn a_time_gets_no_date() {
        let shown = |days, kind| field(&DataRef::DateTime(ExcelDateTime::new(days, kind, false)));
        assert_eq!(shown(750.0 / 86_400.0, ExcelDateTimeType::DateTime), "0:12:30");
        assert_eq!(shown(1.5, ExcelDateTimeType::TimeDelta), "36:00:00");
        assert_eq!(shown(46_023.5, ExcelDateTimeType::DateTime), "2026-01-01 12:00:00");
    }
}
