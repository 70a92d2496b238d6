//! The first degrees of a hint: where to look, and for what.

use super::{Explanation, Picture, Speaker, Words, facts};

use crate::grid::BitSet;
use crate::step::chain::Within;
use crate::step::{Evidence, Step, Technique};
use crate::sudoku::{Area, Board, Candidate, Clue, DigitSet, Geometry, House, HouseKind, Layout, Truth};

/// To ask after more digits than this points to none of them.
const MOST_DIGITS: usize = 4;

/// Where a step begins, without giving it away.
pub(crate) struct Pointer<'a> {
    step: &'a Step,
    pub houses: Vec<House>,
    /// The cells of a cage or a clue, if the words name that and no house.
    pub cells: Area,
    /// None for a cell's last candidate or a house's last cell, where the digit is the whole answer.
    pub digits: DigitSet,
    /// A house that holds all that the step removes.
    cleared: Option<House>,
}

impl<'a> Pointer<'a> {
    pub fn to(Explanation { step, picture, board, .. }: &Explanation<'a>) -> Self {
        let truths = step.evidence.proof().truths();
        let is_last_candidate = matches!(truths[..], [Truth::Cell { .. }]) && step.technique.is_single();
        // A pattern has a few digits and houses. Failing that, its conclusion is pointed to.
        let changed = step.effect.conclusions();
        let used = truths.iter().fold(DigitSet::EMPTY, |all, &truth| all | board.options(truth).digits());
        let is_pattern = (1..=4).contains(&used.len()) && truths.len() <= 4;
        let hides_digit = is_last_candidate || step.technique == Technique::FullHouse;
        let digits = if is_pattern { used } else { changed.digits() };
        let mut houses = picture.houses.clone();
        if is_last_candidate || !is_pattern || !(1..=4).contains(&houses.len()) {
            let pivot = truths.first().and_then(|truth| truth.cell()).filter(|_| is_pattern);
            houses = Vec::from_iter(
                pivot.or(changed.cells().first()).map(|cell| board.house(cell, HouseKind::Box)),
            );
        }
        let (houses, digits) = match beginning(board, step, picture) {
            Some((house, digits)) => (vec![house], digits),
            None => (houses, if hides_digit { DigitSet::EMPTY } else { digits }),
        };
        let (houses, cells) = match &step.evidence {
            Evidence::Total(sum) if sum.houses.is_empty() => (houses, sum.cells),
            Evidence::Total(sum) => (sum.houses.clone(), Area::EMPTY),
            Evidence::Difference(proof) => (proof.houses.clone(), Area::EMPTY),
            Evidence::Combined(proof) => (vec![proof.house], Area::EMPTY),
            Evidence::ClueSum(sum) => (sum.houses.clone(), Area::EMPTY),
            Evidence::Clued(clued) if holds_everywhere(&clued.clues) => {
                (houses, if clued.cells.is_empty() { changed.cells() } else { clued.cells })
            }
            Evidence::Clued(clued) => {
                (houses, clued.clues.iter().fold(Area::EMPTY, |all, clue| all | clue.area()))
            }
            _ => (houses, Area::EMPTY),
        };
        Self { step, houses, cells, digits, cleared: board.shared_houses(changed.cells()).take(3).last() }
    }

    /// A hint's first words.
    pub fn place(&self, speaker: Speaker) -> Words {
        speaker.words("hint.where", facts! { look = self.look(speaker) })
    }

