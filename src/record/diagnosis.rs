//! What `diagnose` says of a draft.

use serde::Serialize;

use super::{Heading, Item, Record, Status};
use crate::catalogue::Language;
use crate::draft::{self, Aim, Diagnosis, Edit, Findings, MOST_SOLUTIONS};
use crate::explain::Speaker;
use crate::monitor::Monitor;
use crate::pipeline::Pipeline;
use crate::step::{Level, Rating};
use crate::sudoku::{Candidate, Candidates, Cell, Clue, Failure, Puzzle, Solution};

/// What is wrong with a draft, or what its one solution rests on. Placed digits count as givens. A
/// finding is left out if it is for another count of solutions, or if its search was too long.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Diagnosis"))]
#[non_exhaustive]
pub struct DiagnosisRecord {
    #[cfg_attr(test, schemars(extend("const" = "diagnose")))]
    kind: &'static str,
    /// Which puzzle it is. Its status is `solved` if it has one solution.
    #[serde(flatten)]
    pub heading: Heading,
    /// How many solutions it has, up to 10,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<usize>,
    /// Present if it has more than that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more_solutions: Option<bool>,
    /// The symmetries of its pattern of givens, as `generate` names them.
    pub symmetries: Vec<&'static str>,
    /// No solution: the givens whose removal, alone, leaves one or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspects: Option<Vec<Candidate>>,
    /// No solution: the same among a variant's clues, each as it is written in rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspect_clues: Option<Vec<String>>,
    /// No solution: the digits that, in place of their cell's given, leave exactly one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Candidate>>,
    /// Several: the cells that differ between solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_cells: Option<Vec<Cell>>,
    /// Several: the candidates that, given alone, leave exactly one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub additions: Option<Vec<Candidate>>,
    /// For several solutions, a few givens that together leave one and keep the symmetries. For none, the
    /// first of the changes, or if there is no suspect, a few givens whose removal leaves a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<Amendment>,
    /// One: the solution, a character a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// One: the givens whose removal, alone, leaves one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<Candidate>>,
    /// One: the same among a variant's clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant_clues: Option<Vec<String>>,
    /// One: the true candidates after whose placing singles finish the puzzle; none if singles do anyway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdoors: Option<Vec<Candidate>>,
    /// One: how many nested trials singles need, which forums call the T&E depth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial_depth: Option<usize>,
    /// One: the fewest givens found to add or take away for the level or rating that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regrade: Option<Amendment>,
    /// All of this in words, a paragraph a line.
    pub text: String,
}

/// A change to a draft's givens.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amendment {
    /// The givens to take away.
    pub remove: Vec<Candidate>,
    /// The givens to add.
    pub add: Vec<Candidate>,
    /// The puzzle that results, with its rules.
    pub puzzle: Puzzle,
    /// Its rating, if a grade was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Its level, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl Amendment {
    fn new(edit: Edit, puzzle: &Puzzle) -> Self {
        let puzzle = edit.applied_to(puzzle);
        Self { remove: edit.remove.listed(), add: edit.add.listed(), puzzle, rating: None, level: None }
    }
}

impl DiagnosisRecord {
    /// Diagnoses an item, with any entries of a player. With an aim, the pipeline grades its edits.
    pub(crate) fn new(
        item: &Item,
        aim: Option<(&Aim, &Pipeline)>,
        language: Language,
        monitor: &Monitor,
    ) -> Self {
        let item = item.with_own_entries();
        let mut record = Record::new("diagnose", &item, "", language);
        let mut diagnosed = Self::blank(Heading::new(record.clone(), language));
        if let Ok(puzzle) = &item.puzzle
            && let Err(failure) = diagnosed.examine(puzzle, aim, language, monitor)
        {
            record.fail(&failure, language);
            diagnosed = Self::blank(Heading::new(record, language));
        }
        diagnosed
    }

    /// Whether the draft was diagnosed, whatever is wrong with it.
    pub fn is_answer(&self) -> bool {
        self.solution_count.is_some()
    }

    fn blank(heading: Heading) -> Self {
        Self {
            kind: "diagnose",
            text: heading.message.clone().unwrap_or_default(),
            heading,
            solution_count: None,
            more_solutions: None,
            symmetries: Vec::new(),
            suspects: None,
            suspect_clues: None,
            changes: None,
            open_cells: None,
            additions: None,
            repair: None,
            solution: None,
            redundant: None,
            redundant_clues: None,
            backdoors: None,
            trial_depth: None,
            regrade: None,
        }
    }

    fn examine(
        &mut self,
        puzzle: &Puzzle,
        aim: Option<(&Aim, &Pipeline)>,
        language: Language,
        monitor: &Monitor,
    ) -> Result<(), Failure> {
        let diagnosis = draft::diagnose(puzzle, monitor)?;
        self.set_findings(&diagnosis, puzzle);
        let speaker = Speaker::new(language).on(&puzzle.position().layout);
        let mut paragraphs = speaker.diagnosis(&diagnosis, puzzle);
        match (aim, &diagnosis.findings) {
            (Some((aim, pipeline)), Findings::Unique(unique)) => {
                let regraded = aim.reach(puzzle, unique.solution, pipeline, monitor)?;
                paragraphs.extend(speaker.regrading(regraded.as_ref(), puzzle));
                self.regrade = regraded.map(|regraded| Amendment {
                    rating: Some(regraded.grade.rating),
                    level: Some(regraded.grade.level),
                    ..Amendment::new(regraded.edit, puzzle)
                });
            }
            (Some(_), _) => paragraphs.push(speaker.no_grade_yet()),
            (None, _) => {}
        }
        paragraphs.extend(self.heading.message.clone());
        self.text = paragraphs.join("\n");
        Ok(())
    }

    fn set_findings(&mut self, diagnosis: &Diagnosis, puzzle: &Puzzle) {
        let has_clues = puzzle.position().layout.has_clues();
        let written = |clues: &Option<Vec<Clue>>| {
            clues.as_ref().filter(|_| has_clues).map(|all| all.iter().map(Clue::to_string).collect())
        };
        self.symmetries = diagnosis.symmetries.iter().map(|symmetry| symmetry.id()).collect();
        match &diagnosis.findings {
            Findings::Broken(broken) => {
                let has_clash = puzzle.position().board().is_err();
                self.heading.status = if has_clash { Status::Conflict } else { Status::NoSolution };
                self.solution_count = Some(0);
                self.suspects = broken.suspects.map(Candidates::listed);
                self.suspect_clues = written(&broken.suspect_clues);
                self.changes = broken.changes.map(Candidates::listed);
                self.repair = broken.repair.map(|edit| Amendment::new(edit, puzzle));
            }
            Findings::Open(open) => {
                self.heading.status = Status::MultipleSolutions;
                self.solution_count = Some(open.count.min(MOST_SOLUTIONS));
                self.more_solutions = (open.count > MOST_SOLUTIONS).then_some(true);
                self.open_cells = open.cells.map(|cells| cells.in_reading_order());
                self.additions = open.additions.map(Candidates::listed);
                self.repair = open.repair.map(|edit| Amendment::new(edit, puzzle));
            }
            Findings::Unique(unique) => {
                self.heading.status = Status::Solved;
                self.solution_count = Some(1);
                self.solution = Some(Solution::new(&unique.solution).to_string());
                self.redundant = unique.redundant.map(Candidates::listed);
                self.redundant_clues = written(&unique.redundant_clues);
                self.backdoors = Some(unique.backdoors.listed());
                self.trial_depth = unique.trial_depth;
            }
        }
    }
}
