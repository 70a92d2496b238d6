//! Tables with one puzzle a row, divided by commas, semicolons or tabs.

use serde_json::Value;

use super::error::{LINE_LIMIT, Read, refusal, too_large};
use super::found::{Finder, Found, Role, is_full, is_open};
use super::own_lines::split_fields;
use super::stream::Stream;
use super::{ReadOptions, csv, damage, field_text, fields, subject};
use crate::record::{Reading, Unreadable, spreadsheet};

/// How many rows decide the layout, where the first does not.
pub(super) const SAMPLE: usize = 50;

/// What stands above the puzzle of an unnamed write-up, which is text and no table of one column.
const WRITE_UP_TITLES: [&str; 2] = ["Puzzle", "問題"];

pub(super) struct Table {
    delimiter: char,
    /// The length of the titles and the heading, until they are passed.
    preamble: usize,
    /// What the titles state for all its puzzles.
    rules: Vec<String>,
    headings: Vec<String>,
    /// The puzzle is in the first of these columns that is not empty.
    columns: Vec<usize>,
    /// In this program's own output, the columns that it computed. Those after `note` are the user's.
    computed: Vec<usize>,
    /// Whether the user or the heading says that the column holds the puzzles.
    is_named: bool,
    keeps_written: bool,
}

/// The beginning of a table, under the delimiter that suits it best.
pub(super) struct Sample {
    delimiter: char,
    preamble: usize,
    rules: Vec<String>,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Sample {
    /// Finds a table with a heading, or with a chosen column. Other text reads well as lines.
    pub fn of(head: &str, column: Option<&str>) -> Option<Self> {
        let holds_puzzle = |row: &Vec<String>| row.iter().any(|field| field_text::reading(field).is_some());
        let choices = csv::DELIMITERS.into_iter().filter_map(|delimiter| {
            let (rows, ends): (Vec<_>, Vec<_>) = csv::sample(head, delimiter, SAMPLE).into_iter().unzip();
            let first = rows.iter().position(holds_puzzle)?;
            let heading = find_heading(&rows, first, column);
            Some((
                (heading.map(|heading| rows[heading].len()), rows[first].len()),
                delimiter,
                heading,
                rows,
                ends,
            ))
        });
        let (_, delimiter, heading, mut rows, ends) = choices.max_by_key(|choice| choice.0)?;
        let rules = rows[..heading.unwrap_or(0)].iter().filter_map(|title| rules_in_title(title)).collect();
        let headings = heading.and_then(|heading| rows.drain(..=heading).next_back());
        let preamble = heading.map_or(0, |heading| ends[heading]);
        Some(Self { delimiter, preamble, rules, headings: headings.or(column.map(|_| Vec::new()))?, rows })
    }

    /// Whether more rows could not change the choice of column.
    pub fn is_conclusive(&self, column: Option<&str>) -> bool {
        let ranked =
            self.headings.iter().zip(0..).filter_map(|(name, at)| Some((fields::puzzle_rank(name)?, at)));
        let is_filled = |(_, at): (usize, usize)| {
            self.rows.iter().any(|row| row.get(at).is_some_and(|field| field_text::reading(field).is_some()))
        };
        column.is_some()
            || fields::are_own(self.headings.iter().map(String::as_str))
            || ranked.min().is_some_and(is_filled)
    }
}

impl Table {
    pub fn new(sample: Sample, options: &ReadOptions) -> Read<Self> {
        let Sample { delimiter, preamble, rules, headings, rows } = sample;
        let columns = match &options.column {
            Some(column) => vec![chosen_column(&headings, column)?],
            None => puzzle_columns(&headings, &rows)?,
        };
        let is_own = fields::are_own(headings.iter().map(String::as_str));
        let own = headings.iter().take_while(|&heading| is_own && heading != "note").zip(0..);
        let computed = own.filter(|(heading, _)| fields::is_computed(heading)).map(|(_, at)| at).collect();
        let is_named = options.column.is_some() || fields::puzzle_rank(&headings[columns[0]]).is_some();
        Ok(Self {
            delimiter,
            preamble,
            rules,
            headings,
            columns,
            computed,
            is_named,
            keeps_written: options.keeps_written,
        })
    }

