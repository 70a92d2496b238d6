//! The rules that generated puzzles are to have.

use std::str::FromStr;

use super::clues::Drawn;
use crate::collection::grader::Settings;
use crate::explain::{Speaker, facts};
use crate::step::{Family, Technique};
use crate::sudoku::{Geometry, Layout, Rules, RulesError};
use crate::technique::{Options, build_for_variants};

/// Rules, and what each puzzle draws for itself. It parses as they do, with more words.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(super) layout: Layout,
    pub(super) is_jigsaw: bool,
    pub(super) is_killer: bool,
    pub(super) drawn: Vec<Drawn>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { layout: Layout::classic().clone(), is_jigsaw: false, is_killer: false, drawn: Vec::new() }
    }
}

impl FromStr for Recipe {
    type Err = RulesError;

    fn from_str(list: &str) -> Result<Self, RulesError> {
        let mut words = Vec::from_iter(list.split([',', '+']).map(str::trim));
        let mut take = |names: &[&str]| {
            words.extract_if(.., |word| names.iter().any(|name| word.eq_ignore_ascii_case(name))).count() > 0
        };
        let is_jigsaw = take(&["jigsaw"]);
        let is_killer = take(&["killer"]);
        let drawn = Vec::from_iter(Drawn::ALL.into_iter().filter(|sort| take(sort.names())));
        let rules = if words.is_empty() { Rules::default() } else { words.join(",").parse()? };
        if is_jigsaw && (rules.regions.is_some() || rules.windoku || rules.disjoint_groups) {
            return Err(RulesError(
                "jigsaw draws its own regions, so it cannot go with stated boxes or regions, windoku or disjoint-groups"
                    .into(),
            ));
        }
        Ok(Self { layout: Layout::new(rules)?, is_jigsaw, is_killer, drawn })
    }
}

impl Recipe {
    pub fn is_classic(&self) -> bool {
        self.layout.is_classic() && !self.is_jigsaw && !self.is_killer && self.drawn.is_empty()
    }

    /// A seed of its own, or else one seed would give alike solutions under different rules.
    pub(in crate::collection) fn seed(&self, seed: u64) -> u64 {
        let mut text = format!("{} {} {}", self.layout.rules(), self.is_jigsaw, self.is_killer);
        text.extend(self.drawn.iter().map(|sort| sort.names()[0]));
        xxhash_rust::xxh3::xxh3_64_with_seed(text.as_bytes(), seed)
    }

    /// Whether its clues tell the digits apart, so that a puzzle may do without givens.
    pub(super) fn names_digits(&self) -> bool {
        self.is_killer || !self.drawn.is_empty() || !self.layout.survives_relabelling()
    }

    fn has_sums(&self) -> bool {
        self.is_killer || self.layout.sums().next().is_some()
    }

    /// Refuses a pipeline or conditions that are for other rules.
    pub(in crate::collection) fn check(&self, settings: &Settings) -> Result<(), String> {
        let Settings { pipeline, conditions, .. } = settings;
        let speaker = Speaker::new(settings.language);
        if !self.is_classic() && pipeline.is_classic_only() {
            return Err(speaker.say("generator.classic-pipeline", facts! { pipeline = pipeline.name() }));
        }
        if !self.is_classic() && conditions.minutes.is_some() {
            return Err(speaker.say("generator.classic-minutes", facts! {}));
        }
        // Any one of the techniques that it needs will do.
        let needed = conditions.needs.iter().map(|&technique| self.check_technique(technique, speaker));
        needed.reduce(Result::or).unwrap_or(Ok(()))?;
        conditions.uses.iter().try_for_each(|&technique| self.check_technique(technique, speaker))
    }

    fn check_technique(&self, technique: Technique, speaker: Speaker) -> Result<(), String> {
        let (applies, message, rule) = match technique {
            _ if technique.family() == Family::Cage => (self.has_sums(), "generator.only-for-rule", "killer"),
            _ if technique.family() == Family::Clue => {
                let sort =
                    Drawn::ALL.into_iter().find(|sort| Technique::of_kind(sort.kinds()[0]) == technique);
                let has_stated = self.layout.rules().other_clues().next().is_some();
                let is_drawn = sort.map_or(!self.drawn.is_empty(), |sort| self.drawn.contains(&sort));
                match sort {
                    Some(sort) => (is_drawn || has_stated, "generator.only-for-rule", sort.names()[0]),
                    None => (is_drawn || has_stated, "generator.only-for-variants", ""),
                }
            }
            Technique::HiddenWindow => (self.layout.rules().windoku, "generator.only-for-rule", "windoku"),
            Technique::Leftovers => {
                (self.is_jigsaw || self.layout.is_jigsaw(), "generator.only-for-rule", "jigsaw")
            }
            Technique::CommonPeer => (!self.is_classic(), "generator.only-for-variants", ""),
            _ => (
                self.is_classic() || build_for_variants(technique, &Options::default()).is_some(),
                "generator.only-for-classic",
                "",
            ),
        };
        let facts = facts! { id = technique.id(), name = technique.name(speaker.language), rule };
        if applies { Ok(()) } else { Err(speaker.say(message, facts)) }
    }

    /// The most cells that a killer's own cages have.
    pub(super) fn largest_cage(&self) -> usize {
        match self.layout.size() {
            ..6 => 3,
            8 | 9 => 5,
            _ => 4,
        }
    }
}
