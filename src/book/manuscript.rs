//! A book's puzzles and words, before they are laid out.

use std::fmt;

use super::Book;
use crate::catalogue::Language;
use crate::explain::{Detail, Explanation, Line, Pointer, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::pipeline::{Pipeline, Solver};
use crate::record::Record;
use crate::render::drawing::Drawing;
use crate::render::{Diagram, Lesson};
use crate::route::Steps;
use crate::step::{Level, Technique};
use crate::sudoku::Puzzle;

/// A [`Book`] with its puzzles chosen, ready to print.
pub struct Manuscript {
    pub(super) book: Book,
    /// One for each chapter.
    pub(super) parts: Vec<Part>,
    pub(super) repeats: usize,
}

pub(super) struct Part {
    pub teaching: Option<Teaching>,
    pub entries: Vec<Entry>,
}

pub(super) struct Teaching {
    pub lesson: Lesson,
    pub example: Worked,
}

/// One step, drawn and explained.
pub(super) struct Worked {
    pub drawing: Drawing,
    pub lines: Vec<Line>,
    pub definitions: Option<String>,
}

pub(super) struct Entry {
    pub puzzle: Puzzle,
    pub drawing: Drawing,
    pub name: String,
    pub level: String,
    pub hint: Option<String>,
    pub answer: Answer,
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

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.parts.iter().flat_map(|part| &part.entries)
    }
}

impl fmt::Debug for Manuscript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.puzzles()).finish()
    }
}

impl Worked {
    fn new(told: &Explanation) -> Self {
        Self {
            drawing: Diagram::of_told(told).drawing(),
            lines: told.lines.clone(),
            definitions: told.definitions.clone(),
        }
    }
}

impl Teaching {
    pub fn new(technique: Technique, pipeline: &Pipeline, language: Language) -> Self {
        let lesson = Lesson::new(technique, pipeline, language);
        Self { example: lesson.example(Worked::new), lesson }
    }
}

impl Entry {
    /// A solved puzzle, or the exercise in it for a technique that its path uses.
    pub fn new(
        record: &Record,
        practice: Option<Technique>,
        has_hint: bool,
        solver: &mut Solver,
        language: Language,
    ) -> Option<Self> {
        let puzzle = record.input()?;
        let speaker = Speaker::new(language);
        let name = record.name.clone().unwrap_or_default();
        if let Some(technique) = practice {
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
                puzzle: position,
                name,
                level: technique.name(language).into(),
                hint: has_hint.then(|| Pointer::to(&write_up.told[0]).look(write_up.speaker).into()),
                answer: Answer::Step(Worked::new(&write_up.told[0])),
            });
        }
        Some(Self {
            puzzle: puzzle.clone(),
            drawing: Diagram::of_puzzle(puzzle).drawing(),
            name,
            level: match record.built_in_level() {
                Some(level) => speaker.say("book.level", facts! { level = speaker.level(level) }),
                None => record.level().unwrap_or_default().into(),
            },
            hint: has_hint.then(|| crux(record, solver, language)).flatten(),
            answer: Answer::Grid(Diagram::of_solution(puzzle).ok()?.drawing()),
        })
    }
}

/// The hardest step of a path, or where singles suffice, the hardest to see, or else the first.
fn crux(record: &Record, solver: &mut Solver, language: Language) -> Option<String> {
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
    Some(speaker.say(if crux.is_some() { "book.crux" } else { "book.way-in" }, facts))
}
