//! Trials, forcing chains and case analysis, told as an outline of numbered lines, with
//! each case and each lemma indented where it is used.

mod eureka;
mod known;
mod lines;
mod picture;
mod readings;

use self::known::{Causes, Known};
use super::{Line, Scene, Telling, premise};
use crate::explain::{Picture, Words, facts};
use crate::step::Effect;
use crate::step::argument::{Argument, Branch, Fact};
use crate::step::premise::Premise;
use crate::sudoku::{Area, Layout, Truth};

/// Beyond so many lines, their memory matters more than their speed.
const MANY_LINES: usize = 200;
/// A variant's refutation of more inferences is for the checker alone. Its words would take gigabytes.
const LONGEST_TOLD: usize = 5000;

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let argument = scene.proof::<Argument>()?;
    let speaker = scene.speaker;
    let effect = effect_of(argument.conclusion()?);
    if !scene.board.is_classic() && argument.length() > LONGEST_TOLD {
        let words = speaker.words("trial.too-long", facts! { effect, count = argument.length() });
        let notation = scene.note(&|| "...".into());
        return Some(Telling { lines: vec![Line::plain(words)], notation, picture: Picture::default() });
    }
    let premise = argument.premise.as_ref();
    let preface = premise.map_or(Some(None), |premise| {
        scene.tell_classic(|scene| premise::introduce(scene, premise)).map(Some)
    })?;
    let numbered = preface.iter().flat_map(|told| &told.lines).filter_map(|line| line.number).max();
    let mut outline =
        Outline { scene, premise, lines: Vec::new(), numbered: numbered.unwrap_or(0), depth: 0 };
    let opening = outline.argument(argument, &Known::default())?;
    let notation = scene.note(&|| eureka::of_argument(scene, argument));
    let mut telling = match preface {
        None => {
            Telling { lines: vec![Line::plain(opening)], notation, picture: picture::of_argument(argument) }
        }
        // The step's picture is then the pattern's, and the supposition has one of its own.
        Some(Telling { mut lines, notation: pattern, picture }) => {
            let opening =
                Line { picture: Some(Box::new(picture::of_argument(argument))), ..Line::plain(opening) };
            lines.push(opening);
            Telling { lines, notation: format!("{pattern}; {notation}"), picture }
        }
    };
    telling.lines.append(&mut outline.lines);
    telling.lines.push(Line::plain(match &argument.branches[..] {
        [only] if only.cases().is_empty() => speaker.words("trial.refuted", facts! { effect }),
        [_] => speaker.words("trial.refuted-by-cases", facts! { effect }),
        cases => speaker.words("forcing.every-case", facts! { effect, count = cases.len() }),
    }));
    Some(telling)
}

/// The lines so far. They are numbered straight through, so that a number names one line.
struct Outline<'s> {
    scene: &'s Scene<'s, Layout>,
    premise: Option<&'s Premise>,
    lines: Vec<Line>,
    numbered: usize,
    depth: usize,
}

impl Outline<'_> {
    fn add(&mut self, text: Words, picture: Option<Picture<Area>>) {
        self.lines.push(Line { depth: self.depth, picture: picture.map(Box::new), ..Line::plain(text) });
    }

    fn add_numbered(&mut self, mut text: Words, picture: Option<Picture<Area>>) {
        self.numbered += 1;
        if self.numbered > MANY_LINES {
            text.give_up_room();
        }
        let depth = self.depth;
        let number = Some(self.numbered);
        let picture = picture.map(Box::new);
        self.lines.push(Line { depth, number, picture, ..Line::plain(text) });
    }

    fn indented<T>(&mut self, levels: usize, tell: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += levels;
        let told = tell(self);
        self.depth -= levels;
        told
    }

    /// Adds an argument's lines. Gives the sentence that has to go before them.
    fn argument<'a>(&mut self, argument: &'a Argument, known: &Known<'a>) -> Option<Words> {
        let speaker = self.scene.speaker;
        let Fact { candidate, holds } = argument.branches.first()?.inferences.first()?.fact;
        let cell = candidate.cell;
        let digit = candidate.digit;
        if let [only] = &argument.branches[..] {
            let sentence = match (argument.split, holds) {
                (Some(_), _) => "trial.suppose",
                (None, true) => "forcing.suppose-is",
                (None, false) => "forcing.suppose-is-not",
            };
            let opening =
                speaker.words(sentence, facts! { cell, digit, digits = self.scene.board.digits(cell) });
            self.indented(1, |outline| outline.branch(only, known, ""))?;
            return Some(opening);
        }
        let opening = match argument.split {
            Some(truth) => self.split(truth, &[], known, false)?,
            None => speaker.words("forcing.double", facts! { cell, digit }),
        };
        let levels = usize::from(self.depth > 0);
        self.indented(levels, |outline| outline.cases(&argument.branches, known, ""))?;
        Some(opening)
    }

    /// Why those of a truth's candidates are gone that the parents rule out.
    fn causes(&self, truth: Truth, parents: &[usize], known: &Known) -> Option<Causes> {
        known.causes(truth.candidates_in(self.scene.board.geometry()), parents)
    }

    /// The sentence that lists a truth's options as cases.
    fn split(&self, truth: Truth, parents: &[usize], known: &Known, fails: bool) -> Option<Words> {
        let causes = self.causes(truth, parents, known)?;
        let options = self.scene.board.options(truth) - causes.gone;
        let speaker = self.scene.speaker;
        Some(match truth {
            Truth::Cell { cell } => {
                let sentence = if fails { "forcing.cell-fails" } else { "forcing.cell-cases" };
                speaker
                    .words(sentence, facts! { cell, digits = options.digits(), causes, took = causes.took() })
            }
            Truth::House { house, digit } => {
                let sentence = if fails { "forcing.region-fails" } else { "forcing.region-cases" };
                speaker.words(sentence, facts! { house, digit, cells = options.cells(), causes })
            }
        })
    }

    /// Adds each case under a heading with its picture. `within` is the label of the case around them.
    fn cases<'a>(&mut self, cases: &'a [Branch], known: &Known<'a>, within: &str) -> Option<()> {
        for (branch, number) in cases.iter().zip(1..) {
            let Fact { candidate, holds } = branch.inferences.first()?.fact;
            let cell = candidate.cell;
            let digit = candidate.digit;
            let label = format!("{within}{number}");
            let is_whole = branch.inferences.len() == 1 && branch.clash.is_none();
            let sentence = match (is_whole, holds) {
                (false, true) => "forcing.case-is",
                (false, false) => "forcing.case-is-not",
                (true, true) => "forcing.goal-case-is",
                (true, false) => "forcing.goal-case-is-not",
            };
            let heading = self.scene.speaker.words(sentence, facts! { label, cell, digit });
            self.add(heading, Some(picture::of_case(known, branch)));
            self.indented(1, |outline| outline.branch(branch, known, &format!("{label}.")))?;
        }
        Some(())
    }
}

fn effect_of(Fact { candidate, holds }: Fact) -> Effect<Area> {
    if holds { Effect::Place(candidate) } else { Effect::Remove([candidate].into_iter().collect()) }
}
