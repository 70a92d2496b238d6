//! What a write-up says before its first step: the grade, the techniques, the crux and the time.

use std::collections::HashSet;

use super::{Explanation, StepNumber, WriteUp, facts, runs};
use crate::minutes::Estimate;
use crate::pipeline::Pipeline;
use crate::route::{Steps, Walkthrough};
use crate::sort::Sort;
use crate::step::Step;
use crate::sudoku::Geometry;

impl<'a> WriteUp<'a> {
    /// The hardest step; among equals, the one that frees most singles.
    pub(crate) fn crux(&self) -> Option<&Explanation<'a>> {
        let beyond_singles = self.told.iter().filter(|told| !told.step.technique.is_single());
        beyond_singles.rev().max_by_key(|told| (told.step.rating, self.freed_by(told)))
    }

    /// Where singles are enough, the one that is hardest to see.
    pub(crate) fn bottleneck(&self) -> Option<&Explanation<'a>> {
        self.crux().is_none().then(|| runs::bottleneck(&self.told)).flatten()
    }

    fn freed_by(&self, told: &Explanation) -> usize {
        self.told[told.number..].iter().take_while(|later| later.step.technique.is_single()).count()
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
        let facts = facts! {
            level = own_level.clone().unwrap_or_else(|| speaker.level(grade.level)),
            rating = grade.rating.to_string(),
            hardest = speaker.introduce(hardest),
            count = steps.len(),
            pipeline, names,
        };
        let on_master = master_rating.map(|rating| {
            let standard = Pipeline::standard();
            let borrows = steps.iter().any(|step| !standard.uses(step.technique));
            speaker.words("write-up.on-master", facts! { rating = rating.to_string(), borrows })
        });
        self.opening
            .push(speaker.paragraph([speaker.words("write-up.grade", facts)].into_iter().chain(on_master)));
        let turning_point = match self.crux() {
            Some(crux) => {
                let facts = facts! {
                    number = StepNumber(crux.number),
                    name = crux.step.technique.name(speaker.language),
                    effect = speaker.effect(&crux.step.effect),
                    finishes = crux.number + self.freed_by(crux) == steps.len(),
                };
                let trimmed = (*which == Steps::Short).then(|| speaker.words("write-up.trimmed", facts! {}));
                speaker.paragraph([speaker.words("write-up.crux", facts)].into_iter().chain(trimmed))
            }
            None => {
                let number = self.bottleneck().map(|told| StepNumber(told.number));
                let open = self.bottleneck().map(|told| runs::open_cells(&told.board));
                speaker.words("write-up.no-crux", facts! { number, open })
            }
        };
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
            self.opening.push(self.speaker.words("write-up.minutes", facts! { minutes }));
        }
    }
}