    /// "Where can a 4 go in box 8?", or the cages or the clue to look at.
    pub fn look(&self, speaker: Speaker) -> Words {
        let Self { houses, cells, .. } = self;
        match &self.step.evidence {
            Evidence::Total(_) if !cells.is_empty() => {
                speaker.words("cage.where-cage", facts! { cage = *cells })
            }
            Evidence::Total(_) | Evidence::Difference(_) => {
                speaker.words("cage.where-houses", facts! { houses })
            }
            Evidence::Combined(_) => speaker.words("cage.where-combined", facts! { house = houses[0] }),
            Evidence::Clued(clued) if holds_everywhere(&clued.clues) => {
                speaker.words("clue.where-neighbours", facts! { cells = *cells })
            }
            Evidence::Clued(clued) => speaker.words("clue.where", facts! { clues = clued.clues }),
            Evidence::ClueSum(_) => speaker.words("clue.where-houses", facts! { houses }),
            _ => self.look_in_houses(speaker),
        }
    }

    fn look_in_houses(&self, speaker: Speaker) -> Words {
        let sentence = match self.digits.len() {
            0 if self.step.technique == Technique::FullHouse => "hint.look-for-missing-digit",
            0 => "hint.look-for-cell",
            1..=MOST_DIGITS => "hint.look-at-digits",
            _ => "hint.look-for-pattern",
        };
        speaker.words(sentence, facts! { houses = self.houses, digits = self.digits })
    }

    /// The technique's name, what it achieves, and if it `teaches`, how to spot it.
    pub fn technique(&self, speaker: Speaker, step: &Step, teaches: bool) -> Words {
        let name = speaker.introduce(step.technique);
        let mut words = match step.placement() {
            Some(_) if self.digits.is_empty() => speaker.words("hint.technique-fills", facts! { name }),
            Some(placed) => speaker.words("hint.technique-places", facts! { name, digit = placed.digit }),
            None => {
                let removals = step.effect.removals();
                let house = self.cleared;
                let digits = removals.digits();
                let count = removals.iter().count();
                let sentence =
                    if house.is_some() { "hint.technique-clears" } else { "hint.technique-removes" };
                speaker.words(sentence, facts! { name, digits, count, house })
            }
        };
        if teaches {
            speaker.append(&mut words, &step.technique.spot(speaker.language).to_owned().into());
        }
        words
    }
}

/// Whether one of the clues is a rule for the whole grid, which is no place to look.
fn holds_everywhere(clues: &[Clue]) -> bool {
    clues.iter().any(|clue| clue.area().is_empty())
}

/// Where the first sentence of a chain, an argument or a pattern of lettered sets begins.
fn beginning(board: &Board<Layout>, step: &Step, picture: &Picture<Area>) -> Option<(House, DigitSet)> {
    let (cells, digits) = match (&step.evidence, picture.labels.first()) {
        (Evidence::Chain(chain), _) => {
            let link = chain.links.first()?;
            if let Within::House { house } = link.within {
                return Some((house, DigitSet::of(link.from.digit)));
            }
            (link.from.cells, DigitSet::of(link.from.digit))
        }
        (Evidence::Argument(argument), None) => {
            let Candidate { cell, digit } = argument.branches.first()?.inferences.first()?.fact.candidate;
            (Area::of(cell), DigitSet::of(digit))
        }
        (Evidence::Sets(_) | Evidence::Argument(_) | Evidence::Net(_), Some(&(_, cells))) => {
            let held = board.digits_of(cells);
            let removed = step.effect.removals().digits();
            (cells, if held.meets(removed) { held & removed } else { held })
        }
        _ => return None,
    };
    Some((board.shared_houses(cells).next()?, digits))
}

impl Speaker {
    /// What a player has to put right before a hint.
    pub fn mistakes(&self, wrong: &[Candidate], rubbed_out: &[Candidate]) -> String {
        const MOST_NAMED: usize = 5;
        let mut words = self.words("hint.mistakes", facts! {});
        let count = rubbed_out.len();
        self.add_each(&mut words, "hint.wrong-digit", wrong);
        self.add_each(&mut words, "hint.rubbed-out", &rubbed_out[..count.min(MOST_NAMED)]);
        if count > MOST_NAMED {
            self.add(&mut words, "hint.rubbed-out-in-all", facts! { count });
        }
        words.into()
    }
}
