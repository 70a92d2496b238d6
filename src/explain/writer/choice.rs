//! How a message chooses among its variants: by number, gender or case.

use unicode_normalization::UnicodeNormalization;

use super::{Scope, Writer};
use crate::catalogue::pattern::{self, Choice, Function, Key, Part};
use crate::explain::facts;
use crate::explain::facts::{Fact, Value};

/// What a choice is made by.
#[derive(Clone, Copy)]
enum Selector<'a> {
    /// It matches itself, or else its plural category.
    Count(i128),
    Word(&'a str),
}

impl Writer<'_> {
    pub(super) fn choose(&self, choice: &'static Choice, scope: &Scope) -> &'static [Part] {
        let by_word = |word: &str| variant(choice, |key| matches!(key, Key::Word(own) if own == word));
        let chosen = match self.selector(&choice.selector, scope) {
            Selector::Word(word) => by_word(word),
            // An English message may stand in for one of a language that has no singular.
            Selector::Count(1) => by_number(choice, 1).or_else(|| by_word("one")),
            Selector::Count(count) => by_number(choice, count).or_else(|| by_word(self.plural(count))),
        };
        chosen.unwrap_or(&choice.variants[choice.default].1)
    }

    fn selector<'a>(&self, part: &'static Part, scope: &Scope<'a>) -> Selector<'a> {
        match part {
            Part::Placeholder(placeholder) if placeholder.fact == "case" => Selector::Word(self.case),
            Part::Placeholder(_) => match scope.named(part).map(Fact::value) {
                Some(Value::Absent) => Selector::Count(0),
                Some(Value::Number(number)) => Selector::Count(number),
                Some(Value::List(count) | Value::Step(count)) => Selector::Count(count as i128),
                Some(Value::Digit(digit)) => Selector::Count(digit.get().into()),
                Some(Value::Text(text)) => Selector::Word(text),
                _ => Selector::Word(""),
            },
            Part::Call(call) => match (&call.function, scope.named(&call.argument)) {
                (Function::Gender, Some(fact)) => Selector::Word(self.gender(fact)),
                (Function::Start, Some(fact)) => Selector::Word(start(fact)),
                _ => self.selector(&call.argument, scope),
            },
            Part::Reference(term) => Selector::Word(pattern::plain(self.referred(term)).unwrap_or_default()),
            Part::Text(text) => Selector::Word(text),
            Part::Choice(_) => Selector::Word(""),
        }
    }

    /// The language's category for a number, such as `one` or `few`. Its rule matches numbers alone.
    fn plural(&self, count: i128) -> &'static str {
        let number = count.abs();
        let facts = facts! { number, last_digit = number % 10, last_two_digits = number % 100 };
        let mut rule = self.speaker.wording.message("language.plural").map_or(&[][..], |it| &it.value);
        while let [Part::Choice(choice)] = rule {
            let chosen = match Scope::of(facts).named(&choice.selector).map(Fact::value) {
                Some(Value::Number(number)) => by_number(choice, number),
                _ => None,
            };
            rule = chosen.unwrap_or(&choice.variants[choice.default].1);
        }
        pattern::plain(rule).unwrap_or_default()
    }
}

fn variant(choice: &'static Choice, fits: impl Fn(&Key) -> bool) -> Option<&'static [Part]> {
    choice.variants.iter().find(|(key, _)| fits(key)).map(|(_, pattern)| pattern.as_slice())
}

fn by_number(choice: &'static Choice, number: i128) -> Option<&'static [Part]> {
    variant(choice, |key| matches!(*key, Key::Number(own) if own == number))
}

/// `vowel` for a text that starts with one, with or without an accent.
fn start(fact: &dyn Fact) -> &'static str {
    let text = match fact.value() {
        Value::Text(text) => text,
        Value::Words(words) => words.as_str(),
        _ => "",
    };
    if text.nfd().next().is_some_and(|letter| "aeiouAEIOU".contains(letter)) { "vowel" } else { "other" }
}
