//! A hint in words, up to some degree.

mod entries;

use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Item, Record, Status, StepRecord};
use crate::catalogue::Language;
use crate::explain::{Detail, Highlights, Pointer, Speaker, WriteUp, facts};
use crate::pipeline::Solver;
use crate::route::Hint;
use crate::step::{Step, Technique};
use crate::sudoku::{Board, Candidate, Cell, Digit, House, Layout, Puzzle, Rules, Symbols};

/// How much of a hint to give away. Each degree adds to the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reveal {
    /// Where to look, and at which digits.
    #[default]
    Where,
    /// The technique.
    Technique,
    /// One step, which may be an elimination.
    Step,
    /// The steps up to the next digit that can be written in.
    Answer,
}

impl Reveal {
    /// Every degree, the least first.
    pub const ALL: &[Self] = &[Self::Where, Self::Technique, Self::Step, Self::Answer];

    /// Its name in records and on the command line.
    pub const fn id(self) -> &'static str {
        ["where", "technique", "step", "answer"][self as usize]
    }
}

/// What a player's pencil marks say. A cell without marks has lost no candidate in any kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Marks {
    /// They are complete if every empty cell has some, and otherwise partial.
    #[default]
    Auto,
    /// A cell's marks are all the candidates that it has left.
    Complete,
    /// They are notes, such as a digit's two places in a box, and rule nothing out.
    Partial,
}

impl Marks {
    /// The grid without the eliminations that are only notes.
    fn applied_to(self, grid: Puzzle) -> Puzzle {
        match self {
            Self::Auto => grid.without_notes(),
            Self::Complete => grid,
            Self::Partial => grid.with_all_candidates(),
        }
    }
}

/// What a hint is asked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HintOptions {
    /// The grid as the player has it. It replaces the item's own entries.
    pub entries: Option<Puzzle>,
    /// What the pencil marks say.
    pub marks: Marks,
    /// How much to give away.
    pub reveal: Reveal,
    /// The language of the words.
    pub language: Language,
    /// How much each step says.
    pub detail: Detail,
}

/// The record that `tesuji hint` prints.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Hint"))]
#[non_exhaustive]
pub struct HintRecord {
    #[cfg_attr(test, schemars(extend("const" = 1)))]
    format_version: u32,
    #[cfg_attr(test, schemars(extend("const" = "hint")))]
    kind: &'static str,
    /// The givens, if they could be read.
    #[serde(serialize_with = "super::puzzle::cells_alone")]
    pub puzzle: Option<Puzzle>,
    /// The rules of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// The symbols that the words use, if the puzzle has its own.
    #[serde(skip_serializing_if = "Symbols::is_standard")]
    pub symbols: Symbols,
    /// The player's position, if it has more than the givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Puzzle>,
    /// `hint`, `mistakes`, or the id of a [`Status`].
    #[cfg_attr(test, schemars(extend("enum" = ["hint", "mistakes", "solved", "stuck", "limit", "conflict", "no-solution", "multiple-solutions", "unreadable"])))]
    pub status: &'static str,
    /// The cells that have a wrong entry, then those whose marks lack the true candidate.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistaken_cells: Vec<Cell>,
    /// Wrong entries, then, at the last degree, true candidates that were rubbed out.
    pub mistakes: Vec<Candidate>,
    /// The latter alone.
    pub rubbed_out: Vec<Candidate>,
    /// How much is given away.
    pub reveal: Reveal,
    /// The houses to look at.
    #[serde(rename = "where")]
    pub houses: Vec<House>,
    /// The cells of the cage or clue to look at, if the words name that and no house.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub where_cells: Vec<Cell>,
    /// The digits to look at.
    pub digits: Vec<Digit>,
    /// The next step's technique, once it is revealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The steps that are revealed.
    pub steps: Vec<StepRecord>,
    /// What to draw: the place to look at, or once it is revealed, the next step.
    pub highlights: Highlights,
    /// The position after the steps, from which the next hint goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Puzzle>,
    /// All the words.
    pub text: String,
    /// Why a puzzle gets no hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The sentences before the steps.
    #[serde(skip)]
    pub(crate) lead: Vec<String>,
    #[serde(skip)]
    pub(crate) language: Language,
    #[serde(skip)]
    pub(crate) revealed: Option<Revealed>,
}

/// Steps and what it takes to word them again, for a renderer.
#[derive(Clone, Debug)]
pub(crate) struct Revealed {
    board: Board<Layout>,
    steps: Vec<Step>,
    language: Language,
    detail: Detail,
}

impl Revealed {
    pub fn write_up(&self) -> WriteUp<'_> {
        WriteUp::of_path(&self.board, &self.steps, self.language, self.detail)
    }
}

