//! The lines that read a sum or a clue. Each tells what it rules out, or without an effect, that it fails.

use super::Outline;
use super::known::{Causes, Known};
use crate::explain::tellers::{cage, clue, sight};
use crate::explain::{Scene, Words, facts};
use crate::grid::BitSet;
use crate::step::clue::Clued;
use crate::step::variant::Total;
use crate::step::{Effect, Evidence, Proof};
use crate::sudoku::{Area, Candidates, Geometry, Truth};

impl Outline<'_> {
    pub(super) fn add_up(
        &mut self,
        sum: &Total,
        effect: Option<&Effect<Area>>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        let causes = known.causes(self.scene.board.counted_by(&sum.truths()), parents)?;
        let mut board = self.scene.board.clone();
        board.remove(&causes.gone);
        let cells = sum.cells;
        let sum = cage::TotalFacts::new(&board, sum);
        let sentence = sum.choose(match effect {
            Some(_) => ["cage.cage-in-case", "cage.innies-in-case", "cage.outies-in-case"],
            None => ["cage.cage-fails", "cage.innies-fail", "cage.outies-fail"],
        });
        let mut words = sight::reasons(self.scene, causes.sights.clone());
        self.scene.speaker.add(&mut words, sentence, facts! { sum, effect, causes });
        self.add_needed_digits(&mut words, cells, effect, &causes);
        self.add_numbered(words, None);
        Some(())
    }

    pub(super) fn read_clue(
        &mut self,
        clued: &Clued,
        effect: Option<&Effect<Area>>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        self.read(clue::rules(self.scene, &clued.clues), &clued.truths(), effect, parents, known)
    }

    pub(super) fn read_implied(
        &mut self,
        sum: &Evidence,
        effect: Option<&Effect<Area>>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        let rule = match sum {
            Evidence::Difference(difference) => cage::state_difference(self.scene, difference),
            Evidence::ClueSum(sum) => clue::state_sum(self.scene, sum)?,
            _ => return None,
        };
        self.read(rule, &sum.truths(), effect, parents, known)
    }

    /// `words` state a rule about the cells of the truths.
    fn read(
        &mut self,
        mut words: Words,
        truths: &[Truth],
        effect: Option<&Effect<Area>>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        let Scene { board, speaker, .. } = *self.scene;
        let causes = known.causes(board.counted_by(truths), parents)?;
        let cells = Area::from_iter(truths.iter().filter_map(|truth| truth.cell()));
        let left = |cell| (cell, board.held(cell) - causes.gone.digits_in(cell));
        let members = Vec::from_iter(cells.in_reading_order().into_iter().map(left));
        // One cell alone narrows its partner. Several narrow other cells by a digit that they need, told after.
        let inner = match effect {
            Some(&Effect::Remove(removals)) if cells.has_several() => {
                Some(Effect::Remove(removals & Candidates::product(board.all_digits(), cells)))
            }
            _ => effect.copied(),
        };
        let sentence = match &inner {
            None => "clue.fails",
            Some(inner) if inner.conclusions().is_empty() => "clue.left-in-case",
            Some(_) => "clue.in-case",
        };
        speaker.append(&mut words, &sight::reasons(self.scene, causes.sights.clone()));
        speaker.add(&mut words, sentence, facts! { members, effect = inner.as_ref(), causes });
        if cells.has_several() {
            self.add_needed_digits(&mut words, cells, effect, &causes);
        }
        self.add_numbered(words, None);
        Some(())
    }

    /// Other cells lose a digit only because these must hold it.
    fn add_needed_digits(
        &self,
        words: &mut Words,
        cells: Area,
        effect: Option<&Effect<Area>>,
        causes: &Causes,
    ) {
        let Scene { board, speaker, .. } = *self.scene;
        let removals = effect.map(Effect::removals).unwrap_or_default();
        for digit in removals.digits() {
            let victims = removals[digit] - cells;
            if !victims.is_empty() {
                let places = (cells & board.places(digit) & board.common_peers(victims)) - causes.gone[digit];
                speaker.append(words, &sight::reasons(self.scene, sight::between(victims, places)));
                speaker.add(words, "clue.needs", facts! { digit, places, victims });
            }
        }
    }
}
