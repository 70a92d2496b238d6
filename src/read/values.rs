//! Grids written as JSON or YAML values: a string, a list of cells, of rows or of cages.

use serde_json::{Map, Value};

use super::damage::FEWEST_GIVENS;
use super::square::{self, BOXED_SIDES};
use super::tokens::{self, LARGEST_SIDE, Token};
use super::variants::cages;
use super::{cells, damage, field_text, sizes};
use crate::record::{Reading, Unreadable};
use crate::sort::Sort;
use crate::sudoku::{MAX_SIZE, Rules};

/// The fields in which a cell says whether its digit is a given.
const GIVEN_FLAGS: [&str; 6] = ["given", "isGiven", "is_given", "fixed", "isFixed", "prefilled"];
/// The fields in which a cell keeps the player's pencil marks.
const NOTES: [&str; 3] = ["earmarks", "notes", "candidates"];
const STRAY: Token = Token::Stray(None);

/// The value as one puzzle, if it is anything like one.
pub(super) fn reading(value: &Value) -> Option<Reading> {
    match value {
        Value::String(written) => field_text::reading(written),
        Value::Number(number) if number.is_f64() => field_text::reading(&number.to_string()),
        Value::Array(elements) if elements.len() <= LARGEST_SIDE * LARGEST_SIDE => cages::puzzle(value)
            .or_else(|| by_position(elements))
            .or_else(|| by_row(elements))
            .or_else(|| flat(elements)),
        _ => None,
    }
}

/// The cells of a value in order, however its lists nest.
pub(super) fn all_cells(value: &Value) -> Vec<Token> {
    let of_text = |text: &str| {
        let text = cells::plain(text);
        let words = text.split(|symbol: char| symbol.is_whitespace() || ",;|/[]\"'-+".contains(symbol));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        match words.iter().all(|word| word.len() <= 2) {
            true => words.into_iter().map(Token::parse).collect(),
            false => tokens::of_symbols(&words.concat()),
        }
    };
    match value {
        Value::Array(elements) => elements.iter().flat_map(all_cells).collect(),
        Value::String(text) => of_text(text),
        Value::Number(number) => of_text(&number.to_string()),
        _ => vec![cell(value)],
    }
}

/// Whether an element of a list may be a cell, a row or a cage of the puzzle that the list is.
pub(super) fn is_part_of_grid(value: &Value) -> bool {
    !cell(value).is_stray() || is_row(value) || cages::is_one(value)
}

pub(super) fn is_row(value: &Value) -> bool {
    row(value).is_some()
}

/// Whether a grid's cells are objects, which tell the player's digits from the givens.
pub(super) fn is_saved_game(grid: &Value) -> bool {
    let is_cell = |value: &Value| value.is_object() && !cell(value).is_stray();
    is_cell(&grid[0]) || is_cell(&grid[0][0])
}

/// Whether a value, or one of its fields, is mostly cells.
pub(super) fn is_mostly_cells(value: &Value) -> bool {
    fn numbers(value: &Value) -> usize {
        value.as_array().map_or(usize::from(value.is_u64()), |elements| elements.iter().map(numbers).sum())
    }
    let digits = |fields: &Map<String, Value>| {
        fields.values().filter(|field| field.as_u64().is_some_and(|digit| digit <= MAX_SIZE as u64)).count()
    };
    // A given with its row and its column.
    let is_given = |element: &Value| element.as_object().is_some_and(|it| it.len() == 3 && digits(it) == 3);
    match value {
        Value::String(text) => damage::is_mostly_cells(text),
        Value::Array(elements) => {
            numbers(value) >= damage::LEAST_SUSPECT
                || elements.len() >= FEWEST_GIVENS && elements.iter().all(is_given)
                || elements.iter().any(is_mostly_cells)
        }
        Value::Object(fields) => {
            let are_cells = fields.keys().all(|key| key.ends_with(|last: char| last.is_ascii_digit()));
            are_cells && digits(fields) >= FEWEST_GIVENS || fields.values().any(is_mostly_cells)
        }
        _ => false,
    }
}

fn cell(value: &Value) -> Token {
    match value {
        Value::Null => Token::Blank,
        Value::Number(number) => match number.as_u64() {
            Some(whole) => u8::try_from(whole).map_or(STRAY, Token::Number),
            None => Token::parse(&number.to_string()),
        },
        Value::String(text) if text.len() <= MAX_SIZE => Token::parse(&cells::plain(text)),
        Value::Array(notes) if notes.len() <= MAX_SIZE => listed_notes(notes).unwrap_or(STRAY),
        Value::Object(fields) => cell_object(fields).unwrap_or(STRAY),
        _ => STRAY,
    }
}

fn listed_notes(notes: &[Value]) -> Option<Token> {
    let digit = |note: &Value| note.as_u64().filter(|digit| (1..=MAX_SIZE as u64).contains(digit));
    let digits: Vec<u64> = notes.iter().map(digit).collect::<Option<_>>()?;
    let mask: u32 = digits.iter().fold(0, |mask, digit| mask | 1 << digit);
    // Many digits in any other order are a row.
    let are_notes =
        digits.is_sorted_by(|a, b| a < b) || digits.len() < 8 && mask.count_ones() as usize == digits.len();
    are_notes.then_some(if mask == 0 { Token::Blank } else { Token::Listed(mask) })
}

