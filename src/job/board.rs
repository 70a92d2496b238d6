//! A position as a program needs it to draw a board and let someone play on it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::clue_forms::ClueForm;
use super::error::check;
use super::options::{Reading, Wording, options};
use super::selection::Selection;
use super::{Input, Job, JobError, Play};
use crate::catalogue::Language;
use crate::explain::Speaker;
use crate::grid::BitSet;
use crate::monitor::Monitor;
use crate::record::{Item, Record};
use crate::render::forum;
use crate::sudoku::{Area, Cell, Digit, Failure, Geometry, Layout, Puzzle, Stated};

options! {
    /// What it takes to draw a position and play on it: its houses, digits, candidates and clashes. The
    /// grid may be empty.
    pub struct Board {
        /// A player's digits and notes, which replace whatever progress the input has.
        play: Option<Play>,
        /// Look for a `fault` in the puzzle, and give its `start` and `statement`.
        check: bool,
        /// Add a `post` for a forum, with the candidates in plain text.
        post: bool,
        /// Add the `clue_forms` that an editor can offer.
        clue_forms: bool,
        /// The language of the fault and the statement.
        wording: Wording,
        /// How the input is read.
        reading: Reading,
    }
}

/// A position, spelled out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Board"))]
pub struct BoardView {
    /// The givens as one line, with the rules of a variant.
    pub puzzle: Puzzle,
    /// The same with the placed digits and deleted candidates.
    pub position: Puzzle,
    rules: Stated,
    houses: BTreeMap<String, Area>,
    /// In reading order.
    pub cells: Vec<BoardCell>,
    /// The cells that see their own digit, and those of the clues that are broken.
    clashes: Area,
    /// Whether it is full, with no clash.
    pub solved: bool,
    /// What `check` found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// What to solve from: the position if it has one solution, or else the givens if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Puzzle>,
    /// A variant's rules in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<String>,
    /// The sums that the player's `selected` cells belong to.
    #[serde(skip_serializing_if = "Option::is_none")]
    selection: Option<Selection>,
    /// On request, the givens and the grid of candidates, as a forum takes them. A grid whose digits
    /// clash has no candidates, and is given as one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    post: Option<String>,
    /// On request, each kind of clue, with the cells and the numbers that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue_forms: Option<Vec<ClueForm>>,
}

/// One cell of a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BoardCell {
    /// Which cell it is.
    pub name: Cell,
    /// Its digit, if it is filled.
    pub digit: Option<Digit>,
    /// Whether that is a given.
    pub given: bool,
    /// The digits that it may still hold.
    pub candidates: Vec<Digit>,
    /// What it has lost besides the digits that it sees.
    pub struck: Vec<Digit>,
    /// The cells that it sees.
    peers: Area,
}

/// Why the givens have not exactly one solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Fault {
    /// The cause.
    pub message: String,
    /// The cells that show it.
    cells: Area,
}

/// Pencil marks may be what makes a puzzle unique, and a player's slip leaves its givens sound.
fn start_of(played: &Puzzle, language: Language) -> Result<Puzzle, Fault> {
    if played.is_position() && played.solution().is_ok() {
        return Ok(played.clone());
    }
    let givens = played.givens();
    let Err(failure) = givens.solution() else { return Ok(givens) };
    let cells = match &failure {
        Failure::MultipleSolutions(both) => (*both[0].candidates() - *both[1].candidates()).cells(),
        _ => givens.position().clashes(),
    };
    Err(Fault { message: failure.message_about(&givens, language), cells })
}

fn post_of(played: &Puzzle, language: Language) -> String {
    match played.position().board() {
        Ok(board) => format!("{}\n\n{}", played.givens(), forum::position(&board, language)),
        Err(_) => format!("{played}\n"),
    }
}

fn houses(layout: &Layout) -> BTreeMap<String, Area> {
    let all = Cell::of_grid(layout.size()).flat_map(|cell| layout.houses(cell));
    all.map(|&house| (house.to_string(), layout.cells(house))).collect()
}

/// The item's position, with the progress of a saved game.
pub(super) fn as_saved(item: &Item) -> Option<Puzzle> {
    let puzzle = item.puzzle.as_ref().ok()?;
    let entries = item.entries().and_then(Result::ok).filter(|entries| entries.size() == puzzle.size());
    Some(entries.map_or_else(|| puzzle.clone(), |entries| puzzle.with_entries(entries).0))
}

pub(super) fn position_in(input: &[u8], reading: &Reading, language: Language) -> Result<Puzzle, JobError> {
    // A reader passes over an empty grid, which is where typing a puzzle in begins.
    match String::from_utf8_lossy(input).parse() {
        Ok(puzzle) if reading.rules.is_empty() => Ok(puzzle),
        _ => {
            let item = reading.item(input)?;
            check(&Record::listed(&item, language))?;
            as_saved(&item).ok_or_else(|| JobError::other("there is no puzzle"))
        }
    }
}

impl Job for Board {
    const INPUT: Input = Input::Position;
    type Output = BoardView;

    fn run(&self, input: &[u8], _: &Monitor) -> Result<BoardView, JobError> {
        let language = self.wording.language()?;
        let puzzle = position_in(input, &self.reading, language)?;
        let position = match &self.play {
            Some(play) => play.on(&puzzle.position())?,
            None => puzzle.position().into_owned(),
        };
        let played = Puzzle::from(position.clone());
        let layout = &position.layout;
        let clashes = position.clashes();
        let cell = |name: Cell| BoardCell {
            name,
            digit: position.get(name),
            given: (position.filled.cells() - position.placed).has(name),
            candidates: played.candidates(name),
            struck: position.deleted.digits_in(name).collect(),
            peers: layout.peers(name),
        };
        let start = self.check.then(|| start_of(&played, language));
        let statement = self.check.then(|| Speaker::new(language).rules(layout)).flatten();
        Ok(BoardView {
            puzzle: played.givens(),
            rules: layout.rules().stated(),
            houses: houses(layout),
            cells: Cell::of_grid(layout.size()).map(cell).collect(),
            solved: played.is_full() && clashes.is_empty(),
            fault: start.clone().and_then(Result::err),
            start: start.and_then(Result::ok),
            statement: statement.map(Into::into),
            selection: self.play.as_ref().and_then(|play| Selection::of(&play.selected, &position)),
            post: self.post.then(|| post_of(&played, language)),
            clue_forms: self.clue_forms.then(|| ClueForm::all(Speaker::new(language))),
            position: played.clone(),
            clashes,
        })
    }
}
