//! The definitions that an explanation gives before it leans on a term.

use super::{Speaker, Term, facts};
use crate::catalogue::Language;
use crate::sudoku::Layout;

impl Term {
    /// What it means on a grid, whose rules may add houses and ways to see.
    pub(super) fn definition_on(self, layout: &Layout, speaker: Speaker) -> String {
        match self {
            _ if layout.is_classic() => self.definition(speaker.language),
            Self::House => speaker.say("region.house", facts! {}),
            Self::Sees => speaker.say("region.sees", facts! {}),
            Self::AlmostLockedSet => speaker.say("region.almost-locked-set", facts! {}),
            Self::Fin => self.definition(speaker.language),
        }
    }

    /// What it means, in a sentence or two.
    pub fn definition(self, language: Language) -> String {
        Speaker::new(language).say(&format!("common.{}", self.id()), facts! {})
    }
}
