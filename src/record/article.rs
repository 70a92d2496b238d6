//! One puzzle with its explanation, ready for any format.

use super::{Item, Levels, Omit, Record};
use crate::catalogue::Language;
use crate::explain::{Detail, WriteUp, facts};
use crate::minutes::{Estimator, Model};
use crate::monitor::Monitor;
use crate::pipeline::{Pipeline, Solver};
use crate::route::{Steps, Walkthrough};
use crate::step::{Step, Technique};
use crate::sudoku::{Board, Failure, Layout, Puzzle};

/// Writes puzzles up. Use one on each thread.
pub struct Explainer {
    solver: Solver,
    estimator: Estimator,
    language: Language,
    detail: Detail,
    steps: Steps,
    stop: Option<Technique>,
    only_finishing: bool,
    levels: Option<Levels>,
}

/// A puzzle written up, or the reason why it cannot be.
pub struct Article {
    record: Record,
    pub(crate) language: Language,
    pub(crate) detail: Detail,
    only_finishing: bool,
    content: Option<Content>,
}

enum Content {
    Path(Box<Walkthrough>),
    Alternatives(Box<Board<Layout>>, Vec<Step>),
}

impl Content {
    fn write_up(&self, language: Language, detail: Detail) -> WriteUp<'_> {
        match self {
            Self::Path(walkthrough) => WriteUp::of_walkthrough(walkthrough, language, detail),
            Self::Alternatives(board, steps) => WriteUp::of_alternatives(board, steps, language, detail),
        }
    }
}

impl Explainer {
    /// One that writes short paths in English sentences.
    pub fn new(pipeline: &Pipeline) -> Self {
        Self {
            solver: Solver::new(pipeline),
            estimator: Estimator::new(Model::built_in()),
            language: Language::default(),
            detail: Detail::default(),
            steps: Steps::default(),
            stop: None,
            only_finishing: false,
            levels: None,
        }
    }

    /// The language that it writes in.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// How much it says of each step.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Which path it shows.
    pub fn with_steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// Shows the grading path only [until](Solver::solve_until) its first step of this technique.
    pub fn with_stop(self, technique: Technique) -> Self {
        Self { stop: Some(technique), ..self }
    }

    /// Whether it lists only the steps that [finish](Step::finishes) the puzzle.
    pub fn with_only_finishing(self, only_finishing: bool) -> Self {
        Self { only_finishing, ..self }
    }

    /// What a puzzle's level is called.
    pub fn with_levels(self, levels: Levels) -> Self {
        Self { levels: Some(levels), ..self }
    }

    /// What predicts the time that a write-up opens with.
    pub fn with_estimator(self, estimator: Estimator) -> Self {
        Self { estimator, ..self }
    }

    /// Lets the monitor follow and cancel its work. A cancelled puzzle has the status `limit`.
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { solver: self.solver.with_monitor(monitor), ..self }
    }

    /// A puzzle solved step by step.
    pub fn solve(&mut self, item: &Item) -> Article {
        self.write("solve", item, |this, puzzle, record| {
            let mut walkthrough = match this.stop {
                Some(technique) => this.solver.solve_until(puzzle, technique)?,
                None => this.solver.solve(puzzle, this.steps)?,
            };
            record.set_walkthrough(&walkthrough, this.language);
            record.estimate = record
                .solved()
                .filter(|_| puzzle.rules().is_none())
                .map(|_| this.estimator.estimate(puzzle))
                .transpose()?;
            if let Some(levels) = &this.levels {
                record.set_level(levels);
                walkthrough.own_level = Some(record.level().unwrap_or_default().into());
            }
            Ok(Content::Path(Box::new(walkthrough)))
        })
    }

    /// Every deduction open in a position: those of the techniques named, or with none named, all.
    pub fn list_steps(&mut self, item: &Item, named: &[Technique]) -> Article {
        self.write("steps", item, |this, puzzle, _| {
            let mut steps = this.solver.steps(puzzle)?;
            steps.retain(|step| named.is_empty() || named.iter().any(|name| name.includes(step.technique)));
            steps.retain(|step| !this.only_finishing || step.finishes.is_some());
            Ok(Content::Alternatives(Box::new(puzzle.position().board()?), steps))
        })
    }

    fn write(
        &mut self,
        kind: &'static str,
        item: &Item,
        work: impl FnOnce(&mut Self, &Puzzle, &mut Record) -> Result<Content, Failure>,
    ) -> Article {
        let language = self.language;
        let detail = self.detail;
        let mut record = Record::new(kind, item, self.solver.pipeline().name(), language);
        record.draft = self.solver.pipeline().is_for_drafts.then_some(true);
        let content = item.puzzle.as_ref().ok().and_then(|puzzle| {
            work(self, puzzle, &mut record).inspect_err(|failure| record.fail(failure, language)).ok()
        });
        Article { record, language, detail, only_finishing: self.only_finishing, content }
    }
}

impl Article {
    /// Its status and grade, without the steps.
    pub fn summary(&self) -> &Record {
        &self.record
    }

    /// The whole record, with each step's words and evidence.
    pub fn into_record(self) -> Record {
        self.into_record_omitting(&[])
    }

    /// The same without these parts of each step.
    pub fn into_record_omitting(self, omitted: &[Omit]) -> Record {
        let Self { mut record, language, detail, content, .. } = self;
        match &content {
            // A record has no opening, headings or runs, so those are not written.
            Some(Content::Path(path)) => {
                record.set_steps(&WriteUp::of_steps(&path.start, &path.steps, language, detail), omitted)
            }
            Some(content) => record.set_steps(&content.write_up(language, detail), omitted),
            None => {}
        }
        record
    }

    /// The position before each step.
    pub(crate) fn positions(&self) -> Vec<Puzzle> {
        match &self.content {
            None => Vec::new(),
            Some(Content::Alternatives(board, steps)) => vec![Puzzle::from_board(board); steps.len()],
            Some(Content::Path(walkthrough)) => {
                let mut board = walkthrough.start.clone();
                let before = |step: &Step| {
                    let position = Puzzle::from_board(&board);
                    step.effect.apply(&mut board);
                    position
                };
                walkthrough.steps.iter().map(before).collect()
            }
        }
    }

    pub(crate) fn write_up(&self) -> Option<WriteUp<'_>> {
        let mut write_up = self.content.as_ref()?.write_up(self.language, self.detail);
        if self.only_finishing
            && let Some(Content::Alternatives(_, steps)) = &self.content
        {
            write_up.opening =
                vec![write_up.speaker.words("write-up.finishing", facts! { count = steps.len() })];
        }
        if let Some(estimate) = &self.record.estimate {
            write_up.add_estimate(estimate);
        }
        write_up.opening.extend(self.left_out().map(|words| words.to_owned().into()));
        Some(write_up)
    }

    /// What its answer leaves out of the input, in words.
    pub(crate) fn left_out(&self) -> Option<&str> {
        self.record.message.as_deref().filter(|_| self.record.status.is_answer())
    }

    /// Its path, unless it lists alternatives or has no steps.
    pub(crate) fn walkthrough(&self) -> Option<&Walkthrough> {
        match self.content.as_ref()? {
            Content::Path(walkthrough) => Some(walkthrough),
            Content::Alternatives(..) => None,
        }
    }
}
