//! The numbered lines of one branch.

use super::known::{Causes, Known, Source};
use super::{Outline, picture};
use crate::explain::tellers::{premise, sight};
use crate::explain::{Facts, Line, Scene, Words, facts};
use crate::step::argument::{Branch, Clash, Fact, Inference, Reason};
use crate::step::pattern::Pattern;
use crate::step::{Effect, Evidence, Technique};
use crate::sudoku::{Area, Candidate, Candidates, Classic, Truth};

impl Outline<'_> {
    /// Adds what follows from a branch's assumption.
    pub(super) fn branch<'a>(&mut self, branch: &'a Branch, outer: &Known<'a>, label: &str) -> Option<()> {
        let mut known = outer.clone();
        let first = outer.told.len();
        let doomed = doomed_single(branch, first);
        for (at, inference) in branch.inferences.iter().enumerate() {
            let Inference { fact, reason, parents } = inference;
            let is_alike =
                |other: &Inference| !other.fact.holds && other.parents == *parents && other.reason == *reason;
            let filled = Source { filled: fact.holds.then_some(fact.candidate), ..Source::default() };
            let source = match reason {
                Reason::Assumption => filled,
                // An exclusion is read only as the cause that it becomes, unless it is what a case proves.
                Reason::Exclusion => {
                    let (_, source) = known.get(*parents.first()?)?;
                    if branch.clash.is_none() && at + 1 == branch.inferences.len() {
                        let Candidate { cell, digit } = fact.candidate;
                        let by = source.filled?;
                        let sentence = if by.cell == cell {
                            "forcing.excluded-in-cell"
                        } else {
                            "forcing.excluded-by-sight"
                        };
                        let mut causes = Causes::default();
                        causes.add(fact.candidate, source);
                        self.say_with(sentence, facts! { cell, digit, by }, &causes);
                    }
                    source
                }
                Reason::Last { .. } if doomed.is_some_and(|(single, _)| single == first + at) => filled,
                Reason::Last { truth } => {
                    self.last(*truth, fact.candidate, self.causes(*truth, parents, &known)?);
                    filled
                }
                Reason::Premise if fact.holds => {
                    self.implied(&Effect::Place(fact.candidate), parents, &known)?;
                    filled
                }
                // The removals of one pattern or lemma share a line.
                _ if let Some(&(_, source)) = known.told.iter().find(|(other, _)| is_alike(other)) => source,
                _ => {
                    let alike = branch.inferences[at..].iter().filter(|other| is_alike(other));
                    let line = Some(self.numbered + 1);
                    self.ground(inference, alike.map(|other| other.fact.candidate).collect(), &known)?;
                    Source { line, ..Source::default() }
                }
            };
            known.told.push((inference, source));
        }
        branch.clash.as_ref().map_or(Some(()), |clash| self.ending(clash, doomed, &known, label))
    }

    fn say(&mut self, sentence: &str, facts: Facts) {
        self.add_numbered(self.scene.speaker.words(sentence, facts), None);
    }

    /// The same, after why the cells of its causes see each other, where that is not plain.
    fn say_with(&mut self, sentence: &str, facts: Facts, causes: &Causes) {
        let mut words = sight::reasons(self.scene, causes.sights.clone());
        self.scene.speaker.add(&mut words, sentence, facts);
        self.add_numbered(words, None);
    }

    fn last(&mut self, truth: Truth, Candidate { cell, digit }: Candidate, causes: Causes) {
        match truth {
            Truth::Cell { .. } => self.say_with(
                "trial.last-digit",
                facts! { cell, digit, causes, took = causes.took() },
                &causes,
            ),
            Truth::House { house, .. } => {
                self.say_with("trial.last-place", facts! { cell, digit, house, causes }, &causes)
            }
        }
    }

    /// Adds the line of a pattern or lemma that makes these removals.
    fn ground<'a>(
        &mut self,
        inference: &'a Inference,
        removals: Candidates,
        known: &Known<'a>,
    ) -> Option<()> {
        let effect = Effect::Remove(removals);
        let parents = &inference.parents;
        match &inference.reason {
            Reason::Assumption | Reason::Exclusion | Reason::Last { .. } => None,
            Reason::Pattern { technique, pattern } => {
                self.pattern(*technique, pattern, &effect, parents, known)
            }
            Reason::Total { sum } => self.add_up(sum, Some(&effect), parents, known),
            Reason::Clue { clue } => self.read_clue(clue, Some(&effect), parents, known),
            Reason::Implied { sum } => self.read_implied(sum, Some(&effect), parents, known),
            Reason::Premise => self.implied(&effect, parents, known),
            Reason::Lemma { lemma } => self.lemma(lemma, &effect, parents, known),
        }
    }

    fn pattern(
        &mut self,
        technique: Technique,
        pattern: &Pattern,
        effect: &Effect<Area>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        let counted = self.scene.board.counted_by(&pattern.truths);
        let causes = known.causes(counted, parents)?;
        let options = (counted & *self.scene.board.candidates()) - causes.gone;
        let mut bases: Vec<_> = pattern.houses().into_iter().map(|(house, _)| house).collect();
        bases.dedup();
        let sentence = match (&bases[..], &pattern.covers[..]) {
            ([], _) => "trial.naked-set",
            (_, []) => "trial.hidden-set",
            ([_], _) => "trial.confined",
            _ => "trial.fish",
        };
        let name = technique.name(self.scene.speaker.language);
        let cells = options.cells();
        let digits = options.digits();
        let covers = &pattern.covers;
        let house = bases.first();
        let digit = digits.first();
        let cover = covers.first();
        let facts = facts! { effect, name, causes, cells, digits, bases, covers, house, digit, cover };
        self.say_with(sentence, facts, &causes);
        Some(())
    }

    /// Adds what the premise implies, after the reason for any candidates that it needs gone.
    fn implied(&mut self, effect: &Effect<Area>, parents: &[usize], known: &Known) -> Option<()> {
        let mut when = Vec::new();
        let mut causes = Causes::default();
        for &parent in parents {
            let (fact, source) = known.get(parent)?;
            when.push(fact);
            if !fact.holds {
                causes.add(fact.candidate, source);
            }
        }
        let said = self
            .scene
            .on_classic(|scene| premise::consequence(scene, self.premise?, &when, &effect.cast()))?
            .text;
        self.add_numbered(self.scene.speaker.paragraph(self.losses(&causes).into_iter().chain([said])), None);
        Some(())
    }

    /// The sentence that spells out which candidates are gone and why, unless none is.
    fn losses(&self, causes: &Causes) -> Option<Words> {
        let gone = causes.gone;
        (!gone.is_empty()).then(|| {
            self.scene.speaker.words("forcing.losses", facts! { causes, effect = Effect::Remove(gone) })
        })
    }

    /// Adds a lemma's claim, and beneath it its proof.
    fn lemma<'a>(
        &mut self,
        lemma: &'a Evidence,
        effect: &Effect<Area>,
        parents: &[usize],
        known: &Known<'a>,
    ) -> Option<()> {
        let speaker = self.scene.speaker;
        let Evidence::Argument(argument) = lemma else {
            return self.closed_loop(lemma, effect, parents, known);
        };
        let Fact { candidate: Candidate { cell, digit }, holds } = argument.conclusion()?;
        let sentence = if holds { "forcing.lemma-is" } else { "forcing.lemma-is-not" };
        let claim = speaker.words(sentence, facts! { cell, digit, count = argument.branches.len() });
        let at = self.lines.len();
        self.add_numbered(claim.clone(), Some(picture::of_argument(argument)));
        let opening = self.argument(argument, &known.for_lemma(parents)?)?;
        self.lines[at].text = speaker.paragraph([claim, opening]);
        Some(())
    }

    /// A lemma that is a cycle, in its own family's words.
    fn closed_loop(
        &mut self,
        evidence: &Evidence,
        effect: &Effect<Area>,
        parents: &[usize],
        known: &Known,
    ) -> Option<()> {
        let causes = known.causes(self.scene.board.counted_by(&evidence.proof().truths()), parents)?;
        let speaker = self.scene.speaker;
        let mut board = self.scene.board.clone();
        board.remove(&causes.gone);
        let told =
            Scene { board: &board, technique: Technique::Cycle, effect, evidence, ..*self.scene }.tell();
        let claim = speaker.words("forcing.loop", facts! { claim = effect });
        self.add_numbered(
            speaker.paragraph(self.losses(&causes).into_iter().chain([claim])),
            Some(told.picture),
        );
        for line in told.lines {
            self.numbered += usize::from(line.number.is_some());
            let number = line.number.map(|_| self.numbered);
            self.lines.push(Line { depth: self.depth + 1 + line.depth, number, ..line });
        }
        Some(())
    }

    /// Adds how a branch fails.
    fn ending<'a>(
        &mut self,
        clash: &'a Clash,
        doomed: Option<(usize, usize)>,
        known: &Known<'a>,
        label: &str,
    ) -> Option<()> {
        match (clash, doomed) {
            (Clash::Empty { truth, parents }, _) => self.empty(*truth, self.causes(*truth, parents, known)?),
            (Clash::Total { sum, parents }, _) => self.add_up(sum, None, parents, known)?,
            (Clash::Clue { clue, parents }, _) => self.read_clue(clue, None, parents, known)?,
            (Clash::Implied { sum, parents }, _) => self.read_implied(sum, None, parents, known)?,
            (Clash::Cases { truth, parents, cases }, _) => {
                let opening = match truth {
                    Some(truth) => self.split(*truth, parents, known, true)?,
                    None => self.guardians_left(parents, known)?,
                };
                self.add(opening, None);
                self.cases(cases, known, label)?;
            }
            (Clash::Opposite { .. }, Some((single, rival))) => {
                let (Inference { fact, reason: Reason::Last { truth }, parents }, _) =
                    known.told.get(single)?
                else {
                    return None;
                };
                let mut causes = self.causes(*truth, parents, known)?;
                causes.add(fact.candidate, known.get(rival)?.1);
                self.empty(*truth, causes);
            }
            (Clash::Opposite { parents: [a, b] }, None) => {
                let (a, b) = (known.get(*a)?, known.get(*b)?);
                let (Fact { candidate, .. }, cause) = if a.0.holds { b } else { a };
                self.say(
                    "forcing.opposite",
                    facts! { cell = candidate.cell, digit = candidate.digit, cause },
                );
            }
        }
        Some(())
    }

    /// The sentence that makes a case of each guardian.
    fn guardians_left(&self, parents: &[usize], known: &Known) -> Option<Words> {
        let causes =
            known.causes(self.premise?.guardians(&self.scene.board.cast(Classic)).cast(), parents)?;
        let speaker = self.scene.speaker;
        let sentence =
            if causes.gone.is_empty() { "tridagon.each-guardian" } else { "tridagon.each-other-guardian" };
        let plan = speaker.words(sentence, facts! {});
        Some(speaker.paragraph(self.losses(&causes).into_iter().chain([plan])))
    }

    fn empty(&mut self, truth: Truth, causes: Causes) {
        match truth {
            Truth::Cell { cell } => {
                self.say_with("trial.no-digit", facts! { cell, causes, took = causes.took() }, &causes);
            }
            Truth::House { house, digit } => {
                self.say_with("trial.no-place", facts! { house, digit, causes }, &causes);
            }
        }
    }
}

/// A single that a branch draws only to contradict it at once, and the inference that does so. The
/// contradiction comes a line sooner if its truth is said to have no option at all.
fn doomed_single(branch: &Branch, first: usize) -> Option<(usize, usize)> {
    let Some(Clash::Opposite { parents: [a, b] }) = branch.clash else { return None };
    let inference = |index: usize| branch.inferences.get(index.checked_sub(first)?);
    let (affirmed, denied) = if inference(a)?.fact.holds { (a, b) } else { (b, a) };
    let is_doomed = |&(single, _): &(usize, usize)| {
        let uses = |(index, other): (usize, &Inference)| {
            other.parents.contains(&single) && (first + index != denied || other.reason != Reason::Exclusion)
        };
        inference(single).is_some_and(|single| matches!(single.reason, Reason::Last { .. }))
            && !branch.inferences.iter().enumerate().any(uses)
    };
    let denial = inference(denied)?;
    let excluder = denial.parents.first().filter(|_| denial.reason == Reason::Exclusion);
    [Some((affirmed, denied)), excluder.map(|&excluder| (excluder, affirmed))]
        .into_iter()
        .flatten()
        .filter(is_doomed)
        .max()
}
