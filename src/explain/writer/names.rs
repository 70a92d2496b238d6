//! Cells, houses, digits and numbers, as `language.ftl` names them.

use super::lists::common_kind;
use super::{Scope, Writer};
use crate::catalogue::pattern::Message;
use crate::explain::facts::{Fact, Value};
use crate::explain::speaker::Boxes;
use crate::explain::{Mention, Words, facts};
use crate::grid::Coord;
use crate::sudoku::{Cell, Digit, House, HouseKind};

impl Writer<'_> {
    pub(super) fn cell(&mut self, cell: Cell) {
        let (row, column) = cell.coordinates();
        let start = self.words.len();
        if self.case.is_empty() {
            let speaker = self.speaker;
            let name = || speaker.say("language.cell", facts! { row, column });
            self.words.push(speaker.wording.cell_names[cell.index()].get_or_init(name));
        } else {
            self.say("language.cell", facts! { row, column });
        }
        self.words.mark(start, Mention::Cell(cell));
    }

    /// A place on a companion puzzle's board is named as a cell is.
    pub(super) fn place(&mut self, place: Coord) {
        self.say("language.cell", facts! { row = place.row + 1, column = place.column + 1 });
    }

    pub(super) fn digit(&mut self, digit: Digit) {
        if !self.case.is_empty() {
            return self.inflected("language.digit", digit);
        }
        let start = self.words.len();
        self.words.push(self.speaker.symbols.name(digit));
        self.words.mark(start, Mention::Digit(digit));
    }

    /// A digit as the message at `path` says it. That chooses by the symbol, as the reader says it aloud.
    pub(super) fn inflected(&mut self, path: &str, digit: Digit) {
        let symbol = self.speaker.symbols.name(digit);
        let start = self.words.len();
        match symbol.parse::<u8>() {
            Ok(symbol) => self.say(path, facts! { symbol }),
            Err(_) => self.say(path, facts! { symbol }),
        }
        self.words.mark(start, Mention::Digit(digit));
    }

    pub(super) fn house(&mut self, house: House) {
        let start = self.words.len();
        if let Some(noun) = self.house_noun(house.kind()) {
            self.pattern(&noun.value, &Scope::of(facts! { number = house.number() + 1 }));
        }
        self.words.mark(start, Mention::House(house));
    }

    pub(super) fn house_noun(&self, kind: HouseKind) -> Option<&'static Message> {
        let id = match (kind, self.speaker.boxes) {
            (HouseKind::Box, Boxes::Nine) => "box-of-nine",
            (HouseKind::Box, Boxes::Numbered) => "box",
            (HouseKind::Box, Boxes::Regions) => "region",
            (HouseKind::Row, _) => "row",
            (HouseKind::Column, _) => "column",
            (HouseKind::Diagonal, _) => "diagonal",
            (HouseKind::Window, _) => "window",
            (HouseKind::Group, _) => "group",
            (HouseKind::Extra, _) => "extra",
        };
        self.speaker.wording.find("language", id)
    }

    /// The `.gender` of the noun for a cell, a digit, a house, or houses of one kind.
    pub(super) fn gender(&self, fact: &dyn Fact) -> &'static str {
        let noun = match fact.value() {
            Value::Cell(_) | Value::Place(_) => self.speaker.wording.message("language.cell"),
            Value::Digit(_) => self.speaker.wording.message("language.digit"),
            Value::House(house) => self.house_noun(house.kind()),
            _ => common_kind(fact).and_then(|kind| self.house_noun(kind)),
        };
        noun.and_then(|noun| noun.text(Some("gender"))).unwrap_or_default()
    }

    /// The number of a step or a house.
    pub(super) fn numbered(&mut self, number: usize, mention: Mention) {
        let start = self.words.len();
        self.number(number as i128);
        self.words.mark(start, mention);
    }

    pub(super) fn number(&mut self, number: i128) {
        match usize::try_from(number) {
            Ok(small @ 0..10) => self.words.push(&"0123456789"[small..=small]),
            _ => grouped(self.words, &number.to_string(), self.speaker.setting("language.thousands-mark")),
        }
    }

    pub(super) fn decimal(&mut self, number: f64) {
        self.words.push(&self.speaker.decimal(format_args!("{number:?}")));
    }
}

/// Writes a number with a mark between its thousands, unless it has only four figures.
fn grouped(words: &mut Words, number: &str, mark: &str) {
    let figures = number.trim_start_matches('-').len();
    let (head, mut rest) =
        number.split_at(number.len() - if figures > 4 { (figures - 1) / 3 * 3 } else { 0 });
    words.push(head);
    while let Some((three, more)) = rest.split_at_checked(3) {
        words.push(mark);
        words.push(three);
        rest = more;
    }
}
