//! Rules as a list of words: `6x6,diagonal,cage-7-r1c1r1c2`.

use std::fmt;
use std::str::FromStr;

use super::{Cage, ChessMove, Regions, Rules, RulesError};
use crate::sudoku::clue::text::cells;
use crate::sudoku::{Area, Cell, Clue, ClueKind, Digit};

const NAMES: &str = "diagonal, windoku, anti-knight, anti-king, disjoint-groups, a size such as 6x6, a clue such as thermometer-r1c1r1c2";

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(list: &str) -> Result<Self, RulesError> {
        list.split([',', '+']).map(str::trim).try_fold(Self::default(), |rules, word| {
            let lowered = word.to_ascii_lowercase();
            if ClueKind::opening(&lowered).is_some() {
                return Ok(rules.with_clues([word.parse()?]));
            }
            let unknown = || {
                RulesError(match word {
                    "jigsaw" | "killer" => {
                        format!("{word} is for generating; a puzzle's own text gives its regions and cages")
                    }
                    _ => format!("no rule is called {word:?}; try {NAMES}, or to generate, jigsaw or killer"),
                })
            };
            rules.and(&item(&lowered).ok_or_else(unknown)?)
        })
    }
}

fn item(word: &str) -> Option<Rules> {
    let mut rules = Rules::default();
    match (word, word.split_once('-')) {
        ("diagonal", _) => rules.diagonals = [true; 2],
        ("diagonal-down", _) => rules.diagonals[0] = true,
        ("diagonal-up", _) => rules.diagonals[1] = true,
        ("windoku", _) => rules.windoku = true,
        ("disjoint-groups", _) => rules.disjoint_groups = true,
        ("anti-knight", _) => rules.moves.push(ChessMove::Knight),
        ("anti-king", _) => rules.moves.push(ChessMove::King),
        (_, Some(("boxes", shape))) => {
            rules.regions = Some(sides(shape).map(|(rows, columns)| Regions::Boxes { rows, columns })?);
        }
        (_, Some(("jigsaw", labels))) => rules.regions = Some(Regions::Jigsaw(labels.into())),
        (_, Some(("region", names))) => rules.extra.push(Area::from_iter(cells(names)?)),
        _ => rules.size = Some(sides(word).filter(|(rows, columns)| rows == columns)?.0),
    }
    Some(rules)
}

fn sides(shape: &str) -> Option<(usize, usize)> {
    let (rows, columns) = shape.split_once('x')?;
    Some((rows.parse::<u8>().ok()?.into(), columns.parse::<u8>().ok()?.into()))
}

/// A character for each cell's region.
pub(super) fn symbols(labels: &[u8]) -> String {
    labels
        .iter()
        .map(|&label| Digit::new(label.wrapping_add(1)).map_or(label.into(), Digit::symbol))
        .collect()
}

/// With plus signs, which need no quoting in a table.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |cells: Area| String::from_iter(cells.in_reading_order().iter().map(Cell::to_string));
        let mut words =
            Vec::from_iter(self.size.filter(|&size| size != 9).map(|size| format!("{size}x{size}")));
        words.extend(self.regions.as_ref().map(|regions| match regions {
            Regions::Boxes { rows, columns } => format!("boxes-{rows}x{columns}"),
            Regions::Jigsaw(labels) => format!("jigsaw-{}", symbols(labels)),
        }));
        let flags = [
            ("diagonal", self.diagonals == [true, true]),
            ("diagonal-down", self.diagonals == [true, false]),
            ("diagonal-up", self.diagonals == [false, true]),
            ("windoku", self.windoku),
            ("disjoint-groups", self.disjoint_groups),
            ("anti-knight", self.moves.contains(&ChessMove::Knight)),
            ("anti-king", self.moves.contains(&ChessMove::King)),
        ];
        words.extend(flags.iter().filter(|(_, is_on)| *is_on).map(|&(name, _)| name.into()));
        let extra = self.extra.iter().map(|&cells| Cage { cells, sum: None });
        words.extend(extra.chain(self.cages()).map(|Cage { cells, sum }| match sum {
            Some(sum) => format!("cage-{sum}-{}", names(cells)),
            None => format!("region-{}", names(cells)),
        }));
        words.extend(self.other_clues().map(Clue::to_string));
        f.write_str(&if words.is_empty() { "9x9".into() } else { words.join("+") })
    }
}
