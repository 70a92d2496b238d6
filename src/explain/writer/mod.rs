//! Writes a message with its facts straight into [`Words`]. `docs/wording.md` says what a message may hold.

mod choice;
mod lists;
mod names;

use super::facts::{Fact, Facts, Value};
use super::{Mention, Speaker, Term, Words};
use crate::catalogue::pattern::{Call, Function, Part, Placeholder, Reference};

pub(crate) struct Writer<'w> {
    speaker: Speaker,
    words: &'w mut Words,
    /// The grammatical case that things are being named in, which a message sees as `$case`.
    case: &'static str,
}

/// The facts that a message can reach.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    facts: Facts<'a>,
    /// The item of a list that is being said.
    item: Option<&'a dyn Fact>,
    outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    pub fn of(facts: Facts<'a>) -> Self {
        Self { facts, item: None, outer: None }
    }

    /// With more facts, which come first.
    pub fn with(&'a self, facts: Facts<'a>) -> Self {
        Self { facts, item: None, outer: Some(self) }
    }

    fn fact(&self, name: &str) -> Option<&'a dyn Fact> {
        let own = match self.item {
            Some(item) if name == "item" => Some(item),
            Some(item) => item.part(name),
            None => self.facts.iter().find(|(own, _)| *own == name).map(|&(_, fact)| fact),
        };
        own.or_else(|| self.outer?.fact(name))
    }

    fn get(&self, Placeholder { fact, part, .. }: &Placeholder) -> Option<&'a dyn Fact> {
        let fact = self.fact(fact)?;
        part.as_ref().map_or(Some(fact), |part| fact.part(part))
    }

    /// The fact that a part names, if it is a placeholder.
    fn named(&self, part: &Part) -> Option<&'a dyn Fact> {
        if let Part::Placeholder(placeholder) = part { self.get(placeholder) } else { None }
    }
}

impl<'w> Writer<'w> {
    pub(super) fn new(speaker: Speaker, words: &'w mut Words) -> Self {
        Self { speaker, words, case: "" }
    }

    /// Writes the message `file.id`.
    pub fn say(&mut self, path: &str, facts: Facts) {
        self.say_in(path, &Scope::of(facts));
    }

    /// A message that no language has is written as its path.
    pub(super) fn say_in(&mut self, path: &str, scope: &Scope) {
        #[cfg(test)]
        check_facts(path, scope);
        match self.speaker.wording.message(path) {
            Some(message) => self.pattern(&message.value, scope),
            None => self.words.push(path),
        }
    }

    fn pattern(&mut self, pattern: &'static [Part], scope: &Scope) {
        pattern.iter().for_each(|part| self.part(part, scope));
    }

    fn part(&mut self, part: &'static Part, scope: &Scope) {
        match part {
            Part::Text(text) => self.words.push(text),
            Part::Placeholder(placeholder) => match scope.get(placeholder) {
                Some(fact) => self.fact(fact),
                None if placeholder.fact == "case" => self.words.push(self.case),
                None => {
                    #[cfg(test)]
                    assert!(
                        self.speaker.language.built_in() != self.speaker.language,
                        "${}",
                        placeholder.name()
                    );
                    self.words.push(&format!("{{${}}}", placeholder.name()));
                }
            },
            Part::Reference(reference) => self.reference(reference, scope),
            Part::Call(call) => self.in_case(call.case.as_deref(), |writer| writer.call(call, scope)),
            Part::Choice(choice) => self.pattern(self.choose(choice, scope), scope),
        }
    }

    fn referred(&self, Reference { path, attribute, .. }: &Reference) -> &'static [Part] {
        let message = self.speaker.wording.message(path);
        message.and_then(|message| message.pattern(attribute.as_deref())).map_or(&[], Vec::as_slice)
    }

    fn reference(&mut self, reference: &'static Reference, scope: &Scope) {
        let pattern = self.referred(reference);
        self.in_case(reference.case.as_deref(), |writer| writer.pattern(pattern, scope));
    }

    fn in_case(&mut self, case: Option<&'static str>, write: impl FnOnce(&mut Self)) {
        let outer = self.case;
        self.case = case.unwrap_or(outer);
        write(self);
        self.case = outer;
    }

    fn call(&mut self, call: &'static Call, scope: &Scope) {
        let fact = scope.named(&call.argument);
        let start = self.words.len();
        let value = fact.map_or(Value::Phrase, Fact::value);
        match (&call.function, fact, value) {
            (Function::And | Function::Or | Function::Join(_), Some(list), Value::List(_)) => {
                self.list(call, list, scope);
            }
            (Function::Article, _, Value::Digit(digit)) => self.inflected("language.a-digit", digit),
            (Function::Count, _, Value::List(count)) => self.number(count as i128),
            (Function::Capital, ..) => {
                self.part(&call.argument, scope);
                self.words.capitalise(start);
            }
            (Function::Gloss(id), ..) => {
                self.part(&call.argument, scope);
                if let Some(term) = Term::from_id(id) {
                    self.words.mark(start, Mention::Term(term));
                }
            }
            _ => self.part(&call.argument, scope),
        }
    }

    fn fact(&mut self, fact: &dyn Fact) {
        match fact.value() {
            Value::Absent => {}
            Value::Number(number) => self.number(number),
            Value::Decimal(number) => self.decimal(number),
            Value::Letter(letter) => self.words.push(letter.encode_utf8(&mut [0; 4])),
            Value::Text(text) => self.words.push(text),
            Value::Words(words) => self.words.extend(words),
            Value::Cell(cell) => self.cell(cell),
            Value::Digit(digit) => self.digit(digit),
            Value::House(house) => self.house(house),
            Value::Step(step) => self.numbered(step, Mention::Step(step)),
            Value::Place(place) => self.place(place),
            Value::List(_) => self.and_list(fact),
            Value::Phrase => fact.say(self),
        }
    }
}

/// Sees that the code passes every placeholder which the English comment promises to translators.
#[cfg(test)]
fn check_facts(path: &str, scope: &Scope) {
    let message = crate::Language::English.wording().message(path);
    for name in &message.unwrap_or_else(|| panic!("there is no message {path}")).described {
        let (fact, part) = name.split_once('-').map_or((&**name, None), |(fact, part)| (fact, Some(part)));
        let is_passed =
            scope.fact(fact).is_some_and(|fact| part.is_none_or(|part| fact.part(part).is_some()));
        assert!(is_passed || name == "case", "the code passes no ${name} to {path}");
    }
}
