//! Finds the puzzles that are the same up to relabelling and symmetry.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::record::Caveat;
use crate::sudoku::Puzzle;

/// What a puzzle shares with all its copies. Working it out is the cost of finding duplicates, and
/// can be done on any thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CanonicalForm {
    puzzle: Puzzle,
    /// Stands for the form in a fifth of the memory.
    hash: [u8; 16],
}

impl CanonicalForm {
    /// The form of a puzzle or a position.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.canonical(), "")
    }

    fn new(puzzle: Puzzle, difference: &str) -> Self {
        let text = puzzle.to_string() + difference;
        Self { hash: xxhash_rust::xxh3::xxh3_128(text.as_bytes()).to_le_bytes(), puzzle }
    }

    /// The form that the puzzle has together with its caveats, if they set it apart from its plain twin.
    pub(crate) fn with_caveats(&self, puzzle: &Puzzle, caveats: &[Caveat]) -> Option<Self> {
        let differences = caveats.iter().filter_map(Caveat::difference);
        let difference = String::from_iter(differences.flat_map(|difference| ["\n", difference]));
        let puzzle = if caveats.iter().any(Caveat::has_marks) { puzzle } else { &self.puzzle };
        (!difference.is_empty()).then(|| Self::new(puzzle.clone(), &difference))
    }

    /// The [canonical](Puzzle::canonical) puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

/// The distinct puzzles seen so far, each by a 128-bit hash and with a label.
///
/// ```
/// use tesuji::collection::{CanonicalForm, Duplicates};
///
/// let text = "..4....1.....3.5...1.5.6.497..26....9..7....53....1....2...9..1...6...2..9...5.6.";
/// let turned = String::from_iter(text.chars().rev());
/// let mut seen = Duplicates::default();
/// assert_eq!(seen.insert(&CanonicalForm::of(&text.parse()?), "March"), None);
/// assert_eq!(seen.insert(&CanonicalForm::of(&turned.parse()?), "April"), Some(&"March"));
/// # Ok::<(), tesuji::ParsePuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duplicates<T = ()>(HashMap<[u8; 16], T>);

impl<T> Default for Duplicates<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> Duplicates<T> {
    /// Remembers a new puzzle. For a copy, gives the label of its original instead.
    pub fn insert(&mut self, form: &CanonicalForm, label: T) -> Option<&T> {
        match self.0.entry(form.hash) {
            Entry::Occupied(original) => Some(original.into_mut()),
            Entry::Vacant(free) => {
                free.insert(label);
                None
            }
        }
    }

    pub(crate) fn contains(&self, form: &CanonicalForm) -> bool {
        self.0.contains_key(&form.hash)
    }

    /// The number of distinct puzzles.
    pub fn distinct(&self) -> usize {
        self.0.len()
    }
}

#[cfg(feature = "read")]
impl Duplicates {
    /// Remembers the puzzles of an input, or says which cannot be read.
    pub(crate) fn insert_all(
        &mut self,
        items: impl Iterator<Item = Result<crate::record::Item, crate::read::ReadError>>,
    ) -> Result<(), String> {
        for item in items {
            let item = item.map_err(|cause| cause.to_string())?;
            let puzzle = item.puzzle.as_ref().map_err(|cause| format!("line {}: {cause}", item.line))?;
            self.insert(&CanonicalForm::of(puzzle), ());
        }
        Ok(())
    }
}
