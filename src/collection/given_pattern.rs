//! Where the givens stand, and how many there are.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::explain::{Speaker, facts};
use crate::invalid::InvalidValue;
use crate::record::span::Span;
use crate::sudoku::{CellSet, FEWEST_GIVENS, HouseKind, Symmetry};
use crate::yaml::written;

const CELLS: usize = CellSet::ALL.len();

/// The cells that are to hold givens, row by row: `x`, `#`, `*` or a digit for a given, and `.`, `0`
/// or `_` for an empty cell. Spaces and rules are passed over, so any puzzle serves as a mask.
///
/// ```
/// use tesuji::collection::{Batch, Generator, Grader};
///
/// let model = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let made = Generator::new(Grader::default(), 1).with_mask(model.parse()?).generate(1, &Batch::default())?;
/// let text = made[0].input().unwrap().to_string();
/// assert!(text != model && text.bytes().zip(model.bytes()).all(|(a, b)| (a == b'.') == (b == b'.')));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask(pub(super) CellSet);

impl FromStr for Mask {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let is_rule = |symbol: &char| symbol.is_whitespace() || "|+-".contains(*symbol);
        let is_given = |symbol| match symbol {
            'x' | 'X' | '#' | '*' | '1'..='9' => Ok(true),
            '.' | '0' | '_' => Ok(false),
            _ => Err(InvalidValue(format!(
                "a mask has x for a given and . for an empty cell, and no {symbol:?}"
            ))),
        };
        let cells: Vec<bool> =
            text.chars().filter(|symbol| !is_rule(symbol)).map(is_given).collect::<Result<_, _>>()?;
        if cells.len() != CELLS {
            return Err(InvalidValue(format!("a mask has {CELLS} cells, and this has {}", cells.len())));
        }
        Ok(Self(CellSet::ALL.filter(|cell| cells[cell.index()]).collect()))
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        written::one(deserializer)
    }
}

/// All that is asked of the givens' cells.
#[derive(Clone, Debug)]
pub(super) struct GivenPattern {
    pub symmetry: Symmetry,
    pub orbits: Vec<CellSet>,
    pub mask: Option<CellSet>,
    pub givens: Option<Span<usize>>,
}

impl GivenPattern {
    /// Refuses a pattern that no puzzle has.
    pub fn new(
        symmetry: Symmetry,
        mask: Option<Mask>,
        givens: Option<Span<usize>>,
        speaker: Speaker,
    ) -> Result<Self, String> {
        let pattern = Self { symmetry, orbits: symmetry.orbits(), mask: mask.map(|mask| mask.0), givens };
        let (least, most) = pattern.counts().into_inner();
        if most < FEWEST_GIVENS || pattern.mask.is_some_and(|mask| mask.len() < FEWEST_GIVENS) {
            return Err(speaker.say("generator.too-few-givens", facts! { fewest = FEWEST_GIVENS }));
        }
        if least >= CELLS || pattern.mask == Some(CellSet::ALL) {
            return Err(speaker.say("generator.too-many-givens", facts! { most = CELLS - 1 }));
        }
        // Bit n says that some of the orbits have n cells between them.
        let sums = pattern.orbits.iter().fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        if !pattern.counts().any(|count| sums >> count & 1 == 1) {
            return Err(
                speaker.say("generator.no-symmetric-count", facts! { least, most, symmetry = symmetry.id() })
            );
        }
        pattern.mask.map_or(Ok(()), |mask| pattern.check_mask(mask, speaker))?;
        Ok(pattern)
    }

    fn check_mask(&self, mask: CellSet, speaker: Speaker) -> Result<(), String> {
        if let Some(givens) = self.givens.filter(|givens| !givens.contains(mask.len())) {
            return Err(speaker
                .say("generator.mask-count", facts! { count = mask.len(), range = givens.to_string() }));
        }
        if let Some(cell) = mask.into_iter().find(|&cell| !self.symmetry.orbit(cell).within(mask)) {
            return Err(
                speaker.say("generator.mask-symmetry", facts! { symmetry = self.symmetry.id(), cell })
            );
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            let empty = Vec::from_iter(kind.houses().filter(|line| !line.cells().meets(mask)));
            if let Some(lines) = empty.windows(2).find(|pair| pair[0].number() / 3 == pair[1].number() / 3) {
                return Err(speaker.say("generator.mask-empty-lines", facts! { lines }));
            }
        }
        Ok(())
    }

    pub fn counts(&self) -> RangeInclusive<usize> {
        let (least, most) = self.givens.map_or((None, None), |span| (span.min, span.max));
        least.unwrap_or(0)..=most.unwrap_or(CELLS).min(CELLS - 1)
    }
}
