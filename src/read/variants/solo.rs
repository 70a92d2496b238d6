//! The game IDs of Simon Tatham's Solo: `PARAMS:GIVENS[,REGION_WALLS][,CAGE_WALLS,CAGE_SUMS]`.

use crate::grid::BitSet;
use crate::read::cells::{self, CellContent};
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Area, Cage, Cell, MAX_SIZE, Regions, Rules};

const DAMAGED: Unreadable = Unreadable::Damaged { program: "Solo" };

/// The size, boxes and diagonals, and whether walls of regions and of cages follow.
struct Params {
    rules: Rules,
    is_jigsaw: bool,
    has_cages: bool,
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse::<u16>().ok()?.into(), rest))
}

/// The parameters of an ID, and the rest of it.
fn split(word: &str) -> Option<(Params, &str)> {
    let (params, body) = word.split_once(':')?;
    let (first, rest) = number(params)?;
    let (second, flags) =
        rest.strip_prefix('x').and_then(number).or(rest.starts_with('j').then_some((1, rest)))?;
    let givens = body.split(',').next()?;
    let is_id = flags.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (givens.is_empty()
            || givens.contains(|symbol: char| symbol.is_ascii_lowercase() && symbol != 'x'))
        && body
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_,".contains(&byte));
    // The letter after a `d` is a difficulty.
    let flags = flags.split('d').next()?;
    let is_jigsaw = flags.contains('j');
    let regions = (!is_jigsaw).then_some(Regions::Boxes { rows: first, columns: second });
    let rules = Rules {
        size: Some(first * second),
        regions,
        diagonals: [flags.contains('x'); 2],
        ..Rules::default()
    };
    is_id.then(|| (Params { rules, is_jigsaw, has_cages: flags.contains('k') }, body))
}

/// The length of the ID that a word begins with.
pub(super) fn length(word: &str) -> Option<usize> {
    let (params, _) = split(word.split(',').next()?)?;
    Some(word.match_indices(',').nth(params.commas()).map_or(word.len(), |(comma, _)| comma))
}

/// Whether it is an ID with just the parts that its parameters call for, and more than one.
pub(super) fn is_whole_with_commas(word: &str) -> bool {
    split(word)
        .is_some_and(|(params, body)| params.commas() > 0 && body.matches(',').count() == params.commas())
}

impl Params {
    fn commas(&self) -> usize {
        usize::from(self.is_jigsaw) + 2 * usize::from(self.has_cages)
    }
}

pub(in crate::read) fn read(word: &str) -> Option<Reading> {
    let (params, body) = split(word)?;
    let size = params.rules.size()?;
    if !(4..=MAX_SIZE).contains(&size) {
        return Some(Err(Unreadable::Size { size }));
    }
    let mut parts = body.split(',');
    let mut rules = params.rules;
    let mut game = || {
        let givens = runs(parts.next()?, size)?;
        if params.is_jigsaw {
            let regions = enclosed(parts.next()?, size)?;
            let label = |cell| regions.iter().position(|region| region.has(cell)).map(|label| label as u8);
            rules.regions = Some(Regions::Jigsaw(Cell::of_grid(size).map(label).collect::<Option<_>>()?));
        }
        if params.has_cages {
            let cages = enclosed(parts.next()?, size)?;
            let sums = runs(parts.next()?, size)?;
            for cells in cages {
                let mut own =
                    cells.map(|cell| sums[cell.row() * size + cell.column()]).filter(|&sum| sum > 0);
                rules.clues.push(
                    Cage { cells, sum: Some(own.next().filter(|_| own.next().is_none())? as u16) }.into(),
                );
            }
        }
        givens.into_iter().map(|given| CellContent::number(given, size)).collect::<Option<Vec<_>>>()
    };
    Some(game().ok_or(DAMAGED).and_then(|marks| Ok(cells::on_layout(&marks, cells::layout(size, rules)?))))
}

/// A number for each cell, with zero for those that letters skip.
fn runs(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(&symbol) = text.as_bytes().first().filter(|_| numbers.len() <= size * size) {
        text = match symbol {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                numbers.extend((b'a'..=symbol).map(|_| 0));
                &text[1..]
            }
            _ => number(text).inspect(|&(number, _)| numbers.push(number))?.1,
        };
    }
    (numbers.len() == size * size).then_some(numbers)
}

/// The groups of cells that walls enclose, by first cell.
fn enclosed(text: &str, size: usize) -> Option<Vec<Area>> {
    let across = (0..size).flat_map(|line| (1..size).map(move |at| (line, at)));
    let beside = across.clone().map(|(row, at)| [Cell::of(row, at - 1), Cell::of(row, at)]);
    let borders = Vec::from_iter(
        beside.chain(across.map(|(column, at)| [Cell::of(at - 1, column), Cell::of(at, column)])),
    );
    // Solo writes `z` for 25 open borders and reads it as 26.
    let walls =
        [25, 26].into_iter().filter_map(|z| walls(text, z)).find(|walls| walls.len() == borders.len() + 1)?;
    let mut groups = Vec::from_iter(Cell::of_grid(size).map(Area::of));
    for (pair, _) in borders.iter().zip(walls).filter(|(_, is_wall)| !is_wall) {
        let [a, b] = pair.map(|cell| groups.iter().position(|group| group.has(cell)));
        if a != b {
            let later = groups.remove(a.max(b)?);
            groups[a.min(b)?] |= later;
        }
    }
    Some(groups)
}

fn walls(text: &str, z: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for symbol in text.bytes().take(4 * MAX_SIZE * MAX_SIZE) {
        let open = match symbol {
            b'_' => 0,
            b'a'..=b'y' => usize::from(symbol - b'a') + 1,
            b'z' => z,
            _ => return None,
        };
        walls.extend(std::iter::repeat_n(false, open).chain((symbol != b'z').then_some(true)));
    }
    Some(walls)
}
