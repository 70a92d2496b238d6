//! How a puzzle's record is begun, and filled in with what became of the puzzle.

use super::Record;
use crate::catalogue::Language;
use crate::explain::{Detail, Speaker, WriteUp};
use crate::grade::Grade;
use crate::pipeline::Ending;
use crate::record::grade::{Graded, Naming};
use crate::record::{Caveat, Data, FORMAT_VERSION, Item, Levels, Omit, Status, StepRecord, causes};
use crate::route::Walkthrough;
use crate::sudoku::{Failure, Puzzle};

impl Record {
    /// The record of an item that is only passed on, as by `tesuji dedupe`.
    pub fn listed(item: &Item, language: Language) -> Self {
        Self::new("dedupe", item, "", language)
    }

    /// The same, with the player's entries. Their text cannot say that marks are partial, so it leaves such out.
    pub(crate) fn as_read(mut item: Item, language: Language) -> Self {
        let entries = item.entries().and_then(Result::ok).cloned().map(Puzzle::without_notes);
        if let Some(labels) = &mut item.labels {
            labels.played = None;
        }
        Self { entries, ..Self::listed(&item.passed_on(), language) }
    }

    /// The record of an item before any work on it: `listed`, or `unreadable`.
    pub(crate) fn new(kind: &'static str, item: &Item, pipeline: &str, language: Language) -> Self {
        let puzzle = item.puzzle.as_ref().ok();
        let (status, message) = match &item.puzzle {
            Ok(_) => (Status::Listed, item.left_out(language)),
            Err(cause) => (Status::Unreadable, Some(cause.sentence(item.line, language))),
        };
        Self {
            format_version: FORMAT_VERSION,
            kind,
            source: String::from(&*item.source),
            line: item.line,
            name: item.name().map(String::from),
            puzzle: puzzle.map(Puzzle::givens),
            rules: puzzle.and_then(Puzzle::rules).cloned(),
            symbols: puzzle.map(Puzzle::symbols).unwrap_or_default(),
            position: puzzle.filter(|puzzle| puzzle.is_position()).cloned(),
            entries: None,
            has_ruleset: item.caveats().iter().any(|caveat| matches!(caveat, Caveat::Ruleset(_))),
            pipeline: pipeline.into(),
            status,
            message,
            solutions: None,
            grade: None,
            estimate: None,
            note: item.note_with_rules(),
            columns: item.columns_with_entries(),
            solution: None,
            givens: None,
            written: None,
            ordinal: None,
            remaining: None,
            built_in: None,
            grading_path: None,
            exact_uses: None,
            draft: None,
            fewest_steps: None,
            steps: ["solve", "steps"].contains(&kind).then(Vec::new),
        }
    }

    pub(crate) fn fail(&mut self, failure: &Failure, language: Language) {
        self.message = Some(match self.input() {
            Some(puzzle) => causes::explained(failure, puzzle, self.has_ruleset, language),
            None => failure.message(language),
        });
        self.status = match failure {
            Failure::Cancelled | Failure::Limit => Status::Limit,
            Failure::ClassicOnly => Status::Stuck,
            Failure::Conflict { .. } | Failure::BrokenRule { .. } => Status::Conflict,
            Failure::NoSolution
            | Failure::BrokenClue(_)
            | Failure::WrongTotal { .. }
            | Failure::LostSolution { .. } => Status::NoSolution,
            Failure::MultipleSolutions(solutions) => {
                self.solutions = Some(solutions.each_ref().map(ToString::to_string));
                Status::MultipleSolutions
            }
        };
    }

    pub(crate) fn set_grade(&mut self, grade: Grade, language: Language) {
        self.status = match grade.ending {
            Ending::Solved => Status::Solved,
            Ending::Stopped => Status::Stopped,
            Ending::Stuck => Status::Stuck,
            Ending::OverMaxRating => Status::OverMaxRating,
        };
        if self.status == Status::Stuck {
            self.message = Speaker::new(language).shortfall(&grade, &self.pipeline);
        }
        self.grade = Some(Graded { grade, level: Naming::BuiltIn });
    }

    /// Names its level from these. Where the minutes decide, it has none until it has those.
    pub(crate) fn set_level(&mut self, levels: &Levels) {
        self.built_in = self.built_in.map(|_| false);
        let Some(Graded { grade, level }) = &mut self.grade else { return };
        *level = Naming::Own(match self.rules {
            Some(_) => levels.of_untimed(grade.rating),
            None => levels.of(grade.rating, self.estimate.map(|estimate| estimate.minutes)),
        });
    }

    pub(crate) fn set_walkthrough(&mut self, walkthrough: &Walkthrough, language: Language) {
        self.set_grade(walkthrough.grade.clone(), language);
        self.built_in = Some(walkthrough.is_built_in);
        self.grading_path = Some(walkthrough.is_grading_path());
        self.exact_uses = Some(true);
        self.fewest_steps = (walkthrough.which == crate::Steps::Fewest).then_some(true);
        let is_only_one = !walkthrough.is_draft || self.status == Status::Solved;
        self.solution = is_only_one.then(|| walkthrough.solution.to_string());
        if walkthrough.is_draft && self.status == Status::Stuck {
            self.message = Some(Speaker::new(language).draft_shortfall(&walkthrough.grade));
        }
        self.draft = walkthrough.is_draft.then_some(true);
        self.remaining = (self.status != Status::Solved).then(|| Puzzle::from_board(&walkthrough.end()));
    }

    pub(crate) fn set_steps(&mut self, write_up: &WriteUp, omitted: &[Omit]) {
        self.steps = Some(write_up.told.iter().map(|told| StepRecord::omitting(told, omitted)).collect());
    }
}

impl Walkthrough {
    /// The record that `tesuji solve --format jsonl` prints, which [`verify`](crate::verify) checks.
    pub fn to_json(&self, language: Language, detail: Detail) -> String {
        let item = Item::new("argument", 1, Puzzle::from_board(&self.start));
        let mut record = Record::new("solve", &item, &self.pipeline, language);
        record.set_walkthrough(self, language);
        record.set_steps(&WriteUp::of_path(&self.start, &self.steps, language, detail), &[]);
        String::from_utf8_lossy(&Data::Json.element(&record)).into_owned()
    }
}
