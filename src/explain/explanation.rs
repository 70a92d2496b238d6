//! One step in words.

use super::{Highlights, Line, Picture};
use crate::catalogue::Language;
use crate::step::Step;
use crate::sudoku::{Area, Board, Layout, Puzzle};

/// One step in words, with what its picture shows. It serialises as a step of a record.
#[derive(Clone, Debug)]
pub struct Explanation<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) step: &'a Step,
    /// The position before it.
    pub(crate) board: Board<Layout>,
    pub(crate) language: Language,
    /// The technique's name, with the English beside its first use in another language.
    pub(crate) name: String,
    pub(crate) lines: Vec<Line>,
    pub(crate) definitions: Option<String>,
    pub(crate) lesson: Option<String>,
    pub(crate) picture: Picture<Area>,
    pub(crate) uses: Vec<usize>,
}

impl Explanation<'_> {
    /// The step that it explains.
    pub fn step(&self) -> &Step {
        self.step
    }

    /// The position before the step.
    pub fn position(&self) -> Puzzle {
        Puzzle::from_board(&self.board)
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Its paragraphs and numbered inferences.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines as plain text, and then the lesson if one is taught.
    pub fn text(&self) -> String {
        if let ([Line { depth: 0, number: None, text, .. }], None) = (&self.lines[..], &self.lesson) {
            return text.as_str().to_owned();
        }
        self.lines.iter().map(Line::to_string).chain(self.lesson.clone()).collect::<Vec<_>>().join("\n")
    }

    /// What the terms mean that it is the first step to use.
    pub fn definitions(&self) -> Option<&str> {
        self.definitions.as_deref()
    }

    /// The definitions and the lesson, which stand apart from its lines.
    pub(crate) fn asides(&self) -> impl Iterator<Item = &String> {
        self.definitions.iter().chain(&self.lesson)
    }

    /// The numbers of the earlier steps that it depends on, counted from 1.
    pub fn uses(&self) -> &[usize] {
        &self.uses
    }

    /// What its picture shows.
    pub fn highlights(&self) -> Highlights {
        Highlights::new(&self.picture, &self.step.effect)
    }
}
