//! What write-ups, records and pages all say in the same words.

use super::facts::Value;
use super::groups::grouped;
use super::writer::Writer;
use super::{Fact, Speaker, Words, facts};
use crate::catalogue::Language;
use crate::grade::Grade;
use crate::pipeline::Ending;
use crate::step::{Effect, Level, Technique};
use crate::sudoku::{Candidate, CellBits, ChessMove, Digit, Geometry, HouseKind, Layout, Symbols};

/// The clause that states an effect, such as "r6c5 and r7c1 cannot be 7".
impl<S: CellBits> Fact for Effect<S> {
    fn say(&self, writer: &mut Writer) {
        match self {
            Self::Place(Candidate { cell, digit }) => writer.say("common.places", facts! { cell, digit }),
            Self::Remove(removals) => writer.say("common.removes", facts! { groups = grouped(removals) }),
        }
    }
}

/// The cells that an effect takes candidates from. Like [`Lost`], it costs nothing unless it is said.
pub(super) struct Losers<'a, S: CellBits>(pub &'a Effect<S>);

/// The digits that an effect removes.
pub(super) struct Lost<'a, S: CellBits>(pub &'a Effect<S>);

impl<S: CellBits> Fact for Losers<'_, S> {
    fn value(&self) -> Value<'_> {
        Value::List(self.0.removals().cells().count())
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
        Fact::each(&self.0.removals().cells().widened(), visit);
    }
}

impl<S: CellBits> Fact for Lost<'_, S> {
    fn value(&self) -> Value<'_> {
        Value::List(self.0.removals().digits().count())
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
        Fact::each(&self.0.removals().digits(), visit);
    }
}

impl Speaker {
    /// The clause that states an effect.
    pub fn effect(&self, effect: &Effect<impl CellBits>) -> Words {
        let mut words = Words::default();
        effect.say(&mut Writer::new(*self, &mut words));
        words
    }

    /// A technique's name at its first use.
    pub fn introduce(&self, technique: Technique) -> String {
        let name = technique.name(self.language);
        let english = technique.name(Language::English);
        match technique.first_name(self.language) {
            Some(spelt_out) => spelt_out.into(),
            None if name == english => name.into(),
            None => self.say("write-up.introduce", facts! { name, english }),
        }
    }

    pub fn level(&self, level: Level) -> String {
        self.say(&format!("write-up.level-{}", level.id()), facts! {})
    }

    /// Adds a sentence about each candidate.
    pub fn add_each(&self, paragraph: &mut Words, path: &str, candidates: &[Candidate]) {
        for Candidate { cell, digit } in candidates {
            self.add(paragraph, path, facts! { cell, digit });
        }
    }

    /// Why a valid puzzle was left unfinished, if it was.
    pub fn shortfall(&self, grade: &Grade, pipeline: &str) -> Option<String> {
        let sentence = match grade.ending {
            Ending::Solved => return None,
            Ending::Stopped => "failure.stopped",
            Ending::Stuck => "failure.stuck",
            Ending::OverMaxRating => "failure.over-max-rating",
        };
        let mut words =
            self.words(sentence, facts! { pipeline, steps = grade.step_count, empty = grade.empty_cells });
        if grade.ending == Ending::Stuck && pipeline != "standard" {
            self.add(&mut words, "failure.standard-goes-further", facts! {});
        }
        Some(words.into())
    }

    /// The rules of a variant.
    pub fn rules(&self, layout: &Layout) -> Option<Words> {
        if layout.is_classic() {
            return None;
        }
        let speaker = self.on(layout);
        let rules = layout.rules();
        let size = layout.size();
        let [first, last] = [0, size - 1].map(Digit::from_index);
        let sentence = if layout.is_jigsaw() { "region.rule-regions" } else { "region.rule-boxes" };
        let mut words = speaker.words(sentence, facts! { first, last });
        let diagonals = Vec::from_iter(layout.houses_of_kind(HouseKind::Diagonal));
        if !diagonals.is_empty() {
            speaker.add(&mut words, "region.rule-diagonals", facts! { diagonals });
        }
        if rules.windoku {
            speaker.add(&mut words, "region.rule-windows", facts! {});
        }
        if rules.disjoint_groups {
            speaker.add(&mut words, "region.rule-groups", facts! {});
        }
        for house in layout.houses_of_kind(HouseKind::Extra) {
            speaker.add(&mut words, "region.rule-extra", facts! { house, cells = layout.cells(house) });
        }
        for step in &rules.moves {
            let sentence = match step {
                ChessMove::Knight => "region.rule-knight",
                ChessMove::King => "region.rule-king",
            };
            speaker.add(&mut words, sentence, facts! {});
        }
        let has_sums = layout.sums().next().is_some();
        if rules.has_cages() {
            speaker.add(
                &mut words,
                if has_sums { "region.rule-sums" } else { "region.rule-cages" },
                facts! {},
            );
        }
        speaker.add_clue_rules(layout, &mut words);
        if layout.is_jigsaw() {
            speaker.add(&mut words, "region.region-numbers", facts! {});
        }
        if has_sums && size > 9 && layout.symbols() == Symbols::Standard {
            speaker.add(&mut words, "region.rule-letters", facts! {});
        }
        Some(words)
    }
}