fn cell_object(fields: &Map<String, Value>) -> Option<Token> {
    let value = fields.get("val").or(fields.get("value")).filter(|value| !value.is_object())?;
    let token = Some(cell(value)).filter(|token| !token.is_notes() && !cages::has_cells(fields))?;
    let is_entry = GIVEN_FLAGS.iter().any(|&flag| fields.get(flag) == Some(&Value::Bool(false)));
    let notes = || NOTES.iter().find_map(|&name| listed_notes(fields.get(name)?.as_array()?));
    Some(match token.number() {
        _ if token.may_be_blank() => notes().filter(|notes| notes.is_notes()).unwrap_or(token),
        Some(number) if is_entry => Token::Entered(number),
        _ => token,
    })
}

/// The cells of what is meant as a row.
fn row(value: &Value) -> Option<Vec<Token>> {
    let cells = match value {
        Value::Array(cells) if cells.len() <= LARGEST_SIDE => cells.iter().map(cell).collect(),
        Value::String(text) if text.len() < 100 => {
            let text = cells::plain(text);
            let words = Vec::from_iter(text.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty()));
            let mut cells = match words.len() > 9 {
                true => Vec::from_iter(words.iter().map(|word| Token::parse(word))),
                false => tokens::of_symbols(&words.concat()),
            };
            let is_beyond = |cell: &Token, width: usize| matches!(*cell, Token::Letter(letter) if usize::from(letter) >= width);
            let width = cells.len();
            cells.iter_mut().filter(|cell| is_beyond(cell, width)).for_each(|cell| *cell = STRAY);
            cells
        }
        // YAML takes a row of digits for a number.
        Value::Number(number) => {
            Some(tokens::of_symbols(&number.to_string())).filter(|cells| cells.len() >= 6)?
        }
        _ => return None,
    };
    ((4..=LARGEST_SIDE).contains(&cells.len()) && tokens::strays(&cells) <= cells.len() / 4).then_some(cells)
}

fn by_row(elements: &[Value]) -> Option<Reading> {
    let rows: Vec<Vec<Token>> =
        elements.iter().map(row).collect::<Option<_>>().filter(|_| elements.len() >= 4)?;
    let mut widths = Vec::from_iter(rows.iter().map(Vec::len));
    widths.order();
    let size = widths[widths.len() / 2];
    let cells = rows.concat();
    let is_puzzle = |element: &Value| reading(element).is_some_and(|reading| reading.is_ok());
    // Lists alone are pairs of coordinates or the like, where a grid would have some plain digit.
    let is_grid = rows.len().abs_diff(size) <= size / 4
        && widths[widths.len() - 1] - widths[0] <= 2
        && !cells.iter().all(|cell| cell.is_notes())
        && (size >= 8 || tokens::least_side(cells.iter()) <= size || elements[0].is_string())
        && !(size >= 16 && elements.iter().all(is_puzzle));
    if !is_grid {
        return None;
    }
    if let Some((cells, row)) = rows.iter().zip(1..).find(|(cells, _)| cells.len() != size) {
        return Some(Err(Unreadable::RowInList { row, count: cells.len(), size }));
    }
    Some(match rows.len() == size && sizes::has_own_digits(&cells) {
        true => square::read(&cells, Rules::default()),
        false if size == 9 || rows.len() == size => Err(Unreadable::CellCount { count: cells.len() }),
        false => Err(Unreadable::UnknownForm),
    })
}

fn flat(elements: &[Value]) -> Option<Reading> {
    let cells = Vec::from_iter(elements.iter().map(cell));
    if cells.iter().all(|cell| cell.is_notes() || cell.is_stray()) {
        return None;
    }
    let is_digit = |cell: &&Token| !cell.is_stray() && cell.number().is_none_or(|number| number <= 9);
    let is_like_classic = (63..=99).contains(&cells.len()) && cells.iter().filter(is_digit).count() >= 60;
    let damaged = || is_like_classic.then_some(Err(Unreadable::CellCount { count: cells.len() }));
    sizes::listed(&cells).filter(|_| cells.len() != 81 || is_like_classic).or_else(damaged)
}

/// Cells that say where they stand. Untouched ones are left out. GNOME Sudoku's `position` counts from 0.
/// A `row` and a `col` count from 0 if any is 0, and from 1 if any is the grid's size.
fn by_position(elements: &[Value]) -> Option<Reading> {
    let placed = |element: &Value| {
        let place = cages::place(element.get("position").unwrap_or(element))?;
        let token = cell(element.get("cell").unwrap_or(element));
        (place.0.max(place.1) < LARGEST_SIDE && !token.is_stray()).then_some((place, token))
    };
    let placed: Vec<_> =
        elements.iter().map(placed).collect::<Option<_>>().filter(|_| elements.len() >= 4)?;
    let is_saved = elements[0].get("position").is_some();
    let indices = || placed.iter().flat_map(|&((row, column), _)| [row, column]);
    let first = usize::from(!is_saved && indices().all(|index| index > 0));
    let reach = indices().max()? + 1 - first;
    let least = reach.max(tokens::least_side(placed.iter().map(|(_, cell)| cell)));
    let size = BOXED_SIDES.into_iter().find(|&side| side >= least).unwrap_or(least);
    let mut cells = vec![None; size * size];
    for &((row, column), cell) in &placed {
        // A cell that comes twice is in a list of moves.
        if cells[(row - first) * size + column - first].replace(cell).is_some() && !is_saved {
            return None;
        }
    }
    if !is_saved && size >= 9 && placed.len() < FEWEST_GIVENS {
        return None;
    }
    if first == 1 && reach < size {
        return Some(Err(Unreadable::UnknownForm));
    }
    let filled = |cell: Option<Token>| cell.filter(|cell| !cell.is_blank()).unwrap_or(Token::Number(0));
    Some(square::read(&Vec::from_iter(cells.into_iter().map(filled)), Rules::default()))
}
