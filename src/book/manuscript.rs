//! A book's puzzles and words, before they are laid out.

use std::fmt;

use super::Book;
use super::definition::{Chapter, Definition};
use super::worked::{Teaching, Walk, Worked};
use crate::catalogue::Language;
use crate::collection::Cancelled;
use crate::explain::{Detail, Pointer, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::monitor::{Monitor, Progress};
use crate::pipeline::Solver;
use crate::record::Record;
use crate::render::Diagram;
use crate::render::drawing::Drawing;
use crate::render::print::Image;
use crate::route::Steps;
use crate::step::{Level, Technique};
use crate::sudoku::Puzzle;

/// A [`Book`] with its puzzles chosen, ready to print.
pub struct Manuscript {
    pub(super) book: Book,
    /// One for each chapter.
    pub(super) parts: Vec<Part>,
    pub(super) repeats: usize,
    /// What solving left out of its puzzles, for the publisher to read.
    pub(super) omissions: Vec<String>,
    pub(super) logo: Option<Image>,
    /// That of the batch which gathered it. It can cancel the printing too.
    pub(super) monitor: Monitor,
}

pub(super) struct Part {
    pub lessons: Vec<Teaching>,
    pub entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub number: String,
    pub puzzle: Puzzle,
    /// The puzzle that an exercise is a position of, or else the puzzle again.
    pub source: Puzzle,
    pub drawing: Drawing,
    pub name: String,
    pub level: String,
    pub stars: usize,
    pub hint: Option<String>,
    pub answer: Answer,
    pub walk: Option<Walk>,
    /// The techniques that its hint, its answer and its worked solution name.
    pub named: Vec<Technique>,
}

pub(super) enum Answer {
    Grid(Drawing),
    Step(Worked),
}

impl Manuscript {
    /// The language of its words.
    pub fn language(&self) -> Language {
        self.book.definition.language
    }

    /// Its puzzles and exercises, in the order of their numbers.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries().map(|entry| &entry.puzzle)
    }

    /// How many puzzles were passed over for being equivalent to an earlier one.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    /// What is printed above each puzzle, and may come from another file than the book's.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries().flat_map(|entry| [entry.name.as_str(), &entry.level])
    }

    pub(super) fn go_on(&self) -> Result<(), Cancelled> {
        let done = self.parts.iter().map(|part| part.entries.len()).sum();
        self.monitor.report(Progress::Puzzles { done }).continue_value().ok_or(Cancelled)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.parts.iter().flat_map(|part| &part.entries)
    }
}

impl fmt::Debug for Manuscript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.puzzles()).finish()
    }
}

impl Entry {
    /// A solved puzzle, or the exercise in it for a technique that its path uses.
    pub fn new(
        record: &Record,
        number: String,
        chapter: &Chapter,
        book: &Definition,
        solver: &mut Solver,
    ) -> Option<Self> {
        let language = book.language;
        let puzzle = record.input()?;
        let speaker = Speaker::new(language);
        let name = record.name.clone().unwrap_or_default();
        if let Some(technique) = chapter.practice {
            let (position, step) = solver.exercise(puzzle, technique).ok()??;
            let steps = [step];
            let write_up = WriteUp::of_alternatives(
                &position.position().board().ok()?,
                &steps,
                language,
                Detail::Normal,
            );
            return Some(Self {
                drawing: Diagram::of_candidates(&position).ok()?.with_axes(true).drawing(),
                number,
                puzzle: position,
                source: puzzle.clone(),
                stars: 0,
                walk: None,
                named: vec![technique],
                name,
                level: technique.name(language).into(),
                hint: book.hints.then(|| Pointer::to(&write_up.told[0]).look(write_up.speaker).into()),
                answer: Answer::Step(Worked::new(&write_up.told[0])),
            });
        }
        let (hint, crux) = book.hints.then(|| crux(record, solver, language)).flatten().unzip();
        let walk = chapter.worked.then(|| Walk::new(puzzle, solver, language)).flatten();
        let level = record.level().unwrap_or_default();
        let label = book.labels.iter().find(|(name, _)| name.eq_ignore_ascii_case(level));
        Some(Self {
            number,
            puzzle: puzzle.clone(),
            source: puzzle.clone(),
            drawing: Diagram::of_puzzle(puzzle).drawing(),
            name,
            level: match (label, record.built_in_level()) {
                (Some((_, label)), _) => label.clone(),
                _ if book.stars => String::new(),
                (_, Some(level)) => speaker.say("book.level", facts! { level = speaker.level(level) }),
                _ => level.into(),
            },
            stars: record.level_rank().filter(|_| book.stars).map_or(0, |rank| rank + 1),
            hint,
            named: crux
                .flatten()
                .into_iter()
                .chain(walk.iter().flat_map(|walk| &walk.techniques).copied())
                .collect(),
            walk,
            answer: Answer::Grid(Diagram::of_solution(puzzle).ok()?.drawing()),
        })
    }
}

/// The hardest step of a path, or where singles suffice, the hardest to see, or else the first.
/// With the hint comes the technique that it names.
fn crux(record: &Record, solver: &mut Solver, language: Language) -> Option<(String, Option<Technique>)> {
    // Among chains, the search for a short path would be most of a book's time.
    let which = if record.solved()?.level < Level::Expert { Steps::Short } else { Steps::Full };
    let walkthrough = solver.solve(record.input()?, which).ok()?;
    let write_up = WriteUp::of_steps(&walkthrough.start, &walkthrough.steps, language, Detail::Brief);
    let speaker = write_up.speaker;
    let crux = write_up.crux().or_else(|| write_up.bottleneck());
    let told = crux.or(write_up.told.first())?;
    let facts = facts! {
        name = told.step.technique.name(speaker.language),
        filled = walkthrough.start.empty().len() - told.board.empty().len(),
        look = Pointer::to(told).look(speaker),
        effect = speaker.effect(&told.step.effect),
    };
    let hint = speaker.say(if crux.is_some() { "book.crux" } else { "book.way-in" }, facts);
    Some((hint, crux.map(|told| told.step.technique)))
}
