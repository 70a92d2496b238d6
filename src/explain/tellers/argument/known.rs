//! What the reader has been told on the way to a line, and how the line points back to it.

use crate::explain::facts::Value;
use crate::explain::writer::Writer;
use crate::explain::{self, facts};
use crate::step::argument::{Fact, Inference};
use crate::sudoku::{Candidate, Candidates, Cell, DigitSet};

/// Where the reader finds a fact: in a digit that was filled in, in a numbered line, or else in a
/// supposition that a candidate is false.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Source {
    pub filled: Option<Candidate>,
    pub line: Option<usize>,
    /// The cell of such a supposition, if a lemma has since made another.
    pub supposed: Option<Cell>,
}

#[derive(Clone, Default)]
pub(super) struct Known<'a> {
    /// The inferences of this case and of those around it, as parents index them.
    pub told: Vec<(&'a Inference, Source)>,
    /// Inside a lemma, the candidates that the arguments around it have ruled out for it.
    outer: Vec<(Candidate, Source)>,
}

/// One source, and the digits that it rules out.
struct Cause {
    source: Source,
    digits: DigitSet,
}

/// Why some candidates are gone. A sentence sees the list.
#[derive(Default)]
pub(super) struct Causes {
    list: Vec<Cause>,
    pub gone: Candidates,
    /// Each filled cell, with a cell that it takes its digit from.
    pub sights: Vec<(Cell, Cell)>,
}

impl explain::Fact for Source {
    fn say(&self, writer: &mut Writer) {
        match *self {
            Self { filled: Some(Candidate { cell, digit }), .. } => {
                writer.say("trial.filled", facts! { cell, digit })
            }
            Self { line: Some(number), .. } => writer.say("trial.line", facts! { number }),
            Self { supposed: Some(cell), .. } => writer.say("trial.supposition-about", facts! { cell }),
            _ => writer.say("trial.supposition", facts! {}),
        }
    }
}

impl explain::Fact for Causes {
    fn value(&self) -> Value<'_> {
        Value::List(self.list.len())
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn explain::Fact)) {
        self.list.iter().for_each(|cause| visit(&cause.source));
    }
}

/// The clause that says which cause took which digits from a cell.
pub(super) struct Took<'a> {
    causes: &'a [Cause],
    /// Whether no more of the clause follows.
    is_whole: bool,
}

impl explain::Fact for Took<'_> {
    fn say(&self, writer: &mut Writer) {
        let Some((Cause { source: cause, digits }, causes)) = self.causes.split_last() else { return };
        let sentence = match causes {
            [] => "trial.took-first",
            _ if self.is_whole => "trial.took-last",
            _ => "trial.took-next",
        };
        let earlier = Self { causes, is_whole: false };
        let previous = causes.last().map(|it| it.digits);
        writer.say(sentence, facts! { cause, digits, earlier, previous });
    }
}

impl Causes {
    pub fn took(&self) -> Took<'_> {
        Took { causes: &self.list, is_whole: true }
    }

    pub fn add(&mut self, candidate: Candidate, source: Source) {
        self.gone.insert(candidate);
        self.sights.extend(source.filled.map(|filled| (filled.cell, candidate.cell)));
        match self.list.iter_mut().find(|cause| cause.source == source) {
            Some(cause) => cause.digits = cause.digits.with(candidate.digit),
            None => self.list.push(Cause { source, digits: DigitSet::of(candidate.digit) }),
        }
    }
}

impl<'a> Known<'a> {
    pub fn get(&self, index: usize) -> Option<(Fact, Source)> {
        self.told.get(index).map(|&(inference, source)| (inference.fact, source))
    }

    fn gone(&self, parents: &[usize]) -> Option<Vec<(Candidate, Source)>> {
        let own =
            parents.iter().map(|&parent| self.get(parent).map(|(fact, source)| (fact.candidate, source)));
        self.outer.iter().copied().map(Some).chain(own).collect()
    }

    /// Why those candidates of `about` are gone that the parents or the outer arguments rule out.
    pub fn causes(&self, about: Candidates, parents: &[usize]) -> Option<Causes> {
        let mut causes = Causes::default();
        for (candidate, source) in self.gone(parents)?.into_iter().filter(|gone| about.has(gone.0)) {
            causes.add(candidate, source);
        }
        Some(causes)
    }

    /// What is known inside a lemma with these parents.
    pub fn for_lemma(&self, parents: &[usize]) -> Option<Known<'a>> {
        let mut outer = self.gone(parents)?;
        for (candidate, source) in outer.iter_mut().filter(|(_, source)| *source == Source::default()) {
            source.supposed = Some(candidate.cell);
        }
        Some(Known { told: Vec::new(), outer })
    }
}
