//! A record as one row of fixed columns, for a terminal.

use colored::{Color, Colorize};

use crate::Puzzle;
use crate::record::{Extra, Record};
use crate::render::printable;
use crate::render::rows::{Columns, remarks};

fn colour(rank: usize) -> Color {
    let colours = [Color::Green, Color::Cyan, Color::Yellow, Color::Magenta];
    colours.get(rank).copied().unwrap_or(Color::Red)
}

/// The extra fields of a table's row, each padded to its usual width.
fn extra_cells(columns: &Columns, cell: impl Fn(Extra) -> String) -> String {
    let width = |extra| if matches!(extra, Extra::Solution | Extra::Input) { 81 } else { 7 };
    columns.extras.iter().map(|&extra| format!("{:<1$}  ", cell(extra), width(extra))).collect()
}

/// The heading for [`row`]. The widths are fixed, so that rows can stream.
pub(super) fn heading(columns: &Columns) -> String {
    let extras = extra_cells(columns, |extra| extra.id().into());
    let minutes = if columns.has_minutes { "minutes  " } else { "" };
    format!(
        "{}\n",
        format!("{:<81}  rating  level    {minutes}{:<26}  {extras}from", "puzzle", "hardest").bold()
    )
}

pub(super) fn row(record: &Record, columns: &Columns) -> Vec<u8> {
    let extras = extra_cells(columns, |extra| printable(&record.extra(extra).unwrap_or_default()));
    let puzzle = record.input().map(Puzzle::to_string).unwrap_or_default();
    let minutes = record.estimate.map(|estimate| format!("{:.1}", estimate.minutes)).unwrap_or_default();
    let minutes = if columns.has_minutes { format!("{minutes:>7}  ") } else { String::new() };
    let verdict = match record.solved() {
        Some(grade) => {
            let level = format!("{:<7}", record.level().unwrap_or("-"))
                .color(colour(record.level_rank().unwrap_or(0)));
            format!(
                "{:>6}  {level}  {minutes}{:<26}",
                grade.rating.to_string(),
                grade.hardest.map_or("-", |technique| technique.id())
            )
        }
        None => {
            let status = format!("{:<26}", record.status.id());
            format!(
                "{:>6}  {:<7}  {minutes}{}",
                "-",
                "-",
                if record.status.is_answer() { status.normal() } else { status.red() }
            )
        }
    };
    // In quotes, a name is told from a note when the table is read again.
    let name = record.name.as_deref().map(|name| remarks::printable_json(&name.into()));
    let rest = [name, record.message.clone(), remarks::of_row(record, &[])].into_iter().flatten();
    let rest = rest.fold(record.place(), |all, part| all + "  " + &part);
    format!("{puzzle:<81}  {verdict}  {extras}{}\n", printable(&rest)).into_bytes()
}
