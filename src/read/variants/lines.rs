//! Killers and jigsaws in the one-line forms of JSudoku, SudokuWiki, SumoCue and the killer forums.

use super::cages::killer;
use super::regions;
use crate::read::cells::{self, CellContent};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Area, Cage, Cell, Regions, Rules};

/// The code in a word, and its puzzle.
pub(super) fn read(word: &str) -> Option<(&str, Reading)> {
    let damaged = |program| Err(Unreadable::Damaged { program });
    if let Some(at) = word.find("SumoCueV1") {
        let code = word[at..].split(',').next()?;
        return Some((code, sumocue(code).unwrap_or(damaged("SumoCue"))));
    }
    if let Some((_, code)) = word.split_once("killersudoku.").and_then(|(_, page)| page.split_once("bd=")) {
        // SudokuWiki's packed killers begin with a letter.
        return code
            .starts_with(|symbol: char| symbol.is_ascii_digit())
            .then(|| (word, sudokuwiki(code).unwrap_or(damaged("SudokuWiki"))));
    }
    let code = word.split(',').find(|code| code.contains(":k:"))?;
    let (head, numbers) = code.split_once(":k:")?;
    let (rows, rest) = head.split_once('x')?;
    let (columns, diagonals) = rest.split_once(':')?;
    let boxes = (rows.parse::<u8>().ok()?.into(), columns.parse::<u8>().ok()?.into());
    Some((code, jsudoku(boxes, diagonals, numbers).unwrap_or(damaged("JSudoku"))))
}

/// The cages of cells with the same key, each with the sum that its key gives.
fn cages(keys: &[usize], sum: impl Fn(usize) -> usize) -> Vec<Cage> {
    let cells = Vec::from_iter(Cell::of_grid(keys.len().isqrt()).zip(keys));
    let firsts = keys.iter().enumerate().filter(|&(at, key)| !keys[..at].contains(key));
    let cage = |(_, &key): (usize, &usize)| Cage {
        cells: Area::from_iter(cells.iter().filter(|(_, other)| **other == key).map(|&(cell, _)| cell)),
        sum: u16::try_from(sum(key)).ok().filter(|&sum| sum > 0),
    };
    // A lone cell without a sum is in no cage.
    firsts.map(cage).filter(|cage| cage.sum.is_some() || cage.cells.into_iter().count() > 1).collect()
}

/// A number for each cell: 256 times its cage's sum, plus the cage's index.
fn jsudoku((rows, columns): (usize, usize), diagonals: &str, numbers: &str) -> Option<Reading> {
    let size = rows * columns;
    if let Err(cause) = cells::layout(size, Rules::default()) {
        return Some(Err(cause));
    }
    let numbers = numbers.strip_suffix(':').unwrap_or(numbers).split(':');
    let keys: Vec<usize> =
        numbers.map(|number| number.parse::<u16>().ok().map(usize::from)).collect::<Option<_>>()?;
    if keys.len() != size * size || !["", "d"].contains(&diagonals) {
        return None;
    }
    let rules = Rules {
        regions: Some(Regions::Boxes { rows, columns }),
        diagonals: [diagonals == "d"; 2],
        ..Rules::default()
    };
    Some(killer(size, rules.with_cages(cages(&keys, |key| key / 256))))
}

/// 81 colours, a comma, and 81 sums of two digits. Touching cells of one colour are a cage.
fn sudokuwiki(code: &str) -> Option<Reading> {
    let code = code.replace("%2C", ",").replace("%2c", ",");
    let (colours, sums) = code.split(['&', '#']).next()?.split_once(',')?;
    let sums = sums.split(',').next()?;
    if colours.len() != 81 || sums.len() != 162 {
        return None;
    }
    let first = |cell| regions::connected(colours.as_bytes(), 9, cell).into_iter().min().unwrap_or(cell);
    let keys = Vec::from_iter((0..81).map(first));
    let mut totals = [0; 81];
    for (cell, &key) in keys.iter().enumerate() {
        let sum = usize::from(sums.get(2 * cell..2 * cell + 2)?.parse::<u8>().ok()?);
        if sum > 0 && std::mem::replace(&mut totals[key], sum) > 0 {
            return None;
        }
    }
    Some(killer(9, Rules::default().with_cages(cages(&keys, |key| totals[key]))))
}

/// 81 characters: a cage's sum as `0-9A-Za-j`, or an arrow to a neighbour in the same cage.
pub(super) fn arrows(word: &str) -> Option<Reading> {
    let symbols: &[u8; 81] = word.as_bytes().try_into().ok()?;
    let is_arrow = |symbol: &&u8| b"<>^".contains(symbol);
    let is_like_one = symbols.iter().all(|symbol| symbol.is_ascii_alphanumeric() || is_arrow(&symbol));
    if !is_like_one || symbols.iter().filter(is_arrow).count() < 9 {
        return None;
    }
    let sum = |cell: usize| {
        let symbol = char::from(symbols[cell]);
        symbol.to_digit(36).unwrap_or(0) as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 }
    };
    let head = |mut cell: usize| {
        for _ in 0..9 {
            cell = match symbols[cell] {
                b'<' if !cell.is_multiple_of(9) => cell - 1,
                b'>' if cell % 9 < 8 => cell + 1,
                b'^' if cell >= 9 => cell - 9,
                b'v' if cell < 72 => cell + 9,
                b'<' | b'>' | b'^' | b'k'..=b'z' => return None,
                _ => return Some(cell),
            };
        }
        None
    };
    let keys: Option<Vec<usize>> = (0..81).map(head).collect();
    Some(
        keys.ok_or(Unreadable::MissingCages)
            .and_then(|keys| killer(9, Rules::default().with_cages(cages(&keys, sum)))),
    )
}

/// For each cell `=`, its given, `J` and its region.
fn sumocue(code: &str) -> Option<Reading> {
    let cell = |cell: &str| match *cell.as_bytes() {
        [given @ b'0'..=b'9', b'J', region] => Some((CellContent::number((given - b'0').into(), 9)?, region)),
        _ => None,
    };
    let cells: Vec<_> = code.strip_prefix("SumoCueV1=")?.split('=').map(cell).collect::<Option<_>>()?;
    let (marks, labels): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    let layout = regions::of_labels(&labels, 9)?.and_then(|rules| cells::layout(9, rules));
    Some(layout.map(|layout| cells::on_layout(&marks, layout)))
}
