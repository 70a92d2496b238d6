//! What a step's picture shows, as data for a program that draws its own.

use serde::{Deserialize, Serialize};

use super::Picture;
use crate::step::Effect;
use crate::sudoku::{Area, Candidate, Candidates, Cell, House};

/// The houses, cells and candidates of a step by role, and its links.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Highlights {
    /// The houses in question.
    pub houses: Vec<House>,
    /// Houses that the pattern is confined to.
    pub covers: Vec<House>,
    /// The cells that make the argument, filled ones included.
    pub cells: Vec<Cell>,
    /// The candidates that make the argument; in a chain, those taken to be true.
    pub marked: Vec<Candidate>,
    /// Candidates in the opposite role: fins, extras, the other colour, those taken to be false.
    pub contrasted: Vec<Candidate>,
    /// Candidates that a case begins by assuming.
    pub assumed: Vec<Candidate>,
    /// The digit that the step fills in.
    pub placed: Vec<Candidate>,
    /// The candidates that it removes.
    pub removed: Vec<Candidate>,
    /// The arrows, in the order of the argument.
    pub links: Vec<Link>,
    /// The sets that the words call by a letter.
    pub sets: Vec<LetteredSet>,
}

/// An arrow from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it points.
    pub to: Candidate,
    /// Whether `to` follows as true, drawn solid, or as false, drawn dashed.
    pub strong: bool,
}

/// Cells that a step's words call by a letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LetteredSet {
    /// `A`, `B` and so on.
    pub letter: char,
    /// Its cells.
    pub cells: Vec<Cell>,
}

impl Highlights {
    pub(crate) fn new(picture: &Picture<Area>, effect: &Effect<Area>) -> Self {
        // Most roles are empty, and are then not worth copying for an iterator.
        let list = |candidates: &Candidates| {
            if candidates.is_empty() { Vec::new() } else { candidates.iter().collect() }
        };
        Self {
            houses: picture.houses.clone(),
            covers: picture.covers.clone(),
            cells: picture.cells.collect(),
            marked: list(&picture.marked),
            contrasted: list(&picture.contrasted),
            assumed: list(&picture.assumed),
            placed: Vec::from_iter(effect.placement()),
            removed: if let Effect::Remove(removals) = effect { list(removals) } else { Vec::new() },
            links: picture
                .arrows
                .iter()
                .map(|arrow| Link { from: arrow.from, to: arrow.to, strong: arrow.strong })
                .collect(),
            sets: picture
                .labels
                .iter()
                .map(|&(letter, cells)| LetteredSet { letter, cells: cells.collect() })
                .collect(),
        }
    }
}
