//! The path that grades a puzzle, as the starting point of the search for a better one.

use crate::pipeline::{Choice, Listener};
use crate::step::{Effect, Evidence, Level, Rating, Step, Technique};
use crate::sudoku::{Area, CellBits};

pub(super) struct GradingPath {
    /// Nothing, once a step has been left unproved.
    pub steps: Option<Vec<Step>>,
    /// In that case, the effect and rating of every step.
    pub outline: Vec<(Effect<Area>, Rating)>,
    /// The highest rating and level, which no other path may pass.
    pub ceiling: Rating,
    pub level: Level,
    pub has_trial: bool,
    /// Whether a step can take seconds to find, so that its like are not searched for again.
    pub is_slow: bool,
    unproved: Option<Technique>,
}

impl GradingPath {
    /// An empty path. Steps of the `unproved` technique are not written out, which spares slow proofs
    /// that another path is likely to replace.
    pub fn new(unproved: Option<Technique>) -> Self {
        Self {
            steps: Some(Vec::new()),
            outline: Vec::new(),
            ceiling: Rating(0),
            level: Level::Easy,
            has_trial: false,
            is_slow: false,
            unproved,
        }
    }

    pub fn push(&mut self, step: Step) {
        self.note(step.technique, step.rating, step.level);
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }

    fn note(&mut self, technique: Technique, rating: Rating, level: Level) {
        use Technique::{CaseAnalysis, DynamicForcingChainPlus, NestedForcingChain};
        self.ceiling = self.ceiling.max(rating);
        self.level = self.level.max(level);
        self.has_trial |= technique == Technique::Trial;
        self.is_slow |= matches!(technique, DynamicForcingChainPlus | NestedForcingChain | CaseAnalysis);
    }
}

impl Listener for GradingPath {
    const WANTS_EVIDENCE: bool = true;

    fn wants_evidence_of(&self, technique: Technique) -> bool {
        self.steps.is_some() && self.unproved != Some(technique)
    }

    fn hear<S: CellBits>(&mut self, choice: &Choice<S>, evidence: Option<Evidence>) {
        if let Some(evidence) = evidence {
            return self.push(choice.with(evidence));
        }
        self.note(choice.found.technique, choice.rating, choice.level);
        let proved = self.steps.take().unwrap_or_default();
        self.outline.extend(proved.iter().map(|step| (step.effect, step.rating)));
        self.outline.push((choice.found.effect.cast(), choice.rating));
    }
}