    fn heading(&self, column: usize) -> String {
        let heading = self.headings.get(column).filter(|heading| !heading.is_empty());
        heading
            .map_or_else(|| format!("column_{}", column + 1), |heading| spreadsheet::unguard(heading).into())
    }

    /// The fields of the next row and its length, or `None` and the length of its first line if it has
    /// a stray quotation mark.
    fn next_row(&self, stream: &mut Stream) -> Read<(Option<Vec<String>>, usize)> {
        let first = stream.line_end(0, LINE_LIMIT)?;
        let mut row = csv::Row::new(stream.ahead()[..first].trim_end_matches('\n'), self.delimiter);
        let mut end = first;
        let width = Some(self.headings.len()).filter(|&width| width > 0);
        while row.is_open() && end <= LINE_LIMIT {
            let next = stream.line_end(end, LINE_LIMIT)?;
            if next == end || !row.extend(stream.ahead()[end..next].trim_end_matches('\n'), width) {
                return Ok((None, first));
            }
            end = next;
        }
        if end > LINE_LIMIT {
            return Err(too_large(stream.line(), "the row", LINE_LIMIT));
        }
        Ok((Some(row.fields), end))
    }

    fn game(&self, line: usize, row: Vec<String>) -> Option<Found> {
        let is_heading = row.iter().map(|field| field.trim()).eq(self.headings.iter().map(String::as_str));
        if is_heading || row.iter().all(|field| field.trim().is_empty()) {
            return None;
        }
        let written =
            self.columns.iter().filter_map(|&column| row.get(column)).find(|field| !field.trim().is_empty());
        let name = || self.heading(self.columns[self.columns.len() - 1]);
        let mut game = written.and_then(|field| field_text::game(field)).unwrap_or_else(|| {
            let cause = if written.is_some() {
                Unreadable::NotInColumn { name: name() }
            } else {
                Unreadable::EmptyColumn { name: name() }
            };
            Found::new(line, Err(cause))
        });
        // A footer or a comment fills only the first column, and is nothing like a puzzle.
        if game.puzzle.is_err()
            && row.iter().skip(1).all(String::is_empty)
            && field_text::reading(&row[0]).is_none()
            && !damage::is_mostly_cells(&row[0])
            && row.len() != self.headings.len()
        {
            return None;
        }
        if !self.is_named && is_full(&game.puzzle) {
            game.puzzle = damage::unless_solution(game.puzzle, &row.join(" "));
        }
        let others = row.iter().enumerate().filter(|&(column, field)| {
            !self.columns.contains(&column)
                && !self.computed.contains(&column)
                && (!field.is_empty() || self.headings.get(column).is_some_and(|h| !h.is_empty()))
        });
        let others =
            others.map(|(column, field)| (self.heading(column), Value::from(spreadsheet::unguard(field))));
        let mut labels = fields::labels(others, false);
        // Columns that the first row lacked were written into the note.
        if let Some((note, more)) =
            labels.note.as_deref().filter(|_| !self.computed.is_empty()).and_then(split_fields)
        {
            labels.note = Some(note.to_owned()).filter(|note| !note.is_empty());
            labels.merge(fields::labels(more.into_iter(), false));
        }
        labels.written = written.filter(|_| self.keeps_written).cloned();
        labels.adopt(game.labels);
        labels.claims.extend(self.rules.iter().map(|rules| ("rules".into(), rules.as_str().into())));
        let role = if self.computed.is_empty() { Role::Unstated } else { Role::Record };
        Some(Found { role, ..Found::labelled(line, game.puzzle, labels) })
    }
}

impl Finder for Table {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        stream.consume(std::mem::take(&mut self.preamble));
        let (line, (row, length)) = (stream.line(), self.next_row(stream)?);
        stream.consume(length);
        found.extend(match row {
            Some(row) => self.game(line, row),
            None => Some(Found::new(line, Err(Unreadable::OpenQuote))),
        });
        Ok(length > 0)
    }
}

