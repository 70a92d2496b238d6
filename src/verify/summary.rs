//! Holds a record's grade to itself, and to its steps as far as they are the grading path.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::levels::Frozen;
use super::{Verdict, ensure};
use crate::step::{Level, Rating, Technique};

#[derive(Deserialize)]
pub(super) struct Summary {
    pipeline: Option<String>,
    #[serde(default)]
    built_in: bool,
    #[serde(default)]
    grading_path: bool,
    /// Such steps may be harder than the grade.
    #[serde(default)]
    fewest_steps: bool,
    rating: Option<Rating>,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
    level: Option<String>,
    hardest: Option<Technique>,
    step_count: Option<usize>,
    techniques: Option<BTreeMap<Technique, usize>>,
}

/// What a step adds to the grade.
pub(super) struct Rated {
    pub technique: Technique,
    pub rating: Option<Rating>,
    pub places: bool,
}

impl Summary {
    pub fn check(&self, is_solved: bool, steps: &[Rated]) -> Verdict {
        ensure!(
            is_solved
                || self.rating.or(self.pearl).or(self.diamond).is_none()
                    && self.level.is_none()
                    && self.hardest.is_none(),
            "only a solved puzzle has a rating, a level or a hardest technique"
        );
        let ratings = Vec::from_iter([self.diamond, self.pearl, self.rating].into_iter().flatten());
        ensure!(ratings.is_sorted(), "`diamond`, `pearl` and `rating` must not fall in that order");
        if let Some(rating) = self.rating.filter(|_| !self.fewest_steps) {
            ensure!(
                steps.iter().all(|step| step.rating <= Some(rating)),
                "a step is rated above the puzzle's {rating}"
            );
        }
        if let Some(techniques) = &self.techniques {
            let total = techniques.values().fold(0_usize, |total, &count| total.saturating_add(count));
            ensure!(
                self.step_count.is_none_or(|count| count == total),
                "`techniques` adds up to {total}, not to `step_count`"
            );
            ensure!(
                self.hardest.is_none_or(|hardest| techniques.contains_key(&hardest)),
                "`techniques` lacks the `hardest`"
            );
            self.check_level(techniques)?;
        }
        if self.grading_path { self.check_path(is_solved, steps) } else { Ok(()) }
    }

    fn check_path(&self, is_solved: bool, steps: &[Rated]) -> Verdict {
        let mut counts = BTreeMap::new();
        for step in steps {
            *counts.entry(step.technique).or_insert(0) += 1;
        }
        ensure!(
            self.step_count == Some(steps.len()),
            "`step_count` must be {}, the number of steps",
            steps.len()
        );
        ensure!(self.techniques.as_ref() == Some(&counts), "`techniques` does not count the steps");
        let Some(hardest) = steps.iter().rev().max_by_key(|step| step.rating).filter(|_| is_solved) else {
            return Ok(());
        };
        ensure!(self.hardest == Some(hardest.technique), "`hardest` must be {}", hardest.technique);
        let opening = steps.split_inclusive(|step| step.places).next().unwrap_or_default();
        for (field, stated, steps) in [
            ("rating", self.rating, steps),
            ("pearl", self.pearl, opening),
            ("diamond", self.diamond, &steps[..1]),
        ] {
            ensure!(
                stated == steps.iter().map(|step| step.rating).max().flatten(),
                "`{field}` is not what the steps give"
            );
        }
        Ok(())
    }

    /// The hardest technique gives the level. One without a frozen level may have raised it.
    fn check_level(&self, techniques: &BTreeMap<Technique, usize>) -> Verdict {
        let pipeline = self.pipeline.as_deref().filter(|_| self.built_in).and_then(Frozen::named);
        let Some((pipeline, stated)) = pipeline.zip(self.level.as_ref()) else { return Ok(()) };
        let levels = techniques.keys().map(|&technique| pipeline.level_of(technique));
        let least = levels.clone().flatten().max().unwrap_or(Level::Easy);
        let most = if levels.clone().all(|level| level.is_some()) { least } else { Level::Extreme };
        let fits = stated.parse().is_ok_and(|level| (least..=most).contains(&level));
        ensure!(fits, "these techniques make the `level` {least}, not {stated:?}");
        Ok(())
    }
}
