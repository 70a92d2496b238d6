//! Words for a puzzle that gets no answer.

use super::speaker::Boxes;
use super::{Speaker, facts};
use crate::catalogue::Language;
use crate::sudoku::{Failure, Puzzle};

impl Failure {
    /// The cause, naming the cells. It does not know the grid, so a box or a region is a box with a number.
    pub fn message(&self, language: Language) -> String {
        self.said_by(Speaker { boxes: Boxes::Numbered, ..Speaker::new(language) })
    }

    /// The same with the puzzle's own symbols and names for its boxes.
    pub(crate) fn message_about(&self, puzzle: &Puzzle, language: Language) -> String {
        self.said_by(Speaker::new(language).on(&puzzle.position().layout))
    }

    pub(crate) fn said_by(&self, speaker: Speaker) -> String {
        match self {
            Self::Conflict { cells, digit, house } => {
                speaker.say("failure.conflict", facts! { cells, digit, house })
            }
            Self::Cancelled => speaker.say("failure.cancelled", facts! {}),
            Self::BrokenRule { cells, digit } => speaker.say("failure.broken-rule", facts! { cells, digit }),
            Self::Limit => speaker.say("failure.limit", facts! {}),
            Self::ClassicOnly => speaker.say("failure.classic-only", facts! {}),
            Self::NoSolution => speaker.say("failure.no-solution", facts! {}),
            Self::BrokenClue(clue) => speaker.say("failure.broken-clue", facts! { clue = **clue }),
            Self::WrongTotal { houses, total, expected } => {
                speaker.say("failure.wrong-total", facts! { houses, total, expected })
            }
            Self::LostSolution { wrong, missing } => {
                let mut words = speaker.words("failure.lost-solution", facts! {});
                speaker.add_each(&mut words, "failure.wrong-digit", wrong);
                speaker.add_each(&mut words, "failure.lost-candidate", missing);
                words.into()
            }
            Self::MultipleSolutions(_) => speaker.say("failure.multiple-solutions", facts! {}),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clash_names_its_box_or_region_on_any_grid() {
        let cases = [
            ("6x6", "...1.......1", "r1c4 and r2c6 both hold a 1, and both are in box 2."),
            ("6x6+jigsaw-112333122223114243144443555566556666", "...1.......1", "both are in region 3."),
            ("6x6+anti-knight", "..1.......1.", "extra rules forbid."),
        ];
        for (rules, rows, ending) in cases {
            let puzzle: Puzzle = format!("rules={rules}:{rows:.<36}").parse().unwrap();
            let message = puzzle.solution().unwrap_err().message_about(&puzzle, Language::English);
            assert!(message.ends_with(ending), "{message}");
        }
    }
}
