//! Turns a step's evidence into sentences, notation and a picture, one file a family.
//!
//! A teller picks a sentence and supplies the facts; the catalogue owns the words.

mod aligned;
mod als;
mod argument;
mod cage;
mod chain;
pub(super) mod clue;
mod cluster;
mod coloring;
mod complex_fish;
mod direct;
mod exocet;
mod fireworks;
mod fish;
mod intersection;
mod long_wing;
mod multi_sector;
mod net;
mod premise;
mod region;
mod sets;
mod sight;
mod single;
mod single_digit;
mod subset;
mod tridagon;
mod uniqueness;
mod wing;

pub(super) use self::exocet::SetUps;
use super::phrases::{Losers, Lost};
use super::writer::Scope;
use super::{Facts, Line, Picture, Speaker, Words, facts, notation};
use crate::step::{Effect, Evidence, Family, Step, Technique};
use crate::sudoku::{Area, Board, CellBits, CellSet, Classic, Digit, DigitSet, Geometry, Layout};

/// A step, the position before it, and who is to tell it.
#[derive(Clone)]
pub(crate) struct Scene<'a, G: Geometry = Classic> {
    pub board: &'a Board<G>,
    pub technique: Technique,
    pub effect: &'a Effect<G::Cells>,
    pub evidence: &'a Evidence,
    pub speaker: Speaker,
    /// Whether the notation is wanted. If not, a teller may leave it out.
    pub has_notation: bool,
    /// The earlier step that set up the same exocet, if one did.
    pub set_up_in: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Telling<S: CellBits = CellSet> {
    /// Look, reason, conclude.
    pub lines: Vec<Line>,
    /// The evidence in one line of forum notation, without the technique's name or the effect.
    pub notation: String,
    pub picture: Picture<S>,
}

impl<'a> Scene<'a, Layout> {
    pub fn new(board: &'a Board<Layout>, step: &'a Step, speaker: Speaker) -> Self {
        Self {
            board,
            technique: step.technique,
            effect: &step.effect,
            evidence: &step.evidence,
            speaker: speaker.on(board),
            has_notation: true,
            set_up_in: None,
        }
    }

    pub fn tell(&self) -> Telling<Area> {
        let told = match self.technique.family() {
            Family::Single => single::tell(self),
            Family::Intersection => intersection::tell(self),
            Family::Subset => subset::tell(self),
            Family::Fish => fish::tell(self),
            Family::SingleDigit => single_digit::tell(self),
            Family::Wing => wing::tell(self),
            Family::Coloring => coloring::tell(self),
            Family::Als => als::tell(self),
            Family::Chain => chain::tell(self),
            Family::Trial | Family::Forcing => argument::tell(self),
            Family::Region => region::tell(self),
            Family::Cage => cage::tell(self),
            Family::Clue => clue::tell(self),
            Family::Exocet | Family::Tridagon if matches!(self.evidence, Evidence::Argument(_)) => {
                argument::tell(self)
            }
            Family::Direct => self.tell_classic(direct::tell),
            Family::Uniqueness => self.tell_classic(uniqueness::tell),
            Family::Aligned => self.tell_classic(aligned::tell),
            Family::LongWing => self.tell_classic(long_wing::tell),
            Family::Cluster => self.tell_classic(cluster::tell),
            Family::Fireworks => self.tell_classic(fireworks::tell),
            Family::ComplexFish => self.tell_classic(complex_fish::tell),
            Family::MultiSector => self.tell_classic(multi_sector::tell),
            Family::Exocet => self.tell_classic(exocet::tell),
            Family::Tridagon => self.tell_classic(tridagon::tell),
        };
        let told = told
            .unwrap_or_else(|| panic!("the evidence does not fit {}: {:?}", self.technique, self.evidence));
        if self.board.is_classic() { told } else { sight::with_reasons(self, told) }
    }

    /// The scene as the tellers of classic-only techniques take it.
    fn on_classic<T>(&self, tell: impl FnOnce(&Scene) -> T) -> T {
        let board = &self.board.cast(Classic);
        let effect = &self.effect.cast();
        tell(&Scene {
            board,
            effect,
            technique: self.technique,
            evidence: self.evidence,
            speaker: self.speaker,
            has_notation: self.has_notation,
            set_up_in: self.set_up_in,
        })
    }

    fn tell_classic(&self, tell: impl FnOnce(&Scene) -> Option<Telling>) -> Option<Telling<Area>> {
        let Telling { lines, notation, picture } = self.on_classic(tell)?;
        Some(Telling { lines, notation, picture: picture.widened() })
    }
}

impl<'a, G: Geometry> Scene<'a, G> {
    /// The evidence, if it has the form `T`.
    fn proof<T>(&self) -> Option<&'a T>
    where
        &'a T: TryFrom<&'a Evidence>,
    {
        self.evidence.try_into().ok()
    }

    /// A sentence, which besides the facts may use `effect`, the closing clause, and `seers` and `lost`,
    /// the cells and the digits of the removals.
    fn say(&self, path: &str, facts: Facts) -> Words {
        let mut words = Words::with_room();
        self.add(&mut words, path, facts);
        words
    }

    /// Adds such a sentence to a paragraph.
    fn add(&self, paragraph: &mut Words, path: &str, facts: Facts) {
        let effect = self.effect;
        let common: Facts = facts! { effect, seers = Losers(effect), lost = Lost(effect) };
        self.speaker.add_in(paragraph, path, &Scope::of(common).with(facts));
    }

    /// A telling of one paragraph.
    fn telling(
        &self,
        words: Words,
        notation: &dyn Fn() -> String,
        picture: Picture<G::Cells>,
    ) -> Option<Telling<G::Cells>> {
        Some(Telling { lines: vec![Line::plain(words)], notation: self.note(notation), picture })
    }

    /// The notation, if it is wanted.
    fn note(&self, notation: &dyn Fn() -> String) -> String {
        if self.has_notation { notation() } else { String::new() }
    }

    /// A digit in notation.
    fn symbol(&self, digit: Digit) -> &'static str {
        self.speaker.symbols.name(digit)
    }

    /// Digits in notation.
    fn symbols(&self, digits: DigitSet) -> String {
        notation::digits(digits, self.speaker.symbols)
    }
}
