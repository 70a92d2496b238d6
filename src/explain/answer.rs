//! Words for the ruling on a player's answer to an exercise.

use super::{Speaker, facts};
use crate::route::answer::{JudgedAnswer, Ruling};
use crate::sudoku::Candidates;

/// So many wrong placements are named, and so many wrong removals.
const MOST_NAMED: usize = 3;

impl Speaker {
    pub fn ruling(&self, answer: &JudgedAnswer) -> String {
        match answer.ruling() {
            Ruling::Empty if answer.nearest.placement().is_some() => {
                self.say("hint.mark-placement", facts! {})
            }
            Ruling::Empty => self.say("hint.mark-removals", facts! {}),
            Ruling::Wrong => {
                let first_few = |marks: Candidates| Vec::from_iter(marks.iter().take(MOST_NAMED));
                let mut words = self.words("hint.answer-wrong", facts! {});
                self.add_each(&mut words, "hint.answer-misplaced", &first_few(answer.misplaced));
                self.add_each(&mut words, "hint.answer-needed", &first_few(answer.needed));
                words.into()
            }
            Ruling::Unproven => {
                let name = answer.technique.name(self.language);
                let faults = Vec::from_iter(answer.faults().iter());
                let facts =
                    facts! { name, cell = faults[0].cell, digit = faults[0].digit, count = faults.len() };
                self.say("hint.answer-unproven", facts)
            }
            Ruling::Partial => self.say("hint.answer-partial", facts! { missing = answer.missing() }),
            Ruling::Right => self.say("hint.answer-right", facts! {}),
        }
    }
}
