//! What a write-up says before its first step: the grade, the techniques, the crux and the time.

use std::collections::HashSet;

use super::clue_runs::named_singles;
use super::{Explanation, StepNumber, Words, WriteUp, facts, obscurity};
use crate::minutes::Estimate;
use crate::pipeline::Pipeline;
use crate::route::{Steps, Walkthrough};
use crate::sort::Sort;
use crate::step::{Step, Technique};
use crate::sudoku::Geometry;

/// From this many numbered inferences on, some 5,000 words, nobody would find the solution by hand.
const BEYOND_A_PERSON: usize = 350;
/// The opening names no more of the crux's removals than this.
const MOST_NAMED: usize = 4;

impl<'a> WriteUp<'a> {
    /// The hardest step; among equals, the one that frees most singles.
    pub(crate) fn crux(&self) -> Option<&Explanation<'a>> {
        let beyond_singles = self.told.iter().filter(|told| !told.step.technique.is_single());
        beyond_singles.rev().max_by_key(|told| (told.step.rating, self.freed_by(told)))
    }

    /// Where singles are enough, the one that is hardest to see.
    pub(crate) fn bottleneck(&self) -> Option<&Explanation<'a>> {
        self.crux().is_none().then(|| obscurity::bottleneck(&self.told)).flatten()
    }

    fn freed_by(&self, told: &Explanation) -> usize {
        let is_single = |later: &&Explanation| {
            later.step.technique.is_single() || later.step.technique == Technique::CageLastCell
        };
        self.told[told.number..].iter().take_while(is_single).count()
    }

    pub(super) fn open(
        &mut self,
        Walkthrough { grade, steps, pipeline, which, own_level, master_rating, .. }: &Walkthrough,
    ) {
        let speaker = self.speaker;
        let Some(hardest) = grade.hardest else {
            return self.opening.push(speaker.words("write-up.already-full", facts! {}));
        };
        let mut by_rating: Vec<&Step> = steps.iter().collect();
        by_rating.order_by_key(|step| step.rating);
        let mut seen = HashSet::new();
        let used = by_rating.iter().map(|step| step.technique).filter(|&technique| seen.insert(technique));
        let names = Vec::from_iter(used.map(|technique| technique.name(speaker.language)));
        let level = own_level.clone().unwrap_or_else(|| speaker.level(grade.level));
        let sentence = if level.is_empty() { "write-up.grade-without-level" } else { "write-up.grade" };
        let mut summary = speaker.words(sentence, facts! { level, rating = grade.rating, pipeline });
        let sentence = if seen.contains(&hardest) {
            "write-up.techniques"
        } else {
            "write-up.techniques-without-hardest"
        };
        let hardest = speaker.introduce(hardest);
        speaker.add(&mut summary, sentence, facts! { hardest, count = steps.len(), names });
        if let Some(rating) = master_rating {
            speaker.add(&mut summary, "write-up.on-master", facts! { rating });
            let standard = Pipeline::standard();
            if steps.iter().any(|step| !standard.uses(step.technique)) {
                speaker.add(&mut summary, "write-up.borrows", facts! {});
            }
        }
        if *which == Steps::Fewest {
            speaker.add(&mut summary, "write-up.fewest", facts! {});
        }
        let inferences = self.told.iter().flat_map(|told| &told.lines).filter(|line| line.number.is_some());
        if let count @ BEYOND_A_PERSON.. = inferences.count() {
            self.opening.push(speaker.words("write-up.beyond-a-person", facts! { count }));
        }
        self.opening.push(summary);
        let mut turning_point = Words::default();
        if let Some(crux) = self.crux() {
            let number = StepNumber(crux.number);
            let name = crux.step.technique.name(speaker.language);
            let effect = crux.step.effect;
            let from_crux = &self.told[crux.number - 1..];
            let placed = from_crux[named_singles(from_crux).min(1)].step.placement();
            let count = effect.removals().len();
            let sentence = match placed {
                Some(_) => "write-up.crux-places",
                None if count > MOST_NAMED => "write-up.crux-removes-many",
                None => "write-up.crux",
            };
            speaker.add(&mut turning_point, sentence, facts! { number, name, effect, placed, count });
            if crux.number + self.freed_by(crux) == steps.len() {
                speaker.add(&mut turning_point, "write-up.singles-finish", facts! {});
            }
            if *which != Steps::Full {
                speaker.add(&mut turning_point, "write-up.trimmed", facts! {});
            }
        } else {
            speaker.add(&mut turning_point, "write-up.no-crux", facts! {});
            if let Some(told) = self.bottleneck() {
                let number = StepNumber(told.number);
                let open = obscurity::open_cells(&told.board);
                speaker.add(&mut turning_point, "write-up.bottleneck", facts! { number, open });
            }
        }
        self.opening.push(turning_point);
    }

    /// Opens with the rules of a variant.
    pub(super) fn state_rules(&mut self) {
        self.opening.extend(self.speaker.rules(self.start.layout()));
    }

    /// Adds the predicted time to the opening.
    pub fn add_estimate(&mut self, estimate: &Estimate) {
        if !self.told.is_empty() {
            let minutes = estimate.minutes.round().max(1.0) as u64;
            let sentence = if estimate.is_measured { "write-up.minutes" } else { "write-up.minutes-unknown" };
            self.opening.push(self.speaker.words(sentence, facts! { minutes }));
        }
    }
}