/// What a row above the heading states, as `Rules: diagonal` in one field or in two.
fn rules_in_title(row: &[String]) -> Option<String> {
    let fields = Vec::from_iter(row.iter().map(|field| field.trim()).filter(|field| !field.is_empty()));
    let (first, others) = fields.split_first()?;
    let stated = subject::rules_on_line(first)?;
    let parts = Vec::from_iter([stated].iter().chain(others).copied().filter(|part| !part.is_empty()));
    Some(parts.join(", "))
}

/// The nearest row above the first puzzle that names its column, or else one just as wide.
fn find_heading(rows: &[Vec<String>], first: usize, column: Option<&str>) -> Option<usize> {
    let is_known = |name: &String| {
        column.is_some_and(|c| c.eq_ignore_ascii_case(name)) || fields::puzzle_rank(name).is_some()
    };
    let filled = |row: &Vec<String>| row.iter().filter(|field| !field.is_empty()).count();
    let named = rows[..first]
        .iter()
        .rposition(|row| row.iter().any(is_known) && (row.len() > 1) == (rows[first].len() > 1));
    let above = rows[..first].iter().rposition(|row| filled(row) > 0);
    let is_as_wide = |&index: &usize| {
        filled(&rows[index]) > 1 && rows[index].len() == rows[first].len() && !rows[index][0].starts_with('#')
    };
    // One word above lines of puzzles is a title as likely as a heading, unless nothing else is there.
    named
        .filter(|&index| column.is_some() || !WRITE_UP_TITLES.iter().any(|&title| rows[index] == [title]))
        .filter(|&index| rows[index].len() > 1 || index + 1 == first && rows[first][0].len() <= 81)
        .or(above.filter(is_as_wide))
}

fn chosen_column(headings: &[String], column: &str) -> Read<usize> {
    let by_name = headings.iter().position(|heading| heading.eq_ignore_ascii_case(column));
    let by_number = || column.parse::<usize>().ok()?.checked_sub(1);
    by_name
        .or_else(by_number)
        .ok_or_else(|| refusal(1, format!("no column is called {column:?}; the headings are {headings:?}")))
}

fn puzzle_columns(headings: &[String], rows: &[Vec<String>]) -> Read<Vec<usize>> {
    let rank = |column: usize| fields::puzzle_rank(&headings[column]);
    if fields::are_own(headings.iter().map(String::as_str)) {
        let own: Vec<usize> = ["position", "puzzle"]
            .iter()
            .filter_map(|name| headings.iter().position(|h| h == name))
            .collect();
        if !own.is_empty() {
            return Ok(own);
        }
    }
    let holding = |wanted: &dyn Fn(usize, &Reading) -> bool| -> Vec<usize> {
        let holds = |column: usize, row: &Vec<String>| {
            row.get(column).and_then(|field| field_text::reading(field)).is_some_and(|r| wanted(column, &r))
        };
        (0..headings.len()).filter(|&column| rows.iter().any(|row| holds(column, row))).collect()
    };
    let mut columns = holding(&|column, reading| is_open(reading) || rank(column).is_some());
    // A column of solutions must not stand in for puzzles in an unknown form.
    if columns.is_empty() {
        columns.extend((0..headings.len()).filter(|&column| rank(column).is_some()));
    }
    if columns.is_empty() {
        columns = holding(&|_, _| true);
    }
    if columns.iter().any(|&column| !subject::is_statement(&headings[column])) {
        columns.retain(|&column| !subject::is_statement(&headings[column]));
    }
    let best = columns.iter().filter_map(|&column| rank(column)).min();
    columns.retain(|&column| rank(column) == best);
    let names: Vec<&String> = columns.iter().map(|&column| &headings[column]).collect();
    match columns.len() {
        0 => Err(super::ReadError::UnclearColumn(
            "the puzzles stand under no heading, so their column must be chosen by number".into(),
        )),
        1 => Ok(columns),
        _ => Err(super::ReadError::UnclearColumn(format!("the columns {names:?} all hold puzzles"))),
    }
}