impl Solver {
    /// A hint in words, with the player's mistakes first.
    ///
    /// ```
    /// use tesuji::record::{HintOptions, Item, Reveal};
    /// use tesuji::{Pipeline, Solver};
    ///
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let (mut solver, item) = (Solver::new(&Pipeline::standard()), Item::new("app", 1, puzzle));
    /// let mut options = HintOptions::default();
    /// assert!(solver.hint_record(&item, &options).text.contains("Where can"));
    ///
    /// options.reveal = Reveal::Step;
    /// let hint = solver.hint_record(&item, &options);
    /// assert_eq!(hint.highlights.placed.len(), 1);
    /// options.entries = hint.next;
    /// assert_ne!(solver.hint_record(&item, &options).text, hint.text);
    /// # Ok::<(), tesuji::ParsePuzzleError>(())
    /// ```
    pub fn hint_record(&mut self, item: &Item, options: &HintOptions) -> HintRecord {
        let unread_entries = item.entries().filter(|_| options.entries.is_none() && item.puzzle.is_ok());
        let (item, overwritten) = entries::enter(item, options);
        let mut record = Record::new("hint", &item, self.pipeline().name(), options.language);
        let found = item.puzzle.as_ref().ok().map(|position| self.hint(position));
        let hint =
            found.and_then(|found| found.inspect_err(|failure| record.fail(failure, options.language)).ok());
        if let Some(Err(cause)) = unread_entries {
            let cause = cause.message(options.language);
            record.message = Some(Speaker::new(options.language).say("hint.no-entries", facts! { cause }));
        }
        let mut worded = HintRecord::blank(record, options);
        if let (Some(hint), Ok(position)) = (hint, &item.puzzle) {
            worded.word(hint.with_wrong_entries(overwritten), position, options);
        }
        if self.pipeline().is_for_drafts && worded.status == Status::Stuck.id() && worded.message.is_none() {
            worded.lead = vec![Speaker::new(options.language).say("diagnosis.draft-stuck", facts! {})];
        }
        let steps = worded.steps.iter().map(|step| step.text.as_str());
        worded.text = Vec::from_iter(worded.lead.iter().map(String::as_str).chain(steps)).join("\n");
        worded
    }
}

impl HintRecord {
    /// Whether the player can go on: there is a hint, or the grid is complete and right.
    pub fn is_answer(&self) -> bool {
        ["hint", Status::Solved.id()].contains(&self.status)
    }

    fn blank(record: Record, options: &HintOptions) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            kind: "hint",
            puzzle: record.puzzle,
            rules: record.rules,
            symbols: record.symbols,
            position: record.position,
            status: record.status.id(),
            mistaken_cells: Vec::new(),
            mistakes: Vec::new(),
            rubbed_out: Vec::new(),
            reveal: options.reveal,
            houses: Vec::new(),
            where_cells: Vec::new(),
            digits: Vec::new(),
            technique: None,
            steps: Vec::new(),
            highlights: Highlights::default(),
            next: None,
            text: String::new(),
            lead: Vec::from_iter(record.message.clone()),
            message: record.message,
            language: options.language,
            revealed: None,
        }
    }

    fn word(&mut self, hint: Hint, position: &Puzzle, options: &HintOptions) {
        let speaker = Speaker::new(options.language).on(&position.position().layout);
        let (status, sentence) = match (hint, position.position().board()) {
            (Hint::Mistakes { wrong, rubbed_out }, _) => {
                return self.name_mistakes(wrong, rubbed_out, speaker);
            }
            (Hint::Next(steps), Ok(board)) => {
                return self.reveal(Revealed {
                    board,
                    steps,
                    language: options.language,
                    detail: options.detail,
                });
            }
            (Hint::Done, _) => (Status::Solved.id(), speaker.say("hint.done", facts! {})),
            (Hint::Stuck | Hint::Next(_), _) => (Status::Stuck.id(), speaker.say("hint.stuck", facts! {})),
        };
        self.status = status;
        self.lead = vec![sentence];
    }

    /// A candidate that was rubbed out is its cell's answer, so only the last degree names it.
    fn name_mistakes(&mut self, wrong: Vec<Candidate>, rubbed_out: Vec<Candidate>, speaker: Speaker) {
        self.status = "mistakes";
        self.mistaken_cells = wrong.iter().chain(&rubbed_out).map(|mistake| mistake.cell).collect();
        let rubbed_out = if self.reveal == Reveal::Answer { rubbed_out } else { Vec::new() };
        self.lead = vec![speaker.mistakes(&wrong, &rubbed_out)];
        self.mistakes = [&wrong[..], &rubbed_out].concat();
        let cells = &self.mistaken_cells[self.mistakes.len()..];
        if !cells.is_empty() {
            self.lead.push(speaker.say("hint.missing-marks", facts! { cells = cells.to_vec() }));
        }
        self.highlights.removed = wrong;
        self.highlights.contrasted.clone_from(&rubbed_out);
        self.rubbed_out = rubbed_out;
    }

    fn reveal(&mut self, mut revealed: Revealed) {
        if self.reveal < Reveal::Answer {
            revealed.steps.truncate(1);
        }
        let write_up = revealed.write_up();
        let mut end = revealed.board.clone();
        let first = &write_up.told[0];
        let speaker = write_up.speaker;
        let pointer = Pointer::to(first);
        self.status = "hint";
        self.lead = vec![pointer.place(speaker).into()];
        self.houses = pointer.houses.clone();
        self.digits = pointer.digits.collect();
        self.where_cells = pointer.cells.collect();
        if self.where_cells.is_empty() {
            self.highlights.houses.clone_from(&self.houses);
        } else {
            self.highlights.cells.clone_from(&self.where_cells);
        }
        if self.reveal >= Reveal::Technique {
            self.technique = Some(first.step.technique);
            self.lead.push(pointer.technique(speaker, first.step, self.reveal == Reveal::Technique).into());
        }
        if self.reveal >= Reveal::Step {
            self.highlights = first.highlights();
            self.steps = write_up.told.iter().map(StepRecord::new).collect();
            revealed.steps.iter().for_each(|step| step.effect.apply(&mut end));
            self.revealed = Some(revealed);
        }
        self.next = Some(Puzzle::from_board(&end));
    }
}
