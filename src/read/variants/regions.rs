//! A jigsaw's regions, written as a label for each cell.

use serde_json::Value;

use crate::read::found::{Found, Role};
use crate::read::tokens::{self, Token};
use crate::record::Unreadable;
use crate::sudoku::{MAX_SIZE, Puzzle, Regions, Rules};

/// The regions, or why labels that are plainly meant as such make none.
pub(in crate::read) type Labelled = Result<Rules, Unreadable>;

/// The regions that a square of labels shows, unless it is nothing like one. In a puzzle or a solution,
/// no digit stands beside itself.
pub(in crate::read) fn of_labels(labels: &[u8], size: usize) -> Option<Labelled> {
    let alike = |step: usize| labels.iter().zip(labels.iter().skip(step)).filter(|(a, b)| a == b).count();
    if !(4..=MAX_SIZE).contains(&size) || labels.len().abs_diff(size * size) > size / 4 {
        return None;
    }
    let mut counts = [0; 256];
    labels.iter().for_each(|&label| counts[usize::from(label)] += 1);
    // Connected regions have at least `size - 1` inner borders each.
    let is_meant =
        4 * (alike(1) + alike(size)) >= 3 * size * (size - 1) && counts.iter().all(|&n| n <= size + size / 4);
    let is_sound = || {
        labels.len() == size * size
            && (0..labels.len()).all(|cell| connected(labels, size, cell).len() == size)
    };
    let rules = || Rules { regions: Some(Regions::Jigsaw(labels.into())), ..Rules::default() };
    is_meant.then(|| if is_sound() { Ok(rules()) } else { Err(Unreadable::Regions { size }) })
}

pub(in crate::read) fn of_tokens(tokens: &[Token]) -> Option<Labelled> {
    let label = |token: &Token| match token {
        Token::Letter(letter) => Some(100 + letter),
        _ => token.number().filter(|&number| number < 100),
    };
    of_labels(&tokens.iter().map(label).collect::<Option<Vec<u8>>>()?, tokens.len().isqrt())
}

pub(in crate::read) fn of_word(word: &str, size: usize) -> Option<Labelled> {
    of_labels(word.as_bytes(), size)
        .filter(|_| tokens::strays(&tokens::of_symbols(word)) <= 1 && !word.contains('.'))
}

/// The regions on a line that has nothing else but perhaps a short heading. Sixteen labels may be one
/// row of a larger grid.
pub(in crate::read) fn of_line(line: &str) -> Option<Labelled> {
    let line = line.trim();
    let word = line.rsplit([' ', '\t', ':', '=']).next()?;
    let size = word.len().isqrt();
    let is_alone = line.len() - word.len() < 16 && size > 4 && size * size == word.len();
    is_alone.then(|| of_word(word, size))?
}

/// The regions in a field: a label for each cell, or a list of each region's cells.
pub(in crate::read) fn of_value(value: &Value, size: usize) -> Option<Labelled> {
    if value.as_str().is_some_and(|text| text.len() + size < size * size) {
        return None;
    }
    let numbers = numbers(value);
    let mut labels = vec![u8::MAX; size * size];
    let places = match numbers.len() {
        count if count == size * size => Vec::from_iter(numbers.iter().map(|&cell| usize::from(cell))),
        count if count == 2 * size * size && value.is_array() => {
            let first = numbers.iter().min().copied().unwrap_or(0);
            let place = |pair: &[u8]| usize::from(pair[0] - first) * size + usize::from(pair[1] - first);
            numbers.chunks(2).map(place).collect()
        }
        _ => Vec::new(),
    };
    for (index, &place) in places.iter().enumerate().filter(|&(_, &place)| place < size * size) {
        labels[place] = (index / size) as u8;
    }
    of_labels(if labels.contains(&u8::MAX) { &numbers } else { &labels }, size)
}

/// The small numbers of nested lists, or the characters of a string, in order.
fn numbers(value: &Value) -> Vec<u8> {
    match value {
        Value::Array(elements) => elements.iter().flat_map(numbers).collect(),
        Value::String(text) => text.bytes().filter(u8::is_ascii_alphanumeric).collect(),
        _ => Vec::from_iter(value.as_u64().and_then(|number| number.try_into().ok())),
    }
}

/// The cells that are connected to this one under its label.
pub(super) fn connected(labels: &[u8], size: usize, start: usize) -> Vec<usize> {
    let mut region = vec![start];
    let mut next = 0;
    while let Some(&cell) = region.get(next) {
        let beside = [(cell % size > 0).then(|| cell - 1), (cell % size + 1 < size).then_some(cell + 1)];
        for other in beside.into_iter().chain([cell.checked_sub(size), Some(cell + size)]).flatten() {
            if labels.get(other) == Some(&labels[start]) && !region.contains(&other) {
                region.push(other);
            }
        }
        next += 1;
    }
    region
}

/// Joins the givens and the labels before or after them, each a grid or a line.
#[derive(Default)]
pub(in crate::read) struct Pairing {
    /// A grid that waits for the other half, with its regions if it is the labels.
    held: Option<(Found, Option<Labelled>)>,
    /// Whether that is a puzzle's line, which is held before it is known to lack regions.
    holds_line: bool,
    has_joined: bool,
}

impl Pairing {
    /// Adds a grid, which is labels if it has `regions`.
    pub fn add(&mut self, grid: Found, regions: Option<Labelled>, found: &mut Vec<Found>) {
        let is_size = |givens: &Found, regions: &Labelled| match (&givens.puzzle, regions) {
            (Ok(puzzle), Ok(rules)) => rules.size() == Some(puzzle.size()) && !puzzle.is_full(),
            (Ok(puzzle), Err(cause)) => *cause == Unreadable::Regions { size: puzzle.size() },
            (Err(_), _) => false,
        };
        let was_line = std::mem::take(&mut self.holds_line);
        let lacks_regions = |givens: &Found| !was_line || givens.puzzle.as_ref().is_ok_and(may_lack_regions);
        match (self.held.take(), regions) {
            (Some((labels, Some(regions))), None) if is_size(&grid, &regions) => {
                self.has_joined = true;
                let labels = labels.labels.filter(|labels| labels.name.is_some() && grid.labels.is_none());
                found.push(joined(Found { labels: labels.or(grid.labels), ..grid }, regions));
            }
            (Some((givens, None)), Some(regions)) if is_size(&givens, &regions) && lacks_regions(&givens) => {
                self.has_joined = true;
                found.push(joined(givens, regions))
            }
            (held, regions) => {
                found.extend(held.map(|(held, _)| held));
                // A puzzle that is whole as it stands is answered at once, as a pipe needs.
                if regions.is_some()
                    || grid.role == Role::Unstated && grid.puzzle.as_ref().is_ok_and(may_lack_regions)
                {
                    self.held = Some((grid, regions));
                } else {
                    found.push(grid);
                }
            }
        }
    }

    /// Adds a puzzle's line. A search for each of millions would be slow, so it waits for the next line.
    #[inline]
    pub fn add_line(&mut self, line: Found, found: &mut Vec<Found>) {
        if matches!(self.held, Some((_, Some(_)))) {
            return self.add(line, None, found);
        }
        if let Some((earlier, _)) = self.held.replace((line, None)) {
            found.push(earlier);
        }
        self.holds_line = true;
    }

    /// The last puzzle's line, unless it has been handed over.
    #[inline]
    pub fn held_line(&mut self) -> Option<&mut Found> {
        self.held.as_mut().filter(|_| self.holds_line).map(|(line, _)| line)
    }

    /// Hands over a line before more input is waited for, as a pipe needs, unless the input has jigsaws.
    pub fn pause(&mut self, found: &mut Vec<Found>) {
        if self.holds_line && !self.has_joined {
            self.finish(found);
        }
    }

    #[inline]
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        if self.held.is_some() {
            found.extend(self.held.take().map(|(held, _)| held));
        }
    }
}

/// A search is quick only up to 9x9. The many givens of a larger jigsaw clash in the usual boxes.
fn may_lack_regions(puzzle: &Puzzle) -> bool {
    !puzzle.is_full()
        && if puzzle.size() > 9 { puzzle.position().board().is_err() } else { puzzle.solution().is_err() }
}

fn joined(mut givens: Found, regions: Labelled) -> Found {
    givens.puzzle = givens.puzzle.and_then(|puzzle| Ok(puzzle.with_rules(&regions?)?));
    givens
}

/// Labels that count from 0 leave one region's cells empty, give or take a slip.
#[inline]
pub(in crate::read) fn may_be_labels(grid: &Puzzle) -> bool {
    let empty: u8 = grid.values().iter().map(|&value| u8::from(value == 0)).sum();
    empty <= 11
}
